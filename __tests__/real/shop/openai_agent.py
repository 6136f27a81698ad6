import shop
from agents import Agent, RunContextWrapper, function_tool
from agents.mcp import MCPServerStdio


def make(name, **rest):
    return Agent(name=name, instructions=shop.INSTRUCTIONS[name], **rest)


def whoami(context: RunContextWrapper) -> str:
    """Names the customer."""
    return context.context.name


billing = make("billing", tools=[function_tool(shop.refund), function_tool(shop.send_email)])

agent = make(
    "shop",
    tools=[
        *map(function_tool, [shop.refund, shop.charge, shop.send_email, whoami]),
        function_tool(shop.track, failure_error_function=lambda _, error: str(error)),
        function_tool(shop.cancel, needs_approval=True),
        billing.as_tool("billing", "Asks billing."),
    ],
    handoffs=[make("returns", tools=[function_tool(shop.send_email)])],
    mcp_servers=[MCPServerStdio(shop.MCP_SERVER, client_session_timeout_seconds=60)],
)
