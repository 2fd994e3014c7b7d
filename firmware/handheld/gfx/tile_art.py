"""How a tile looks, in three sizes, and as a chip that fits in a line of text."""

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from okey.native import TYPE_CHECKING, const, micropython
from okey.tiles import FACE, FALSE_JOKER

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas

CHIP_WIDTH = const(27)

# Places in a size's sprites; 1 to 13 are the numerals.
_STAR = const(0)
_SHAMROCK = const(14)
_MARKS = const(15)


class TileSize:
    def __init__(self, width: int, height: int, sprites: tuple[int, ...], mark_top: int) -> None:
        self.width = width
        self.height = height
        self._sprites = sprites
        self._numeral_top = 2 if height < 30 else 3
        self._mark_top = mark_top

    @micropython.viper
    def draw(self, surface: object, tile: int, x: int, y: int, joker: int, body: int) -> int:
        """`joker` is the wild face, or 0 to draw any tile as printed. Tile 0 shows its back.

        Viper, since a frame has twenty tiles and bytecode takes three times as long over each.
        """
        canvas: Any = surface  # viper takes no class as an annotation of an argument
        width = int(self.width)
        face = tile & FACE
        if face and face == joker:
            body = colours.JOKER
        canvas.box(x, y, width, int(self.height), body, 3)
        if body == colours.JOKER or face == FALSE_JOKER:
            self._draw_joker(canvas, face, x, y, joker)
        elif face:
            x += width >> 1
            ink = face >> 4
            canvas.sprite(self._sprites[face & 15], x, y + int(self._numeral_top), ink)
            canvas.sprite(self._sprites[_MARKS + ink], x, y + int(self._mark_top), ink)
        return 0

    def draw_stand_in(self, canvas: "Canvas", face: int, x: int, y: int) -> None:
        """A joker, with the number that it stands for."""
        canvas.box(x, y, self.width, self.height, colours.JOKER, 3)
        top = y + self._numeral_top - 1
        canvas.sprite(self._sprites[_STAR], x + self.width // 2, top, colours.GOLD)
        self._small_number(canvas, face, x, y + self.height - 15, colours.WHITE)

    def _draw_joker(self, canvas: "Canvas", face: int, x: int, y: int, joker: int) -> None:
        sprites, centre, ink = self._sprites, x + self.width // 2, joker >> 4
        if face == joker:
            canvas.sprite(sprites[_STAR], centre, y + (self.height - self.width) // 2, colours.GOLD)
        elif self.height < 30:  # no room for three things in a column
            canvas.sprite(sprites[_SHAMROCK], x + 7, y + 1, colours.SHAMROCK)
            canvas.sprite(art.CHIP_MARKS[ink], x + 16, y + 5, ink)
            self._small_number(canvas, joker, x, y + 11, ink)
        else:
            canvas.sprite(sprites[_SHAMROCK], centre, y + 1, colours.SHAMROCK)
            self._small_number(canvas, joker, x, y + self.height - 22, ink)
            canvas.sprite(art.CHIP_MARKS[ink], centre, y + self.height - 8, ink)

    def outline(self, canvas: "Canvas", x: int, y: int) -> None:
        """The cursor's frame, for the thing on the table that is drawn here next."""
        edge = 3 if self.height < 30 else 4
        for margin, colour in (edge, colours.CURSOR), (1, colours.NIGHT):
            width, height = self.width + 2 * margin, self.height + 2 * margin
            canvas.box(max(0, x - margin), max(0, y - margin), width, height, colour, 3 + margin)

    def _small_number(self, canvas: "Canvas", face: int, x: int, y: int, colour: int) -> None:
        canvas.text(art.SMALL, b"%d" % (face & 15), x, y, self.width, colour, CENTRE)


SHORT = TileSize(20, 27, art.SHORT_TILE, 18)
TALL = TileSize(20, 34, art.TALL_TILE, 22)
WIDE = TileSize(26, 38, art.WIDE_TILE, 25)


def draw_chip(canvas: "Canvas", tile: int, x: int, y: int, joker: int) -> None:
    """`y` is the top of a line of small text."""
    face = tile & FACE
    if face == joker:
        canvas.box(x, y + 1, CHIP_WIDTH - 1, 14, colours.JOKER, 3)
        canvas.text(art.SMALL, "★", x, y, CHIP_WIDTH, colours.GOLD, CENTRE)
        return
    canvas.box(x, y + 1, CHIP_WIDTH - 1, 14, colours.IVORY, 3)
    if face == FALSE_JOKER:
        face, mark, mark_ink = joker, art.SHORT_TILE[_SHAMROCK], colours.SHAMROCK
    else:
        mark, mark_ink = art.CHIP_MARKS[face >> 4], face >> 4
    canvas.text(art.SMALL, b"%d" % (face & 15), x + 1, y, 16, face >> 4, CENTRE)
    canvas.sprite(mark, x + 21, y + 5, mark_ink)
