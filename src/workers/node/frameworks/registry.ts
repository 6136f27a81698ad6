import { adk } from "./adk.ts";
import { mastra } from "./mastra.ts";
import { vercel } from "./vercel.ts";

export const FRAMEWORKS = { adk, vercel, mastra };
