"""Puts melds and loose tiles on the two rows of a rack."""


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
