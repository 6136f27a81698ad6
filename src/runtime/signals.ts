import { setMaxListeners } from "node:events";

/** A branch of the tree of signals: it is aborted with its parent, and aborting it leaves the parent alone. */
export function branchOf(parent: AbortSignal): AbortController {
  const branch = new AbortController();
  // Every call in flight listens to it.
  setMaxListeners(0, branch.signal);
  onAbort(parent, (reason) => branch.abort(reason));
  return branch;
}

/** Calls `listener` when the signal is aborted, or at once if it has been. Returns a function that stops listening. */
export function onAbort(signal: AbortSignal, listener: (reason: unknown) => void): () => void {
  const tell = (): void => listener(signal.reason);
  if (signal.aborted) tell();
  else signal.addEventListener("abort", tell);
  return () => signal.removeEventListener("abort", tell);
}

/** Settles as `work` does, or rejects as soon as the signal is aborted. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, reject);
    work.then(resolve, reject).finally(stopListening);
  });
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  const slept = new Promise<void>((resolve) => setTimeout(resolve, ms));
  return signal ? unlessAborted(slept, signal) : slept;
}
