// Plays runs of an agent that stumbles by chance, with the repeats that the gate asks for.
import { checkStumbles, forStumbles, stumbledLately } from "../../src/gate/stumbles.ts";
import { draw } from "../support/untidy.ts";

const FULL_LOAD = 64;

/** `change` and `base` give the chance that a try of a case stumbles at a load. */
export function play({ cases, change, base, past, trust, kind = "gateway", limit }, seed) {
  const empty = () => Array.from({ length: cases }, (_, at) => ({ key: String(at), trials: [] }));
  const tally = {
    change: { metrics: [], cases: empty(), max_error_rate: limit },
    base: base && { state: "ready", cases: empty(), trust },
    history: past && { past, pairs: [...past.cases.keys()], scores: [], isStale: false },
  };
  let tries = 0;
  const fill = ({ side, case: index, trial, check, maxLoad = Math.min(cases, FULL_LOAD) }) => {
    const own = tally[side].cases[index];
    const stumble = draw(seed, tries++) < { change, base }[side](index, maxLoad) ? kind : undefined;
    if (check || stumble) own.first_tries = [...(own.first_tries ?? []), { stumble, check, was_alone: maxLoad === 1 }];
    if (!check || !stumble) own.trials[trial] = [1];
  };
  for (let index = 0; index < cases; index++) fill({ side: "change", case: index, trial: 0 });
  for (let slots = forStumbles(tally); slots.length > 0; slots = forStumbles(tally)) fill(slots[0]);
  for (const [index, own] of tally.change.cases.entries()) own.stumbled_lately = stumbledLately(tally, index);
  return { status: checkStumbles(tally)?.status, repeats: tries - cases, run: tally.change };
}

/** The share of runs that are red, and their mean of repeats. `main` is the agent of the runs before. */
export function outcomeOf({ main, runsOfMain = 1, ...scene }, runs = 200) {
  const all = Array.from({ length: runs }, (_, seed) => {
    let past: unknown;
    for (const run of Array(main ? runsOfMain : 0).keys())
      past = play({ ...scene, change: main, base: undefined, past }, `main ${run} ${seed}`).run;
    return play({ ...scene, past }, seed);
  });
  const red = all.filter(({ status }) => ["too-many", "unchecked", "open"].includes(status)).length / runs;
  return { red, repeats: all.reduce((sum, { repeats }) => sum + repeats, 0) / runs };
}
