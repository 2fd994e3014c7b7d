"""A session from its part of a save."""

from handheld.match.session import YOU
from handheld.storage.decoder import require, split_counted
from handheld.table.rack import MOVED
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.match.session import Session
    from handheld.storage.store import Store

_MOST_CURSOR = const(63)


def resume(
    kind: "type[Session]", unpack: "Callable[[bytes], Any]", store: "Store", part: int, data: bytes
) -> "Session":
    """Raises ValueError for bytes that `Session.pack` could not have made."""
    flags, lesson, cursor, fresh = data[:4]
    end = 4 + 2 * kind.row
    bots, packed = split_counted(data[end:])
    tiles = [tile for tile in data[4:end] if tile]
    require(flags >> 1 <= MOVED and cursor <= _MOST_CURSOR, "cursor")
    require(len(set(tiles)) == len(tiles), "rack")
    for tile in tiles + [fresh]:
        require(
            not tile or tile < 0x80 and (0 < tile & 15 <= 13 or tile & FACE == FALSE_JOKER), "tile"
        )
    match = unpack(packed)
    require(len(bots) == len(match.scores) - 1 and max(bots) < YOU, "cast")
    session = kind(store, part, match, bots, lesson)
    rack = session.rack
    rack.slots[:], rack.cursor, rack.fresh = data[4:end], cursor, fresh
    rack.by_pairs, rack.carrying = bool(flags & 1), flags >> 1
    rack.lifted_from = data[4:end], cursor
    return session
