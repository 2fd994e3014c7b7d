"""How far the player has come with the puzzles. It is this part of the save:

2 bytes     the number of the puzzle in hand, low byte first, or NO_PUZZLE
38 bytes    a bit for each number: solved
38 bytes    the same: its answer was shown before it was solved
the rest    the cursor and the slots of the puzzle in hand
"""

from handheld.storage.state import PUZZLES
from okey.native import TYPE_CHECKING, const
from okey.puzzles import COUNT, KINDS, kind_of

if TYPE_CHECKING:
    from handheld.table.rack import Rack

NO_PUZZLE = const(0)
# Where the bits of each mark begin.
SOLVED = const(2)
SHOWN = const(SOLVED + COUNT // 8 + 1)
_RACK = const(SHOWN + COUNT // 8 + 1)


class Progress:
    """To the store, this is a session."""

    part = PUZZLES

    def __init__(self, data: bytes) -> None:
        """Any bytes will do: what is impossible in them is left out."""
        if len(data) < _RACK:
            data = bytes(_RACK)
        self._marks = bytearray(data[:_RACK])
        number = int.from_bytes(data[:SOLVED], "little")
        self.number = number if number <= COUNT else NO_PUZZLE
        self.numbers = range(1, COUNT + 1)  # those of the kind that the player has chosen
        self.rack: Rack | None = None
        self._saved_rack = data[_RACK:]  # until a puzzle is begun

    def pack(self) -> bytes:
        rack = self.rack
        packed_rack = bytes((rack.cursor,)) + rack.slots if rack else self._saved_rack
        return self.number.to_bytes(SOLVED, "little") + self._marks[SOLVED:] + packed_rack

    def has(self, mark: int, number: int) -> bool:
        return self._marks[mark + number // 8] & 1 << number % 8 != 0

    def count(self, numbers: range = range(1, COUNT + 1)) -> int:
        """How many of these are solved."""
        return len([number for number in numbers if self.has(SOLVED, number)])

    def next_unsolved(self, after: int) -> int:
        """Among `numbers`, going round from the last to the first. NO_PUZZLE if all are solved."""
        first = NO_PUZZLE
        for number in self.numbers:
            if not self.has(SOLVED, number):
                if number > after:
                    return number
                first = first or number
        return first

    def begin(self, number: int, rack: "Rack") -> bool:
        """Take up a puzzle on its rack as dealt. The one in hand goes on from where it was left.

        Returns whether its kind is new to the player.
        """
        saved = self.pack()[_RACK:]
        is_resumed = number == self.number and sorted(saved[1:]) == sorted(rack.slots)
        if is_resumed:
            rack.cursor = saved[0]
            rack.slots[:] = saved[1:]
        rack.settle([])
        self.number = number
        self.rack = rack
        for other in range(1 + kind_of(number), COUNT + 1, KINDS):
            if self.has(SOLVED, other) or self.has(SHOWN, other):
                return False
        return not is_resumed

    def finish(self, is_right: bool) -> None:
        """The puzzle in hand is answered. One that has been solved stays as it was then."""
        number = self.number
        if not self.has(SOLVED, number):
            mark = SOLVED if is_right else SHOWN
            self._marks[mark + number // 8] |= 1 << number % 8
        self.number = self.next_unsolved(number)
        self.rack = None
        self._saved_rack = b""
