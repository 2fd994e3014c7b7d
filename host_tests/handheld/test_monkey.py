"""Random keys over every screen, on MicroPython with about the heap that a Pico W has."""

import importlib
import pkgutil
import subprocess
from pathlib import Path

import mpy_cross
import pytest

import handheld.screens
from handheld.screens.screen import Screen
from host_tests.support import unix_call
from pico_okey import boards
from pico_okey.install import bundle
from pico_okey.paths import FIRMWARE
from pico_okey.sim.standalone import virtual_pico

MONKEY = Path(unix_call.__file__).with_name("monkey.py")
HEAP = "160K"
BOARDS = ("waveshare_1_3", "display_pack")  # nine keys, and four
BASES = {"Screen", "Menu", "Pages"}  # never shown as they are
# A random walk is slow, but a screen with no way out would hold it to the end of the run.
MOST_PRESSES_ON_A_SCREEN = 2000
MOST_PRESSES_BETWEEN_DEALS = 20_000
MOST_GROWTH = 256  # bytes: the collector is conservative, so a stale word can keep an object


def every_screen():
    for module in pkgutil.iter_modules(handheld.screens.__path__):
        importlib.import_module(f"handheld.screens.{module.name}")

    def below(base):
        return {base.__name__}.union(*map(below, base.__subclasses__()))

    return below(Screen) - BASES


def compile_firmware(board, folder):
    """As `flash` installs it, but for x86: the compiler would not fit the heap beside the game."""
    sources = bundle.modules(boards.load(board))
    del sources["handheld/hardware/wfi.py"]
    sources["main.py"] = (FIRMWARE / "main.py").read_bytes()
    sources["virtual_pico.py"] = Path(virtual_pico.__file__).read_bytes()
    sources["host_tests/support/monkey.py"] = MONKEY.read_bytes()
    for name, source in sources.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source)
        compiler = mpy_cross.run("-march=x86", "-s", name, str(path), stderr=subprocess.PIPE)
        assert compiler.communicate()[1] == b""
        path.unlink()


def let_loose(board, presses, seed, tmp_path):
    compile_firmware(board, tmp_path / "firmware")
    flash = tmp_path / "flash"
    (flash / "saves").mkdir(parents=True)
    (flash / "saves" / "0.sav").write_bytes(b"damaged, to bring up the notice")
    seen = unix_call.call_on_unix(
        "monkey.run", presses, seed, cwd=flash, heap=HEAP, first_on_path=[tmp_path / "firmware"]
    )
    print(seen)
    assert seen["presses"] >= presses and seen["deals"] and seen["sleeps"]
    assert seen["clipped"] == {}
    assert max(seen["longest_stays"].values()) < MOST_PRESSES_ON_A_SCREEN
    assert seen["longest_deal"] < MOST_PRESSES_BETWEEN_DEALS
    return seen


@pytest.mark.unix
@pytest.mark.parametrize("board", BOARDS)
def test_a_few_thousand_random_keys_raise_no_exception(board, tmp_path):
    seen = let_loose(board, 4000, 1, tmp_path)
    assert {"Table", "Pause", "Result", "Crash"} <= seen["longest_stays"].keys()


@pytest.mark.soak
@pytest.mark.parametrize("board", BOARDS)
def test_half_a_million_random_keys_reach_and_leave_every_screen_in_flat_memory(board, tmp_path):
    seen = let_loose(board, 500_000, 2, tmp_path)
    assert seen["longest_stays"].keys() == every_screen()
    # By the third tenth of the run, everything that loads on first use has loaded.
    live = seen["live_at_title"]
    assert min(live[-2:]) - min(live[2:4]) <= MOST_GROWTH
