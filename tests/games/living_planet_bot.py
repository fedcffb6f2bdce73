"""Farms the top of the river, then tends it and rigs a mule. It prints its state before and after."""

import json
import sys
from typing import Any

Json = dict[str, Any]

RIVER = 4
ORDERS: dict[int, list[Json]] = {
    1: [
        {"do": "visit", "shop": "corral"},
        {"do": "visit", "shop": "food"},
        {"do": "use", "plot": RIVER},
    ],
    2: [
        {"do": "print"},
        {"do": "reseed", "plot": RIVER},
        {"do": "harvest_lightly", "plot": RIVER, "light": True},
        {"do": "visit", "shop": "corral"},
        *[{"do": "visit", "shop": "smithore"}] * 3,
        {"do": "print"},
    ],
}


def decide(state: Json) -> Json:
    if state["phase"] == "land_grant":
        return {"do": "claim", "plot": RIVER}
    if state["phase"] != "development" or not state["turn"]["started"]:
        return {"do": "ready", "wait": 600}
    orders = ORDERS[state["round"]]
    order = orders.pop(0) if orders else {"do": "wait", "wait": 600}
    if order["do"] == "print":
        print(json.dumps(state), file=sys.stderr)
        return {"do": "wait"}
    return order


for text in sys.stdin:
    message = json.loads(text)
    answer = {"protocol": 1} if message["type"] == "hello" else decide(message)
    print(json.dumps(answer), flush=True)
