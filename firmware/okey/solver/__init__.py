"""The exact solver. Hands are bytes-like, of 14 or 15 tiles; every call is complete in itself."""

from okey.native import TYPE_CHECKING, const, micropython, ptr8
from okey.solver import waits
from okey.solver.layouts import jokers, list_melds, load, search
from okey.tiles import FACE, FALSE_JOKER, joker_face

if TYPE_CHECKING:
    from okey.view import View

WILD = const(0x0E)  # the played face of a joker: it and the false joker change places

_ANY_HOLES = const(3)
_NO_BOUND = const(15)


def is_win(hand: bytes | bytearray, indicator: int) -> bool:
    """Whether 14 tiles win, or 15 can after a discard."""
    if not load(hand, indicator):
        return True
    list_melds(jokers[0])
    return not search(1, None)


def distance(hand: bytes | bytearray, indicator: int) -> int:
    """The fewest swaps before the hand wins."""
    bound = load(hand, indicator)
    list_melds(_ANY_HOLES)
    return search(bound, None)


def meld_distance(hand: bytes | bytearray, indicator: int) -> int:
    load(hand, indicator)
    list_melds(_ANY_HOLES)
    return search(_NO_BOUND, None)


def pair_distance(hand: bytes | bytearray, indicator: int) -> int:
    return load(hand, indicator)


def outs(hand: bytes | bytearray, indicator: int) -> bytes:
    """The printed faces that would lower the distance of 14 tiles, in ascending order.

    The joker is always one of them. A face is left out if the hand holds both copies.
    """
    if not waits.find(hand, indicator):
        return b""
    waits.select(waits.NO_DISCARD)
    words = waits.found
    words[0] |= 1 << WILD
    spare = unseen_counts(hand, indicator, ())
    spare[indicator & FACE] += 1
    joker = joker_face(indicator)
    helping = [face for face in range(64) if words[face >> 5] >> (face & 31) & 1 and spare[face]]
    return bytes(sorted(played_face(face, joker) for face in helping))


def finishing_tiles(hand: bytes | bytearray, indicator: int) -> bytes:
    """The tiles of the 15 that leave a winning hand when thrown."""
    if not is_win(hand, indicator):
        return b""
    return bytes(tile for tile in hand if is_win(without(hand, tile), indicator))


def without(hand: bytes | bytearray, tile: int) -> bytes:
    """The hand less one of its tiles."""
    return bytes(hand).replace(bytes((tile,)), b"", 1)


def played_face(tile: int, joker: int) -> int:
    """What a tile plays as, or WILD. Given a played face, it gives back the printed one."""
    face = tile & FACE
    return WILD if face == joker else joker if face == FALSE_JOKER else face


def unseen(view: "View", face: int) -> int:
    """How many copies of a printed face are not in the hand, on a pile or the indicator."""
    counts = unseen_counts(view.hand, view.indicator, view.piles)
    return counts[played_face(face, joker_face(view.indicator))]


def live_outs(view: "View", hand: bytes | bytearray) -> int:
    """The outs of 14 tiles, counted by the copies that this view has not seen."""
    if not waits.find(hand, view.indicator):
        return 0
    counts = unseen_counts(view.hand, view.indicator, view.piles)
    return outs_after(waits.NO_DISCARD, counts)


def unseen_counts(hand: bytes | bytearray, indicator: int, piles: "tuple[bytes, ...]") -> bytearray:
    """`unseen` of every face at once, indexed by played face."""
    counts = bytearray((b"\0" + b"\2" * 13 + b"\0\0") * 4)
    counts[FALSE_JOKER] = 2
    seen = b"".join(piles) + hand + bytes((indicator,))
    _strike(counts, seen, len(seen))
    joker = joker_face(indicator)
    counts[WILD], counts[joker] = counts[joker], counts[WILD]
    return counts


def outs_after(place: int, counts: bytearray) -> int:
    """After `waits.find`: the live outs if `faces[place]` goes, or -1 if that costs distance."""
    return waits.weigh(counts) + counts[WILD] if waits.select(place) else -1


@micropython.viper
def _strike(counts: ptr8, tiles: ptr8, size: int) -> int:
    for at in range(size):
        if counts[tiles[at] & 0x3F]:
            counts[tiles[at] & 0x3F] -= 1
    return 0
