"""Playing at the table, by keys."""

import pytest

from handheld.classic.meter import Meter
from handheld.classic.session import STOCK
from handheld.match.statistics import Record
from handheld.storage.state import MATCH, STATISTICS
from handheld.text import Text
from host_tests.support.seated import (
    LOOSE,
    ONE_AWAY,
    PAIRS,
    SCATTERED,
    WINNING,
    playing,
    rack_text,
    seated,
)
from host_tests.support.tables import held, stacked_round
from host_tests.support.watched import on_glass
from okey.moves import DISCARD, DRAW
from okey.notation import format_tiles, parse_face
from okey.rules import DOUBLES_STACK, SHOW_INDICATOR, Rules
from okey.tiles import FACE
from pico_okey import boards
from pico_okey.dev.players.classic import words


def at_next_turn(player):
    player.throw(parse_face("K4"))
    assert player.await_turn()


def test_pressing_ok_alone_leads_from_an_empty_flash_through_a_round():
    with playing() as player:
        player.press("ok", "ok", "ok", "ok")
        assert player.screen_name == "Table"
        for _ in range(2000):
            if player.screen_name == "Result":
                return
            player.press("ok")
            player.simulator.wait(700)
            if player.screen_name == "Question":
                player.press("down", "ok")
        pytest.fail("the round never ended")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_match_is_played_to_its_end(players):
    with playing(seed=players) as player:
        player.start(players=players, points=6)
        player.play_match()
        match = player.session.match
        assert len(match.scores) == players and min(match.scores) <= 0
        player.back()
        assert player.screen_name == "Title"
        record = Record(player.app.store.state.parts[STATISTICS], 1)
        assert (record.matches, record.rounds) == (1, match.round_number)

        player.choose(words.NEW_MATCH)
        player.choose(words.START)
        rules = player.round.rules
        assert (rules.players, rules.start_points) == (players, 6)


@pytest.mark.parametrize("board", boards.names())
def test_a_round_is_played_on_every_board(board):
    with playing(board, seed=5) as player:
        player.start(auto_arrange=False)
        assert player.play_round() > 0
        assert player.screen_name == "Result"


# A few rounds vary too much to be held to the mean of many.
@pytest.mark.parametrize(
    ("rounds", "most"), [(4, 3.5), pytest.param(200, 3.2, marks=pytest.mark.soak)]
)
def test_the_presses_that_a_turn_takes_on_average(rounds, most):
    presses = turns = 0
    for seed in range(rounds):
        with playing(seed=seed) as player:
            player.start()
            player.presses.clear()
            turns += player.play_round()
            presses += len(player.presses)
    print(f"{presses / turns:.2f} presses a turn over {turns} turns")
    assert round(presses / turns, 1) <= most


def test_a_tile_is_carried_along_and_across_the_rows():
    with seated(LOOSE) as player:
        assert rack_text(player) == (
            ". R1 R4 R10 R13 Y2 Y5 Y8 Y11 . .",
            ". B3 B6 B9 B12 K1 K7 K4 . . .",
        )
        player.press("ok", "right", "right", "ok")
        assert rack_text(player)[0] == ". R4 R10 R1 R13 Y2 Y5 Y8 Y11 . ."
        player.press("ok", "down", "ok")
        assert rack_text(player) == (
            ". R4 R10 . R13 Y2 Y5 Y8 Y11 . .",
            "B3 B6 B9 R1 B12 K1 K7 K4 . . .",
        )
        assert len(player.round.hands[0]) == 15


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
def test_cancelling_a_carry_restores_the_rack(board):
    with seated(LOOSE, board=board) as player:
        before = rack_text(player)
        player.press("ok", *["left"] * 8)
        assert rack_text(player) != before
        player.back()
        assert rack_text(player) == before
        assert player.screen_name == "Table"


def test_a_tile_carried_away_and_back_is_put_down_and_not_thrown():
    with seated(LOOSE) as player:
        player.press("ok", "right", "left", "ok")
        assert len(player.round.hands[0]) == 15


def test_throwing_one_twin_leaves_the_other_where_it_was():
    with seated("K4 " + SCATTERED.replace("K7", "K4")) as player:
        first = player.session.rack.slots[1]
        player.press("left", "ok", "ok")
        assert player.round.piles[0][0] == first ^ 0x40
        assert player.session.rack.slots[1] == first


def test_holding_ok_never_throws():
    with seated(LOOSE) as player:
        at_next_turn(player)
        for _ in "draw", "pick up":
            player.simulator.hold("ok", 3000)
        assert len(player.round.hands[0]) == 15


def test_one_press_draws_and_marks_the_tile_without_moving_the_others():
    with seated(LOOSE) as player:
        at_next_turn(player)
        before, rack = bytes(player.session.rack.slots), player.session.rack
        player.press("ok")
        assert rack.fresh == player.round.hands[0][-1] == rack.tile()
        assert bytes(rack.slots).replace(bytes([rack.fresh]), b"\0") == before


def test_one_press_takes_but_not_on_the_way_out_of_a_menu():
    with seated(LOOSE) as player:
        at_next_turn(player)
        offer = player.round.piles[-1][-1]
        player.press("menu", "back", "back")
        assert len(player.round.hands[0]) == 14
        player.simulator.wait(1000)
        player.press("back")
        assert player.round.hands[0][-1] == offer


def test_the_sort_key_arranges_by_melds_and_then_by_pairs():
    with seated("B1 K5 B2 K5 B3 R9 Y9 K9 R2 R2 Y12 K1 B11 R4 Y6") as player:
        player.press("sort")
        assert rack_text(player)[0].startswith(("B1 B2 B3 . R9 Y9 K9 .", "R9 Y9 K9 . B1 B2 B3 ."))
        player.press("sort")
        assert rack_text(player)[0].startswith("R2 R2 . K5 K5 .")
        player.press("left", "sort")
        assert rack_text(player)[0].startswith("R2 R2 . K5 K5 .")


def test_the_person_arranges_while_the_bots_play_and_keeps_the_cursor():
    with seated(LOOSE, speed=1) as player:
        player.throw(parse_face("K4"))
        player.press("ok", "left")
        assert player.round.turn != 0
        carried = player.session.rack.tile()
        player.await_turn()
        assert player.session.rack.tile() == carried
        player.press("ok")
        assert len(player.round.hands[0]) == 14
        player.press("ok", "ok")
        assert player.session.rack.cursor == STOCK


@pytest.mark.parametrize(
    ("speed", "least", "most"), [(0, 6000, 9000), (1, 3000, 5000), (3, 0, 300)]
)
def test_the_bots_play_at_the_speed_that_was_set(speed, least, most):
    with seated(LOOSE, speed=speed) as player:
        player.throw(parse_face("K4"))
        start, frames = player.simulator.now_ms, set()
        while player.round.turn:
            player.simulator.wait(50)
            if len(frames) < 20:
                frames.add(bytes(player.app.shell.glass.canvas.shown))
        assert least <= player.simulator.now_ms - start <= most
        assert len(frames) == 20 or speed == 3


def test_throwing_the_joker_asks_first_and_keeps_it_by_default():
    with seated(SCATTERED + " R7") as player:
        player.throw(parse_face("R7"))
        player.press("ok")
        assert len(player.round.hands[0]) == 15
        player.throw(parse_face("R7"))
        player.choose("Throw it")
        assert player.round.log[0] & FACE == parse_face("R7")


def test_a_hand_that_can_finish_is_told_what_each_choice_is_worth():
    with seated(WINNING.replace("B7", "R7") + " K2") as player:
        player.throw(parse_face("K2"))
        assert "Finish Play on, for 4 The others lose 2" in on_glass()
        player.press("ok")
        player.simulator.settle()
        assert format_tiles([player.round.finish_tile]) == "K2"
        assert player.session.match.scores == [20, 18, 18, 18]


def test_playing_on_throws_the_chosen_tile_and_keeps_the_winning_hand():
    with seated(WINNING + " K2", meter=True) as player:
        player.throw(parse_face("K2"))
        player.choose("Play on")
        assert player.await_turn()
        player.simulator.settle()
        assert "A winning hand" in on_glass()


@pytest.mark.parametrize(
    ("hand", "house", "loss"),
    [(WINNING, 0, 4), (PAIRS, DOUBLES_STACK, 8)],
)
def test_finishing_throws_the_joker_when_that_is_worth_more(hand, house, loss):
    with seated(hand + " R7", rules=Rules(house=house)) as player:
        player.throw(parse_face("Y4"))
        assert f"The others lose {loss}" in on_glass() and "free the okey" not in on_glass()
        player.press("ok")
        assert player.round.by_joker
        assert player.session.match.scores == [20] + [20 - loss] * 3


def test_the_result_shows_what_each_joker_stands_for():
    with seated(WINNING.replace("B6", "R7") + " K2") as player:
        player.throw(parse_face("K2"))
        player.press("ok")
        player.simulator.settle()
        hand = player.screen.hand
        assert hand.stands_for == {hand.slots.index(held(player.round, 0, "R7")): parse_face("B6")}


def test_with_no_stock_a_useless_tile_is_refused_and_passing_draws_the_round():
    with seated(LOOSE) as player:
        at_next_turn(player)
        player.round.stock_count = 0
        player.press("left", "ok")
        assert "That tile does not finish" in on_glass()
        player.press("right", "ok")
        player.simulator.settle()
        assert (player.screen_name, player.round.winner) == ("Result", -1)


def test_the_indicators_twin_is_shown_with_one_press():
    with seated(SCATTERED + " R6", rules=Rules(house=SHOW_INDICATOR)) as player:
        player.press("ok")
        assert player.session.match.scores == [20, 19, 19, 19]


def test_the_meter_shows_the_tiles_waited_for():
    with seated(ONE_AWAY, meter=True) as player:
        player.go_to(player.session.rack.slots.index(parse_face("R9")))
        message = player.screen.message()
        assert (message.text, format_tiles(message.tiles)) == ("Waiting for", "B4 B7")
        assert list(message.counts) == [2, 2]
        player.go_to(player.session.rack.slots.index(parse_face("Y2")))
        assert player.screen.message().text == "2 from winning"


@pytest.mark.parametrize(
    ("offer", "line", "tiles"),
    [
        ("B7", "Take #, and you can finish!", "B7"),
        ("R7", "Take #, and you can finish!", "R7"),
        ("Y9", "Waiting for", "B4 B7"),
    ],
)
def test_the_meter_knows_a_winning_tile_on_offer(offer, line, tiles):
    played = stacked_round("R6", ONE_AWAY, offer, rules=Rules(players=2))
    played.apply(0, DISCARD | parse_face("R9"))
    played.apply(1, DRAW)
    played.apply(1, DISCARD | parse_face(offer))
    message = Meter(played).message(Text("en"), 0)
    assert (message.text, format_tiles(message.tiles)) == (line, tiles)


def test_a_hint_points_at_the_move_and_does_not_make_it():
    with seated(ONE_AWAY) as player:
        player.press("menu", "ok")
        player.simulator.settle()
        move = player.screen.move
        assert "1 from winning" in on_glass()
        player.press("ok")
        assert DISCARD | player.session.rack.tile() == move
        assert len(player.round.hands[0]) == 15


def test_abandoning_asks_first():
    with seated(LOOSE) as player:
        player.press("menu")
        player.choose("Abandon match")
        player.press("ok")
        assert player.session
        player.press("ok", "down", "ok")
        assert player.screen_name == "Title" and MATCH not in player.app.store.state.parts


def test_the_review_sets_the_better_move_beside_a_bad_throw():
    with seated(ONE_AWAY, "", stock="R1 R1 Y8 B2") as player:
        player.throw(parse_face("K10"))
        assert player.await_turn()
        player.make(DRAW)
        player.play_round()
        player.press("sort")
        player.simulator.settle()
        first = next(slip for slip in player.screen.review.slips if slip.turn == 1)
        assert first.move & FACE == parse_face("K10")
        assert (first.reason.figure, first.reason.other) == (1, 2)


@pytest.mark.parametrize("loose_slot", [0, 21])
def test_a_hint_points_at_the_twin_that_no_meld_holds(loose_slot):
    with seated(WINNING + " B6") as player:
        rack = player.session.rack.slots
        hand = player.round.hands[0]
        rack[:] = bytes(2) + hand[4:7] + bytes(1) + hand[:4] + bytes(1) + hand[7:14] + bytes(4)
        rack[loose_slot] = hand[14]
        player.press("menu", "ok")
        player.simulator.settle()
        player.press("ok")
        assert player.session.rack.cursor == loose_slot


def test_presses_meant_for_the_rack_do_not_dismiss_the_result_of_a_bots_win():
    with seated(LOOSE, WINNING, speed=2) as player:
        player.throw(parse_face("K4"))
        while not player.round.over:
            player.press("right")
        player.press("ok", "ok", "ok", "ok")
        player.simulator.settle()
        assert (player.screen_name, player.session.match.round_number) == ("Result", 1)


def test_the_meter_gives_way_when_the_cursor_has_strayed_from_the_draw():
    with seated(LOOSE, meter=True) as player:
        at_next_turn(player)
        player.simulator.settle()
        assert "from winning" in on_glass()
        player.press("down")
        assert "Draw, or take" in on_glass()
