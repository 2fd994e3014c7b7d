"""Draws the cast: for each person a layer of hair or headwear, and one of features.

The firmware puts them over a plain face, which spans 0.2 to 0.8 of the width from 0.14 down.
"""

from typing import NamedTuple

from PIL import Image, ImageDraw

# Places in handheld/gfx/colours.py.
_RED, _BLUE, _BLACK, _WOOD, _BROWN = 0, 2, 3, 10, 11
_MIST, _GOLD, _PURPLE, _SKIN, _TAN, _ROSE, _SKY, _GREY = 13, 14, 15, 20, 21, 22, 23, 24
_SIDE = 280

# Ellipses (left, top, right, bottom) to fill, and then to cut out.
_FRINGE = (0.14, 0.02, 0.86, 0.62), (0.2, 0.28, 0.8, 1.1)
_HAIR: dict[str, tuple[list, list]] = {
    "short": ([_FRINGE[0]], [_FRINGE[1]]),
    "curly": (
        [
            (x, y, x + 0.28, y + 0.28)
            for x, y in ((0.08, 0.2), (0.18, 0.04), (0.36, 0), (0.54, 0.04), (0.64, 0.2))
        ],
        [(0.22, 0.3, 0.78, 1)],
    ),
    "long": (
        [(0.1, 0.02, 0.9, 0.8), (0.05, 0.3, 0.35, 1), (0.65, 0.3, 0.95, 1)],
        [(0.23, 0.25, 0.77, 1.02)],
    ),
    "bob": ([(0.06, 0.02, 0.94, 0.95)], [(0.23, 0.32, 0.77, 1.2)]),
    "bunches": ([_FRINGE[0], (0, 0.3, 0.24, 0.75), (0.76, 0.3, 1, 0.75)], [_FRINGE[1]]),
    "bun": ([(0.14, 0.1, 0.86, 0.66), (0.36, 0, 0.64, 0.24)], [_FRINGE[1]]),
    "bald": ([(0.11, 0.3, 0.27, 0.62), (0.73, 0.3, 0.89, 0.62)], []),
    "cap": ([(0.14, 0.02, 0.86, 0.36), (0.04, 0.2, 0.96, 0.36)], []),
    "scarf": ([(0.08, 0.02, 0.92, 1.1)], [(0.24, 0.26, 0.76, 0.94)]),
    "beard": (
        [_FRINGE[0], (0.17, 0.4, 0.83, 1.04)],
        [(0.22, 0.26, 0.78, 0.7), (0.36, 0.72, 0.64, 0.88)],
    ),
}


class Person(NamedTuple):
    hair: str
    colours: tuple[int, int, int]  # ground, skin, hair
    glasses: bool = False
    moustache: bool = False


# In the order of `NAMES` in text/en/cast.toml.
CAST = (
    Person("curly", (_MIST, _SKIN, _WOOD)),
    Person("bunches", (_ROSE, _SKIN, _BROWN)),
    Person("cap", (_SKY, _TAN, _RED)),
    Person("short", (_SKY, _TAN, _BLACK), moustache=True),
    Person("long", (_ROSE, _SKIN, _BLACK)),
    Person("beard", (_MIST, _SKIN, _BROWN)),
    Person("bob", (_SKY, _SKIN, _RED), glasses=True),
    Person("bald", (_WOOD, _SKIN, _GREY), moustache=True),
    Person("scarf", (_MIST, _TAN, _PURPLE)),
    Person("bun", (_BLUE, _SKIN, _GREY), glasses=True),
    Person("cap", (_ROSE, _SKIN, _BLACK), glasses=True, moustache=True),
    Person("long", (_PURPLE, _TAN, _GOLD)),
)


def layers(person: Person, side: int) -> list[Image.Image]:
    hair, features = Image.new("L", (_SIDE, _SIDE)), Image.new("L", (_SIDE, _SIDE))
    for boxes, grey in zip(_HAIR[person.hair], (255, 0)):
        for box in boxes:
            ImageDraw.Draw(hair).ellipse(_scaled(*box), grey)
    draw = ImageDraw.Draw(features)
    for x in 0.375, 0.625:
        draw.ellipse(_scaled(x - 0.045, 0.45, x + 0.045, 0.56), 255)
        if person.glasses:
            draw.ellipse(_scaled(x - 0.135, 0.37, x + 0.135, 0.64), outline=255, width=_SIDE // 30)
    if person.moustache:
        draw.chord(_scaled(0.3, 0.65, 0.7, 0.89), 180, 360, 255)
    else:
        draw.arc(_scaled(0.36, 0.62, 0.64, 0.83), 25, 155, 255, _SIDE // 22)
    return [layer.resize((side, side), Image.Resampling.BOX) for layer in (hair, features)]


def _scaled(*box: float) -> list[float]:
    return [edge * _SIDE for edge in box]
