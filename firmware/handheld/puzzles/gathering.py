"""Builds melds from tiles that are picked one after another, so that none has to be carried.

A loose tile continues the meld that has been begun, or joins a whole one that it fits, or else
begins another. A whole meld loses a tile only when that tile itself is picked.
"""

from handheld.puzzles.ordering import best_order, played_face
from handheld.table.laying_out import laid_out
from handheld.table.rack import AT_REST, runs
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, joker_face, number_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.table.rack import Rack

_LEAST_MELD = const(3)


class Gathering:
    def __init__(self, rack: "Rack", indicator: int, worth: "Callable[[bytes, int], int]") -> None:
        """`worth(run, indicator)` is 0 for tiles that are no meld in that order."""
        self.rack = rack
        self.indicator = indicator
        self.joker = joker_face(indicator)
        self.melds: list[tuple[int, bytes]] = []  # on the rack, each with its first slot
        self.total = 0  # their worth
        self._worth = worth
        self._built: list[bytes] = []  # whole melds, the newest last
        self._begun = b""
        self._laid = b""  # the slots that those two belong to
        rack.is_meld = self.is_meld
        self.look()

    def worth(self, run: bytes) -> int:
        return self._worth(run, self.indicator) if len(run) >= _LEAST_MELD else 0

    def is_meld(self, run: bytes) -> bool:
        return self.worth(run) > 0

    def look(self) -> None:
        """Read the rack as it lies, after any change. Picking goes on if no tile has moved."""
        rack = self.rack
        self.melds = []
        self.total = 0
        for slot, run in runs(rack.slots, rack.row):
            if worth := self.worth(run):
                self.melds.append((slot, run))
                self.total += worth
        if rack.slots != self._laid:
            self._laid = bytes(rack.slots)
            self._built = [run for _, run in self.melds]
            self._begun = b""

    def is_built(self, tile: int) -> bool:
        return len(self._run_of(tile)) > 0

    def can_be_spared(self, tile: int) -> bool:
        """Whether a built tile can leave its meld without undoing it."""
        run = self._run_of(tile)
        return run == self._begun or self.is_meld(self._without(run, tile))

    def pick(self, tile: int) -> None:
        """Add a loose tile. Take a built one out or, if its meld needs it, undo the meld."""
        run = self._run_of(tile)
        if not run:
            if not self._continue_with(tile) and not self._join(bytes((tile,))):
                self._begun = bytes((tile,))
        elif run == self._begun:
            self._begun = self._without(run, tile)
        elif self.can_be_spared(tile):
            self._built[self._built.index(run)] = self._without(run, tile)
            self._continue_with(tile)
        else:
            self._built.remove(run)
        loose = self._loose()
        self._lay(self._left_in_place(loose) or self._laid_out(loose), loose)

    def sort(self, by_number: bool) -> None:
        """Order the loose tiles."""

        def rank(tile: int) -> tuple[int, int, int]:
            face = played_face(tile, self.joker)
            return number_of(face) if by_number else 0, face, tile

        loose = bytes(sorted(self._loose(), key=rank))
        self._lay(self._laid_out(loose), loose)

    def _continue_with(self, tile: int) -> bool:
        """Add the tile to the meld that has been begun. Returns whether it could be."""
        run = best_order(self._begun + bytes((tile,)), self.joker, self.worth)
        if not self._begun or not run:
            return False
        self._begun = b""
        if self.is_meld(run):
            self._built.append(run)
        # With an okey it could still become another meld, so it is not joined to one yet.
        elif self.joker in [other & FACE for other in run] or not self._join(run):
            self._begun = run
        return True

    def _join(self, tiles: bytes) -> bool:
        """Add the tiles to the newest whole meld that they fit. Returns whether there is one."""
        for index in range(len(self._built) - 1, -1, -1):
            longer = best_order(self._built[index] + tiles, self.joker, self.worth)
            if len(longer) <= self.rack.row and self.is_meld(longer):
                self._built[index] = longer
                return True
        return False

    def _without(self, run: bytes, tile: int) -> bytes:
        return best_order(run.replace(bytes((tile,)), b""), self.joker, self.worth)

    def _runs(self) -> list[bytes]:
        return self._built + [self._begun] if self._begun else self._built

    def _run_of(self, tile: int) -> bytes:
        for run in self._runs():
            if bytes((tile,)) in run:
                return run
        return b""

    def _loose(self) -> bytes:
        return bytes([tile for tile in self.rack.slots if tile and not self.is_built(tile)])

    def _laid_out(self, loose: bytes) -> bytes:
        return bytes(laid_out(self._runs(), loose, self.rack.row))

    def _left_in_place(self, loose: bytes) -> bytes:
        """The slots with only those loose tiles moved that the melds need the room of.

        It is b"" if there is too little room, or if loose tiles would then lie as a meld.
        """
        row = self.rack.row
        slots = bytearray(self._laid_out(b""))
        free = []
        for slot, tile in enumerate(slots):
            follows_a_meld = slot % row > 0 and slots[slot - 1] != 0
            if not tile and not follows_a_meld:
                free.append(slot)
        if len(free) < len(loose):
            return b""
        displaced = []
        for tile in loose:
            slot = self.rack.find(tile)
            if slot in free:
                slots[slot] = tile
                free.remove(slot)
            else:
                displaced.append(tile)
        while displaced:
            slots[free.pop()] = displaced.pop()
        for _, run in runs(slots, row):
            if run not in self._built and self.is_meld(run):
                return b""
        return bytes(slots)

    def _lay(self, slots: bytes, loose: bytes) -> None:
        """The cursor stays among the loose tiles, which is where the next pick is."""
        rack = self.rack
        later = [tile for tile in rack.slots[rack.cursor :] if bytes((tile,)) in loose]
        self._laid = slots
        rack.slots[:] = slots
        rack.cursor = rack.find(later[0]) if later else rack.filled()[-1]
        rack.carrying = AT_REST
        self.look()
