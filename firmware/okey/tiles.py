"""Tiles as bytes, and their text notation.

    bit 6: which of the two copies    bits 5-4: colour    bits 3-0: number, 1 to 13

A *tile* is one physical piece. Its *face*, `tile & FACE`, is what is printed on it.
"""

from okey.native import const

NO_TILE = const(0)
FALSE_JOKER = const(0x0E)
FACE = const(0x3F)
SECOND_COPY = const(0x40)
RED = const(0)
YELLOW = const(1)
BLUE = const(2)
BLACK = const(3)

_COLOUR_LETTERS = "RYBK"


def make_face(colour: int, number: int) -> int:
    return colour << 4 | number


def colour_of(tile: int) -> int:
    return tile >> 4 & 3


def number_of(tile: int) -> int:
    return tile & 15


def joker_face(indicator: int) -> int:
    """The face that is wild under this indicator, and that a false joker plays as."""
    return indicator & 0x30 | (indicator & 15) % 13 + 1


def tile_name(tile: int) -> str:
    if tile & FACE == FALSE_JOKER:
        return "F"
    return _COLOUR_LETTERS[colour_of(tile)] + str(number_of(tile))
