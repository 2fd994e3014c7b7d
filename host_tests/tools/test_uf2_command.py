"""`pico-okey uf2` on small files. test_release.py boots what it makes of a real one."""

from pathlib import Path

import pytest

from host_tests.support.uf2_files import empty_slot, packed
from host_tests.support.wirings import UNUSUAL, own_board
from okey.version import VERSION
from pico_okey import boards, cli
from pico_okey.controllers import CONTROLLERS
from pico_okey.uf2 import Uf2

BEFORE, AFTER = b"code" * 62, b"more" * 70  # so that the slot's first line lies across two blocks
PROGRAM = BEFORE + empty_slot() + AFTER
READY = packed(PROGRAM)


@pytest.fixture
def uf2(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder with ready.uf2 and own.toml. Gives its status and its words."""
    monkeypatch.chdir(tmp_path)
    Path("ready.uf2").write_bytes(READY)
    own_board(tmp_path, UNUSUAL)

    def run(*arguments):
        return cli.main(["uf2", *arguments]), "".join(capsys.readouterr())

    return run


def values(source):
    found = {}
    exec(source, {}, found)
    return found


def wiring_in(name):
    program = Uf2.read(Path(name)).program
    end = len(BEFORE + empty_slot())
    assert program.startswith(BEFORE) and program[end:].startswith(AFTER)
    return values(program[len(BEFORE) : end])


@pytest.mark.parametrize(
    "chip, written, pico",
    [("RP2040", "pico-okey-own.uf2", "Pico W"), ("RP2350", "pico-okey-own-pico2.uf2", "Pico 2 W")],
)
def test_only_the_wiring_changes_and_the_name_says_which_chip(uf2, chip, written, pico):
    Path("ready.uf2").write_bytes(packed(PROGRAM, chip))
    status, said = uf2("ready.uf2", "--board", "own.toml")
    assert status == 0 and written in said and pico in said
    assert wiring_in(written) == values(boards.load("own.toml").config_source())
    assert Path(written).read_bytes() == packed(Uf2.read(Path(written)).program, chip)


def test_nothing_is_left_of_the_wiring_that_a_file_had_before(uf2):
    uf2("ready.uf2", "--board", "own.toml")
    uf2("pico-okey-own.uf2", "--board", "picopad", "--output", "twice.UF2")
    Path("drive").mkdir()
    uf2("ready.uf2", "--board", "picopad", "--output", "drive")
    assert Path("twice.UF2").read_bytes() == Path("drive/pico-okey-picopad.uf2").read_bytes()


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_the_fullest_board_fits(uf2, tmp_path, controller):
    counts = CONTROLLERS[controller].tuning_counts
    tuning = [f"{register:02X}" + " FF" * count for register, count in counts.items()]
    keys = [f"{role} = {pin}" for pin, role in enumerate(boards.ROLES, 13)]
    keys += [f'extra{pin} = {{ pin = {pin}, role = "ok" }}' for pin in (21, 22, 27, 28)]
    panel = f'[panel]\ncontroller = "{controller}"\ntuning = {tuning}'
    board = own_board(tmp_path, "\n".join(['like = "picosystem"', panel, "[keys]", *keys]))
    assert uf2("ready.uf2", "--board", "own.toml")[0] == 0
    assert wiring_in("pico-okey-own.uf2") == values(board.config_source())


WRONG = {
    "empty": (b"", "not a UF2 file"),
    "a web page": (b"<!DOCTYPE html>", "not a UF2 file"),
    "cut in the first block": (READY[:100], "cut short"),
    "cut in a block": (READY[:-100], "cut short"),
    "cut between blocks": (READY[:-512], "cut short"),
    "a block lost": (READY[:512] + READY[1024:], "damaged"),
    "a block zeroed": (READY[:512] + bytes(512) + READY[1024:], "damaged"),
    "another program": (packed(BEFORE + AFTER), "not a ready UF2 of Pico Okey"),
    "another chip": (packed(PROGRAM, "RISC-V"), "not for an RP2040 or an RP2350"),
    "another version": (
        packed(PROGRAM.replace(VERSION.encode(), b"9.0.0")),
        f"it is Pico Okey 9.0.0 and this command is {VERSION}",
    ),
}


@pytest.mark.parametrize("content, cause", WRONG.values(), ids=WRONG)
def test_a_wrong_uf2_is_refused_by_name_and_nothing_is_written(uf2, content, cause):
    Path("ready.uf2").write_bytes(content)
    status, said = uf2("ready.uf2", "--board", "own.toml")
    assert status == 1 and "cannot use ready.uf2" in said and cause in said
    assert list(Path().glob("*.uf2")) == [Path("ready.uf2")]


def test_a_wiring_that_would_overrun_its_slot_is_refused(uf2, tmp_path):
    own_board(tmp_path, f'like = "picopad"\n[panel]\ntuning = {["B7 FF"] * 200}')
    status, said = uf2("ready.uf2", "--board", "own.toml")
    assert status == 1 and "2048 bytes for the wiring" in said


@pytest.mark.parametrize(
    "output, cause", [("ready.uf2", "would overwrite ready.uf2"), ("own.toml", "end in .uf2")]
)
def test_neither_input_is_ever_overwritten(uf2, output, cause):
    before = Path(output).read_bytes()
    status, said = uf2("ready.uf2", "--board", "own.toml", "--output", output)
    assert status == 1 and cause in said
    assert Path(output).read_bytes() == before
