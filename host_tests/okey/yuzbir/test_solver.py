import random
from pathlib import Path

import pytest

from host_tests.support.labelled_hands_101 import check_file
from host_tests.support.unix_call import call_on_unix
from okey.bots import run
from okey.notation import parse_face, parse_tiles
from okey.rng import ALL_TILES
from okey.tiles import FACE, colour_of, joker_face, number_of
from okey.yuzbir import search, solver
from okey.yuzbir.melds import make_meld, points, split
from okey.yuzbir.notation import format_melds
from pico_okey.dev.generators import meld_tables

CASES = Path(__file__).parents[1] / "cases" / "hands-101.tsv"
INDICATOR, JOKER = parse_face("R6"), parse_face("R7")
SLOW_HAND = parse_tiles("R7 R7 " + " ".join(f"K{n} Y{n}" for n in range(4, 14)))


def best(text, must_lay="", keep=False):
    hand = parse_tiles(text)
    value, move = run(solver.best_melds(hand, JOKER, must_lay and parse_face(must_lay) or 0, keep))
    return value, format_melds(move)


def random_hand(chance, kind):
    """Fair, with many twins, of one colour, or of a few numbers; with 0, 1 or 2 jokers."""
    indicator = chance.choice(ALL_TILES[:104])
    joker = joker_face(indicator)
    tiles = [tile for tile in ALL_TILES if tile != indicator and tile & FACE != joker]
    chance.shuffle(tiles)
    colour, middle = chance.randrange(4), chance.randint(1, 13)
    order = {face: chance.random() for face in range(64)}
    tiles.sort(
        key=[
            lambda tile: 0,
            lambda tile: order[tile & FACE] + chance.random() / 8,
            lambda tile: colour_of(tile) != colour,
            lambda tile: abs(number_of(tile) - middle) + chance.random() * 2,
        ][kind]
    )
    jokers = [joker, joker | 0x40][: chance.randrange(3)]
    size = chance.choice((22, 22, 22, 21, chance.randint(1, 20)))
    return bytes((jokers + tiles)[:size]), joker


def laid_from(hand, joker, move, must_lay):
    """The melds of a move, which must be made of the hand's own tiles."""
    tiles = b"".join(part for _, part in split(move))
    assert len(set(tiles)) == len(tiles) <= 21 and set(tiles) <= set(hand)
    assert not (must_lay and move) or must_lay & FACE in [tile & FACE for tile in tiles]
    melds = [make_meld(shape, part, joker) for shape, part in split(move)]
    assert all(melds)
    return melds


def test_the_shipped_table_is_what_the_generator_writes():
    assert meld_tables.TARGET.read_text() == meld_tables.source()


def test_every_tenth_labelled_hand():
    assert check_file(CASES, 10) == [100, []]


@pytest.mark.unix
def test_every_labelled_hand_on_micropython():
    assert call_on_unix("labelled_hands_101.check_file", str(CASES)) == [1000, []]


@pytest.mark.parametrize("batches", [1, pytest.param(400, marks=pytest.mark.soak)])
def test_the_solver_agrees_with_an_integer_program_on_batches_of_50_hands(batches):
    from host_tests.support import integer_program as reference  # scipy is slow to import

    def solved(hand, joker, owed=0):
        value, melds = run(solver.best_melds(hand, joker, owed, len(hand) == 22))
        count, pairs = solver.best_pairs(hand, joker, owed, len(hand) == 22)
        assert value == sum(map(points, laid_from(hand, joker, melds, owed)))
        assert count == len(laid_from(hand, joker, pairs, owed))
        return value, count

    chance = random.Random(101)
    for _ in range(batches):
        cases = [random_hand(chance, number % 4) for number in range(50)]
        values = reference.maxima([reference.meld_program(*case) for case in cases])
        pairs = reference.maxima([reference.pair_program(*case) for case in cases])
        for case, expected in zip(cases, zip(values, pairs), strict=True):
            assert solved(*case) == expected, case
        for hand, joker in cases[:4]:  # again, with a tile that must be laid
            case = hand, joker, chance.choice(hand)
            programs = reference.meld_program(*case), reference.pair_program(*case)
            assert solved(*case) == tuple(map(reference.maximum, programs)), case


def test_the_longest_meld_is_not_always_the_best():
    assert best("K9 K10 K11 K12 Y12 B12") == (66, ["group Y12 B12 K12", "series K9 K10 K11"])


def test_jokers_go_as_high_as_they_can():
    assert best("B5 B6 R7") == (18, ["series B5 B6 R7"])
    assert best("B12 B13 R7") == (36, ["series R7 B12 B13"])
    assert best("B13 R7 R7") == (39, ["group B13 R7 R7"])
    assert best("R7 R7") == best("K12 K13 K1") == (0, [])


def test_a_long_series_comes_back_whole():
    whole = " ".join(f"K{number}" for number in range(1, 14))
    assert best(whole) == (91, ["series " + whole])


def test_the_tile_taken_is_melded_and_a_tile_is_kept_even_at_a_loss():
    assert best("K11 K12 K13 Y11 B11", must_lay="Y11") == (33, ["group Y11 B11 K11"])
    assert best("K11 K12 K13 Y1", must_lay="Y1") == (0, [])
    assert best("K10 K11 K12 K13", keep=True) == (36, ["series K11 K12 K13"])
    assert best("K11 K12 K13", keep=True) == (0, [])


def test_searches_yield_and_may_be_interleaved_or_dropped():
    expected = run(solver.meld_value(SLOW_HAND, INDICATOR))
    dropped, paused = (solver.meld_value(SLOW_HAND, INDICATOR) for _ in range(2))
    assert next(dropped) is None and next(paused) is None
    assert best("K1 K2 K3")[0] == 6
    assert run(paused) == expected == 192


def test_no_hand_can_list_more_melds_than_there_is_room_for():
    # A face lists at most every series pattern and two more words, and the group patterns of the
    # colours before it. Those are most when the faces fill whole numbers.
    for jokers in range(3):
        needs = [row[0] for count in range(jokers + 1) for row in meld_tables.patterns(count)]
        series = sum(need < 16 for need in needs)
        groups = [sum(16 <= need < 16 << before for need in needs) for before in range(4)]
        faces = search.JOKERS - search.FIRST_PLACE - jokers  # a hand has a place for each tile
        words = faces * (series + 2) + faces // 4 * sum(groups) + sum(groups[: faces % 4])
        assert words <= search.MOST_MELDS
