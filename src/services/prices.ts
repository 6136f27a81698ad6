import { type Counts, PARTIES, type Spending, type Spent, tokensOf } from "../model/usage.ts";

/** By then the first cases have gone out, and the judge's SDK has loaded. */
const PRELOAD_AFTER_MS = 250;

/** The price of a model's calls in US dollars, if the model is known. */
export type PriceOf = (model: string, counts: Counts) => number | undefined;

/** The library's own table is used. It is never asked to fetch a newer one. */
export async function loadPrices(): Promise<PriceOf> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  return (model, { calls, input_tokens, output_tokens, cached_input_tokens = 0 }) => {
    // Long prompts cost more a token, so it is the average call that is priced.
    const share = 1 / Math.max(1, calls);
    const usage = {
      input_tokens: Math.round(input_tokens * share),
      output_tokens: Math.round(output_tokens * share),
      cache_read_tokens: Math.round(cached_input_tokens * share),
    };
    // Gateways and Vertex put a path before the model's own name.
    const price = calcPrice(usage, model.slice(model.lastIndexOf("/") + 1))?.total_price;
    return price === undefined ? undefined : price / share;
  };
}

/** Loads the large table while the agent works, so that the report does not wait for it. */
export function preloadPrices(): void {
  setTimeout(() => loadPrices().catch(() => {}), PRELOAD_AFTER_MS).unref();
}

function priced(spent: Spent, priceOf: PriceOf): Pick<Spent, "usd" | "unpriced_tokens"> {
  let usd: number | undefined;
  let unpriced = tokensOf(spent);
  for (const [model, counts] of Object.entries(spent.models ?? {})) {
    const price = priceOf(model, counts);
    if (price === undefined) continue;
    usd = (usd ?? 0) + price;
    unpriced -= tokensOf(counts);
  }
  return { usd, unpriced_tokens: unpriced || undefined };
}

export const dollarsIn = (spending: Spending, priceOf: PriceOf): number =>
  PARTIES.reduce((total, party) => total + ((spending[party] && priced(spending[party], priceOf).usd) ?? 0), 0);

export async function addPrices(spending: Spending): Promise<void> {
  const parties = PARTIES.flatMap((party) => spending[party] ?? []);
  const priceOf = parties.some(({ models }) => models) ? await loadPrices() : () => undefined;
  for (const spent of parties) Object.assign(spent, priced(spent, priceOf));
}
