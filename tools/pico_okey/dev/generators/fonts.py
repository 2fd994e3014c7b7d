"""Writes firmware/handheld/gfx/sheets.toml: the fonts, sprites and portraits.

The letters come from Roboto Condensed (Debian: fonts-roboto-unhinted). `handheld/gfx/art.py` gives
the layout of a sheet, and the order of the sheets and of their sprites.
"""

import argparse
import string
import struct
import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from pico_okey.assets import SHEETS, words
from pico_okey.dev.generators import emblems, portraits
from pico_okey.dev.generators.sprites import sprite, stars

_DEBIAN_FONTS = Path("/usr/share/fonts/truetype/roboto/unhinted")
_HEADER = 4
_SPRITES_IN_A_FONT = 32
_ASCII = [chr(code) for code in range(32, 127)]
_UNUSED_ASCII = "#$&*<>@[\\]^`{|}~"
_SYMBOLS = "●◀▶▲▼★✓✗↓∞↻"
_COLOUR_MARKS = "♥●▲■"


def _glyph(image: Image.Image, top: int = 0, advance: int = 0, left: int = 0) -> bytes:
    levels = [(grey * 3 + 127) // 255 for grey in image.tobytes()]
    return bytes([advance, left + 1, top, *image.size]) + bytes(
        sum(level << 2 * place for place, level in enumerate(levels[start : start + 4]))
        for start in range(0, len(levels), 4)
    )


def _sheet(header: tuple[int, ...], entries: list[bytes | int]) -> bytes:
    """An entry is a glyph, which is stored once, or a number for the table as it is."""
    glyphs = b""
    starts: dict[bytes, int] = {}
    for entry in entries:
        if isinstance(entry, bytes) and entry not in starts:
            starts[entry] = _HEADER + 2 * len(entries) + len(glyphs)
            glyphs += entry
    table = [starts[entry] if isinstance(entry, bytes) else entry for entry in entries]
    start = bytes(header).ljust(_HEADER, b"\0") + struct.pack(f"<{len(table)}H", *table)
    return start + glyphs + bytes(3)  # pixels are read four bytes at a time


def _render(font: ImageFont.FreeTypeFont, letter: str, baseline: int, side: int) -> Image.Image:
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((side // 4, baseline), letter, 255, font, anchor="ls")
    return image


def _ink(path: Path, letter: str) -> Image.Image:
    image = _render(ImageFont.truetype(path, 200), letter, 300, 400)
    return image.crop(image.getbbox())


def _letter(font: ImageFont.FreeTypeFont, letter: str, line: int, baseline: int) -> bytes:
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
    return _glyph(image.crop(box), box[1], round(font.getlength(letter)), left)


def _font(path: Path, size: int, line: int, baseline: int, sprites: list[bytes]) -> bytes:
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    side, extras = size * 2 // 3, _extra_letters()
    missing = _glyph(sprite("■", 5, 5), 6, 7, 1)

    def glyph(letter: str) -> bytes:
        if letter in _SYMBOLS:
            return _glyph(sprite(letter, side, side), baseline - side, side + 1)
        if letter == " " or letter in _UNUSED_ASCII:
            return missing
        return _letter(font, letter, line, baseline)

    entries: list[bytes | int] = [missing, *sprites]
    entries += [missing] * (_SPRITES_IN_A_FONT - len(entries)) + list(map(glyph, _ASCII))
    for letter in extras:
        entries += [ord(letter), glyph(letter)]
    return _sheet((line, round(font.getlength(" ")), len(extras)), entries)


def _figure(path: Path, letter: str, width: int, height: int) -> Image.Image:
    return _ink(path, letter).resize((width, height), Image.Resampling.BOX)


def _numeral(path: Path, number: int, width: int, height: int) -> Image.Image:
    """Full-height figures. Two are narrowed, so that they lie closer to each other than to the
    next tile's."""
    one = height * 3 // 10 + 1
    if number < 10:
        return _figure(path, str(number), one + 1 if number == 1 else height * 2 // 3, height)
    if number != 11:
        one = min(one, (width + 1) // 3)
    second = one if number == 11 else width - one - 1
    image = Image.new("L", (one + 1 + second, height))
    image.paste(_figure(path, "1", one, height), (0, 0))
    image.paste(_figure(path, str(number - 10), second, height), (one + 1, 0))
    return image


def _tile_sheet(path: Path, height: int, numeral: tuple[int, int], star: int, mark: int) -> bytes:
    top, back = 2 if height < 30 else 3, star - 3
    entries: list[bytes | int] = [_glyph(sprite("★", star, star - 1), (height - star) // 2)]
    entries += [_glyph(_numeral(path, number, *numeral), top) for number in range(1, 14)]
    foot = top + numeral[1] + (1 if height < 30 else 2)
    entries.append(_glyph(sprite("✤", mark + 1, mark + 1), foot))
    entries += _marks(mark, foot + (1 if height < 30 else 0))
    return _sheet((), [*entries, _glyph(sprite("◈", back, height - 8), 4)])


def _marks(width: int, top: int) -> list[bytes]:
    sizes = [(width, width - 1)] * 3 + [(width - 2, width - 2)]
    return [_glyph(sprite(mark, *size), top) for mark, size in zip(_COLOUR_MARKS, sizes)]


def _portrait(person: portraits.Person, side: int) -> bytes:
    entries: list[bytes | int] = []
    for layer in portraits.layers(person, side):
        left, top, right, bottom = layer.getbbox() or (0, 0, 1, 1)
        margin = min(left, side - right)  # a sprite is drawn by its centre
        entries.append(_glyph(layer.crop((margin, top, side - margin, bottom)), top))
    return _sheet(person.colours, entries)


def _extra_letters() -> str:
    texts = (text for language in words.languages().values() for text in words.flat(language))
    letters = set("".join(texts) + _SYMBOLS + "−×·…“”ÇĞİÖŞÜçğıöşü")
    return "".join(sorted(letters - set(string.printable)))


def source(fonts: Path) -> str:
    bold, medium = fonts / "RobotoCondensed-Bold.ttf", fonts / "RobotoCondensed-Medium.ttf"
    small = [*_marks(7, 0), _glyph(sprite("✤", 7, 7))]
    small += [_glyph(stars(count, side)) for side in (8, 5) for count in range(1, 5)]
    small += [_glyph(_numeral(bold, number, 10, 11)) for number in range(1, 14)]
    sheets = {
        "small": _font(medium, 15, 16, 13, small),
        "body": _font(medium, 19, 22, 17, []),
        "short_tile": _tile_sheet(bold, 27, (13, 15), 17, 8),
        "tall_tile": _tile_sheet(bold, 34, (13, 17), 17, 10),
        "wide_tile": _tile_sheet(bold, 38, (19, 20), 21, 12),
        "logo": _sheet((), [_glyph(_figure(bold, letter, 21, 28)) for letter in "OKEY"]),
        "trophy": _sheet((), [_glyph(sprite("🏆", *size)) for size in ((52, 56), (12, 14))]),
    }
    for side in 20, 28:
        for number, person in enumerate(portraits.CAST):
            sheets[f"face_{side}_{number}"] = _portrait(person, side)
    sheets["slim_tile"] = _tile_sheet(bold, 27, (13, 15), 15, 8)
    sheets["emblems"] = _sheet((), [_glyph(emblem) for emblem in emblems.sprites()])
    header = (
        "# Sheets of glyphs, in hexadecimal. Generated by `make fonts`; do not edit.\n"
        "# Letters and numerals are rasterised from Roboto Condensed, copyright 2015 Google Inc.,\n"
        "# under the Apache License 2.0 (LICENSES/Roboto.txt).\n"
    )
    return header + "".join(
        f'{name} = """\n{textwrap.fill(sheet.hex(), 96)}"""\n' for name, sheet in sheets.items()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=_DEBIAN_FONTS, help="Roboto's folder")
    fonts = parser.parse_args().fonts
    if not (fonts / "RobotoCondensed-Bold.ttf").exists():
        parser.exit(1, f"no Roboto Condensed in {fonts}: sudo apt install fonts-roboto-unhinted\n")
    SHEETS.write_text(source(fonts), "utf-8")


if __name__ == "__main__":
    main()
