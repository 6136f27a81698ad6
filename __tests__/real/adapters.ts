import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPO_ROOT } from "../support/project.ts";

const FOLDERS = { python: "src/workers/python/gate_worker/frameworks", node: "src/workers/node/frameworks" };

/** Such as `python/adk`, for each adapter in the source. */
export const adapterNames = (): string[] =>
  Object.entries(FOLDERS)
    .flatMap(([language, folder]) =>
      readdirSync(join(REPO_ROOT, folder))
        .filter((file) => /\.(?:ts|py)$/.test(file))
        .filter((file) => /^class Session|: Framework = /m.test(readFileSync(join(REPO_ROOT, folder, file), "utf8")))
        .map((file) => `${language}/${file.replace(/\.\w+$/, "")}`),
    )
    .sort();
