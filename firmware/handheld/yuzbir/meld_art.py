"""A meld on the table, as small tiles side by side. Each okey shows what it stands for."""

from handheld.gfx import art, colours, tile_art
from handheld.gfx.tile_art import SMALL_HEIGHT, SMALL_WIDTH
from okey.native import TYPE_CHECKING, const, micropython, ptr8
from okey.tiles import FACE, FALSE_JOKER
from okey.yuzbir.melds import FIRST
from okey.yuzbir.moves import GROUP, SERIES, SHAPE, SIZE

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas

MELD_GAP = const(4)
MELD_ROW = const(22)  # from one row of melds to the next
# From one tile of a meld to the next. Two figures are easier to read with room beside them.
WIDE_PITCH = const(15)
TIGHT_PITCH = const(13)
_COLOURS = const(4)
_ON_DARK = (colours.ROSE, colours.GOLD, colours.SKY, colours.BLACK)  # by a tile's colour


def places_in(meld: int) -> int:
    """How many tiles wide a meld is drawn. A group keeps a place for each colour."""
    return _COLOURS if meld & SHAPE == GROUP else meld & SIZE


@micropython.viper
def draw_meld(
    surface: object, meld: int, held: object, joker: int, x: int, y: int, pitch: int, body: int
) -> int:
    """`meld` is the integer of okey/yuzbir/melds.py for the tiles `held`.

    Viper, since a full table has seventy tiles.
    """
    canvas: Any = surface  # viper takes no class as an annotation of an argument
    ordered: Any = held
    if meld & SHAPE == GROUP:
        ordered = _by_colour(ordered, meld & SIZE, joker)
    tiles = ptr8(ordered)
    count = int(len(ordered))
    canvas.box(x, y, count * pitch, SMALL_HEIGHT, body, 2)
    canvas.box(x + pitch - 1, y + 1, 1, SMALL_HEIGHT - 2, colours.IVORY_EDGE, 0)
    canvas.copy_along(count - 2, pitch)  # a line parts each tile from the next
    sprite = canvas.sprite  # looking it up takes a third as long as calling it
    x += pitch - SMALL_WIDTH >> 1
    for place in range(count):
        face = tiles[place] & FACE
        if face == 0:
            _draw_gap(canvas, place, x, y)
        elif face == joker:
            _draw_okey(canvas, meld, place, x, y, pitch)
        elif face == FALSE_JOKER:
            tile_art.draw_small(canvas, face, x, y, joker, body)
        else:
            sprite(art.SMALL, art.FIGURES + (face & 15), x + 6, y + 1, face >> 4)
            sprite(art.SMALL, art.CHIP_MARKS + (face >> 4), x + 6, y + 13, face >> 4)
        x += pitch
    return 0


def _draw_gap(canvas: "Canvas", colour: int, x: int, y: int) -> None:
    """The place of the colour that a group lacks, with that colour's mark."""
    canvas.box(x + 1, y + 1, SMALL_WIDTH - 2, SMALL_HEIGHT - 2, colours.NIGHT, 1)
    if colour == colours.BLACK:  # an outline, or its mark would not show
        canvas.box(x + 3, y + 6, 7, 7, colours.MIST, 0)
    canvas.sprite(art.SMALL, art.CHIP_MARKS + colour, x + 6, y + 7, _ON_DARK[colour])


def _draw_okey(canvas: "Canvas", meld: int, place: int, x: int, y: int, pitch: int) -> None:
    """The number that it stands for, over a star. Its place in the meld gives its colour."""
    number = meld >> FIRST & 15
    if meld & SHAPE == SERIES:
        number += place
    canvas.box(x - (pitch - SMALL_WIDTH) // 2, y, pitch, SMALL_HEIGHT, colours.JOKER, 2)
    if number:  # a pair of okeys stands for nothing
        canvas.sprite(art.SMALL, art.FIGURES + number, x + 6, y + 1, colours.WHITE)
    canvas.sprite(art.SMALL, art.STARS, x + 7, y + 12, colours.GOLD)


@micropython.viper
def _by_colour(tiles: ptr8, count: int, joker: int) -> object:
    """A group's faces in the places of red, yellow, blue and black. An okey takes a free one."""
    ordered = bytearray(_COLOURS)
    faces = ptr8(ordered)
    okeys = 0
    for place in range(count):
        face = tiles[place] & FACE
        if face == joker:
            okeys += 1
        else:
            faces[(joker if face == FALSE_JOKER else face) >> 4] = face
    place = _COLOURS
    while okeys:
        place -= 1
        if faces[place] == 0:
            faces[place] = joker
            okeys -= 1
    return ordered
