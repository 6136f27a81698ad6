import { addOptionSecrets, addSetupSecrets } from "../config/secrets.ts";
import { namingOf } from "../config/setup.ts";
import type { EvalCase } from "../datasets/eval-case.ts";
import type { Recording } from "../datasets/import/tool-results.ts";
import { withBracesEscaped } from "../datasets/literal-text.ts";
import type { Case } from "../model/case.ts";
import { isObject } from "../model/content.ts";
import { toJson } from "../model/json.ts";
import { refuse, relativePath } from "../model/problems.ts";
import { oneLine, plural } from "../model/text.ts";
import { whileLocked } from "../runtime/file-lock.ts";
import { writeAtomically } from "../runtime/files.ts";
import { print } from "../runtime/log.ts";
import { maskData } from "../runtime/mask-data.ts";
import { resolvePath } from "../runtime/paths.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { type CaseSource, newCase } from "./add-source.ts";
import { knownCases, targetFile, usualFiles, usualSetup } from "./add-target.ts";
import { badUsage, FLAGS, optionsOf, type Subcommand } from "./flags.ts";

function sourceOf(flags: Record<string, string | undefined>, folder: string): CaseSource & { from?: string } {
  const { prompt, session, traces, from, case: which, id, reference } = flags;
  if ([prompt, session, traces, from].filter((source) => source !== undefined).length !== 1)
    throw badUsage("Give one of --prompt, --session and --traces for one case, or --from for many.");
  if (which !== undefined && traces === undefined) throw badUsage("--case needs --traces.");
  if (flags.stubs && prompt !== undefined) throw badUsage("--stubs needs --from, --session or --traces.");
  if (from !== undefined && (id ?? reference) !== undefined)
    throw badUsage("--id and --reference are for one case, so they cannot be given with --from.");
  const inFolder = (file: string | undefined): string | undefined => file && resolvePath(folder, file);
  return { prompt, session: inFolder(session), traces: inFolder(traces), from: inFolder(from), which, id, reference };
}

/** A dataset is committed, so no secret may reach it. */
function withoutSecrets(evalCase: EvalCase, { secrets, log }: Runtime): EvalCase {
  const masked = maskData(evalCase, secrets);
  if (masked === evalCase) return evalCase;
  const places = toJson(masked).match(/[^"]{0,40}\*{3}[^"]{0,20}/g) ?? [];
  log.warn(`Hid a secret as *** in a case: ${oneLine(places.map((place) => `"${place}"`).join(", "), 300)}.`);
  return masked;
}

async function newConversations(file: string, known: Case[], runtime: Runtime): Promise<Recording[]> {
  const { notAmong, recordingsIn, UNRECORDED } = await import("../datasets/import/recorded-cases.ts");
  const found = recordingsIn(file);
  const playable = found.flatMap((one) => (one ? { ...one, evalCase: withoutSecrets(one.evalCase, runtime) } : []));
  const fresh = notAmong(known, playable);
  const [lost, repeated] = [found.length - playable.length, playable.length - fresh.length];
  if (lost > 0) runtime.log.warn(`Left out ${plural(lost, "conversation")} in which ${UNRECORDED}.`);
  print(
    `Found ${plural(found.length, "conversation")}: ${fresh.length} new, ${repeated} already in the suite or repeated.`,
  );
  return fresh;
}

/**
 * Where placeholders are filled, the braces in what was recorded are escaped. A case that the user wrote keeps its
 * placeholders, and its own stubs.
 */
function assembled(evalCase: EvalCase, stubs: EvalCase, isRecorded: boolean, areAllFilled: boolean): EvalCase {
  const [written, recorded] = isRecorded ? [{}, { ...evalCase, ...stubs }] : [evalCase, stubs];
  const literal = areAllFilled || written.vars ? withBracesEscaped(recorded) : recorded;
  if (literal.tools && !isObject(written.tools ?? {}))
    refuse("the case has a field of its own named tools, so it cannot hold stubs. Leave out --stubs.");
  return {
    ...written,
    ...literal,
    ...(isObject(literal.tools) && { tools: { ...literal.tools, ...(written.tools as object) } }),
    // Escapes are read only in a case that has vars.
    ...(toJson(literal) !== toJson(recorded) && { vars: written.vars ?? {} }),
  };
}

function withTags(evalCase: EvalCase, given: string | undefined): EvalCase {
  const tags = (given ?? "").split(/[,\n]/).flatMap((tag) => tag.trim() || []);
  return tags.length > 0 ? { ...evalCase, tags: [...new Set([evalCase.tags ?? [], tags].flat())] } : evalCase;
}

export const addCommand: Subcommand = {
  usage: "add",
  description: "append cases to a dataset, from a prompt, a trace, ADK sessions or OpenTelemetry spans",
  flags: [
    ...FLAGS.project,
    ["--dataset <file>", "the file to add to, made if need be (default: the project's only dataset)"],
    ["--prompt <text>", "what the user says"],
    ["--session <file>", "an exported ADK session, whose user turns are played again"],
    ["--traces <file>", "a traces file to take the case from"],
    ["--case <id or number>", "which case of the traces"],
    ["--from <file>", "OTLP JSON spans or a list of ADK sessions: one case for each new conversation"],
    ["--stubs", "stub each case's tools with the results that were recorded"],
    ["--reference <text>", "a correct answer"],
    ["--id <id>", "the new case's id"],
    ["--tag <tag>", "a tag for the new cases; repeatable", "repeats"],
    ["--dry-run", "show what would be added, and write nothing"],
  ],

  async run(command, { runtime }) {
    const options = optionsOf(command, { traces: "", case: "", tag: "" });
    const { tag, dryRun, stubs } = command.opts();
    const source = sourceOf(command.opts(), options.workingDirectory);
    const given = source.from ? [] : [await newCase(source)];
    const file = targetFile(options);
    const setup = usualSetup(options);
    addOptionSecrets(runtime.secrets, options);
    addSetupSecrets(runtime.secrets, setup);
    const stubbing = stubs ? await import("./add-stubs.ts") : undefined;
    stubbing?.refuseUnlessStubbable(setup);
    const naming = namingOf(setup);
    const single = given.map((one) => ({ ...one, evalCase: withoutSecrets(one.evalCase, runtime) }));
    const { withCasesAdded } = await import("../datasets/add-cases.ts");
    const add = async (): Promise<boolean> => {
      const isRecorded = Boolean(source.from ?? source.session);
      const known = isRecorded || stubs ? await knownCases(setup, file) : [];
      const found = source.from ? await newConversations(source.from, known, runtime) : single;
      if (found.length === 0) return false;
      const fields = stubbing?.stubFields(found, runtime).map((one) => withoutSecrets(one, runtime));
      // Hooks may give vars to any case, and so may a file of promptfoo's.
      const areAllFilled = naming.hasHooks || known.some((one) => one.file === file && one.fields.vars);
      const added = found.map(({ evalCase }, at) =>
        withTags(assembled(evalCase, fields?.[at] ?? {}, isRecorded, areAllFilled), tag),
      );
      const { contents, addition, cases } = await withCasesAdded(file, added, naming);
      const what = added.length === 1 ? "a case" : `${added.length} cases`;
      const where = `${relativePath(file)}:${cases.at(-added.length)?.line}`;
      if (dryRun) {
        print(`Would add ${what} to ${where}:\n${addition.replace(/^,?[\r\n]*/, "").trimEnd()}`);
        return false;
      }
      writeAtomically(file, contents);
      print(`Added ${what} to ${where}, which now has ${plural(cases.length, "case")}.`);
      return true;
    };
    const hasWritten = await (dryRun ? add() : whileLocked(file, runtime.signal, add));
    if (hasWritten && !usualFiles(setup).includes(file))
      runtime.log.warn(
        "A run that names no dataset will not run this file. List it, or its folder, under gate.datasets.",
      );
    return 0;
  },
};
