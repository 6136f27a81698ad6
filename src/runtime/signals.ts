type Listener = (reason: unknown) => void;

/** Every call in flight listens to one signal. Its own list is searched at each addition and removal, so we keep a set. */
const listenersOf = new WeakMap<AbortSignal, Set<Listener>>();

function listenTo(signal: AbortSignal): Set<Listener> {
  const listeners = new Set<Listener>();
  listenersOf.set(signal, listeners);
  signal.addEventListener("abort", () => {
    for (const listener of listeners) listener(signal.reason);
  });
  return listeners;
}

/** Calls `listener` when the signal is aborted, or at once if it has been. Returns a function that stops listening. */
export function onAbort(signal: AbortSignal, listener: Listener): () => void {
  const listeners = listenersOf.get(signal) ?? listenTo(signal);
  if (signal.aborted) listener(signal.reason);
  else listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A branch of the tree of signals: it is aborted with its parent, and aborting it leaves the parent alone. */
export function branchOf(parent: AbortSignal): AbortController {
  const branch = new AbortController();
  onAbort(parent, (reason) => branch.abort(reason));
  return branch;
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

/** For work that must go on after the run has been stopped. */
export const NEVER = new AbortController().signal;
