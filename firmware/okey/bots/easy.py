"""A beginner: keeps what looks connected, plans no whole hand and remembers nothing."""

from okey.native import TYPE_CHECKING, const
from okey.solver import WILD, is_win, played_face
from okey.tiles import joker_face

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.view import View

_WELL_CONNECTED = const(4)


def takes(view: "View") -> "Slices[bool]":
    """Take what wins, a joker, or a new tile with two close neighbours."""
    if is_win(view.hand + bytes((view.offer,)), view.indicator):
        return True
    held = _held(view)
    offer = played_face(view.offer, joker_face(view.indicator))
    if offer == WILD:
        return True
    if offer in held or _attachment(offer, held) < _WELL_CONNECTED:
        return False
    return (yield from _loosest(held + bytes((offer,)))) != offer


def throws(view: "View") -> "Slices[int]":
    return 0 if is_win(view.hand, view.indicator) else (yield from _loosest(_held(view)))


def _held(view: "View") -> bytes:
    joker = joker_face(view.indicator)
    return bytes(played_face(tile, joker) for tile in view.hand)


def _loosest(held: bytes) -> "Slices[int]":
    ranks = []
    for face in set(held) - {WILD}:
        ranks.append((_attachment(face, held), face))
        yield
    return min(ranks)[1]


def _attachment(face: int, held: bytes) -> int:
    """How well connected a tile looks: two for a close neighbour, one for a gap."""
    colour, number = face & 0x30, face & 15

    def has(place: int) -> bool:
        return 1 <= place <= 14 and colour | (place - 1) % 13 + 1 in held

    below = 14 if number == 1 else number  # a 1 follows 13 as well as preceding 2
    mates = sum(other != face and other in held for other in range(number, 64, 16))
    links = 2 * (has(below - 1) + has(number + 1) + mates) + has(below - 2) + has(number + 2)
    return links >> (held.count(bytes((face,))) > 1)  # twins share their neighbours
