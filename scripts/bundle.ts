import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import license from "rollup-plugin-license";
import { z } from "zod";
import { configSchema } from "../src/suite/config-schema.ts";

const ENTRIES = {
  action: "src/action/main.ts",
  cli: "src/cli/main.ts",
  "cache-worker": "src/action/cache-worker.ts",
  "metric-worker": "src/metrics/metric-worker.ts",
  "module-worker": "src/agents/module-worker.ts",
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
  plugins: [license({ thirdParty: { multipleVersions: true, output: "dist/licenses.txt" } })],
  // One flat folder, since workers are found beside the chunk that starts them.
  output: { dir: "dist", format: "esm", chunkFileNames: "chunk-[name].js", comments: false },
});
copyFileSync("src/host/python_worker.py", "dist/python_worker.py");
chmodSync("dist/cli.js", 0o755);
// So that dist/ runs wherever it is copied to.
writeFileSync("dist/package.json", '{ "type": "module" }\n');

const schema = { title: "agent-eval-gate config", ...z.toJSONSchema(configSchema, { target: "draft-7", io: "input" }) };
mkdirSync("schema", { recursive: true });
writeFileSync("schema/eval-config.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
