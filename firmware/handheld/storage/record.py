"""A save file's bytes. docs/saves.md lists them one by one.

    "OKEY", version, sequence number      the envelope, the same in every version
    statistics, settings, table, match    the body
    CRC-32 of all the above               the envelope again

A usual save is under 220 bytes, so littlefs commits it in one 256-byte flash page.
"""

import struct
from binascii import crc32

from handheld.storage.state import Settings, State, Stats
from okey import packing
from okey.native import const
from okey.rules import Rules
from okey.tiles import FACE, FALSE_JOKER

VERSION = const(1)
MOST_BYTES = const(4096)  # of a file, in any version

_MAGIC = b"OKEY"
_HEADER = "<4sBI"
_HEADER_BYTES = const(9)
_CHECKSUM_BYTES = const(4)

_STATS = "<8H"
_STATS_BYTES = const(16)
_SETTINGS_AT = const(4 * _STATS_BYTES)
_SETTINGS = "<6B3s"
_SETTINGS_BYTES = const(9)
_TABLE = "<4B22s"
_TABLE_BYTES = const(26)

_STRONGEST = const(3)
_MOST_LANGUAGE = const(8)
_MOST_KEYS = const(32)
_MOST_CURSOR = const(63)


def seal(sequence: int, body: bytes) -> bytes:
    data = struct.pack(_HEADER, _MAGIC, VERSION, sequence) + body
    return data + struct.pack("<I", crc32(data))


def unseal(data: bytes) -> "tuple[int, int, bytes]":
    """A file's version, sequence number and body. Raises ValueError if it is damaged."""
    _require(_HEADER_BYTES + _CHECKSUM_BYTES <= len(data) <= MOST_BYTES, "length")
    magic, version, sequence = struct.unpack_from(_HEADER, data)
    _require(magic == _MAGIC and version > 0, "header")
    end = len(data) - _CHECKSUM_BYTES
    _require(struct.pack("<I", crc32(data[:end])) == data[end:], "checksum")
    return version, sequence, data[_HEADER_BYTES:end]


def encode(state: State) -> bytes:
    parts = [struct.pack(_STATS, *stats.counts()) for stats in state.stats]
    parts.append(_encode_settings(state.settings))
    if state.match:
        flags = state.by_pairs | state.carrying << 1
        parts += (
            struct.pack(_TABLE, flags, state.guided, state.cursor, state.fresh, bytes(state.rack)),
            _counted(state.levels),
            packing.pack(state.match),
        )
    return b"".join(parts)


def decode_profile(body: bytes) -> "tuple[State, bytes]":
    """A state with a body's statistics and settings, and the rest of the body: its match."""
    _require(len(body) >= _SETTINGS_AT + _SETTINGS_BYTES, "length")
    state = State()
    state.stats = [_decode_stats(body, at) for at in range(0, _SETTINGS_AT, _STATS_BYTES)]
    return state, _decode_settings(body[_SETTINGS_AT:], state.settings)


def decode(body: bytes) -> State:
    """The state that `encode` made this body from. Raises ValueError for any other bytes."""
    state, table = decode_profile(body)
    if table:
        state.levels, packed = _split_counted(table[_TABLE_BYTES:])
        flags, state.guided, state.cursor, state.fresh, rack = struct.unpack_from(_TABLE, table)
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


def _encode_settings(settings: Settings) -> bytes:
    switches = (
        settings.auto_arrange
        | settings.meter << 1
        | settings.sound << 2
        | settings.flipped << 3
        | settings.slow_spi << 4
    )
    numbers = struct.pack(
        _SETTINGS,
        switches,
        settings.speed,
        settings.brightness,
        settings.players,
        settings.start_points,
        settings.house,
        bytes(settings.levels),
    )
    return numbers + _counted(settings.language.encode()) + _counted(settings.key_roles)


def _decode_settings(data: bytes, settings: Settings) -> bytes:
    """Fill `settings` from the start of `data`, and return what follows them."""
    switches, speed, brightness, players, points, house, levels = struct.unpack_from(
        _SETTINGS, data
    )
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
    stats = Stats(struct.unpack_from(_STATS, body, at))
    _require(
        stats.matches_won <= stats.matches <= stats.rounds
        and stats.streak <= stats.best_streak <= stats.rounds_won <= stats.rounds
        and max(stats.joker_finishes, stats.pair_finishes) <= stats.rounds_won,
        "statistics",
    )
    return stats


def _counted(data: bytes) -> bytes:
    return bytes((len(data),)) + data


def _split_counted(data: bytes) -> "tuple[bytes, bytes]":
    """Undo `_counted` at the start of `data`: the counted bytes, and those after them."""
    _require(len(data) > 0 and data[0] < len(data), "length")
    end = 1 + data[0]
    return data[1:end], data[end:]


def _require(condition: bool, what: str) -> None:
    if not condition:
        raise ValueError("bad " + what)
