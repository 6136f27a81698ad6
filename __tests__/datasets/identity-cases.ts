// Datasets that between them have every field of a case, in the spellings and formats that change how one is read.
const said = (text) => ({ role: "user", parts: [{ text }] });
const rubric = { rubricId: "r", content: { property: { description: "Is kind" } } };
const events = [
  { author: "user", content: said("Hi"), stateDelta: { userPlan: "paid" } },
  { author: "shop", content: { role: "model", parts: [{ text: "Hello" }] } },
  { author: "user", content: said("Again") },
];
const EXPECTATIONS = {
  reference: "Done {{n}}",
  context: "{{list}}",
  assert: [{ type: "contains-any", value: "{{list}}" }],
  contains: "{{list}}",
  not_contains: ["a"],
  regex: "b+",
  json_schema: { maxLength: "{{n}}" },
  rubrics: ["Is kind"],
  rubricGroups: { myGroup: { rubrics: [rubric] } },
  expectedToolCalls: ["look", { tool_name: "refund", tool_input: { orderId: "{{n}}" } }],
  expectedTurns: [{ reference: "Hi", expectedToolCalls: ["look"] }],
  final_session_state: { isPaid: true },
};

export const DATASETS = {
  "a.json": JSON.stringify([
    { prompt: "Hi" },
    {
      id: 7,
      Prompt: "Hi",
      tags: "a, b",
      skipMetrics: ["bleu"],
      quarantine: "Down",
      responses: ["old"],
      finalState: {},
    },
    { prompt: "Refund {{n}}", vars: { n: 3, list: ["x", "y"] }, ...EXPECTATIONS },
    { agentData: { turns: [{ events }] }, followUps: ["More", 5], sessionState: { userName: null } },
    { conversationScenario: { startingPrompt: "Hi", conversationPlan: "Ask", userPersona: "Curt", maxTurns: 3 } },
    { prompt: "Hi", systemInstruction: "Greet {{name}}", vars: {}, description: 1, metadata: { aB: 1 }, user_id: 2 },
    { prompt: "Hi", conversationHistory: events, agentInfo: { agentName: "a" }, final_state: {}, gate: {} },
    { question: "Hi", expected: "Yo", Context: "c", Tags: "t", finalSessionState: { aB: 1 }, myNotes: { aB: null } },
  ]),
  "a.yaml": `- { id: 007, prompt: 1.10, reference: true, context: [1], contains: 20.00, regex: 1, rubrics: 2, tags: 3 }
- { prompt: Hi, follow_ups: [1.10], description: 1.10, Context: 1.10, user_id: 007, session_state: { a: 1.10 } }
- { prompt: "{{a}} {{b}}", vars: { a: 007, b: 7 }, assert: [{ type: equals, value: 1.10 }] }
`,
  "a.csv": `ID,Question,Expected Answer,Not Contains,Follow Ups,Session State,User Persona,System Instruction,Description,Tags
a,Hi,Yo,"[x, y]",More,"{""aB"":1}",Curt,Be brief,First,t
,Yo,,,,,,,,
`,
  "promptfoo.csv": "question,context,user_persona,__expected,__description\nHi,c,Curt,icontains: a,first\n",
  "a.evalset.json": JSON.stringify({
    eval_cases: [
      {
        eval_id: "e",
        session_input: { user_id: "ada", state: { aB: 1 } },
        conversation: [{ user_content: said("Hi"), final_response: said("Yo") }, { user_content: said("More") }],
        final_session_state: { aB: 2 },
      },
    ],
  }),
};
