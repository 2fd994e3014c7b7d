"""The exact solver. Hands are bytes-like, of 14 or 15 tiles; every call is complete in itself."""

from okey.native import TYPE_CHECKING, const, micropython, ptr8, ptr32
from okey.solver.layouts import JOKERS, list_melds, load, search, work
from okey.tables import KIND_COUNT
from okey.tiles import FACE, FALSE_JOKER, joker_face

# isort: split
# After `layouts`, which it would otherwise import one level deeper in the C stack.
from okey.solver import waits

if TYPE_CHECKING:
    from okey.view import View

WILD = const(0x0E)  # the played face of a joker: it and the false joker change places

_COPIES = (b"\0" + b"\2" * 13 + b"\0\0") * 4  # by face


# These two are viper only because a call from bytecode takes three times as long.
@micropython.viper
def is_win(hand: object, indicator: int) -> bool:
    """Whether 14 tiles win, or 15 can after a discard."""
    if not int(load(hand, indicator)):
        return True
    jokers = ptr32(work)[JOKERS]
    # Only the kinds whose holes the jokers could fill.
    list_melds(KIND_COUNT if jokers > 1 else 3 + 3 * jokers)
    return int(search(1, None)) == 0


@micropython.viper
def distance(hand: object, indicator: int) -> int:
    """The fewest swaps before the hand wins."""
    bound = int(load(hand, indicator))
    list_melds(KIND_COUNT)
    return int(search(bound, None))


def meld_distance(hand: bytes | bytearray, indicator: int) -> int:
    load(hand, indicator)
    list_melds(KIND_COUNT)
    return search(15, None)


def pair_distance(hand: bytes | bytearray, indicator: int) -> int:
    return load(hand, indicator)


def outs(hand: bytes | bytearray, indicator: int) -> bytes:
    """The printed faces that would lower the distance of 14 tiles, in ascending order.

    The joker is always one of them. A face is left out if the hand holds both copies.
    """
    if not waits.find(hand, indicator):
        return b""
    waits.select(waits.NO_DISCARD)
    spare = unseen_counts(hand, indicator, ())
    spare[indicator & FACE] += 1
    joker = joker_face(indicator)
    helping = [face for face in range(64) if spare[face] and (face == WILD or waits.is_found(face))]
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


def live_counts(view: "View") -> bytearray:
    """By played face, the copies that can still come to this seat.

    Beside those that `unseen_counts` leaves out, it leaves out what others are known to hold.
    """
    return unseen_counts(view.hand, view.indicator, view.piles + (view.held_by_others,))


def unseen_counts(hand: bytes | bytearray, indicator: int, piles: "tuple[bytes, ...]") -> bytearray:
    """By played face, the copies that are not in the hand, on a pile or the indicator."""
    counts = bytearray(_COPIES)
    counts[FALSE_JOKER] = 2
    counts[indicator & FACE] -= 1
    _strike(counts, hand, len(hand))
    for pile in piles:
        _strike(counts, pile, len(pile))
    joker = joker_face(indicator)
    counts[WILD], counts[joker] = counts[joker], counts[WILD]
    return counts


@micropython.viper
def _strike(counts: ptr8, tiles: ptr8, size: int) -> int:
    while size:
        size -= 1
        face = tiles[size] & FACE
        if counts[face]:
            counts[face] -= 1
    return 0
