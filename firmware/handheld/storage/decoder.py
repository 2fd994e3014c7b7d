"""Reads the bytes that record.py writes, and refuses any that it could not have written."""

import struct
from binascii import crc32

from handheld.storage.record import HEADER, MAGIC, PART
from handheld.storage.state import (
    BRIGHTEST,
    GAME_COUNT,
    INSTANT,
    KIND,
    STATISTICS,
    SWITCHES,
    Settings,
    State,
)
from okey.native import const

MOST_BYTES = const(4096)  # of a file, in any version
STATISTICS_BYTES = const(64)

_HEADER_BYTES = const(9)
_SEQUENCE_BYTES = const(4)
_CHECKSUM_BYTES = const(4)
_PART_BYTES = const(3)
_LEVEL_BYTES = const(16)  # of the statistics
_NUMBERS = const(4)  # the bytes of the settings before the language
_MOST_LANGUAGE = const(8)
_MOST_KEYS = const(32)


def read(path: str) -> "tuple[int, int, bytes]":
    """As `unseal`, for the file at this path."""
    with open(path, "rb") as file:
        # `read(n)` allocates n bytes, however short the file is.
        size = file.seek(0, 2)
        file.seek(0)
        return unseal(file.read(min(size, MOST_BYTES + 1)))


def unseal(data: bytes) -> "tuple[int, int, bytes]":
    """A file's version, sequence number and body. Raises ValueError if it is damaged."""
    require(_HEADER_BYTES + _CHECKSUM_BYTES <= len(data) <= MOST_BYTES, "length")
    magic, version, sequence = struct.unpack_from(HEADER, data)
    require(magic == MAGIC and version > 0, "header")
    end = len(data) - _CHECKSUM_BYTES
    require(struct.pack("<I", crc32(data[:end])) == data[end:], "checksum")
    return version, sequence, data[_HEADER_BYTES:end]


def decode(body: bytes) -> State:
    """The state that `record.encode` made this body from. Raises ValueError for any other bytes.

    A match is checked when it is resumed, since only one game's rules fit in RAM.
    """
    state = State()
    rest = _decode_settings(body, state.settings)
    previous = 0
    while rest:
        require(len(rest) >= _PART_BYTES, "length")
        part, size = struct.unpack_from(PART, rest)
        end = _PART_BYTES + size
        require(part > previous and end <= len(rest), "part")
        state.parts[part] = rest[_PART_BYTES:end]
        if part & KIND == STATISTICS:
            _check_statistics(state.parts[part])
        previous = part
        rest = rest[end:]
    return state


def base_sequence(reference: bytes) -> int:
    """From the `BASE` part of a file of changes: the number of the whole file that it builds on."""
    return int.from_bytes(reference[:_SEQUENCE_BYTES], "little")


def deleted_parts(reference: bytes) -> list[int]:
    """From the same part: the whole file's parts that are gone."""
    return list(reference[_SEQUENCE_BYTES:])


def split_counted(data: bytes) -> "tuple[bytes, bytes]":
    """The bytes that the first byte of `data` counts, and those after them."""
    require(len(data) > 0 and data[0] < len(data), "length")
    end = 1 + data[0]
    return data[1:end], data[end:]


def require(condition: bool, what: str) -> None:
    if not condition:
        raise ValueError("bad " + what)


def _decode_settings(body: bytes, settings: Settings) -> bytes:
    """Fill the settings from the start of a body. Returns the rest of it."""
    switches, settings.speed, settings.brightness, settings.game = body[:_NUMBERS]
    for bit, name in enumerate(SWITCHES):
        setattr(settings, name, bool(switches >> bit & 1))
    language, rest = split_counted(body[_NUMBERS:])
    settings.key_roles, rest = split_counted(rest)
    require(
        not switches >> len(SWITCHES)
        and settings.speed <= INSTANT
        and 1 <= settings.brightness <= BRIGHTEST
        and settings.game < GAME_COUNT
        and len(language) <= _MOST_LANGUAGE
        and (not language or language.replace(b"_", b"").isalpha())
        and len(settings.key_roles) <= _MOST_KEYS,
        "settings",
    )
    settings.language = language.decode()
    return rest


def _check_statistics(data: bytes) -> None:
    require(len(data) == STATISTICS_BYTES, "length")
    for at in range(0, STATISTICS_BYTES, _LEVEL_BYTES):
        counts = struct.unpack_from("<8H", data, at)
        matches, matches_won, rounds, rounds_won, by_joker, by_pairs, streak, best = counts
        require(
            matches_won <= matches <= rounds
            and streak <= best <= rounds_won <= rounds
            and max(by_joker, by_pairs) <= rounds_won,
            "statistics",
        )
