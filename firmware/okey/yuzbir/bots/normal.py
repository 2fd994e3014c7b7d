"""A steady player: opens as soon as it can, lays all that it can, and never throws what fits."""

from okey.native import TYPE_CHECKING, const
from okey.yuzbir.bots.basics import choose, mates
from okey.yuzbir.bots.basics import lays as lays
from okey.yuzbir.laying import held_faces
from okey.yuzbir.melds import WILD, tiles_in
from okey.yuzbir.rules import BY_MELDS
from okey.yuzbir.solver import best_melds

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

_MELDED = const(300)  # the worth of keeping a tile that is in a meld
_JOKER = const(9999)
_EVERY_COPY = b"\x02" * 64


def throws(view: "View") -> "Slices[int]":
    return choose(view, (yield from keep_worths(view, _EVERY_COPY, True)))


def keep_worths(view: "View", unseen: bytes | bytearray, has_time: bool) -> "Slices[list[int]]":
    """What each tile is worth keeping.

    A closed hand keeps its melds and the high tiles that promise more. An open one sheds its
    highest, and gives their promise a little weight if it `has_time`. `unseen` is the copies of
    each played face that may still come.
    """
    opened, melded = view.opened[0], b""
    if not opened:
        _, move = yield from best_melds(view.hand, view.joker, 0, True)
        melded = tiles_in(move)
        yield
    held = held_faces(view)
    loose = [bytes((tile,)) not in melded for tile in view.hand]
    free = bytearray(64)  # by face: 2 if it is loose, 1 if it is in a meld
    for face, is_loose in zip(held, loose):
        free[face] = max(free[face], 1 + is_loose)
    worths = []
    for face, is_loose in zip(held, loose):
        if face == WILD or not is_loose:
            worths.append(_JOKER if face == WILD else _MELDED + (face & 15))
            continue
        yield
        worth = _promise(face, free, unseen)
        if opened:
            worth = (worth // 4 if has_time and opened == BY_MELDS else 0) - 8 * (face & 15)
        elif held.count(bytes((face,))) > 1:
            worth //= 2  # twins wait for the same tiles
        worths.append(worth)
    return worths


def _promise(face: int, free: bytearray, unseen: bytes | bytearray) -> int:
    """The melds that a tile may come to be in, weighed by its number and by the tiles to come.

    A loose neighbour counts for much, one in a meld for a little, and two draws for less.
    """
    ways = 0
    for one, other in mates(face):
        a, b = free[one], free[other]
        ways += (b < 2) * 3 * a * a * unseen[other] + (a < 2) * 3 * b * b * unseen[one]
        ways += unseen[one] * unseen[other] // 2
    return ways * ((face & 15) + 2) // 4
