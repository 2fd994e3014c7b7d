"""Where everything lies on the classic table. This code is dropped once the table is set.

A layout is `(top, bottom, line, size, middle, places)`:

    top, bottom   the felt's rows, and `line` the top of the bar for messages
    size          of the tiles on the felt
    middle        the x of the stock, the indicator and the okey; their y, and that of their labels;
                  the margin of the okey's frame; whether the indicator has room for a label
    places        for each seat, what `_place` is given, as one array: that takes the least RAM
"""

from array import array

from handheld.gfx import art
from handheld.gfx.tile_art import TileSize
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome

    Numbers = tuple[int, ...]
    Seating = tuple[TileSize, Numbers, list[array[int]]]
    Layout = tuple[int, int, int, TileSize, Numbers, list[array[int]]]

# The sides of the table, counter-clockwise from the person, that each number of players uses.
_SIDES = (b"\0\2", b"\0\1\3", b"\0\1\2\3")
_NAME_AND_SCORE = const(48)  # the least width of a plate with both in one line


def lay_out(chrome: "Chrome", bottom: int, players: int) -> "Layout":
    """`bottom` is the top of the rack."""
    # With keys at the corners there is a bar at the top, and messages go between the arrows.
    top, line = chrome.bar, chrome.bottom if chrome.corner_keys else 0
    if not (chrome.corner_keys or chrome.compact):
        top, bottom = 0, bottom - chrome.bar
        line = bottom
    seat = _in_a_row if chrome.compact else _round_the_table
    return (top, bottom, line) + seat(chrome.canvas.width, top, bottom, players)


def _place(
    plate: "Numbers",  # x, y, width, height
    mat: "Numbers",  # the same, under the pile
    name: "Numbers",  # x, y, width; no width for no name
    score: "Numbers",  # the same. In the name's line it goes to the right, or else in the centre
    pile: "Numbers",  # x, y
    face: "Numbers" = (0, 0, 0),  # x, y, size
    stars: "Numbers" = (0, 0, 0),  # centre, y, the first level's sprite
    taken: "Numbers" = (0, 0),  # x, y of the tile last taken; with no room, an arrow marks the face
) -> "array[int]":
    return array("h", plate + mat + name + score + face + stars + pile + taken)


def _in_a_row(width: int, top: int, bottom: int, players: int) -> "Seating":
    """Play passes from left to right, so the pile on offer lies just left of the stock."""
    room = bottom - top
    height = min(room - 2 * (room > 44), 78 if room >= 76 else 60)
    large = height >= 56 and width >= 300
    size = TileSize(26, 38) if large else TileSize(19, 34 if height >= 52 else 27)
    pitch = size.width + 3 + (width >= 260) * 2
    # The person has no portrait, so their plate gives way first, down to the width of its pile.
    spare, own = width - 3 * pitch - 2, _NAME_AND_SCORE
    if spare - own < (players - 1) * (size.width + 33):
        own = size.width + 3
    card = min(74, (spare - own) // (players - 1))
    left, y = (spare - own - (players - 1) * card) // 2, top + (room - height) // 2
    stock = left + (players - 1) * card + 2
    body = min(height, 60) - 14  # of a plate, under its words
    tile_y, line = y + 14 + (body - size.height) // 2, y - (height < 46)
    face = art.LARGE_FACE if body >= 40 and card - size.width >= 38 else art.SMALL_FACE
    stars = art.TINY_STARS if face == art.SMALL_FACE else art.STARS
    face_y = y + 14 + (body - face - (6 if face == art.SMALL_FACE else 9)) // 2

    x = stock + 3 * pitch
    plate, label = (x, y, own, height), (x + 2, line, own - 4)
    pile = x + (own - size.width) // 2, tile_y
    places = [_place(plate, plate, label if own == _NAME_AND_SCORE else (0, 0, 0), label, pile)]
    for x in range(left, stock - 2, card):
        edge = 1 + (card > 50) + (card > 56)
        plate, label = (x, y, card - 2, height), (x + edge, line, card - 2 - 2 * edge)
        pile = x + card - size.width - 3 - edge, tile_y
        middle = (x + pile[0]) // 2
        portrait, level = (middle - face // 2, face_y, face), (middle, face_y + face + 1, stars)
        taken = (x + card // 2 - 14, y + height - 20) if height > 60 else (0, 0)
        places.append(_place(plate, plate, label, label, pile, portrait, level, taken))
    line = max(line, tile_y - 17)
    return size, (stock, stock + pitch, stock + 2 * pitch, tile_y, line, 1, 0), places


def _round_the_table(width: int, top: int, bottom: int, players: int) -> "Seating":
    """Each pile lies at its owner's right hand, on a mat that is joined to their plate."""
    # Never taller than the rack's tiles, whose sheet of glyphs these then share.
    tall = 34 if bottom - top < 110 else 36 if width < 292 else 38
    size, face = TileSize(26, tall), art.LARGE_FACE
    top, bottom = top + 2, bottom - 2
    card, mat = 35 + (width - 240) // 6, size.height + 4
    left, right, low = card + 7, width - card - 33, bottom - mat + 2  # of the piles
    inner = left + 32  # where the plates of the person and the one opposite would end
    span = width - 2 * inner

    def beside(x: int, mat_x: int, pile_x: int, y: int) -> "array[int]":
        middle, first = x + card // 2, (top + bottom) // 2 - 46
        return _place(
            (x, top, card, bottom - top),
            (mat_x, y - 2, 42, mat),
            (x, first + 28, card),
            (x, first + 54, card),
            (pile_x, y),
            (middle - face // 2, first, face),
            (middle, first + 45, art.STARS),
            (middle - 13, first + 72),
        )

    label = inner + 6, bottom - 17, span - 6
    plate = inner + 1, bottom - 17, span + 10, 17
    own = _place(plate, (right - 2, low - 2, 30, mat), label, label, (right, low))
    label = inner + 30, top - 1, span - 34
    far = _place(
        (inner - 10, top, span + 10, 32),
        (left - 2, top, 30, mat),
        label,
        label,
        (left, top + 2),
        (inner - 2, top + 2, face),
        (inner + 43, top + 19, art.STARS),
        (inner + span - 28, top + 13),
    )
    after = beside(width - 1 - card, right - 2, right, top + 2)
    places = own, after, far, beside(1, left - 14, left, low)
    pitch, x = min(50, (span - 30) * 4 // 9 + 4), width // 2 - 14
    y = (top + bottom - size.height) // 2 + (players == 3) * -8
    middle = x - pitch, x, x + pitch, y, y + size.height, 3 + (pitch > 36) * 2, pitch >= 48
    return size, middle, [places[side] for side in _SIDES[players - 2]]
