"""Hands of 101 laid out on the rack."""

import random

import pytest

from handheld.table.laying_out import laid_out
from handheld.table.rack import Rack, runs
from handheld.yuzbir.arranging import arrange
from handheld.yuzbir.session import ROW
from host_tests.support.tables_101 import Table
from okey.bots import run as finish
from okey.notation import parse_face, parse_tiles
from okey.yuzbir.match import Match
from okey.yuzbir.melds import make_meld, points
from okey.yuzbir.moves import SHAPE
from okey.yuzbir.rules import Rules
from okey.yuzbir.runs import read_run
from okey.yuzbir.solver import best_pairs, meld_value


def arranged(view, by_pairs, rack=None):
    rack = rack or Rack(ROW)
    standing = [(at, run) for at, run in runs(rack.slots, ROW) if read_run(run, view.joker)[0]]
    finish(arrange(rack, view, by_pairs, standing))
    assert sorted(filter(None, rack.slots)) == sorted(view.hand)
    return rack, [read_run(run, view.joker) for _, run in runs(rack.slots, ROW)]


def test_an_arranged_rack_shows_the_most_pairs_or_the_most_points_up_to_an_opening():
    for seed in range(12):
        played = Match(Rules(), seed).round
        for seat in played.turn, played.dealer:  # 22 tiles, and 21
            view = played.view(seat)
            rack, shown = arranged(view, False)
            most = finish(meld_value(view.hand, view.indicator))
            assert min(101, most) <= sum(points(meld) for meld, _ in shown) <= most
            _, shown = arranged(view, True, rack)
            assert [len(move) for _, move in shown].count(3) == best_pairs(view.hand, view.joker)[0]


def test_an_okey_that_the_opening_can_do_without_stays_out_of_it():
    melds = "B11 B12 B13 K11 K12 K13 Y10 Y11 Y12 R9 Y9 K9"
    view = Table(melds + " R7 R1 R1 R4 R4 Y2 Y2 Y5 Y5 B3").view
    _, shown = arranged(view, False)
    assert sum(points(meld) for meld, _ in shown) == 132


@pytest.mark.parametrize(
    ("tiles", "worth"),
    [("R12 R13 R7", 36), ("R7 R13 R12", 36), ("R7 B1 B2", 6), ("B2 B1 R7", 6), ("B13 R7 R7", 39)]
    + [("B12 B13 R7 R7", 46), ("R12 B13 R7", 0), ("R11 R13 R7", 0)],
)
def test_an_okey_beyond_the_end_of_a_series_counts_at_its_other_end(tiles, worth):
    meld, move = read_run(parse_tiles(tiles), parse_face("R7"))
    assert points(meld) == worth
    assert not meld or make_meld(move[0] & SHAPE, move[1:], parse_face("R7")) == meld


def test_any_melds_of_a_hand_fit_the_rack_with_a_gap_after_each():
    chance = random.Random(1)
    for _ in range(500):
        tiles, melds = bytes(range(1, 23)), []
        while len(tiles) > (size := chance.choice((3, 3, 3, 4, 4, 5, 6, 8, 13))):
            melds.append(tiles[:size])
            tiles = tiles[size:]
        slots = laid_out(melds, tiles, ROW)
        assert sorted(filter(None, slots)) == list(range(1, 23))
        assert set(melds) <= {run for _, run in runs(slots, ROW)}
