"""A player of classic Okey for the arena, to copy and improve.

    pico-okey arena "cmd:python3 examples/my_bot.py" easy --deals 20

It reads one position a line and writes one move a line, as `pico-okey advise` does.
"""

import json
import sys

import okey


def move(position: dict) -> dict:
    hand, indicator = position["hand"].split(), position["indicator"]
    if len(hand) == 14:
        offer = position["piles"][-1][-1]
        if okey.distance([*hand, offer], indicator) < okey.distance(hand, indicator):
            return {"move": "take"}
        return {"move": "draw" if position["stock"] else "pass"}

    def distance_without(tile: str) -> int:
        rest = hand.copy()
        rest.remove(tile)
        return okey.distance(rest, indicator)

    tile = min(hand, key=distance_without)
    return {"move": "discard" if distance_without(tile) else "finish", "tile": tile}


for line in sys.stdin:
    print(json.dumps(move(json.loads(line))), flush=True)
