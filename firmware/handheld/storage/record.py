"""A save file's bytes, as docs/saves.md lists them. decoder.py reads them back.

    "OKEY", version, sequence number      the envelope, the same in every version
    statistics, settings, table, match    the body
    CRC-32 of all the above               the envelope again

A usual save is under 220 bytes, so littlefs commits it in one 256-byte flash page.
"""

import struct
from binascii import crc32

from okey import packing
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.storage.state import Settings, State

VERSION = const(1)
MAGIC = b"OKEY"
HEADER = "<4sBI"
STATS = "<8H"
SETTINGS = "<6B3s"
TABLE = "<4B22s"


def seal(sequence: int, body: bytes) -> bytes:
    data = struct.pack(HEADER, MAGIC, VERSION, sequence) + body
    return data + struct.pack("<I", crc32(data))


def encode(state: "State") -> bytes:
    parts = [struct.pack(STATS, *stats.counts()) for stats in state.stats]
    parts.append(_encode_settings(state.settings))
    if state.match:
        flags = state.by_pairs | state.carrying << 1
        parts += (
            struct.pack(TABLE, flags, state.guided, state.cursor, state.fresh, bytes(state.rack)),
            _counted(state.levels),
            packing.pack(state.match),
        )
    return b"".join(parts)


def _encode_settings(settings: "Settings") -> bytes:
    switches = (
        settings.auto_arrange
        | settings.meter << 1
        | settings.sound << 2
        | settings.flipped << 3
        | settings.slow_spi << 4
    )
    numbers = struct.pack(
        SETTINGS,
        switches,
        settings.speed,
        settings.brightness,
        settings.players,
        settings.start_points,
        settings.house,
        bytes(settings.levels),
    )
    return numbers + _counted(settings.language.encode()) + _counted(settings.key_roles)


def _counted(data: bytes) -> bytes:
    return bytes((len(data),)) + data
