"""`pico-okey flash` and mpremote as programs, against the emulated chip's USB console."""

import re
import subprocess
import sys

import pytest

from host_tests.support.command import pico_okey
from pico_okey import assets, boards, paths
from pico_okey.chip import Chip
from pico_okey.cli import main
from pico_okey.install import bundle
from pico_okey.install.installer import BOARD_NOTE
from pico_okey.sim import Simulator

pytestmark = pytest.mark.chip


def flash(chip, *options):
    with chip.serve() as port:
        status, output, errors = pico_okey("flash", "--port", port, *options)
    assert (status, errors) == (0, [])
    assert chip.wait(5000, until=lambda: chip.panel.lit)
    return output


def test_flash_installs_the_game_which_starts_and_which_mpremote_can_break_into():
    theirs = {"/main.py": b"blink = True\n", "/saves/notes": b"untouched"}
    chip = Chip(seed=1, installed=False, files=theirs, start=False)
    output = flash(chip)
    assert "waveshare_1_3 on Raspberry Pi Pico with RP2040, MicroPython 1.25.0" in output[0]
    count = len(bundle.build(chip.board)) + 1  # and the board's note
    assert output[-3:] == [
        f"Copying {count}/{count} /main.py",
        f"Copied and verified {count} files.",
        "The game is running.",
    ]

    files = chip.files()
    assert bundle.build(chip.board).items() <= files.items()
    assert files["/main_before_okey.py"] == theirs["/main.py"]
    assert files["/saves/notes"] == theirs["/saves/notes"]
    chip.settle()
    with Simulator(seed=1) as simulator:
        simulator.settle()
        assert chip.frame() == simulator.frame()

    with chip.serve() as port:
        command = [sys.executable, "-m", "mpremote", "connect", port, "eval", "6 * 7"]
        assert subprocess.check_output(command, text=True, timeout=120).strip() == "42"


def test_after_a_change_of_one_line_under_30_kb_are_sent(monkeypatch):
    chip = Chip(files={BOARD_NOTE: f"{boards.DEFAULT}\n".encode()})
    sources = assets.firmware()
    # A constant is folded into every module that uses it, and the new line moves all that follows.
    roles = "handheld/hardware/roles.py"
    sources[roles] = sources[roles].replace(b"OK = const(4)", b"OK = const(5)")
    sources["handheld/hardware/keys.py"] += b"CHANGED = 'and longer'\n"
    monkeypatch.setattr(assets, "firmware", lambda: sources)
    sent = bytearray()
    send = chip.console.send
    monkeypatch.setattr(chip.console, "send", lambda data: sent.extend(data) or send(data))
    before = chip.files()
    with chip.serve() as port:
        assert main(["flash", "--port", port]) == 0
    changed = bundle.build(chip.board)
    assert changed.items() <= chip.files().items() and not changed.items() <= before.items()
    print(f"{len(sent)} bytes sent")
    assert len(sent) < 30_000


def test_the_manuals_recipe_runs_the_library_on_the_device():
    manual = (paths.FIRMWARE.parent / "docs/install.md").read_text("utf-8")
    (recipe,) = re.findall(r'^mpremote exec "(.*)"$', manual, re.MULTILINE)
    with Chip().serve() as port:
        command = [sys.executable, "-m", "mpremote", "connect", port, "exec", recipe]
        printed = subprocess.check_output(command, text=True, timeout=120)
    here = subprocess.check_output([sys.executable, "-c", recipe], text=True)
    assert printed.split() == here.split() != []


def test_without_the_option_flash_keeps_a_board_of_ones_own(tmp_path):
    file = tmp_path / "breadboard.toml"
    file.write_text('like = "display_pack"\n[panel]\nbacklight = 21\n')
    default = bundle.build(boards.load(boards.DEFAULT))
    chip = Chip(boards.load(file), installed=False, files=default, start=False)
    chip.run_code("")  # the wrong board's game must not drive this panel's pins
    assert "Copied and verified 2 files." in flash(chip, "--board", str(file))
    file.unlink()
    output = flash(chip)
    assert "for breadboard" in output[0] and "Already up to date." in output


def test_a_frozen_device_is_refused_with_both_ways_to_update():
    chip = Chip(frozen=True)
    with chip.serve() as port:
        status, _, (error,) = pico_okey("flash", "--port", port)
    assert status == 1
    assert "a new UF2" in error and "official MicroPython UF2" in error
    assert not any(path.startswith(bundle.FOLDER) for path in chip.files())
    chip.wait(3000)
    before = chip.frame()
    chip.press("down")
    assert chip.frame() != before, "the game runs again"
