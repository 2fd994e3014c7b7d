"""No level above `easy` misses a finish. R7 is the joker wherever a hand is written out."""

import json
import random
from pathlib import Path

import pytest

from host_tests.okey.yuzbir.test_bots import TABLE, view_of
from host_tests.support.command import pico_okey
from host_tests.support.exhaustive_101 import FINISH, JOKER_FINISH, NO_FINISH, best_finish
from host_tests.support.rounds_101 import HOUSES, bot_moves
from okey.bots import run
from okey.moves import DISCARD, DRAW, KIND, PASS
from okey.rng import ALL_TILES
from okey.tiles import FACE
from okey.yuzbir.bots import EASY, EXPERT, HARD, LEVELS, NORMAL, think
from okey.yuzbir.laying import copy, wanted
from okey.yuzbir.match import Match
from okey.yuzbir.melds import played_face
from okey.yuzbir.round import Round
from okey.yuzbir.rules import Rules

CASES = Path(__file__).parents[1] / "cases" / "finishes-101.jsonl"


def outcome(level, view):
    """How a bot's turn ends, with each of its moves put to the rules."""
    played = Round(view.rules, bytes([view.indicator]) + bytes(105), 3, [0] * 4)
    played.hands[0], played.stock_count = view.hand, view.stock
    for name in ("piles", "opened", "table", "melds"):
        setattr(played, name, list(getattr(view, name)))
    played.drawn, played.must_lay = view.drawn, view.must_lay
    played.needs = lambda _: view.needs
    while played.turn == 0 and not played.over:
        move = run(think(level, played.view(0)))
        if move == DRAW:
            break
        played.apply(0, move)
    if played.winner < 0:
        return NO_FINISH
    return JOKER_FINISH if played.finish_tile & FACE == played.joker else FINISH


@pytest.mark.parametrize("level", LEVELS[1:])
def test_advise_finishes_the_five_positions_that_every_level_once_missed(level):
    status, out, _ = pico_okey("advise", "--game", "101", "--level", level, stdin=CASES.read_text())
    assert status == 0 and [json.loads(line)["move"] for line in out] == ["finish"] * 5


CLOSED = {"opened": ["", "melds", "", ""]}
LOW = "R1 Y1 B1 K1 R1 Y1 B1 K1 R2 Y2 B2 K2 R2 Y2 B2 R3 Y3 B3 R3 Y3 K3"


@pytest.mark.parametrize(
    ("hand", "table", "changes", "expected"),
    [
        # It completes a group so as to swap, and throws the joker.
        ("R5 Y5", ["group B5 K5 R7"], {}, JOKER_FINISH),
        # The higher meld strands two tiles.
        ("K9 Y9 B9 Y7 Y8 R2", TABLE, {}, FINISH),
        # A joker bridges to the low tiles, and the high one is thrown.
        ("K8 K7 R7 B8", TABLE, {}, FINISH),
        # A tile that fits the table is better thrown: nothing else could be the last.
        ("Y1 Y2 Y3 K9", TABLE, {}, FINISH),
        # The tile taken may not be thrown, but its twin may.
        ("K9 R2", TABLE, {"must_lay": "R2"}, NO_FINISH),
        ("K9 K9", TABLE, {"must_lay": "K9"}, FINISH),
        # All 21 tiles open at any value, even early, when the expert would like to wait.
        (LOW + " K9", None, {"stock": 20}, FINISH),
        # The opening has 101 only with Y10 Y11 Y12, which a swapped joker then lengthens.
        (
            "Y10 Y11 Y12 Y8 R11 R12 R13 K9 K10 K11 R1 Y1 B1 R2 Y2 B2 B5 B3 B7 B8 B9 K4",
            ["series B4 R7 B6"],
            CLOSED,
            FINISH,
        ),
    ],
)
@pytest.mark.parametrize("level", [NORMAL, HARD, EXPERT])
def test_a_finish_is_found_by_any_order_of_lays_and_swaps(level, hand, table, changes, expected):
    view = view_of(hand, table, **changes)
    if view.must_lay and not expected:
        assert best_finish(view) == NO_FINISH and run(think(level, view)) & KIND != DISCARD
    else:
        assert outcome(level, view) == expected


def tempting(view, chance, sizes):
    """The view with a small hand of hidden tiles, most of them near each other or the table."""
    hidden = set(ALL_TILES) - {view.indicator, *b"".join(view.table + view.piles)}
    accepted, hand = wanted(view.melds), []
    for _ in range(chance.choice(sizes)):
        faces = [played_face(tile, view.joker) for tile in hand]

        def appeal(tile, faces=faces):
            face = played_face(tile, view.joker)
            is_near = accepted[face] or accepted[face - 1] or accepted[face + 1]
            mates = sum(abs(face - other) < 3 or not (face ^ other) & 15 for other in faces)
            return 1 + 4 * is_near + 6 * mates + 25 * (tile & FACE == view.joker)

        left = sorted(hidden - set(hand))
        hand += chance.choices(left, list(map(appeal, left)))
    view = copy(view)
    view.hand, view.added, view.must_lay = bytes(hand), (), 0
    if chance.random() < 0.3:
        view.piles[-1] += view.hand[-1:]
        view.hand, view.drawn, view.offer = view.hand[:-1], False, hand[-1]
    return view


def positions(seeds, closed):
    """Small hands at played tables. A closed one needs so little that it too can be searched."""
    for seed in seeds:
        chance = random.Random(seed)
        match = Match(Rules(1, HOUSES[seed % len(HOUSES)]), seed)
        for seat, move in bot_moves(match, [EASY] * 4):
            if match.round.opened[seat] and move in (DRAW, PASS):
                view = tempting(match.view(seat), chance, range(5, 10) if closed else range(2, 8))
                if closed:
                    view.opened[0], view.needs = 0, (chance.randrange(10, 45), 2)
                yield view


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("seeds", [range(5), pytest.param(range(5, 400), marks=pytest.mark.soak)])
def test_a_bot_finishes_exactly_when_an_exhaustive_search_does(seeds, closed):
    counts = [0, 0, 0]
    for number, view in enumerate(positions(seeds, closed)):
        expected = best_finish(view)
        got = outcome(NORMAL + number % 3, view)
        # A bot does not think of laying a joker that it took, and swapping it back to throw it.
        settles_for_less = (expected, got) == (JOKER_FINISH, FINISH)
        assert got == expected or (settles_for_less and view.offer & FACE == view.joker)
        counts[expected] += 1
    print("no finish, a finish, with a joker:", counts)
    assert counts[NO_FINISH] and counts[FINISH]
