"""Builds melds from tiles that are picked one after another, so that none has to be carried.

The picks are read afresh each time, as whole melds and then the beginning of one. So R3 R4 R5 R6
is a series, and gives up its 6 if the next picks are the blue and the black 6.
"""

from handheld.table.laying_out import laid_out
from handheld.table.rack import runs
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER, joker_face

if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.table.rack import Rack

_HIGH_ONE = const(14)
_REACH = const(5)  # numbers that an unfinished series may span


class Gathering:
    def __init__(self, rack: "Rack", indicator: int, worth: "Callable[[bytes, int], int]") -> None:
        """`worth(run, indicator)` is 0 for tiles that are no meld in that order."""
        self.rack = rack
        self.indicator = indicator
        self.joker = joker_face(indicator)
        self.worth = worth
        self._laid = b""  # the slots that the picks so far belong to
        self.look()

    def look(self) -> None:
        """Read the rack as it lies, after any change. Picking goes on if no tile has moved."""
        rack = self.rack
        self.melds = []  # each a first slot and its tiles
        self.total = 0
        for slot, run in runs(rack.slots, rack.row):
            if len(run) > 2 and (worth := self.worth(run, self.indicator)):
                self.melds.append((slot, run))
                self.total += worth
        if rack.slots != self._laid:
            self._laid = bytes(rack.slots)
            self._start([run for _, run in self.melds])

    def is_built(self, tile: int) -> bool:
        return tile in list(b"".join(self._built))

    def pick(self, tile: int) -> None:
        """Add a loose tile to the meld being built, or take apart the meld that a tile is in."""
        built = self._built
        if self.is_built(tile):
            self._start([run for run in built if tile not in list(run) and self._is_meld(run)])
        elif not self._add(tile):  # the unfinished meld goes back among the loose tiles
            self._start([run for run in built if self._is_meld(run)])
            self._add(tile)
        loose = self._loose()
        self._lay_out(loose, self._left_in_place(loose))

    def sort(self, by_number: bool) -> None:
        """Order the loose tiles."""
        ranked = []
        for tile in self._loose():
            face = self._played(tile)
            ranked.append((face & 15 if by_number else 0, face, tile))
        self._lay_out(bytes([entry[2] for entry in sorted(ranked)]))

    def _start(self, melds: list[bytes]) -> None:
        self._built = melds  # as they are shown, with any unfinished one last
        self._picks = b""
        # For each count of picks, the best reading of those as whole melds: worth and melds.
        self._readings: list[tuple[int, list[bytes]] | None] = [(0, melds)]

    def _add(self, tile: int) -> bool:
        picks, best, begun = self._picks + bytes((tile,)), None, None
        for start in range(len(picks) - 1, max(-1, len(picks) - 1 - self.rack.row), -1):
            worth, run = self._ordered(picks[start:])
            if not run:
                break
            if reading := self._readings[start]:
                melds = reading[1] + [run]
                begun = begun or melds
                if worth and (not best or reading[0] + worth >= best[0]):
                    best = reading[0] + worth, melds
        if begun:
            self._picks, self._built = picks, best[1] if best else begun
            self._readings.append(best)
        return bool(begun)

    def _ordered(self, tiles: bytes) -> tuple[int, bytes]:
        """The worth of their best order, and that order: b"" if they cannot begin a meld."""
        wild = bytes([tile for tile in tiles if tile & FACE == self.joker])
        ranked = sorted([(self._played(tile), tile) for tile in tiles if tile & FACE != self.joker])
        faces = [face for face, _ in ranked]
        plain = bytes([tile for _, tile in ranked])
        if len(set(faces)) < len(faces):
            return 0, b""
        numbers = [face & 15 for face in faces]
        orders = [plain + wild] if len(set(numbers)) < 2 and len(tiles) < 5 else []
        if faces and faces[0] >> 4 == faces[-1] >> 4:
            orders += _series(plain, numbers, wild)
            if numbers[0] == 1:
                orders += _series(plain[1:] + plain[:1], numbers[1:] + [_HIGH_ONE], wild)
        worth, best = 0, orders[0] if orders else b""
        for run in orders if len(tiles) > 2 else ():
            if (found := self.worth(run, self.indicator)) > worth:
                worth, best = found, run
        return worth, best

    def _is_meld(self, run: bytes) -> bool:
        return len(run) > 2 and self.worth(run, self.indicator) > 0

    def _played(self, tile: int) -> int:
        face = tile & FACE
        return self.joker if face == FALSE_JOKER else FACE if face == self.joker else face

    def _loose(self) -> bytes:
        built = list(b"".join(self._built))
        return bytes([tile for tile in self.rack.slots if tile and tile not in built])

    def _left_in_place(self, loose: bytes) -> bytes:
        """The slots with only those loose tiles moved that the melds need the room of.

        It is b"" if there is too little room, or if loose tiles would then lie as a meld.
        """
        rack, row = self.rack, self.rack.row
        slots = bytearray(laid_out(self._built, b"", row))
        free = [at for at in range(len(slots)) if not (slots[at] or at % row and slots[at - 1])]
        if len(free) < len(loose):
            return b""
        for tile in loose:
            if (at := rack.find(tile)) in free:
                slots[at] = tile
                free.remove(at)
        for tile in reversed(loose):
            if tile not in list(slots):
                slots[free.pop()] = tile
        by_chance = [run for _, run in runs(slots, row) if run not in self._built]
        return b"" if any([self._is_meld(run) for run in by_chance]) else bytes(slots)

    def _lay_out(self, loose: bytes, slots: bytes = b"") -> None:
        """The cursor stays among the loose tiles, which is where the next pick is."""
        rack = self.rack
        later = [tile for tile in rack.slots[rack.cursor :] if tile in list(loose)]
        self._laid = slots or bytes(laid_out(self._built, loose, rack.row))
        rack.slots[:] = self._laid
        rack.cursor, rack.carrying = rack.find(later[0]) if later else rack.filled()[-1], 0
        self.look()


def _series(tiles: bytes, numbers: list[int], wild: bytes) -> list[bytes]:
    """Okeys fill the holes between rising numbers, and any others go above them, up to 13.

    The list is empty if the numbers lie too far apart to be the beginning of a series.
    """
    if numbers[-1] - numbers[0] >= max(_REACH, len(tiles) + len(wild)):
        return []
    run = tiles[:1]
    for at in range(1, len(tiles)):
        holes = numbers[at] - numbers[at - 1] - 1
        run, wild = run + wild[:holes] + tiles[at : at + 1], wild[holes:]
    room = max(0, 13 - numbers[-1])
    return [wild[room:] + run + wild[:room]]
