"""The rasteriser against a pixel-by-pixel painter, and what is sent when a frame changes."""

import random
import struct

import pytest
from assets import record

from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE, RIGHT, Canvas
from handheld.gfx.glass import Glass
from host_tests.handheld.gfx.shapes import HEIGHT, WIDTH, glyph_at, painted, random_shape


class Lcd:
    width, height = WIDTH, HEIGHT

    def __init__(self):
        self.pixels = [[None] * WIDTH for _ in range(HEIGHT)]
        self.windows = []
        self.to_come = []

    def window(self, x, y, width, height):
        assert not self.to_come
        self.windows.append((x, y, width, height))
        self.to_come = [(x + at % width, y + at // width) for at in range(width * height)][::-1]

    def send(self, data):
        data = bytes(data)
        for pixel in struct.unpack(f">{len(data) // 2}H", data):
            x, y = self.to_come.pop()
            self.pixels[y][x] = pixel


def show(glass, shapes):
    for shape in [(0, 0, WIDTH, HEIGHT, colours.FELT, 0), *shapes]:
        glass.canvas.box(*shape)
        if shape[-1] >> 13:
            glass.canvas.sheet(shape[-1] >> 13)
    glass.present()
    while not glass.paint():
        pass
    assert not glass._lcd.to_come


@pytest.mark.parametrize("seed", range(4))
def test_the_panel_equals_the_latest_frame_after_any_change(seed):
    chance = random.Random(seed)
    lcd = Lcd()
    glass = Glass(lcd)
    shapes = [random_shape(chance) for _ in range(8)]
    for _ in range(12):
        show(glass, shapes)
        assert lcd.pixels == painted(shapes)
        moved = shapes.pop(chance.randrange(len(shapes)))
        shapes.insert(chance.randrange(8), chance.choice([moved, random_shape(chance)]))


def test_only_what_changed_is_sent():
    lcd = Lcd()
    glass = Glass(lcd)
    show(glass, [(10, 17, 6, 4, colours.RED, 0)])
    lcd.windows.clear()
    show(glass, [(10, 17, 6, 4, colours.RED, 0)])
    assert lcd.windows == []
    show(glass, [(10, 17, 6, 4, colours.BLUE, 0)])
    assert lcd.windows == [(10, 16, 6, 16)]


def test_a_long_change_leaves_the_shapes_after_it_alone():
    lcd = Lcd()
    glass = Glass(lcd)
    steady = (10, 40, 6, 4, colours.RED, 0)
    show(glass, [(x % 50, 2, 1, 1 + x // 50, colours.RED, 0) for x in range(200)] + [steady])
    lcd.windows.clear()
    show(glass, [steady])
    assert lcd.windows == [(0, 0, 50, 16)]


def test_the_canvas_holds_510_shapes():
    lcd = Lcd()
    glass = Glass(lcd)
    dots = [(at % 50, at // 50, 1, 1, at % 7, 0) for at in range(510)]
    show(glass, dots)
    assert (glass.canvas.flaws, lcd.pixels) == (0, painted(dots))


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.text(art.SMALL, "too long", 0, 0, 20, 0),
        lambda canvas: canvas.text(art.SMALL, "too long", 0, 0, 20, 0, CENTRE),
        lambda canvas: canvas.text(art.SMALL, "Ж", 0, 0, 60, 0),
        lambda canvas: canvas.text(art.SMALL, "a😀", 0, 0, 60, 0),
        lambda canvas: canvas.text(art.BODY, "low", 0, HEIGHT - 10, 60, 0),
        lambda canvas: canvas.box(-1, 0, 5, 5, 0, 0),
        lambda canvas: canvas.sprite(art.SMALL, art.STARS, 1, 0, 0),
        lambda canvas: canvas.sprite(art.SMALL, art.STARS, WIDTH - 1, 0, 0),
        lambda canvas: canvas.sprite(art.SMALL, art.STARS, 20, HEIGHT - 1, 0),
        lambda canvas: [canvas.sprite(art.SMALL, art.STARS, 20, 0, 0) for _ in range(1000)],
        lambda canvas: [canvas.box(0, 0, 1, 1, 0, 0) for _ in range(1000)],
    ],
)
def test_what_cannot_be_drawn_is_counted_as_a_flaw(draw):
    canvas = Canvas(WIDTH, HEIGHT)
    draw(canvas)
    assert canvas.flaws


@pytest.mark.parametrize("font", [art.SMALL, art.BODY])
def test_every_turkish_letter_has_a_glyph_of_its_own(font):
    drawn = set()
    letters = "çğıöşüÇĞİÖŞÜcgiosuCGIOSU"
    for letter in letters:
        canvas = Canvas(WIDTH, HEIGHT)
        assert canvas.text(font, letter, 4, 0, 40, 0, RIGHT) == 44
        assert canvas.flaws == 0
        drawn.add(bytes(canvas.frame))
    assert len(drawn) == len(letters)


def test_numerals_on_the_default_board_are_at_least_16_pixels_high():
    sheet = tile_art.TileSize(19, 34).sheet
    assert all(record(sheet)[glyph_at(sheet, number) + 4] >= 16 for number in range(1, 14))
