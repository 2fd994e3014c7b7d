"""Draws a rack of two rows, lying on the bottom bar: the person's, or any hand that is shown."""

from handheld.gfx import colours
from handheld.gfx.tile_art import TileSize
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

_ROW = const(11)


class Shelf:
    def __init__(self, chrome: "Chrome", joker: int, low: bool = False) -> None:
        """The tiles are as large as the glass allows or, if `low`, leave room for a line more."""
        width, height = chrome.canvas.width, chrome.canvas.height
        self.joker = joker
        self.pitch = (width - 6) // _ROW
        # From 200 rows up the players sit round the table, which needs all that the rack can spare.
        if low or height < 170 or 200 <= height < 228:
            tall, self.lift, self._row = 27, 3, 30
        elif chrome.compact:
            tall, self.lift, self._row = 34, 3, 38
        else:
            tall, self.lift = 38 if self.pitch > 25 and height >= 236 else 34, 4
            self._row = tall + 8
        self.size = TileSize(self.pitch - 2, tall)
        self.top = chrome.bottom - 2 * self._row - 2
        self._x = (width - _ROW * self.pitch + 2) // 2
        self._y = self.top + self._row - tall - (3 if self.lift > 3 else 1)

    def position(self, slot: int) -> tuple[int, int]:
        return self._x + slot % _ROW * self.pitch, self._y + slot // _ROW * self._row

    def draw(
        self,
        canvas: "Canvas",
        slots: bytes | bytearray,
        underlines: "Sequence[tuple[int, int]]" = (),
        fresh: int = 0,
        left_out: "Container[int]" = (),
    ) -> None:
        """An underline is a first slot and a length. `left_out` are tiles drawn elsewhere."""
        size, pitch, joker = self.size, self.pitch, self.joker
        canvas.box(0, self.top, canvas.width, 2 * self._row + 2, colours.WOOD, 0)
        for y in self._y, self._y + self._row:
            canvas.box(0, y + size.height, canvas.width, 3, colours.WOOD_DARK, 0)
        for slot, length in underlines:
            x, y = self.position(slot)
            canvas.box(x, y + size.height, length * pitch - 2, 3, colours.GOLD, 0)
        y = self._y
        for row in slots[:_ROW], slots[_ROW:]:
            x = self._x
            for tile in row:
                if tile and tile not in left_out:
                    size.draw(
                        canvas, tile, x, y, joker, colours.FRESH if tile == fresh else colours.IVORY
                    )
                x += pitch
            y += self._row

    def draw_cursor(
        self, canvas: "Canvas", tiles: bytes | bytearray, slot: int, fresh: int, carried: bool
    ) -> None:
        """Tiles raised in a frame, which reaches down to the rack to hide none beside them."""
        x, y = self.position(slot)
        size, lift = self.size, self.lift + (2 if carried else 0)
        width = len(tiles) * self.pitch - 2
        y -= lift
        colour = colours.GOLD if carried else colours.CURSOR
        canvas.box(x - 2, y - 3, width + 4, size.height + lift + 5, colour, 4)
        canvas.box(x, y + size.height - 4, width, 5, colours.NIGHT, 3)
        for tile in tiles:
            body = colours.FRESH if tile == fresh else colours.IVORY
            size.draw(canvas, tile, x, y, self.joker, body)
            x += self.pitch
