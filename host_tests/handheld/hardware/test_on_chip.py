"""The drivers alone on the emulated RP2040, under a `main.py` of the test's own."""

import random
import re

import pytest

from host_tests.handheld.hardware.test_keys import bouncy_press
from host_tests.support.wirings import BARE, UNUSUAL, own_board, sized_board
from pico_okey import boards
from pico_okey.chip import Chip
from pico_okey.install import bundle
from pico_okey.sim.simulator import FirmwareError

pytestmark = pytest.mark.chip

CLK_SYS_CTRL = 0x4000803C
START = f"""
import sys
sys.path.insert(0, {bundle.FOLDER!r})
import board_config, gc, machine, micropython, time
from handheld.hardware.device import Device
device = Device(board_config)
for name in ("startup", "thumb"):  # the drivers must outlive these
    del sys.modules["handheld.hardware." + name]
    delattr(sys.modules["handheld.hardware"], name)
gc.collect()
litter = [b"\\xff" * 15 + bytes(size) for size in range(150)]
device.configure(False, False, 5, False, b"")
lcd, keys = device.lcd, device.keys

def paint(colour):
    row = colour * lcd.width
    lcd.window(0, 0, lcd.width, lcd.height)
    for _ in range(lcd.height):
        lcd.send(row)
    device.frame_done()

def wait_for_key():
    while (role := keys.next_role(time.ticks_ms())) < 0:
        device.rest(None)
    return role

def iter_roles():
    while keys.pending():
        yield keys.next_role(0)
"""
# Lingers at many depths of the C stack, right up to where MicroPython refuses a call.
DIVE = """
def dive(levels, then):
    return dive(levels - 1, then) if levels else then(0)

def linger(_):
    if (used := micropython.stack_use()) > 7500:
        print("deep", used)
        time.sleep_ms(60)
        print("up")

for levels in range(24, 32):
    for then in (linger, lambda _: max([0], key=linger), lambda _: list(map(linger, [0]))):
        try:
            dive(levels, then)
        except RuntimeError:
            pass
print("end", *iter_roles())
"""


def start(program, board=boards.DEFAULT, **options):
    return Chip(board, files={"/main.py": (START + program).encode()}, start=False, **options)


def await_line(chip, word):
    """The words after `word` in the next line that has it. A traceback fails the test."""
    pattern = re.compile(rf"\b(?:{word})\b(.*)\r\n".encode())
    assert chip.wait(20_000, lambda: pattern.search(chip.console.received)), chip.console.received
    printed = chip.console.take()
    assert b"Uncaught" not in printed
    return pattern.search(printed)[1].decode().split()


def names(numbers):
    return [boards.ROLES[int(number)] for number in numbers]


def test_an_edge_is_harmless_with_the_stack_full():
    chip = start("time.sleep_ms(300)" + DIVE)
    depths = []
    while len(words := await_line(chip, "deep|end")) == 1:
        depths.append(int(words[0]))
        bouncy_press(chip, "ok", 1, 30, random.Random(len(depths)))
    assert max(depths) > 7800  # of 7,936: a handler in Python could not be entered here
    assert names(words) == ["ok"] * len(depths)


def test_a_key_whose_handler_was_removed_comes_back_and_needs_no_heap():
    chip = start("""
machine.Pin(15).irq(None)
print("removed")
role = None
micropython.heap_lock()
wait_for_key()
role = wait_for_key()
micropython.heap_unlock()
print("role", role)
""")
    await_line(chip, "removed")
    chip.wait(6000)
    chip.press("menu")
    chip.press("ok")
    assert names(await_line(chip, "role")) == ["ok"]


def test_bouncing_presses_queue_in_order_while_the_game_is_busy():
    chip = start("""
for _ in range(2):  # the second time, the queue wraps
    print("busy")
    time.sleep_ms(3800)
    print("roles", *iter_roles())
    time.sleep_ms(5)
""")
    chance = random.Random(1)
    for count in (20, 36):
        await_line(chip, "busy")
        pressed = [chance.choice(["ok", "ok", "menu", "left"]) for _ in range(count)]
        for index, name in enumerate(pressed):
            bouncy_press(chip, name, 30 + 100 * index, chance.uniform(30, 65), chance)
        assert names(await_line(chip, "roles")) == pressed[:31]


@pytest.mark.parametrize("doing", ["device.rest(None)", "paint(bytes(2))", "sum(range(999))"])
def test_dips_of_a_microsecond_are_no_presses_and_a_real_one_is_not_delayed(doing):
    chip = start(f"""
paint(bytes(2))
print("ready")
while not keys.pending():
    {doing}
print("roles", *iter_roles())
""")
    await_line(chip, "ready")
    chance = random.Random(1)
    burst = [100 + 0.003 * dip for dip in range(200)]  # so close that samples fall into dips
    for at in burst + [chance.uniform(1, 200) for _ in range(50)]:
        chip.set_key("ok", True, at)
        chip.set_key("ok", False, at + 0.001)
    chip.wait(250)
    assert chip.console.take() == b""
    chip.set_key("menu", True)
    chip.set_key("menu", False, 0.1)
    assert names(await_line(chip, "roles")) == ["menu"]


@pytest.mark.parametrize("rise_ms", [15, 200])
def test_a_line_that_rises_slowly_is_no_held_key(rise_ms):
    chip = start('print("held", device.held_at_boot, keys.pending())')
    chip.set_key("menu", True)
    pin = chip.processor.mcu.gpio[chip.board.key("menu").pin]
    assert chip.wait(5000, lambda: pin.pullup_enabled)
    chip.set_key("menu", False, rise_ms)
    assert await_line(chip, "held") == [str(rise_ms == 200), "False"]


SLEEPS = """
paint(b"\\xf8\\x00")
{}
device.sleep()
"""


@pytest.mark.parametrize("usb", [False, True], ids=["battery", "usb"])
def test_the_system_clock_slows_in_sleep_only_without_a_usb_host(usb):
    chip = start(SLEEPS.format(""), usb=usb)
    assert chip.wait(5000, lambda: chip.panel.lit)
    chip.wait(1200)
    assert chip.panel.asleep and chip.processor.mcu.core.waiting
    runs_from_pll = chip.processor.mcu.read_uint32(CLK_SYS_CTRL) & 1
    assert runs_from_pll == usb


def test_a_key_whose_edge_is_missed_in_sleep_is_noticed_at_the_next_timed_wake():
    chip = start(SLEEPS.format("machine.Pin(15).irq(None)"), usb=False)
    assert chip.wait(5000, lambda: chip.panel.lit)
    chip.wait(300)
    assert chip.panel.asleep
    chip.set_key("GP15", True)
    assert chip.wait(510, lambda: chip.panel.lit)


def test_a_panel_without_cs_sees_no_stray_clock_unless_the_driver_is_bypassed(tmp_path):
    program = """
paint(b"\\xf8\\x00")
device.slow_down()
device.configure(True, False, 5, False, b"")
print("started")
if wait_for_key() == 4:
    machine.soft_reset()
machine.SPI(board_config.SPI).init(baudrate=1_000_000)
"""
    chip = start(program, own_board(tmp_path, BARE))
    await_line(chip, "started")
    chip.press("ok")
    await_line(chip, "started")
    assert (chip.frame().getcolors(), chip.panel.hz) == ([(240 * 240, (255, 0, 0))], 62_500_000)
    with pytest.raises(FirmwareError, match="stray clock"):
        chip.press("menu")


def test_a_flash_write_neither_loses_a_press_nor_doubles_one():
    chip = start("""
def stall():
    keys.flash_busy[0] = 1
    interrupts = machine.disable_irq()
    lcd.send(pixels)  # 74 ms
    machine.enable_irq(interrupts)
    keys.flash_busy[0] = 0

pixels = bytearray(2 * 240 * 240)
device.slow_down()
lcd.window(0, 0, 240, 240)
device.rest(time.ticks_ms())
print("ready")
stall()
seen = [wait_for_key()]
seen.append(wait_for_key())
stall()
seen.append(wait_for_key())
print("roles", *seen)
""")
    await_line(chip, "ready")
    bouncy_press(chip, "sort", 10, 40, random.Random(1))
    for at, down in ((200, True), (200.02, False), (203, True), (400, False)):
        chip.set_key("ok", down, at)
    chip.set_key("menu", True, 500)
    assert names(await_line(chip, "roles")) == ["sort", "ok", "menu"]


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"], ids=["reset pin", "none"])
def test_a_soft_reset_keeps_the_panel_s_rules_and_ignores_the_key_that_caused_it(board):
    chip = start(
        """
paint(b"\\xf8\\x00")
print("started", device.held_at_boot, keys.pending())
wait_for_key()
machine.soft_reset()
""",
        board,
        held=["ok"],
    )
    assert await_line(chip, "started") == ["True", "False"]
    chip.wait(50)
    pressed_at = chip.now_ms
    chip.set_key("ok", True)
    chip.set_key("ok", False, 1500)
    assert await_line(chip, "started") == ["False", "False"]
    assert chip.now_ms - pressed_at < 1000
    assert chip.frame().getcolors()[0][1] == (255, 0, 0)

    chip.reset(start=False)
    assert await_line(chip, "started") == ["True", "False"]


@pytest.mark.parametrize("kind", ["no backlight", "unusual", "odd size"])
def test_a_panel_of_another_kind_is_painted_sleeps_and_wakes(kind, tmp_path):
    board = {
        "no backlight": lambda: boards.load("pico_explorer"),
        "unusual": lambda: own_board(tmp_path, UNUSUAL),
        "odd size": lambda: sized_board(tmp_path, 281, 171),
    }[kind]()
    chip = start(
        """
paint(b"\\xf8\\x00")
print("role", wait_for_key())
device.sleep()
paint(b"\\x00\\x1f")
print("role", wait_for_key())
""",
        board,
    )
    pixels = board.panel.width * board.panel.height
    assert chip.wait(5000, lambda: chip.panel.lit)
    assert chip.frame().getcolors() == [(pixels, (255, 0, 0))]
    chip.set_key("menu", True, 30)
    chip.set_key("menu", False, 90)
    assert names(await_line(chip, "role")) == ["menu"]
    chip.wait(500)
    assert chip.panel.asleep and chip.frame().getbbox() is None
    assert chip.panel.backlight == (kind == "no backlight")
    chip.hold("left", 200)
    chip.set_key("ok", True)
    assert names(await_line(chip, "role")) == ["ok"]
    assert (chip.frame().getcolors(), chip.panel.backlight) == ([(pixels, (0, 0, 255))], 1)
    assert chip.panel.hz == (31_250_000 if kind == "unusual" else 62_500_000)
