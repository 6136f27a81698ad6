// The packages in the change's Python environment, and which requirements they meet.
import { tryJson } from "../model/json.ts";

/** Prints the listing that `Installed` reads. */
export const LIST_PACKAGES = `import json; from importlib.metadata import distributions
print(json.dumps([[d.metadata["Name"], d.version, d.requires or []] for d in distributions() if d.metadata["Name"]]))`;

/** A requirement's name, its extras, and its version if that is pinned. One with a marker may not be meant for this machine. */
const REQUIREMENT = /^([a-z\d][\w.-]*)\s*(?:\[(.*?)\])?\s*(?:==\s*([\w.!+]+)$|(?:[<>=!~@(][^;]*)?$)/i;
/** How a package lists what one of its extras brings on every machine. */
const OF_EXTRA = /^([\w.-]+)[^;]*;\s*extra\s*==\s*["']([^"']+)["']$/;

export const plainName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");
const plainVersion = (version: string): string => version.replace(/(?:\.0)*(?:\+.*)?$/, "");

export class Installed {
  private readonly packages: Map<string, { version: string; requires: string[] }>;

  constructor(listing = "") {
    const listed = (tryJson(listing) ?? []) as [string, string, string[]][];
    this.packages = new Map(listed.map(([name, version, requires]) => [plainName(name), { version, requires }]));
  }

  has(name = ""): boolean {
    return this.packages.has(plainName(name));
  }

  /** `leftOut` tells the packages that say nothing either way. */
  meets(requirements: unknown[] = [], leftOut: (name: string) => boolean = () => false): boolean {
    const named = requirements
      .map((line) => (typeof line === "string" ? REQUIREMENT.exec(line) : null) ?? [])
      .filter(([, name]) => name && !/\.(?:whl|gz|zip)$/.test(name) && !leftOut(name));
    return named.length > 0 && named.every(([, name = "", extras = "", pin]) => this.hasAs(name, extras, pin));
  }

  private hasAs(name: string, extras: string, pin: string | undefined): boolean {
    const found = this.packages.get(plainName(name));
    if (!found || (pin && plainVersion(found.version) !== plainVersion(pin))) return false;
    const wanted = extras.split(",").map((extra) => plainName(extra.trim()));
    return found.requires.every((line) => {
      const [, brought, extra] = OF_EXTRA.exec(line) ?? [];
      return !extra || !wanted.includes(plainName(extra)) || this.has(brought);
    });
  }
}
