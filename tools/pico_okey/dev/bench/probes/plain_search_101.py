"""The baseline for `meld_value_speedup`: branch-and-bound, a tile at a time, in bytecode.

It has no tables, masks or memory. The highest tile left either heads a meld or is left out. A
branch ends when all the tiles left could not lift it above the best.
"""

from okey.tiles import FACE, FALSE_JOKER, joker_face


class _Search:
    def __init__(self, counts: list[int]) -> None:
        self.counts = counts
        self.best = 0

    def next_tile(self, rank: int, jokers: int, room: int, value: int, left: int) -> None:
        """A rank is `number * 4 + colour`. `room` is in tiles, and `left` in points."""
        self.best = max(self.best, value)
        if not left or value + left + 13 * jokers <= self.best:
            return
        counts = self.counts
        while not counts[rank]:
            rank -= 1
        counts[rank] -= 1
        left -= rank >> 2
        for held, wild, worth in self._melds(rank, jokers):
            size = 1 + len(held) + wild
            if size <= room:
                for other in held:
                    counts[other] -= 1
                rest = left - sum(other >> 2 for other in held)
                self.next_tile(rank, jokers - wild, room - size, value + worth, rest)
                for other in held:
                    counts[other] += 1
        self.next_tile(rank, jokers, room, value, left)
        counts[rank] += 1

    def _melds(self, rank: int, jokers: int) -> list[tuple[list[int], int, int]]:
        """The other tiles, the jokers and the worth of each meld of 3 to 5 that this tile heads."""
        number, melds = rank >> 2, []
        for size in (5, 4, 3):
            for held in self._subsets(range(rank - 4, max(3, rank - 4 * size), -4)):
                wild = size - 1 - len(held)
                if wild <= jokers:
                    top = min(13, min(held + [rank]) // 4 + size - 1)
                    melds.append((held, wild, sum(range(top - size + 1, top + 1))))
            for held in self._subsets(range(number * 4, rank)) if size < 5 else ():
                if 0 <= size - 1 - len(held) <= jokers:
                    melds.append((held, size - 1 - len(held), size * number))
        return melds

    def _subsets(self, ranks: range) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for rank in ranks:
            if self.counts[rank]:
                subsets = [subset + [rank] for subset in subsets] + subsets
        return subsets


def plain_meld_value(hand: bytes, indicator: int) -> int:
    joker = joker_face(indicator)
    faces = [tile & FACE for tile in hand if tile & FACE != joker]
    counts = [0] * 56
    points = 0
    for face in faces:
        face = joker if face == FALSE_JOKER else face
        counts[(face & 15) * 4 + (face >> 4)] += 1
        points += face & 15
    search = _Search(counts)
    search.next_tile(55, len(hand) - len(faces), 21, 0, points)
    return search.best
