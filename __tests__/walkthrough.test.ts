import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { runAction } from "./support/action.ts";
import { CLI } from "./support/command.ts";
import { GITHUB_TOKEN, pullRequestEvent, pushEvent, startGitHub } from "./support/github.ts";
import { runProcess } from "./support/process.ts";
import { editFile, REPO_ROOT, tempDir, writeFiles } from "./support/project.ts";
import { git, serveGit, shallowClone } from "./support/repository.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** Each fenced block of the page, with the file that the sentence before it ends on. */
const blocks = [...read(REPO_ROOT, "docs/walkthrough.md").matchAll(/(?:`(\S+)`:\n\n)?^```(\w+)\n([\s\S]*?)^```/gm)].map(
  ([, file, language, text]) => ({ file, language, text, lines: text.trimEnd().split("\n") }),
);

const SHELL_FUNCTIONS = `
agent-eval-gate() { node "$CLI" "$@"; }
gh() {
  case "$1 $2" in
    "repo create") git remote add origin "$ORIGIN" && git push --set-upstream origin HEAD ;;
    "pr create") git rev-parse --verify "@{upstream}" ;;
    *) return 1 ;;
  esac
}`;

/** A reader's terminal, which has no key and remembers its folder. */
function openTerminal(origin: string) {
  const home = writeFiles(tempDir(), { ".gitconfig": "[user]\nname = test\nemail = test@example.com\n" });
  const terminal = {
    cwd: tempDir(),
    async type(command: string) {
      const script = `${SHELL_FUNCTIONS}\n${command} || exit\npwd > "$HOME/cwd"`;
      const env = { HOME: home, CLI, ORIGIN: origin };
      const ended = await runProcess("bash", ["-c", script], { cwd: terminal.cwd, env });
      terminal.cwd = read(home, "cwd").trim();
      return ended;
    },
  };
  return terminal;
}

const asRendered = (markdown: string) =>
  markdown.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)).replace(/\*\*|\u200b/g, "");

/** What GitHub does for a pushed branch: main is a push, and any other is a pull request with its merge commit. */
function eventFor(origin: string, branch: string) {
  const [base, head] = ["main", branch].map((name) => git(origin, "rev-parse", name));
  if (branch === "main") return pushEvent({ sha: head, before: "0".repeat(40) });
  const sha = git(origin, "commit-tree", `${head}^{tree}`, "-p", base, "-p", head, "-m", "Merge");
  git(origin, "update-ref", "refs/pull/7/merge", sha);
  return { ...pullRequestEvent({ base, head }), sha };
}

/** The inputs that the committed workflow gives the Action, in a repository with no secrets. */
function inputsIn(workspace: string): Record<string, string> {
  const [workflow] = globSync(".github/workflows/*", { cwd: workspace });
  const step = parse(read(workspace, workflow)).jobs.eval.steps.find(({ uses }) => uses?.includes("/agent-eval-gate@"));
  return Object.fromEntries(
    Object.entries(step.with ?? {}).map(([name, value]) => [name, String(value).replace(/\$\{\{.*?\}\}/g, "")]),
  );
}

test("the walkthrough leads from an empty repository to a blocked pull request and its fix", async () => {
  const origin = tempDir();
  git(origin, "init", "--bare", "--initial-branch=main");
  git(origin, "config", "uploadpack.allowFilter", "true");
  await using server = await serveGit(origin, GITHUB_TOKEN);
  await using github = await startGitHub();
  const terminal = openTerminal(origin);
  const checks = [];
  let shown = "";

  async function runWorkflow() {
    const event = eventFor(origin, git(terminal.cwd, "branch", "--show-current"));
    const workspace = shallowClone(origin, event.sha, `${server.url}/${basename(origin)}`);
    const env = { ...github.env, GITHUB_SERVER_URL: server.url, GEMINI_API_KEY: undefined };
    const { code, outputs } = await runAction(workspace, inputsIn(workspace), { event, env });
    checks.push([event.name, code, outputs.result, JSON.parse(outputs.metrics).contains?.mean_score, outputs.broken]);
    shown = asRendered(github.comments[0]?.body ?? "");
  }

  for (const [at, { file, language, text, lines }] of blocks.entries()) {
    if (language === "sh") {
      const shouldFail = blocks[at + 1]?.text.startsWith("RESULT: FAIL");
      for (const command of lines) {
        const { code, output } = await terminal.type(command);
        expect(code, `${command}\n${output}`).toBe(shouldFail ? 1 : 0);
        shown = output;
      }
      if (/\bpush\b/.test(text)) await runWorkflow();
    } else if (language === "text") {
      for (const line of lines) expect(shown).toContain(line);
    } else if (language === "diff") {
      const [removed, added] = lines.map((line) => line.slice(1));
      editFile(terminal.cwd, file, removed, added);
    } else {
      writeFiles(terminal.cwd, { [file]: text });
    }
  }

  expect(checks).toEqual([
    ["push", 0, "pass", 1, "[]"],
    ["pull_request", 1, "fail", 0.9, '["pasted_order"]'],
    ["pull_request", 0, "pass", 1, "[]"],
  ]);
  expect(github.comments).toHaveLength(1);
}, 120_000);

test("npm start shows a few cases breaking while the mean passes, as the README says, and exits 0", async () => {
  const [, script] = JSON.parse(read(REPO_ROOT, "package.json")).scripts.start.split(" ");
  const demo = await runProcess(process.execPath, [join(REPO_ROOT, script)], { cwd: tempDir() });
  expect(demo.code, demo.output).toBe(0);
  expect(demo.stdout).toMatch(/RESULT: PASS[\s\S]*RESULT: FAIL \(3 cases broken, over max_broken 0\)/);
  const [, quoted] = /npm start[\s\S]*?```text\n([\s\S]*?)\n```/.exec(read(REPO_ROOT, "README.md"));
  for (const line of quoted.split("\n")) expect(demo.stdout).toContain(line);
});
