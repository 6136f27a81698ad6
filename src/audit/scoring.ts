// Scores each transcript as it is and as it is damaged, with the engine that grades any other traces.

import { makeSuite } from "../config/suite.ts";
import type { Host } from "../engine/host.ts";
import { Measurement } from "../engine/measurement.ts";
import type { Plan } from "../engine/plan.ts";
import { outputFolder } from "../engine/save.ts";
import { type Run, withBlindScoresVoid } from "../model/run.ts";
import { failureIn } from "../model/score.ts";
import type { CaseTally, Values } from "../model/tally.ts";
import type { Transcript } from "../model/transcript.ts";
import { DAMAGE_KINDS, DAMAGES, type DamageKind } from "./damage.ts";
import type { Subject } from "./subjects.ts";

/** A second judgement of the same transcript shows whether the judge changes its mind. */
const JUDGEMENTS = 2;

export interface Examined extends Subject {
  tally: CaseTally;
  /** One for each judgement that gave every score. */
  intact: Values[];
  damaged: { kind: DamageKind; values: Values }[];
}

export interface Scorings {
  examined: Examined[];
  run: Run;
  /** Why some transcripts got no score, one reason for each. */
  errors: string[];
}

interface Version {
  kind?: DamageKind;
  transcript: Transcript;
}

function versionsOf(subject: Subject, at: number, subjects: Subject[]): Version[] {
  // Neighbours tend to be alike, so the search for another case's reply starts half the suite away.
  const start = (at + Math.ceil(subjects.length / 2)) % subjects.length;
  const others = [...subjects.slice(start), ...subjects.slice(0, start)];
  const damaged = DAMAGE_KINDS.flatMap((kind) => {
    const transcript = DAMAGES[kind](subject, others);
    return transcript ? { kind, transcript } : [];
  });
  return [...Array<Version>(JUDGEMENTS).fill({ transcript: subject.transcript }), ...damaged];
}

const errorIn = (run: Run, index: number): string | undefined =>
  run.read(index).attempts[0]?.scores.map(failureIn).find(Boolean)?.message;

/** A case's versions are scored together, so a budget that runs out leaves whole cases. */
export async function scoreVersions(plan: Plan, subjects: Subject[], host: Host): Promise<Scorings> {
  const versions = subjects.map(versionsOf);
  const traces = versions.flatMap((own, at) =>
    own.map(({ transcript }) => ({ testCase: (subjects[at] as Subject).testCase, readPlay: () => ({ transcript }) })),
  );
  const cases = traces.map(({ testCase }) => testCase);
  const suite = makeSuite({ ...plan.suite, mode: "grade", cases, chosenFrom: plan.suite.cases.length, accepted: [] });
  const unresumable = { ...host, canResume: false };
  const measurement = await Measurement.open({ ...plan, suite, traces }, unresumable, { folder: outputFolder(suite) });
  const run = withBlindScoresVoid(await measurement.play());
  await measurement.close({ isDone: true });

  const errors: string[] = [];
  let next = 0;
  const examined = subjects.map((subject, at): Examined => {
    const own: Examined = { ...subject, tally: run.cases[next] as CaseTally, intact: [], damaged: [] };
    for (const { kind } of versions[at] ?? []) {
      const index = next++;
      const values = run.cases[index]?.trials[0];
      if (!values || values.some(Number.isNaN)) {
        if (run.stopped === undefined) errors.push(errorIn(run, index) ?? "it was not scored");
      } else if (kind) own.damaged.push({ kind, values });
      else own.intact.push(values);
    }
    return own;
  });
  return { examined: examined.filter(({ intact }) => intact.length === JUDGEMENTS), run, errors };
}
