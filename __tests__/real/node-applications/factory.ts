// As it would be written for LangGraph's server, which gives it a store and a checkpointer.
import { interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";

export async function make({ configurable }) {
  async function refund(_, { store }) {
    const isAgreed = interrupt("Refund?");
    const visits = ((await store.get(["shop"], "visits"))?.value.count ?? 0) + 1;
    await store.put(["shop"], "visits", { count: visits });
    const content = `${isAgreed ? "Refunded" : "Kept"} on visit ${visits}, with a ${typeof configurable.thread_id}.`;
    return { messages: [{ role: "assistant", content }] };
  }
  return new StateGraph(MessagesAnnotation).addNode("refund", refund).addEdge(START, "refund").compile();
}
