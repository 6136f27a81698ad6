// Which certificate authorities a group of processes trusts.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import tls from "node:tls";

/** Where Debian, Red Hat, SUSE, and Alpine and macOS keep the system's roots. */
const SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/ssl/cert.pem",
];

/**
 * These are extended where the job has set them, and are never introduced: requests lets them override a session's own
 * `verify`, which would cut an agent off from its private services.
 */
const OVERRIDING = ["REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"];

/** The certificates in a file or a folder, and nothing else of it, since a bundle may hold a key too. */
function certificatesAt(place: string | undefined): string[] {
  if (!place) return [];
  try {
    if (!statSync(place).isDirectory())
      return readFileSync(place, "latin1").match(/-----BEGIN ([A-Z ]*CERTIFICATE)-----[^-]+-----END \1-----/g) ?? [];
    // OpenSSL reads only the files that are named for their subject's hash.
    const names = readdirSync(place).filter((name) => /^[\da-f]{8}\.\d+$/.test(name));
    return names.flatMap((name) => certificatesAt(path.join(place, name)));
  } catch {
    return [];
  }
}

/** Every client parses the whole bundle as it starts, so a root is listed once. */
const distinct = (certificates: string[]): string[] => [
  ...new Map(certificates.map((pem) => [pem.replace(/\s/g, ""), pem])).values(),
];

/** What clients trust when no file is named: some the system's roots, some Mozilla's, and some `SSL_CERT_DIR`. */
function usualRoots(env: NodeJS.ProcessEnv): string[] {
  const keychain = process.platform === "linux" ? [] : (tls.getCACertificates?.("system") ?? []);
  const places = [SYSTEM_BUNDLES.find(existsSync), ...(env.SSL_CERT_DIR?.split(path.delimiter) ?? [])];
  return [...places.flatMap(certificatesAt), ...keychain, ...tls.rootCertificates];
}

/** All that any client in this environment trusts. */
export function trustedBy(env: NodeJS.ProcessEnv): string[] {
  const named = ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", ...OVERRIDING].map((name) => env[name]);
  return distinct([...[...new Set(named)].flatMap(certificatesAt), ...usualRoots(env)]);
}

export function writeBundle(certificates: string[], folder: string): string {
  const text = `${distinct(certificates).join("\n")}\n`;
  const file = path.join(folder, `${createHash("sha256").update(text).digest("hex").slice(0, 16)}.pem`);
  // Another group's processes may be reading it.
  if (!existsSync(file)) writeFileSync(file, text);
  return file;
}

/** Variables that add `authority` to what each kind of client trusts already. One that we cannot read is left as it is. */
export function trustVariables(env: NodeJS.ProcessEnv, authority: string, folder: string): NodeJS.ProcessEnv {
  const variables: NodeJS.ProcessEnv = {};
  for (const name of ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", ...OVERRIDING]) {
    const own = certificatesAt(env[name]);
    if (own.length > 0) variables[name] = writeBundle([...own, authority], folder);
  }
  if (!env.SSL_CERT_FILE) variables.SSL_CERT_FILE = writeBundle([...usualRoots(env), authority], folder);
  if (!env.NODE_EXTRA_CA_CERTS) variables.NODE_EXTRA_CA_CERTS = writeBundle([authority], folder);
  return variables;
}
