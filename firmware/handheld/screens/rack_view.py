"""Draws a rack: the person's on the table, and any hand on the result and review screens."""

from handheld import rack as racks
from handheld.gfx import colours
from okey.native import TYPE_CHECKING
from okey.tiles import joker_face

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.screens.table_layout import RackLayout


class RackView:
    def __init__(self, layout: "RackLayout", indicator: int) -> None:
        self._layout = layout
        self._indicator = indicator
        self._joker = joker_face(indicator)
        self._positions = [layout.position(slot) for slot in range(racks.SLOTS)]
        self._underlined: tuple[bytes, bool] | None = None
        self._underlines: list[tuple[int, int]] = []

    def draw(
        self,
        canvas: "Canvas",
        rack: bytearray,
        by_pairs: bool,
        fresh: int = 0,
        left_out: tuple[int, ...] = (),
        stands_for: dict[int, int] | None = None,
    ) -> None:
        """`left_out` are tiles that are drawn elsewhere; `stands_for` maps a joker to a face."""
        layout, positions = self._layout, self._positions
        size = layout.size
        canvas.box(0, layout.top, canvas.width, layout.height, colours.WOOD, 0)
        for slot in 0, racks.ROW:
            y = positions[slot][1] + size.height
            canvas.box(0, y, canvas.width, 3, colours.WOOD_DARK, 0)
        if self._underlined != (rack, by_pairs):
            self._underlined = (bytes(rack), by_pairs)
            self._underlines = racks.underlines(rack, self._indicator, by_pairs)
        for slot, length in self._underlines:
            x, y = positions[slot]
            canvas.box(x, y + size.height, length * layout.pitch - 1, 3, colours.GOLD, 0)
        for slot in range(racks.SLOTS):
            tile = rack[slot]
            if tile and tile not in left_out:
                x, y = positions[slot]
                if stands_for and tile in stands_for:
                    size.draw_stand_in(canvas, stands_for[tile], x, y)
                elif tile == fresh:
                    self._draw_fresh(canvas, tile, x, y)
                else:
                    size.draw(canvas, tile, x, y, self._joker, colours.IVORY)

    def _draw_fresh(self, canvas: "Canvas", tile: int, x: int, y: int) -> None:
        size = self._layout.size
        size.draw(canvas, tile, x, y, self._joker, colours.FRESH)
        canvas.box(x + size.width - 6, y + size.height - 6, 6, 6, colours.BLUE, 2)

    def draw_cursor(
        self, canvas: "Canvas", tile: int, slot: int, fresh: int, carried: bool
    ) -> None:
        layout = self._layout
        x, y = self._positions[slot]
        size, lift = layout.size, layout.lift + (4 if carried else 0)
        # The frame reaches down to the rack, so it is bold without hiding the tiles beside it.
        height = size.height + lift + 5
        colour = colours.GOLD if carried else colours.CURSOR
        y -= lift
        canvas.box(x - 2, y - 3, size.width + 4, height, colour, 4)
        canvas.box(x, y + size.height - 4, size.width, 5, colours.NIGHT, 3)
        if tile == fresh:
            self._draw_fresh(canvas, tile, x, y)
        else:
            size.draw(canvas, tile, x, y, self._joker, colours.IVORY)
