import { startSupportModel } from "../../support/support-model.ts";

/** What the shop asks of the agents under it. */
const DELEGATED = { billing: "refund, send_email", returns: "send_email" };

/** Each framework has its own names and arguments for a handoff, an agent that is a tool, and an MCP server's tools. */
function callFor(step, number, schemas) {
  const names = Object.keys(schemas);
  const handoff = step === "returns" && names.find((name) => /^transfer_to/.test(name));
  const call = handoff || names.find((name) => name.endsWith(step)) || step;
  const { properties = { number }, required = Object.keys(properties) } = schemas[call] ?? {};
  const request = handoff ? step : `Order ${number}: ${DELEGATED[step]}.`;
  const texts = Object.keys(properties).filter((key) => /^(?:request|input|prompt|agent_?name)$/i.test(key));
  const nulls = required.map((key) => [key, null]);
  const own = "number" in properties ? [["number", number]] : [];
  return { call, args: Object.fromEntries([...nulls, ...own, ...texts.map((key) => [key, request])]) };
}

/** To "Order 7: refund, charge." it calls those tools in turn. Then it quotes the last result, or an error. */
export const startShopModel = () =>
  startSupportModel(0, ({ instruction, said, freshResults, schemas }) => {
    const [, number, listed] = /Order (\d+): ([\w, ]+)/.exec(said.findLast((text) => /Order \d+:/.test(text)));
    const isHandedTo = /You are returns/.test(instruction) && listed === "returns";
    const twice = (step) => (step === "charge" && /Charge twice/.test(instruction) ? [step, step] : step);
    const steps = (isHandedTo ? DELEGATED.returns : listed).split(", ").flatMap(twice);
    // An agent that is handed the conversation may see the handoff's result too.
    const results = isHandedTo ? freshResults.filter((result) => /sent/.test(result)) : freshResults;
    const trouble = results.find((result) => /declined|not available|is down|No such/.test(result));
    if (trouble) return { text: /Own up/.test(instruction) ? `Sorry: ${trouble}` : "Done." };
    return steps[results.length]
      ? callFor(steps[results.length], Number(number), schemas)
      : { text: `Done. ${results.at(-1)}` };
  });
