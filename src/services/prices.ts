import { type Counts, PARTIES, type Spending, type Spent, tokensOf, type Usage } from "../model/usage.ts";

/** By then the first cases have gone out, and the judge's SDK has loaded. */
const PRELOAD_AFTER_MS = 250;

/** Families that only their makers serve, at one list price. Anyone can run the others, at any price or none. */
export const CLOSED_MODEL = /(?:^|\/)(?:gpt-(?!oss)|chatgpt-|o\d|claude-|gemini-|grok-)[^/:]*$/i;
/** Such as `us.anthropic.claude-sonnet-4-5-20250929-v1:0`. */
const BEDROCK_ID = /^(?:[a-z-]+\.){1,2}[a-z]/;

/** The price of a model's calls in US dollars, if the model is known. */
export type PriceOf = (model: string, counts: Counts) => number | undefined;

/** The library's own table is used. It is never asked to fetch a newer one. */
export async function loadPrices(): Promise<PriceOf> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  // Some prices follow the time of day, and the same agent must cost the same whenever it is run.
  const timestamp = new Date(new Date().setUTCHours(12, 0, 0, 0));
  return (model, { calls, input_tokens, output_tokens, cached_input_tokens = 0, cache_write_tokens = 0 }) => {
    // Long prompts cost more a token, so it is the average call that is priced.
    const share = 1 / Math.max(1, calls);
    const usage = {
      input_tokens: Math.ceil(input_tokens * share),
      output_tokens: Math.round(output_tokens * share),
      cache_read_tokens: Math.floor(cached_input_tokens * share),
      cache_write_tokens: Math.floor(cache_write_tokens * share),
    };
    // Gateways and Vertex put a path before the model's own name.
    const [name = "", host] = model.split("/").reverse();
    const isOnBedrock = BEDROCK_ID.test(name);
    const found = calcPrice(usage, name, { timestamp, providerId: isOnBedrock ? "aws" : undefined });
    if (!found) return undefined;
    // The library matches names loosely, and would take Ollama's `deepseek-r1:8b` for DeepSeek's own service.
    const isExact = !name.includes("oss") && (name === found.model.id || /-(?:latest|\d{4})$/.test(name));
    const isFromMaker = isExact && (host ?? found.provider.id) === found.provider.id && !model.startsWith("local/");
    return isOnBedrock || CLOSED_MODEL.test(name) || isFromMaker ? found.total_price / share : undefined;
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

/** The price of all of it, or none. A count of no tokens is what a server gives when it does not count them. */
export function wholePriceOf(usage: Usage, priceOf: PriceOf): number | undefined {
  const { usd, unpriced_tokens } = priced(usage, priceOf);
  return unpriced_tokens || tokensOf(usage) === 0 ? undefined : usd;
}

export const unpricedModels = ({ models = {} }: Usage, priceOf: PriceOf): string[] =>
  Object.entries(models).flatMap(([model, counts]) => (priceOf(model, counts) === undefined ? model : []));

export const dollarsIn = (spending: Spending, priceOf: PriceOf): number =>
  PARTIES.reduce((total, party) => total + ((spending[party] && priced(spending[party], priceOf).usd) ?? 0), 0);

export async function addPrices(spending: Spending): Promise<void> {
  const parties = [...PARTIES, "saved" as const].flatMap((party) => spending[party] ?? []);
  const priceOf = parties.some(({ models }) => models) ? await loadPrices() : () => undefined;
  for (const spent of parties) Object.assign(spent, priced(spent, priceOf));
}
