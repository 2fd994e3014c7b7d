"""All the outs of a throw. Each face has its own place, so two throws are easy to compare."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FALSE_JOKER

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

_COLUMNS = const(14)  # the numbers, and then the okey
_TALLEST = const(30)


def draw_outs(
    chrome: "Chrome", canvas: "Canvas", top: int, faces: bytes, counts: bytes, joker: int
) -> None:
    """A row for each colour. Under a number is its colour's mark for each unseen copy."""
    width, room = canvas.width // _COLUMNS, chrome.bottom - top
    height = min(_TALLEST, room // 4)
    if room >= 4 * height + 20:
        room -= 20
        chrome.draw_line(chrome.text[words.PUZZLE_COPIES], top + room, colours.MIST)
    left, top = (canvas.width - _COLUMNS * width) // 2, top + (room - 4 * height) // 2
    for row in range(4):
        canvas.box(left, top + row * height, 13 * width - 1, height - 1, colours.FELT_DARK, 3)
    for face, copies in zip(faces, counts):
        body, ink, mark = colours.IVORY, face >> 4, art.CHIP_MARKS + (face >> 4)
        if face == joker:
            body, ink, face = colours.JOKER, colours.GOLD, _COLUMNS
        elif face == FALSE_JOKER:
            face, ink, mark = joker, joker >> 4, art.CHIP_MARKS + (joker >> 4)
        x, y = left + ((face & 15) - 1) * width, top + (face >> 4) * height
        canvas.box(x, y, width - 1, height - 1, body, 3)
        y += (height - 25) // 2
        sign = "★" if face == _COLUMNS else str(face & 15)
        canvas.text(art.SMALL, sign, x - 1, y, width + 1, ink, CENTRE)
        for middle in (-4, 4) if copies > 1 else (0,):
            canvas.sprite(
                art.SMALL, mark, x + (width - 1) // 2 + middle, y + 14 + (height > 22), ink
            )
