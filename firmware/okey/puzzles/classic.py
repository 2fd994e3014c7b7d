"""The classic game's puzzles: what a rack or a throw is worth, and the exact solver's answers."""

from okey import solver
from okey.arrange import by_melds
from okey.melds import is_meld
from okey.native import TYPE_CHECKING
from okey.tiles import joker_face

if TYPE_CHECKING:
    from collections.abc import Generator

    from okey.puzzles import Layout

GOAL = 14  # tiles in melds


def worth(run: bytes, indicator: int) -> int:
    """What tiles in this order count toward GOAL: 0 unless they are a meld."""
    return len(run) if is_meld(run, indicator) else 0


def answer(hand: bytes, indicator: int) -> "Generator[None, None, Layout]":
    """A best layout, whose melds are followed by those that are nearly melds."""
    yield
    complete, near, loose = by_melds(hand, indicator)
    return complete + near, loose


class Throw:
    """What a throw leaves: a `distance` from winning, and its `outs`.

    `faces` are those of the outs, and `copies` has the unseen ones of each. The `late` faces come
    after the others, and the okey, which always helps, comes last.
    """

    def __init__(self, hand: bytes, indicator: int, tile: int, late: bytes = b"") -> None:
        kept = solver.without(hand, tile)
        joker = joker_face(indicator)
        unseen = solver.unseen_counts(hand, indicator, ())

        def copies_of(face: int) -> int:
            return unseen[solver.played_face(face, joker)]

        def rank(face: int) -> tuple[bool, bool, int]:
            return face == joker, bytes((face,)) in late, face

        faces = [face for face in solver.outs(kept, indicator) if copies_of(face)]
        self.faces = bytes(sorted(faces, key=rank))
        self.copies = bytes([copies_of(face) for face in self.faces])
        self.outs = sum(self.copies)
        self.distance = solver.distance(kept, indicator)


def best_throws(hand: bytes, indicator: int) -> "Generator[None, None, list[int]]":
    """The tiles that leave the hand nearest to winning and, of those, with the most outs."""
    nearest = solver.distance(hand, indicator)
    outs = {}
    for tile in hand:
        if solver.distance(solver.without(hand, tile), indicator) == nearest:
            yield
            outs[tile] = Throw(hand, indicator, tile).outs
    return [tile for tile in hand if outs.get(tile) == max(outs.values())]
