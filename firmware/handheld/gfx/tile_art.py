"""How a tile looks: on a rack, small on the table, and as a chip in a line of text.

It is always its number over, or beside, the mark of its colour. The okey is purple. The false okey
is pale green, and has the number that it plays as, with a clover for its mark.
"""

from handheld.gfx import art, colours
from okey.native import TYPE_CHECKING, const, micropython
from okey.tiles import FACE, FALSE_JOKER

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas

CHIP_WIDTH = const(27)  # with the space on either side
SMALL_WIDTH = const(13)
SMALL_HEIGHT = const(20)
STAR_WIDTH = const(8)
_SMALL_FOOT = const(13)  # how far down a small tile's mark is


class TileSize:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        if width < 19:
            self.sheet = art.SLIM_TILE
        elif height <= 30:
            self.sheet = art.SHORT_TILE
        else:
            self.sheet = art.WIDE_TILE if height > 36 else art.TALL_TILE

    @micropython.viper
    def draw(self, surface: object, tile: int, x: int, y: int, joker: int, body: int) -> int:
        """`joker` is the wild face, or 0 to draw any tile as printed. Tile 0 shows its back.

        Viper, since a frame has twenty tiles and bytecode takes three times as long over each.
        """
        canvas: Any = surface  # viper takes no class as an annotation of an argument
        sheet = self.sheet
        width = int(self.width)
        centre = x + (width >> 1)
        face = tile & FACE
        ground = body
        if face == FALSE_JOKER:
            ground = colours.MINT
        elif face != 0 and face == joker:
            ground = colours.JOKER
        canvas.box(x, y, width, self.height, ground, 2)
        if body == colours.FRESH and width >= 19:
            canvas.box(x + width - 5, y + int(self.height) - 5, 5, 5, colours.BLUE, 2)
        if face == 0:
            canvas.sprite(sheet, art.BACK, centre, y, colours.IVORY_EDGE)
        elif face == joker:
            canvas.sprite(sheet, art.STAR, centre, y, colours.GOLD)
        elif face == FALSE_JOKER:
            if joker:
                canvas.sprite(sheet, joker & 15, centre, y, joker >> 4)
            canvas.sprite(sheet, art.CLOVER, centre, y, colours.CLOVER)
        else:
            canvas.sprite(sheet, face & 15, centre, y, face >> 4)
            canvas.sprite(sheet, art.MARKS + (face >> 4), centre, y, face >> 4)
        return 0

    def outline(self, canvas: "Canvas", x: int, y: int, colour: int) -> None:
        """A frame for the thing on the table that is drawn here next."""
        canvas.box(x - 2, y - 2, self.width + 4, self.height + 4, colour, 4)


def draw_small(canvas: "Canvas", tile: int, x: int, y: int, joker: int, body: int) -> None:
    face = tile & FACE
    ground = _ground(face, joker, body)
    canvas.box(x, y, SMALL_WIDTH, SMALL_HEIGHT, ground, 2)
    centre = x + SMALL_WIDTH // 2
    if ground == colours.JOKER:
        canvas.sprite(art.SMALL, art.STARS, centre + 1, y + 6, colours.GOLD)
    elif face:
        _draw_face(canvas, face, joker, centre, y + 1, centre, y + _SMALL_FOOT)


def draw_okey_sign(canvas: "Canvas", face: int, x: int, y: int, has_star: bool) -> None:
    """Names the round's okey: a small tile of that face, set in purple. A star lies left of it."""
    left = x - STAR_WIDTH - 2 if has_star else x - 2
    canvas.box(left, y, x + SMALL_WIDTH + 2 - left, SMALL_HEIGHT, colours.JOKER, 3)
    if has_star:
        canvas.sprite(art.SMALL, art.STARS, x - 5, y + 6, colours.GOLD)
    draw_small(canvas, face, x, y, 0, colours.DULL)


def draw_chip(canvas: "Canvas", tile: int, x: int, y: int, joker: int, body: int) -> None:
    """`y` is the top of a line of small text."""
    face = tile & FACE
    ground = _ground(face, joker, body)
    canvas.box(x + 1, y + 1, CHIP_WIDTH - 2, 15, ground, 3)
    if ground == colours.JOKER:
        canvas.sprite(art.SMALL, art.STARS, x + CHIP_WIDTH // 2 + 1, y + 4, colours.GOLD)
    else:
        _draw_face(canvas, face, joker, x + 9, y + 3, x + 19, y + 6)


def _ground(face: int, joker: int, body: int) -> int:
    if face == FALSE_JOKER:
        return colours.MINT
    return colours.JOKER if face and face == joker else body


def _draw_face(
    canvas: "Canvas", face: int, joker: int, x: int, y: int, mark_x: int, mark_y: int
) -> None:
    """The figure and the mark, each by its centre and its top."""
    if face == FALSE_JOKER:
        canvas.sprite(art.SMALL, art.CHIP_CLOVER, mark_x, mark_y - 1, colours.CLOVER)
        face = joker
    else:
        canvas.sprite(art.SMALL, art.CHIP_MARKS + (face >> 4), mark_x, mark_y, face >> 4)
    if face:
        canvas.sprite(art.SMALL, art.FIGURES + (face & 15), x, y, face >> 4)
