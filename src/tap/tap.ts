// Gives each model call of a group of processes to the attempt or the scoring that it was made for.
import type { Runtime } from "../runtime/runtime.ts";
import { keySourceOf } from "./key-source.ts";
import type { Listener, ModelRequest } from "./model-call.ts";
import type { Proxy as ModelProxy } from "./proxy/proxy.ts";
import { isLate, isMistagged } from "./reading/strays.ts";
import { tieCall } from "./reading/tie.ts";
import { Track } from "./track.ts";

/** How many of the attempts that have ended may still be making calls. */
const MOST_THAT_GO_ON = 128;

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
  /** A call has come with the tag of another attempt. */
  doTagsMislead = false;
  /** With no key, the tags of the calls that were not sent and were no attempt's play: a hook's, or "" for one at the start. */
  readonly heldBack = new Set<string>();
  private env: NodeJS.ProcessEnv = {};
  private readonly tap: Tap;
  private readonly open = new Map<string, Track>();
  private readonly saidByEnded = new Map<string, string[]>();
  private lastEnded: string[][] = [];
  private variables: Promise<NodeJS.ProcessEnv> | undefined;

  constructor(tap: Tap) {
    this.tap = tap;
  }

  variablesFor(env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
    this.env = env;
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
    if (track?.said.length) {
      this.saidByEnded.set(id, track.said);
      this.lastEnded = [...this.lastEnded.slice(-MOST_THAT_GO_ON), track.said];
    }
    await track?.end();
  }

  onCall(request: ModelRequest): ReturnType<Listener["onCall"]> {
    request.keySource = keySourceOf(request, this.env);
    const isKeyless = this.tap.placeholders !== undefined;
    const owner = this.ownerOf(request);
    if (owner === "unknown") {
      this.onUnseen();
      if (isKeyless) for (const other of this.open.values()) other.wasCutOff = true;
    }
    const track = typeof owner === "string" ? undefined : owner;
    if (!track && isKeyless) this.heldBack.add(request.tag ?? "");
    const taker = track ?? new Track({ clock: { startedAt: 0 }, isKeyless });
    const answer = taker.onCall(request);
    if (owner === "unknown") for (const other of this.open.values()) other.possibleCalls.push(...taker.calls);
    return answer;
  }

  /** A call of `nobody` is a hook's, or that of an attempt that is over. */
  private ownerOf(request: ModelRequest): Track | "nobody" | "unknown" {
    const { tag } = request;
    const open = [...this.open.values()];
    if (!tag) return isLate(request, this.lastEnded, open) ? "nobody" : (tieCall(request, open) ?? "unknown");
    const tagged = this.open.get(tag);
    const said = tagged?.said ?? this.saidByEnded.get(tag);
    if (!said?.length) return tagged ?? "nobody";
    // A queue may also give a call the tag of an earlier attempt with the same words.
    const own = this.doTagsMislead && !tagged ? [] : said;
    if (!isMistagged(request, own, open)) return tagged ?? "nobody";
    if (!this.doTagsMislead) this.spoilTwins(open);
    this.doTagsMislead = true;
    return tieCall(request, open) ?? tagged ?? "unknown";
  }

  /** Nothing but their tags told their calls apart, so they are played afresh. */
  private spoilTwins(open: Track[]): void {
    for (const track of open)
      track.wasCutOff ||= open.some((other) => other !== track && other.said[0] === track.said[0]);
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
