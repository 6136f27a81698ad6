import { chmodSync, copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "rolldown";
import { minifySync } from "rolldown/utils";
import license from "rollup-plugin-license";
import { z } from "zod";
import { configSchema } from "../src/config/config-schema.ts";

const ENTRIES = {
  action: "src/action/main.ts",
  cli: "src/cli/main.ts",
  "cache-worker": "src/action/cache-worker.ts",
  "metric-worker": "src/workers/node/metric-worker.ts",
  "agent-worker": "src/workers/node/agent-worker.ts",
};

/** The source names a script by its place in the repository, so that it runs unbundled. In `dist/` all are side by side. */
const flattenScriptUrls: Plugin = {
  name: "flatten-script-urls",
  transform: {
    filter: { id: /\.ts$/, code: "import.meta.url" },
    handler: (code) => code.replace(/new URL\("\.[^"]*\/([\w-]+)\.[jt]s"/g, 'new URL("$1.js"'),
  },
};

/** jiti requires its compiler by a path, and only when a file needs it, so the compiler is copied and not bundled. */
const placeJitiCompiler: Plugin = {
  name: "place-jiti-compiler",
  transform: { filter: { id: /jiti\.mjs$/ }, handler: (code) => code.replace("../dist/babel.cjs", "./babel.cjs") },
  writeBundle: () => copyFileSync("node_modules/jiti/dist/babel.cjs", "dist/babel.cjs"),
};

/** Compiling libraries is much of a short run. Chunks that hold our own code stay readable. */
const minifyLibraries: Plugin = {
  name: "minify-libraries",
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== "chunk" || file.moduleIds.some((id) => id.endsWith(".ts"))) continue;
      file.code = minifySync(file.fileName, file.code, { compress: false, mangle: { keepNames: true } }).code;
    }
  },
};

rmSync("dist", { recursive: true, force: true });
await build({
  input: ENTRIES,
  platform: "node",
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
        { name: "parsers", test: /node_modules[\\/](?:yaml|zod|jsonc-parser|smol-toml|@cfworker)[\\/]/ },
        { name: "statistics", test: /node_modules[\\/]@stdlib[\\/]/ },
        { name: "globs", test: /node_modules[\\/](?:picomatch|tinyglobby|fdir)[\\/]/ },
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
