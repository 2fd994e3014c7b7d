"""Draws the emblem of each of the cup's venues, and the padlock of one that is not open yet.

An emblem is drawn on a grid of 100 by 100, in white, with details cut out of it in black.
"""

from collections.abc import Callable

from PIL import Image, ImageDraw

_Pen = ImageDraw.ImageDraw
_GRID = 100
_INK = 255
_CUT = 0


def _coffee_cup(pen: _Pen) -> None:
    pen.pieslice((8, 0, 74, 84), 0, 180, _INK)
    pen.ellipse((62, 44, 96, 72), outline=_INK, width=8)
    pen.rounded_rectangle((2, 89, 86, 99), 5, _INK)
    for x in 27, 52:
        pen.line([(x + 4, 4), (x - 3, 14), (x + 4, 24), (x - 2, 34)], _INK, 8, "curve")


def _tea_glass(pen: _Pen) -> None:
    half_widths = ((0, 27), (16, 22), (34, 16), (44, 16), (60, 23), (70, 24), (83, 17))
    left = [(50 - half, y) for y, half in half_widths]
    right = [(50 + half, y) for y, half in reversed(half_widths)]
    pen.polygon(left + right, _INK)
    pen.polygon([(32, 6), (68, 6), (63, 21), (37, 21)], _CUT)
    pen.polygon([(6, 88), (94, 88), (80, 99), (20, 99)], _INK)


def _ferry(pen: _Pen) -> None:
    pen.polygon([(0, 64), (99, 58), (86, 86), (10, 86)], _INK)
    pen.rectangle((14, 38, 82, 64), _INK)
    pen.polygon([(36, 10), (54, 10), (57, 33), (39, 33)], _INK)
    for x in 21, 41, 61:
        pen.rectangle((x, 46, x + 13, 57), _CUT)
    pen.rounded_rectangle((0, 92, 99, 99), 4, _INK)


def _sun_on_the_sea(pen: _Pen) -> None:
    pen.pieslice((24, 38, 76, 90), 180, 360, _INK)
    for ray in (
        (50, 30, 50, 8),
        (26, 39, 12, 24),
        (74, 39, 88, 24),
        (16, 59, 0, 56),
        (84, 59, 99, 56),
    ):
        pen.line(ray, _INK, 9)
    pen.rounded_rectangle((4, 72, 96, 81), 4, _INK)
    pen.rounded_rectangle((24, 90, 76, 99), 4, _INK)


def _tower(pen: _Pen) -> None:
    pen.polygon([(50, 0), (74, 34), (26, 34)], _INK)
    pen.rectangle((22, 40, 78, 49), _INK)
    pen.rectangle((30, 49, 70, 99), _INK)
    pen.rectangle((6, 80, 94, 99), _INK)
    for x in 37, 54:
        pen.rectangle((x, 55, x + 9, 68), _CUT)
    pen.rounded_rectangle((43, 80, 57, 110), 7, _CUT)


def _medal(pen: _Pen) -> None:
    pen.polygon([(12, 0), (38, 0), (58, 40), (36, 44)], _INK)
    pen.polygon([(88, 0), (62, 0), (42, 40), (64, 44)], _INK)
    pen.ellipse((14, 33, 86, 105), _CUT)
    pen.ellipse((20, 39, 80, 99), _INK)
    pen.ellipse((35, 54, 65, 84), outline=_CUT, width=7)


def _crown(pen: _Pen) -> None:
    pen.polygon([(6, 30), (32, 54), (50, 18), (68, 54), (94, 30), (84, 78), (16, 78)], _INK)
    for x, y in (8, 26), (50, 14), (92, 26):
        pen.ellipse((x - 8, y - 8, x + 8, y + 8), _INK)
    pen.rectangle((16, 86, 84, 97), _INK)


def _padlock(pen: _Pen) -> None:
    pen.rounded_rectangle((22, 0, 78, 80), 28, outline=_INK, width=14)
    pen.rounded_rectangle((8, 44, 92, 99), 9, _INK)
    pen.rectangle((43, 58, 57, 84), _CUT)


_VENUES = (_coffee_cup, _tea_glass, _ferry, _sun_on_the_sea, _tower, _medal, _crown)


def _drawn(draw: Callable[[_Pen], None], side: int) -> Image.Image:
    image = Image.new("L", (_GRID, _GRID))
    draw(ImageDraw.Draw(image))
    return image.resize((side, side), Image.Resampling.BOX)


def sprites() -> list[Image.Image]:
    """In the order that `handheld/gfx/art.py` gives for its sheet EMBLEMS."""
    return [*(_drawn(venue, 22) for venue in _VENUES), _drawn(_padlock, 14)]
