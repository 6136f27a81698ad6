"""Pydantic AI's own servers for AG-UI and for Vercel's UI stream."""

from fastapi import FastAPI, Request
from pydantic_agent import agent
from pydantic_ai.ui.ag_ui import AGUIAdapter
from pydantic_ai.ui.vercel_ai import VercelAIAdapter

app = FastAPI()


@app.post("/ag-ui")
async def ag_ui(request: Request):
    return await AGUIAdapter.dispatch_request(request, agent=agent)


@app.post("/vercel-ui")
async def vercel_ui(request: Request):
    return await VercelAIAdapter.dispatch_request(request, agent=agent, sdk_version=6)
