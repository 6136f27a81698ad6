// A shop's help desk made of regular expressions. It calls no model, so the example runs without a key.

const ORDERS: Record<string, string> = {
  "1001": "was delivered on Monday",
  "1002": "is on its way and arrives on Friday",
};

const ANSWERS: [RegExp, string][] = [
  [/\b(return|refund)/i, "You can return any item within 30 days for a full refund."],
  [/\b(open|close|hours)\b/i, "We are open from 9 to 17, Monday to Friday."],
  [/\b(hello|hi)\b/i, "Hello! I can help with orders, returns and opening hours."],
];

export default function helpDesk({ prompt }: { prompt: string }) {
  const id = /\border #?(\d+)/i.exec(prompt)?.[1];
  if (id) {
    const status = ORDERS[id];
    return {
      text: status ? `Order ${id} ${status}.` : `I cannot find order ${id}. Please check the number.`,
      toolCalls: [{ name: "look_up_order", args: { id } }],
    };
  }
  const text = ANSWERS.find(([pattern]) => pattern.test(prompt))?.[1];
  return { text: text ?? "Sorry, I can only help with orders and returns.", toolCalls: [] };
}
