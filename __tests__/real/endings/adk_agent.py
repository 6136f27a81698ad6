import shop
from google.adk.agents import Agent
from google.adk.tools import AgentTool, FunctionTool


def submit(number: int, tool_context) -> str:
    """Gives the user the answer."""
    tool_context.actions.skip_summarization = True
    return shop.submit(number)


def limit_steps(callback_context, llm_request):
    callback_context.run_config.max_llm_calls = 3


def hide(callback_context, llm_response):
    for part in llm_response.content.parts if llm_response.content else []:
        part.text = part.text and part.text.replace("hunter2", "[hidden]")


expert = Agent(name="ask_expert", model="gemini-3.8-flash")
root_agent = Agent(
    name="support",
    model="gemini-3.8-flash",
    tools=[shop.get_order, FunctionTool(shop.refund, require_confirmation=True), submit, AgentTool(expert)],
    before_model_callback=limit_steps,
    after_model_callback=hide,
)
