import type { Reply } from "../../model/transcript.ts";
import { replyFromEvents } from "./events.ts";
import { artifactEvidence, savedArtifacts } from "./evidence.ts";

const MOST_ARTIFACTS = 20;

/** One turn of an ADK agent, with the artifacts that it saved. Its events hold only their names. */
export async function adkReply(
  events: unknown[],
  loadArtifact: (name: string, version: unknown) => Promise<unknown>,
): Promise<Reply> {
  const reply = replyFromEvents(events);
  const loading = savedArtifacts(events).map(async ([name, version], at) =>
    artifactEvidence(name, at < MOST_ARTIFACTS ? await loadArtifact(name, version).catch(() => {}) : undefined),
  );
  return loading.length === 0
    ? reply
    : { ...reply, evidence: [...(reply.evidence ?? []), ...(await Promise.all(loading))] };
}
