"""Rounds of 101 played by bots. It runs on CPython and on MicroPython."""

from okey.bots import run
from okey.yuzbir import bots
from okey.yuzbir.match import Match, pack
from okey.yuzbir.rules import Rules

# The build for MicroPython folds these names away.
PARTNERS, RAISING, FINES, TWO_AN_END, LAST_DRAW = 8, 32, 64, 128, 256
HOUSES = 0, PARTNERS | RAISING | FINES, TWO_AN_END | LAST_DRAW, PARTNERS | TWO_AN_END


def bot_moves(match, levels):
    """Yields each seat and its move before it is made, until the round is over."""
    while not match.round.over:
        seat = match.round.turn
        move = run(bots.think(levels[seat], match.view(seat)))
        yield seat, move
        match.apply(seat, move)


def transcript(seeds):
    """For each seed, a round between all four levels under some house rules, packed."""
    lines = []
    for seed in seeds:
        match = Match(Rules(1, HOUSES[seed % len(HOUSES)]), seed)
        for _ in bot_moves(match, (0, 1, 2, 3)):
            pass
        lines.append(pack(match).hex())
    return lines


def partners_leads(level, first, deals):
    """By deal, the lead of two partners of a level over two who play as if they had no partner.

    It is the sum of two rounds, one from each side of the table.
    """
    leads = [0] * deals  # a list that grew would need ever larger holes in the heap
    for deal in range(deals):
        for side in (0, 1):
            match = Match(Rules(1, PARTNERS), first + deal)
            while not match.over:
                if match.round.void:
                    match.next_round()
                seat = match.round.turn
                view = match.view(seat)
                if seat % 2 != side:
                    view.rules = Rules()
                match.apply(seat, run(bots.think(level, view)))
            leads[deal] += match.scores[1 - side] - match.scores[side]
    return leads
