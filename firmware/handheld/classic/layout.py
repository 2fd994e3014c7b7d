"""Where everything lies on the classic table. This code is dropped once the table is set."""

from handheld.classic.places import WITH_A_FACE, Card, Layout
from handheld.gfx.tile_art import SMALL_HEIGHT, SMALL_WIDTH, STAR_WIDTH, TileSize
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome

_TWO_ROWS = const(96)  # the least height of felt for the cards above the middle
_CARD_HEIGHT = const(48)
_LEAST_GAP = const(4)


def lay_out(chrome: "Chrome", top: int, bottom: int, players: int) -> Layout:
    """`top` and `bottom` are those of the felt."""
    arrange = _in_two_rows if bottom - top >= _TWO_ROWS else _in_one_row
    return arrange(chrome.canvas.width, top, bottom, players)


def _in_two_rows(width: int, top: int, bottom: int, players: int) -> Layout:
    """The opponents sit along the top as they would at a table, so the offer lies at the left."""
    margin = 3 + (width - 240) // 16
    card_width = min(92, (width - 4 * margin) // 3)
    spare = bottom - top - 2 * _CARD_HEIGHT
    upper = top + min(4, spare // 3)
    lower = bottom - _CARD_HEIGHT - min(7, spare // 3)
    left, centre, right = margin, (width - card_width) // 2, width - margin - card_width
    columns = {2: (left,), 3: (right, left), 4: (right, centre, left)}[players]
    cards = [Card(right, lower, card_width, _CARD_HEIGHT)]
    cards += [Card(x, upper, card_width, _CARD_HEIGHT) for x in columns]

    size = TileSize(26, 38 if spare >= 18 else 34)
    y = bottom - size.height - 17
    pitch = (right - margin - 30) // 3
    offer = margin + 5
    indicator = offer + 2 * pitch
    okey = indicator + size.width + (right - indicator - size.width - SMALL_WIDTH + STAR_WIDTH) // 2
    return Layout(
        cards=cards,
        size=size,
        offer=(offer, y),
        stock=(offer + pitch, y),
        indicator=(indicator, y),
        okey=(okey, y + size.height - SMALL_HEIGHT),
        is_roomy=True,
    )


def _in_one_row(width: int, top: int, bottom: int, players: int) -> Layout:
    """Play passes from left to right, so the pile on offer lies just left of the stock."""
    height = min(bottom - top - 2, 44)
    y = (top + bottom - height) // 2
    size = TileSize(19, 34 if height >= 44 else 27)
    spare = width - 2 * (size.width + 1) - SMALL_WIDTH - _LEAST_GAP * (players + 3)
    card_width = WITH_A_FACE if spare // players >= WITH_A_FACE else min(46, spare // players)
    spare -= players * card_width
    gap = _LEAST_GAP + spare // (players + 3)
    cards = []
    x = gap // 2
    for _ in range(players - 1):
        cards.append(Card(x, y, card_width + 1, height))
        x += card_width + gap - 1
    tile_y = (top + bottom - size.height) // 2
    offer = x + 2
    stock = offer + size.width + gap + 2
    small = stock + size.width + gap + 2
    cards.insert(0, Card(small + SMALL_WIDTH + gap - 1, y, card_width, height))
    middle_y = (top + bottom) // 2
    return Layout(
        cards=cards,
        size=size,
        offer=(offer, tile_y),
        stock=(stock, tile_y),
        indicator=(small, middle_y - SMALL_HEIGHT),
        okey=(small, middle_y),
        is_roomy=False,
    )
