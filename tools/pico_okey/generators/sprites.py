"""Draws the shapes that no font has: colour marks, the star, the shamrock and key symbols."""

import math
from collections.abc import Callable

from PIL import Image, ImageDraw

_SIDE = 240
Points = list[tuple[float, float]]


def _canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", (_SIDE, _SIDE))
    return image, ImageDraw.Draw(image)


def _polygons(*outlines: Points) -> Image.Image:
    image, draw = _canvas()
    for outline in outlines:
        draw.polygon([(x * _SIDE, y * _SIDE) for x, y in outline], fill=255)
    return image


def _circle(x: float, y: float, radius: float) -> Points:
    angles = [step * math.tau / 48 for step in range(48)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _bar(left: float, top: float, right: float, bottom: float) -> Points:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _heart() -> Image.Image:
    point = [(0.04, 0.42), (0.5, 0.3), (0.96, 0.42), (0.5, 1)]
    return _polygons(_circle(0.25, 0.27, 0.25), _circle(0.75, 0.27, 0.25), point)


def _star() -> Image.Image:
    outline = []
    for corner in range(10):
        radius, angle = (0.5, 0.23)[corner % 2], corner * math.tau / 10
        outline.append((0.5 + radius * math.sin(angle), 0.5 - radius * math.cos(angle)))
    return _polygons(outline)


def _shamrock() -> Image.Image:
    leaves = [_circle(0.5, 0.22, 0.22), _circle(0.22, 0.58, 0.22), _circle(0.78, 0.58, 0.22)]
    stem = [(0.46, 0.3), (0.54, 0.3), (0.6, 1), (0.4, 1)]
    return _polygons(*leaves, stem, _bar(0.3, 0.5, 0.7, 0.6))


def _tick() -> Image.Image:
    return _polygons([(0, 0.55), (0.16, 0.39), (0.38, 0.6), (0.84, 0.08), (1, 0.24), (0.38, 0.92)])


def _cross() -> Image.Image:
    falling = [(0, 0.16), (0.16, 0), (1, 0.84), (0.84, 1)]
    return _polygons(falling, [(1 - x, y) for x, y in falling])


def _taken() -> Image.Image:
    return _polygons(_bar(0.34, 0, 0.66, 0.5), [(0, 0.45), (1, 0.45), (0.5, 1)])


_SHAPES: dict[str, Callable[[], Image.Image]] = {
    "♥": _heart,
    "●": lambda: _polygons(_circle(0.5, 0.5, 0.5)),
    "▲": lambda: _polygons([(0.5, 0), (1, 1), (0, 1)]),
    "▼": lambda: _polygons([(0, 0), (1, 0), (0.5, 1)]),
    "◀": lambda: _polygons([(0, 0.5), (1, 0), (1, 1)]),
    "▶": lambda: _polygons([(1, 0.5), (0, 0), (0, 1)]),
    "■": lambda: _polygons(_bar(0, 0, 1, 1)),
    "★": _star,
    "♣": _shamrock,
    "✓": _tick,
    "✗": _cross,
    "↓": _taken,
}


def sprite(symbol: str, width: int, height: int) -> Image.Image:
    """The symbol as grey coverage, filling the given size."""
    image = _SHAPES[symbol]()
    return image.crop(image.getbbox()).resize((width, height), Image.Resampling.BOX)


def level_bars(level: int) -> Image.Image:
    """Four rising bars, of which a bot's level lights one to four."""
    image = Image.new("L", (15, 10))
    for bar in range(4):
        box = (4 * bar, 6 - 2 * bar, 4 * bar + 3, 10)
        image.paste(255 if bar <= level else 85, box if bar <= level else (box[0], 8, box[2], 10))
    return image
