"""Any classic hand, laid out in the way that came closest to winning."""

from handheld.classic.arranging import arranged, goes_for_pairs
from handheld.classic.session import underlines
from handheld.table.open_hand import Hand
from okey.melds import stands_for
from okey.native import TYPE_CHECKING
from okey.tiles import FACE

if TYPE_CHECKING:
    from handheld.table.shelf import Shelf


def open_hand(view: "Shelf", tiles: bytes | bytearray, indicator: int) -> Hand:
    by_pairs = goes_for_pairs(tiles, indicator)
    slots = arranged(tiles, indicator, by_pairs)
    melds = underlines(slots, indicator, by_pairs)
    jokers = {
        first + index: stands_for(slots[first : first + length], index, indicator)
        for first, length in melds
        for index in range(length)
        if slots[first + index] & FACE == view.joker
    }
    return Hand(view, slots, melds, jokers)
