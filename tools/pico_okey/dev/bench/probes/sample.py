"""The benchmark's fixed work, from seeded games. Runs on the unix port, or slowly on CPython.

A hand is the hex of its indicator and then its tiles. A position is the hex of a packed match.
"""

import gc

from okey import bots, solver
from okey.bots import prospects, value
from okey.match import Match
from okey.packing import pack
from okey.rng import ALL_TILES, Random
from okey.rules import Rules
from okey.solver import layouts
from okey.tiles import FACE, FALSE_JOKER, colour_of, joker_face
from okey.view import View

_CLIMBS = 12
_CLIMB_STEPS = 400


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
            positions.append({"hand": hand.hex(), "match": pack(match).hex(), "steps": steps})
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


def hardest_hands() -> dict[str, list[str]]:
    """For each awkward kind of hand, the ends of several climbs toward the most search steps."""
    indicator = 0x3C  # black 12
    joker = joker_face(indicator)
    jokers = [tile for tile in ALL_TILES if tile & FACE == joker]
    plain = [tile for tile in ALL_TILES if tile & FACE not in (joker, indicator, FALSE_JOKER)]
    one_colour = [tile for tile in plain if colour_of(tile) == 0]
    chance = Random(bytes(16), 0)
    kinds = {
        "two_jokers": (jokers, [[tile] for tile in plain], 13),
        "one_colour": ([], [[tile] for tile in one_colour], 15),
        "duplicates": (
            jokers[:1],
            [[t for t in plain if t & FACE == f] for f in plain if f <= FACE],
            7,
        ),
    }
    return {
        name: [_climb(chance, [indicator] + fixed, pieces, count) for _ in range(_CLIMBS)]
        for name, (fixed, pieces, count) in kinds.items()
    }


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


def _climb(chance: Random, start: list[int], pieces: list[list[int]], count: int) -> str:
    """The hand is `start` and the first `count` pieces; a step swaps one for another."""
    most, hardest = -1, b""
    for step in range(_CLIMB_STEPS):
        held, other = chance.below(count), count + chance.below(len(pieces) - count)
        pieces[held], pieces[other] = pieces[other], pieces[held]
        if step < 2 * count:  # wander first, away from the last climb's end
            continue
        hand = bytes(start + [tile for piece in pieces[:count] for tile in piece])
        solver.distance(hand[1:], hand[0])
        if layouts.work[layouts.STEPS] >= most:
            most, hardest = layouts.work[layouts.STEPS], hand
        else:
            pieces[held], pieces[other] = pieces[other], pieces[held]
    return hardest.hex()
