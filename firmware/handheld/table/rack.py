"""The person's rack: two rows of slots, each a tile or 0, and the cursor. It knows no rules."""

from handheld.table.carrying import with_tile
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Order = tuple[bytes, bool]  # the slots, and `by_pairs`

# `Rack.carrying`. Only a tile that was lifted and not moved can be thrown.
AT_REST = const(0)
LIFTED = const(1)
MOVED = const(2)


class Rack:
    """`cursor` is a slot or, from `len(slots)` on, a *stop*: something on the table."""

    def __init__(self, row: int) -> None:
        self.row = row
        self.slots = bytearray(2 * row)
        self.cursor = 0
        self.carrying = AT_REST
        self.fresh = 0  # the tile just drawn
        self.by_pairs = False  # the last arrangement asked for
        self.unsorted: Order | None = None  # before that arrangement, while it can be undone
        self.lifted_from = b"", 0  # the slots and the cursor
        self.is_meld: Callable[[bytes], bool] = _never  # its owner knows the rules

    def tile(self) -> int:
        return self.slots[self.cursor] if self.cursor < len(self.slots) else 0

    def find(self, tile: int) -> int:
        return self.slots.find(bytes((tile,)))

    def filled(self) -> list[int]:
        """The slots that hold a tile."""
        return [slot for slot, tile in enumerate(self.slots) if tile]

    def holds(self, hand: bytes) -> bool:
        return sorted([tile for tile in self.slots if tile]) == sorted(hand)

    def run_at_cursor(self) -> bytes:
        return run_at(self.slots, self.row, self.cursor)[1]

    def meld_to_join(self) -> int:
        """The slot where the tile at the cursor would make or extend a meld, or else -1."""
        tile, is_meld = bytes((self.tile(),)), self.is_meld
        if is_meld(self.run_at_cursor()):
            return -1
        rest = bytes(self.slots).replace(tile, b"\0")
        for first, run in sorted(runs(rest, self.row), key=lambda found: (-len(found[1]), found)):
            if len(run) > 1 and (is_meld(run + tile) or is_meld(tile + run)):
                # Which of these slots it takes depends on which way the other tiles make room.
                for slot in first + len(run), first - 1, first, first + len(run) - 1:
                    if slot // self.row == first // self.row:
                        slots = with_tile(rest, self.row, self.cursor, slot, tile[0], is_meld)
                        if is_meld(run_at(slots, self.row, slot)[1]):
                            return slot
        return -1

    def fill(self, hand: bytes) -> None:
        """Take a new hand as it was dealt, with room at both ends of each row."""
        upper = self.row * 3 // 4
        spare = self.row - upper
        line = bytes(spare // 2) + hand[:upper] + bytes(spare) + hand[upper:] + bytes(self.row)
        self.slots[:] = line[: len(self.slots)]
        self.cursor = 0
        self.carrying = AT_REST
        self.fresh = 0

    def add(self, tile: int) -> None:
        """Put a tile in the last free slot, clear of its neighbours if it can be."""
        slots = self.slots
        free = [slot for slot, held in enumerate(slots) if not held]
        apart = [slot for slot in free if not any(slots[max(0, slot - 1) : slot + 2])]
        self.cursor = (apart or free)[-1]
        slots[self.cursor] = tile
        self.fresh = tile
        self.unsorted = None

    def remove(self, tile: int) -> None:
        self.slots[self.find(tile)] = 0
        self.fresh = 0
        self.carrying = AT_REST
        self.unsorted = None

    def order(self) -> "Order":
        return bytes(self.slots), self.by_pairs

    def undo_sort(self) -> None:
        """The cursor stays on its tile."""
        if self.unsorted:
            tile = self.tile()
            self.slots[:], self.by_pairs = self.unsorted
            self.unsorted = None
            if tile:
                self.cursor = self.find(tile)

    def settle(self, stops: list[int]) -> None:
        """Move the cursor to the nearest tile or stop, if it is on neither."""
        if self.tile():
            return
        self.carrying = AT_REST
        if self.cursor in stops:
            return
        last_slot = len(self.slots) - 1
        if stops and self.cursor > last_slot:
            self.cursor = stops[-1]
        else:
            self.cursor = self._nearest(self.filled(), min(self.cursor, last_slot))

    def move(self, step: int, sideways: bool, stops: list[int]) -> None:
        """Move the cursor, with any tile that it carries. `stops` run from left to right."""
        if self.carrying:
            distance = step if sideways else step * self.row
            self.carry_to((self.cursor + distance) % len(self.slots))
        elif sideways:
            places = stops + self.filled()
            self.cursor = places[(places.index(self.cursor) + step) % len(places)]
        else:
            self._change_row(step, stops)

    def lift(self) -> None:
        self.carrying = LIFTED
        self.lifted_from = bytes(self.slots), self.cursor

    def put_back(self) -> None:
        self.slots[:], self.cursor = self.lifted_from
        self.carrying = AT_REST

    def _change_row(self, step: int, stops: list[int]) -> None:
        """The table counts as one more row, after the last and so above the first."""
        row, table = self.row, len(self.slots)
        start = min(self.cursor, table) // row * row
        column = self.cursor - start if start < table else row // 2
        places: list[int] = []
        while not places:
            start = (start + step * row) % (table + row)
            if start == table:
                places = stops[-1:]
            else:
                places = [slot for slot in self.filled() if start <= slot < start + row]
        self.cursor = self._nearest(places, start + column)

    def _nearest(self, slots: list[int], target: int) -> int:
        """The one of these slots closest to the target, in its row if any is."""
        in_row = [slot for slot in slots if slot // self.row == target // self.row]
        return min(in_row or slots, key=lambda slot: abs(slot - target))

    def carry_to(self, slot: int) -> None:
        """Show the rack as it would be with the tile put down here; tiles passed slide back."""
        tile = self.tile()
        before, origin = self.lifted_from
        rest = before[:origin] + b"\0" + before[origin + 1 :]
        self.slots[:] = with_tile(rest, self.row, origin, slot, tile, self.is_meld)
        self.cursor = slot
        self.carrying = MOVED


def _never(tiles: bytes) -> bool:
    return False


def run_at(slots: bytes | bytearray, row: int, slot: int) -> tuple[int, bytes]:
    """The stretch of touching tiles that a slot is in, with its first slot."""
    return next((first, run) for first, run in runs(slots, row) if 0 <= slot - first < len(run))


def runs(slots: bytes | bytearray, row: int) -> "Iterator[tuple[int, bytes]]":
    """Each stretch of touching tiles, with its first slot."""
    tiles = bytes(slots)
    first = 0
    end = 0
    for tile in tiles:
        end += 1
        if not tile:
            first = end
        elif end % row == 0 or end == len(tiles) or not tiles[end]:
            yield first, tiles[first:end]
            first = end
