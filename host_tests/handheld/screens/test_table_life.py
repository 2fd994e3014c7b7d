"""The deal, the moments, table talk, sorting, carrying a meld and the indicator's offer."""

import random
from unittest.mock import patch

import pytest

from handheld.classic.session import INDICATOR, STOCK
from handheld.classic.table import ClassicTable
from handheld.hardware.device import Device
from handheld.match.session import PEOPLE_A_LEVEL, YOU
from host_tests.support.seated import LOOSE, PAIRS, SCATTERED, WINNING, playing, rack_text, seated
from host_tests.support.sharing import share
from host_tests.support.watched import on_glass
from host_tests.support.wirings import own_board
from okey import bots
from okey.notation import parse_face
from okey.packing import replay
from okey.round import Round
from okey.rules import COLOURED_INDICATOR, DOUBLES_STACK, SHOW_INDICATOR, Rules
from pico_okey import boards
from pico_okey.assets.words import languages
from pico_okey.dev.generators.portraits import CAST
from pico_okey.dev.players.classic import words

MIXED = "B1 K5 B2 K5 B3 R9 Y9 K9 R2 R2 Y12 K1 B11 R4 Y6"
MELDS = ("B1 B2 B3 . R9 Y9 K9 .", "R9 Y9 K9 . B1 B2 B3 .")
SLOW, NORMAL, FAST, INSTANT = range(4)


@pytest.fixture
def tunes():
    with patch.object(Device, "beep", autospec=True, side_effect=Device.beep) as beep:
        yield lambda: [call.args[1] for call in beep.call_args_list]


def watch(player, step_ms=100):
    """The words of each different frame, until the screen changes."""
    screen, seen = player.screen, []
    while player.screen is screen:
        seen += [on_glass()] * (on_glass() not in seen)
        player.simulator.wait(step_ms)
    return seen


def finish(player, tile):
    player.throw(parse_face(tile))
    player.choose(words.FINISH)
    while player.screen_name in ("Table", "NoneType"):
        player.simulator.wait(40)
    player.simulator.wait(40)


@pytest.mark.parametrize("house", [0, COLOURED_INDICATOR])
def test_the_deal_is_short_turns_the_indicator_and_names_the_okey(house, tunes):
    rules = Rules(house=house)
    with seated(LOOSE, rules=rules, speed=NORMAL, through_the_deal=False) as player:
        start = player.simulator.now_ms
        greeting, turned, named = watch(player, 200)
        assert player.simulator.now_ms - start < 3200
        assert "“" in greeting and "The indicator is" in turned and "The okey is" in named
        assert "okey" not in greeting + turned and "2×" not in greeting + turned
        player.simulator.wait(100)
        assert ("double points" in named) == ("2×" in on_glass()) == bool(house)
        assert tunes() == ["deal"]


@pytest.mark.parametrize("key", boards.ROLES)
def test_any_key_skips_the_deal_and_a_moment_and_does_nothing_else(key):
    with seated(WINNING + " K2", speed=FAST, through_the_deal=False) as player:
        assert player.screen_name == "Deal"
        player.press(key)
        rack = player.session.rack
        assert (player.screen_name, rack.cursor, rack.carrying) == ("Table", 1, 0)
        finish(player, "K2")
        assert player.screen_name == "Moment"
        player.press(key)
        assert (player.screen_name, player.screen.seat) == ("Result", 0)


def test_the_instant_speed_has_no_deal_no_moment_and_no_sliding_tile():
    rules = Rules(start_points=6, house=DOUBLES_STACK)
    with seated(PAIRS + " R7", rules=rules, through_the_deal=False) as player:
        table = player.screen
        assert player.screen_name == "Table"
        player.throw(parse_face("R7"))
        player.press("ok")
        assert (player.screen_name, table.slide) == ("Result", None)
        player.press("ok")
        assert player.screen_name == "Standings"


@pytest.mark.parametrize(
    ("hands", "tile", "said", "tune"),
    [
        ((WINNING + " K2",), "K2", "You win!", "win"),
        ((WINNING + " R7",), "R7", "You win! Okey thrown!", "double"),
        ((PAIRS + " K2",), "K2", "You win! Seven pairs!", "double"),
        ((LOOSE, WINNING), "K4", "Oya wins Watch and learn", "lose"),
    ],
)
def test_each_finish_has_its_own_moment_with_the_winners_hand(hands, tile, said, tune, tunes):
    with seated(*hands, board="picosystem", speed=FAST, through_the_deal=False) as player:
        player.press("ok")
        player.throw(parse_face(tile))
        if player.screen_name == "Question":
            player.press("ok")
        while player.screen_name != "Moment":
            player.simulator.wait(100)
        player.simulator.wait(100)
        assert said in on_glass() and tunes()[-1] == tune
        laid = player.screen._hand.slots.replace(b"\0", b"")
        assert sorted(laid) == sorted(player.round.hands[player.round.winner])


def test_a_match_won_has_a_moment_and_a_rematch_is_one_press(tunes):
    rules = Rules(3, 6, DOUBLES_STACK)
    with seated(PAIRS + " R7", rules=rules, speed=FAST, through_the_deal=False) as player:
        player.press("ok")
        finish(player, "R7")
        player.press("ok", "ok")
        assert (player.screen_name, tunes()[-1]) == ("Moment", "match")
        assert "Match won!" in on_glass()
        cast, seed = player.session.cast, player.session.match.seed
        player.watch()
        player.press("ok")
        match = player.session.match
        assert (player.screen_name, player.session.cast) == ("Deal", cast)
        assert (match.scores, match.rules.house) == ([6, 6, 6], DOUBLES_STACK)
        assert match.seed != seed


@pytest.mark.parametrize(
    ("hand", "house", "board", "why"),
    [
        (WINNING + " K2", 0, "waveshare_1_3", "Ordinary finish: 2 points"),
        (PAIRS + " K2", 0, "display_pack", "Seven pairs: 4 points"),
        (WINNING + " R7", COLOURED_INDICATOR, "waveshare_1_3", "thrown last: 4 × 2 (colour) = 8"),
        (WINNING + " R6", SHOW_INDICATOR, "waveshare_1_3", "2 points You showed the indicator: 1"),
        (WINNING + " R6", SHOW_INDICATOR, "display_pack", "Ordinary finish: 2, shown: 1"),
    ],
)
def test_the_result_says_why_the_points_are_what_they_are(hand, house, board, why):
    with seated(hand, rules=Rules(house=house), board=board) as player:
        if house == SHOW_INDICATOR:
            player.press("ok")
        finish(player, hand.split()[-1])
        assert why in on_glass()


def test_everyone_in_the_cast_has_a_name_a_face_and_lines_of_their_own():
    assert len(set(CAST)) == YOU == 4 * PEOPLE_A_LEVEL
    for language in languages().values():
        assert len(set(language["WHOSE"])) == YOU
        for name in "TALK_HELLO", "TALK_TOOK", "TALK_WON", "TALK_LOST":
            assert len(set(language[name])) == 2 * YOU


def test_choosing_a_level_seats_three_people_who_play_at_it():
    with playing() as player:
        player.start(level=bots.EASY)
        assert all(name in on_glass() for name in ("Efe", "Ece", "Can"))
        while player.await_turn() and len(player.round.log) < 12:
            player.make(player.next_move())
        played = player.round
    again, levels = Round(played.rules, played.deck, played.dealer, [20] * 4), range(4)
    for seat, move in replay(again, bytes(played.log)):
        if seat:
            levels = [level for level in levels if bots.decide(level, again.view(seat)) == move]
        again.apply(seat, move)
    assert levels == [bots.EASY]


@pytest.mark.parametrize("talk", [True, False])
def test_talk_depends_on_nothing_hidden_and_can_be_turned_off(talk):
    chance, said = random.Random(1), set()
    share(ClassicTable)
    announce = ClassicTable.announce

    def announce_twice(table, seat, move):
        """Once with other tiles in the stock and the bots' hands, but for one taken in view."""
        played, before = table.scene.round, table.said
        hands, deck = played.hands, played.deck
        played.hands = hands[:1] + [
            bytearray(chance.sample(deck, len(hand) - 1)) + hand[-1:] for hand in hands[1:]
        ]
        if seat and not played.last_taken[seat]:
            played.hands[seat][-1] = chance.choice(deck)
        played.deck = bytes(chance.sample(deck, len(deck)))
        announce(table, seat, move)
        other, table.said = vars(table.message()), before
        played.hands, played.deck = hands, deck
        announce(table, seat, move)
        assert vars(table.message()) == other
        said.add(other["text"])

    with patch.object(ClassicTable, "announce", announce_twice), seated(LOOSE, talk=talk) as player:
        player.play_round()
    assert any("“" in line for line in said) == talk
    assert any(line.endswith("drew") for line in said)


def test_talk_costs_no_press():
    with seated(LOOSE) as player:
        player.throw(parse_face("K4"))
        player.await_turn()
        player.screen.say(player.screen.scene.quote(3, words.TALK_STOCK))
        player.press("ok")
        assert len(player.round.hands[0]) == 15 and "“" not in on_glass()


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
@pytest.mark.parametrize("presses", [0, 1, 9, 40])
def test_the_offer_to_show_the_indicator_stands_whatever_the_cursor_was_doing(board, presses):
    with playing(board, seed=3) as player:
        player.start(house=SHOW_INDICATOR, auto_arrange=False, meter=True, instant=False)
        assert player.round.turn and player.round.can_show(0)
        for _ in range(presses):
            player.press("right")
            if not player.round.turn:
                break
        player.await_turn()
        player.simulator.wait(400)
        assert "show" in on_glass()
        if player.session.rack.tile():
            player.press("ok")
            assert "can show the indicator" in on_glass()
            player.press("ok")
        player.go_to(INDICATOR)
        assert "show it?" in on_glass()
        player.press("ok")
        assert player.round.shown_by == 0 and "show it?" not in on_glass()


def test_pressing_ok_twice_on_the_rack_goes_to_the_indicator_and_not_the_stock():
    with playing(seed=3) as player:
        player.start(house=SHOW_INDICATOR)
        player.await_turn()
        player.press("down", "ok", "ok")
        assert player.session.rack.cursor == INDICATOR


def test_a_second_sort_means_pairs_only_while_the_caption_says_so():
    with seated(MIXED) as player:
        player.press("sort")
        assert "Press again for pairs" in on_glass()
        player.simulator.wait(20_000)
        assert "Press again" not in on_glass()
        player.press("sort")
        assert rack_text(player)[0].startswith(MELDS)


def test_a_bots_move_does_not_take_the_sort_keys_caption_away():
    with seated(MIXED, speed=FAST) as player:
        player.throw(parse_face("Y6"))
        player.press("sort")
        player.simulator.wait(1200)
        assert len(player.round.log) > 1 and "Press again for pairs" in on_glass()
        player.press("sort")
        assert rack_text(player)[0].startswith("R2 R2 . K5 K5 .")


def test_a_third_press_undoes_both_sorts():
    with seated(MIXED) as player:
        before = rack_text(player)
        player.press("sort", "sort")
        assert "Press again to undo" in on_glass()
        player.press("sort")
        assert rack_text(player) == before and not player.session.rack.by_pairs


def test_with_four_keys_a_sort_is_undone_from_the_menu_until_the_hand_changes():
    with seated(MIXED, board="display_pack") as player:
        before = rack_text(player)
        for word in words.SORT_BY_MELDS, words.SORT_BY_MELDS, words.UNDO_SORT:
            assert (rack_text(player) == before) == ("Undo the sort" not in menu_of(player))
            player.press("menu")
            player.choose(word)
        assert rack_text(player) == before
        player.press("menu")
        player.choose(words.SORT_BY_MELDS)
        player.throw(parse_face("Y6"))
        assert "Undo the sort" not in menu_of(player)


def menu_of(player):
    player.press("menu")
    labels = player.labels()
    player.back()
    return labels


def test_a_whole_meld_is_picked_up_carried_past_another_and_put_down_or_back():
    with seated(MIXED, auto_arrange=True) as player:
        before = rack_text(player)
        first, second, _ = before[0].split(" . ", 2)
        player.go_to(1)
        player.press("ok")
        assert "Lift these" in on_glass()
        player.press("sort", "right", "right")
        player.back()
        assert rack_text(player) == before and player.screen_name == "Table"
        player.press("ok", "sort", "right", "right", "ok")
        assert f"{second} . {first} ." in rack_text(player)[0]
        assert (len(player.round.hands[0]), player.session.rack.carrying) == (15, 0)


def test_a_sort_leaves_a_tile_on_the_meld_that_it_extends():
    with seated("R3 R4 R5 R12 Y12 R7 Y4 Y5 Y6 Y7 Y8 Y9 B10 K10 B2", auto_arrange=True) as player:
        assert "Y4 Y5 Y6 Y7 Y8 Y9" in " ".join(rack_text(player))


def test_the_settings_open_with_their_title_and_left_changes_no_other_line():
    with playing() as player:
        player.choose("English")
        player.choose(words.SETTINGS)
        assert on_glass().count("Settings") == 1
        player.select(words.HARDWARE_CHECK)
        player.press("left", "left")
        assert player.labels()[player.screen.selected] == "Hardware check" and player.settings.talk


def test_a_power_cut_as_the_turn_comes_leaves_the_cursor_on_the_stock(tmp_path):
    with playing(data=tmp_path) as player:
        player.start(instant=False)
        player.make(player.next_move())
        assert player.round.turn and player.await_turn()
    with playing(data=tmp_path) as player:
        assert player.session.rack.cursor == STOCK


def test_keys_with_long_names_get_readable_hints(tmp_path):
    keys = {"go_left": "left", "go_right": "right", "confirm": "ok", "options": "menu"}
    lines = [
        f'{name} = {{ pin = {pin}, role = "{role}", place = "side" }}'
        for pin, (name, role) in enumerate(keys.items(), 2)
    ]
    board = own_board(tmp_path, "\n".join(['like = "waveshare_1_3"', "[keys]", *lines]))
    with seated(SCATTERED + " K4", board=board) as player:
        assert "CON Pick up OPT Menu" in on_glass()
        assert player.screen_name == "Table"
