"""What the tiles on a rack are worth as the player has arranged them. It needs no solver."""

from okey.tiles import FACE
from okey.yuzbir.melds import make_meld, points
from okey.yuzbir.moves import GROUP, PAIR, SERIES


def read_run(tiles: bytes, joker: int) -> tuple[int, bytes]:
    """The meld that neighbours on a rack make, and the move that lays it; or `(0, b"")`.

    A series may run either way. Where jokers allow two readings, the higher counts.
    """
    best, move = 0, b""
    if len(tiles) == 2:
        best = make_meld(PAIR, tiles, joker)
        move = tiles
    elif 2 < len(tiles) < 14:
        for shape, order in ((SERIES, tiles), (GROUP, tiles), (SERIES, bytes(reversed(tiles)))):
            meld = make_meld(shape, order, joker)
            # Downwards only if nothing else reads: `J J R5` is not R7 R6 R5.
            if points(meld) > points(best) and (order is tiles or not best):
                best, move = meld, order
        if not best and joker in (tiles[0] & FACE, tiles[-1] & FACE):
            best, move = _with_jokers_moved(tiles, joker)
    return best, bytes((best & 255,)) + move if best else b""


def _with_jokers_moved(tiles: bytes, joker: int) -> tuple[int, bytes]:
    """A joker beyond a 13 or a 1 can only be meant for the other end: `R12 R13 J` is 11 12 13."""
    for order in tiles, bytes(reversed(tiles)):
        for moved in 1, 2:
            for beyond, turned in (
                (order[-moved:], order[-moved:] + order[:-moved]),
                (order[:moved], order[moved:] + order[:moved]),
            ):
                if all([tile & FACE == joker for tile in beyond]):
                    if meld := make_meld(SERIES, turned, joker):
                        return meld, turned
    return 0, b""
