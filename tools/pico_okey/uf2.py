"""The UF2 format: blocks of 512 bytes, each with a piece of a program and its place in flash."""

import struct
from pathlib import Path
from typing import NamedTuple

from pico_okey.errors import UserError

FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}  # the latter for its Arm cores

_LARGEST = 32 * 1024 * 1024
_MAGIC, _END_MAGIC = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_BLOCK = struct.Struct("<8s6I476s4s")


class _Block(NamedTuple):
    magic: bytes
    flags: int
    address: int
    size: int
    number: int
    total: int  # of the blocks of its family
    family: int
    data: bytes
    end_magic: bytes


class Uf2:
    """A whole UF2 file. A Pico takes one that lacks a block without a word, and never starts it."""

    def __init__(self, content: bytes) -> None:
        if not content.startswith(_MAGIC) or len(content) > _LARGEST:
            raise UserError("it is not a UF2 file")
        whole_blocks = content[: len(content) - len(content) % _BLOCK.size]
        self._blocks = [_Block(*fields) for fields in _BLOCK.iter_unpack(whole_blocks)]
        if whole_blocks != content or not self._is_whole():
            raise UserError("it is damaged or cut short: download it again")
        self.program = b"".join(block.data[: block.size] for block in self._blocks)

    @classmethod
    def read(cls, path: Path) -> "Uf2":
        with path.open("rb") as file:
            return cls(file.read(_LARGEST + 1))

    @property
    def chip(self) -> str:
        for chip, family in FAMILIES.items():
            if family == self._blocks[-1].family:
                return chip
        raise UserError(f"it is not for an {' or an '.join(FAMILIES)}'s Arm cores")

    def with_program(self, program: bytes) -> bytes:
        """The same file, carrying another program of the same length."""
        assert len(program) == len(self.program)
        packed, start = [], 0
        for block in self._blocks:
            data = program[start : start + block.size] + block.data[block.size :]
            packed.append(_BLOCK.pack(*block._replace(data=data)))
            start += block.size
        return b"".join(packed)

    def _is_whole(self) -> bool:
        for block in self._blocks:
            if (block.magic, block.end_magic) != (_MAGIC, _END_MAGIC):
                return False
            if block.size > len(block.data):
                return False
        # picotool puts a block of another family first, which is counted apart.
        last = self._blocks[-1]
        numbers = [block.number for block in self._blocks if block.family == last.family]
        return len(numbers) == last.total and numbers == list(range(len(numbers)))
