"""The rule book, a sentence at a time. R7 is the joker throughout, and F plays as a red 7."""

import copy

import pytest

from host_tests.support.tables_101 import SHAPES, Table
from okey.moves import DRAW, PASS, TAKE, IllegalMove
from okey.notation import parse_face, parse_tiles
from okey.yuzbir.match import Match
from okey.yuzbir.melds import make_meld, points
from okey.yuzbir.moves import PUT_BACK, UNDO
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, PARTNERS, RAISING, Rules

NINETY_NINE = "series K10 K11 K12, series B10 B11 B12, series Y10 Y11 Y12"
OPENING = "series K10 K11 K12, series B10 B11 B12, group R13 Y13 B13"  # 105
FIVE_PAIRS = "pair Y1 Y1, pair Y2 Y2, pair Y3 Y3, pair Y4 Y4, pair Y5 Y5"
OTHER_PAIRS = FIVE_PAIRS.replace("Y", "B")
WORTH_101 = "series Y8 Y9 Y10 Y11 Y12, series R10 R11 R12, group R6 Y6 B6"
LOW_MELDS = (
    "group R1 Y1 B1 K1, group R1 Y1 B1 K1, group R2 Y2 B2 K2, group R2 Y2 B2, "
    "group R3 Y3 B3, group R3 Y3 K3"
)


def meld(text):
    shape, tiles = text.split(" ", 1)
    return make_meld(SHAPES[shape], parse_tiles(tiles), parse_face("R7"))


def refused(table, move, reason):
    before = copy.deepcopy({**vars(table.round), "rules": None})
    with pytest.raises(IllegalMove) as error:
        table.play(move)
    assert error.value.reason == reason
    assert {**vars(table.round), "rules": None} == before


def opened(extra="", *others, **options):
    """Seat 0 has opened, and is still in its turn."""
    return Table(f"{OPENING} {extra}", *others, **options).play(OPENING)


def rows(table):
    return table.match.sheet()[0][3]


def pays(table):
    return [row[3] for row in rows(table)]


def end_by_passing(table):
    table.round.stock_count = 0
    return table.play(PASS)


def test_each_gets_21_tiles_and_the_player_to_the_dealers_right_22_and_begins_without_drawing():
    played = Match(Rules(), 5).round
    assert played.turn == (played.dealer + 1) % 4 and played.stock_count == 20
    assert [len(played.hands[(played.turn + n) % 4]) for n in range(4)] == [22, 21, 21, 21]
    assert played.refusal(played.turn, DRAW) == "must discard first"
    assert played.refusal(played.dealer, DRAW) == "out of turn"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("series R1 R2 R3", 6),
        ("series K9 K10 K11 K12 K13", 55),
        ("series R5 R6 F R8", 26),
        ("series B4 R7 B6", 15),
        ("series R7 R7 B13", 36),
        ("series B5 R7 R7", 18),
        ("group Y9 B9 K9", 27),
        ("group F Y7 B7 K7", 28),
        ("group R7 B13 R7", 39),
        ("pair K3 K3", 0),
        ("pair F F", 0),
        ("pair R7 K3", 0),
        ("pair R7 R7", 0),
    ],
)
def test_a_meld_is_worth_the_sum_of_its_numbers_and_a_joker_what_it_stands_for(text, value):
    assert meld(text) and points(meld(text)) == value


@pytest.mark.parametrize(
    "text",
    [
        "series R12 R13 R1",
        "series R12 R13 R7",
        "series R7 Y1 Y2",
        "series R7 R1 R2",
        "series R4 R5",
        "series R4 Y5 R6",
        "series Y4 Y6 Y7",
        "series Y6 Y5 Y4",
        "series Y6 F Y8",
        "group Y9 B9",
        "group Y9 Y9 B9",
        "group Y9 B9 K8",
        "group R9 Y9 B9 K9 R7",
        "pair R4 B4",
        "pair R4 R4 R7",
    ],
)
def test_what_is_no_meld(text):
    assert not meld(text)


def test_a_turn_is_a_draw_or_a_take_and_then_a_throw():
    table = Table("K4", "B2", stock="Y3").play("throw K4")
    refused(table, "throw B2", "must draw or take first")
    refused(table, PASS, "the stock is not empty")
    table.play(DRAW)
    assert table.hand(1)[-1] == "Y3" and table.round.stock_count == 19
    refused(table, TAKE, "must discard first")
    refused(table, "throw R7", "tile not held")
    refused(table, 0x600 | parse_face("B2"), "no such move")
    assert table.play("throw B2").round.turn == 2


def test_a_tile_taken_must_be_laid_in_that_turn_so_a_closed_player_must_open():
    table = Table("K12", OPENING.replace("K12", "") + " K4").play("throw K12", TAKE)
    refused(table, "throw K4", "must lay the tile taken")
    assert table.play(OPENING, "throw K4").round.turn == 2


def test_opening_without_the_tile_taken_is_not_enough():
    table = Table("K13", OPENING + " K4").play("throw K13", TAKE, OPENING)
    refused(table, "throw K4", "must lay the tile taken")
    assert table.play("high K13 0", "throw K4").round.turn == 2


def test_with_twins_either_copy_may_be_laid():
    table = Table("K12", OPENING).play("throw K12", TAKE, OPENING)
    assert table.round.taken[1] in table.round.hands[1] and not table.refusal("throw K12")


def test_one_who_has_laid_nothing_puts_the_tile_back_at_no_cost_and_draws():
    table = Table("K4", OPENING).play("throw K4")
    before = vars(table.view)
    table.play(TAKE, OPENING)
    refused(table, PUT_BACK, "must undo the lays first")
    table.play(UNDO, PUT_BACK)
    assert vars(table.view) == before and table.round.penalties == [0] * 4
    refused(table.play(DRAW), PUT_BACK, "no tile was taken")


def test_every_lay_can_be_undone_until_the_throw():
    table = Table(OPENING + " K13 B4 R7 B6 B5 K4")
    views = []
    for move in (OPENING, "high K13 0", "series B4 R7 B6", "swap B5 3", "low R7 1"):
        views.append((vars(table.view), bytes(table.round.log), table.round.owners[:]))
        table.play(move)
    while views:
        table.play(UNDO)
        assert (vars(table.view), table.round.log, table.round.owners) == views.pop()
    refused(table, UNDO, "nothing to undo")
    refused(table.play(OPENING, "throw K4", DRAW), UNDO, "nothing to undo")


def test_with_the_stock_empty_a_player_may_take_or_else_passes_which_ends_the_round():
    table = Table("K12", OPENING).play("throw K12")
    table.round.stock_count = 0
    refused(table, DRAW, "the stock is empty")
    assert not table.refusal(TAKE)
    assert table.play(PASS).round.over and table.round.winner == -1
    refused(table, DRAW, "the round is over")


def test_an_opening_is_101_or_more_all_at_once_and_a_short_one_is_refused_at_no_cost():
    refused(Table(NINETY_NINE), NINETY_NINE, "too few points to open")
    hundred = "series K9 K10 K11 K12 K13, series B7 B8 B9 B10 B11"
    refused(Table(hundred), hundred, "too few points to open")
    table = Table(WORTH_101).play(WORTH_101)
    assert (table.round.opened[0], table.round.openings[0]) == (BY_MELDS, 101)


def test_or_five_pairs_or_more_but_never_a_mixture():
    table = Table(f"{FIVE_PAIRS} {OPENING}")
    refused(table, FIVE_PAIRS.rsplit(",", 1)[0], "too few pairs to open")
    refused(table, OPENING + ", pair Y1 Y1", "cannot open with melds and pairs")
    assert table.play(FIVE_PAIRS).round.opened[0] == BY_PAIRS


def test_melds_that_use_all_21_tiles_open_whatever_their_value():
    table = Table(LOW_MELDS + " K9")
    refused(table, LOW_MELDS.replace(" K1", "", 1), "too few points to open")
    assert table.play(LOW_MELDS, "throw K9").round.winner == 0


def test_what_is_laid_must_be_melds_of_tiles_that_are_held():
    table = opened("B1 B2 B4")
    refused(table, "series B1 B2 B4", "not a valid meld")
    refused(table, "series B1 B2 R7", "tile not held")
    refused(table, b"", "no such move")
    twice = Table(OPENING)
    refused(twice, twice.move("series K10 K11 K12") * 4, "tile not held")


def test_one_tile_is_kept_to_throw():
    refused(opened("K13").keep(0, "K13"), "high K13 0", "must keep a tile to throw")
    refused(opened("B1 B2 B3").keep(0, "B1 B2 B3"), "series B1 B2 B3", "must keep a tile to throw")


def test_only_an_open_player_lays_off_or_swaps():
    table = opened("K4 B4 R7 B6", "K13 B5").play("series B4 R7 B6", "throw K4", DRAW)
    refused(table, "high K13 0", "must open first")
    refused(table, "swap B5 3", "must open first")


def test_who_opened_by_pairs_lays_pairs_and_lays_off_but_no_new_series_or_group():
    table = opened("K4", FIVE_PAIRS + " B1 B2 B3 K2 K2 K13").play("throw K4", DRAW, FIVE_PAIRS)
    refused(table, "series B1 B2 B3", "opened by pairs")
    assert table.play("pair K2 K2", "high K13 0").melds[0] == "series K10 K11 K12 K13"


def test_who_opened_by_melds_lays_a_pair_once_anyone_has_opened_by_pairs():
    refused(opened("K2 K2"), "pair K2 K2", "nobody has opened by pairs")
    table = Table(FIVE_PAIRS + " K4", OPENING + " K2 K2").play(FIVE_PAIRS, "throw K4", DRAW)
    assert table.play(OPENING, "pair K2 K2").round.owners == [0] * 5 + [1] * 4


def test_a_tile_is_laid_off_at_either_end_of_a_series_or_as_the_fourth_of_a_group():
    table = opened("K9 K13 K13 K1 Y13 R7")
    refused(table, "high K9 0", "the tile does not fit")
    refused(table, "high Y13 2", "the tile does not fit")
    refused(table, "high K9 3", "no such move")
    table.play("low K9 0", "high K13 0", "high K13 2")
    for move in ("high K1 0", "high R7 0", "high R7 2"):
        refused(table, move, "the tile does not fit")
    assert table.play("low R7 0").melds[::2] == [
        "series R7 K9 K10 K11 K12 K13",
        "group R13 Y13 B13 K13",
    ]


def test_pairs_never_grow():
    table = Table(FIVE_PAIRS + " Y6 R7").play(FIVE_PAIRS)
    for move in ("high Y6 4", "high R7 4", "low R7 4"):
        refused(table, move, "the tile does not fit")


def test_a_swap_puts_the_tile_that_a_joker_stands_for_in_its_place_and_takes_the_joker():
    table = opened("R4 R5 R7 R7 R8 R6 F").play("series R4 R5 R7 R7 R8")
    assert table.play("swap F 3").melds[3] == "series R4 R5 R7 F R8"
    assert table.play("swap R6 3").hand(0)[-2:] == ["R7", "R7"]


def test_a_joker_is_swapped_out_of_a_group_only_when_it_has_four_tiles():
    table = opened("Y9 B9 R7 K9 R9").play("group Y9 B9 R7")
    refused(table, "swap K9 3", "the tile does not fit")
    assert table.play("high K9 3", "swap R9 3").melds[3] == "group Y9 B9 R9 K9"


def test_and_out_of_a_pair_but_never_one_of_two_jokers():
    table = Table(FIVE_PAIRS + " K3 R7 K3").play(FIVE_PAIRS + ", pair R7 K3")
    assert table.play("swap K3 5").melds[5] == "pair K3 K3"
    table = Table(FIVE_PAIRS + " R7 R7 F").play(FIVE_PAIRS + ", pair R7 R7")
    refused(table, "swap F 5", "the tile does not fit")


@pytest.mark.parametrize(
    ("tile", "cost"), [("R7", 101), ("K13", 101), ("K9", 101), ("B5", 101), ("K8", 0), ("F", 0)]
)
def test_throwing_a_joker_or_a_tile_that_fits_costs_101_even_to_a_closed_player(tile, cost):
    table = opened("K4 B4 R7 B6", tile).play("series B4 R7 B6", "throw K4", DRAW, "throw " + tile)
    assert rows(end_by_passing(table))[1] == (0, 202, cost, 202 + cost)


def test_the_table_counts_as_it_lies_after_the_throwers_own_lays():
    assert opened("K9 K8").play("low K9 0", "throw K8").round.penalties[0] == 1
    assert opened("K9 K9").play("low K9 0", "throw K9").round.penalties[0] == 0


def late_finish(last, house=0):
    """Seat 0 finishes in its second turn. Seat 1 has opened by pairs and seat 2 by melds."""
    hands = FIVE_PAIRS + " B2 K5 F", WORTH_101 + " B2 R7 K6", "K2"
    table = opened(f"K4 K9 {last}", *hands, stock="B1 B1 K1 K1", house=house)
    table.play("throw K4", DRAW, FIVE_PAIRS, "throw B2", DRAW, WORTH_101, "throw B2")
    table.play(DRAW, "throw K2", DRAW).keep(0, f"K9 {last}").keep(1, "K5 F").keep(2, "R7 K6")
    return table.play("low K9 0", "throw " + last)


def test_the_finisher_pays_minus_101_and_the_others_their_numbers_twice_those_or_202():
    table = late_finish("K13")  # which fits, but a throw that finishes costs nothing
    assert rows(table) == [(1, -101, 0, -101), (2, 24, 0, 24), (1, 6, 101, 107), (0, 202, 0, 202)]
    assert table.match.scores == [-101, 24, 107, 202]


def test_a_joker_thrown_last_doubles_all_but_the_penalties():
    assert pays(late_finish("R7")) == [-202, 48, 113, 404]


def test_a_finisher_who_opened_by_pairs_doubles_the_round():
    table = opened("K4 K5", FIVE_PAIRS + " B2").play("throw K4", DRAW, FIVE_PAIRS)
    assert pays(table.keep(0, "K5").keep(1, "B2").play("throw B2")) == [10, -202, 404, 404]


def test_opening_and_finishing_in_one_turn_doubles_only_while_nobody_else_is_open():
    assert pays(Table(LOW_MELDS + " K9").play(LOW_MELDS, "throw K9")) == [-202, 404, 404, 404]
    table = opened("K4", LOW_MELDS, stock="K8").play("throw K4", DRAW, LOW_MELDS, "throw K8")
    assert table.match.sheet()[0][2] == 1
    table = opened("K4 K9 K8", "B1", "B2", "B3").play("throw K4")
    table.play(DRAW, "throw B1", DRAW, "throw B2", DRAW, "throw B3", DRAW).keep(0, "K9 K8")
    assert table.play("low K9 0", "throw K8").match.sheet()[0][2] == 1


def test_the_three_doublings_multiply():
    ten = f"{FIVE_PAIRS}, {OTHER_PAIRS}"
    table = Table(ten + " R7 R7").play(ten)
    table.round.hands[0] = table.round.hands[0][:1]
    assert pays(table.play("throw R7")) == [-808, 1616, 1616, 1616]


def test_a_round_that_ends_by_a_pass_is_scored_at_1_and_a_closed_hands_joker_costs_nothing():
    table = end_by_passing(opened("K4 K5 K6", "R7").play("throw K4").keep(0, "K5 K6"))
    assert table.match.sheet()[0][:3] == (-1, 0, 1) and pays(table) == [11, 202, 202, 202]


def test_if_all_four_open_by_pairs_the_round_is_void_at_once_and_dealt_again():
    pairs = [FIVE_PAIRS.replace("Y", colour) for colour in "RYBK"]
    table = Table(
        *(hand + " R7" * (seat < 2) + " F" * (seat == 2) for seat, hand in enumerate(pairs))
    )
    table.play(pairs[0], "throw R7", DRAW, pairs[1], "throw R7", DRAW, pairs[2], "throw F")
    match = table.play(DRAW, pairs[3]).match
    assert table.round.over and table.round.void
    assert (match.over, match.sheet(), match.scores) == (False, [], [0] * 4)
    first = Match(match.rules, 0).round
    match.next_round()
    assert (match.round_number, match.round.dealer) == (1, first.dealer)
    assert match.round.deck != first.deck


def test_raising_an_opening_must_beat_every_opponents_of_its_kind_by_a_point_or_a_pair():
    same, more = "group R11 Y11 B11 K11, group R12 Y12 K12, series Y3 Y4 Y5 Y6 Y7", "Y8"
    table = opened("K4", f"{same} {more}", house=RAISING).play("throw K4", DRAW)
    assert table.round.needs(1) == (106, 5)
    refused(table, same, "too few points to open")
    assert table.play(f"{same} {more}").round.needs(2) == (114, 5)

    table = Table(FIVE_PAIRS + " K4", OTHER_PAIRS + " K2 K2", house=RAISING)
    refused(table.play(FIVE_PAIRS, "throw K4", DRAW), OTHER_PAIRS, "too few pairs to open")
    assert table.play(OTHER_PAIRS + ", pair K2 K2").round.needs(2) == (101, 7)


def test_without_raising_101_is_always_enough_and_a_partner_need_not_be_beaten():
    assert opened().round.needs(1) == (101, 5)
    played = opened(house=RAISING | PARTNERS).round
    assert [played.needs(seat)[0] for seat in (1, 2, 3)] == [106, 101, 106]


def test_partners_add_their_scores_and_the_finishers_partner_pays_only_for_throws():
    table = late_finish("K13", PARTNERS)
    assert pays(table) == [-101, 24, 0, 202] and table.match.scores == [-101, 226, -101, 226]
    assert table.match.winners() == (0, 2)
    table = opened("K4 K9 K8", "B1", "R7", "B3", house=PARTNERS).play("throw K4")
    table.play(DRAW, "throw B1", DRAW, "throw R7", DRAW, "throw B3", DRAW).keep(0, "K9 K8")
    assert pays(table.play("low K9 0", "throw K8")) == [-101, 202, 101, 202]
