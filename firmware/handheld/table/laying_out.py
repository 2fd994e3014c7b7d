"""Puts melds and loose tiles on the two rows of a rack."""

from okey.native import TYPE_CHECKING
from okey.tiles import FACE

if TYPE_CHECKING:
    Standing = list[tuple[int, bytes]]  # melds as they lie now, each with its first slot


def laid_out(groups: list[bytes], loose: bytes, row: int, spare: bool = False) -> bytearray:
    """Each group goes in the first row with room for it and a gap, and loose tiles at the end.

    If not all fit, the last groups lie with the loose tiles. With `spare`, the last slot is left
    for the next draw.
    """
    groups = [piece for group in groups for piece in _pieces(group, row)]
    while True:
        upper, lower = _rows(groups, row)
        room_above = max(0, row - len(upper))
        room_below = max(0, row - len(lower))
        spare = spare and room_below > 0
        tail = loose + b"\0" if spare else loose
        if len(lower) <= row + 1 and len(tail) <= room_above + room_below:
            break
        loose = groups.pop() + loose
    overflow = max(0, len(tail) - room_below)
    return bytearray(_row(upper, tail[:overflow], row) + _row(lower, tail[overflow:], row))


def laid_around(
    standing: "Standing", joker: int, groups: list[bytes], loose: bytes, row: int, spare: bool
) -> bytearray:
    """As `laid_out`, but a group that is a standing meld, or extends one, keeps its place.

    If the rest then has no room, everything is laid out afresh.
    """
    slots = bytearray(2 * row)
    unplaced = [group for group in groups if not _keep_place(slots, row, standing, joker, group)]
    if len(unplaced) < len(groups):
        if all(_put_first(slots, row, group) for group in unplaced):
            free = [slot for slot in range(len(slots)) if _is_clear(slots, row, slot, 1)]
            if spare and len(free) > len(loose):
                free.pop()
            if len(free) >= len(loose):
                for slot, tile in zip(free[len(free) - len(loose) :], loose):
                    slots[slot] = tile
                return slots
    return laid_out(groups, loose, row, spare)


def _keep_place(slots: bytearray, row: int, standing: "Standing", joker: int, group: bytes) -> bool:
    for first, run in standing:
        ordered = _in_order_of(run, group, joker)
        offset = _faces(ordered).find(_faces(run))
        start = first - offset
        if (
            offset >= 0
            and start // row == first // row
            and _is_clear(slots, row, start, len(group))
        ):
            slots[start : start + len(group)] = ordered
            return True
    return False


def _in_order_of(run: bytes, group: bytes, joker: int) -> bytes:
    """A group that is the run in another order takes the run's, unless an okey's place matters."""
    faces = list(_faces(run))
    if sorted(faces) != sorted(_faces(group)) or joker in faces:
        return group
    return bytes(sorted(group, key=lambda tile: (faces.index(tile & FACE), tile)))


def _put_first(slots: bytearray, row: int, group: bytes) -> bool:
    for start in range(len(slots)):
        if _is_clear(slots, row, start, len(group)):
            slots[start : start + len(group)] = group
            return True
    return False


def _is_clear(slots: bytearray, row: int, start: int, length: int) -> bool:
    """Whether a run fits here within one row, and touches nothing."""
    row_start = start // row * row
    row_end = row_start + row
    if start + length > row_end:
        return False
    return not any(slots[max(row_start, start - 1) : min(row_end, start + length + 1)])


def _faces(tiles: bytes) -> bytes:
    return bytes([tile & FACE for tile in tiles])


def _pieces(group: bytes, row: int) -> tuple[bytes, ...]:
    """A series longer than a row is still two series without its last three tiles."""
    return (group[:-3], group[-3:]) if len(group) > row else (group,)


def _rows(groups: list[bytes], row: int) -> tuple[bytes, bytes]:
    upper = lower = b""
    for group in groups:
        if len(upper) + len(group) <= row:
            upper += group + b"\0"
        else:
            lower += group + b"\0"
    return upper, lower


def _row(start: bytes, end: bytes, row: int) -> bytes:
    return (start + bytes(row))[: row - len(end)] + end
