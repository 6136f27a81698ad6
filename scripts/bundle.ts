import { chmodSync, copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, type ChunkingContext } from "rolldown";
import license from "rollup-plugin-license";
import { z } from "zod";
import { configSchema } from "../src/config/config-schema.ts";
import { flattenScriptUrls, importOnFirstUse, minifyLibraries, placeJitiCompiler } from "./bundle-plugins.ts";

const ENTRIES = {
  action: "src/action/main.ts",
  cli: "src/cli/main.ts",
  "cache-worker": "src/action/cache-worker.ts",
  "metric-worker": "src/workers/node/metric-worker.ts",
  "agent-worker": "src/workers/node/agent-worker.ts",
};

/** The libraries that the source imports directly and that are worth a chunk. One behind `import()` gets a chunk anyway. */
const LIBRARIES =
  `@actions/core @cfworker @exodus @secretlint @stdlib asn1js commander cross-spawn diff dotenv eventsource-parser
  get-port jsonc-parser picomatch pkijs rfc6902 smol-toml tinyglobby which yaml zod`.split(/\s+/);

const libraryOf = (id: string): string | undefined =>
  LIBRARIES.find((name) => id.replaceAll("\\", "/").includes(`/node_modules/${name}/`))
    ?.replace("@", "")
    .replace("/", "-");

const isInWorker = (id: string, context: ChunkingContext): boolean =>
  /src[\\/]workers[\\/]node[\\/]/.test(id) ||
  (context.getModuleInfo(id)?.importers ?? []).some(
    (importer) => /[\\/](?:workers|model|runtime)[\\/]/.test(importer) && isInWorker(importer, context),
  );

/** Our own code has a chunk for each folder, such as `agents-adk`, apart from entries and what is behind `import()`. */
function folderOf(id: string, context: ChunkingContext): string | undefined {
  const { isEntry, dynamicImporters = [] } = context.getModuleInfo(id) ?? {};
  const folder = /^src\/(.+)\//.exec(path.relative(".", id).replaceAll(path.sep, "/"))?.[1];
  if (!folder || isEntry || dynamicImporters.length > 0) return undefined;
  // A worker uses a few files of other folders, and must not load the rest of those.
  return isInWorker(id, context) ? "in-workers" : folder.replaceAll("/", "-");
}

rmSync("dist", { recursive: true, force: true });
await build({
  input: ENTRIES,
  platform: "node",
  preserveEntrySignatures: false,
  // Packages' ES modules can be shaken, and jsonc-parser's other build cannot be bundled at all.
  resolve: { mainFields: ["module", "main"] },
  // @actions/core imports an HTTP client, for OIDC tokens, that is slow to load and that we never use.
  treeshake: { moduleSideEffects: [{ test: /node_modules[\\/](?:@actions[\\/]|undici|tunnel)/, sideEffects: false }] },
  transform: { target: "node20" },
  checks: { eval: false, pluginTimings: false },
  plugins: [
    flattenScriptUrls,
    placeJitiCompiler,
    license({ thirdParty: { multipleVersions: true, output: "dist/licenses.txt" } }),
    importOnFirstUse,
    minifyLibraries,
  ],
  output: {
    dir: "dist",
    // Node loads it sooner than an ES module, which also has every lazy export of a built-in evaluated.
    format: "cjs",
    strict: true,
    // One flat folder, since workers are found beside the chunk that starts them.
    chunkFileNames: "chunk-[name].js",
    codeSplitting: {
      groups: [
        { name: libraryOf, priority: 1 },
        { name: folderOf, includeDependenciesRecursively: false },
      ],
    },
    comments: false,
  },
});
// The HTML report's script, which each report holds a copy of.
const { output } = await build({
  input: "src/report/html/browser/main.ts",
  platform: "browser",
  resolve: { mainFields: ["module", "main"] },
  transform: { target: "es2022" },
  checks: { pluginTimings: false },
  plugins: [license({ thirdParty: { output: "dist/report-page-licenses.txt" } })],
  output: {
    file: "dist/report-page.js",
    format: "iife",
    minify: true,
    comments: false,
    postBanner:
      "// Holds micromark and jsonc-parser (MIT) and jsdiff (BSD-3-Clause). See agent-eval-gate's dist/report-page-licenses.txt.",
  },
});
if (/<\/script|<!--/i.test(output[0].code)) throw new Error("The report's script would end the element that holds it.");
cpSync("src/workers/python", "dist/python", { recursive: true, filter: (file) => !file.includes("__pycache__") });
copyFileSync("src/base/import_from_base.py", "dist/import_from_base.py");
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');

const schema = { title: "agent-eval-gate config", ...z.toJSONSchema(configSchema, { target: "draft-7", io: "input" }) };
mkdirSync("schema", { recursive: true });
writeFileSync("schema/eval-config.schema.json", `${JSON.stringify(schema, null, 2)}\n`);

// Tests build again only if something has changed since.
mkdirSync("node_modules/.cache", { recursive: true });
writeFileSync("node_modules/.cache/bundled", new Date().toISOString());
