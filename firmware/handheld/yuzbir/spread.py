"""Where each meld lies on the felt. Who laid it does not matter in play, so they lie by kind."""

from handheld.yuzbir.meld_art import MELD_GAP
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.melds import ACCEPTS, FIRST
from okey.yuzbir.moves import SHAPE, SIZE

if TYPE_CHECKING:
    from collections.abc import Sequence

    Places = dict[int, tuple[int, int]]  # by a meld's index: its x, and its row

MORE_WIDTH = const(24)  # of the "+3" that counts the melds with no place
_MOST_EXTRA_GAP = const(6)


def is_live(meld: int) -> bool:
    """Whether any tile can still be added to it, or swapped for its okey."""
    return meld >> ACCEPTS > 0


def spread(melds: list[int], first: "Sequence[int]", pitch: int, width: int, rows: int) -> "Places":
    """Series by colour and number, then groups, then pairs; those that are not live come last.

    If they do not all fit, the melds in `first` have a place, and then as many live ones as can.
    """
    # The index settles ties, since MicroPython's sort is not stable.
    ranked = sorted([_rank(meld) << 8 | index for index, meld in enumerate(melds)])
    shown = [rank & 0xFF for rank in ranked]
    while True:
        room = [width] * rows
        if len(shown) < len(melds) and rows:
            room[-1] -= MORE_WIDTH
        places = _fill(melds, shown, pitch, room)
        if len(places) == len(shown):
            _widen_gaps(places, melds, pitch, room)
            return places
        spare = [index for index in shown if index not in first]
        excess = len(shown) - len(places)
        for index in (spare or shown)[-max(1, excess - 1) :]:
            shown.remove(index)


def _rank(meld: int) -> int:
    order = (meld & SHAPE) << 6 | meld >> FIRST & FACE
    return order if is_live(meld) else order | 1 << 16


def _fill(melds: list[int], shown: list[int], pitch: int, room: list[int]) -> "Places":
    """Each meld follows the last. One that would be left out fills the end of an earlier row."""
    places = {}
    rows = len(room)
    used = [0] * rows
    current = 0
    for index in shown:
        length = (melds[index] & SIZE) * pitch
        for step in range(rows):
            row = (current + step) % rows
            if used[row] + length <= room[row]:
                places[index] = used[row], row
                used[row] += length + MELD_GAP
                current = max(current, row)
                break
    return places


def _widen_gaps(places: "Places", melds: list[int], pitch: int, room: list[int]) -> None:
    """What a row has to spare goes between its melds, so that none seems to run into the next."""
    for row, width in enumerate(room):
        in_row = sorted([(x, index) for index, (x, its_row) in places.items() if its_row == row])
        if len(in_row) > 1:
            last_x, last = in_row[-1]
            spare = width - last_x - (melds[last] & SIZE) * pitch
            extra = min(_MOST_EXTRA_GAP, spare // (len(in_row) - 1))
            for before, (x, index) in enumerate(in_row):
                places[index] = x + before * extra, row
