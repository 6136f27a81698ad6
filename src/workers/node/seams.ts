// Reaches into a framework as Node loads it. A project may hold a package several times: as an ES module, as CommonJS,
// and in other versions under other packages. Importing it ourselves would find one, and the others would run real tools.
import fs from "node:fs";
import module from "node:module";

// biome-ignore lint/suspicious/noExplicitAny: the arguments are the framework's, and each use declares those that it reads.
type Callable = (this: any, ...args: any[]) => any;

/** Goes in place of a function, and is given the original first. */
type Around = (this: never, original: Callable, ...args: never[]) => unknown;

/** A function or a class that a package exports. */
export interface Seam {
  from: string;
  name: string;
  /** For a function. */
  around?: Around;
  /** For a class: what goes around each of these methods. */
  methods?: Record<string, Around>;
  /** Is given each copy of the class. */
  found?(kind: never): void;
  /** Stubs are safe without it. */
  isOptional?: boolean;
}

const GLOBAL_NAME = "agent-eval-gate.seams";
const reached = new Set<Seam>();
let isClosed = false;

/** It is not in a version that lacks it, or in a bundle. */
export const isReached = (seam: Seam): boolean => reached.has(seam);

export function wrapMethod(holder: object, name: string, around: Around): void {
  const original = Reflect.get(holder, name) as Callable;
  const value = function (this: never, ...args: never[]): unknown {
    return isClosed ? original.apply(this, args) : around.call(this, original.bind(this), ...args);
  };
  Object.defineProperty(holder, name, {
    value,
    writable: true,
    configurable: true,
    enumerable: isListed(holder, name),
  });
}

const isListed = (holder: object, name: string): boolean => Object.prototype.propertyIsEnumerable.call(holder, name);

function wrapClass(seam: Seam, kind: Callable | undefined): void {
  const methods = Object.entries(seam.methods ?? {});
  if (!kind?.prototype || methods.some(([name]) => typeof kind.prototype[name] !== "function")) return;
  for (const [name, around] of methods) wrapMethod(kind.prototype, name, around);
  seam.found?.(kind as never);
  reached.add(seam);
}

/** Every line keeps its number. */
function withSeam(source: string, seam: Seam, at: number): string {
  const { name } = seam;
  const handler = `globalThis[Symbol.for("${GLOBAL_NAME}")][${at}]`;
  if (source.includes(handler)) return source;
  if (!seam.around) {
    const isDeclared = new RegExp(`^(?:export )?(?:class|var|let|const) ${name} (?!= require)`, "m").test(source);
    return isDeclared ? `${source}\n;${handler}(${name});` : source;
  }
  return source.replace(new RegExp(`^(export )?(async )?function ${name}\\(`, "m"), (_, exported = "", async = "") => {
    reached.add(seam);
    const original = `${name}Itself`;
    return `${exported}function ${name}(...args) { return ${handler}(${original}, ...args); } ${async}function ${original}(`;
  });
}

/** Is given each file's path or URL, and gives back the same source if it has nothing to change. */
type Rewrite = <Source extends string | ArrayBuffer | NodeJS.TypedArray>(
  file: string,
  source: Source,
) => Source | string;

/** Returns a function that stops it. */
function rewriteOnLoad(rewrite: Rewrite): (() => void) | undefined {
  if (module.registerHooks) {
    const hooks = module.registerHooks({
      load(url, context, nextLoad) {
        const loaded = nextLoad(url, context);
        return loaded.source ? { ...loaded, source: rewrite(url, loaded.source) } : loaded;
      },
    });
    return () => hooks.deregister();
  }
  // Before 22.15, Node's only hooks need a thread and miss `require`. But its loaders read every module with these two.
  const asRead = (file: unknown, source: string | Buffer): string | Buffer => {
    const rewritten = rewrite(String(file), source);
    return typeof rewritten === typeof source ? rewritten : Buffer.from(rewritten);
  };
  wrapMethod(fs, "readFileSync", (read, file, options) => asRead(file, read(file, options)));
  wrapMethod(fs.promises, "readFile", async (read, file, options) => asRead(file, await read(file, options)));
  return undefined;
}

/** Must come before the user's code is loaded. The function that it returns gives the frameworks their own ways back. */
export function openSeams(seams: Seam[]): () => void {
  const handlers = seams.map((seam) => (original: Callable, ...args: never[]): unknown => {
    if (!seam.around) return wrapClass(seam, original);
    return isClosed ? original(...args) : seam.around.call(undefined as never, original, ...args);
  });
  Reflect.set(globalThis, Symbol.for(GLOBAL_NAME), handlers);
  const stop = rewriteOnLoad((file, source) => {
    const path = file.replaceAll("%40", "@").replaceAll("\\", "/");
    const [, from] = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)\/.*\.[cm]?js$/.exec(path) ?? [];
    if (!seams.some((seam) => seam.from === from)) return source;
    const text = typeof source === "string" ? source : new TextDecoder().decode(source);
    const changed = seams.reduce((sofar, seam, at) => (seam.from === from ? withSeam(sofar, seam, at) : sofar), text);
    return changed === text ? source : changed;
  });
  return () => {
    isClosed = true;
    stop?.();
  };
}
