import { isLoopback } from "../../runtime/http.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { TAP_VARIABLE, type TapAddress } from "../../workers/protocol.ts";
import type { Listener } from "../model-call.ts";
import { Authority } from "./authority.ts";
import { baseUrls } from "./endpoints.ts";
import { Gateway } from "./gateway.ts";
import { trustVariables, writeBundle } from "./trust.ts";
import { jobProxy, proxyVariable } from "./upstream.ts";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1"];

/** Clients disagree on whether these apply, so for a request that one may cover we cannot know the way out. */
const hasGeneralProxy = (env: NodeJS.ProcessEnv): boolean =>
  Boolean(proxyVariable(env, "HTTP_PROXY") || proxyVariable(env, "ALL_PROXY"));

const knowsWayOut = (env: NodeJS.ProcessEnv): boolean =>
  proxyVariable(env, "HTTPS_PROXY") ? jobProxy(env) !== undefined : !hasGeneralProxy(env);

/** Whether a base URL, which `HTTPS_PROXY` would not bring to us, can be replaced with a port of ours. */
function isReplaceable(url: URL, env: NodeJS.ProcessEnv): boolean {
  // With TLS the name must stay, so that the service's own certificate still fits if it has to be tunnelled.
  if (url.protocol === "https:") return LOOPBACK_NAMES.includes(url.hostname);
  return isLoopback(url) || !hasGeneralProxy(env);
}

function proxyVariables(env: NodeJS.ProcessEnv, port: number): NodeJS.ProcessEnv {
  const address = `http://127.0.0.1:${port}`;
  const variables: NodeJS.ProcessEnv = { HTTPS_PROXY: address, https_proxy: address };
  // Where the job has a proxy, this would send it requests that Node has so far made directly.
  if (!hasGeneralProxy(env) && !jobProxy(env)) variables.NODE_USE_ENV_PROXY = "1";
  return variables;
}

function exemptLoopback(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const exempt = proxyVariable(env, "NO_PROXY");
  const missing = LOOPBACK_NAMES.filter((name) => !exempt.split(",").includes(name));
  if (exempt === "*" || missing.length === 0) return {};
  const all = [exempt || [], missing].flat().join(",");
  return { NO_PROXY: all, no_proxy: all };
}

/** Brings the model calls of the processes that we start through this one. */
// biome-ignore lint/suspicious/noShadowRestrictedNames: JavaScript's own Proxy has no use in the tap.
export class Proxy {
  private readonly runtime: Runtime;
  private authority?: Authority;
  private folder?: string;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Listens for one group of processes, which would have had `env`. Returns the variables to add or replace. */
  async open(env: NodeJS.ProcessEnv, listener: Listener): Promise<NodeJS.ProcessEnv> {
    this.authority ??= new Authority();
    this.folder ??= this.runtime.temporaryFolder();
    const { authority, folder } = this;
    const gateway = new Gateway({ ...env }, listener, authority);
    this.runtime.onDispose(() => gateway.close());

    const variables = { ...trustVariables(env, authority.certificate, folder), ...exemptLoopback(env) };
    if (knowsWayOut(env)) Object.assign(variables, proxyVariables(env, await gateway.listenAsProxy()));
    const plainPorts: number[] = [];
    const ports = new Map<string, number>();
    for (const [name, url] of baseUrls(env).filter(([, url]) => isReplaceable(url, env))) {
      const port = ports.get(url.origin) ?? (await gateway.listenAs(new URL(url.origin)));
      ports.set(url.origin, port);
      if (url.protocol === "http:") plainPorts.push(port);
      const host = url.protocol === "http:" ? "127.0.0.1" : url.hostname;
      // The rest stays as it was written, since SDKs join paths to it as text.
      variables[name] = env[name]?.replace(/(?<=\/\/(?:[^/?#]*@)?)[^/?#@]+(?=[/?#]|$)/, `${host}:${port}`);
    }
    const address: TapAddress = {
      issuer: authority.name,
      certificateFile: writeBundle([authority.certificate], folder),
      plainPorts,
    };
    return { ...variables, [TAP_VARIABLE]: JSON.stringify(address) };
  }
}
