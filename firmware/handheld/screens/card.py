"""A few sentences with tiles, set in the largest type that fits the space given."""

from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE, LEFT
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas

# In a card's tiles, besides tiles: a gap, and signs that what follows is right or wrong.
GAP = const(0)
YES = const(0x80)
NO = const(0x81)
_GAP_WIDTH = const(7)
_SIGN_WIDTH = const(15)


def draw_card(canvas: "Canvas", text: str, tiles: bytes, joker: int, top: int, bottom: int) -> None:
    """A single tile goes beside the text, and several go under it."""
    roomy = bottom - top > 104
    size = tile_art.WIDE if roomy else tile_art.SHORT
    left, align, tiles_height = 6 if canvas.width < 300 else 24, CENTRE, 0
    width = canvas.width - 2 * left
    if len(tiles) == 1:
        size.draw(
            canvas, tiles[0], left + 2, (top + bottom - size.height) // 2, joker, colours.IVORY
        )
        left, width, align = left + size.width + 10, width - size.width - 8, LEFT
    elif tiles:
        if roomy and sum(_widths(tiles, size)) > width:
            size = tile_art.TALL
        tiles_height = size.height + (16 if roomy else 5)
    for font in art.BODY, art.SMALL:
        lines = canvas.wrap(font, text, width)
        spare = bottom - top - tiles_height - len(lines) * font[0]
        if spare >= 0:
            break
    else:
        canvas.flaws += 1
    y = top + max(0, spare // 2)
    for line in lines:
        canvas.text(font, line, left, y, width, colours.WHITE, align)
        y += font[0]
    if tiles_height:
        _draw_row(canvas, tiles, joker, size, y + tiles_height - size.height - 2)


def _widths(tiles: bytes, size: tile_art.TileSize) -> list[int]:
    return [_SIGN_WIDTH if t >= YES else size.width + 1 if t else _GAP_WIDTH for t in tiles]


def _draw_row(canvas: "Canvas", tiles: bytes, joker: int, size: tile_art.TileSize, y: int) -> None:
    widths = _widths(tiles, size)
    x = (canvas.width - sum(widths)) // 2
    for tile, width in zip(tiles, widths):
        if tile >= YES:
            sign, ink = ("✓", colours.WHITE) if tile == YES else ("✗", colours.GOLD)
            canvas.text(art.BODY, sign, x, y + size.height // 2 - 11, width, ink)
        elif tile:
            size.draw(canvas, tile, x, y, joker, colours.IVORY)
        x += width
