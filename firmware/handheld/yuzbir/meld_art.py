"""A meld on the table, as small tiles side by side. Each okey shows what it stands for."""

from handheld.gfx import art, colours, tile_art
from handheld.gfx.tile_art import SMALL_HEIGHT, SMALL_WIDTH
from okey.native import TYPE_CHECKING, const, micropython, ptr8
from okey.tiles import FACE, FALSE_JOKER
from okey.yuzbir.melds import ACCEPTS, FIRST, played_face
from okey.yuzbir.moves import GROUP, SERIES, SHAPE

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas

MELD_GAP = const(4)
MELD_ROW = const(22)  # from one row of melds to the next
# From one tile of a meld to the next. Two figures are easier to read with room beside them.
WIDE_PITCH = const(15)
TIGHT_PITCH = const(13)
_COLOUR_OF_BIT = {1: 0, 2: 1, 4: 2, 8: 3}


def draw_meld(
    canvas: "Canvas", meld: int, tiles: bytes, joker: int, x: int, y: int, pitch: int, body: int
) -> None:
    """`meld` is the integer of okey/yuzbir/melds.py for these tiles."""
    if meld & SHAPE == GROUP:
        tiles = _in_colour_order(tiles, joker)
    canvas.box(x, y, len(tiles) * pitch, SMALL_HEIGHT, body, 2)
    x += (pitch - SMALL_WIDTH) // 2
    place = _draw_plain_tiles(canvas, tiles, 0, joker, x, y, pitch)
    while place < len(tiles):
        tile = tiles[place]
        if tile & FACE == joker:
            _draw_okey(canvas, meld, place, x + place * pitch, y)
        else:
            tile_art.draw_small(canvas, tile, x + place * pitch, y, joker, body)
        place = _draw_plain_tiles(canvas, tiles, place + 1, joker, x, y, pitch)


@micropython.viper
def _draw_plain_tiles(
    surface: object, meld: object, place: int, joker: int, left: int, y: int, pitch: int
) -> int:
    """Draw a meld's tiles from one place on. Returns that of the next okey, true or false."""
    canvas: Any = surface  # viper takes no class as an annotation of an argument
    sprite = canvas.sprite  # looking it up takes a third as long as calling it
    box = canvas.box
    tiles = ptr8(meld)
    count = int(len(meld))  # type: ignore[arg-type]
    edge = (pitch + SMALL_WIDTH >> 1) - 1  # of a tile, where a line parts it from the next
    while place < count:
        face = tiles[place] & FACE
        if face == joker or face == FALSE_JOKER:
            break
        x = left + place * pitch
        sprite(art.SMALL, art.FIGURES + (face & 15), x + 6, y + 1, face >> 4)
        sprite(art.SMALL, art.CHIP_MARKS + (face >> 4), x + 6, y + 13, face >> 4)
        place += 1
        if place < count:
            box(x + edge, y + 1, 1, SMALL_HEIGHT - 2, colours.IVORY_EDGE, 0)
    return place


def _draw_okey(canvas: "Canvas", meld: int, place: int, x: int, y: int) -> None:
    """The number that it stands for, over a star. It is purple if its colour could be either."""
    number, ink = meld >> FIRST & 15, meld >> FIRST + 4 & 3
    if meld & SHAPE == SERIES:
        number += place
    elif meld & SHAPE == GROUP:
        ink = _COLOUR_OF_BIT.get(meld >> ACCEPTS, colours.JOKER)
    canvas.box(x, y, SMALL_WIDTH, SMALL_HEIGHT, colours.JOKER, 2)
    if number:  # a pair of okeys stands for nothing
        canvas.box(x + 1, y, SMALL_WIDTH - 2, 13, colours.WHITE, 0)
        canvas.sprite(art.SMALL, art.FIGURES + number, x + 6, y + 1, ink)
    canvas.sprite(art.SMALL, art.STARS, x + 7, y + 12, colours.GOLD)


def _in_colour_order(group: bytes, joker: int) -> bytes:
    """Red, yellow, blue and black, and then any okey, so that a missing colour is easy to see."""
    faces = [tile & FACE for tile in group]
    if joker not in faces and FALSE_JOKER not in faces:  # as in most, and twice as quick
        faces.sort()
        return bytes(faces)
    plain = sorted([played_face(t, joker) << 8 | t for t in group if t & FACE != joker])
    return bytes([rank & 0xFF for rank in plain] + [t for t in group if t & FACE == joker])
