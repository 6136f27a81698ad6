import { copyFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import { minifySync } from "rolldown/utils";

const isOurs = ({ moduleIds }: { moduleIds: string[] }): boolean => moduleIds.some((id) => id.endsWith(".ts"));

/** The source names a script by its place in the repository, so that it runs unbundled. In `dist/` all are side by side. */
export const flattenScriptUrls: Plugin = {
  name: "flatten-script-urls",
  transform: {
    filter: { id: /\.ts$/, code: "import.meta.url" },
    handler: (code) => code.replace(/new URL\("\.[^"]*\/([\w-]+)\.[jt]s"/g, 'new URL("$1.js"'),
  },
};

/** jiti requires its compiler by a path, and only when a file needs it, so the compiler is copied and not bundled. */
export const placeJitiCompiler: Plugin = {
  name: "place-jiti-compiler",
  transform: { filter: { id: /jiti\.mjs$/ }, handler: (code) => code.replace("../dist/babel.cjs", "./babel.cjs") },
  writeBundle: () => copyFileSync("node_modules/jiti/dist/babel.cjs", "dist/babel.cjs"),
};

/** Compiling libraries is much of a short run. Chunks that hold our own code stay readable. */
export const minifyLibraries: Plugin = {
  name: "minify-libraries",
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== "chunk" || isOurs(file)) continue;
      file.code = minifySync(file.fileName, file.code, { compress: false, mangle: { keepNames: true } }).code;
    }
  },
};

/** How the bundler imports another chunk, one of Node's modules, or a CommonJS package in another chunk. */
const IMPORT = /^(?:const|let|var) ((?:require|node|import)_[\w$]+) = (.*\brequire[(_].*);$/gm;

/**
 * Loads what our code imports when it is first used, so that a run compiles only the chunks that it needs, and the
 * source can keep plain imports. No module of ours is imported for its side effects. Libraries' code is left as it is.
 */
export const importOnFirstUse: Plugin = {
  name: "import-on-first-use",
  renderChunk(code, chunk) {
    if (!isOurs(chunk)) return null;
    let lazy = code;
    // The last first, since a package's import mentions that of its chunk.
    for (const [line, name, value] of [...code.matchAll(IMPORT)].reverse()) {
      if (code.includes(`\n${name} = `)) continue;
      const uses = new RegExp(`(?<![\\w$]|[^.]\\.)${name.replaceAll("$", "\\$")}(?![\\w$])`, "g");
      const around = lazy.split(line).map((part) => part.replace(uses, () => `(${name} ??= ${value})`));
      lazy = around.join(`let ${name};`);
    }
    return lazy;
  },
};
