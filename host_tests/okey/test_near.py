"""The near-melds of both games' sorts, against a count of every way to pair the tiles."""

import random
from functools import cache

import pytest

from host_tests.support.tables_101 import Table
from okey.bots import run
from okey.near import pair_off
from okey.notation import format_tiles, parse_face, parse_tiles
from okey.rng import ALL_TILES
from okey.solver import played_face, unseen_counts
from okey.tiles import FACE, joker_face
from okey.yuzbir import arrange
from okey.yuzbir.melds import make_meld, points, split, tiles_in
from okey.yuzbir.moves import GROUP, SERIES

R6, OKEY = parse_face("R6"), parse_face("R7")
SPLENDID = "R11 Y11 K11 Y11 Y12 Y13 Y7 B7 K7 R6 Y6 K6 R4 Y4 B4 R2 Y2 B2"  # 126 points


def threes(high_one):
    series = [(n, n + 1, n + 2) for n in range(1, 12)] + [(12, 13, 1)] * high_one
    found = [{colour + n for n in numbers} for colour in (0, 16, 32, 48) for numbers in series]
    groups = [{n, 16 + n, 32 + n, 48 + n} for n in range(1, 14)]
    return found + [group - {face} for group in groups for face in group]


@pytest.mark.parametrize("high_one", [True, False])
def test_no_pairing_has_more_outs(high_one):
    chance, melds = random.Random(20), threes(high_one)
    for _ in range(40):
        indicator, *tiles = chance.sample([t for t in ALL_TILES if t & 15 < 14], 13)
        joker, unseen = joker_face(indicator), unseen_counts(bytes(tiles), indicator, ())

        def outs(one, other, joker=joker, unseen=unseen):
            two = {played_face(one, joker), played_face(other, joker)}
            return sum(unseen[min(m - two)] for m in melds if len(two) == 2 and two < m)

        @cache
        def most(rest):
            if not rest:
                return 0
            first, *others = rest
            paired = [
                outs(first, mate) + most(tuple(tile for tile in others if tile != mate))
                for mate in others
                if outs(first, mate)
            ]
            return max([most(tuple(others)), *paired])

        near, loose = pair_off(bytes(tiles), joker, unseen, high_one)
        assert sorted(b"".join(near) + bytes(loose)) == sorted(tiles)
        assert all(outs(*two) for two in near)
        assert sum(outs(*two) for two in near) == most(tuple(tiles))


def test_a_one_lies_after_a_thirteen_only_in_the_classic_game():
    tiles = parse_tiles("B1 B13")
    unseen = unseen_counts(tiles, R6, ())
    assert pair_off(tiles, OKEY, unseen, True) == ([parse_tiles("B13 B1")], b"")
    assert pair_off(tiles, OKEY, unseen, False) == ([], tiles)


def okeys_spent(text, needed):
    complete, _, _ = run(arrange.by_melds(parse_tiles(text), OKEY, 0, needed))
    return format_tiles(b"".join(complete)).split().count("R7")


@pytest.mark.parametrize(
    ("hand", "needed", "spent"),
    [
        (SPLENDID + " R7 B10", 101, 0),
        (SPLENDID + " R7 B10", 130, 1),  # Raising
        (SPLENDID + " R7 R7 B10", 130, 2),  # the two bring the 10 out
        (SPLENDID + " R7 R7", 130, 1),
        (SPLENDID + " R7 B9 B10", 101, 1),
        ("Y10 Y11 Y12 R9 Y9 K9 R7", 0, 0),  # and not Y9 Y10 Y11 Y12 with R9 K9 R7
        ("K3 K4 K5 R7", 0, 0),
        ("K3 K4 K5 K7 R7", 0, 1),
        ("K3 K4 K5 R7", 101, 1),  # the opening needs it, and more
    ],
)
def test_an_okey_of_101_is_spent_only_for_the_opening_or_to_bring_tiles_out(hand, needed, spent):
    assert okeys_spent(hand, needed) == spent


def test_no_sorted_hand_of_101_has_an_okey_that_only_lengthens_a_meld():
    chance = random.Random(21)
    plain = [tile for tile in ALL_TILES if tile & FACE not in (OKEY, R6)]
    for _ in range(60):
        hand = bytes(chance.sample(plain, 19) + [OKEY, OKEY | 0x40])
        complete, near, loose = run(arrange.by_melds(hand, OKEY, 0, 0))
        assert sorted(b"".join(complete + near) + loose) == sorted(hand)
        for tiles in complete:
            assert make_meld(SERIES, tiles, OKEY) or make_meld(GROUP, tiles, OKEY)
            assert len(tiles) == 3 or OKEY not in (tiles[0] & FACE, tiles[-1] & FACE)


def test_an_opening_keeps_the_okey_that_it_does_not_need():
    view = Table(SPLENDID + " R7 B10 K1 R13").view
    move = run(arrange.thrifty_opening(view, False))
    assert sum(points(make_meld(*meld, OKEY)) for meld in split(move)) == 126
    assert "R7" not in format_tiles(tiles_in(move)).split()
