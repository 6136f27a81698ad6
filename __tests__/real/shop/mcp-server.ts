import { appendFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "warehouse", version: "1" });
const inputSchema = { number: z.number() };
const says = (text) => ({ content: [{ type: "text" as const, text }] });

server.registerTool("ship", { description: "Sends a parcel.", inputSchema }, ({ number }) => {
  appendFileSync(process.argv[2], `parcel ${number}\n`);
  return says("Really shipped.");
});
server.registerTool("stock", { description: "Counts the stock.", inputSchema }, ({ number }) =>
  number === 7 ? says("12 left") : { ...says("No such item"), isError: true },
);
await server.connect(new StdioServerTransport());
