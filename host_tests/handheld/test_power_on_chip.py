"""The real interrupts, `wfi` and `lightsleep`, on the emulated RP2040."""

import shutil
import subprocess
import sys

import pytest

from pico_okey.chip import Chip
from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator

pytestmark = pytest.mark.chip

SSI_DATA = 0x60
ERASE = [0x06, 0x20]  # the flash's commands: enable writing, and erase 4 kB


@pytest.fixture(scope="module")
def saved_table(tmp_path_factory):
    """A flash on which it is the person's turn, with a tile drawn."""
    folder = tmp_path_factory.mktemp("table")
    with Simulator(seed=1, data=folder) as sim:
        player = Player(sim)
        player.start()
        assert player.await_turn()
        if len(player.round.hands[0]) == 14:
            player.make(player.next_move())
        sim.settle()
    return folder


@pytest.fixture
def data(saved_table, tmp_path):
    return shutil.copytree(saved_table, tmp_path / "flash")


def awake_percent(chip, ms):
    before = chip.awake_ms
    chip.wait(ms)
    return 100 * (chip.awake_ms - before) / ms


@pytest.mark.parametrize("usb", [False, True], ids=["battery", "usb"])
def test_it_rests_dims_sleeps_and_wakes_to_the_same_table(data, usb):
    with Chip(data=data, usb=usb) as chip:
        chip.settle()
        table, bright = chip.frame(), chip.panel.backlight
        waiting = awake_percent(chip, 20_000)
        chip.wait(12_000)
        assert 0 < chip.panel.backlight < bright
        chip.wait(30_000)
        assert (chip.panel.backlight, chip.panel.asleep) == (0, True)
        asleep = awake_percent(chip, 20_000)
        print(f"awake {waiting:.3f}% at the table and {asleep:.3f}% asleep")
        assert max(waiting, asleep) <= 3

        chip.hold("right", 1000)
        assert (chip.frame(), chip.panel.backlight) == (table, bright)
        chip.press("right")
        assert chip.frame() != table
        assert chip.panel.hz == 62_500_000
        chip.wait(35_000)
        assert 0 < chip.panel.backlight < bright  # so timers still run after a lightsleep


@pytest.mark.parametrize("idle_ms", [1000, 65_000], ids=["waiting", "asleep"])
def test_mpremote_breaks_in(data, idle_ms):
    with Chip(data=data) as chip:
        chip.wait(idle_ms)
        assert chip.panel.asleep == (idle_ms > 60_000)
        with chip.serve() as port:
            command = [sys.executable, "-m", "mpremote", "connect", port, "eval", "6 * 7"]
            done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout.strip() == "42", done.stderr


def test_bouncing_and_simultaneous_keys_move_the_cursor_as_clean_presses_do(data):
    with Chip(data=data) as chip, Simulator(data=data) as sim:
        chip.settle()
        for press in range(5):
            for start, down in ((150 * press, True), (150 * press + 70, False)):
                for index, after in enumerate((0, 0.01, 0.05, 0.3, 1, 2.5, 6)):
                    chip.set_key("left", down != bool(index % 2), start + after)
        for down, at in ((True, 800), (False, 860)):
            chip.set_key("left", down, at)
            chip.set_key("right", down, at)
        chip.wait(1200)
        for _ in range(5):
            sim.press("left")
        sim.settle()
        assert chip.frame() == sim.frame()
        assert b"IRQ" not in chip.console.received


def test_a_press_that_begins_and_ends_inside_a_save_s_erase_counts():
    chip = Chip(charged=True)
    ssi, sent = chip.processor.mcu.ssi, []
    write = ssi.write_uint32

    def press_at_the_first_erase(offset, value):
        if offset == SSI_DATA and sent[-2:] != ERASE:
            sent.append(value)
            if sent[-2:] == ERASE:
                chip.set_key("down", True, 5)
                chip.set_key("down", False, 40)
        write(offset, value)

    ssi.write_uint32 = press_at_the_first_erase
    chip.press("ok")  # chooses a language, which is saved
    chip.wait(6000)
    assert sent[-2:] == ERASE
    latest = chip.run_code("print(app.device.keys.last)", fresh=False)
    assert chip.board.keys[int(latest)].role == "down"


def test_a_key_held_at_power_on_opens_the_hardware_check_and_keys_can_be_set():
    def drive(handheld):
        handheld.wait(500)
        frames = [handheld.frame()]
        handheld.hold("ok", 2500)
        for name in ("right", "left", "menu", "ok", "menu", "menu", "menu"):
            handheld.press(name)
            handheld.wait(350)
            frames.append(handheld.frame())
        return frames, handheld.panel.hz

    with Chip("display_pack", held=["ok"]) as chip, Simulator("display_pack", held=["ok"]) as sim:
        frames, hz = drive(chip)
        assert (frames, hz) == drive(sim)
        assert (Player(sim).screen_name, hz) == ("HardwareOptions", 12_500_000)


def test_the_picosystem_s_gauge_and_piezo_work():
    printed = Chip("picosystem", start=False).run_code(
        """
import board_config, machine, time
from handheld.hardware.device import Device
from handheld.storage.state import Settings
device = Device(board_config)
device.configure(*Settings().for_device())
print(device.battery_percent())
pwm = machine.PWM(machine.Pin(board_config.PIEZO))
device.beep("turn")
for _ in range(3):
    device.rest(time.ticks_ms())
    print(pwm.freq(), pwm.duty_u16() > 0)
    time.sleep_ms(70)
"""
    )
    assert printed.splitlines() == ["84", "1319 True", "1760 True", "1760 False"]
