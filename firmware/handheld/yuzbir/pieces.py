"""How the pieces of 101 look: a rack of two rows of fifteen, and a meld as one small plate."""

from handheld.gfx import art, colours
from handheld.yuzbir.session import ROW
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER
from okey.yuzbir.melds import FIRST
from okey.yuzbir.moves import GROUP, PAIR, SERIES, SHAPE, SIZE

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

TILE_HEIGHT = const(27)
PLATE_HEIGHT = const(22)
MELD_PITCH = const(28)
PAIR_PITCH = const(19)
_NARROW = const(13)  # the plate of one tile


class SlimShelf:
    """Draws a rack, lying on the bottom bar."""

    def __init__(self, chrome: "Chrome", joker: int) -> None:
        width, height = chrome.canvas.width, chrome.canvas.height
        self.joker = joker
        self.size = None  # `Hand` asks for it
        self.pitch = pitch = width // ROW
        self.sheet = art.SHORT_TILE if pitch > 19 else art.SLIM_TILE
        self._row = 29 if height < 150 or 200 <= height < 232 else 35
        self.top = chrome.bottom - 2 * self._row
        self._x = (width - ROW * pitch + 1) // 2
        self._y = self.top + (self._row - 29) * 2 // 3

    def position(self, slot: int) -> tuple[int, int]:
        return self._x + slot % ROW * self.pitch, self._y + slot // ROW * self._row

    def draw(
        self,
        canvas: "Canvas",
        slots: bytes | bytearray,
        underlines: "Sequence[tuple[int, int]]" = (),
        fresh: int = 0,
        left_out: "Container[int]" = (),
        wanted: bytes | bytearray = bytes(64),
    ) -> None:
        """An underline is a first slot and a length. `wanted` marks tiles, by printed face."""
        pitch, y = self.pitch, self._y
        canvas.box(0, self.top, canvas.width, 2 * self._row, colours.WOOD, 0)
        for row in slots[:ROW], slots[ROW:]:
            canvas.box(0, y + TILE_HEIGHT, canvas.width, 2, colours.WOOD_DARK, 0)
            x = self._x
            for tile in row:
                if tile and tile not in left_out:
                    body = colours.FRESH if tile == fresh else colours.IVORY
                    self.draw_tile(canvas, tile, x, y, body, wanted[tile & FACE])
                x += pitch
            y += self._row
        for slot, length in underlines:
            x, y = self.position(slot)
            canvas.box(x, y + TILE_HEIGHT, length * pitch - 1, 2, colours.GOLD, 0)

    def draw_cursor(
        self,
        canvas: "Canvas",
        tiles: bytes | bytearray,
        slot: int,
        fresh: int,
        carried: bool,
        marked: int = 0,
    ) -> None:
        """Tiles raised in a frame, which reaches down to the rack."""
        x, y = self.position(slot)
        top = max(y - (9 if carried else 6), self.top - 2)  # clear of the words above the rack
        lift, left = min(6 if carried else 3, y - top - 1), max(0, x - 2)
        width = min(canvas.width, x + len(tiles) * self.pitch + 1) - left
        colour = colours.GOLD if carried else colours.CURSOR
        canvas.box(left, top, width, y - top + TILE_HEIGHT + 2, colour, 3)
        for tile in tiles:
            body = colours.FRESH if tile == fresh else colours.IVORY
            self.draw_tile(canvas, tile, x, y - lift, body, marked)
            x += self.pitch

    def draw_tile(
        self, canvas: "Canvas", tile: int, x: int, y: int, body: int, marked: int
    ) -> None:
        """A `marked` tile has its colour's sign in white, on a foot of that colour."""
        sprite, sheet = canvas.sprite, self.sheet
        width, joker = self.pitch - 1, self.joker
        face, centre = tile & FACE, x + (width >> 1)
        if face == joker:
            canvas.box(x, y, width, TILE_HEIGHT, colours.JOKER, 2)
            sprite(sheet, art.STAR, centre, y, colours.GOLD)
            return
        canvas.box(x, y, width, TILE_HEIGHT, body, 2)
        played = joker if face == FALSE_JOKER else face
        ink = played >> 4
        sprite(sheet, played & 15, centre, y, ink)
        sign = colours.SHAMROCK if face == FALSE_JOKER else ink
        if marked:
            canvas.box(x, y + 17, width, TILE_HEIGHT - 18, sign, 0)  # with a rim below
            y -= 1
            sign = colours.WHITE
        if face == FALSE_JOKER:
            sprite(art.SMALL, art.CHIP_SHAMROCK, centre, y + 18, sign)
        else:
            sprite(sheet, art.MARKS + ink, centre, y + 1, sign)


def draw_meld(
    canvas: "Canvas", meld: int, tiles: bytes, joker: int, x: int, y: int, body: int, pad: int = 0
) -> None:
    """A series as its two ends over its colour; a group or a pair as its number over its colours.

    A star is an okey, in its place. `pad` widens it.
    For one tile, `meld` is its played face << FIRST | 1.
    """
    sprite = canvas.sprite
    shape, size = meld & SHAPE, meld & SIZE
    number, colour = art.FIGURES + (meld >> FIRST & 15), meld >> FIRST + 4 & 3
    # At this size a yellow numeral is lost, so its sign alone is yellow.
    ink = colours.WOOD_DARK if colour == colours.YELLOW else colour
    faces = [tile & FACE for tile in tiles]
    if shape == SERIES or shape == GROUP:
        canvas.box(x - pad, y, MELD_PITCH - 1 + 2 * pad, PLATE_HEIGHT, body, 2)
    else:
        if shape == PAIR:  # its twin shows behind it
            canvas.box(x + _NARROW + 1, y + 1, 3, PLATE_HEIGHT - 2, body, 1)
        canvas.box(x, y, _NARROW, PLATE_HEIGHT, body, 2)
    if shape == GROUP:
        sprite(art.SLIM_TILE, number, x + 13, y, colours.BLACK)
        pitch = 8 if size == 3 else 6 + pad
        x += 5 if size == 3 else 4 - pad
        for face in faces:
            colour = (joker if face == FALSE_JOKER else face) >> 4
            if face == joker:
                sprite(art.SMALL, art.STARS, x, y + 13, colours.JOKER)
            else:
                sprite(art.SMALL, art.CHIP_MARKS + colour, x, y + 14, colour)
            x += pitch
        return
    if faces.count(joker) == size:
        sprite(art.SMALL, art.STARS, x + 6, y + 7, colours.JOKER)
        return
    sprite(art.SLIM_TILE, number, x + 6, y, ink)
    mark, sign, star = art.CHIP_MARKS + colour, x + 6, x + 11
    if shape == SERIES:
        sprite(art.SLIM_TILE, art.FIGURES, x + 13, y, ink)
        sprite(art.SLIM_TILE, number + size - 1, x + 21, y, ink)
        sign += 7
    elif faces[0] == FALSE_JOKER:
        mark, colour = art.CHIP_SHAMROCK, colours.SHAMROCK
    if joker in faces:
        sign -= 2
        if shape == SERIES:
            star = x + 5 + 16 * faces.index(joker) // (size - 1)
            sign = x + (21 if star < x + 13 else 5)
        sprite(art.SMALL, art.STARS, star, y + 13, colours.JOKER)
    sprite(art.SMALL, mark, sign, y + 13 + (colour != colours.SHAMROCK), colour)
