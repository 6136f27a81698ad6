from adk_agent import root_agent as support
from google.adk import Workflow


def sign(node_input: str) -> dict:
    return {"answer": node_input, "team": "Support"}


root_agent = Workflow(name="desk", edges=[("START", support.clone({"include_contents": "default"}), sign)])
