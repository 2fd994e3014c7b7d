"""Draws a rack, lying on the bottom bar: the person's, or any hand that is shown."""

from handheld.gfx import art, colours
from handheld.gfx.tile_art import TileSize
from handheld.table.rack import runs
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

_SHORT_ROW = const(11)
_SHORT_TILE = const(27)  # the height of the lowest tiles
_FOOT = const(17)  # how far down such a tile its mark is
_LEAST_GAP = const(3)  # between runs, on a folded rack


class Shelf:
    def __init__(self, chrome: "Chrome", joker: int, row: int = _SHORT_ROW) -> None:
        """The tiles are as large as the glass allows, with `row` slots to a row."""
        width, height = chrome.canvas.width, chrome.canvas.height
        self.joker = joker
        self._row = row
        self._bottom = chrome.bottom
        if row > _SHORT_ROW:
            self.pitch = width // row
            self.size = TileSize(self.pitch - 1, _SHORT_TILE)
            headroom = 0 if height < 150 else 3
        else:
            self.pitch = (width - 6) // row
            tall, headroom = _tallest_tile(chrome, self.pitch)
            self.size = TileSize(self.pitch - 2, tall)
        self._ledge = 2 if headroom < 4 else 3  # under each row
        self._headroom = headroom  # above each row
        self._step = headroom + self.size.height + self._ledge  # from one row to the next
        self._left = (width - row * self.pitch + self.pitch - self.size.width) // 2
        self.unfold()

    def unfold(self) -> None:
        self._folded: dict[int, int] | None = None  # the x of each slot that has a tile
        self.top = self._bottom - 2 * self._step

    def fold(self, slots: bytes | bytearray) -> None:
        """Draw these tiles in one row, in their order and their runs, if they fit in one."""
        self.unfold()
        found = list(runs(slots, self._row))
        spare = (self._row - sum([len(run) for _, run in found])) * self.pitch
        gap = min(self.pitch, spare // max(1, len(found) - 1))
        if gap < _LEAST_GAP:
            return
        self.top += self._step
        self._folded = {}
        x = self._left
        for first, run in found:
            for slot in range(first, first + len(run)):
                self._folded[slot] = x
                x += self.pitch
            x += gap

    def position(self, slot: int) -> tuple[int, int]:
        y = self.top + self._headroom
        if self._folded is not None:
            return self._folded.get(slot, self._left), y
        row, column = divmod(slot, self._row)
        return self._left + column * self.pitch, y + row * self._step

    def draw(
        self,
        canvas: "Canvas",
        slots: bytes | bytearray,
        underlines: "Sequence[tuple[int, int]]" = (),
        fresh: int = 0,
        hidden: "Container[int]" = (),
        marked: bytes | bytearray = b"",
    ) -> None:
        """An underline is a first slot and a length. `marked` has a 1 for each face to mark."""
        size, pitch, joker = self.size, self.pitch, self.joker
        canvas.box(0, self.top, canvas.width, self._bottom - self.top, colours.WOOD, 0)
        for y in range(self.top + self._step - self._ledge, self._bottom, self._step):
            canvas.box(0, y, canvas.width, self._ledge, colours.WOOD_DARK, 0)
        for slot, length in underlines:
            x, y = self.position(slot)
            canvas.box(x, y + size.height, self._width_of(length), self._ledge, colours.GOLD, 0)
        for slot, run in runs(slots, self._row):
            x, y = self.position(slot)
            for tile in run:
                if tile not in hidden:
                    body = colours.FRESH if tile == fresh else colours.IVORY
                    size.draw(canvas, tile, x, y, joker, body)
                    if marked and marked[tile & FACE]:
                        self._draw_foot(canvas, tile, x, y)
                x += pitch

    def draw_cursor(
        self,
        canvas: "Canvas",
        tiles: bytes | bytearray,
        slot: int,
        fresh: int,
        carried: bool,
        marked: bytes | bytearray = b"",
    ) -> None:
        """Tiles raised in a frame, which reaches down to the rack to hide none beside them."""
        x, y = self.position(slot)
        # The frame stays clear of the words above the rack. A meld's stays clear of the other row.
        is_meld = len(tiles) > 1 and not carried
        ceiling = y - self._headroom if is_meld else self.top
        top = max(y - (9 if carried else 6), ceiling - 2)
        lift = min(6 if carried else 3, y - top - 1)
        left = max(0, x - 2)
        right = min(canvas.width, x + self._width_of(len(tiles)) + 2)
        colour = colours.GOLD if carried else colours.CURSOR
        canvas.box(left, top, right - left, y + self.size.height + 2 - top, colour, 3)
        for tile in tiles:
            body = colours.FRESH if tile == fresh else colours.IVORY
            self.size.draw(canvas, tile, x, y - lift, self.joker, body)
            if marked and marked[tile & FACE]:
                self._draw_foot(canvas, tile, x, y - lift)
            x += self.pitch

    def _width_of(self, tiles: int) -> int:
        return (tiles - 1) * self.pitch + self.size.width

    def _draw_foot(self, canvas: "Canvas", tile: int, x: int, y: int) -> None:
        """Cover a low tile's mark with the same in white, on a foot of its colour."""
        face, size = tile & FACE, self.size
        if face == self.joker:
            return
        if face == FALSE_JOKER:
            colour, mark = colours.CLOVER, art.CLOVER
        else:
            colour, mark = face >> 4, art.MARKS + (face >> 4)
        canvas.box(x, y + _FOOT, size.width, size.height - _FOOT - 1, colour, 0)
        canvas.sprite(size.sheet, mark, x + size.width // 2, y - 1, colours.WHITE)


def _tallest_tile(chrome: "Chrome", pitch: int) -> tuple[int, int]:
    """The height of a short row's tiles, and the room above them."""
    height = chrome.canvas.height
    # From 200 rows up the table has two rows of its own, which need all that the rack can spare.
    if height < 170 or 200 <= height < 228:
        return _SHORT_TILE, 1
    if chrome.compact:
        return 34, 2
    return 38 if pitch > 25 and height >= 236 else 34, 5
