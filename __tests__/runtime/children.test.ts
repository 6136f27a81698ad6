import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isStillRunning, thisWriter } from "../../src/results/journal/files.ts";
import { liveProcesses } from "../../src/runtime/process-tree.ts";
import { Runtime } from "../../src/runtime/runtime.ts";
import { eventually, isRunning, WINDOWS } from "../agents/processes.ts";

const firstNumberOf = async ({ stdout }) => Number(String((await once(stdout, "data"))[0]));

function start(command) {
  const runtime = new Runtime(new AbortController().signal, console);
  // The real function is still called. This only notes what was sent, apart from the signal 0, which is a question.
  const kill = vi.spyOn(process, "kill");
  onTestFinished(() => {
    runtime.dispose();
    kill.mockRestore();
  });
  const sent = () => kill.mock.calls.filter(([, signal]) => signal !== 0);
  return { runtime, sent, child: runtime.start(command, { cwd: ".", env: process.env }) };
}

describe.skipIf(WINDOWS)("only live children are signalled", () => {
  test("so one that has ended is not", async () => {
    const { runtime, child, sent } = start(["git", "--version"]);
    await child.ended;
    await child.stop();
    runtime.dispose();
    expect(sent()).toEqual([]);
  });

  test("what one leaves in its group is ended with it, and never signalled again", async () => {
    const { runtime, child, sent } = start("sleep 60 & echo $!");
    const left = await firstNumberOf(child.process);
    await eventually(() => expect(isRunning(left)).toBe(false));
    runtime.dispose();
    expect(sent()).toEqual([[-child.process.pid, "SIGKILL"]]);
  });

  test("a descendant in a session of its own is asked to end too", async () => {
    const script = `const { pid } = require("child_process").spawn("sleep", ["60"], { detached: true, stdio: "inherit" }); console.log(String(pid))`;
    const { child, sent } = start([process.execPath, "-e", script]);
    const descendant = await firstNumberOf(child.process);
    await child.stop();
    expect(sent().slice(0, 2)).toEqual([
      [-child.process.pid, "SIGTERM"],
      [descendant, "SIGTERM"],
    ]);
    await eventually(() => expect(isRunning(descendant)).toBe(false));
  });
});

test.skipIf(WINDOWS)(
  "a journal's writer is not running if it is a zombie, or if another process has its id",
  async () => {
    // The shell becomes a program that never collects its child.
    const parent = spawn("sh", ["-c", "sleep 60 & echo $!; exec sleep 60"]);
    onTestFinished(() => void parent.kill());
    const pid = await firstNumberOf(parent);
    const writer = { ...thisWriter(), pid, started: liveProcesses(pid)[0].started };
    expect([writer, { ...writer, started: undefined }, { ...writer, started: "1" }].map(isStillRunning)).toEqual([
      true,
      true,
      false,
    ]);
    await eventually(() =>
      expect(String(execFileSync("ps", ["-o", "comm=", "-p", String(parent.pid)]))).toContain("sleep"),
    );
    process.kill(pid, "SIGKILL");
    await eventually(() => expect(isStillRunning(writer)).toBe(false));
    expect(process.kill(pid, 0)).toBe(true);
  },
);
