"""Reads the bytes that record.py writes, and refuses any that it could not have written.

Only a load needs this, so main.py unloads it before the game starts.
"""

import struct
from binascii import crc32

from handheld.storage.record import HEADER, MAGIC, SETTINGS, STATS, TABLE
from handheld.storage.state import Settings, State, Stats
from okey import packing
from okey.native import const
from okey.rules import Rules
from okey.tiles import FACE, FALSE_JOKER

_HEADER_BYTES = const(9)
_CHECKSUM_BYTES = const(4)
_STATS_BYTES = const(16)
_SETTINGS_AT = const(4 * _STATS_BYTES)
_SETTINGS_BYTES = const(9)
_TABLE_BYTES = const(26)

MOST_BYTES = const(4096)  # of a file, in any version
_STRONGEST = const(3)
_MOST_LANGUAGE = const(8)
_MOST_KEYS = const(32)
_MOST_CURSOR = const(63)


def read(path: str) -> "tuple[int, int, bytes]":
    with open(path, "rb") as file:
        # `read(n)` allocates n bytes, however short the file is.
        size = file.seek(0, 2)
        file.seek(0)
        return unseal(file.read(min(size, MOST_BYTES + 1)))


def unseal(data: bytes) -> "tuple[int, int, bytes]":
    """A file's version, sequence number and body. Raises ValueError if it is damaged."""
    _require(_HEADER_BYTES + _CHECKSUM_BYTES <= len(data) <= MOST_BYTES, "length")
    magic, version, sequence = struct.unpack_from(HEADER, data)
    _require(magic == MAGIC and version > 0, "header")
    end = len(data) - _CHECKSUM_BYTES
    _require(struct.pack("<I", crc32(data[:end])) == data[end:], "checksum")
    return version, sequence, data[_HEADER_BYTES:end]


def decode(body: bytes) -> State:
    """The state that `record.encode` made this body from. Raises ValueError for any other bytes."""
    state, table = decode_profile(body)
    if table:
        state.levels, packed = _split_counted(table[_TABLE_BYTES:])
        flags, state.guided, state.cursor, state.fresh, rack = struct.unpack_from(TABLE, table)
        _require(flags < 6 and state.cursor <= _MOST_CURSOR, "cursor")
        state.by_pairs, state.carrying = bool(flags & 1), flags >> 1
        tiles = [tile for tile in rack if tile]
        _require(len(set(tiles)) == len(tiles), "rack")
        for tile in tiles + [state.fresh]:
            is_tile = tile < 0x80 and (0 < tile & 15 <= 13 or tile & FACE == FALSE_JOKER)
            _require(is_tile or not tile, "tile")
        state.rack = bytearray(rack)
        state.match = packing.unpack(packed)
        bots = state.match.rules.players - 1
        _require(len(state.levels) == bots and max(state.levels) <= _STRONGEST, "levels")
    return state


def decode_profile(body: bytes) -> "tuple[State, bytes]":
    """A state with a body's statistics and settings, and the rest of the body: its match."""
    _require(len(body) >= _SETTINGS_AT + _SETTINGS_BYTES, "length")
    state = State()
    state.stats = [_decode_stats(body, at) for at in range(0, _SETTINGS_AT, _STATS_BYTES)]
    return state, _decode_settings(body[_SETTINGS_AT:], state.settings)


def _decode_settings(data: bytes, settings: Settings) -> bytes:
    """Fill `settings` from the start of `data`, and return what follows them."""
    switches, speed, brightness, players, points, house, levels = struct.unpack_from(SETTINGS, data)
    language, rest = _split_counted(data[_SETTINGS_BYTES:])
    key_roles, rest = _split_counted(rest)
    # The menu may remember partners beside fewer than four players, so those are checked apart.
    Rules(4, points, house)
    _require(
        switches < 32
        and speed <= 3
        and 1 <= brightness <= 5
        and 2 <= players <= 4
        and max(levels) <= _STRONGEST
        and len(language) <= _MOST_LANGUAGE
        and (not language or language.replace(b"_", b"").isalpha())
        and len(key_roles) <= _MOST_KEYS,
        "settings",
    )
    settings.auto_arrange, settings.meter, settings.sound, settings.flipped, settings.slow_spi = (
        bool(switches >> bit & 1) for bit in range(5)
    )
    settings.speed, settings.brightness = speed, brightness
    settings.players, settings.start_points, settings.house = players, points, house
    settings.levels = bytearray(levels)
    settings.language, settings.key_roles = language.decode(), key_roles
    return rest


def _decode_stats(body: bytes, at: int) -> Stats:
    stats = Stats(struct.unpack_from(STATS, body, at))
    _require(
        stats.matches_won <= stats.matches <= stats.rounds
        and stats.streak <= stats.best_streak <= stats.rounds_won <= stats.rounds
        and max(stats.joker_finishes, stats.pair_finishes) <= stats.rounds_won,
        "statistics",
    )
    return stats


def _split_counted(data: bytes) -> "tuple[bytes, bytes]":
    """The bytes that the first byte of `data` counts, and those after them."""
    _require(len(data) > 0 and data[0] < len(data), "length")
    end = 1 + data[0]
    return data[1:end], data[end:]


def _require(condition: bool, what: str) -> None:
    if not condition:
        raise ValueError("bad " + what)
