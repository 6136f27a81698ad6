// Gives each model call of a group of processes to the attempt or the scoring that it was made for.
import type { Runtime } from "../runtime/runtime.ts";
import type { Listener, ModelRequest } from "./model-call.ts";
import type { Proxy as ModelProxy } from "./proxy/proxy.ts";
import { tieCall } from "./reading/tie.ts";
import { Track } from "./track.ts";

/** One for a run. Nothing listens until a process is started. */
export class Tap {
  /** With no key, SDKs get these in its place, and no call is live. */
  readonly placeholders: NodeJS.ProcessEnv | undefined;
  private readonly runtime: Runtime;
  private readonly told = new Set<string>();
  private proxy: Promise<ModelProxy> | undefined;

  constructor(runtime: Runtime, placeholders?: NodeJS.ProcessEnv) {
    this.runtime = runtime;
    this.placeholders = placeholders;
  }

  /** The variables that send a process's model calls to `listener`. If that cannot be set up, it runs unseen. */
  async variablesFor(env: NodeJS.ProcessEnv, listener: Listener): Promise<NodeJS.ProcessEnv> {
    this.proxy ??= import("./proxy/proxy.ts").then((module) => new module.Proxy(this.runtime));
    const variables = await (await this.proxy).open(env, listener).catch((error: Error) => {
      this.tellOnce(`Model calls are not seen, since the tap could not be started: ${error.message}`);
    });
    return { ...this.placeholders, ...variables };
  }

  tellOnce(message: string): void {
    if (!this.told.has(message)) this.runtime.log.info(message);
    this.told.add(message);
  }
}

/** The processes of one side's agent, or those of the metrics. */
export class Caller implements Listener {
  /** How often a client has refused the tap's certificate. */
  refusals = 0;
  private readonly tap: Tap;
  private readonly open = new Map<string, Track>();
  private variables: Promise<NodeJS.ProcessEnv> | undefined;

  constructor(tap: Tap) {
    this.tap = tap;
  }

  variablesFor(env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
    this.variables ??= this.tap.variablesFor(env, this);
    return this.variables;
  }

  /** From now on, calls that are tagged with `id`, or that show in another way that they are its own, go to the track. */
  begin(id: string, track: Track): void {
    this.open.set(id, track);
  }

  async end(id: string): Promise<void> {
    const track = this.open.get(id);
    this.open.delete(id);
    await track?.settle();
  }

  onCall(request: ModelRequest): ReturnType<Listener["onCall"]> {
    const track = request.tag ? this.open.get(request.tag) : tieCall(request, [...this.open.values()]);
    // A tag that is not open is a hook's, or that of an attempt that is over.
    if (!track && !request.tag) this.onUnseen();
    const isKeyless = this.tap.placeholders !== undefined;
    if (!track && isKeyless && !request.tag) for (const other of this.open.values()) other.wasCutOff = true;
    return (track ?? new Track({ clock: { startedAt: 0 }, isKeyless })).onCall(request);
  }

  onUnseen(): void {
    for (const track of this.open.values()) track.hasGaps = true;
  }

  onCertificateRefused(host: string): void {
    this.refusals++;
    for (const track of this.open.values()) track.hasGaps = track.wasDisturbed = true;
    this.tap.tellOnce(`A client refused the tap's certificate, so calls to ${host} are neither seen nor replayed.`);
  }
}
