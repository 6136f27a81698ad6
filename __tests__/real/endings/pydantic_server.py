from fastapi import FastAPI, Request
from pydantic_agent import agent
from pydantic_ai import UsageLimits
from pydantic_ai.ui.ag_ui import AGUIAdapter

app = FastAPI()


@app.post("/")
async def run(request: Request):
    return await AGUIAdapter.dispatch_request(request, agent=agent, usage_limits=UsageLimits(request_limit=3))
