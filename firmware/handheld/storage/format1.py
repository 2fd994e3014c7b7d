"""Saves of format 1, which held the classic game alone. docs/save-format.md gives the layout."""

from struct import pack

from handheld.storage.decoder import STATISTICS_BYTES, decode, require, split_counted
from handheld.storage.record import PART, counted
from handheld.storage.state import CHOICES, MATCH, STATISTICS
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.storage.state import State

_TALK = const(32)  # the first switch that format 1 did not have, which starts as on
_CLASSIC = const(0)
_HOUSE_RULES = const(31)
_STRONGEST = const(3)
_PEOPLE_A_LEVEL = const(3)
_NOBODY = const(255)
_LEVELS_AT = const(6)  # in the settings
_LANGUAGE_AT = const(9)
_LESSON_AT = const(1)  # in a table
_TABLE_BYTES = const(26)  # up to the bots' levels, where later formats have people
_MOST_BOTS = const(3)


def migrate(body: bytes) -> "State":
    """Raises ValueError for bytes that format 1 could not hold."""
    statistics = body[:STATISTICS_BYTES]
    rest = body[STATISTICS_BYTES:]
    switches, speed, brightness, players, points, house = rest[:_LEVELS_AT]
    levels = rest[_LEVELS_AT:_LANGUAGE_AT]
    language, rest = split_counted(rest[_LANGUAGE_AT:])
    key_roles, table = split_counted(rest)
    require(
        switches < _TALK
        and 2 <= players <= 4
        and points in (6, 10, 20, 30, 40)
        and house <= _HOUSE_RULES
        and max(levels) <= _STRONGEST,
        "settings",
    )
    # The decoder checks the rest, once it has been laid out as today.
    settings = bytes((switches | _TALK, speed, brightness, _CLASSIC))
    settings += counted(language) + counted(key_roles)
    state = decode(settings + pack(PART, STATISTICS, STATISTICS_BYTES) + statistics)
    state.parts[CHOICES] = bytes((players, points, house)) + _people(levels)
    if table:
        state.parts[MATCH] = _migrate_table(table)
    return state


def _migrate_table(table: bytes) -> bytes:
    if len(table) <= _TABLE_BYTES + _MOST_BOTS:
        return table  # It is cut short, which resuming will find, and the rest of the save is kept.
    rack = bytearray(table[:_TABLE_BYTES])
    if rack[_LESSON_AT]:
        rack[_LESSON_AT] = 1  # Format 1 numbered the guide's steps in another way.
    levels, match = split_counted(table[_TABLE_BYTES:])
    return bytes(rack) + counted(_people(levels)) + match


def _people(levels: bytes) -> bytes:
    """Each level has three people, and each seat gets its own."""
    return bytes(min(_PEOPLE_A_LEVEL * level + seat, _NOBODY) for seat, level in enumerate(levels))
