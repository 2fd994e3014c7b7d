"""How a tile looks, in three sizes, and as a chip that fits in a line of text."""

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas

CHIP_WIDTH = const(27)

# Places in a size's sprites; 1 to 13 are the numerals.
_STAR = const(0)
_SHAMROCK = const(14)
_MARKS = const(15)


class TileSize:
    def __init__(
        self, width: int, height: int, sprites: tuple[int, ...], mark_top: int, shamrock: int
    ) -> None:
        self.width = width
        self.height = height
        self._sprites = sprites
        self._numeral_top = 2 if height < 30 else 3
        self._mark_top = mark_top
        self._shamrock_height = shamrock

    def blank(self, canvas: "Canvas", x: int, y: int, body: int = colours.IVORY) -> None:
        canvas.box(x, y + self.height - 6, self.width, 6, colours.IVORY_EDGE, 3)
        canvas.box(x, y, self.width, self.height - 1, body, 3)

    def draw(
        self,
        canvas: "Canvas",
        tile: int,
        x: int,
        y: int,
        joker: int = 0,
        body: int = colours.IVORY,
        stands_for: int = 0,
    ) -> None:
        """`joker` is the wild face, or 0 to draw any tile as it is printed."""
        sprites, face = self._sprites, tile & FACE
        centre = x + (self.width >> 1)
        if face == joker:
            self.blank(canvas, x, y, colours.JOKER)
            top = self._numeral_top - 1 if stands_for else (self.height - self.width) >> 1
            canvas.sprite(sprites[_STAR], centre, y + top, colours.GOLD)
            if stands_for:
                self._small_number(canvas, stands_for, x, y + self.height - 15, colours.WHITE)
            return
        self.blank(canvas, x, y, body)
        if face == FALSE_JOKER:
            ink = joker >> 4
            self._small_number(canvas, joker, x, y + self._shamrock_height, ink)
            if self.height < 30:  # no room for three things in a column
                canvas.sprite(sprites[_SHAMROCK], x + 7, y + 1, colours.SHAMROCK)
                canvas.sprite(art.CHIP_MARKS[ink], x + 16, y + 5, ink)
            else:
                canvas.sprite(sprites[_SHAMROCK], centre, y + 1, colours.SHAMROCK)
                canvas.sprite(art.CHIP_MARKS[ink], centre, y + self.height - 8, ink)
        else:
            ink = face >> 4
            canvas.sprite(sprites[face & 15], centre, y + self._numeral_top, ink)
            canvas.sprite(sprites[_MARKS + ink], centre, y + self._mark_top, ink)

    def outline(self, canvas: "Canvas", x: int, y: int) -> None:
        """The cursor's frame, for the thing on the table that is drawn here next."""
        edge = 3 if self.height < 30 else 4
        for margin, colour in (edge, colours.CURSOR), (1, colours.NIGHT):
            width, height = self.width + 2 * margin, self.height + 2 * margin
            canvas.box(max(0, x - margin), max(0, y - margin), width, height, colour, 3 + margin)

    def _small_number(self, canvas: "Canvas", face: int, x: int, y: int, colour: int) -> None:
        canvas.text(art.SMALL, str(face & 15), x, y, self.width, colour, CENTRE)


SHORT = TileSize(20, 27, art.SHORT_TILE, 18, 11)
TALL = TileSize(20, 34, art.TALL_TILE, 22, 12)
WIDE = TileSize(26, 38, art.WIDE_TILE, 25, 16)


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
    canvas.text(art.SMALL, str(face & 15), x + 1, y, 16, face >> 4, CENTRE)
    canvas.sprite(mark, x + 21, y + 5, mark_ink)
