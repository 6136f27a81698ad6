// Google's SDKs reach Vertex with a token and no key, so their placeholder is a sign-in that this process answers.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Runtime } from "../runtime/runtime.ts";

/** Returns a file for `GOOGLE_APPLICATION_CREDENTIALS`, of the one type for which every SDK takes the sign-in's address. */
export async function signInAs(token: string, runtime: Runtime): Promise<string> {
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "application/json", connection: "close" });
    response.end(JSON.stringify({ access_token: token, token_type: "Bearer", expires_in: 86_400 }));
  }).unref();
  runtime.onDispose(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const credentials = {
    type: "external_account",
    audience: token,
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    token_url: url,
    credential_source: { url },
  };
  const file = path.join(runtime.temporaryFolder(), "credentials.json");
  writeFileSync(file, JSON.stringify(credentials));
  return file;
}
