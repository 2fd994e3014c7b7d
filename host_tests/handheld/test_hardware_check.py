import random
from contextlib import contextmanager

import pytest

from handheld.hardware import roles
from host_tests.support.seated import playing
from pico_okey import boards
from pico_okey.dev.players.classic import Player, words
from pico_okey.sim import Simulator

SIZES = ["waveshare_1_3", "display_pack", "waveshare_2"]
FAST, SLOW = 62_500_000, 12_500_000
FLIP, SLOW_SPI, SET_KEYS = words.FLIPPED, words.SLOW_SPI, words.SET_KEYS


@contextmanager
def checking(board="waveshare_1_3", data=None, painted=False):
    """A player at the test card, which a key held at power-on has opened."""
    with playing(board, painted=painted, data=data, held=["menu"]) as player:
        player.simulator.settle()
        yield player


def choose_option(player, option):
    if player.screen_name == "TestCard":
        player.press("ok", "ok", "ok")
    player.choose(option)


def start_key_setup(player, key="ok"):
    player.simulator.hold(key, 2200)
    assert player.screen_name == "KeySetup"


def role_names(sim):
    return {key.name: roles.NAMES[role] for key, role in zip(sim.board.keys, sim.device.keys.roles)}


@pytest.mark.parametrize("board", SIZES)
def test_the_card_has_a_frame_on_the_outermost_pixels_and_bars_in_order(board):
    with checking(board, painted=True) as player:
        frame = player.simulator.frame()
    width, height = frame.size
    for x, y, inward_x, inward_y in (
        (0, height // 2, 1, 0),
        (width - 1, height // 2, -1, 0),
        (width // 2, 0, 0, 1),
        (width // 2, height - 1, 0, -1),
    ):
        assert min(frame.getpixel((x, y))) > 240
        assert max(frame.getpixel((x + inward_x, y + inward_y))) < 40
    bars = [frame.getpixel((width * n // 8, 44)) for n in (1, 3, 5)]
    assert [bar.index(max(bar)) for bar in bars] == [0, 1, 2]


def test_the_card_shows_a_key_untried_then_down_then_tried():
    with checking(painted=True) as player:
        sim = player.simulator
        frames = [sim.frame().tobytes()]
        for down in (True, False):
            sim.set_key("sort", down)
            sim.wait(300)
            frames.append(sim.frame().tobytes())
        assert len(set(frames)) == 3
        player.press(*(key.name for key in sim.board.keys))
        assert (player.screen_name, player.screen.tried) == ("TestCard", set(range(9)))


def test_the_key_that_opened_the_card_does_not_stay_lit():
    with Simulator() as sim, checking(painted=True) as opened_at_boot:
        player = Player(sim)
        player.choose("English")
        player.choose(words.SETTINGS)
        player.choose(words.HARDWARE_CHECK)
        sim.settle()
        assert sim.frame() == opened_at_boot.simulator.frame()


def test_the_whole_check_runs_at_the_slow_clock_and_the_game_after_it_does_not():
    with Simulator() as sim:
        player = Player(sim)
        player.choose("English")
        player.choose(words.SETTINGS)
        clocks = []
        for act in (
            lambda: player.choose(words.HARDWARE_CHECK),
            lambda: choose_option(player, SET_KEYS),
            sim.settle,
            player.back,
        ):
            act()
            sim.wait(300)
            clocks.append((player.screen_name, sim.panel.hz))
    screens = ["TestCard", "KeySetup", "HardwareOptions", "SettingsMenu"]
    assert clocks == list(zip(screens, [SLOW, SLOW, SLOW, FAST]))


@pytest.mark.parametrize("board", SIZES)
def test_the_flip_and_the_slow_clock_are_saved_at_once(board, tmp_path):
    with Simulator(board) as sim:
        upright = sim.frame()
    with checking(board, tmp_path) as player:
        assert player.simulator.panel.hz == SLOW
        choose_option(player, SLOW_SPI)
        choose_option(player, FLIP)
    with Simulator(board, data=tmp_path) as sim:
        assert sim.panel.hz == SLOW
        width, height = upright.size
        between_the_hints = (0, 30, width, height - 30)
        assert sim.frame().rotate(180).crop(between_the_hints) == upright.crop(between_the_hints)


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("board", boards.names())
def test_keys_get_the_roles_that_they_were_pressed_for_and_keep_them(board, flipped, tmp_path):
    asked = {}
    with checking(board, tmp_path) as player:
        if flipped:
            choose_option(player, FLIP)
            onward = "up" if player.app.device.has(roles.UP) else "left"  # now turned round
            player.press(onward, onward, "ok")
        else:
            choose_option(player, SET_KEYS)
        names = [key.name for key in player.simulator.board.keys]
        random.Random(board).shuffle(names)
        while player.screen_name == "KeySetup":
            name = names.pop()
            asked[name] = roles.NAMES[player.screen.wanted[0]]
            player.press(f"GP{next(k.pin for k in player.simulator.board.keys if k.name == name)}")
    assert {"left", "right", "ok", "menu"} <= set(asked.values())
    with playing(board, data=tmp_path) as player:
        assert role_names(player.simulator) == asked | dict.fromkeys(names, "ok")


def test_a_hat_with_other_keys_than_its_board_file_can_be_put_right():
    # The first Pico-LCD-1.14 has four keys, and none on the pins of left and right.
    with checking("waveshare_1_14") as player:
        start_key_setup(player, "GP2")
        player.press("GP17", "GP3", "GP2", "GP15", "GP2", "GP2", "GP2")
        assert player.screen_name == "TestCard"
        present = tuple(role for role in range(8) if player.app.device.has(role))
        assert present == roles.REQUIRED
        player.press("GP2", "GP2", "GP2", "GP2")
        assert player.screen_name == "Language"


def test_skipping_down_gives_up_the_key_for_up():
    with checking() as player:
        start_key_setup(player)
        player.press("left", "right", "ok", "menu", "up", "ok", "sort", "back")
        assert not player.app.device.has(roles.UP)
        assert player.app.device.has(roles.BACK)


def test_a_key_cannot_take_two_roles_and_an_unfinished_map_is_dropped():
    with checking() as player:
        start_key_setup(player)
        player.press("ok", "ok")
        assert player.screen.wanted[0] == roles.RIGHT
        for _ in range(10):
            player.press("ok")
            player.simulator.wait(900)
        assert (player.screen_name, player.settings.key_roles) == ("TestCard", b"")


def test_the_keys_can_be_reset():
    with checking("display_pack") as player:
        before = role_names(player.simulator)
        start_key_setup(player)
        player.press("right", "left", "ok", "menu")
        assert role_names(player.simulator) != before
        player.press("ok", "ok", "ok", "right", "ok")
        assert role_names(player.simulator) == before


@pytest.mark.parametrize("language", ["English", "Türkçe"])
@pytest.mark.parametrize("board", [*SIZES, "waveshare_1_14"])
def test_every_text_of_the_check_fits(board, language, tmp_path):
    with playing(board, data=tmp_path) as player:
        player.choose(language)
        player.simulator.settle()
    with checking(board, tmp_path) as player:
        pins = [f"GP{key.pin}" for key in player.simulator.board.keys]
        player.press(*pins)
        start_key_setup(player, pins[0])
        player.press(pins[0], *pins[:8])
        player.press(*[pins[0]] * 3)
        player.simulator.settle()
        assert (player.screen_name, len(player.screen.items())) == ("HardwareOptions", 5)
