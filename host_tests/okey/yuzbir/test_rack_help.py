"""What the table's screens ask: runs on the rack, what fits, arranging and opening."""

import pytest

from host_tests.okey.yuzbir.test_rules import FIVE_PAIRS, LOW_MELDS, NINETY_NINE, OPENING, opened
from host_tests.support.tables_101 import Table
from okey.bots import run
from okey.moves import DRAW, TAKE
from okey.notation import format_tiles, parse_face, parse_tiles
from okey.yuzbir import arrange, runs
from okey.yuzbir.laying import after, fits, lay_offs, towards
from okey.yuzbir.notation import format_lay, format_melds
from okey.yuzbir.opening import opening
from okey.yuzbir.rules import RAISING

JOKER = parse_face("R7")


def texts(arrangement):
    complete, near, loose = arrangement
    return list(map(format_tiles, complete)), list(map(format_tiles, near)), format_tiles(loose)


def holding(table, text):
    """The view of seat 0, with only these tiles left."""
    return table.keep(0, text).view


@pytest.mark.parametrize(
    ("tiles", "read"),
    [
        ("B4 B5 B6", ["series B4 B5 B6"]),
        ("B6 R7 B4", ["series B4 R7 B6"]),
        ("R7 B12 B13", ["series R7 B12 B13"]),
        ("B5 R7 R7", ["series B5 R7 R7"]),
        ("R7 R7 B5", ["group R7 R7 B5"]),
        ("B13 R7 R7", ["group B13 R7 R7"]),
        ("K9 Y9 B9", ["group K9 Y9 B9"]),
        ("K3 K3", ["pair K3 K3"]),
        ("B4 B6 B5", []),
        ("B12 B13 R7", ["series R7 B12 B13"]),
        ("K3 K4", []),
        ("K3", []),
    ],
)
def test_a_run_is_read_in_the_order_that_the_player_gave_it(tiles, read):
    assert format_melds(runs.read_run(parse_tiles(tiles), JOKER)[1]) == read


def test_every_place_that_accepts_a_tile_is_listed():
    view = opened("K13 R7").view
    assert [format_lay(move)["to"] for move in fits(view, parse_face("K13"))] == [0, 2]
    ends = [(lay["to"], lay["end"]) for lay in map(format_lay, fits(view, JOKER))]
    assert ends == [(0, "high"), (0, "low"), (1, "high"), (1, "low"), (2, "high")]
    assert fits(view, parse_face("K1")) == []


def test_laying_off_all_swaps_first_follows_chains_and_keeps_the_jokers_and_a_tile():
    table = opened("K8 K9 Y5 Y4 R7 Y6 B2").play("series Y4 R7 Y6")
    plan = list(lay_offs(holding(table, "K8 K9 Y5 B2")))
    assert plan == [table.move(said) for said in ("swap Y5 3", "low K9 0", "low K8 0")]
    assert table.play(*plan).hand(0) == ["B2", "R7"]
    assert len(list(lay_offs(holding(opened("K8 K9"), "K8 K9")))) == 1


def test_a_joker_bridges_the_gap_to_a_tile():
    table = opened("K8 R7 B2")
    assert towards(holding(table, "K8 R7 B2"), parse_face("K8")) == table.move("low R7 0")
    assert towards(holding(table, "K8 R7"), parse_face("K8")) == 0  # nothing left to throw


def test_the_view_after_a_move_is_the_one_that_the_round_gives():
    table = Table("K12", OPENING.replace("K12", "K13")).play("throw K12")
    for said in (TAKE, OPENING, "high K13 0"):
        view, move = table.view, table.move(said)
        before = repr(vars(view))
        assert vars(after(view, move)) == vars(table.play(move).view)
        assert repr(vars(view)) == before


def test_a_hand_is_arranged_for_points_or_for_pairs_with_the_worst_tiles_last():
    hand = parse_tiles("K1 Y12 B3 K9 Y5 K10 B5 B12 R2 K11 Y5 K12 R3 Y8 Y10")
    assert texts(run(arrange.by_melds(hand, JOKER))) == (
        ["Y12 B12 K12", "K9 K10 K11"],
        ["Y8 Y10", "Y5 B5", "R2 R3"],
        "Y5 B3 K1",
    )
    pairs, near, loose = texts(arrange.by_pairs(parse_tiles("K1 Y5 R7 B9 Y5 K4"), JOKER))
    assert (pairs, near, loose) == (["B9 R7", "Y5 Y5"], [], "K4 K1")


def test_the_arrangement_holds_the_tile_taken_if_it_can():
    hand = parse_tiles("K11 K12 K13 Y11 B11 R1")
    assert texts(run(arrange.by_melds(hand, JOKER, parse_face("Y11"))))[0] == ["Y11 B11 K11"]
    assert texts(run(arrange.by_melds(hand, JOKER, parse_face("R1"))))[0] == ["K11 K12 K13"]


def test_the_best_opening_is_legal_and_there_is_none_when_the_hand_is_short():
    filler = " R1 R1 R3 R3 Y2 Y4 Y6 K2 K4 K6 B5 B7 R9"
    assert run(opening(Table(NINETY_NINE + filler).view, False)) == b""
    table = Table(OPENING + filler)
    assert run(opening(table.view, True)) == b""
    assert table.play(run(opening(table.view, False))).round.openings[0] == 105
    table = Table(FIVE_PAIRS + " K1 K3 K5 K7 K9 K11 B2 B4 B6 B8 B10 B12")
    assert table.play(run(opening(table.view, True))).round.openings[0] == 5


def test_an_opening_of_all_21_tiles_is_found_even_when_other_melds_are_worth_more():
    table = Table(
        LOW_MELDS.replace("R3 Y3 K3", "R7 R7 K3").replace("R3 Y3 B3", "B3 B4 B5") + " K13"
    )
    assert len(table.play(run(opening(table.view, False))).hand(0)) == 1


def test_an_opening_minds_raising_and_may_leave_the_tile_taken_to_be_laid_off():
    melds = "group R11 Y11 B11, group R12 Y12 K12, series Y5 Y6 Y7 Y8 Y9"  # 104
    rest = " R1 R2 R4 K1 K3 K5 B2 B3 B6 R9"
    for house, expected in ((0, 3), (RAISING, 0)):
        table = opened("K13", melds + rest, house=house).play("throw K13", TAKE)
        assert len(format_melds(run(opening(table.view, False)))) == expected
    table = opened("K7", melds + rest).play("throw K7", TAKE)
    assert run(opening(table.view, False)) == b""
    assert run(opening(opened("K7", melds + rest).play("throw K7", DRAW).view, False))
