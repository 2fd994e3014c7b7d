"""Any classic hand, laid out in the way that came closest to winning."""

from handheld.classic.arranging import arranged, goes_for_pairs
from handheld.classic.session import underlines
from handheld.table.open_hand import Hand
from okey.melds import stands_for
from okey.native import TYPE_CHECKING
from okey.tiles import FACE

if TYPE_CHECKING:
    from handheld.table.shelf import Shelf


def open_hand(shelf: "Shelf", tiles: bytes | bytearray, indicator: int) -> Hand:
    by_pairs = goes_for_pairs(tiles, indicator)
    slots = arranged(tiles, indicator, by_pairs)
    melds = underlines(slots, indicator, by_pairs)
    okeys = {}  # by slot, the face that each stands for
    for first, length in melds:
        meld = slots[first : first + length]
        for index, tile in enumerate(meld):
            if tile & FACE == shelf.joker:
                okeys[first + index] = stands_for(meld, index, indicator)
    return Hand(shelf, slots, melds, okeys)
