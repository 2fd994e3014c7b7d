"""The strongest level: it rates every choice in points, and makes the best."""

from okey.bots import best_finish
from okey.native import TYPE_CHECKING, const
from okey.solver import WILD, distance, live_outs, played_face
from okey.tiles import joker_face

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.view import View

POINT = const(4096)


def takes(view: "View") -> "Slices[bool]":
    return (yield from gain_from_taking(view)) > 0


def throws(view: "View") -> "Slices[int]":
    values = yield from throw_values(view)
    return max((value, face) for face, value in values.items())[1]


def gain_from_taking(view: "View") -> "Slices[int]":
    now = distance(view.hand, view.indicator)
    yield
    lowers = distance(view.hand + bytes((view.offer,)), view.indicator) < now
    return POINT // 4 if lowers else -POINT // 8


def throw_values(view: "View", also: int = 0) -> "Slices[dict[int, int]]":
    points = best_finish(view)[0]
    values = {0: points * POINT} if points else {}
    for at, tile in enumerate(view.hand):
        rest = view.hand[:at] + view.hand[at + 1 :]
        face = played_face(tile, joker_face(view.indicator))
        values[face] = 40 * live_outs(view, rest) - POINT * distance(rest, view.indicator)
        values[face] -= POINT * (face == WILD)
        yield
    return values
