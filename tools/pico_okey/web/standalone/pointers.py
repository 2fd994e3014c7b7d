"""Viper's pointer types for plain bytecode. Like viper's own, they check no bounds."""

import builtins

from uctypes import (  # type: ignore[import-not-found]
    ARRAY,
    UINT16,
    UINT32,
    addressof,
    bytearray_at,
    struct,
)

_LENGTH = 1 << 20  # more than any of the firmware's buffers
_HALF_WORDS = (ARRAY, UINT16 | _LENGTH)
_WORDS = (ARRAY, UINT32 | _LENGTH)


def ptr8(buffer: object) -> object:
    return bytearray_at(addressof(buffer), _LENGTH)


def ptr16(buffer: object) -> object:
    return struct(addressof(buffer), _HALF_WORDS)


def ptr32(buffer: object) -> object:
    return struct(addressof(buffer), _WORDS)


def install() -> None:
    for name, value in ("ptr8", ptr8), ("ptr16", ptr16), ("ptr32", ptr32), ("uint", int):
        setattr(builtins, name, value)
