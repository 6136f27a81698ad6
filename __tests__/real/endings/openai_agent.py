import shop
from agents import Agent, GuardrailFunctionOutput, Runner, function_tool, output_guardrail, set_default_openai_api

# The SDK raises by itself for a Responses reply that was cut off, and not for a chat completion.
set_default_openai_api("chat_completions")


@output_guardrail
def discreet(_context, _agent, output):
    return GuardrailFunctionOutput(None, "hunter2" in output)


expert = Agent(name="Expert")


@function_tool
async def ask_expert(request: str) -> str:
    """Asks the expert."""
    return (await Runner.run(expert, request)).final_output


agent = Agent(
    name="Support",
    tools=[
        function_tool(shop.get_order),
        function_tool(shop.refund, needs_approval=True),
        function_tool(shop.submit),
        ask_expert,
    ],
    tool_use_behavior={"stop_at_tool_names": ["submit"]},
    output_guardrails=[discreet],
)
