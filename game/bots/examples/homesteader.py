"""A small Far Acre bot to start from. docs/modding/bot-protocol.md describes the messages.

faracre-lab arena --seeds 5 --bots "run:python3 game/bots/examples/homesteader.py,classic"
"""

import json
import sys
from typing import Any

Json = dict[str, Any]

HELLO: Json = {"protocol": 1, "features": ["many_games", "events_only", "changes_only"]}
READY: Json = {"do": "ready"}
WAIT: Json = {"do": "wait"}


def offset_from_town(state: Json, plot: int) -> tuple[int, int]:
    """Returns how many rows and columns a plot is from the town."""
    columns, town = state["map"]["columns"], state["map"]["town"]
    return abs(plot // columns - town // columns), abs(plot % columns - town % columns)


def crop(state: Json, plot: int) -> str:
    is_river = offset_from_town(state, plot)[1] == 0
    if is_river:
        return "food"
    return "smithore" if state["plots"][plot]["peaks"] else "energy"


def claim(state: Json) -> Json | None:
    grant = state["grant"]
    if grant["claims"][state["seat"]] is not None or not grant["open"]:
        return None
    best = max(
        grant["open"],
        key=lambda plot: (
            2 * state["plots"][plot]["peaks"] - sum(offset_from_town(state, plot))
        ),
    )
    return {"do": "claim", "plot": best}


def develop(state: Json) -> Json:
    turn, store, seat = state["turn"], state["store"], state["seat"]
    if not turn["started"]:
        return READY
    empty = [
        number
        for number, plot in enumerate(state["plots"])
        if plot["owner"] == seat and plot["mule"] is None
    ]
    if turn["leading"] == "bare":
        return {"do": "visit", "shop": crop(state, empty[0])}
    if turn["leading"]:
        return {"do": "use", "plot": empty[0]}
    can_pay = state["players"][seat]["cash"] >= store["mule_price"] + 75
    if empty and store["mules"] and can_pay and turn["ticks_left"] > 1100:
        return {"do": "visit", "shop": "corral"}
    return {"do": "visit", "shop": "pub"}


def trade(state: Json) -> Json | None:
    """Sells its surplus to the store, or buys what it lacks there."""
    market, floor, seat = state["market"], state["floor"], state["seat"]
    spare = state["players"][seat]["stock"][market["good"]] - market["needs"][seat]
    line = floor["lines"][seat]
    if spare == 0 or line["traded"] or floor["target"] is not None:
        return None
    price = floor["low"] if spare > 0 else floor["top"]
    return {"do": "offer", "price": price, "units": abs(spare), "wait": 1}


def decide(state: Json) -> Json:
    phase = state["phase"]
    if phase == "development":
        return develop(state)
    if phase == "land_grant":
        return claim(state) or WAIT
    order = trade(state) if phase == "trading" else None
    return order or (WAIT if state["players"][state["seat"]]["ready"] else READY)


state: Json = {}
for text in sys.stdin:
    message = json.loads(text)
    if message["type"] == "decide":
        state.update(message)
        answer = decide(state)
    else:
        # A game begins or ends, and the answer to "end" is ignored.
        state, answer = {}, HELLO
    print(json.dumps(answer), flush=True)
