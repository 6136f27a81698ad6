import shop
from google.adk.agents import Agent
from google.adk.tools import AgentTool, FunctionTool
from google.adk.tools.mcp_tool import McpToolset, StdioConnectionParams
from mcp import StdioServerParameters


def make(name, **rest):
    return Agent(name=name, model="gemini-3.8-flash", instruction=shop.INSTRUCTIONS[name], **rest)


billing = make("billing", tools=[shop.refund, shop.send_email])
warehouse = StdioConnectionParams(server_params=StdioServerParameters(**shop.MCP_SERVER), timeout=60)

root_agent = make(
    "shop",
    tools=[
        shop.refund,
        shop.charge,
        shop.send_email,
        shop.track,
        FunctionTool(shop.cancel, require_confirmation=True),
        AgentTool(billing),
        McpToolset(connection_params=warehouse),
    ],
    sub_agents=[make("returns", tools=[shop.send_email])],
    on_tool_error_callback=lambda tool, args, tool_context, error: {"problem": str(error)},
)
