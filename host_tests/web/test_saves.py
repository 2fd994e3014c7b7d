"""The page's flash: it outlasts a reload, has one writer, and travels as a file."""

import shutil
import struct
import zlib

import pytest
from PIL import Image

from host_tests.support.command import pico_okey
from host_tests.web.recording import Recording, resumed_frame
from pico_okey import backups, save_folders
from pico_okey.dev.players.classic import Player

pytestmark = pytest.mark.web

_NO_ROOM = """
window.isFull = false;
const store = Storage.prototype.setItem;
Storage.prototype.setItem = function (...item) {
  if (isFull) throw new DOMException("full", "QuotaExceededError");
  store.apply(this, item);
};"""
_FORBIDDEN = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
});"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Some moves, up to a tile drawn, and then a sort, which the firmware is slow to save."""
    with Recording(tmp_path_factory.mktemp("flash")) as simulator:
        player = Player(simulator)
        player.start(auto_arrange=False)
        moves = 0
        while moves < 2 or len(player.round.view(0).hand) < 15:
            player.make(player.next_move())
            moves += 1
        player.press("sort")
    simulator.files = sorted((simulator.data / "saves").glob("*.sav"))
    simulator.resumed = resumed_frame(shutil.copytree(simulator.data, f"{simulator.data}-copy"))
    return simulator


def stored(visitor):
    return visitor.page.evaluate("localStorage['pico-okey/flash']")


def test_a_reload_in_mid_turn_loses_not_even_the_last_key(visit, game):
    visitor = visit()
    *before, sort = game.steps
    assert sort.frame != before[-1].frame
    visitor.follow(before)
    visitor.press(sort.role)
    visitor.reload()
    visitor.expect(game.resumed)


def test_the_newer_tab_has_the_game_until_the_older_takes_it_back(visit, game):
    visitor = visit()
    visitor.follow(game.steps[:1])
    older = visitor.open_tab()
    older.get_by_text("open in another tab").wait_for()
    visitor.follow(game.steps[1:])
    kept = stored(visitor)
    for _ in range(4):
        older.keyboard.press("Enter")
        visitor.wait(1000)
    assert stored(visitor) == kept
    older.get_by_text("Play here").click()
    visitor.page.get_by_text("open in another tab").wait_for()
    visitor.page = older
    visitor.wait()
    visitor.expect(game.resumed)


def test_a_tab_that_missed_the_news_still_does_not_write(visit, game):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
    visitor = visit(script=deaf)
    older = visitor.open_tab()
    visitor.load(*game.files)
    kept = stored(visitor)
    older.keyboard.press("Enter")
    visitor.wait()
    older.close()
    assert stored(visitor) == kept


def test_a_download_goes_on_in_the_simulator_and_suits_restore(visit, game, tmp_path):
    visitor = visit()
    visitor.follow(game.steps[:-1])
    visitor.press(game.steps[-1].role)
    file = visitor.download(tmp_path)
    found = backups.examine(save_folders.read(file))
    assert found.state and not found.notices
    assert found.summary() == backups.examine(save_folders.read(game.data)).summary()
    shot = tmp_path / "shot.png"
    script = f"wait 20000\nshot {shot}\n"
    status, _, errors = pico_okey("play", "--data", str(file), "--script", "-", stdin=script)
    assert status == 0, errors
    assert Image.open(shot).tobytes() == game.resumed.tobytes()

    other = visit()
    assert other.load(file) == "Loaded okey.sav."
    other.expect(game.resumed)


def test_a_backup_loads_and_what_it_replaced_can_be_brought_back(visit, game, tmp_path):
    with Recording(tmp_path) as turkish:
        Player(turkish).choose("Türkçe")
    visitor = visit()
    visitor.load(*game.files)
    visitor.expect(game.resumed)
    assert not visitor.page.is_visible("#undo")
    for _ in range(2):  # a second load must not push the match out
        visitor.load(*(tmp_path / "saves").glob("*.sav"))
    visitor.reload()
    visitor.expect(resumed_frame(tmp_path))
    for _ in range(2):
        visitor.page.click("#undo")
    visitor.wait()
    visitor.expect(game.resumed)


def test_a_wrong_file_is_refused_by_name_and_nothing_is_lost(visit, game, tmp_path):
    visitor = visit()
    visitor.load(*game.files)
    kept = stored(visitor)
    good = visitor.download(tmp_path).read_bytes()
    newer = good[:4] + b"\x63" + good[5:-4]
    cases = {
        "empty.sav": (b"", "is damaged"),
        "cut <b>$&.sav": (good[:-1], "is damaged"),
        "şarkı.mp3": (bytes(3_000_000), "not a whole Pico Okey save"),
        "future.sav": (newer + struct.pack("<I", zlib.crc32(newer)), "newer version"),
    }
    for name, (content, cause) in cases.items():
        (tmp_path / name).write_bytes(content)
        for company in [], game.files:
            report = visitor.load(*company, tmp_path / name)
            assert report.startswith(name + " ") and cause in report
            assert stored(visitor) == kept
            visitor.expect(game.resumed)


def test_there_is_nothing_to_download_before_the_first_save(visit):
    page = visit().page
    page.click("#download")
    assert page.inner_text("#report") == "Nothing has been saved yet."


def test_a_browser_that_forbids_storage_is_named_and_still_plays(visit, game, tmp_path):
    visitor = visit(script=_FORBIDDEN)
    assert visitor.page.get_by_text("will not store").is_visible()
    visitor.follow(game.steps[:2])
    visitor.load(*game.files)
    visitor.expect(game.resumed)
    assert backups.examine(save_folders.read(visitor.download(tmp_path))).state


def test_storage_that_fills_up_is_named_until_there_is_room_again(visit, game):
    visitor = visit(script=_NO_ROOM)
    warning = visitor.page.get_by_text("will not store")
    visitor.follow(game.steps[:1])
    assert not warning.is_visible()
    kept = stored(visitor)
    visitor.page.evaluate("isFull = true")
    assert "no room" in visitor.load(*game.files)
    visitor.follow(game.steps[1:])
    assert warning.is_visible() and stored(visitor) == kept
    visitor.page.evaluate("isFull = false")
    visitor.wait()
    assert not warning.is_visible()
    visitor.reload()
    visitor.expect(game.resumed)
