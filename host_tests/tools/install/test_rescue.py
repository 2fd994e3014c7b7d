"""Getting into a Pico that its owner's boot.py or main.py has locked up."""

import shutil
import struct

import pytest

from host_tests.support.small_game import SMALL_GAME
from pico_okey.cli import main
from pico_okey.dev import toolchain
from pico_okey.install import bundle, connect, repl

LOCKS = {
    "boot": b"import machine\nwhile True: machine.lightsleep(100)\n",
    "main": b"""import machine, micropython
micropython.kbd_intr(-1)
while True:
    try:
        machine.lightsleep(100)
    except BaseException:
        pass
""",
}
NAMES = b"_boot.py\0main.py\0Pico with RP2040"


def uf2(image):
    payloads = [image[start : start + 256] for start in range(0, len(image), 256)]
    total = len(payloads)
    return b"".join(
        struct.pack("<8s6I476s4s", b"UF2\nWQ]\x9e", 0, n << 8, 256, n, total, 0, data, b"0o\xb1\n")
        for n, data in enumerate(payloads)
    )


@pytest.mark.parametrize("gap", [0, 228, 244, 252])
def test_only_the_names_change_even_where_they_cross_from_one_block_to_the_next(tmp_path, gap):
    (tmp_path / "pico.uf2").write_bytes(uf2(bytes(gap) + NAMES))
    assert main(["rescue", str(tmp_path / "pico.uf2")]) == 0
    safe = uf2(bytes(gap) + b"_boot.no\0main.no\0Pico SAFE RP2040")
    assert (tmp_path / "rescue-pico.uf2").read_bytes() == safe


@pytest.mark.parametrize("model", ["Pico", "Pico W", "Pico2", "Pico 2 W"])
def test_it_says_which_model_the_uf2_is_for_whatever_the_file_is_called(tmp_path, capsys, model):
    name = f"Raspberry Pi {model} with RP2040"
    program = f"boot.py\0main.py\0pG{name}\0MicroPython v1.26.1 on 2025-09-11; {name}\0"
    (tmp_path / "RPI_PICO.uf2").write_bytes(uf2(program.encode()))
    assert main(["rescue", str(tmp_path / "RPI_PICO.uf2")]) == 0
    assert capsys.readouterr().out.startswith(f"This UF2 is for the Raspberry Pi {model}, and")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a UF2 file"),
        (b"<html>" * 512, "not a UF2 file"),
        (uf2(NAMES)[:-1], "cut short"),
        (uf2(NAMES) + bytes(512), "damaged"),
        (uf2(b"blink"), "not MicroPython"),
        (uf2(b"Pico SAFE RP2040"), "a rescue UF2 already"),
    ],
    ids=range(6),
)
def test_any_other_file_is_refused_with_the_cause(tmp_path, capsys, content, cause):
    (tmp_path / "pico.uf2").write_bytes(content)
    assert main(["rescue", str(tmp_path / "pico.uf2")]) == 1
    assert cause in capsys.readouterr().err and not (tmp_path / "rescue-pico.uf2").exists()


@pytest.mark.chip
@pytest.mark.parametrize("script", LOCKS)
def test_a_locked_pico_is_rescued_with_all_its_files(script, tmp_path, capsys, monkeypatch):
    from rp2040py.device.load_flash import load_uf2

    from pico_okey.chip import Chip

    def copy_in_bootsel_mode(name):
        load_uf2(tmp_path / name, chip.processor.mcu)
        chip.reset(start=False)

    def flash():
        with chip.serve() as port:
            return main(["flash", "--port", port])

    theirs = {"/saves/0.sav": b"a match", "/lib/sensor.py": b"reading = 1"}
    chip = Chip(installed=False, start=False, files=theirs | {f"/{script}.py": LOCKS[script]})
    chip.wait(500)
    monkeypatch.setattr(bundle, "build", lambda board: SMALL_GAME)
    with monkeypatch.context() as impatient:
        impatient.setattr(repl, "PATIENCE_S", 0.5)
        assert flash() == 1
    assert "pico-okey rescue" in capsys.readouterr().err

    shutil.copy(toolchain.stock_uf2(), tmp_path / "pico.uf2")
    assert main(["rescue", str(tmp_path / "pico.uf2")]) == 0
    copy_in_bootsel_mode("rescue-pico.uf2")
    assert flash() == 0
    assert "copy the official UF2" in capsys.readouterr().out.splitlines()[-1]

    copy_in_bootsel_mode("pico.uf2")
    chip.wait(1000)
    assert b"the game runs" in chip.console.received
    kept = theirs | {f"/{script}_before_okey.py": LOCKS[script]}
    assert kept.items() <= chip.files().items()


@pytest.mark.chip
def test_a_main_that_catches_ctrl_c_and_then_pauses_needs_no_rescue():
    from pico_okey.chip import Chip

    retries = b"""import time
while True:
    try:
        time.sleep(100)
    except BaseException:
        try:
            time.sleep(100)
        except BaseException:
            time.sleep(100)
"""
    chip = Chip(installed=False, start=False, files={"/main.py": retries})
    chip.wait(200)
    with chip.serve() as port, connect(port) as transport:
        assert transport.eval("6 * 7") == 42
