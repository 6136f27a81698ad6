export interface Usage {
  calls: number;
  input_tokens: number;
  output_tokens: number;
}

/** What a run has cost. One call to the agent is one attempt. */
export interface Spending {
  agent: Usage;
  judge: Usage;
  cached_verdicts: number;
}

export const noUsage = (): Usage => ({ calls: 0, input_tokens: 0, output_tokens: 0 });
export const noSpending = (): Spending => ({ agent: noUsage(), judge: noUsage(), cached_verdicts: 0 });

export function addUsage(total: Usage, more: Usage | undefined): void {
  total.calls += more?.calls ?? 0;
  total.input_tokens += more?.input_tokens ?? 0;
  total.output_tokens += more?.output_tokens ?? 0;
}

export function addSpending(total: Spending, more: Partial<Spending> | undefined): void {
  addUsage(total.agent, more?.agent);
  addUsage(total.judge, more?.judge);
  total.cached_verdicts += more?.cached_verdicts ?? 0;
}
