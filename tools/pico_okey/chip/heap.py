"""A smaller heap, made by changing the end that MicroPython's main() passes to gc_init()."""

import re
import struct
from functools import cache
from pathlib import Path

from rp2040py.device.load_flash import load_uf2

from pico_okey.chip import file_system
from pico_okey.chip.console import Console
from pico_okey.chip.processor import Processor
from pico_okey.dev.toolchain.rp2 import FILE_SYSTEM_SIZE, FILE_SYSTEM_START
from pico_okey.errors import UserError

_SMALLEST = 16_000
_END = 0x20040000
# Among main()'s constants: the top of the stack, the heap's start, and its end.
_CONSTANTS = re.compile(rb"\x00\x20\x04\x20...\x20(\x00\x00\x04\x20)", re.DOTALL)
_RAM_PER_FREE_BYTE = 65.5 / 64  # the collector's tables take three bits for a block of 16
_BLOCK = 16
# boot.py starts with the heap that main.py would, and a frozen main.py cannot be replaced. USB
# starts later, so the figure is read at the REPL, to which raising an exception leads.
_PROBE = b"import gc\ngc.collect()\nvalue = gc.mem_free()\nraise OSError"


def shrink(processor: Processor, uf2: Path, free_bytes: int) -> None:
    """Make the loaded `uf2` boot with this much free heap, or less by under 100 bytes."""
    _set_end(processor, _end_for(uf2, free_bytes))


@cache
def _end_for(uf2: Path, free_bytes: int) -> int:
    end = _END
    free = _free_at_boot(uf2, end)
    if not _SMALLEST <= free_bytes <= free:
        raise UserError(f"the free heap must be from {_SMALLEST:,} to {free:,} bytes")
    while free > free_bytes:
        end -= -int((free_bytes - free) * _RAM_PER_FREE_BYTE // _BLOCK) * _BLOCK
        free = _free_at_boot(uf2, end)
    return end


def _set_end(processor: Processor, end: int) -> None:
    flash = processor.mcu.flash
    found = list(_CONSTANTS.finditer(bytes(flash[:FILE_SYSTEM_START])))
    if len(found) != 1:
        raise UserError("cannot find where this build of MicroPython sets the end of its heap")
    struct.pack_into("<I", flash, found[0].start(1), end)


def _free_at_boot(uf2: Path, end: int) -> int:
    processor = Processor()
    load_uf2(uf2, processor.mcu)
    _set_end(processor, end)
    image = file_system.pack({"/boot.py": _PROBE})
    processor.mcu.flash[FILE_SYSTEM_START:][:FILE_SYSTEM_SIZE] = image
    console = Console(processor)
    console.send(b"value\r")
    processor.run(1e9, lambda: console.received.count(b">>> ") == 2)
    return int(console.received.splitlines()[-2])
