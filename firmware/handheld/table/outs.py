"""All the outs of a hand. Each face has its own place, so two hands are easy to compare."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FALSE_JOKER, colour_of, number_of

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

LEAST_HEIGHT = const(84)
_COLOURS = const(4)
_NUMBERS = const(13)  # the okey's column follows theirs
_TALLEST = const(30)
_LEGEND = const(20)


def draw_outs(
    chrome: "Chrome", canvas: "Canvas", top: int, bottom: int, outs: dict[int, int], joker: int
) -> None:
    """A row for each colour. Under a number is its colour's mark for each copy that can come."""
    room = bottom - top
    if room >= _COLOURS * 26 + _LEGEND:
        room -= _LEGEND
        chrome.draw_line(chrome.text[words.A_MARK_A_COPY], top + room, colours.MIST)
    width = canvas.width // (_NUMBERS + 1)
    height = min(_TALLEST, room // _COLOURS)
    left = (canvas.width - (_NUMBERS + 1) * width) // 2
    top += (room - _COLOURS * height) // 2
    for row in range(_COLOURS):
        canvas.box(left, top + row * height, _NUMBERS * width - 1, height - 1, colours.FELT_DARK, 3)
    for face, copies in outs.items():
        played = joker if face == FALSE_JOKER else face
        colour, number = colour_of(played), number_of(played)
        body, ink, sign, column = colours.IVORY, colour, str(number), number - 1
        if face == joker:
            body, ink, sign, column = colours.JOKER, colours.GOLD, "★", _NUMBERS
        elif face == FALSE_JOKER:
            body = colours.MINT
        x, y = left + column * width, top + colour * height
        canvas.box(x, y, width - 1, height - 1, body, 3)
        y += (height - 25) // 2
        canvas.text(art.SMALL, sign, x - 1, y, width + 1, ink, CENTRE)
        y += 15 if height > 22 else 14
        mark = art.CHIP_MARKS + colour
        if face == FALSE_JOKER:
            mark, ink = art.CHIP_CLOVER, colours.CLOVER
        for offset in (-4, 4) if copies > 1 else (0,):
            canvas.sprite(art.SMALL, mark, x + (width - 1) // 2 + offset, y, ink)
