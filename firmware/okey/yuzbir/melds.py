"""Melds on the table: what makes one, what it is worth and which tiles it accepts.

A *played* face is what a tile counts as: WILD for a joker, and the joker's face for a false one.
Beside its tiles, each meld is one small integer, which answers every question of the rules:

    bits 27-14: what it accepts    13-8: its first played face    7-0: `shape | size`

A series or a pair accepts numbers of its colour, a bit for each, and a group colours of its number.
"""

from okey.moves import KIND, TILE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER
from okey.yuzbir.moves import ADD_HIGH, ADD_LOW, GROUP, INDEX, PAIR, SERIES, SHAPE, SIZE, SWAP
from okey.yuzbir.rules import TWO_AN_END

if TYPE_CHECKING:
    from okey.yuzbir.round import Round
    from okey.yuzbir.view import View

WILD = const(FALSE_JOKER)
FIRST = const(8)
ACCEPTS = const(14)
_EVERY_NUMBER = const(0x3FFE)


def played_face(tile: int, joker: int) -> int:
    """The face that a tile plays as. Given a played face, it gives back the printed one."""
    face = tile & FACE
    return WILD if face == joker else joker if face == FALSE_JOKER else face


def make_meld(shape: int, tiles: bytes, joker: int) -> int:
    """The meld that these tiles make in this order, or 0 if they make none of this shape."""
    size = len(tiles)
    first = accepts = 0
    for place, tile in enumerate(tiles):
        face = played_face(tile, joker)
        if face == WILD:
            if shape != GROUP:
                accepts |= 1 << place if shape == SERIES else 1
            continue
        if shape == GROUP:
            colour = 1 << (face >> 4)
            if accepts & colour:
                return 0
            accepts |= colour
            face &= 15
        elif shape == SERIES:
            if not 0 < (face & 15) - place <= 14 - size:
                return 0
            face -= place
        if first and face != first:
            return 0
        first = face
    if shape == PAIR and size == 2:
        accepts = accepts << (first & 15) & _EVERY_NUMBER  # two jokers stand for no number
    elif shape == GROUP and 3 <= size <= 4:
        accepts ^= 15
    elif shape == SERIES and size >= 3:
        accepts = (1 | accepts << 1 | 2 << size) << (first & 15) - 1 & _EVERY_NUMBER
    else:
        return 0
    return accepts << ACCEPTS | first << FIRST | shape | size


def points(meld: int) -> int:
    """The sum of a series' or a group's numbers; 0 for a pair."""
    size, number = meld & SIZE, meld >> FIRST & 15
    if meld & SHAPE == SERIES:
        return size * (2 * number + size - 1) // 2
    return size * number if meld & SHAPE == GROUP else 0


def fit(meld: int, face: int, end: int = ADD_HIGH) -> int:
    """How a meld accepts a played face: ADD_LOW, ADD_HIGH, SWAP or 0. A joker prefers `end`."""
    shape, size, low = meld & SHAPE, meld & SIZE, meld >> FIRST & 15
    if shape == GROUP:
        if face == WILD or (face & 15 == low and meld >> ACCEPTS + (face >> 4) & 1):
            return ADD_HIGH if size == 3 else 0 if face == WILD else SWAP
    elif face == WILD:
        if shape == SERIES and size < 13:
            return ADD_LOW if low + size > 13 or (end == ADD_LOW and low > 1) else ADD_HIGH
    elif not (meld >> FIRST ^ face) & 0x30 and meld >> ACCEPTS + (face & 15) & 1:
        place = (face & 15) - low
        return ADD_LOW if place < 0 else ADD_HIGH if place == size else SWAP
    return 0


def is_live(meld: int) -> bool:
    """Whether any tile can still be added to it, or swapped for its joker."""
    return meld >> ACCEPTS > 0


def is_costly(melds: list[int], face: int) -> bool:
    """Whether throwing this played face costs 101, unless it finishes."""
    for meld in melds:
        if fit(meld, face):
            return True
    return face == WILD


def split(move: bytes) -> list[tuple[int, bytes]]:
    """The shape and the tiles of each new meld in a move."""
    parts, move = [], bytes(move)
    while move:
        end = 1 + (move[0] & SIZE)
        # A meld that is cut short has no shape.
        parts.append((move[0] & SHAPE if end <= len(move) else 0, move[1:end]))
        move = move[end:]
    return parts


def tiles_in(move: bytes) -> bytes:
    return b"".join([part[1] for part in split(move)])


def without(hand: bytes, tile: int) -> bytes:
    return hand.replace(bytes((tile,)), b"")


def left_by(hand: bytes, move: bytes) -> bytes:
    """The hand less the tiles of these new melds."""
    for tile in tiles_in(move):
        hand = without(hand, tile)
    return hand


def lay(state: "Round | View", hand: bytes, move: int | bytes) -> bytes:
    """Make a legal lay on the table of a round or a view, and return the hand that is left."""
    table, melds, joker = state.table, state.melds, state.joker
    if isinstance(move, int):
        index, laid = move >> INDEX, bytes((move & TILE,))
        tiles, meld = table[index], melds[index]
        if move & KIND == SWAP:
            if meld & SHAPE == SERIES:
                place = (played_face(move, joker) & 15) - (meld >> FIRST & 15)
            else:
                place = [tile & FACE for tile in tiles].index(joker)
            hand += tiles[place : place + 1]
            tiles = tiles[:place] + laid + tiles[place + 1 :]
        else:
            tiles = laid + tiles if move & KIND == ADD_LOW else tiles + laid
            if state.rules.house & TWO_AN_END:
                state.added += (move & ~TILE,)
        table[index], melds[index] = tiles, make_meld(meld & SHAPE, tiles, joker)
    else:
        laid = b""
        for shape, tiles in split(move):
            table.append(tiles)
            melds.append(make_meld(shape, tiles, joker))
            laid += tiles
    for tile in laid:
        hand = without(hand, tile)
        if not (tile ^ state.must_lay) & FACE:
            state.must_lay = 0
    return hand
