"""Rounds for the coach of 101 to talk about. Runs on CPython and on MicroPython."""

from host_tests.support.rounds_101 import FINES, HOUSES
from okey.bots import run
from okey.moves import DISCARD, DRAW, KIND, TAKE
from okey.rng import Random
from okey.yuzbir import bots
from okey.yuzbir.hint import hint
from okey.yuzbir.laying import lay_offs
from okey.yuzbir.match import Match
from okey.yuzbir.opinion import ask_expert
from okey.yuzbir.rules import Rules


def match_for(number):
    houses = HOUSES + (FINES,)  # under Raising too, the expert would never wait
    return Match(Rules(1, houses[number % len(houses)]), number)


def hint_for(view, button=(), patient=True):
    return run(hint(view, run(ask_expert(bots.think, view, patient)), button))


def listed(move):
    return move if isinstance(move, int) else list(move)


def coached_round(number, most_hints=1000):
    """`[moves made, hint or None]` for each step. Seat 0 lays as advised, and strays otherwise
    once in four times."""
    match, chance, steps = match_for(number), Random(bytes(16), number), []
    while not match.round.over and most_hints:
        seat, said = match.round.turn, None
        view = match.view(seat)
        if seat:
            moves = [run(bots.think(bots.LEVELS.index("normal"), view))]
        else:
            may_lay_off = view.opened[0] and view.drawn and not view.must_lay
            given = hint_for(view, list(lay_offs(view)) if may_lay_off else [])
            moves, most_hints = given.moves, most_hints - 1
            said = {"moves": [listed(move) for move in moves], "reason": given.reason.__dict__}
            said["melds"] = list(given.melds)
            if isinstance(moves[0], int) and not chance.below(4):
                if moves[0] == DRAW and view.offer:
                    moves = [TAKE]
                elif moves[0] & KIND == DISCARD:
                    moves = [DISCARD | view.hand[chance.below(len(view.hand))]]
        steps.append([[listed(move) for move in moves], said])
        for move in moves:
            match.apply(seat, move)
    return steps
