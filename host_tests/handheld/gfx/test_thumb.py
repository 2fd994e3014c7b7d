"""The assembler that paints on a Pico, against the picture worked out pixel by pixel."""

import random
import struct
import zlib

import pytest

from handheld.gfx import art, colours
from host_tests.handheld.gfx.shapes import HEIGHT, WIDTH, painted, random_shape
from pico_okey.chip import Chip

pytestmark = pytest.mark.chip

GUARD = b"\xa5" * 16  # on each side of the band
PAINT = f"""
import main, handheld.gfx.art, handheld.gfx.colours, handheld.gfx.raster
from array import array
from binascii import crc32
from handheld.gfx.canvas import Canvas
from handheld.gfx.thumb import locate, paint_band

def paint(shapes, areas):
    canvas = Canvas({WIDTH}, {HEIGHT})
    for shape in shapes:
        canvas.box(*shape)
        if shape[-1] >> 13:
            canvas.sheet(shape[-1] >> 13)
    for area in areas:
        guarded = bytearray({GUARD!r} + bytes(2 * area[2] * area[3]) + {GUARD!r})
        band = memoryview(guarded)[{len(GUARD)}:]
        paint_band(band, canvas.frame, locate(canvas.sheets), array("H", area))
        print(crc32(guarded))
"""


def random_area(chance):
    left, top = chance.randrange(WIDTH), chance.randrange(HEIGHT)
    return left, top, chance.randint(1, WIDTH - left), chance.randint(1, HEIGHT - top)


def thin_box(chance):
    """One that may be empty, or smaller than its corners."""
    width, height, radius = chance.randrange(12), chance.randrange(12), chance.randrange(8)
    return chance.randrange(50), chance.randrange(38), width, height, chance.randrange(4), radius


def checksum(picture, left, top, width, height):
    pixels = [pixel for row in picture[top : top + height] for pixel in row[left : left + width]]
    return zlib.crc32(GUARD + struct.pack(f">{len(pixels)}H", *pixels) + GUARD)


def test_any_area_of_any_frame_gets_its_own_pixels_and_nothing_beside_them():
    chance = random.Random(1)
    with Chip(seed=1, start=False, files={"/main.py": b""}) as chip:
        chip.run_code(PAINT)
        for _ in range(40):
            shapes = [chance.choice((random_shape, thin_box))(chance) for _ in range(16)]
            areas = [(0, 0, WIDTH, HEIGHT), *(random_area(chance) for _ in range(12))]
            frame = [(0, 0, WIDTH, HEIGHT, colours.FELT, 0), *shapes]
            printed = chip.run_code(f"paint({frame}, {areas})", fresh=False)
            picture = painted(shapes)
            assert list(map(int, printed.split())) == [checksum(picture, *area) for area in areas]


DROP = """
import gc
canvas = Canvas(64, 64)
size = len(canvas.sheet({sheet})) - 200  # less the names and numbers that this code makes
locate(canvas.sheets)
gc.collect()
before = gc.mem_alloc()
canvas.reset()
locate(canvas.sheets)
gc.collect()
print(before - gc.mem_alloc() >= size)
"""


def test_the_painter_does_not_keep_a_dropped_sheet_in_ram():
    with Chip(seed=1, start=False, files={"/main.py": b""}) as chip:
        assert chip.run_code(PAINT + DROP.format(sheet=art.WIDE_TILE)) == "True\n"
