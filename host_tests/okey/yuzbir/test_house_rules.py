"""Fines, Two an end and Last draw, a sentence at a time. R7 is the joker throughout."""

import pytest

from host_tests.okey.yuzbir.test_rules import (
    FIVE_PAIRS,
    OPENING,
    end_by_passing,
    opened,
    pays,
    refused,
    rows,
)
from host_tests.support.rounds_101 import bot_moves
from host_tests.support.tables_101 import Table
from okey.moves import DRAW, TAKE
from okey.tiles import tile_name
from okey.yuzbir.bots import NORMAL
from okey.yuzbir.laying import after, fits, lay_offs
from okey.yuzbir.match import Match, pack
from okey.yuzbir.moves import UNDO
from okey.yuzbir.packing import unpack
from okey.yuzbir.rules import FINES, LAST_DRAW, PARTNERS, TWO_AN_END, Rules

WITH_A_JOKER = "series Y10 R7 Y12, series R10 R11 R12, group R13 Y13 K13"
TOO_MANY = "two tiles an end in one turn"


def fines(table):
    return [(payer, points, tile_name(tile), by) for payer, points, tile, by in table.round.fines]


def fed(tile, melds=OPENING, house=FINES):
    """Seat 0 throws a tile, and seat 1 takes it and opens."""
    table = Table(tile, melds.replace(f" {tile}", "", 1) + " K1 K2", house=house)
    return table.play("throw " + tile, TAKE, melds)


def test_the_house_rules_are_off_unless_chosen():
    assert Rules().house == 0 and fines(fed("K12", house=0)) == []


def test_fines_whoever_threw_the_discard_that_a_player_opens_with_pays_ten_times_its_number():
    table = fed("K12")
    assert fines(table) == [(0, 120, "K12", 1)]
    assert rows(end_by_passing(table.play("throw K1")))[0] == (0, 202, 120, 322)
    assert fines(fed("Y3", FIVE_PAIRS)) == [(0, 30, "Y3", 1)]


def test_fines_a_joker_or_a_false_joker_counts_the_number_of_the_jokers_face():
    assert fines(fed("R7", WITH_A_JOKER)) == [(0, 70, "R7", 1)]
    assert fines(fed("F", OPENING + ", series R5 R6 F")) == [(0, 70, "F", 1)]


def test_fines_it_is_enough_to_open_in_that_turn_and_lay_the_discard_off():
    table = Table("K9", OPENING, house=FINES).play("throw K9", TAKE, OPENING, "low K9 0")
    assert fines(table) == [(0, 90, "K9", 1)]


def test_fines_nobody_pays_for_an_opening_after_a_draw_or_for_a_take_by_an_open_player():
    table = opened("K4 Y1 Y2", "B1", "B2", "Y3", house=FINES).play("throw K4")
    table.play(DRAW, "throw B1", DRAW, "throw B2", DRAW, "throw Y3", TAKE, "series Y1 Y2 Y3")
    assert fines(table) == []


def swapped_by(seat, house):
    """Seat 0 lays a joker. This seat opens, if it is another, and swaps it."""
    hands = [WITH_A_JOKER + " K4", "B1", "B2", "B3"]
    hands[seat] += f" {OPENING} Y11 K1" if seat else " Y11"
    table = Table(*hands, house=house).play(WITH_A_JOKER)
    for other in range(seat):
        table.play("throw " + ("K4", "B1", "B2")[other], DRAW)
    return table.play(*[OPENING][:seat], "swap Y11 0")


def test_fines_when_an_opponent_swaps_a_joker_the_player_who_laid_it_pays_101():
    assert fines(swapped_by(1, FINES)) == [(0, 101, "R7", 1)]
    assert fines(swapped_by(2, FINES)) == [(0, 101, "R7", 2)]
    assert fines(swapped_by(1, 0)) == []


def test_fines_ones_own_swap_and_a_partners_cost_nothing():
    assert fines(swapped_by(0, FINES)) == fines(swapped_by(2, FINES | PARTNERS)) == []


def test_fines_the_player_who_laid_the_joker_pays_and_not_the_melds_owner():
    other = WITH_A_JOKER.replace("R7", "Y11")
    hands = OPENING + " K4", other + " R7 B1", FIVE_PAIRS + " K9"
    table = Table(*hands, house=FINES).play(OPENING, "throw K4", DRAW, other, "low R7 0")
    assert list(table.round.view(2).joker_layers.values()) == [3]
    assert fines(table.play("throw B1", DRAW, FIVE_PAIRS, "swap K9 0")) == [(1, 101, "R7", 2)]


def test_fines_are_undone_with_the_lay():
    assert fines(fed("K12").play(UNDO)) == []
    table = swapped_by(1, FINES).play("high R7 3", UNDO, UNDO)
    assert fines(table) == []
    assert fines(table.play("swap Y11 0")) == [(0, 101, "R7", 1)]


def test_fines_are_never_multiplied_and_even_the_finishers_partner_pays_them():
    table = swapped_by(1, FINES).keep(1, "R7")
    table.round.hands[0] = bytes([5])
    assert rows(table.play("throw R7"))[0] == (1, 5, 101, 111)
    table = fed("K12", house=FINES | PARTNERS).play("throw K1", DRAW)
    table.round.opened[2], table.round.hands[2] = 1, bytes([5])
    assert pays(table.play("throw R5"))[0] == 120


def test_two_an_end_a_player_may_add_at_most_two_tiles_to_each_end_of_a_series_in_a_turn():
    melds = OPENING + ", series Y5 Y6 Y7"
    table = Table(melds + " Y2 Y3 Y4 Y8 Y9 Y10 R7 K9", house=TWO_AN_END).play(melds)
    table.play("low Y4 3", "low Y3 3", "high Y8 3", "high Y9 3", "low K9 0")
    for third in ("low Y2 3", "high Y10 3", "low R7 3", "high R7 3"):
        refused(table, third, TOO_MANY)
        assert table.move(third) not in fits(table.view, table.move(third) & 255)
    assert opened("K9 K8 K7").play("low K9 0", "low K8 0").refusal("low K7 0") is None


def test_two_an_end_the_count_starts_again_in_each_turn_and_an_undo_takes_one_back():
    table = opened("K9 K8 K7 K4", "B1", "B2", "B3", house=TWO_AN_END).play("low K9 0", "low K8 0")
    table.play(UNDO, "low K8 0", "throw K4", DRAW, "throw B1", DRAW, "throw B2", DRAW, "throw B3")
    assert table.play(DRAW, "low K7 0").melds[0] == "series K7 K8 K9 K10 K11 K12"


def test_two_an_end_a_swap_adds_nothing_and_the_third_tile_is_still_costly_to_throw():
    table = opened("K9 R7 K8 K7", house=TWO_AN_END).play("low K9 0", "low R7 0", "swap K8 0")
    assert table.play("throw K7").round.penalties[0] == 1


def test_two_an_end_laying_off_all_that_fits_stops_at_two():
    table = opened("K9 K8 K7", house=TWO_AN_END).keep(0, "K9 K8 K7")
    table.round.hands[0] += bytes([1])
    assert [tile_name(move & 255) for move in lay_offs(table.view)] == ["K9", "K8"]


@pytest.mark.parametrize(("house", "over"), [(LAST_DRAW, True), (0, False)])
def test_last_draw_the_throw_after_the_stocks_last_tile_ends_the_round_as_a_pass_would(house, over):
    table = opened("K4 K5", "K9", house=house).play("throw K4").keep(0, "K5")
    table.round.stock_count = 1
    assert not table.play(DRAW).round.over
    assert table.play("throw K9").round.over == over
    if over:
        assert table.match.sheet()[0][:3] == (-1, 0, 1) and pays(table) == [5, 303, 202, 202]


def test_last_draw_that_throw_may_still_finish():
    table = opened("K4", house=LAST_DRAW).keep(0, "K4")
    table.round.stock_count = 0
    assert table.play("throw K4").round.winner == 0


def test_a_match_under_all_three_keeps_its_rules_and_its_fines_when_it_is_saved():
    match, fined = Match(Rules(5, FINES | TWO_AN_END | LAST_DRAW), 1), 0
    while True:
        list(bot_moves(match, [NORMAL] * 4))
        fined += len(match.round.fines)
        again = unpack(pack(match))
        assert vars(again.rules) == vars(match.rules)
        assert (again.sheet(), again.round.fines) == (match.sheet(), match.round.fines)
        if match.over:
            break
        match.next_round()
    assert fined


def test_a_view_tells_how_many_tiles_each_seat_holds_and_whose_melds_are_whose():
    table = opened("K4", FIVE_PAIRS).play("throw K4", DRAW)
    imagined = after(table.view, table.move(FIVE_PAIRS))
    for view in (imagined, table.play(FIVE_PAIRS).view):
        assert view.held == [12, 21, 21, 12] and view.owners == [3] * 3 + [0] * 5
