"""Writes firmware/handheld/gfx/art.py: the fonts and sprites, as one atlas of glyphs.

The letters come from Roboto Condensed (Debian: fonts-roboto-unhinted); docs/fonts.md has the
credit. `raster.py` and `canvas.py` describe the layout.
"""

import argparse
import string
import struct
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from pico_okey.generators.sprites import level_bars, sprite
from pico_okey.paths import FIRMWARE

_DEBIAN_FONTS = Path("/usr/share/fonts/truetype/roboto/unhinted")
_FIRST_GLYPH = 8  # smaller values mean a corner radius
_ASCII = [chr(code) for code in range(32, 127)]
_UNUSED_ASCII = "#$&*<=>@[\\]^`{|}~"
# Beyond the letters of the shipped languages, so that German or French need no new glyphs.
_SPARE_LETTERS = "äÄßéèêà"
_SYMBOLS = "●◀▶▲▼★✓✗↓"
_COLOUR_MARKS = "♥●▲■"


class Atlas:
    def __init__(self) -> None:
        self.data = bytearray(_FIRST_GLYPH)
        self._starts: dict[bytes, int] = {}

    def add(self, image: Image.Image, advance: int = 0, left: int = 0, top: int = 0) -> int:
        """Store a grey image as a glyph, once, and return where it starts."""
        levels = [(grey * 3 + 127) // 255 for grey in image.tobytes()]
        glyph = bytes([advance, left + 1, top, *image.size]) + bytes(
            sum(level << 2 * place for place, level in enumerate(levels[start : start + 4]))
            for start in range(0, len(levels), 4)
        )
        if glyph not in self._starts:
            self._starts[glyph] = len(self.data)
            self.data += glyph
        return self._starts[glyph]


def _render(font: ImageFont.FreeTypeFont, letter: str, baseline: int, side: int) -> Image.Image:
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((side // 4, baseline), letter, 255, font, anchor="ls")
    return image


def _ink(path: Path, letter: str) -> Image.Image:
    image = _render(ImageFont.truetype(path, 200), letter, 300, 400)
    return image.crop(image.getbbox())


def _add_letter(
    atlas: Atlas, font: ImageFont.FreeTypeFont, letter: str, line: int, baseline: int
) -> int:
    side = 40
    image = _render(font, letter, baseline, side)
    # A cedilla reaches below the line, so what hangs there is squeezed to fit.
    depth = (image.getbbox() or (0, 0, 0, 0))[3]
    if depth > line:
        tail = image.crop((0, baseline, side, depth)).resize((side, line - baseline))
        image.paste(0, (0, baseline, side, side))
        image.paste(tail, (0, baseline))
    box = image.point(lambda grey: 255 * (grey > 42)).getbbox()
    assert box, f"the font has no {letter!r}"
    left = max(-1, box[0] - side // 4)
    return atlas.add(image.crop(box), round(font.getlength(letter)), left, box[1])


def _add_font(
    atlas: Atlas, path: Path, size: int, line: int, baseline: int, extras: str, missing: int
) -> bytes:
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    symbol_side = size * 2 // 3
    starts = []
    for letter in [*_ASCII, *extras]:
        if letter in _SYMBOLS:
            image = sprite(letter, symbol_side, symbol_side)
            starts.append(atlas.add(image, symbol_side + 1, 0, baseline - symbol_side))
        elif letter == " " or letter in _UNUSED_ASCII:
            starts.append(missing)
        else:
            starts.append(_add_letter(atlas, font, letter, line, baseline))
    space = round(font.getlength(" "))
    return struct.pack(f"<BB{len(starts) + 1}H", line, space, *starts, missing)


def _numeral(path: Path, text: str, width: int, height: int) -> Image.Image:
    """Full-height figures, narrowed only as far as two of them need."""
    gap = 16
    inks = [_ink(path, letter) for letter in text]
    image = Image.new("L", (sum(ink.width + gap for ink in inks) - gap, inks[-1].height))
    x = 0
    for ink in inks:
        image.paste(ink.resize((ink.width, image.height)), (x, 0))
        x += ink.width + gap
    natural = round(image.width * height / image.height * 1.08 / 2) * 2
    return image.resize((min(width, natural), height), Image.Resampling.BOX)


def _add_tile_art(
    atlas: Atlas, path: Path, numeral: tuple[int, int], mark: int, shamrock: int
) -> tuple[int, ...]:
    """The star, numerals 1 to 13, the shamrock, then the four colour marks."""
    star = numeral[0] if numeral[0] < 20 else 22
    images = [sprite("★", star, star - 1)]
    images += [_numeral(path, str(number), *numeral) for number in range(1, 14)]
    images.append(sprite("♣", shamrock + shamrock % 2, shamrock))
    return tuple(atlas.add(image) for image in images) + _add_marks(atlas, mark)


def _add_marks(atlas: Atlas, width: int) -> tuple[int, ...]:
    sizes = [(width, width - 1)] * 3 + [(width - 2, width - 2)]
    return tuple(atlas.add(sprite(mark, *size)) for mark, size in zip(_COLOUR_MARKS, sizes))


def _extra_letters() -> str:
    sources = (FIRMWARE / "handheld" / "text").glob("*.py")
    used = {letter for source in sources for letter in source.read_text("utf-8")}
    letters = used | set(_SPARE_LETTERS + _SYMBOLS + "−·…ÇĞİÖŞÜçğıöşü")
    return "".join(sorted(letters - set(string.printable)))


def _literal(data: bytes) -> str:
    rows = [data[start : start + 23] for start in range(0, len(data), 23)]
    lines = ['    b"' + "".join(f"\\x{byte:02x}" for byte in row) + '"' for row in rows]
    return "(\n" + "\n".join(lines) + "\n)"


def source(fonts: Path) -> str:
    bold, medium = fonts / "RobotoCondensed-Bold.ttf", fonts / "RobotoCondensed-Medium.ttf"
    atlas, extras = Atlas(), _extra_letters()
    missing = atlas.add(sprite("■", 5, 5), 7, 1, 6)
    values = {
        "MISSING": missing,
        "EXTRA_LETTERS": extras.encode("utf-16-le"),
        "SMALL": _add_font(atlas, medium, 15, 16, 13, extras, missing),
        "BODY": _add_font(atlas, medium, 19, 22, 17, extras, missing),
        "SHORT_TILE": _add_tile_art(atlas, bold, (18, 15), 8, 11),
        "TALL_TILE": _add_tile_art(atlas, bold, (18, 17), 10, 13),
        "WIDE_TILE": _add_tile_art(atlas, bold, (22, 20), 12, 16),
        "CHIP_MARKS": _add_marks(atlas, 7),
        "LEVELS": tuple(atlas.add(level_bars(level)) for level in range(4)),
        "LOGO": tuple(atlas.add(_numeral(bold, letter, 26, 28)) for letter in "OKEY"),
        "ATLAS": bytes(atlas.data) + bytes(3),  # pixels are read four bytes at a time
    }
    header = (
        '"""Fonts and sprites. Generated by `make fonts`; do not edit.\n\n'
        "Letters and numerals are rasterised from Roboto Condensed, copyright 2015 Google Inc.,\n"
        'under the Apache License 2.0 (LICENSES/Roboto.txt).\n"""\n\n# fmt: off\n'
    )
    return header + "".join(
        f"{name} = {_literal(value) if isinstance(value, bytes) else _wrapped(value)}\n"
        for name, value in values.items()
    )


def _wrapped(value: object) -> str:
    if not isinstance(value, tuple):
        return repr(value)
    rows = [value[start : start + 12] for start in range(0, len(value), 12)]
    return "(\n" + "".join("    " + ", ".join(map(str, row)) + ",\n" for row in rows) + ")"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=_DEBIAN_FONTS, help="Roboto's folder")
    fonts = parser.parse_args().fonts
    if not (fonts / "RobotoCondensed-Bold.ttf").exists():
        parser.exit(1, f"no Roboto Condensed in {fonts}: sudo apt install fonts-roboto-unhinted\n")
    (FIRMWARE / "handheld" / "gfx" / "art.py").write_text(source(fonts), "utf-8")


if __name__ == "__main__":
    main()
