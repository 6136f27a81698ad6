// Where models are called.

const PROVIDER_HOSTS = `api.openai.com *.api.openai.com *.openai.azure.com *.cognitiveservices.azure.com
  *.services.ai.azure.com api.anthropic.com generativelanguage.googleapis.com aiplatform.googleapis.com
  *-aiplatform.googleapis.com aiplatform.*.rep.googleapis.com api.cerebras.ai api.deepinfra.com api.deepseek.com
  api.fireworks.ai api.groq.com api.mistral.ai api.moonshot.ai api.perplexity.ai api.together.ai api.together.xyz api.x.ai
  integrate.api.nvidia.com models.github.ai openrouter.ai router.huggingface.co`.split(/\s+/);
const PROVIDER_HOST = new RegExp(`^(?:${PROVIDER_HOSTS.join("|").replaceAll(".", "\\.").replaceAll("*", "[\\w-]+")})$`);

/** The SDKs' own names, and LiteLLM's, which end in `_API_BASE`. */
const BASE_URL_VARIABLE =
  /^(?:(?:OPENAI|ANTHROPIC|ANTHROPIC_VERTEX|GOOGLE_GEMINI|GOOGLE_VERTEX|CEREBRAS|DEEPSEEK|GROQ|MISTRAL|OLLAMA|OPENROUTER|TOGETHER|XAI)_BASE_URL|(?:OPENAI|AZURE|AZURE_AI|ANTHROPIC|GEMINI|VERTEXAI|CEREBRAS|DEEPINFRA|DEEPSEEK|FIREWORKS|GROQ|HOSTED_VLLM|LITELLM_PROXY|LM_STUDIO|MISTRAL|OLLAMA|OPENROUTER|TOGETHER_AI|XAI)_API_BASE|AZURE_OPENAI_ENDPOINT)$/;

const MODEL_PATHS = [
  /\/(?:completions|responses|embeddings)$/,
  // OpenAI's threads have `messages` too, and those only store a message.
  /(?<!\/threads\/[^/]+)\/messages$/,
  /:(?:generateContent|streamGenerateContent|embedContent|batchEmbedContents|predict|rawPredict|streamRawPredict)$/,
];

export const isProvider = (url: URL): boolean =>
  url.protocol === "https:" && url.port === "" && PROVIDER_HOST.test(url.hostname);

/** Whether a request to a model's service generates or embeds. */
export const isModelCall = (method: string | undefined, url: URL): boolean =>
  method === "POST" && MODEL_PATHS.some((path) => path.test(url.pathname.replace(/%3A/gi, ":")));

/** The base URLs that an environment names, by their variables. */
export function baseUrls(env: NodeJS.ProcessEnv): [string, URL][] {
  return Object.entries(env).flatMap(([name, value = ""]): [string, URL][] =>
    BASE_URL_VARIABLE.test(name) && /^https?:\/\//i.test(value) && URL.canParse(value) ? [[name, new URL(value)]] : [],
  );
}

/** The host as a socket or a certificate names it: an IPv6 address has no brackets. */
export const bareHost = (url: URL): string => url.hostname.replace(/^\[|\]$/g, "");

export const portOf = (url: URL): number => Number(url.port) || (url.protocol === "https:" ? 443 : 80);
