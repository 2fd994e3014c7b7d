"""The fixed work for 101, from seeded rounds. Runs on the unix port, or slowly on CPython."""

import gc

from okey.native import TYPE_CHECKING
from okey.yuzbir import bots
from okey.yuzbir.match import Match, pack
from okey.yuzbir.melds import ACCEPTS
from okey.yuzbir.moves import SIZE
from okey.yuzbir.rules import FULL_HAND, Rules

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices


def played_turns(level: int, count: int) -> list[dict]:
    """Every turn of rounds between four such bots: the packed `match` at its start, its `seat`, the
    tiles then `laid` and those in `live` melds, the `slices` of thought, and the indicator and
    `hand` if it came to 22."""
    turns: list[dict] = []
    seed = 0
    while len(turns) < count:
        seed += 1
        match = Match(Rules(1), seed)
        played = match.round
        gc.collect()  # or the turns end up scattered over the whole heap
        while not played.over:
            seat = played.turn
            turn: dict = {"match": pack(match).hex(), "seat": seat, "hand": "", "slices": 0}
            turn["laid"] = sum(map(len, played.table))
            turn["live"] = sum([meld & SIZE for meld in played.melds if meld >> ACCEPTS])
            while played.turn == seat and not played.over:
                if len(played.hands[seat]) > FULL_HAND:
                    turn["hand"] = (bytes((played.indicator,)) + played.hands[seat]).hex()
                move, taken = _counted(bots.think(level, match.view(seat)))
                match.apply(seat, move)
                turn["slices"] += taken
            turns.append(turn)
    return turns[:count]


def _counted(thought: "Slices[int | bytes]") -> tuple[int | bytes, int]:
    slices = 1
    try:
        while True:
            next(thought)
            slices += 1
    except StopIteration as stop:
        return stop.value, slices
