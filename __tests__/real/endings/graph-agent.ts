// A graph whose own nodes decide how it ends, by the prompt.
import { Annotation, END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { tool } from "langchain";
import { z } from "zod";

const model = new ChatOpenAI({ model: "gpt-5-mini" });
const getOrder = tool(() => ({ status: "shipped" }), { name: "get_order", schema: z.object({ number: z.number() }) });
const ai = (content, more = {}) => ({ role: "assistant", content, ...more });

async function write({ messages }) {
  const prompt = messages.findLast(({ type }) => type === "human").text;
  if (prompt === "hand back") {
    const notice = ai("Transferring back", {
      tool_calls: [{ id: "1", name: "transfer_back_to_supervisor", args: {} }],
    });
    return {
      messages: [ai("A worker's notes."), notice, { role: "tool", content: "Done", tool_call_id: "1" }, ai("")],
    };
  }
  if (prompt === "criticised") return { messages: [ai("A draft."), { role: "user", content: "Wrong. Try again." }] };
  if (prompt === "gave up") return { messages: [ai("One moment.")], error: "Boom" };
  if (prompt === "only thinks") return { messages: [ai("A draft."), ai([{ type: "reasoning", reasoning: "Hm." }])] };
  if (prompt === "noted")
    return { messages: [ai("Found it."), { role: "system", content: "Be brief." }], searchResult: "Some long page" };
  if (prompt === "draft" || prompt === "titled") return { messages: [ai("A draft.")] };
  const said = await model.invoke(messages);
  return { messages: [said.tool_calls.length > 0 ? said : ai(said.text)] };
}

const State = Annotation.Root({
  ...MessagesAnnotation.spec,
  answer: Annotation(),
  title: Annotation(),
  error: Annotation(),
  searchResult: Annotation(),
});

export const builder = new StateGraph(State)
  .addNode("write", write)
  .addNode("polish", ({ messages }) =>
    messages[0].text === "draft" ? { answer: "The answer." } : { title: "A short title" },
  )
  .addNode("tools", new ToolNode([getOrder]))
  .addEdge(START, "write")
  .addConditionalEdges("write", toolsCondition, { tools: "tools", [END]: "polish" })
  .addConditionalEdges("tools", ({ messages }) => (messages.length > 4 ? END : "write"));

export const graph = builder.compile();
