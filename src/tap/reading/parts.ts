// All that decides a model's answer, in parts that a report can name. Replay takes two requests for the same exactly when
// their parts are equal, so the texts alone must give the request back, but for what `unread.ts` lists. Labels may be rough.
import { objectAt } from "../../agents/http/protocols/protocol.ts";
import { SETUP_LABELS } from "../../model/part-labels.ts";
import type { Step } from "../../model/steps.ts";
import { oneLine } from "../../model/text.ts";
import type { ModelRequest } from "../model-call.ts";
import { compact, itemsOf, type Member, membersOf, objectOf } from "./json-source.ts";
import { readOnce } from "./once.ts";
import { type Asked, askedIn, type Message, MODEL_IN_PATH } from "./request.ts";
import { isUnreadParameter, UNREAD_HEADERS, UNREAD_PROJECT, withoutUnread } from "./unread.ts";

export interface RequestPart {
  label: string;
  text: string;
}

const { instruction: INSTRUCTION, model: MODEL, tools: SCHEMA } = SETUP_LABELS;

const named = (kind: string, name: string | undefined): string => `${kind} ${oneLine(name || "a tool", 100)}`;
const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : Number(a > b));

/** A path never holds a brace, so the marks that stand for the model and the project cannot be mistaken. */
function addressOf({ method, url }: ModelRequest): RequestPart {
  const query = url.search
    .slice(1)
    .split("&")
    .filter((parameter) => !isUnreadParameter(parameter))
    .join("&");
  const path = url.pathname.replace(MODEL_IN_PATH, "{model}").replace(UNREAD_PROJECT, "{project}");
  return { label: "the address", text: `${method} ${url.protocol}//${url.host}${path}${query && `?${query}`}` };
}

function headerParts({ headers, url }: ModelRequest): RequestPart[] {
  return Object.entries(headers)
    .map(([name, value]): [string, unknown] => [name.toLowerCase(), value])
    .filter(
      ([name, value]) => value !== undefined && !UNREAD_HEADERS.has(name) && !(name === "host" && value === url.host),
    )
    .sort(byKey)
    .map(([name, value]) => ({ label: named("the header", name), text: `header ${JSON.stringify([name, value])}` }));
}

/**
 * One item of the list under `key`. If it holds a list of its own under one of `innerKeys`, each entry of that is a part:
 * the first comes after the item with that list emptied, and the others after "and".
 */
function itemParts(key: string, item: string, innerKeys: string[], labelAt: (entry?: number) => string): RequestPart[] {
  const members = membersOf(item);
  const lists = members.filter(([name]) => innerKeys.includes(name.slice(1, -1)));
  const entries = lists.length === 1 ? itemsOf(lists[0]?.[1] ?? "") : [];
  if (entries.length === 0) return [{ label: labelAt(), text: `${key} has ${item}` }];
  const emptied = objectOf(members.map((member): Member => (member === lists[0] ? [member[0], "[]"] : member)));
  return entries.map((entry, at) => ({
    label: labelAt(at),
    text: at ? `and ${entry}` : `${key} has ${emptied} with ${entry}`,
  }));
}

function toolParts([key, list]: Member, { format, body }: Asked): RequestPart[] {
  return itemsOf(list).flatMap((item, at) => {
    const declarations = format.declarationsIn(objectAt((body.tools as unknown[])[at]));
    const labelAt = (entry = 0): string => named(SCHEMA, declarations[entry]?.name);
    return itemParts(key, item, ["functionDeclarations", "function_declarations"], labelAt);
  });
}

/** The parts of each message. */
function messageParts([key, value]: Member, { format, body, inputKey = "", messages }: Asked): RequestPart[][] {
  const toolNames = new Map<unknown, string>();
  const labelOf = ({ from }: Message, steps: Step[]): string => {
    const result = steps.find((step) => step.type === "result");
    if (format.isEmbedding) return "the text to embed";
    if (from !== "user") return from === "model" ? "the model's earlier message" : INSTRUCTION;
    return result ? named("the result of", result.name ?? toolNames.get(result.id)) : "the user's message";
  };
  const items = itemsOf(value);
  if (items.length === 0) {
    const [message = { from: "user", steps: [] }] = messages;
    return [[{ label: labelOf(message, message.steps), text: `${key} is ${value}` }]];
  }
  return items.map((item, at) => {
    const message = messages[at] as Message;
    for (const step of message.steps) if (step.type === "call") toolNames.set(step.id, step.name);
    const blocks = objectAt((body[inputKey] as unknown[])[at])[format.blocksKey] as unknown[];
    // One message may hold the results of several tools.
    const isSplit = message.steps.length > 1 && message.steps.some(({ type }) => type === "result");
    const stepsAt = (entry?: number): Step[] =>
      entry === undefined ? message.steps : format.stepsOf({ [format.blocksKey]: [blocks[entry]] });
    return itemParts(key, item, isSplit ? [format.blocksKey] : [], (entry) => labelOf(message, stepsAt(entry)));
  });
}

type BodyParts = Record<"instruction" | "tools" | "settings" | "conversation", RequestPart[]>;

const bodyPartsOf = readOnce((request: ModelRequest): BodyParts | undefined => {
  const asked = askedIn(request);
  if (!asked) return undefined;
  const members = membersOf(compact(request.body));
  // Servers differ on which of two equal keys counts.
  if (members.length !== Object.keys(asked.body).length) return undefined;
  const parts: BodyParts = { instruction: [], tools: [], settings: [], conversation: [] };
  let opening: RequestPart[] = [];
  for (const member of withoutUnread(members, asked.format).sort(byKey)) {
    const name: string = JSON.parse(member[0]);
    const text = member.join(" is ");
    if (name === asked.inputKey) {
      // Only the instructions that open the conversation move to the front, so the order of the messages is still told.
      const messages = messageParts(member, asked);
      const firstOther = asked.messages.findIndex(({ from }) => from !== "instruction");
      opening = messages.splice(0, firstOther < 0 ? messages.length : firstOther).flat();
      parts.conversation = messages.flat();
    } else if (name === "tools" && member[1].startsWith("[{")) parts.tools = toolParts(member, asked);
    else if (asked.format.instructionKeys.includes(name)) parts.instruction.push({ label: INSTRUCTION, text });
    else if (name === "model") parts.settings.unshift({ label: MODEL, text });
    else parts.settings.push({ label: named("the setting", name), text });
  }
  return { ...parts, instruction: [...parts.instruction, ...opening] };
});

/** The texts may hold a credential under a name that we do not know, so keep only their hashes. */
export function partsOf(request: ModelRequest): RequestPart[] {
  const whole = [{ label: "the request's body", text: `body ${request.body}` }];
  const { instruction = [], tools = [], settings = [], conversation = whole } = bodyPartsOf(request) ?? {};
  const model = MODEL_IN_PATH.exec(request.url.pathname)?.[0];
  return [
    addressOf(request),
    ...instruction,
    ...tools,
    ...(model ? [{ label: MODEL, text: `{model} is ${model}` }] : []),
    ...settings,
    ...headerParts(request),
    ...conversation,
  ];
}
