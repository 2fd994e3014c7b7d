"""The whole flash of each Pico, as copying UF2 files and running MicroPython leave it."""

import random
import struct

from littlefs import LittleFSError

from pico_okey import boards
from pico_okey.chip import file_system
from pico_okey.dev import toolchain
from pico_okey.dev.toolchain import picos

_SECTOR = 4096
_FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}
# About where the official builds end, with the radio's own firmware in them.
_RADIO_BUILD_END = 860 * 1024


def blank(pico):
    return bytearray(b"\xff" * pico.flash_size)


def put_files(flash, pico, files):
    """Format and write. As on a chip, the sectors that this does not need keep their content."""
    image = file_system.pack(files, pico.file_system_size)
    for start in range(0, len(image), _SECTOR):
        if (sector := image[start : start + _SECTOR]).strip(b"\xff"):
            start += pico.file_system_start
            assert start < len(flash)
            flash[start : start + _SECTOR] = sector


def files_of(flash, pico):
    """The files that this Pico's official MicroPython would find, or None if it would format."""
    try:
        return file_system.unpack(bytes(flash[pico.file_system_start : pico.flash_size]))
    except LittleFSError:
        return None


def copy_game(flash, pico):
    uf2 = toolchain.frozen_uf2(boards.load(boards.DEFAULT), pico=pico)
    _copy(flash, _program(uf2, pico))


def copy_stock(flash, pico):
    """The builds for a radio need sources that Debian lacks. Each is stood in for by the plain
    build, with the same change to its file system's place and with noise up to the same size."""
    plain = picos.without_radio(pico)
    uf2 = toolchain.stock_uf2() if plain == picos.PICO else toolchain.bare_pico2_uf2()
    program = _program(uf2, pico)
    if pico != plain:
        old, new = (
            struct.pack("<II", model.file_system_start, model.file_system_size)
            for model in (plain, pico)
        )
        assert program.count(old) == 1, "rp2_flash_obj in ports/rp2/rp2_flash.c"
        program = program.replace(old, new)
        program += random.Random(0).randbytes(_RADIO_BUILD_END - len(program))
    _copy(flash, program)


def _program(uf2, pico):
    program = b""
    for address, size, family, data in struct.iter_unpack("<12xII8xI480s", uf2.read_bytes()):
        assert (family, address) == (_FAMILIES[pico.chip], 0x10000000 + len(program))
        program += data[:size]
    return program


def _copy(flash, program):
    """As the boot loader does: it erases only the sectors that it writes."""
    program += b"\xff" * (-len(program) % _SECTOR)
    flash[: len(program)] = program
