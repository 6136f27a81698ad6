import shop
from fastmcp.client.transports import StdioTransport
from pydantic_ai import Agent, DeferredToolRequests, RunContext, Tool, ToolOutput
from pydantic_ai.capabilities import Hooks
from pydantic_ai.mcp import MCPToolset


def make(name, **rest):
    return Agent("openai-chat:gpt-5-mini", instructions=shop.INSTRUCTIONS[name], **rest)


billing_agent = make("billing", tools=[shop.refund, shop.send_email])
returns_agent = make("returns", tools=[shop.send_email])


async def billing(ctx: RunContext, request: str) -> str:
    """Asks billing."""
    return (await billing_agent.run(request, usage=ctx.usage)).output


async def hand_over(ctx: RunContext) -> str:
    """Hands over to returns."""
    return (await returns_agent.run(ctx.prompt)).output


def whoami(ctx: RunContext) -> str:
    """Names the customer."""
    return ctx.deps.name


hooks = Hooks()


@hooks.on.tool_execute_error
async def tell_the_model(ctx, *, call, tool_def, args, error):
    return str(error)


own = [shop.refund, shop.charge, shop.send_email, shop.track]
agent = make(
    "shop",
    tools=[*own, Tool(shop.cancel, requires_approval=True), billing, whoami],
    toolsets=[MCPToolset(StdioTransport(**shop.MCP_SERVER), init_timeout=60)],
    output_type=[str, ToolOutput(hand_over, name="transfer_to_returns"), DeferredToolRequests],
    capabilities=[hooks],
)
