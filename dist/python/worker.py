"""Runs users' Python for agent-eval-gate: `worker.py metrics|agent EXCEPTION_PATHS`."""

import importlib
import os
import sys

if __name__ == "__main__":
    sys.dont_write_bytecode = True
    role, exception_paths = sys.argv.pop(1), sys.argv.pop(1)
    worker = importlib.import_module(f"gate_worker.{role}")
    # From here on, imports find the project's modules and not this folder's.
    sys.path[0] = os.getcwd()
    worker.serve(exception_paths.split(","))
    os._exit(0)  # a call that hangs must not keep the worker alive
