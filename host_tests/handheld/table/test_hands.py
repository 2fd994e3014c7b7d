"""Sorting and carrying, which both games share. The indicator is R6, so R7 is the okey."""

import random

import pytest
from assets import words

from handheld.classic.session import PILES, ROW, STOCK
from handheld.table.rack import Rack, runs
from host_tests.support.seated import LOOSE, WINNING, rack_text, seated
from host_tests.support.watched import on_glass
from okey.melds import is_meld
from okey.notation import format_tiles, parse_face, parse_tiles
from okey.rules import OPEN_PILES, Rules

HAND = "B1 B2 B3 K9 K10 K11 Y5 Y6 R13 Y13 B4 K2 Y10 R3 B8"
SPREAD = "K2 Y5 . . . . . . K11 K10 K9 R13 . B1 B2 B3 . Y13 Y6 Y10 R3 B8"


def slots_of(text):
    tiles = iter(parse_tiles(text.replace(".", "")))
    return bytes(0 if name == "." else next(tiles) for name in text.split())


def rack_of(text):
    rack = Rack(ROW)
    rack.slots[:] = slots_of(text).ljust(2 * ROW, b"\0")
    rack.is_meld = lambda tiles: len(tiles) > 2 and is_meld(tiles, parse_face("R6"))
    return rack


def runs_of(rack):
    return [format_tiles(run) for _, run in runs(rack.slots, rack.row)]


def lift(player, name):
    player.go_to(player.session.rack.find(parse_face(name)))
    player.press("ok")


def test_a_sort_leaves_standing_melds_in_place_and_the_cursor_on_a_loose_tile():
    with seated(HAND) as player:
        rack = player.session.rack
        rack.slots[:] = slots_of(SPREAD.replace("Y5 .", "Y5 B4"))
        rack.cursor = 0
        player.press("sort")
        upper, lower = rack_text(player)
        assert upper.endswith(". K11 K10 K9") and lower.split()[2:6] == ["B1", "B2", "B3", "B4"]
        assert {"Y5 Y6", "R13 Y13"} <= set(runs_of(rack))
        assert format_tiles([rack.tile()]) in ("K2", "Y10", "R3", "B8")


@pytest.mark.parametrize("sorts", [True, False])
def test_a_new_hand_arrives_sorted_unless_that_is_turned_off(sorts):
    with seated("B1 K9 Y5 B2 K10 R13 B3 K11", sorts_new_hands=sorts) as player:
        assert bool(player.session.underlines()) == sorts


def test_take_is_heard_straight_after_a_sort_and_not_straight_after_any_screen():
    with seated(LOOSE) as player:
        player.throw(parse_face("K4"))
        player.await_turn()
        for leave in ("menu", "back"), ("menu", "ok", "back"):
            player.press(*leave[:-1])
            player.simulator.settle()
            player.press("back", "back")
            assert player.screen_name == "Table" and player.session.must_draw()
        player.simulator.wait(500)
        player.press("sort", "back")
        assert player.round.taken[0]


def test_melds_stay_apart_wherever_a_tile_is_carried():
    chance = random.Random(1)
    full_row = "B1 B2 B3 . K9 K10 K11 . R13 Y13 B13"
    for _ in range(60):
        rack = rack_of(full_row + " . . . . . . Y1 . R3 . B8")
        rack.cursor = rack.find(parse_face("B8"))
        rack.lift()
        for _ in range(8):
            rack.move(chance.choice((-1, 1)), chance.random() < 0.7, [])
            others = [run.replace("B8", "").split() for run in runs_of(rack)]
            assert all(meld.split() in others for meld in full_row.split(" . ")), runs_of(rack)


def test_a_tile_may_join_two_runs_into_one_meld():
    rack = rack_of("B1 B2 B3 . B5 B6 . . . . . B4")
    rack.cursor = ROW
    rack.lift()
    rack.carry_to(3)
    assert runs_of(rack) == ["B1 B2 B3 B4 B5 B6"]


@pytest.mark.parametrize(
    ("name", "meld"),
    [("B4", "B1 B2 B3 B4"), ("K8", "K8 K9 K10 K11"), ("K13", "R13 Y13 B13 K13"), ("Y1", None)],
)
def test_a_tile_finds_the_meld_that_it_extends_even_in_a_full_row(name, meld):
    rack = rack_of("B1 B2 B3 . K9 K10 K11 . R13 Y13 B13 . . . . . . . Y1 B4 K8 K13")
    rack.cursor = rack.find(parse_face(name))
    rack.lift()
    slot = rack.meld_to_join()
    assert (slot >= 0) == bool(meld)
    if meld:
        rack.carry_to(slot)
        assert set(meld.split()) == set(format_tiles(rack.run_at_cursor()).split())
        assert rack.is_meld(rack.run_at_cursor())


def test_the_sort_key_takes_a_lifted_tile_to_its_meld():
    with seated(HAND) as player:
        player.session.rack.slots[:] = slots_of(SPREAD.replace("Y5 .", "Y5 B4"))
        player.session.rack.cursor = 0
        lift(player, "B4")
        assert "To meld" in on_glass()
        player.press("sort", "ok")
        assert "B1 B2 B3 B4" in runs_of(player.session.rack)


def test_with_four_keys_menu_cancels_and_the_pause_menu_moves_melds():
    with seated(HAND, board="display_pack") as player:
        rack = player.session.rack
        rack.slots[:] = before = slots_of(SPREAD.replace("Y5 .", "Y5 B4"))
        rack.cursor = 0
        lift(player, "B4")
        assert "Cancel" in on_glass()
        player.press("menu")
        assert (player.screen_name, rack.carrying, rack.slots) == ("Table", 0, before)
        player.press("menu")
        player.choose(words.JOIN)
        player.press("ok", "menu")
        assert "B1 B2 B3 B4" in runs_of(rack)
        player.choose(words.LIFT_RUN)
        assert player.screen_name == "Carry"


def test_ok_on_a_pile_opens_the_piles_under_that_house_rule():
    with seated(LOOSE, rules=Rules(house=OPEN_PILES)) as player:
        assert player.session.rack.tile()
        player.throw(parse_face("K4"))
        player.await_turn()
        assert player.session.rack.cursor == STOCK
        player.go_to(PILES)
        player.press("ok")
        assert player.screen_name == "Piles"


@pytest.mark.parametrize(("points", "choices"), [(20, 2), (2, 1)])
def test_playing_on_is_not_offered_when_finishing_wins_the_match(points, choices):
    with seated(WINNING + " K2") as player:
        player.round.scores[1] = points
        player.throw(parse_face("K2"))
        assert len(player.screen.items()) == choices
        assert ("That wins the match!" in on_glass()) == (choices == 1)


def test_upside_down_the_message_stays_between_the_arrows_and_clear_of_the_hints():
    with seated(HAND, board="display_pack", flipped=True) as player:
        player.app.device.configure(*player.settings.for_device())
        player.press("ok", "left")  # the watch on the text fails at any overlap
        assert "Carry it" in on_glass() and player.screen.scene.message_y() == 0
