"""The numbered puzzles' hands, each dealt from one fixed seed. It needs neither solver.

Most deals make no good puzzle. `deals` has the number of the one that each puzzle uses, as
chosen by `pico_okey.dev.generators.puzzles`; the same number is the same hand on every runtime.
"""

from okey.native import TYPE_CHECKING, const
from okey.puzzles.deals import DEALS
from okey.rng import Random
from okey.tiles import FACE, FALSE_JOKER, SECOND_COPY, joker_face

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Protocol

    Layout = tuple[list[bytes], bytes]  # melds, and the tiles left over

    class Scoring(Protocol):
        """What the modules `classic` and `yuzbir` of this package both have."""

        GOAL: int

        def worth(self, run: bytes, indicator: int) -> int: ...
        def answer(self, hand: bytes, indicator: int) -> Generator[None, None, Layout]: ...


COUNT = const(300)

# The kinds take turns, from puzzle 1.
FIND_THE_WIN = const(0)
WHICH_TILE = const(1)
OPEN_WITH_101 = const(2)
KINDS = const(3)

_SEED = b"Pico Okey puzzle"
_MELDED = (14, 13, 18)  # by kind: the tiles that are dealt as melds
_HELD = (14, 15, 22)
_OKEYS = b"\0\0\1\2"  # by a deal's number, in turn
_PATIENCE = const(8)  # melds that cannot be had, after which the next may lie anywhere


def kind_of(number: int) -> int:
    return (number - 1) % KINDS


def puzzle(number: int) -> tuple[int, list[bytes]]:
    """The indicator and the hand of a puzzle from 1 to COUNT."""
    deal_number = int.from_bytes(DEALS[2 * number - 2 : 2 * number], "little")
    return deal(kind_of(number), deal_number)


def deal(kind: int, number: int) -> tuple[int, list[bytes]]:
    """An indicator, and a hand in the runs in which it first lies on the rack."""
    dealer = _Dealer(kind, number)
    rack = bytearray(b"\0".join(dealer.melds(_MELDED[kind])) + b"\0")
    lost = 0 if kind == FIND_THE_WIN else 1 + dealer.below(3)
    dealer.spoil(rack, lost, okeys=_OKEYS[number % len(_OKEYS)])
    rack.extend(dealer.strays(_HELD[kind] - _MELDED[kind] + lost))
    runs = [run for run in bytes(rack).split(b"\0") if run]
    if kind != WHICH_TILE:
        runs = [dealer.shuffled(b"".join(runs))]
    return dealer.indicator, runs


class _Dealer:
    """It deals from a span of numbers: the narrower, the more ways there are to go wrong."""

    def __init__(self, kind: int, number: int) -> None:
        self.below = Random(_SEED, number * KINDS + kind).below
        self.indicator = _face(self.below(4), 1 + self.below(13))
        self._joker = joker_face(self.indicator)
        self._used = bytearray(FACE + 1)  # copies, by the face that they play as
        self._used[self.indicator] = 1
        # Only in the classic game can a series run on to a high 1.
        self._highest = 13 if kind == OPEN_WITH_101 else 14
        self._span = 5 + self.below(9)
        self._lowest = 1 + self.below(self._highest - self._span + 1)

    def melds(self, tiles: int) -> list[bytes]:
        """Melds of three to five, with this many tiles in all."""
        melds = []
        misses = 0
        while tiles:
            size = tiles if tiles < 6 else 3 + self.below(min(3, tiles - 5))
            if misses == _PATIENCE:
                self._lowest = 1
                self._span = self._highest
            faces = self._faces_of_a_meld(size)
            if max([self._used[face] for face in faces]) < 2:
                melds.append(bytes([self._take(face) for face in faces]))
                tiles -= size
            else:
                misses += 1
        return melds

    def spoil(self, rack: bytearray, lost: int, okeys: int) -> None:
        """Take some tiles off the rack, and then put okeys in the place of others."""
        while lost or okeys:
            slot = self.below(len(rack))
            if not rack[slot] or rack[slot] & FACE == self._joker:
                continue
            if lost:
                lost -= 1
                rack[slot : slot + 1] = b""
            else:
                okeys -= 1
                rack[slot] = self._joker | SECOND_COPY if okeys else self._joker

    def strays(self, count: int) -> bytes:
        """Tiles from the span, or just outside it."""
        tiles = bytearray()
        while len(tiles) < count:
            face = _face(self.below(4), self._lowest - 1 + self.below(self._span + 2))
            if self._used[face] < 2:
                tiles.append(self._take(face))
        return bytes(tiles)

    def shuffled(self, tiles: bytes) -> bytes:
        order = bytearray(tiles)
        for index in range(1, len(order)):
            other = self.below(index + 1)
            order[index], order[other] = order[other], order[index]
        return bytes(order)

    def _faces_of_a_meld(self, size: int) -> list[int]:
        colour = self.below(4)
        if size < 5 and self.below(2):
            number = self._lowest + self.below(self._span)
            return [_face((colour + place) % 4, number) for place in range(size)]
        first = self._lowest + self.below(self._span - size + 1)
        return [_face(colour, first + place) for place in range(size)]

    def _take(self, face: int) -> int:
        tile = FALSE_JOKER if face == self._joker else face
        self._used[face] += 1
        return tile if self._used[face] == 1 else tile | SECOND_COPY


def _face(colour: int, number: int) -> int:
    """The numbers go round, so 14 is a 1 and 0 is a 13."""
    return colour << 4 | (number - 1) % 13 + 1
