"""Which file system the UF2 mounts or makes, on each Pico."""

import re

import pytest

from host_tests.support.any_pico import switched_on
from host_tests.support.flash_images import blank, copy_game, copy_stock, files_of, put_files
from pico_okey.dev.toolchain import picos, sources
from pico_okey.dev.toolchain.picos import PICO, PICO2, PICO2_W, PICO_W

pytestmark = pytest.mark.chip

MOUNTED_MS = 60
LEAVES_A_MARK = b"""
import machine
open("mounted", "w").close()
while True:
    machine.lightsleep(1000)
"""


def name(value):
    return getattr(value, "name", None)


def boot(pico, flash):
    with switched_on(pico, flash) as chip:
        chip.wait(MOUNTED_MS)


@pytest.mark.parametrize("pico", picos.ALL, ids=name)
def test_the_layouts_are_those_of_micropython_s_source(pico):
    tree = sources.source_tree()
    board = tree / f"ports/rp2/boards/RPI_{pico.name.upper()}"
    sdk = (tree / f"lib/pico-sdk/src/boards/include/boards/{pico.name}.h").read_text()
    flash = re.search(r"#define PICO_FLASH_SIZE_BYTES +(.+)", sdk)[1]
    files = re.search(r"STORAGE_BYTES +(.+)", (board / "mpconfigboard.h").read_text())[1]
    assert pico.flash_size == eval(flash)
    assert pico.file_system_size == eval(files, {"PICO_FLASH_SIZE_BYTES": pico.flash_size})


@pytest.mark.parametrize("pico", picos.ALL, ids=name)
def test_a_blank_flash_is_formatted_so_that_the_official_build_keeps_it(pico):
    flash = blank(pico)
    copy_game(flash, pico)
    boot(pico, flash)
    assert files_of(flash, pico) is not None
    copy_stock(flash, pico)
    before = bytes(flash)
    boot(pico, flash)
    assert flash == before


@pytest.mark.parametrize(
    ("pico", "history", "mounted"),
    [
        # The official builds that have run, oldest first, and whether the game was played on each.
        (PICO_W, {PICO: True}, PICO),
        (PICO, {PICO_W: True}, PICO_W),
        (PICO_W, {PICO: True, PICO_W: False}, PICO_W),
        (PICO_W, {PICO_W: True, PICO: True}, PICO),
        (PICO2_W, {PICO2: True, PICO2_W: True}, PICO2_W),
        (PICO2_W, {PICO2: False, PICO2_W: False}, PICO2_W),
        (PICO2_W, {PICO2_W: False, PICO2: True}, PICO2),
        (PICO2, {PICO2_W: True, PICO2: True}, PICO2),
        (PICO2, {PICO2: False, PICO2_W: True}, PICO2_W),
    ],
    ids=name,
)
def test_what_another_model_s_build_left_behind_does_not_hide_the_latest_files(
    pico, history, mounted
):
    flash = blank(pico)
    for model, played in history.items():
        copy_stock(flash, model)
        saves = {"/saves/0.sav": model.name.encode()} if played else {}
        put_files(flash, model, saves | {"/boot.py": LEAVES_A_MARK})
    expected = {model: files_of(flash, model) for model in history}
    # Only the Pico W's build is long enough to cover another file system's start.
    assert all(expected.values()) or list(history) == [PICO, PICO_W]
    expected[mounted]["/mounted"] = b""
    copy_game(flash, pico)
    boot(pico, flash)
    assert {model: files_of(flash, model) for model in history} == expected
