"""Which file system the UF2 mounts or makes, on each Pico."""

import re

import pytest

from host_tests.support.any_pico import UNWIRED, switched_on
from host_tests.support.flash_images import blank, copy_game, copy_stock, files_of, put_files
from pico_okey.dev.toolchain import picos, sources
from pico_okey.dev.toolchain.picos import PICO, PICO2, PICO2_W, PICO_W

pytestmark = pytest.mark.chip

KB = 1024
MOUNTED_MS = 100
LEAVES_A_MARK = b"""
import machine
open("mounted", "w").close()
while True:
    machine.lightsleep(1000)
"""


def name(value):
    return getattr(value, "name", None)


def boot(pico, flash, **options):
    with switched_on(pico, flash, **options) as chip:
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
        (PICO, {PICO_W: True, PICO: False}, PICO_W),
        (PICO_W, {PICO_W: True, PICO: False}, PICO_W),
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


@pytest.mark.parametrize("pico", [PICO, PICO2], ids=name)
def test_a_board_with_nothing_on_gpio_29_gets_the_plain_model_s_place(pico):
    flash = blank(pico)
    copy_game(flash, pico)
    boot(pico, flash, volts=UNWIRED)
    assert files_of(flash, pico) is not None


def layout(pico, start_kb, end_kb):
    return pico._replace(file_system_start=start_kb * KB, flash_size=end_kb * KB)


@pytest.mark.parametrize(
    ("pico", "start_kb", "end_kb"),
    [(PICO2, 2048, 4096), (PICO2_W, 2048, 3584), (PICO, 1024, 2048), (PICO, 1448, 1960)],
    ids=name,
)
def test_another_maker_s_file_system_is_found_wherever_it_is(pico, start_kb, end_kb):
    theirs, flash = layout(pico, start_kb, end_kb), blank(pico)
    put_files(flash, theirs, {"/boot.py": LEAVES_A_MARK})
    copy_game(flash, pico)
    boot(pico, flash)
    assert files_of(flash, theirs) == {"/boot.py": LEAVES_A_MARK, "/mounted": b""}
    assert files_of(flash, pico) is None


@pytest.mark.parametrize("erased", [0, 1])
def test_either_copy_of_the_superblock_is_enough(erased):
    flash = blank(PICO)
    put_files(flash, PICO, {"/boot.py": LEAVES_A_MARK})
    start = PICO.file_system_start
    first, second = (flash[start + at : start + at + 4 * KB] for at in (0, 4 * KB))
    copies = [max(first, second, key=lambda block: len(block.strip(b"\xff")))] * 2
    copies[erased] = b"\xff" * 4 * KB
    flash[start : start + 8 * KB] = b"".join(copies)
    copy_game(flash, PICO)
    boot(PICO, flash)
    assert "/mounted" in files_of(flash, PICO)


@pytest.mark.parametrize(
    ("pico", "start_kb", "has_room"),
    [(PICO, 1024, True), (PICO2_W, 2048, True), (PICO2, 1024, False)],
    ids=["picosystem", "pimoroni plus 2 w", "no room before it"],
)
def test_a_file_system_that_runs_past_a_pico_s_flash_is_left_as_it_is(pico, start_kb, has_room):
    large = bytearray(b"\xff" * 16 * KB * KB)
    put_files(large, layout(pico, start_kb, 16 * KB), {"/main.py": b"theirs"})
    flash = large[: pico.flash_size]
    copy_game(flash, pico)
    boot(pico, flash)
    assert flash[start_kb * KB :] == large[start_kb * KB : pico.flash_size]
    if has_room:
        ours = picos.without_radio(pico)._replace(flash_size=start_kb * KB)
        assert files_of(flash, ours) is not None
        put_files(flash, ours, {"/boot.py": LEAVES_A_MARK})
        boot(pico, flash)
        assert "/mounted" in files_of(flash, ours)
