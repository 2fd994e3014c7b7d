"""Where a carried tile goes in a row of the rack, and what makes way for it. Melds stay apart."""

from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    IsMeld = Callable[[bytes], bool]


def with_tile(rest: bytes, row: int, origin: int, slot: int, tile: int, is_meld: "IsMeld") -> bytes:
    """The slots once a tile is put down in one. In `rest`, its `origin` is already empty."""
    placed = _put_down(rest, row, origin, slot, tile, is_meld)
    # In a full row, a run at one end makes way, and the far end is tried first.
    is_in_left_half = slot % row < row // 2
    for from_the_right in is_in_left_half, not is_in_left_half:
        if not placed:
            roomier = _with_a_run_moved(rest, row, slot, from_the_right)
            placed = _put_down(roomier, row, origin, slot, tile, is_meld)
    return placed or _pushed(rest, slot, tile, _nearest(_gaps(rest, 0, len(rest)), slot))


def _put_down(rest: bytes, row: int, origin: int, slot: int, tile: int, is_meld: "IsMeld") -> bytes:
    """Returns b"" if the row has no gap to spare."""
    start = slot // row * row
    end = start + row
    if not rest[slot] and (slot == origin or not _spoils(rest, start, end, slot, tile, is_meld)):
        return _pushed(rest, slot, tile, slot)
    spare = [
        gap
        for gap in _gaps(rest, start, end)
        if gap == origin or gap in (start, end - 1) or not (rest[gap - 1] and rest[gap + 1])
    ]
    return _pushed(rest, slot, tile, _nearest(spare, slot)) if spare else b""


def _spoils(rest: bytes, start: int, end: int, slot: int, tile: int, is_meld: "IsMeld") -> bool:
    """Whether filling a gap would join a meld to another run, and leave no meld."""
    left = rest[start:slot].split(b"\0")[-1]
    right = rest[slot + 1 : end].split(b"\0")[0]
    if not (left and right) or is_meld(left + bytes((tile,)) + right):
        return False
    return is_meld(left) or is_meld(right)


def _with_a_run_moved(rest: bytes, row: int, slot: int, from_the_right: bool) -> bytes:
    """The run at one end of the slot's row goes to the other row, if it fits there."""
    start = slot // row * row
    line, other = rest[start : start + row], rest[row - start : 2 * row - start]
    if from_the_right:
        run = line.split(b"\0")[-1]
        line = line[: row - len(run)] + bytes(len(run))
    else:
        run = line.split(b"\0")[0]
        line = bytes(len(run)) + line[len(run) :]
    at = (b"\0" + other + b"\0").find(bytes(len(run) + 2))
    if at < 0 or line[slot - start] != rest[slot]:
        return rest
    other = other[:at] + run + other[at + len(run) :]
    return other + line if start else line + other


def _pushed(rest: bytes, slot: int, tile: int, gap: int) -> bytes:
    """Everything between the slot and the gap moves one place toward the gap."""
    closed = rest[:gap] + rest[gap + 1 :]
    return closed[:slot] + bytes((tile,)) + closed[slot:]


def _gaps(slots: bytes, start: int, end: int) -> list[int]:
    return [slot for slot in range(end - 1, start - 1, -1) if not slots[slot]]


def _nearest(gaps: list[int], slot: int) -> int:
    return min(gaps, key=lambda gap: abs(gap - slot))
