"""Pairs off loose tiles into the near-melds that have most outs in all. Both games' sorts use it.

A *near-meld* is two tiles that a third would make a meld, and its outs are the unseen copies of
every such third. The search is exact: branch and bound, over one cluster of neighbours at a time.
"""

from okey.native import TYPE_CHECKING, const, micropython, ptr8
from okey.tiles import FACE, FALSE_JOKER

if TYPE_CHECKING:
    from collections.abc import Sequence

_OUT = const(16)  # the merit of an out, which outweighs all the `_IN_A_ROW` that a hand can have
_IN_A_ROW = const(1)  # of equals, people would rather see 5 6 than 5 5 or 5 7
_UNDECIDED = const(0xFF)

# The work area has rows of a byte for each tile, and after them each tile's row of merits.
_ROW = const(22)
_FACES = const(0)  # played faces
_MOST = const(_ROW)  # the merit of the tile's best near-meld
_CLUSTER = const(2 * _ROW)  # the tiles that are being decided, in that order
_TRIED = const(3 * _ROW)  # by position in the cluster: that of the mate which is being tried
_MATES = const(4 * _ROW)  # the tile's mate in the best pairing; itself if it has none
_ORDERED = const(5 * _ROW)  # the tiles of the near-melds, and then the others
_TILES = const(6 * _ROW)
_MERITS = const(7 * _ROW)

_work = bytearray(_MERITS + _ROW * _ROW)


def pair_off(
    tiles: "Sequence[int]", joker: int, unseen: bytearray, high_one: bool
) -> tuple[list[bytes], bytearray]:
    """The near-melds, each from its low end, and the tiles left over in the order given.

    `unseen` is the copies of each played face that can come. With `high_one` a 1 may follow 13.
    """
    count = len(tiles)
    _load(bytes(tiles), count, joker)
    _rate(count, unseen, 14 if high_one else 13)
    paired = _pair(count)
    near = []
    for at in range(_ORDERED, _ORDERED + paired, 2):
        near.append(bytes((_work[at], _work[at + 1])))
    return near, _work[_ORDERED + paired : _ORDERED + count]


@micropython.viper
def _load(tiles: ptr8, count: int, joker: int) -> int:
    work = ptr8(_work)
    for place in range(count):
        work[_TILES + place] = tiles[place]
        face = tiles[place] & FACE
        if face == joker:
            face = 0  # an okey is near nothing, because it would fit anywhere
        elif face == FALSE_JOKER:
            face = joker
        work[_FACES + place] = face
        work[_MOST + place] = 0
        work[_MATES + place] = _UNDECIDED
    return 0


@micropython.viper
def _rate(count: int, unseen: ptr8, top: int) -> int:
    """Fill in the merit of every two tiles. `top` is the last place of a series: 13, or 14."""
    work = ptr8(_work)
    for one in range(count):
        face = work[_FACES + one]
        colour = face & 0x30
        for other in range(one + 1):
            differs = face ^ work[_FACES + other]
            merit = 0
            if not differs & 15 and differs and face:  # two of a group
                at = face & 15
                merit = unseen[at] + unseen[16 + at] + unseen[32 + at] + unseen[48 + at]
                merit = (merit - unseen[face] - unseen[face ^ differs]) * _OUT
            elif not differs & 0x30 and face and face != differs:  # perhaps two of a series
                low = face & 15
                high = (face ^ differs) & 15
                if low > high:
                    low = high
                    high = face & 15
                if low == 1 and high > 11 and top == 14:
                    low = high
                    high = 14
                if high == low + 2:
                    merit = unseen[colour + low + 1] * _OUT
                elif high == low + 1:
                    if low > 1:
                        merit = unseen[colour + low - 1] * _OUT
                    if high < top:
                        merit += unseen[colour + (1 if high == 13 else high + 1)] * _OUT
                    if merit:
                        merit += _IN_A_ROW
            work[_MERITS + one * _ROW + other] = work[_MERITS + other * _ROW + one] = merit
            if merit:
                if merit > work[_MOST + one]:
                    work[_MOST + one] = merit
                if merit > work[_MOST + other]:
                    work[_MOST + other] = merit
    return 0


@micropython.viper
def _pair(count: int) -> int:
    """Settle every cluster and fill in `_ORDERED`. Returns how many tiles are in near-melds."""
    work = ptr8(_work)
    at = 0
    for place in range(count):
        if work[_MATES + place] == _UNDECIDED:
            _settle(_gather(place, count))
        mate = work[_MATES + place]
        if mate > place:
            low = place
            high = mate
            if work[_FACES + place] > work[_FACES + mate]:
                low = mate
                high = place
            step = work[_FACES + high] - work[_FACES + low]
            wraps = step > 2 and step < 16  # a 1 goes after a 12 or a 13
            work[_ORDERED + at] = work[_TILES + (high if wraps else low)]
            work[_ORDERED + at + 1] = work[_TILES + (low if wraps else high)]
            at += 2
    paired = at
    for place in range(count):
        if work[_MATES + place] == place:
            work[_ORDERED + at] = work[_TILES + place]
            at += 1
    return paired


@micropython.viper
def _gather(first: int, count: int) -> int:
    """List the cluster of tiles that near-melds link to this one, and return its size."""
    work = ptr8(_work)
    work[_CLUSTER] = work[_MATES + first] = first
    size = 1
    at = 0
    while at < size:
        merits = _MERITS + work[_CLUSTER + at] * _ROW
        for other in range(count):
            if work[merits + other] and work[_MATES + other] == _UNDECIDED:
                work[_CLUSTER + size] = work[_MATES + other] = other
                size += 1
        at += 1
    return size


@micropython.viper
def _settle(size: int) -> int:
    """Find the cluster's best pairing: that whose tiles fall least short of their best merits.

    Each tile in turn tries every later tile as its mate, and lastly none.
    """
    work = ptr8(_work)
    for at in range(size):
        work[_TRIED + at] = _UNDECIDED
    least = 1 << 16
    short = at = 0
    while at >= 0:
        tile = work[_CLUSTER + at]
        merits = _MERITS + tile * _ROW

        # Take back this tile's last choice.
        mate = work[_TRIED + at]
        work[_TRIED + at] = _UNDECIDED
        if mate == at:  # it has tried everything, so the last tile that chose chooses again
            short -= work[_MOST + tile]
            at -= 1
            while at >= 0 and work[_TRIED + at] < at:
                at -= 1
            continue
        if mate == _UNDECIDED:
            mate = at
        else:
            other = work[_CLUSTER + mate]
            short -= work[_MOST + tile] + work[_MOST + other] - 2 * work[merits + other]
            work[_TRIED + mate] = _UNDECIDED

        # Make its next choice.
        mate += 1
        while mate < size:
            if work[_TRIED + mate] == _UNDECIDED and work[merits + work[_CLUSTER + mate]]:
                break
            mate += 1
        if mate < size:
            other = work[_CLUSTER + mate]
            short += work[_MOST + tile] + work[_MOST + other] - 2 * work[merits + other]
            work[_TRIED + mate] = at
        else:
            mate = at
            short += work[_MOST + tile]
        work[_TRIED + at] = mate
        if short >= least:
            continue

        later = at + 1
        while later < size and work[_TRIED + later] != _UNDECIDED:
            later += 1
        if later < size:
            at = later
        else:
            least = short
            for place in range(size):
                work[_MATES + work[_CLUSTER + place]] = work[_CLUSTER + work[_TRIED + place]]
    return 0
