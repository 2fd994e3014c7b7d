import contextlib
import random

import machine
import pytest

from handheld.hardware import roles
from handheld.hardware.device import Device
from host_tests.support.probe_app import BLUE, RED, paint, probe, settings_with, wait_for_key
from host_tests.support.wirings import BARE, UNUSUAL, own_board, sized_board
from pico_okey import boards
from pico_okey.sim import Simulator
from pico_okey.sim.standalone.virtual_pico import SoftReset


def red_box(frame):
    assert {colour for _, colour in frame.getcolors()} == {RED, BLUE}
    return frame.getchannel("R").getbbox()


def assert_it_shows_a_frame_either_way_up(sim):
    width, height = sim.frame().size
    assert (width, height) == (sim.device.lcd.width, sim.device.lcd.height)
    assert red_box(sim.frame()) == (0, 0, 8, 4)
    sim.device.configure(*settings_with(flipped=True).for_device())
    paint(sim.device)
    assert red_box(sim.frame()) == (width - 8, height - 4, width, height)
    assert sim.panel.violations == []


@pytest.mark.parametrize("name", boards.names())
def test_every_board_shows_a_frame_either_way_up_at_full_speed(name):
    with probe(name) as sim:
        assert_it_shows_a_frame_either_way_up(sim)
        assert sim.panel.hz == 62_500_000


def test_so_does_any_size_in_the_range(tmp_path):
    chance = random.Random(1)
    sizes = [(240, 135), (320, 135), (241, 240), (319, 239), (280, 240)]
    for size in sizes + [(chance.randint(240, 320), chance.randint(135, 240)) for _ in range(15)]:
        with probe(sized_board(tmp_path, *size)) as sim:
            assert sim.frame().size == size
            assert_it_shows_a_frame_either_way_up(sim)


def test_an_ili9341_runs_at_its_own_clocks(tmp_path):
    with probe(own_board(tmp_path, UNUSUAL)) as sim:
        assert_it_shows_a_frame_either_way_up(sim)
        fast = sim.panel.hz
        sim.device.slow_down()
        paint(sim.device)
        assert (fast, sim.panel.hz) == (31_250_000, 125_000_000 // 14)


GAMMA_A = "E0 D0040D11132B3F544C180D0B1F23, E1 D0040C11132C3F44512F1F1F2023"
GAMMA_B = "E0 D00811080C15393350361314292D, E1 D008100806063944510B16142F31"
GAMMA_C = "E0 7004080909052A3341071313292F, E1 7003090A09062B3441071214282E"
EVERY_MAKERS = "3A 05, B2 0C0C003333, C0 2C, C4 20, C6 0F, D0 A4A1, 21"
# From waveshare/Pico_code, pimoroni/pimoroni-pico and pimoroni/picosystem.
MAKERS = {
    "waveshare_1_3": f"B7 35, BB 19, C3 12, {GAMMA_A}",
    "waveshare_1_14": f"B7 35, BB 19, C3 12, {GAMMA_A}",
    "waveshare_2": f"B7 35, BB 1F, C3 12, {GAMMA_B}",
    "display_pack": f"B7 75, BB 3D, C3 00, D6 A1, B0 00C0, {GAMMA_C}",
    "display_pack_2": f"B7 35, BB 1F, C3 12, B0 00C0, {GAMMA_B}",
    "picosystem": f"B7 14, BB 25, C3 12, C6 1E, {GAMMA_A}",
    "pico_explorer": f"B7 14, BB 37, C3 12, B0 00C0, {GAMMA_A}",
}


@pytest.mark.parametrize("name", MAKERS)
def test_a_panel_has_its_makers_values_by_the_time_that_it_wakes(name):
    commands = map(bytes.fromhex, f"{EVERY_MAKERS}, {MAKERS[name]}".split(","))
    wanted = {command[0]: command[1:] for command in commands}
    with probe(name) as sim:
        assert {code: sim.panel.woken_with.get(code) for code in wanted} == wanted


def test_a_window_is_filled_in_pieces():
    with probe() as sim:
        sim.device.lcd.window(0, 0, 8, 5)
        for count in (3, 30, 7):
            sim.device.lcd.send(b"\xf8\x00" * count)
        assert red_box(sim.frame()) == (0, 0, 8, 5)


def test_an_active_low_backlight_and_keys_to_3v3_behave_as_the_usual_ones_do(tmp_path):
    def history(board):
        with probe(board, held=["menu"]) as sim:
            lights = [sim.panel.backlight]
            sim.hold("left", 500)
            for _ in range(2):
                sim.wait(31_000)
                lights.append(sim.panel.backlight)
            sim.press("ok")
            sim.press("menu")
            lights = [round(light, 4) for light in (*lights, sim.panel.backlight)]
            return lights, sim.app.presses, sim.app.repeats, sim.device.held_at_boot

    assert history(own_board(tmp_path, UNUSUAL)) == history("pico_game_boy")


def test_a_key_just_after_falling_asleep_waits_for_the_ili9341(tmp_path):
    with probe(own_board(tmp_path, UNUSUAL)) as sim:
        sim.wait(59_000)
        while not sim.panel.asleep:
            sim.wait(20)
        sim.hold("ok", 150)
        assert red_box(sim.frame()) == (0, 0, 8, 4)


def test_with_no_backlight_pin_sleep_blanks_the_panel_and_a_key_brings_it_back():
    with probe("pico_explorer") as sim:
        sim.wait(61_000)
        assert (sim.panel.backlight, sim.frame().getbbox()) == (1, None)
        sim.press("ok")
        assert red_box(sim.frame()) == (0, 0, 8, 4)


def test_a_panel_without_cs_or_reset_and_with_other_colours_works(tmp_path):
    with probe(own_board(tmp_path, BARE + "madctl = 0x08\ninverted = false")) as sim:
        assert_it_shows_a_frame_either_way_up(sim)
        sim.device.slow_down()
        sim.wait(61_000)
        sim.press("ok")
        assert (sim.panel.lit, sim.panel.violations) == (True, [])


def test_a_change_of_clock_that_a_panel_without_cs_can_see_is_a_violation(tmp_path):
    with probe(own_board(tmp_path, BARE)) as sim:
        sim.device.lcd._spi.init(baudrate=1_000_000)
        assert sim.panel.violations.pop() == "a stray clock edge reached a panel without CS"


def test_the_slow_clock_is_a_fifth_of_the_fast_one():
    with probe(settings=settings_with(slow_spi=True)) as sim:
        assert sim.panel.hz == 12_500_000


def test_loading_the_game_fills_the_panel_s_wait_after_reset():
    def first_frame_ms(loading_ms):
        with probe(loading_ms=loading_ms) as sim:
            return sim.app.lit_at

    assert first_frame_ms(110) <= first_frame_ms(0) + 1 < 150


@pytest.mark.parametrize("board", ["picosystem", "display_pack"], ids=["reset pin", "none"])
def test_a_soft_reset_keeps_the_panel_s_rules_and_ignores_the_key_that_caused_it(board):
    starts, left_running = [], []

    def main():
        import board_config

        while True:
            device = Device(board_config)
            paint(device)
            starts.append(device.held_at_boot)
            wait_for_key(device)
            with contextlib.suppress(SoftReset):
                machine.soft_reset()
            left_running.append((len(sim.pico.handlers), sim.pico.timer, sim.panel.backlight))

    with Simulator(board, main=main, held=["ok"]) as sim:
        sim.wait(50)
        sim.set_key("ok", True)
        sim.wait(200)
        assert (starts, left_running) == ([True, False], [(0, None, 0)])
        assert red_box(sim.frame()) == (0, 0, 8, 4)
        sim.set_key("ok", False)
        sim.wait(200)
        assert len(starts) == 2


def test_a_soft_reset_straight_after_the_first_frame_suits_an_ili9341_too(tmp_path):
    def main():
        import board_config

        paint(Device(board_config))
        with contextlib.suppress(SoftReset):
            machine.soft_reset()
        paint(device := Device(board_config))
        wait_for_key(device)

    with Simulator(own_board(tmp_path, UNUSUAL), main=main) as sim:
        sim.wait(1000)
        assert red_box(sim.frame()) == (0, 0, 8, 4)


@pytest.mark.parametrize("host", [False, True])
def test_the_clocks_stop_in_sleep_only_without_a_usb_host(host):
    with probe() as sim:
        sim.pico.usb_attached = host
        sim.wait(70_000)
        assert sim.panel.asleep
        assert (sim.pico.lightsleep_us == 0) == host


def test_each_brightness_is_brighter_than_the_last():
    levels = []
    with probe() as sim:
        for brightness in range(1, 6):
            sim.device.configure(*settings_with(brightness=brightness).for_device())
            levels.append(sim.panel.backlight)
    assert levels == sorted(set(levels))
    assert levels[0] > 0 and levels[-1] == 1


def test_labels_and_places_describe_the_default_board():
    with probe() as sim:
        device = sim.device
        assert [device.label(role) for role in range(8)] == list("◀▶▲▼ABXY")
        assert (device.place(roles.LEFT), device.place(roles.OK)) == (roles.STICK, roles.ELSEWHERE)


def test_a_four_key_board_has_only_the_required_roles():
    with probe("display_pack") as sim:
        assert tuple(role for role in range(8) if sim.device.has(role)) == roles.REQUIRED
        assert (sim.device.label(roles.SORT), sim.device.place(roles.SORT)) == ("", roles.ELSEWHERE)


def test_flipping_turns_the_directions_and_the_corners():
    with probe("display_pack", settings_with(flipped=True)) as sim:
        places = [sim.device.place(role) for role in roles.REQUIRED]
        assert places == [roles.TOP_LEFT, roles.TOP_RIGHT, roles.BOTTOM_LEFT, roles.BOTTOM_RIGHT]
    with probe(settings=settings_with(flipped=True)) as sim:
        for name in ("left", "up", "ok"):
            sim.press(name)
        assert sim.app.presses == ["right", "down", "ok"]


def test_a_saved_key_map_moves_the_roles_to_other_pins_at_the_same_corners():
    chosen = bytes((roles.LEFT, roles.OK, roles.RIGHT, roles.MENU))
    with probe("display_pack", settings_with(key_roles=chosen)) as sim:
        for name in "ABXY":
            sim.press(name)
        assert sim.app.presses == ["left", "ok", "right", "menu"]
        assert (sim.device.label(roles.OK), sim.device.place(roles.OK)) == ("B", roles.TOP_RIGHT)


@pytest.mark.parametrize("chosen", [b"\0\1\4\7", b"\0\1\4\4\4\4\4\4\4", b"\0\1\4\7\0\0\0\0\x08"])
def test_a_key_map_that_cannot_work_is_ignored(chosen):
    with probe(settings=settings_with(key_roles=chosen)) as sim:
        for name in boards.ROLES:
            sim.press(name)
        assert tuple(sim.app.presses) == boards.ROLES == roles.NAMES


def sounds(sim, name):
    """Each note's Hz and ms, when the app asks for a tune at a key press."""
    sim.pico.tones.clear()
    sim.app.key = lambda role, repeat: sim.device.beep(name)
    sim.press("ok")
    sim.wait(1000)
    tones = sim.pico.tones
    assert not tones or tones[-1][2] == 0
    return [
        (hz, round((end[0] - start) / 1000))
        for (start, hz, duty), end in zip(tones, tones[1:])
        if duty
    ]


@pytest.mark.parametrize("name", ["tile", "deal", "turn", "refuse", "win", "double", "lose"])
def test_a_tune_is_short_and_ends_in_silence(name):
    with probe("picosystem", settings_with(sound=True)) as sim:
        assert 10 <= sum(ms for _, ms in sounds(sim, name)) <= 500


def test_a_greater_win_has_a_longer_tune():
    with probe("picosystem", settings_with(sound=True)) as sim:
        lengths = [sum(ms for _, ms in sounds(sim, name)) for name in ("win", "double", "match")]
    assert lengths[0] < lengths[1] < lengths[2] < 1000


def test_winning_rises_and_losing_falls():
    with probe("picosystem", settings_with(sound=True)) as sim:
        win, lose = ([hz for hz, _ in sounds(sim, name)] for name in ("win", "lose"))
    assert len(win) > 2 and win == sorted(win)
    assert len(lose) > 2 and lose == sorted(lose, reverse=True)


@pytest.mark.parametrize("board, sound", [("picosystem", False), ("waveshare_1_3", True)])
def test_there_is_no_sound_when_muted_or_without_a_piezo(board, sound):
    with probe(board, settings_with(sound=sound)) as sim:
        assert sounds(sim, "win") == []
        assert sim.device.has_sound == (board == "picosystem")


def test_the_gauge_follows_the_battery_but_not_its_noise():
    with probe("picosystem") as sim:
        readings = []
        for millivolts in (4300, 3455, 3445, 2935, 2700, 90):
            sim.pico.battery_mv = millivolts
            sim.wait(5100)
            readings.append(sim.device.battery_percent())
    assert readings == [100, 50, 50, 10, 0, None]


def test_a_board_that_cannot_sense_its_battery_has_no_gauge():
    with probe() as sim:
        assert sim.device.battery_percent() is None
