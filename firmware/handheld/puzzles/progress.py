"""How far the player has come with the puzzles. It is this part of the save:

2 bytes     the number of the puzzle in hand, low byte first, or 0
38 bytes    a bit for each number: solved
38 bytes    the same: its answer was shown before it was solved
the rest    the cursor and the slots of the puzzle in hand
"""

from handheld.storage.state import PUZZLES
from okey.native import TYPE_CHECKING, const
from okey.puzzles import COUNT, KINDS, kind_of

if TYPE_CHECKING:
    from handheld.table.rack import Rack

# Where the bits of each mark begin.
SOLVED = const(2)
SHOWN = const(SOLVED + COUNT // 8 + 1)
_RACK = const(SHOWN + COUNT // 8 + 1)


class Progress:
    """To the store, this is a session."""

    part = PUZZLES

    def __init__(self, data: bytes) -> None:
        """Any bytes will do: what is impossible in them is left out."""
        self._marks = bytearray(data[:_RACK] if len(data) >= _RACK else _RACK)
        number = self._marks[0] | self._marks[1] << 8
        self.number = number if number <= COUNT else 0
        self.rack: Rack | None = None
        self._saved = data[_RACK:]

    def pack(self) -> bytes:
        rack, number = self.rack, self.number
        saved = bytes((rack.cursor,)) + rack.slots if rack else self._saved
        return bytes((number & 255, number >> 8)) + self._marks[SOLVED:] + saved

    def has(self, mark: int, number: int) -> int:
        return self._marks[mark + (number >> 3)] >> (number & 7) & 1

    def count(self) -> int:
        return sum([self.has(SOLVED, number) for number in range(1, COUNT + 1)])

    def next_unsolved(self, after: int) -> int:
        """It goes round from the last to the first. 0 when all are solved."""
        for number in range(after, after + COUNT):
            if not self.has(SOLVED, number % COUNT + 1):
                return number % COUNT + 1
        return 0

    def begin(self, number: int, rack: "Rack") -> bool:
        """Take up a puzzle on its rack as dealt. The one in hand goes on from where it was left.

        Returns whether its kind is new to the player.
        """
        saved = self.pack()[_RACK:]
        resumed = number == self.number and sorted(saved[1:]) == sorted(rack.slots)
        if resumed:
            rack.slots[:], rack.cursor = saved[1:], saved[0]
        rack.settle([])
        self.number, self.rack = number, rack
        for other in range(1 + kind_of(number), COUNT + 1, KINDS):
            if self.has(SOLVED, other) or self.has(SHOWN, other):
                return False
        return not resumed

    def finish(self, right: bool) -> None:
        """The puzzle in hand is answered. One that has been solved stays as it was then."""
        number = self.number
        if not self.has(SOLVED, number):
            self._marks[(SOLVED if right else SHOWN) + (number >> 3)] |= 1 << (number & 7)
        self.number = self.next_unsolved(number)
        self.rack, self._saved = None, b""
