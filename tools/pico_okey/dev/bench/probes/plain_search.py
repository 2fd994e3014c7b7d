"""The baseline for `solver_speedup`: distance by branch-and-bound, a tile at a time, in bytecode.

It has no tables or masks. The lowest tile left either starts a meld, with any of the tiles that
can follow it there, or is left over. A branch ends when it cannot keep more tiles than the best.
"""

from okey.tiles import FACE, FALSE_JOKER, joker_face


class _Search:
    def __init__(self, counts: list[int], best: int, enough: int) -> None:
        self.counts = counts
        self.best = best  # the most tiles kept in any layout so far
        self.enough = enough

    def next_tile(self, face: int, room: int, kept: int, left: int) -> None:
        if kept > self.best:
            self.best = kept
        if self.best >= self.enough or kept + min(room, left) <= self.best:
            return
        counts = self.counts
        while not counts[face]:
            face += 1
        counts[face] -= 1
        for size in (5, 4, 3):
            if size == room or size <= room - 3:
                for followers in _followers(face, size):
                    self.fill(face, followers, size - 1, room - size, kept + 1, left - 1)
        self.next_tile(face, room, kept, left - 1)
        counts[face] += 1

    def fill(
        self, first: int, followers: list[int], slots: int, room: int, kept: int, left: int
    ) -> None:
        counts = self.counts
        if slots:
            for at, face in enumerate(followers):
                if counts[face]:
                    counts[face] -= 1
                    self.fill(first, followers[at + 1 :], slots - 1, room, kept + 1, left - 1)
                    counts[face] += 1
        self.next_tile(first, room, kept, left)


def _followers(face: int, size: int) -> list[list[int]]:
    """For each kind of meld of this size that the face can start, the faces that may join it."""
    colour, number = face & 0x30, face & 15
    kinds = [list(range(face + 1, colour + min(number + size, 14)))]
    if number == 1:
        kinds.append(list(range(colour + 15 - size, colour + 14)))
    if size < 5:
        kinds.append(list(range(face + 16, 64, 16)))
    return kinds


def plain_distance(hand: bytes, indicator: int) -> int:
    joker = joker_face(indicator)
    counts = [0] * 64
    jokers = 0
    for tile in hand:
        face = tile & FACE
        if face == joker:
            jokers += 1
        else:
            counts[joker if face == FALSE_JOKER else face] += 1
    pairs = counts.count(2)
    search = _Search(counts, pairs + min(7, pairs + counts.count(1)), 14 - jokers)
    search.next_tile(0, 14, 0, len(hand) - jokers)
    return max(0, 14 - jokers - search.best)
