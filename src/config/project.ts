import { existsSync } from "node:fs";
import path from "node:path";
import { parse as parseToml } from "smol-toml";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { readSettings } from "../documents/document.ts";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import { describeIssue, refuse } from "../model/problems.ts";
import { ancestorsOf, isDirectory, isFile } from "../runtime/paths.ts";

const MANIFEST = "agents-cli-manifest.yaml";
const LANGUAGE_MARKERS = {
  "pyproject.toml": "python",
  "go.mod": "go",
  "package.json": "typescript",
  "build.gradle": "java",
  "build.gradle.kts": "java",
};

export interface Project {
  root: string;
  /** Relative to the root. */
  agentDirectory: string;
  language: string;
  appName: string;
  /** It is an agents-cli project by its own word. */
  hasManifest?: boolean;
  /** It is laid out as one, with an `agent.py` in a folder of its own. */
  hasAdkAgent?: boolean;
}

const manifestSchema = z.object({
  agent_directory: z.string().nullish(),
  language: z.string().nullish(),
  create_params: z.object({ app_name: z.string().nullish() }).nullish(),
});

function readManifest(folder: string): z.infer<typeof manifestSchema> | undefined {
  const validate = (value: unknown, file: string): z.infer<typeof manifestSchema> => {
    const parsed = manifestSchema.safeParse(value ?? {});
    return parsed.data ?? refuse(parsed.error.issues.map((issue) => describeIssue(issue)).join("; "), { file });
  };
  const manifest = path.join(folder, MANIFEST);
  if (isFile(manifest)) return validate(readSettings(manifest).value, manifest);

  const file = path.join(folder, "pyproject.toml");
  const text = isFile(file) ? readText(file, MAX_MIB.config) : "";
  if (!/^\s*\[tool\."?agents-cli/m.test(text)) return undefined;
  let tools: Record<string, unknown>;
  try {
    tools = parseToml(text).tool as Record<string, unknown>;
  } catch (error) {
    refuse(`this is not valid TOML: ${(error as Error).message}`, { file });
  }
  return validate(tools["agents-cli"], file);
}

/** Without a manifest, the files that are there have to tell. */
function guessManifest(root: string): z.infer<typeof manifestSchema> {
  const agents = globSync("*/agent.py", { cwd: root });
  const language = Object.entries(LANGUAGE_MARKERS).find(([marker]) => existsSync(path.join(root, marker)))?.[1];
  if (agents.length === 1) return { agent_directory: path.dirname(agents[0] ?? "") };
  return agents.length > 0 ? {} : { language };
}

export function findProject(workingDirectory: string): Project {
  if (!isDirectory(workingDirectory)) refuse(`working-directory ${workingDirectory} is not a folder. Check the path.`);
  const describe = (root: string, manifest: z.infer<typeof manifestSchema>, hasManifest: boolean): Project => {
    const agentDirectory = manifest.agent_directory ?? "app";
    const appName = manifest.create_params?.app_name ?? path.basename(agentDirectory);
    const language = manifest.language?.toLowerCase() ?? "python";
    return { root, agentDirectory, appName, language, hasManifest, hasAdkAgent: Boolean(manifest.agent_directory) };
  };
  for (const folder of ancestorsOf(workingDirectory)) {
    const manifest = readManifest(folder);
    if (manifest) return describe(folder, manifest, true);
  }
  return describe(workingDirectory, guessManifest(workingDirectory), false);
}
