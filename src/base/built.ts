import { SOURCE } from "../runtime/code-stamps.ts";

const BUILD_FOLDERS = /^(?:dist|build|out|target|bin|obj|\.next|\.nuxt|\.output|\.turbo|\.mastra|.+\.egg-info)$/;
const BUILT_FILES = /\.(?:jar|class|so|dll|exe|wasm|node|pyc|tsbuildinfo)$/;

/** Whether a file or folder of this name is code, or is built from it. Sharing one would make the base behave as the change does. */
export const isMadeFromCode = (name: string): boolean =>
  [SOURCE, BUILD_FOLDERS, BUILT_FILES].some((pattern) => pattern.test(name));
