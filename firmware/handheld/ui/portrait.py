"""A member of the cast: a face, and a star for each level."""

from handheld.gfx import art, colours
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas

# The colours that a portrait's sheet begins with.
_GROUND = const(0)
_SKIN = const(1)
_HAIR = const(2)


def draw_portrait(canvas: "Canvas", person: int, x: int, y: int, size: int) -> None:
    """`size` is art.SMALL_FACE or art.LARGE_FACE."""
    sheet = person + (art.LARGE_FACES if size == art.LARGE_FACE else art.SMALL_FACES)
    inks = canvas.sheet(sheet)
    side = size // 5
    top = size // 7
    canvas.box(x, y, size, size, inks[_GROUND], 4)
    canvas.box(x + side, y + top, size - 2 * side, size - top - 1, inks[_SKIN], size // 4)
    canvas.sprite(sheet, art.HAIR, x + size // 2, y, inks[_HAIR])
    canvas.sprite(sheet, art.FEATURES, x + size // 2, y, colours.BLACK)


def draw_person(canvas: "Canvas", x: int, y: int, size: int) -> None:
    """Whoever holds the device: a plain head and shoulders."""
    head = size * 2 // 5
    canvas.box(x, y, size, size, colours.SKY, 4)
    canvas.box(x + (size - head) // 2, y + 3, head, head + 1, colours.NIGHT, head // 2)
    canvas.box(x + 4, y + head + 5, size - 8, size - head - 6, colours.NIGHT, 4)
