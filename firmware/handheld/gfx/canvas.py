"""What screens draw on: it records boxes and glyphs as a frame (see raster.py for the layout).

A font is two bytes, its line height and the advance of a space, and then the atlas position of
each letter, two bytes each: ASCII from the space on, then `art.EXTRA_LETTERS`.
"""

from handheld.gfx.art import ATLAS, EXTRA_LETTERS, MISSING
from okey.native import const, micropython, ptr8, ptr32

LEFT = const(0)
CENTRE = const(1)
RIGHT = const(2)

_MAX_SHAPES = const(288)
_ASCII_LETTERS = const(95)
_MEASURE_ONLY = const(-1)
_OVERHANG = const(1)  # how far a letter's ink may reach beyond its advance


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.frame = bytearray(4 + 8 * _MAX_SHAPES)
        # Counts what could not be drawn: a shape off the glass, cut text, a letter with no glyph.
        self.flaws = 0
        self.clear()

    def clear(self) -> None:
        self.frame[:4] = b"\1\0\0\0"

    @micropython.viper
    def box(self, x: int, y: int, width: int, height: int, colour: int, radius: int) -> int:
        """A filled box with corners of radius 0 to 7. Glyphs pass their atlas position instead."""
        shapes = ptr32(self.frame)
        end = shapes[0]
        if (
            (x | y | width | height) < 0
            or x + width > int(self.width)
            or y + height > int(self.height)
            or end > 2 * _MAX_SHAPES
        ):
            self.flaws = int(self.flaws) + 1
        else:
            shapes[end] = y | (y + height) << 8 | x << 16 | colour << 25
            shapes[end + 1] = width | radius << 9
            shapes[0] = end + 2
        return 0

    @micropython.viper
    def sprite(self, glyph: int, centre: int, top: int, colour: int) -> int:
        atlas = ptr8(ATLAS)
        width = atlas[glyph + 3]
        self.box(centre - (width >> 1), top, width, atlas[glyph + 4], colour, glyph)
        return 0

    @micropython.viper
    def _write(self, font: object, text: object, x: int, y: int, limit: int, colour: int) -> int:
        """Record UTF-8 text as far as x = limit, and return the x at which it ends."""
        atlas = ptr8(ATLAS)
        glyphs = ptr8(font)
        extras = ptr8(EXTRA_LETTERS)
        extra_count = int(len(EXTRA_LETTERS)) >> 1
        utf8 = ptr8(text)
        shapes = ptr32(self.frame)
        missing = int(MISSING)
        if limit > int(self.width) - _OVERHANG:
            limit = int(self.width) - _OVERHANG
        if x < _OVERHANG or y < 0 or y + glyphs[0] > int(self.height):
            limit = -1  # off the glass, so that no letter fits
        letters_left = int(len(text))  # type: ignore[arg-type]
        index = 0
        while letters_left:
            letters_left -= 1
            code = utf8[index]
            index += 1
            if code >= 0x80:
                more = 1 if code < 0xE0 else 2 if code < 0xF0 else 3
                code &= 0x3F >> more
                while more:
                    code = code << 6 | utf8[index] & 0x3F
                    index += 1
                    more -= 1
            letter = code - 32
            if letter < 0 or letter >= _ASCII_LETTERS:
                letter = 0
                while letter < extra_count and (
                    extras[2 * letter] | extras[2 * letter + 1] << 8 != code
                ):
                    letter += 1
                letter += _ASCII_LETTERS
            glyph = glyphs[2 * letter + 2] | glyphs[2 * letter + 3] << 8
            if letter == 0:
                x += glyphs[1]
                continue
            if colour != _MEASURE_ONLY:
                end = shapes[0]
                fits = x + atlas[glyph] <= limit and end <= 2 * _MAX_SHAPES
                if fits:
                    left = x + atlas[glyph + 1] - _OVERHANG
                    top = y + atlas[glyph + 2]
                    shapes[end] = top | (top + atlas[glyph + 4]) << 8 | left << 16 | colour << 25
                    shapes[end + 1] = atlas[glyph + 3] | glyph << 9
                    shapes[0] = end + 2
                if glyph == missing or not fits:
                    self.flaws = int(self.flaws) + 1
            x += atlas[glyph]
        return x

    def measure(self, font: bytes, text: str) -> int:
        return self._write(font, text, 0, 0, 0, _MEASURE_ONLY)

    def text(
        self,
        font: bytes,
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
            start += max(0, width - self._write(font, text, 0, 0, 0, _MEASURE_ONLY)) * align // 2
        return self._write(font, text, start, y, x + width, colour)

    def wrap(self, font: bytes, text: str, width: int) -> list[str]:
        """Break text into lines at spaces and newlines."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split(" "):
                longer = line + " " + word if line else word
                if line and self.measure(font, longer) > width:
                    lines.append(line)
                    longer = word
                line = longer
            lines.append(line)
        return lines
