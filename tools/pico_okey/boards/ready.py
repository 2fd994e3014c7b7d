"""A board's wiring as data in a ready UF2, so that one compilation serves every board.

The frozen `board_config` module only runs the text in one constant, the slot. The slot holds a
line with the version, then what `flash` installs as that module, then spaces up to its size.
"""

import re

from okey.version import VERSION
from pico_okey.boards.model import Board
from pico_okey.errors import UserError
from pico_okey.uf2 import Uf2

_SLOT_BYTES = 2048
_MARK = b"# The wiring for Pico Okey "
_HEADING = _MARK + VERSION.encode() + b"\n"


def unwired_module() -> bytes:
    """The source of the `board_config` to freeze."""
    return f"exec({_HEADING.ljust(_SLOT_BYTES)!r})\n".encode()


def wired(ready: Uf2, board: Board) -> bytes:
    """The same UF2 for this board, whichever one it was for."""
    found = re.search(re.escape(_MARK) + rb"([!-~]{1,40})\n", ready.program)
    if not found or found.start() + _SLOT_BYTES > len(ready.program):
        raise UserError("it is not a ready UF2 of Pico Okey: take any pico-okey-*.uf2 of a release")
    if found[0] != _HEADING:
        # What the firmware expects of `board_config` may differ between versions.
        raise UserError(
            f"it is Pico Okey {found[1].decode()} and this command is {VERSION}: "
            "take both from one release"
        )
    slot = _HEADING + board.config_source().encode()
    if len(slot) > _SLOT_BYTES:
        raise UserError(
            f"it has {_SLOT_BYTES} bytes for the wiring, and {board.name} needs {len(slot)}: "
            "give each register only once in panel.tuning"
        )
    program = bytearray(ready.program)
    program[found.start() : found.start() + _SLOT_BYTES] = slot.ljust(_SLOT_BYTES)
    return ready.with_program(bytes(program))


def file_name(board: Board, chip: str) -> str:
    suffix = "" if chip == "RP2040" else "-pico2"
    return f"pico-okey-{board.name}{suffix}.uf2"
