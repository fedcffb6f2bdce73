"""Plays as the example does, with the features that are named as arguments, and prints each message to standard error."""

import json
import os
import runpy
import sys

sys.stdin, messages = open(os.devnull), sys.stdin  # noqa: SIM115
example = runpy.run_path("homesteader.py")
state = {}
for text in messages:
    message = json.loads(text)
    print(json.dumps({**message, "process": os.getpid()}), file=sys.stderr)
    answer = {"protocol": 1.0, "features": sys.argv[1:]}
    if message["type"] == "decide":
        state.update(message)
        answer = example["decide"](state)
        if state["phase"] == "landing" and state["tick"] == 1:
            answer = {"do": "visit", "shop": "pub"}
        if any(
            event["type"] == "phase" and event["phase"] == "round_start"
            for event in state["events"]
        ):
            answer = {"do": "claim", "plot": state["map"]["town"]}
        answer = {
            key: float(value) if isinstance(value, int) else value
            for key, value in answer.items()
        }
    print(json.dumps(answer), flush=True)
