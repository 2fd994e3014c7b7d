"""Power cuts, damaged saves and crashes as the player meets them, through the whole firmware."""

import os
import random

import pytest
from assets import words

from handheld.hardware.roles import NAMES
from handheld.storage.store import LOST, NEWER, RESTORED_OLDER, WRITE_FAILED
from handheld.table.rack import Rack
from host_tests.support.saved_games import booted, describe, make_newer, notices
from host_tests.support.seated import playing
from host_tests.support.sharing import share
from okey.bots import HARD
from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator

LAZY_FIELDS = ("rack", "cursor", "carrying", "by_pairs", "fresh")


def on_flash(data):
    store = booted(data)
    assert notices(store) == []
    return store


def moves_made(store):
    return {name: fact for name, fact in describe(store).items() if name not in LAZY_FIELDS}


def files(data):
    return {path: path.read_bytes() for path in (data / "saves").iterdir()}


def deal(data, board="waveshare_1_3", **choices):
    """Leave a match in `data` at the person's turn, with a tile to draw."""
    with Simulator(board, seed=1, data=data) as handheld:
        player = Player(handheld)
        player.start(**choices)
        while player.await_turn() and len(player.round.hands[0]) == 15:
            player.make(player.next_move())
        handheld.settle()
        return describe(handheld.app.store)


def random_presses(player, chance):
    """Some play at the table, if the table is showing: a move, or keys on the rack."""
    if player.screen_name != "Table":
        player.press("ok")
    elif player.round.turn == 0 and not player.round.over and not player.session.rack.carrying:
        player.make(player.next_move())
    if player.screen_name == "Table":
        names = ("left", "right", "right", "up", "sort", "ok")
        names = [name for name in names if player.app.device.has(NAMES.index(name))]
        player.press(*chance.choices(names, k=chance.randrange(4)))


@pytest.mark.parametrize("cuts", [12, pytest.param(1000, marks=pytest.mark.soak)])
def test_a_power_cut_at_any_instant_resumes_the_same_table(tmp_path, cuts):
    deal(tmp_path, instant=False, points=6)
    chance = random.Random(1)
    for _ in range(cuts):
        with Simulator(seed=chance.randrange(999), data=tmp_path) as handheld:
            player = Player(handheld)
            if not player.session:
                player.press("ok", "ok")
            random_presses(player, chance)
            handheld.wait(chance.uniform(0, 1500))
            live = moves_made(handheld.app.store)
        assert moves_made(on_flash(tmp_path)) == live


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
@pytest.mark.parametrize("cuts", [4, pytest.param(300, marks=pytest.mark.soak)])
def test_a_table_at_rest_resumes_to_the_same_frame(tmp_path, board, cuts):
    deal(tmp_path, board, auto_arrange=False, meter=True, house=1)
    chance = random.Random(2)
    last = None
    for _ in range(cuts + 1):
        with Simulator(board, seed=chance.randrange(999), data=tmp_path) as handheld:
            player = Player(handheld)
            if last:
                assert describe(handheld.app.store) == last[0]
                assert handheld.frame() == last[1]
            random_presses(player, chance)
            player.await_turn()
            handheld.wait(5000)
            resumable = player.screen_name in ("Table", "Result")
            last = resumable and (describe(handheld.app.store), handheld.frame())


def test_a_lifted_tile_resumes_with_the_same_keys(tmp_path):
    deal(tmp_path)
    with Simulator(seed=1, data=tmp_path) as handheld:
        player = Player(handheld)
        player.go_to(player.session.rack.filled()[0])
        player.press("ok")
        handheld.wait(5000)
        assert player.screen.meld_key() == NAMES.index("sort")
        frame = handheld.frame()
    with Simulator(seed=2, data=tmp_path) as handheld:
        handheld.settle()
        assert handheld.frame() == frame


@pytest.mark.parametrize("auto_arrange", [False, True])
def test_a_drawn_tile_is_on_the_flash_before_its_first_pixel_is_sent(tmp_path, auto_arrange):
    stock = deal(tmp_path, instant=False, auto_arrange=auto_arrange)["stock"]
    busy_line_bytes = 2 * 240 * 2 if auto_arrange else 0  # which shows nothing of the tile
    with Simulator(data=tmp_path) as handheld:
        handheld.settle()
        pixels = handheld.panel.pixel_bytes
        handheld.set_key("ok", True)
        while handheld.panel.pixel_bytes <= pixels + busy_line_bytes:
            handheld.wait(0.1)
    with Simulator(seed=2, data=tmp_path) as handheld:
        resumed = describe(handheld.app.store)
    assert (resumed["hands"][0][-1], resumed["stock"]) == (stock[0], stock[1:])
    assert stock[0] in resumed["rack"]


def test_a_cursor_that_never_rests_is_saved_within_five_seconds(tmp_path):
    deal(tmp_path)
    with Simulator(data=tmp_path) as handheld:
        before = files(tmp_path)
        handheld.press("down")
        for name in ("left", "right") * 20:
            handheld.press(name)
        assert handheld.now_ms < 5500 and files(tmp_path) != before


def test_nothing_is_written_at_a_boot_at_rest_or_in_sleep(tmp_path):
    deal(tmp_path)
    before = files(tmp_path)
    with Simulator(data=tmp_path) as handheld:
        handheld.press("right")
        handheld.press("left")
        handheld.wait(200_000)
        handheld.press("ok")
        handheld.wait(10_000)
    assert files(tmp_path) == before


def test_a_match_is_counted_once_with_a_power_cut_at_every_result(tmp_path):
    deal(tmp_path, level=HARD, points=6)
    over = False
    while not over:
        with Simulator(data=tmp_path) as handheld:
            player = Player(handheld)
            if player.screen_name == "Result":
                player.press("ok")
            player.play_round()
            over, rounds = player.session.match.over, player.session.match.round_number
    for _ in range(2):
        with Simulator(data=tmp_path) as handheld:
            handheld.press("ok")
            handheld.wait(5000)
    stats = describe(on_flash(tmp_path))["stats"][HARD]
    assert (stats["matches"], stats["rounds"]) == (1, rounds)


def damage_one(data):
    (data / "saves" / "0.sav").write_bytes(b"noise")


def damage_both(data):
    for path in files(data):
        path.write_bytes(b"")


def make_both_newer(data):
    for path in files(data):
        make_newer(path)


@pytest.mark.parametrize(
    ("spoil", "notice", "then"),
    [
        (damage_one, RESTORED_OLDER, "Table"),
        (damage_both, LOST, "Language"),
        (make_both_newer, NEWER, "Language"),
    ],
)
def test_trouble_with_the_saves_is_told_once(tmp_path, spoil, notice, then):
    deal(tmp_path)
    spoil(tmp_path)
    with Simulator(data=tmp_path) as handheld:
        player = Player(handheld)
        handheld.settle()
        assert player.screen.body == player.text[words.NOTICE_BODIES + notice - 1]
        player.press("ok")
        assert player.screen_name == then
        handheld.wait(5000)
    with Simulator(data=tmp_path) as handheld:
        handheld.settle()
        assert Player(handheld).screen_name == then


def test_on_a_failing_flash_the_game_says_so_once_and_plays_on(tmp_path):
    (tmp_path / "saves").write_bytes(b"a file in the folder's way")
    with Simulator(seed=1, data=tmp_path) as handheld:
        player = Player(handheld)
        player.choose("English")
        handheld.settle()
        assert player.screen.body == player.text[words.NOTICE_BODIES + WRITE_FAILED - 1]
        player.press("ok", "ok", "ok")
        player.settings.speed = 3  # instant
        player.play_round()
        assert player.screen_name == "Result"
    assert os.listdir(tmp_path) == ["saves"]


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
def test_the_crash_screen_resumes_and_then_offers_the_main_menu(tmp_path, monkeypatch, board):
    table = deal(tmp_path, board)
    share(Rack)
    monkeypatch.setattr(Rack, "move", lambda *_: 1 // 0)
    with Simulator(board, data=tmp_path, strict=False) as handheld:
        player = Player(handheld)
        frame, canvas = handheld.frame(), handheld.app.shell.glass.canvas
        for repeat, offer in enumerate((words.RESUME, words.MAIN_MENU)):
            canvas.flaws = 0
            player.press("right")
            handheld.settle()
            assert "ZeroDivisionError" in player.screen.body and not canvas.flaws
            assert player.screen.items()[player.screen.selected] == offer
            player.press("ok")
            handheld.settle()
            if not repeat:
                assert (describe(player.app.store), handheld.frame()) == (table, frame)
        assert player.screen_name == "Title"
        assert len(handheld.faults) == 2
    assert (tmp_path / "crash.log").read_text().count("ZeroDivisionError") == 2


def test_a_setting_is_saved_as_its_menu_closes(tmp_path):
    with playing(data=tmp_path) as player:
        player.choose("English")
        player.choose(words.SETTINGS)
        player.choose(words.TALK)
        player.back()
    with playing(data=tmp_path) as player:
        assert not player.settings.talk
