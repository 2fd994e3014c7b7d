"""Random shapes, as the arguments of `Canvas.box`, and their picture worked out pixel by pixel."""

import struct

from assets import record

from handheld.gfx import art, colours
from handheld.gfx.raster import CORNERS

WIDTH, HEIGHT = 64, 51


def glyph_at(sheet, index):
    return struct.unpack_from("<H", record(sheet), art.HEADER + 2 * index)[0]


def rgb565(colour):
    return int.from_bytes(colours.PALETTE[2 * colour : 2 * colour + 2])


def blend(ink, under, eighths):
    fields = ((11, 31), (5, 63), (0, 31))
    return sum(
        ((ink >> at & mask) * eighths + (under >> at & mask) * (8 - eighths)) // 8 << at
        for at, mask in fields
    )


def painted(shapes):
    pixels = [[rgb565(colours.FELT)] * WIDTH for _ in range(HEIGHT)]
    for left, top, width, height, colour, form in shapes:
        for y in range(height):
            for x in range(width):
                if form > 7:
                    at = y * width + x
                    four = record(form >> 13)[(form & 0x1FFF) + 5 + at // 4]
                    eighths = (0, 3, 6, 8)[four >> at % 4 * 2 & 3]
                else:
                    edge = min(y, height - 1 - y)
                    inset = CORNERS[form * 8 + edge] if edge < form else 0
                    eighths = 8 * (inset <= x < width - inset)
                row = pixels[top + y]
                row[left + x] = blend(rgb565(colour), row[left + x], eighths)
    return pixels


def random_shape(chance):
    if chance.random() < 0.5:
        sheet, count = chance.choice([(art.WIDE_TILE, art.BACK), (art.LOGO, 4), (art.SMALL, 6)])
        glyph = glyph_at(sheet, chance.randrange(count))
        form, (width, height) = sheet << 13 | glyph, record(sheet)[glyph + 3 : glyph + 5]
    else:
        form = chance.randrange(8)
        width, height = chance.randint(2 * form + 1, 40), chance.randint(2 * form + 1, 30)
    x, y = chance.randint(0, WIDTH - width), chance.randint(0, HEIGHT - height)
    return x, y, width, height, chance.randrange(len(colours.PALETTE) // 2), form
