"""Each thing that the 101 table promises, by key presses."""

import pytest
from assets import words

from handheld.gfx import art
from handheld.match import statistics
from handheld.storage.state import STATISTICS
from handheld.yuzbir.session import LAY, LAY_OFF, OFFER, RECALL, STOCK, TOTAL
from handheld.yuzbir.tally import Tally
from host_tests.support.tables_101 import Table
from okey.moves import DISCARD, DRAW, TAKE
from okey.notation import format_tiles, parse_face, parse_tiles
from okey.tiles import FACE
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, FINES, PARTNERS, RAISING

FOUR_KEYS = "display_pack"
BOARDS = pytest.mark.parametrize("board", ["waveshare_1_3", FOUR_KEYS])
MELDS = "series K10 K11 K12 K13, group R12 Y12 B12, series B9 B10 B11"  # 112
JUNK = "R1 R1 R4 Y1 Y4 Y4 Y7 B2 K2 K5 K7 R8"
SHORT = "K10 K11 K12 K13 R12 Y12 B12 B9 B10 K3 " + JUNK  # 82, and 112 with B11
THEIRS = "series Y9 Y10 Y11 Y12 Y13, group R13 B13 K13, series B5 R7 B7"  # 112, with an okey
PAIRS = "pair R2 R2, pair Y3 Y3, pair B2 B2, pair K4 K4, pair K6 K6"


def rack(player):
    """Its runs of touching tiles."""
    slots = bytes(player.session.rack.slots)
    runs = (run for row in (slots[:15], slots[15:]) for run in row.split(b"\0") if run)
    return [format_tiles(run) for run in runs]


def slot_of(player, name):
    return [tile & FACE for tile in player.session.rack.slots].index(parse_face(name))


def twice(player, name):
    player.go_to(slot_of(player, name))
    player.press("ok", "ok")


def says(written):
    return " ".join(written)


def after_their_opening(hand, stock="K1 K3 Y2 R3", offer="B3", **rules):
    """Seat 1 has opened, and the person, who threw R10 first, is to draw."""
    table = Table(hand + " R10", THEIRS + " R9", "R9", offer, stock=stock, **rules)
    return table.play(
        "throw R10", DRAW, THEIRS, "throw R9", DRAW, "throw R9", DRAW, "throw " + offer
    )


def may_lay_off():
    """The person can open, and Y8, Y7 and B6 fit seat 1's melds."""
    return after_their_opening(MELDS + " Y8 Y7 B6 R1 R4 Y1 Y4 B2 K2 K5 K8")


@BOARDS
def test_the_total_is_that_of_the_rack_as_the_player_has_arranged_it(sit, written, board):
    player = sit(Table(SHORT), board, auto_arrange=False)
    assert "0/101 · " in says(written)
    player.push(TOTAL)
    assert "82/101 · " in says(written)
    player.go_to(slot_of(player, "K13"))
    player.press("ok", "right")
    assert rack(player)[:2] == ["K10 K11 K12", "K13 R12 Y12 B12"] and "33/101 · " in says(written)


def test_one_key_arranges_for_points_then_for_pairs_and_then_undoes_both(sit, written):
    player = sit(Table(SHORT), auto_arrange=False)
    dealt = rack(player)
    player.press("sort")
    assert rack(player)[:2] == ["K10 K11 K12 K13", "R12 Y12 B12"]
    player.press("sort")
    assert {"Y4 Y4", "R1 R1"} <= set(rack(player)) and " · 2 pairs" in says(written)
    player.press("sort")
    assert rack(player) == dealt


def test_the_total_counts_the_twins_that_a_sort_by_melds_has_parted(sit, written):
    parted = "K10 K11 K12 K13 R1 R2 R3 R4 Y7 Y8 Y9 K13 R1 Y8 B2 B5 B11 K2 K5 Y13 R9 Y3"
    player = sit(Table(parted))
    assert "Y7 Y8 Y9" in rack(player) and " · 3 pairs" in says(written)


def test_the_total_counts_a_pair_for_each_okey(sit, written):
    sit(Table("Y2 Y2 K5 K5 R7 R7 K9 K11 R1 R4 R10 R13 Y5 Y8 Y11 B1 B3 B6 B9 B12 K1 K13"))
    assert " · 4 pairs" in says(written)


def test_the_total_offers_a_second_press_only_where_that_arranges(sit, written):
    mixed = "K10 R1 K11 R1 K12 R4 K13 Y1 R12 Y4 Y12 Y4 B12 Y7 B9 B2 B10 K2 B11 K5 K7 R8"
    player = sit(Table(mixed), FOUR_KEYS, auto_arrange=False)
    player.push(TOTAL)
    assert player.session.rack.cursor == LAY and "Open with the raised tiles" in written
    player.push(TOTAL)
    assert "Press again for pairs" in says(written)
    player.press("ok")
    assert " · 2 pairs" in says(written)


@BOARDS
def test_one_key_opens(sit, written, board):
    player = sit(Table(MELDS + " " + JUNK), board)
    assert "112/101 · " in says(written) and "Open" in written
    player.press("ok")
    assert (player.round.opened[0], player.round.openings[0]) == (BY_MELDS, 112)
    assert "Hand 46" in written


@pytest.mark.parametrize(
    ("hand", "drawn", "line"),
    [
        (SHORT[:-3], "B11", "Sort, and you can open"),
        (SHORT[:-3], "R7", "Sort, and you can open"),
        (
            PAIRS[:-3] + " R1 R4 R11 Y1 Y5 Y7 B1 B4 B9 K2 K9 K12",
            "K6",
            "Sort, and your pairs can open",
        ),
    ],
)
def test_a_draw_that_would_open_says_so_and_two_presses_do_it(sit, written, hand, drawn, line):
    table = after_their_opening(hand, stock="K1 K3 Y2 " + drawn)
    player = sit(table, auto_arrange=False)
    player.press("ok")
    assert line in written
    player.press("ok", "ok")
    assert table.round.opened[0]


def test_five_pairs_open_and_the_hand_then_costs_double(sit, written):
    player = sit(Table(PAIRS + " R1 R4 R10 Y1 Y5 Y7 B1 B4 B9 K2 K9 K13"))
    player.press("sort", "sort")
    assert " · 5 pairs" in says(written)
    player.press("ok")
    assert player.round.opened[0] == BY_PAIRS and "Hand 132" in written


def test_a_short_hand_has_no_way_to_open_and_raising_lifts_the_mark(sit, written):
    player = sit(after_their_opening(MELDS + " " + JUNK[:-3], house=RAISING))
    player.press("ok")
    assert "112/113 · " in says(written) and LAY not in player.session.stops()


def test_a_hand_that_is_all_melds_keeps_a_tile_and_opens_below_101(sit, written):
    low = "R1 R2 R3 R4 Y1 Y2 Y3 B1 B2 B3 K1 K2 K3 R1 R2 R3 Y1 Y2 Y3 B1 B2 B3"
    player = sit(Table(low))
    player.press("ok", "ok", "ok")
    assert player.screen_name == "Result" and "All in one turn" in says(written)
    assert player.screen.cells(0) == ["−101 × 2", "·", "−202"]


@BOARDS
def test_one_key_lays_off_all_that_fits_after_showing_what_will_go(sit, written, board):
    table = may_lay_off()
    player = sit(table, board)
    player.press("ok", "ok")
    assert player.session.rack.cursor == LAY_OFF and len(table.hand(0)) == 12
    tiles, lit = player.screen.marks()
    assert (format_tiles(tiles), lit) == ("B6 Y8 Y7", [0, 2])
    assert "Win an okey: lay off" in written
    player.press("ok")
    assert table.melds[:3] == [
        "series Y7 Y8 Y9 Y10 Y11 Y12 Y13",
        "group R13 B13 K13",
        "series B5 B6 B7",
    ]
    assert "R7" in table.hand(0) and "R7" in " ".join(rack(player))


@BOARDS
def test_the_player_can_lay_tile_by_tile_and_choose_an_okeys_place(sit, board):
    table = may_lay_off()
    player = sit(table, board)
    player.press("ok", "ok")
    twice(player, "B6")
    player.press("ok")
    assert table.melds[2] == "series B5 B6 B7" and "Y8" in table.hand(0)
    player.make(table.move("low R7 2"))
    assert table.melds[2] == "series R7 B5 B6 B7"


def test_the_caption_says_what_a_second_press_on_a_tile_does(sit, written):
    table = may_lay_off()
    player = sit(table)
    player.press("ok", "ok")
    for name, line in ("B6", "It wins an okey: press twice"), ("K2", "Pick up a tile to throw"):
        player.go_to(slot_of(player, name))
        assert line in written
    player.push(LAY_OFF)
    player.go_to(slot_of(player, "R7"))
    assert "Lay the okey: kept, it costs 101" in written
    player.press("ok")
    assert "Press again: lay or throw it" in written


def test_back_returns_a_tile_at_once_after_a_sort(sit):
    table = after_their_opening(SHORT[:-3])
    sit(table).press("back", "sort", "back")
    assert not table.round.drawn


def test_a_false_okey_on_a_pile_does_not_look_like_the_okeys_face(sit):
    view, sprites = sit(Table(SHORT)).screen.scene, []
    canvas = view.chrome.canvas
    canvas.sprite = lambda sheet, index, *place: sprites.append(index)
    view.draw_moving_tile(canvas, parse_face("F"), 0, 0)
    assert sprites == [art.CHIP_CLOVER, art.FIGURES + 7]


def test_the_player_can_keep_a_meld_out_of_the_opening_and_lay_it_alone_later(sit):
    table = Table(MELDS + " Y1 Y2 Y3 K4 K5 K6 R1 R4 Y7 B1 K8 R10")
    player = sit(table)
    twice(player, "Y2")
    player.press("right", "ok")
    assert player.round.openings[0] == 127 and "Y1 Y2 Y3" in rack(player)
    player.push(RECALL)
    twice(player, "K5")
    player.press("right", "ok")
    assert player.round.openings[0] == 118
    twice(player, "K5")
    player.press("ok")
    assert table.melds[-1] == "series K4 K5 K6"


def test_the_player_can_hold_back_a_hand_that_could_open(sit):
    table = Table(MELDS + " " + JUNK)
    twice(sit(table), "K2")
    assert not table.round.opened[0] and format_tiles(table.round.piles[0][:1]) == "K2"


@BOARDS
def test_a_tile_that_fits_is_marked_and_lights_its_melds(sit, written, board):
    player = sit(may_lay_off(), board)
    wanted, slots = player.session.chances.wanted, player.session.rack.slots
    marked = sorted(format_tiles([tile]) for tile in slots if wanted[tile & FACE])
    assert marked == ["B6", "Y8"]
    for name, lit in ("Y8", [0]), ("B6", [2]), ("K2", []):
        player.go_to(slot_of(player, name))
        assert player.screen.marks()[1] == lit


def test_all_melds_are_one_press_away_and_the_menu_is_behind_them(sit, written):
    player = sit(may_lay_off(), FOUR_KEYS)
    assert "Melds" in written
    player.press("menu")
    assert player.screen_name == "MeldsPage" and "Ali" in written
    player.press("menu")
    assert player.screen_name == "Table"
    player.press("menu", "ok")
    assert player.labels()[0] == "Hint"


@BOARDS
def test_every_lay_can_be_undone_and_its_tiles_go_back_to_their_slots(sit, board):
    table = may_lay_off()
    player = sit(table, board, auto_arrange=False)
    player.press("ok")
    player.push(TOTAL)
    before = rack(player), table.melds
    player.push(LAY)
    player.push(LAY_OFF)
    player.push(RECALL)
    assert len(table.hand(0)) == 12, "one press laid off three tiles, and one takes them back"
    player.push(RECALL)
    assert (rack(player), table.melds) == before
    assert not table.round.opened[0] and RECALL not in player.session.stops()


@pytest.mark.parametrize(("board", "key"), [("waveshare_1_3", "back"), (FOUR_KEYS, "ok")])
def test_a_tile_taken_that_cannot_be_laid_goes_back_with_one_press(sit, written, board, key):
    table = after_their_opening(SHORT[:-3])
    player = sit(table, board)
    player.push(OFFER)
    assert " cannot be laid: return it" in written
    player.press(key)
    assert format_tiles(table.round.piles[3]) == "B3" and not table.round.drawn
    assert player.session.rack.cursor == STOCK and len(" ".join(rack(player)).split()) == 21


@pytest.mark.parametrize("tidy", [True, False])
def test_a_tile_taken_must_be_laid_before_the_throw_and_the_cursor_leads_there(sit, tidy):
    table = after_their_opening(SHORT[:-3], offer="B11")
    player = sit(table, auto_arrange=tidy)
    player.press("back")
    cursor = player.session.rack.cursor
    twice(player, "K2")
    assert table.round.must_lay and "K2" in table.hand(0)
    player.go_to(cursor)
    player.press(*["ok"] * (2 - tidy))
    assert table.round.opened[0] and not table.round.must_lay


def test_the_cursor_leads_to_an_okey_that_bridges_to_the_tile_taken_before_any_meld(sit):
    table = after_their_opening(MELDS + " " + JUNK[:-3], stock="K1 K3 Y2 R7")
    table.play(DRAW, MELDS, "throw K7")
    table.round.turn, table.round.piles[3] = 0, parse_tiles("Y7")
    table.keep(0, "R7 K2 B2 Y1 R4")
    player = sit(table)
    player.press("back")
    assert player.session.tally.move and player.session.rack.cursor == LAY_OFF
    player.press("ok")
    assert table.melds[0].startswith("series Y7 R7 Y9") and not table.round.must_lay


@pytest.mark.parametrize("name", ["Y8", "R7"])
def test_a_throw_that_would_cost_101_asks_first(sit, written, name):
    table = after_their_opening("Y8 " + SHORT[8:-3] + " B1", stock="K1 K3 Y2 R7")
    player = sit(table)
    player.press("ok")
    twice(player, name)
    assert "That costs 101" in written
    player.press("ok")
    assert name in table.hand(0) and table.round.turn == 0
    twice(player, name)
    player.choose(words.THROW_IT)
    assert table.round.penalties[0] == 1


@BOARDS
def test_a_fine_is_in_view_for_a_while_and_the_result_names_its_tile(sit, written, board):
    table = after_their_opening("Y8 " + SHORT[4:-3])
    player = sit(table, board, bots=b"\0\1\2", speed=1, throw_freely=True)  # none finishes at once
    player.press("ok")
    twice(player, "Y8")
    player.simulator.wait(1800)
    assert "That throw cost you 101" in written
    player.await_turn()
    player.press("menu")
    player.press(*["right"] * (len(player.screen.pages) - 1))
    assert "Fined 101" in written
    player.press("menu")
    player.play_round()
    player.press(*["right"] * (board == FOUR_KEYS))
    assert "Fined 101 for throwing" in says(written)


def test_the_player_can_turn_that_question_off(sit):
    table = after_their_opening("Y8 " + SHORT[4:-3])
    player = sit(table)
    player.menu()
    player.choose(words.SETTINGS)
    player.set(words.ASK_FIRST, "Off")
    player.press("back", "back", "ok")
    twice(player, "Y8")
    assert table.round.penalties[0] == 1


@BOARDS
def test_what_a_bot_lays_is_said_lit_and_still_marked_at_the_persons_turn(sit, written, board):
    table = Table(SHORT, THEIRS + " R2 R4 Y1 Y5 B1 B2 K2 K5 K7 R10", stock="K3")
    player = sit(table, board, speed=1)
    player.watch()
    twice(player, "K2")
    while not table.round.melds:
        player.simulator.wait(50)
    player.simulator.wait(1000)
    laid = table.round.owners.count(1)
    assert f"Ali opened with {table.round.openings[1]}" in written
    assert player.screen.marks()[1] == list(range(laid))
    player.await_turn()
    assert player.screen.scene._seen == [] != table.round.melds


def test_a_turn_that_draws_opens_lays_off_and_throws_takes_five_presses(sit):
    table = after_their_opening(MELDS + " Y8 Y7 R1 R1 R4 Y1 Y4 B2 K2 K5 K8")
    sit(table).press(*["ok"] * 5)
    assert len(table.round.piles[0] + table.round.taken[1]) == 2
    assert table.round.opened[0] and "Y8" not in table.hand(0) and not table.round.penalties[0]


@pytest.mark.parametrize("rounds", [3, pytest.param(11, marks=pytest.mark.soak)])
def test_an_ordinary_turn_takes_at_most_six_presses(switch_on, rounds):
    """The hard bot's takes and throws, and every lay on offer, by the shortest way."""
    turns = []
    for seed in range(rounds**2 // 9):
        player = switch_on(seed=seed)
        player.start(rounds=rounds)
        while player.screen_name != "Standings":
            start = len(player.presses)
            while player.await_turn():
                player.make(move := player.next_move())
                assert len(player.presses) - start < 60, "the buttons lead round in a circle"
                if move >> 8 == DISCARD >> 8:
                    turns.append(len(player.presses) - start)
                    start = len(player.presses)
            player.press("ok")
    within = sum(presses <= 6 for presses in turns) / len(turns)
    print(f"{len(turns)} turns: mean {sum(turns) / len(turns):.2f}, {within:.0%} within six")
    assert sum(turns) <= 6 * len(turns) and within >= 3 / 4


@BOARDS
def test_the_result_shows_each_sum_fine_and_multiplier_and_the_sheet_the_round(sit, written, board):
    table = may_lay_off().play(DRAW, MELDS, "swap B6 2").keep(0, "R7")
    table.keep(1, format_tiles(table.round.hands[1][:2]))
    table.round.penalties[2] = 1
    left = sum(tile & 15 for tile in table.round.hands[1])
    player = sit(table, board)
    twice(player, "R7")
    rows = says(written)
    assert "You finished!" in written and "Round 1 of 1 · Okey thrown last" in written
    assert "You★ −101 × 2 · −202 −202" in rows and f"Ali {left} × 2 · {2 * left} {2 * left}" in rows
    assert "Naz 202 × 2 +101 505 505" in rows and "Cem 202 × 2 · 404 404" in rows
    counts = statistics.Record(player.app.store.state.parts[STATISTICS + 1], 1).counts()
    assert counts == (1, 1, 1, 1, 1, 0, 1, 1)
    player.press("menu")
    player.choose(words.SHEET)
    assert f"1 ★−202 {2 * left} 505 404" in says(written)


def test_a_partners_finish_clears_the_persons_sum(sit, written):
    table = Table(SHORT, "R9", THEIRS + " K1", house=PARTNERS)
    table.play("throw R8", DRAW, "throw R9", DRAW, THEIRS).keep(2, "K1").play("throw K1")
    sit(table)
    assert (
        "You 0 · 0 Naz★ −101 × 2 · −202 −202" in says(written)
        and "Partner finished: no sum" in written
    )


def test_a_void_round_is_dealt_again_and_not_counted(sit, written):
    table = Table(PAIRS + " R1 R4 R10 Y1 Y5 Y7 B1 B4 B9 K2 K9 K13")
    table.round.opened[1:] = [BY_PAIRS] * 3
    player = sit(table)
    player.press("sort", "sort", "ok")
    assert "Void round" in written
    assert not any(statistics.Record(player.app.store.state.parts.get(STATISTICS + 1), 1).counts())
    player.press("ok")
    assert (player.screen_name, table.match.round_number, table.match.redeals) == ("Table", 1, 1)


def test_a_whole_meld_can_be_carried(sit):
    player = sit(Table(SHORT))
    player.go_to(slot_of(player, "K11"))
    player.press("ok", "sort", "down", "ok")
    assert rack(player)[0] == "R12 Y12 B12" and "K10 K11 K12 K13" in rack(player)


def test_a_hint_gives_its_reason_and_sets_the_rack_out_but_makes_no_move(sit, written):
    table = after_their_opening(SHORT[:-3], offer="B11")
    player = sit(table, auto_arrange=False)
    for reason, button in ((" you can open", OFFER), ("They make 112; you need 101", LAY)):
        log = bytes(table.round.log)
        player.menu()
        player.choose(words.HINT)
        assert reason in written
        player.press("ok")
        assert (player.session.rack.cursor, table.round.log) == (button, log)
        player.press("ok")
    assert table.round.openings[0] == 112


def test_a_take_is_not_credited_with_an_opening_that_an_unsorted_rack_hides(sit, written):
    hand = "K10 R12 B9 R1 K11 Y12 B10 Y4 K12 B12 B11 R1 K13 R4 Y1 Y4 B2 K2 K5 K7 R8"
    player = sit(after_their_opening(hand, offer="K9"), auto_arrange=False)
    assert not player.session.tally.reaches_opening()
    assert "You can open with or without " in written


def test_after_a_hint_not_to_open_the_table_does_not_urge_an_opening(sit, written):
    player = sit(Table(MELDS + " " + JUNK), auto_arrange=False)
    player.session.rack.fill(bytes(sorted(player.round.hands[0], key=lambda tile: tile * 37 % 64)))
    player.session.read_rack()
    player.go_to(slot_of(player, "K2"))
    assert "Sort, and you can open" in written
    player.menu()
    player.choose(words.HINT)
    assert "Do not open yet" in says(written)
    player.press("ok")
    assert "Pick up a tile to throw" in written


def test_a_hint_shows_its_melds_set_out_and_only_ok_changes_the_rack(sit):
    player = sit(after_their_opening(SHORT[:-3], offer="B11"), auto_arrange=False)
    player.push(OFFER)
    rack = player.session.rack
    before = rack.order(), rack.cursor, player.session.tally.move
    player.menu()
    player.choose(words.HINT)
    shown = player.screen.scene.rack
    assert Tally(shown, player.round, may_lay=True).points == 112
    # A save may fall due while the hint shows.
    assert (rack.order(), rack.cursor, player.session.tally.move) == before
    player.back()
    assert player.screen.scene.rack is rack and rack.order() == before[0]
    player.menu()
    player.choose(words.HINT)
    player.press("ok")
    assert (rack.order(), rack.unsorted) == (shown.order(), before[0])


def test_an_opening_that_would_strand_the_tile_taken_is_not_offered(sit, written):
    hand = "R9 Y9 B9 K9 R5 B5 R7 R10 B10 K10 Y6 Y7 Y8 R3 Y3 K3 K13 K13 R12 Y3 B2"
    table = Table(hand + " R1", "R4", "B4", "Y1", stock="K1 K2 K4")
    player = sit(table.play("throw R1", DRAW, "throw R4", DRAW, "throw B4", DRAW, "throw Y1"))
    player.settings.auto_arrange = False
    player.press("sort")
    player.push(OFFER)
    assert player.session.tally.points == 111 and LAY not in player.session.stops()
    assert player.session.rack.cursor == TOTAL
    player.press("ok", "ok")
    assert table.round.opened[0] and not table.round.must_lay


def test_a_lay_that_strands_the_tile_taken_is_to_be_undone(sit, written):
    table = after_their_opening(MELDS + " " + JUNK[:-3]).play(TAKE, MELDS)
    sit(table)
    assert "No place is left for " in says(written) and "return" not in says(written)


def test_the_cursor_leads_to_a_meld_before_lay_offs_that_would_leave_it_no_throw(sit):
    table = after_their_opening(MELDS + " Y8 Y13 R1 R4 Y1 K1 B1 K2 K5 K8 K7", stock="K3 K3 Y2 R3")
    table.play(DRAW, MELDS).keep(0, "R1 Y8 Y1 Y13 K1")
    player = sit(table, auto_arrange=False)
    assert LAY_OFF in player.session.stops() and player.session.rack.cursor == TOTAL
    player.press("ok", "ok", "ok")
    assert len(table.hand(0)) == 1


def test_a_fine_for_opening_a_hand_shows_on_the_card_of_whoever_threw_the_tile(sit, written):
    table = after_their_opening(SHORT[:-3], offer="B11", house=FINES)
    sit(table.play(TAKE, MELDS))
    assert "+110" in written


def test_a_tile_that_the_opening_needs_promises_no_choices(sit, written):
    player = sit(Table(MELDS + " " + JUNK))
    player.go_to(slot_of(player, "B10"))
    assert "Pick up a tile to throw" in written
    player.press("ok")
    assert "Throw" in written and "Choose" not in written


def test_a_throw_that_is_refused_after_such_a_lay_also_says_to_undo(sit, written):
    player = sit(after_their_opening(MELDS + " " + JUNK[:-3]).play(TAKE, MELDS))
    twice(player, "K2")
    assert "No place is left for " in says(written) and "return" not in says(written)


def test_after_a_hint_a_tile_with_several_places_is_offered_the_hints_first(sit):
    table = may_lay_off().play(DRAW, MELDS).keep(0, "R7 K8 R1")
    player = sit(table)
    player.menu()
    player.choose(words.HINT)
    player.press("ok")
    assert player.session.rack.tile() & FACE == parse_face("R7")
    player.press("ok", "ok", "ok")
    assert "series R7 K10 K11 K12 K13" in " ".join(table.melds)
