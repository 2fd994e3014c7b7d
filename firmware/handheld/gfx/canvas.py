"""What screens draw on: it records boxes and glyphs as a frame (see raster.py for the layout)."""

from array import array

from assets import record

from handheld.gfx import art
from okey.native import TYPE_CHECKING, const, micropython, ptr8, ptr32

if TYPE_CHECKING:
    from typing import Any

LEFT = const(0)
CENTRE = const(1)
RIGHT = const(2)

BAND_PIXELS = const(2080)

_MAX_SHAPES = const(BAND_PIXELS // 4 - 1)  # what the band's buffer holds
# The glass's size is in the two words after the band, which a kernel reads faster than attributes.
_WIDTH = const(BAND_PIXELS // 2)
_HEIGHT = const(_WIDTH + 1)
_MEASURE_ONLY = const(-1)
_OVERHANG = const(1)  # how far a letter's ink may reach beyond its advance


def _empty_frame(width: int, height: int) -> memoryview:
    frame = memoryview(array("H", bytearray(4 * (_HEIGHT + 1))))
    frame[0] = 1
    frame[2 * _WIDTH] = width
    frame[2 * _HEIGHT] = height
    return frame


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        # A frame is drawn in one buffer while the last is kept in the other, and then they change
        # places. Between two frames the glass has the first for its band.
        self.frame = _empty_frame(width, height)
        self.shown = _empty_frame(width, height)
        # Counts what could not be drawn: a shape off the glass, cut text, a letter with no glyph.
        self.flaws = 0
        self.sheets: list[Any] = [None] * art.SHEETS
        # The two fonts stay, since a heap that has been in use may have no hole as large.
        self.sheet(art.SMALL)
        self.sheet(art.BODY)
        self.reset()

    def reset(self) -> None:
        """Begin another screen."""
        for sheet in range(art.BODY + 1, art.SHEETS):
            self.sheets[sheet] = None
        self.kept = 0  # words at the start of the last frame
        self.clear()

    def clear(self) -> None:
        self.frame[0], self.frame[1] = 1, 0

    def show(self) -> None:
        """Make the frame the one that is `shown`, and begin another."""
        self.frame, self.shown = self.shown, self.frame
        self.clear()

    def sheet(self, sheet: int) -> bytes:
        if self.sheets[sheet] is None:
            self.sheets[sheet] = record(sheet)
        return self.sheets[sheet]

    def keep(self) -> None:
        """Note that the frame so far will seldom change."""
        self.kept = self.frame[0]

    def repeat(self) -> bool:
        """Begin the frame with what the last one kept, if it kept anything."""
        if kept := self.kept:
            self.frame[: 2 * kept] = self.shown[: 2 * kept]
            self.frame[0] = kept
        return kept > 0

    @micropython.viper
    def box(self, x: int, y: int, width: int, height: int, colour: int, radius: int) -> int:
        """A filled box with corners of radius 0 to 7."""
        shapes = ptr32(self.frame)
        end = shapes[0]
        if (
            (x | y | width | height) < 0
            or x + width > shapes[_WIDTH]
            or y + height > shapes[_HEIGHT]
            or end > 2 * _MAX_SHAPES
        ):
            self.flaws = int(self.flaws) + 1
        else:
            shapes[end] = y | (y + height) << 8 | x << 16 | colour << 25
            shapes[end + 1] = width | radius << 9
            shapes[0] = end + 2
        return 0

    @micropython.viper
    def sprite(self, sheet: int, index: int, centre: int, top: int, colour: int) -> int:
        """One glyph of a sheet, centred on a column."""
        atlas = ptr8(self.sheets[sheet] or self.sheet(sheet))
        index = art.HEADER + 2 * index
        glyph = atlas[index] | atlas[index + 1] << 8
        width = atlas[glyph + 3]
        left = centre - (width >> 1)
        top += atlas[glyph + 2]
        bottom = top + atlas[glyph + 4]
        # Recording it through `box` would take twice as long.
        shapes = ptr32(self.frame)
        end = shapes[0]
        if (
            (left | top) < 0
            or left + width > shapes[_WIDTH]
            or bottom > shapes[_HEIGHT]
            or end > 2 * _MAX_SHAPES
        ):
            self.flaws = int(self.flaws) + 1
        else:
            shapes[end] = top | bottom << 8 | left << 16 | colour << 25
            shapes[end + 1] = width | (sheet << 13 | glyph) << 9
            shapes[0] = end + 2
        return 0

    @micropython.viper
    def copy_along(self, copies: int, pitch: int) -> int:
        """Draw the last shape that many more times, each `pitch` further right. They must fit."""
        shapes = ptr32(self.frame)
        end = shapes[0]
        while copies and end <= 2 * _MAX_SHAPES:
            shapes[end] = shapes[end - 2] + (pitch << 16)
            shapes[end + 1] = shapes[end - 1]
            end += 2
            copies -= 1
        shapes[0] = end
        return 0

    @micropython.viper
    def _write(self, font: int, text: object, x: int, y: int, limit: int, colour: int) -> int:
        """Record a str, or ASCII bytes, as far as x = limit. Returns the x at which it ends."""
        atlas = ptr8(self.sheets[font] or self.sheet(font))
        utf8 = ptr8(text)
        shapes = ptr32(self.frame)
        last_column = shapes[_WIDTH] - _OVERHANG
        if limit > last_column:
            limit = last_column
        if x < _OVERHANG or y < 0 or y + atlas[0] > shapes[_HEIGHT]:
            limit = -1  # off the glass, so that no letter fits
        left = int(len(text))  # type: ignore[arg-type]
        index = 0
        while left:
            left -= 1
            code = utf8[index]
            index += 1
            at = art.HEADER + 2 * code
            if code == 32:
                x += atlas[1]
                continue
            if code > art.EXTRA_LETTERS:
                more = 1 if code < 0xE0 else 2 if code < 0xF0 else 3
                code &= 0x3F >> more
                while more:
                    code = code << 6 | utf8[index] & 0x3F
                    index += 1
                    more -= 1
                at = art.HEADER + 2 * art.EXTRA_LETTERS + 4 * atlas[2]
                while at > art.HEADER + 2 * art.EXTRA_LETTERS and (
                    atlas[at - 4] | atlas[at - 3] << 8 != code
                ):
                    at -= 4
                at -= 2  # with no such letter, this is the entry of "~", which is MISSING
            glyph = atlas[at] | atlas[at + 1] << 8
            if colour != _MEASURE_ONLY:
                end = shapes[0]
                fits = x + atlas[glyph] <= limit and end <= 2 * _MAX_SHAPES
                if fits:
                    edge = x + atlas[glyph + 1] - _OVERHANG
                    top = y + atlas[glyph + 2]
                    shapes[end] = top | (top + atlas[glyph + 4]) << 8 | edge << 16 | colour << 25
                    shapes[end + 1] = atlas[glyph + 3] | (font << 13 | glyph) << 9
                    shapes[0] = end + 2
                if not fits or glyph == atlas[art.HEADER] | atlas[art.HEADER + 1] << 8:
                    self.flaws = int(self.flaws) + 1
            x += atlas[glyph]
        return x

    def measure(self, font: int, text: str | bytes) -> int:
        return self._write(font, text, 0, 0, 0, _MEASURE_ONLY)

    def text(
        self,
        font: int,
        text: str | bytes,
        x: int,
        y: int,
        width: int,
        colour: int,
        align: int = LEFT,
    ) -> int:
        """One line within `width` pixels from x. Returns the x at which it ends.

        Digits are best given as bytes: making a str searches every interned name for a twin.
        """
        start = x
        if align:
            spare = width - self._write(font, text, 0, 0, 0, _MEASURE_ONLY)
            if spare > 0:
                start += spare * align >> 1
        return self._write(font, text, start, y, x + width, colour)
