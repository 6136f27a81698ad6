import { dirname } from "node:path";
import { Runtime } from "../../src/runtime/runtime.ts";
import type { ModelAnswer, ModelCall, ModelRequest } from "../../src/tap/model-call.ts";
import { Proxy as TapProxy } from "../../src/tap/proxy/proxy.ts";
import { Connection } from "../../src/workers/connection.ts";
import { AGENT_WORKER, nodeChannel } from "../../src/workers/node-channel.ts";
import { pythonChannel } from "../../src/workers/python-channel.ts";
import { cleanEnv, type Env, OFFLINE_ENV, runProcess } from "./process.ts";

const NO_BASE_URLS = Object.fromEntries(
  Object.keys(OFFLINE_ENV).flatMap((name) => (name.endsWith("_BASE_URL") ? [[name, undefined]] : [])),
);

/** The tap's transport alone, for a group of processes that would have had `jobEnv`, and all that it hears. */
export async function openTap(jobEnv: Env, answerFor?: (request: ModelRequest) => ModelAnswer | undefined) {
  const runtime = new Runtime(new AbortController().signal, { info() {}, warn() {} });
  const heard = { calls: [] as ModelCall[], told: 0, unseen: 0, refused: [] as string[] };
  const proxy = new TapProxy(runtime);
  const added = await proxy.open(jobEnv, {
    onCall(request) {
      const call: ModelCall = { request, answer: answerFor?.(request) };
      heard.calls.push(call);
      const tell = (answer: ModelAnswer | undefined) => {
        heard.told++;
        call.answer = answer;
      };
      return call.answer ?? tell;
    },
    onUnseen: () => heard.unseen++,
    onCertificateRefused: (host) => heard.refused.push(host),
  });
  const env: Env = { ...NO_BASE_URLS, ...jobEnv, ...added };
  /** Runs a client, which must succeed, and returns what it printed. */
  const run = async (command: string, args: string[], more: Env = {}) => {
    const { code, stdout, output } = await runProcess(command, args, { env: { ...env, ...more } });
    if (code !== 0) throw new Error(output);
    return stdout.trim();
  };
  const node = (script: string, more?: Env) => run(process.execPath, ["--input-type=module", "-e", script], more);
  /** Loads an agent in one of our workers, and returns a function that calls the worker for an attempt. */
  const load = async (file: string, { name = undefined as string | undefined, python = "python3", more = {} } = {}) => {
    const launch = { cwd: dirname(file), env: cleanEnv({ ...env, ...more }) };
    const worker = new Connection(
      file.endsWith(".py")
        ? pythonChannel("agent", { command: [python], installHint: "" }, launch, runtime)
        : nodeChannel(AGENT_WORKER, "agent", launch, runtime),
    );
    await worker.call("load", { file, name });
    return async (id: string, method: string, params: object) =>
      JSON.parse(String(await worker.call(method, params, undefined, { id } as never)));
  };
  /** Loads a plain function, and returns one that gives it a prompt for an attempt. */
  const loadChat = async (file: string, options = {}) => {
    const call = await load(file, { name: "chat", ...options });
    return async (id: string, prompt: string) => {
      const request = { prompt, messages: [], state: {}, attempt: { id } };
      return (await call(id, "chat", request)).result;
    };
  };
  return Object.assign(heard, {
    proxy,
    added,
    env,
    run,
    node,
    load,
    loadChat,
    [Symbol.dispose]: () => runtime.dispose(),
  });
}
