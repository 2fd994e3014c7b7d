"""Draws the shapes that no font has: colour marks, the star, the clover and key symbols."""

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


def _clover() -> Image.Image:
    """Four leaves and no stem, so that it cannot be taken for a club."""
    return _polygons(
        *(_circle(x, y, 0.225) for x in (0.23, 0.77) for y in (0.23, 0.77)),
        _diamond(0.5, 0.5, 0.22),
    )


def _rings() -> Image.Image:
    """The sign of a partner."""
    image, draw = _canvas()
    for start in 0, 0.36:
        box = [side * _SIDE for side in (start, start, start + 0.63, start + 0.63)]
        draw.ellipse(box, outline=255, width=_SIDE // 8)
    return image


def _again() -> Image.Image:
    """An arrow that goes round."""
    image = _polygons([(0.95, 0), (1, 0.5), (0.52, 0.4)])
    ImageDraw.Draw(image).arc((0, 10, _SIDE - 10, _SIDE), 25, 320, fill=255, width=_SIDE // 6)
    return image


def _tick() -> Image.Image:
    return _polygons([(0, 0.55), (0.16, 0.39), (0.38, 0.6), (0.84, 0.08), (1, 0.24), (0.38, 0.92)])


def _cross() -> Image.Image:
    falling = [(0, 0.16), (0.16, 0), (1, 0.84), (0.84, 1)]
    return _polygons(falling, [(1 - x, y) for x, y in falling])


def _taken() -> Image.Image:
    return _polygons(_bar(0.34, 0, 0.66, 0.5), [(0, 0.45), (1, 0.45), (0.5, 1)])


def _diamond(x: float, y: float, radius: float) -> Points:
    return [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)]


def _back() -> Image.Image:
    """The pattern on the back of a tile."""
    spots = [
        (0.5, 0.12),
        (0.5, 0.5),
        (0.5, 0.88),
        (0.2, 0.31),
        (0.8, 0.31),
        (0.2, 0.69),
        (0.8, 0.69),
    ]
    return _polygons(
        *([(x, y - 0.12), (x + 0.2, y), (x, y + 0.12), (x - 0.2, y)] for x, y in spots)
    )


def _trophy() -> Image.Image:
    bowl = [(0.2, 0), (0.8, 0), *_circle(0.5, 0.3, 0.3)[:25]]
    image = _polygons(
        bowl, _bar(0.44, 0.55, 0.56, 0.85), [(0.34, 0.82), (0.66, 0.82), (0.76, 1), (0.24, 1)]
    )
    for left in 0.0, 0.68:
        box = (left * _SIDE, 0.08 * _SIDE, (left + 0.32) * _SIDE, 0.44 * _SIDE)
        ImageDraw.Draw(image).ellipse(box, outline=255, width=_SIDE // 16)
    image.paste(0, (_SIDE * 7 // 20, _SIDE // 9), sprite("★", _SIDE * 3 // 10, _SIDE * 3 // 10))
    return image


_SHAPES: dict[str, Callable[[], Image.Image]] = {
    "♥": _heart,
    "●": lambda: _polygons(_circle(0.5, 0.5, 0.5)),
    "▲": lambda: _polygons([(0.5, 0), (1, 1), (0, 1)]),
    "▼": lambda: _polygons([(0, 0), (1, 0), (0.5, 1)]),
    "◀": lambda: _polygons([(0, 0.5), (1, 0), (1, 1)]),
    "▶": lambda: _polygons([(1, 0.5), (0, 0), (0, 1)]),
    "■": lambda: _polygons(_bar(0, 0, 1, 1)),
    "★": _star,
    "✤": _clover,
    "∞": _rings,
    "↻": _again,
    "✓": _tick,
    "✗": _cross,
    "↓": _taken,
    "◆": lambda: _polygons(_diamond(0.5, 0.5, 0.5)),
    "◈": _back,
    "🏆": _trophy,
}


def sprite(symbol: str, width: int, height: int) -> Image.Image:
    """The symbol as grey coverage, filling the given size."""
    image = _SHAPES[symbol]()
    return image.crop(image.getbbox()).resize((width, height), Image.Resampling.BOX)


def stars(count: int, side: int) -> Image.Image:
    """A bot's level. At five pixels a star is a blot, so those are diamonds."""
    one = sprite("★" if side > 5 else "◆", side, side)
    pitch = side - 1 if side > 5 else side
    image = Image.new("L", (pitch * (count - 1) + side, side))
    for index in range(count):
        image.paste(255, (index * pitch, 0), one)
    return image
