"""The benchmark's fixed work, from seeded games. Runs on the unix port, or slowly on CPython.

A hand is the hex of its indicator and then its tiles. A position is the hex of a packed match.
"""

import gc

from okey import bots
from okey.bots import prospects, value
from okey.match import Match
from okey.packing import pack
from okey.rules import Rules
from okey.solver import layouts
from okey.view import View


def played_positions(level: int, count: int) -> list[dict]:
    """Every decision of standard matches between four such bots, until there are enough."""
    positions: list[dict] = []
    seed = 0
    while True:
        seed += 1
        match = Match(Rules(), seed)
        while not match.over:
            if match.round.over:
                match.next_round()
                gc.collect()  # or the positions end up scattered over the whole heap
            seat = match.round.turn
            view = match.view(seat)
            move, steps = _counted(level, view)
            hand = bytes((view.indicator,)) + view.hand
            packed = pack(match).hex()
            positions.append({"hand": hand.hex(), "match": packed, "seat": seat, "steps": steps})
            if len(positions) == count:
                return positions
            match.apply(seat, move)


def finished_rounds(count: int) -> list[str]:
    """First rounds that a `normal` player, who gives a coach work, has had with three experts."""
    positions = []
    for seed in range(count):
        match = Match(Rules(), seed)
        while not match.round.over:
            seat = match.round.turn
            match.apply(seat, bots.decide(bots.EXPERT if seat else bots.NORMAL, match.view(seat)))
        positions.append(pack(match).hex())
    return positions


def _counted(level: int, view: View) -> tuple[int, int]:
    """The move, and the search steps that the expert spent on it."""
    appraise, steps = value.appraise, 0

    def counting(*arguments: object) -> int:
        nonlocal steps
        worth = appraise(*arguments)
        if worth != layouts.PAUSE:
            steps += layouts.work[layouts.STEPS] + prospects.CALL_STEPS
        return worth

    value.appraise = counting
    move = bots.decide(level, view)
    value.appraise = appraise
    return move, steps
