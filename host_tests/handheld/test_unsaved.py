"""On a flash that takes no more saves, no play is dropped unasked and no screen is a trap."""

import errno
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from assets import words

from handheld.storage import record
from handheld.storage.state import MATCH, PUZZLES, RESTART, TO_TITLE
from handheld.storage.store import BATTERY_LOW
from handheld.table.rack import Rack
from host_tests.support.cups import blank, saved_parts, switched_on
from host_tests.support.early_presses import press_while_it_is_drawn
from host_tests.support.saved_games import start_round
from host_tests.support.sharing import share
from host_tests.support.watched import on_glass
from okey.version import VERSION
from pico_okey.dev.bench.puzzler import Puzzler
from pico_okey.sim import Simulator

PICO_W_HEAP = 175_000  # the least that is free on any official Pico


@contextmanager
def full_flash(player):
    with patch.object(player.app.store, "_write_file", side_effect=OSError(errno.ENOSPC, "full")):
        yield


@pytest.fixture
def folder(tmp_path):
    """It holds a match."""
    store = blank(tmp_path)
    start_round(store, 1)
    store.save()
    return tmp_path


def move_unsaved(player):
    """Make a move, and dismiss the notice that it was not saved."""
    player.make(player.next_move())
    player.simulator.settle()
    assert "Cannot save" in on_glass()
    player.press("ok")
    player.await_turn()


def to_the_title(player):
    player.press("menu")
    player.choose(words.MAIN_MENU)


def test_the_other_game_and_the_puzzles_open_and_close_with_the_unsaved_match_kept(folder):
    with switched_on(folder) as player:
        player.await_turn()
        with full_flash(player):
            move_unsaved(player)
            log = bytes(player.round.log)
            to_the_title(player)
            player.choose(words.SWITCH_TO_101)
            assert player.settings.game == 1
            player.choose(words.SWITCH_TO_CLASSIC)
            player.choose(words.PUZZLES)
            puzzler = Puzzler(player.simulator)
            puzzler.open(1)
            puzzler.solve()
            puzzler.back()
            puzzler.leave()
            player.choose(words.CONTINUE)
            assert player.round.log == log
            assert PUZZLES not in saved_parts(folder)
        to_the_title(player)
        assert saved_parts(folder) == player.app.store.state.parts
        assert {MATCH, PUZZLES} <= saved_parts(folder).keys()


def test_the_puzzles_can_be_left_when_the_flash_has_filled_meanwhile(folder):
    with switched_on(folder) as player:
        to_the_title(player)
        player.choose(words.PUZZLES)
        with full_flash(player):
            Puzzler(player.simulator).leave()
            player.simulator.settle()
            assert "Cannot save" in on_glass()
            player.press("ok")
            assert player.screen_name == "Title"


def test_after_a_memory_error_only_the_player_drops_unsaved_play(folder):
    share(Rack)
    with switched_on(folder) as player:
        player.await_turn()
        saved_log = bytes(player.round.log)
    with switched_on(folder, strict=False) as player, full_flash(player):
        move_unsaved(player)
        log, app = bytes(player.round.log), player.app
        for choice, expected in (words.RESUME, log), (words.RESTART_UNSAVED, saved_log):
            with patch.object(Rack, "move", side_effect=MemoryError):
                player.press("right")
            assert "Your latest play is not saved." in on_glass()
            assert player.screen.items()[player.screen.selected] != words.RESTART_UNSAVED
            player.choose(choice)
            assert (player.round.log, player.app is app) == (expected, choice == words.RESUME)


def has_the_red_line(simulator):
    simulator.settle()
    red, green, _ = simulator.frame().getpixel((100, 1))
    return red > 150 and green < 60


def test_a_red_line_stays_on_every_screen_until_a_save_succeeds(folder):
    with switched_on(folder, painted=True) as player:
        player.await_turn()
        assert not has_the_red_line(player.simulator)
        with full_flash(player):
            move_unsaved(player)
            assert has_the_red_line(player.simulator)
            player.press("menu")
            player.simulator.wait(5000)
            assert has_the_red_line(player.simulator)
        player.press("down")
        player.simulator.wait(5000)
        assert not has_the_red_line(player.simulator)


def test_a_press_from_before_the_notice_was_on_the_glass_does_not_dismiss_it(folder):
    with switched_on(folder) as player:
        player.await_turn()
        press_while_it_is_drawn(player, "Notice", "ok")
        with full_flash(player):
            player.make(player.next_move())
            player.simulator.wait(3000)
            assert "Cannot save" in on_glass()


@pytest.mark.parametrize("items", [[words.NEW_MATCH], [words.SETTINGS, words.CLEAR_STATISTICS]])
def test_a_press_from_before_a_question_was_on_the_glass_does_not_answer_it(folder, items):
    with switched_on(folder) as player:
        to_the_title(player)
        press_while_it_is_drawn(player, "Question", "ok")
        for item in items:
            player.choose(item)
        player.simulator.wait(1000)
        assert player.screen_name == "Question"


def test_the_battery_notice_makes_no_claim_about_the_save(folder):
    with switched_on(folder) as player:
        player.app.store.notices.append(BATTERY_LOW)
        player.press("right")
        player.simulator.settle()
        assert "Battery low" in on_glass() and "saved" not in on_glass()


@pytest.mark.parametrize("board", ["waveshare_1_3", "waveshare_1_14", "display_pack"])
def test_the_settings_show_the_version(folder, board):
    with switched_on(folder, board=board) as player:
        to_the_title(player)
        player.choose(words.SETTINGS)
        assert f"v{VERSION}" in on_glass()


def through_both_games_and_the_puzzles(visitor):
    visitor.press("ok")  # the notice
    visitor.choose(words.CONTINUE)
    visitor.make(visitor.next_move())
    to_the_title(visitor)
    visitor.choose(words.SWITCH_TO_101)
    visitor.choose(words.NEW_MATCH)
    visitor.choose(words.START)
    visitor.press("menu")
    visitor.choose(words.HINT)
    visitor.back()
    to_the_title(visitor)
    visitor.choose(words.PUZZLES)
    visitor.open(3)
    visitor.press("menu")
    visitor.choose(words.PUZZLE_GIVE_UP)
    visitor.back()
    visitor.leave()
    visitor.choose(words.SWITCH_TO_CLASSIC)
    visitor.choose(words.CONTINUE)
    visitor.press("menu")
    visitor.choose(words.HINT)


@pytest.mark.chip
def test_the_emulated_chip_has_room_for_both_games_and_the_puzzles_with_no_reset(tmp_path):
    """The one save cannot be replaced, since a folder has the name of the next one's draft."""
    from pico_okey.chip import Chip

    store = blank(tmp_path)
    start_round(store, 1)
    (tmp_path / "saves").mkdir()
    store.state.parts[MATCH] = store.session.pack()
    store.state.parts[RESTART] = TO_TITLE
    saved = record.seal(1, record.encode(store.state))
    (tmp_path / "saves/0.sav").write_bytes(saved)
    (tmp_path / "saves/new.tmp").mkdir()
    with Simulator(seed=1, data=tmp_path) as simulator:
        visitor = Puzzler(simulator)
        through_both_games_and_the_puzzles(visitor)
        frame = simulator.frame()
    files = {"/saves/0.sav": saved, "/saves/new.tmp/in-the-way": b""}
    with Chip(seed=1, files=files, free_heap=PICO_W_HEAP) as chip:
        chip.settle(500)
        for key in visitor.presses:
            chip.press(key)
            chip.settle(500)
        assert chip.frame() == frame
        assert b"soft reboot" not in chip.console.received
