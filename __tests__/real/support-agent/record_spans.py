"""Plays three conversations with an instrumented agent, and writes its spans as OTLP JSON Lines, one span a line."""

import asyncio
import json
import os
import sys

from google.protobuf.json_format import MessageToDict
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

CONVERSATIONS = [["Where is order 1042?"], ["Hello!"], ["Where is order 7?", "Which carrier has it?"]]

exporter = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(exporter))
trace.set_tracer_provider(provider)


async def pydantic_ai():
    from pydantic_agent import agent

    agent.instrument_all()
    for turns in CONVERSATIONS:
        history = None
        for text in turns:
            history = (await agent.run(text, message_history=history)).all_messages()


async def play_adk(root_agent, conversations):
    from google.adk.runners import InMemoryRunner
    from google.genai import types

    runner = InMemoryRunner(agent=root_agent)
    sessions = []
    for turns in conversations:
        ids = {"app_name": runner.app_name, "user_id": "customer"}
        session = await runner.session_service.create_session(**ids)
        for text in turns:
            message = types.UserContent(text)
            async for _ in runner.run_async(user_id="customer", session_id=session.id, new_message=message):
                pass
        ended = await runner.session_service.get_session(**ids, session_id=session.id)
        sessions.append(ended.model_dump(mode="json", by_alias=True, exclude_none=True))
    with open("sessions.json", "w") as file:
        json.dump(sessions, file)


async def adk():
    from adk_agent import root_agent

    await play_adk(root_agent, CONVERSATIONS)


def record_adk_messages():
    os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "gen_ai_latest_experimental"
    os.environ["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "SPAN_ONLY"


async def adk_genai():
    record_adk_messages()
    await adk()


async def langchain():
    from langchain_agent import agent
    from openinference.instrumentation.langchain import LangChainInstrumentor

    LangChainInstrumentor().instrument()
    for turns in CONVERSATIONS:
        history = []
        for text in turns:
            history = (await agent.ainvoke({"messages": [*history, ("user", text)]}))["messages"]


async def openai_agents():
    from agents import Runner
    from openai_agent import agent
    from openinference.instrumentation import using_session
    from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor

    OpenAIAgentsInstrumentor().instrument()
    for number, turns in enumerate(CONVERSATIONS):
        history = []
        with using_session(f"session-{number}"):
            for text in turns:
                history = (await Runner.run(agent, [*history, {"role": "user", "content": text}])).to_input_list()


def write_spans():
    with open("spans.jsonl", "w") as file:
        for span in exporter.get_finished_spans():
            print(json.dumps(MessageToDict(encode_spans([span]))), file=file)


if __name__ == "__main__":
    asyncio.run(globals()[sys.argv[1]]())
    write_spans()
