"""A session from its part of a save."""

from handheld.match.session import YOU
from handheld.storage.decoder import require, split_counted
from handheld.table.rack import MOVED
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER, SECOND_COPY

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.match.session import Session
    from handheld.storage.store import Store

_MOST_CURSOR = const(63)
_SLOTS_AT = const(4)
_BY_PAIRS = const(1)  # in the flags, whose higher bits are the rack's `carrying`


def resume(
    kind: "type[Session]", unpack: "Callable[[bytes], Any]", store: "Store", part: int, data: bytes
) -> "Session":
    """Raises ValueError for bytes that `Session.pack` could not have made."""
    flags, lesson, cursor, fresh = data[:_SLOTS_AT]
    carrying = flags >> 1
    slots = data[_SLOTS_AT:][: 2 * kind.row]
    bots, packed = split_counted(data[_SLOTS_AT + 2 * kind.row :])
    tiles = [tile for tile in slots if tile]
    require(carrying <= MOVED and cursor <= _MOST_CURSOR, "cursor")
    require(len(set(tiles)) == len(tiles), "rack")
    require(all(map(_is_tile, tiles)) and (not fresh or _is_tile(fresh)), "tile")
    match = unpack(packed)
    require(len(bots) == len(match.scores) - 1 and max(bots) < YOU, "cast")
    session = kind(store, part, match, bots, lesson)
    rack = session.rack
    rack.slots[:] = slots
    rack.cursor = cursor
    rack.fresh = fresh
    rack.by_pairs = flags & _BY_PAIRS != 0
    rack.carrying = carrying
    rack.lifted_from = slots, cursor
    return session


def _is_tile(tile: int) -> bool:
    face = tile & FACE
    return tile in (face, face | SECOND_COPY) and (1 <= face & 15 <= 13 or face == FALSE_JOKER)
