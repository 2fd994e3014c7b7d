"""Where the tiles that a seat was waiting for really were. For use once the round is over."""

from okey.native import TYPE_CHECKING, const
from okey.solver import distance, outs
from okey.tiles import FACE

if TYPE_CHECKING:
    from okey.round import Round

# Where a copy lay when the round ended, from the nearest miss to the farthest.
IN_STOCK = const(0)
IN_HAND = const(1)
ON_PILE = const(2)
THROWN_LAST = const(3)

_FARTHEST = const(2)  # from any farther away, nearly every tile would have helped


class Wait:
    def __init__(self, face: int, place: int, number: int) -> None:
        """`number` is the depth in the stock, from 1, or else a seat."""
        self.face = face
        self.place = place
        self.number = number


def waited(round: "Round", seat: int) -> list[Wait]:
    """The nearest copy of each face that would have helped, the nearest first.

    It is empty unless the seat was one or two tiles from winning.
    """
    hand = round.hands[seat]
    if not 0 < distance(hand, round.indicator) <= _FARTHEST:
        return []
    missing = list(outs(hand, round.indicator))
    found = []

    def look(tiles: bytes | bytearray, place: int, number: int) -> None:
        for tile in tiles:
            if tile & FACE in missing:
                missing.remove(tile & FACE)
                found.append(Wait(tile & FACE, place, number))

    top = len(round.deck) - round.stock_count
    for depth in range(round.stock_count):
        look(round.deck[top + depth : top + depth + 1], IN_STOCK, depth + 1)
    for other, tiles in enumerate(round.hands):
        if other != seat:
            look(tiles, IN_HAND, other)
    for other, tiles in enumerate(round.piles):
        look(tiles, ON_PILE, other)
    look(bytes((round.finish_tile,)), THROWN_LAST, round.winner)
    return found
