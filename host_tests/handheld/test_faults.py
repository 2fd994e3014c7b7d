"""The recovery from a crash, through the whole firmware, with one real method made to fail."""

import os

import pytest
from assets import words

from handheld.classic.session import ClassicSession
from handheld.classic.table import Table
from handheld.menus.settings import SettingsMenu
from handheld.menus.title_screen import Title
from handheld.setup.crash_screen import Crash
from handheld.storage import decoder, record
from handheld.storage.state import CUP_MATCH, IN_CUP, INSTANT, MATCH
from handheld.storage.store import WRITE_FAILED
from handheld.table.rack import Rack
from host_tests.support.saved_games import (
    booted,
    describe,
    give_rounds,
    notices,
    play_move,
    sit_down,
    start_match,
    start_round,
)
from host_tests.support.sharing import share
from okey import packing
from okey.match import Match
from okey.rules import Rules
from okey.version import VERSION
from pico_okey import boards
from pico_okey.dev.players.classic import Player
from pico_okey.install import bundle
from pico_okey.install.heap import LEAST_FREE_HEAP
from pico_okey.sim import Simulator
from pico_okey.sim.simulator import FirmwareError

TOO_SMALL_HEAP = LEAST_FREE_HEAP - 60_000


class Stage:
    """A saved match at the person's draw. The right key at its table raises `error`."""

    def __init__(self, data, monkeypatch):
        self.data, self.monkeypatch = data, monkeypatch
        self.error = RuntimeError("boom")
        self.raised = 0
        store = self.saved()
        store.state.settings.language, store.state.settings.speed = "tr", INSTANT
        give_rounds(store, 0, 7)
        start_round(store, 1)
        while store.session.match.round.turn or len(store.session.match.round.hands[0]) == 15:
            play_move(store)
        store.session.rack.cursor = 23
        store.save()
        self.table = describe(store)
        share(Rack, Crash)
        monkeypatch.setattr(Rack, "move", lambda rack, *_: self.spoil(rack))

    def spoil(self, rack):
        rack.slots[0] = 0xFF  # half way through a change
        raise self.error

    def fail(self, owner, name, when=lambda *_: True):
        """Make a method raise `error` whenever its arguments meet a condition."""
        share(owner)
        real = getattr(owner, name)

        def failing(*arguments):
            if when(*arguments):
                self.raised += 1
                raise self.error
            return real(*arguments)

        self.monkeypatch.setattr(owner, name, failing)

    def boot(self):
        self.handheld = Simulator(data=self.data, strict=False)
        self.player = Player(self.handheld)
        self.handheld.wait(100)
        return self.handheld

    def press(self, *names):
        for name in names:
            self.player.press(name)
            self.handheld.wait(100)

    def choose(self, word):
        self.player.choose(word)
        self.handheld.wait(100)

    def offer(self):
        """The answer that the crash screen has selected."""
        screen = self.player.screen
        canvas = screen.chrome.canvas
        canvas.flaws = 0
        screen.draw(canvas)
        canvas.clear()
        assert (self.player.screen_name, canvas.flaws) == ("Crash", 0)
        return screen.items()[screen.selected]

    def live(self):
        return describe(self.handheld.app.store)

    def saved(self):
        return booted(self.data)


@pytest.fixture
def stage(tmp_path, monkeypatch):
    return Stage(tmp_path, monkeypatch)


def rounds_counted(store):
    return describe(store)["stats"][0]["rounds"]


@pytest.mark.parametrize("error", [RuntimeError("boom"), MemoryError("boom"), OSError("boom")])
def test_a_crash_is_printed_shown_and_resumed_from_the_last_save(stage, error):
    stage.error = error
    with stage.boot() as handheld:
        frame = handheld.frame()
        stage.press("right")
        assert stage.offer() == words.RESUME
        assert stage.player.screen.body.endswith(f"\n{type(error).__name__}: boom")
        stage.press("ok")
        assert handheld.faults == [error]
        assert (stage.live(), handheld.frame()) == (stage.table, frame)


def test_a_setting_that_crashes_at_once_is_never_saved(stage):
    stage.fail(SettingsMenu, "draw", lambda *_: stage.player.settings.meter)
    with stage.boot() as handheld:
        stage.press("menu")
        stage.choose(words.SETTINGS)
        stage.choose(words.METER)
        handheld.wait(5000)
        assert stage.offer() == words.RESUME
        stage.press("ok")
        assert stage.live() == describe(stage.saved()) == stage.table


@pytest.mark.parametrize(("owner", "name"), [(packing, "unpack"), (decoder, "read")])
@pytest.mark.parametrize("when", ["at the boot", "after a crash"])
def test_a_load_that_is_short_of_memory_does_not_take_the_saves_for_damaged(
    stage, owner, name, when
):
    stage.error, short = MemoryError(), [when == "at the boot"]
    stage.fail(owner, name, lambda *_: short[0])
    with stage.boot() as handheld:
        if not short[0]:
            short[0] = True
            stage.press("right", "ok")
        handheld.wait(5000)
        short[0] = False
        stage.choose(words.RESUME)
        assert (stage.raised, stage.player.screen_name, stage.live()) == (1, "Table", stage.table)
    assert (notices(stage.saved()), describe(stage.saved())) == ([], stage.table)


@pytest.mark.parametrize(("owner", "name"), [(record, "encode"), (record, "seal")])
def test_a_move_whose_save_is_short_of_memory_is_told_of_and_outlives_a_crash(stage, owner, name):
    stage.error, short = MemoryError(), [False]
    stage.fail(owner, name, lambda *_: short[0])
    with stage.boot():
        short[0] = True
        stage.press("ok")
        assert stage.player.screen.body == stage.player.text[words.NOTICE_BODIES + WRITE_FAILED - 1]
        stage.press("ok")
        hands, short[0] = stage.live()["hands"], False
        stage.press("right")
        assert stage.offer() == words.RESUME
    assert describe(stage.saved())["hands"] == hands != stage.table["hands"]


def test_the_log_holds_the_traceback_and_a_save_that_reproduces_it(stage):
    with stage.boot():
        stage.press("right")
    *traceback, save = (stage.data / "crash.log").read_text().splitlines()
    assert traceback[-1] == "RuntimeError: boom" and any("in spoil" in line for line in traceback)
    assert traceback[0].endswith(f" in version {VERSION}")
    for path in stage.data.glob("saves/*"):
        path.unlink()
    (stage.data / "saves/0.sav").write_bytes(bytes.fromhex(save.removeprefix("save ")))
    assert describe(stage.saved()) == stage.table


def test_the_log_stays_within_one_block_and_keeps_the_latest_crashes_whole(stage):
    with stage.boot():
        for number in range(7):
            stage.error = RuntimeError("ş" * 900 * number + f" number {number}")
            stage.press("right")
            stage.choose(words.RESUME)
            log = (stage.data / "crash.log").read_bytes()
            assert len(log) <= 4000 and log.startswith(b"== crash at ")
            assert f" number {number}\nsave " in log.decode()
    assert b"number 5" in log


def test_ok_alone_never_deletes_a_match_whose_bot_keeps_crashing(stage):
    stage.fail(ClassicSession, "think")
    with stage.boot():
        stage.press("ok", "ok", "ok")  # Draw a tile, and throw it.
        log = stage.saved().session.match.round.log
        for offer in words.RESUME, words.MAIN_MENU:
            assert stage.offer() == offer
            stage.press("ok")
        stage.press(*["ok"] * 6)
    assert stage.raised > 2 and stage.saved().session.match.round.log == log


def test_a_fault_in_the_hint_is_not_blamed_on_the_match(stage):
    stage.fail(ClassicSession, "hint")
    with stage.boot():
        for _ in range(3):
            stage.press("menu")
            stage.choose(words.HINT)
            assert stage.player.screen.items() == [words.RESUME, words.MAIN_MENU]
            assert stage.offer() == words.RESUME
            stage.press("ok")
    assert describe(stage.saved()) == stage.table


def test_a_match_that_crashes_twice_is_abandoned_only_after_the_question(stage):
    stage.fail(Table, "draw")
    with stage.boot():
        assert words.ABANDON not in stage.player.screen.items()
        stage.press("ok")
        stage.choose(words.ABANDON)
        assert stage.player.screen.body == stage.player.text[words.ABANDON_BODY]
        stage.press("ok")
        assert (stage.offer(), describe(stage.saved())) == (words.MAIN_MENU, stage.table)
        stage.choose(words.ABANDON)
        stage.choose(words.ABANDON)
        assert stage.player.screen_name == "Title"
    store = stage.saved()
    assert (store.session, store.state.settings.language, rounds_counted(store)) == (None, "tr", 7)


def test_a_crash_in_the_cup_costs_its_match_and_not_the_other(stage):
    store = stage.saved()
    start_match(store, Match(Rules(4, 6), 2), b"\0\1\2", CUP_MATCH)
    store.state.parts[IN_CUP] = b""
    store.save()
    stage.fail(Table, "draw")
    with stage.boot():
        stage.press("ok")
        stage.choose(words.ABANDON)
        stage.choose(words.ABANDON)
        assert stage.player.screen_name == "Title"
    store = stage.saved()
    assert CUP_MATCH not in store.state.parts
    sit_down(store, MATCH)
    assert describe(store)["hands"] == stage.table["hands"]


def test_a_crash_outside_a_match_never_offers_up_the_one_that_waits(stage):
    stage.fail(Title, "key", lambda title, *_: title.selected)
    with stage.boot() as handheld:
        stage.press("menu")
        stage.choose(words.MAIN_MENU)
        for _ in range(3):
            handheld.wait(5000)
            stage.press("down", "down")
            assert stage.player.screen.items() == [words.RESUME, words.MAIN_MENU]
            offer = stage.offer()
            stage.choose(words.MAIN_MENU)
            assert stage.player.screen_name == "Title"
    # Nor the settings, since the player provoked it.
    assert (offer, describe(stage.saved())) == (words.MAIN_MENU, stage.table)


def test_a_crash_is_known_again_after_a_power_cut(stage):
    stage.fail(Table, "draw")
    for offer in words.RESUME, words.MAIN_MENU:
        with stage.boot():
            assert stage.offer() == offer
    assert describe(stage.saved()) == stage.table


def test_a_crash_after_more_play_is_a_new_one(stage):
    with stage.boot():
        stage.press("right", "ok", "ok", "right")
        assert stage.offer() == words.RESUME and len(stage.handheld.faults) == 2


def test_settings_that_crash_every_start_are_reset_last_and_statistics_kept(stage):
    for screen in Table, Title:
        stage.fail(screen, "draw", lambda screen, _: screen.chrome.text[words.RESUME] != "Resume")
    with stage.boot():
        for offer in words.RESUME, words.MAIN_MENU, words.RESUME, words.MAIN_MENU:
            assert (stage.offer(), stage.saved().state.settings.language) == (offer, "tr")
            stage.press("ok")
        assert stage.player.screen_name == "Language"
    assert (stage.saved().state.settings.language, rounds_counted(stage.saved())) == ("", 7)


def test_with_nothing_writable_a_crash_keeps_the_match_in_memory_and_is_known_again(stage):
    (stage.data / "crash.log").mkdir()
    (stage.data / "saves" / "new.tmp").mkdir()
    store = stage.saved()
    store.own.remove(store.path)
    os.remove(store.own[0])  # so that the next save needs a new file
    with stage.boot():
        stage.press("ok", "ok")  # a draw, and its notice
        hands = stage.live()["hands"]
        for offer in words.RESUME, words.MAIN_MENU:
            stage.press("right")
            assert stage.offer() == offer
            assert stage.player.screen.body.startswith(stage.player.text[words.CRASH_UNSAVED])
            stage.choose(words.RESUME)
        assert stage.live()["hands"] == hands != describe(stage.saved())["hands"]


def test_a_crash_screen_that_fails_in_one_language_is_shown_with_default_settings(stage):
    stage.fail(Crash, "draw", lambda screen, _: screen.title != "An error, sorry!")
    with stage.boot():
        stage.press("right")
        assert (stage.offer(), stage.raised) == (words.RESUME, 1)
        stage.press("ok")
        assert stage.live() == stage.table


def test_with_no_crash_screen_the_game_resumes_then_starts_without_the_match(stage):
    stage.fail(Table, "draw")
    stage.monkeypatch.setattr(Crash, "draw", lambda *_: 1 // 0)
    with stage.boot():
        assert (stage.raised, stage.player.screen_name) == (2, "Title")
    assert describe(stage.saved()) == stage.table


def test_with_no_memory_for_the_crash_screen_a_reset_brings_the_saved_match_back(stage):
    stage.error = MemoryError()
    stage.fail(Crash, "draw")
    with stage.boot() as handheld:
        app = handheld.app
        stage.press("right")
        assert (handheld.app is app, stage.raised, stage.live()) == (False, 2, stage.table)


def test_when_nothing_can_start_the_program_ends_with_the_save_untouched(stage):
    for screen in Table, Title:
        stage.fail(screen, "draw")
    stage.monkeypatch.setattr(Crash, "draw", lambda *_: 1 // 0)
    with pytest.raises(FirmwareError, match="boom"):
        stage.boot()
    assert (stage.raised, describe(stage.saved())) == (3, stage.table)


@pytest.mark.parametrize("place", ["game", "crash screen"])
def test_ctrl_c_ends_the_program(stage, place):
    def interrupt(*_):
        raise KeyboardInterrupt

    stage.monkeypatch.setattr(*((Rack, "move") if place == "game" else (Crash, "draw")), interrupt)
    with stage.boot() as handheld:
        with pytest.raises(KeyboardInterrupt):
            stage.press("right")
        assert len(handheld.faults) == (place != "game")
    assert describe(stage.saved()) == stage.table


INTERRUPTED_IMPORT = """
import archive, assets
find = assets.find
def interrupt(path):
    assets.find = find
    raise KeyboardInterrupt
import handheld.gfx
assets.find = interrupt
try:
    import handheld.gfx.colours
except KeyboardInterrupt:
    import handheld.gfx.colours
    print("interrupted")
"""


@pytest.mark.chip
def test_a_ctrl_c_in_an_import_is_not_taken_for_a_missing_module():
    from pico_okey.chip import Chip

    with Chip() as chip:
        assert chip.run_code(INTERRUPTED_IMPORT) == "interrupted\n"


# In a flow's place: fills the heap to its last block, with objects that outlive the crash.
GLUTTON = b"""
def run(shell, *_):
    shell.hoard = None
    for size in 2000, 200, 20:
        try:
            while True:
                shell.hoard = (shell.hoard, bytearray(size))
        except MemoryError:
            pass
    while True:
        shell.hoard = (shell.hoard, 0)
pause = open_item = run
"""


def heading(handheld):
    frame = handheld.frame()
    return frame.crop((60, 0, frame.width - 60, 16)).tobytes()


def crash_heading(stage, board):
    """The top of the screen for a MemoryError, as the simulator draws it."""
    store = stage.saved()
    store.state.settings.language = "en"  # as it is before the save has been read
    store.save()
    stage.error, stage.table = MemoryError(), describe(store)
    with Simulator(board, data=stage.data, strict=False) as handheld:
        handheld.press("right")
        handheld.wait(500)
        assert Player(handheld).screen_name == "Crash"
        (stage.data / "crash.log").unlink()
        return heading(handheld)


def logged(chip):
    return chip.files().get("/crash.log", b"").count(b"\nMemoryError")


@pytest.mark.chip
@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
@pytest.mark.parametrize("place", ["table", "title"])
def test_the_emulated_chip_recovers_from_a_heap_that_stays_full(stage, board, place):
    from pico_okey.chip import Chip

    crashed, keys = crash_heading(stage, board), ["menu"]
    if place == "title":
        store = stage.saved()
        store.session.discard()
        stage.table, keys = describe(store), ["up" if board == "waveshare_1_3" else "left", "ok"]
    gluttons = dict.fromkeys(("handheld/match/pause.py", "handheld/menus/shared_items.py"), GLUTTON)
    files = bundle.build(boards.load(board), gluttons)
    with Chip(board, data=stage.data, files=files, free_heap=LEAST_FREE_HEAP, strict=False) as chip:
        chip.settle(500)
        frame = chip.frame()
        for crashes in 1, 2:
            for key in keys:
                chip.press(key)
            chip.settle(500)
            assert (heading(chip), logged(chip)) == (crashed, crashes)
            if crashes == 1:
                chip.press("ok")
                chip.settle(1000)
                assert chip.frame() == frame
        assert chip.console.received.count(b"MemoryError") == 2, "the crash screen failed"
        assert chip.run_code("print(6 * 7)") == "42\n"  # Ctrl-C works there too
    assert describe(stage.saved()) == stage.table


@pytest.mark.parametrize(
    "step",
    [pytest.param(15_000, marks=pytest.mark.chip), pytest.param(1000, marks=pytest.mark.soak)],
)
def test_in_any_heap_the_emulated_chip_plays_or_shows_and_logs_the_crash(stage, step):
    from pico_okey.chip import Chip

    crashed, outcomes = crash_heading(stage, boards.DEFAULT), {}
    for free in range(TOO_SMALL_HEAP, LEAST_FREE_HEAP + 1, step):
        with Chip(data=stage.data, free_heap=free, strict=False) as chip:
            chip.settle(500)
            for key in "menu", "ok":  # a hint, which needs the most
                if not logged(chip):
                    chip.press(key)
                    chip.settle(500)
            printed = chip.console.received
            outcomes[free] = printed.count(b"MemoryError")
            assert b">>>" not in printed, free
            assert (heading(chip) == crashed) == bool(logged(chip)) == bool(outcomes[free]), free
        (stage.data / "crash.log").unlink(missing_ok=True)
        assert describe(stage.saved()) == stage.table
    print(outcomes)
    assert outcomes[TOO_SMALL_HEAP] and not outcomes[LEAST_FREE_HEAP]
