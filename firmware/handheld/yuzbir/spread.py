"""Where each meld lies on the felt. Who laid it does not matter in play, so they lie by kind."""

from handheld.gfx.tile_art import SMALL_HEIGHT
from handheld.yuzbir.meld_art import MELD_GAP, MELD_ROW, TIGHT_PITCH, WIDE_PITCH, places_in
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.melds import FIRST, is_live
from okey.yuzbir.moves import SHAPE

if TYPE_CHECKING:
    from collections.abc import Sequence

    Places = dict[int, tuple[int, int]]  # by a meld's index: its x, and its row

# The heights that the opponents' cards can have.
TWO_LINES = const(30)
ONE_LINE = const(23)
TEXT_ONLY = const(14)

_ROOMY_ROW = const(24)  # from one row of melds to the next, at most
_UNCLUTTERED = const(40)  # tiles; beyond these, melds that are not live only hide the rest
_MOST_EXTRA_GAP = const(12)
# The melds with no place are counted at the end of the last row: as "+3", or "+3 complete".
_MORE_WIDTH = const(24)
_COMPLETE_WIDTH = const(100)


class Felt:
    """How the opponents' `cards` and the `rows` of melds share a height. `top` is within it."""

    def __init__(
        self, melds: list[int], first: "Sequence[int]", width: int, height: int, needs_cards: bool
    ) -> None:
        """The cards shrink to their text to make a second row, or else to spare the melds the
        tight pitch, unless the player `needs_cards`."""
        self.cards = TWO_LINES if height > TWO_LINES else ONE_LINE
        self.top = self.cards + 3
        self.rows = max(0, height - self.cards - 1) // MELD_ROW
        self.row_height = min(_ROOMY_ROW, (height - self.cards - 1) // max(1, self.rows))
        self.places, self.pitch = spread(melds, first, width, self.rows)
        wants_a_row = self.rows < 2 or (self.pitch == TIGHT_PITCH and not needs_cards)
        most_rows = (height - TEXT_ONLY) // SMALL_HEIGHT
        if melds and wants_a_row and most_rows > self.rows:
            self.cards = TEXT_ONLY
            self.rows = most_rows
            self.row_height = min(MELD_ROW, (height - TEXT_ONLY) // most_rows)
            self.top = height - most_rows * self.row_height + 1
            self.places, self.pitch = spread(melds, first, width, most_rows)

        self.hides_live_melds = False
        last_row_end = 0
        for index, meld in enumerate(melds):
            if index in self.places:
                x, row = self.places[index]
                if row == self.rows - 1:
                    last_row_end = max(last_row_end, x + places_in(meld) * self.pitch)
            elif is_live(meld):
                self.hides_live_melds = True
        self.says_complete = not self.hides_live_melds and last_row_end + _COMPLETE_WIDTH < width


def spread(melds: list[int], first: "Sequence[int]", width: int, rows: int) -> "tuple[Places, int]":
    """The melds' places, and the pitch of their tiles.

    Series lie by colour and number, then groups, then pairs. To make room, the melds that are not
    live go first, then the space between tiles, then the order, and only then live melds. Those in
    `first` stay longest.
    """
    sizes = list(map(places_in, melds))
    # The index settles ties, since MicroPython's sort is not stable.
    ranked = sorted([_rank(meld) << 8 | index for index, meld in enumerate(melds)])
    every = [rank & 0xFF for rank in ranked]
    shown = [index for index in every if is_live(melds[index]) or index in first]
    uncluttered = shown[:]
    tiles = sum([sizes[index] for index in shown])
    for index in every:
        if index not in shown and tiles + sizes[index] <= _UNCLUTTERED:
            uncluttered.append(index)
            tiles += sizes[index]
    for order, pitch in (uncluttered, WIDE_PITCH), (shown, WIDE_PITCH), (shown, TIGHT_PITCH):
        if places := _place_all(sizes, order, pitch, width, rows):
            return places, pitch
    longest_first = [index for _, index in sorted([(-sizes[index], index) for index in shown])]
    if places := _place_all(sizes, longest_first, TIGHT_PITCH, width, rows):
        return places, TIGHT_PITCH
    return _place_some(sizes, shown, first, width, rows), TIGHT_PITCH


def _place_some(
    sizes: list[int], order: list[int], first: "Sequence[int]", width: int, rows: int
) -> "Places":
    """Leave out melds from the end until the rest fit, and then put back any that has room."""
    kept = order[:]
    places: Places = {}
    while kept and not places:
        spare = [index for index in kept if index not in first]
        kept.remove((spare or kept)[-1])
        places = _place_all(sizes, kept, TIGHT_PITCH, width, rows)
    for index in order:
        if index not in places:
            more = [other for other in order if other in places or other == index]
            places = _place_all(sizes, more, TIGHT_PITCH, width, rows) or places
    return places


def _rank(meld: int) -> int:
    order = (meld & SHAPE) << 6 | meld >> FIRST & FACE
    return order if is_live(meld) else order | 1 << 16


def _place_all(sizes: list[int], order: list[int], pitch: int, width: int, rows: int) -> "Places":
    """Each meld follows the last, or else fills the end of an earlier row. Empty if one cannot."""
    if sum([sizes[index] for index in order]) * pitch >= width * rows:
        return {}
    room = [width] * rows
    if len(order) < len(sizes):
        room[-1] -= _MORE_WIDTH
    places = {}
    used = [0] * rows
    current = 0
    for index in order:
        length = sizes[index] * pitch
        for step in range(rows):
            row = (current + step) % rows
            if used[row] + length <= room[row]:
                places[index] = used[row], row
                used[row] += length + MELD_GAP
                current = max(current, row)
                break
        else:
            return {}
    for row in range(rows):
        _widen_gaps(places, row, room[row] + MELD_GAP - used[row])
    return places


def _widen_gaps(places: "Places", row: int, spare: int) -> None:
    """What a row has to spare goes between its melds, so that none seems to run into the next."""
    in_row = sorted([(x, index) for index, (x, its_row) in places.items() if its_row == row])
    extra = min(_MOST_EXTRA_GAP, spare // max(1, len(in_row) - 1))
    for before, (x, index) in enumerate(in_row):
        places[index] = x + before * extra, row
