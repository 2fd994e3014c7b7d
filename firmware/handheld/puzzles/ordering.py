"""Puts tiles that were picked in any order into the order of the meld that they make or begin."""

from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER, colour_of, number_of

if TYPE_CHECKING:
    from collections.abc import Callable

_HIGHEST = const(13)
_HIGH_ONE = const(14)
_LARGEST_GROUP = const(4)
_REACH = const(5)  # numbers that an unfinished series may span


def best_order(tiles: bytes, joker: int, worth: "Callable[[bytes], int]") -> bytes:
    """The order that is worth most, or b"" if the tiles cannot even begin a meld."""
    orders = _orders(tiles, joker)
    return max(orders, key=worth) if orders else b""


def played_face(tile: int, joker: int) -> int:
    """An okey comes after every other face."""
    face = tile & FACE
    if face == FALSE_JOKER:
        return joker
    return FACE if face == joker else face


def _orders(tiles: bytes, joker: int) -> list[bytes]:
    okeys = bytes([tile for tile in tiles if tile & FACE == joker])
    others = [tile for tile in tiles if tile & FACE != joker]
    plain = bytes(sorted(others, key=lambda tile: played_face(tile, joker)))
    faces = [played_face(tile, joker) for tile in plain]
    if len(set(faces)) < len(faces):
        return []
    numbers = [number_of(face) for face in faces]
    orders = []
    if len(set(numbers)) <= 1 and len(tiles) <= _LARGEST_GROUP:
        orders.append(plain + okeys)
    if faces and colour_of(faces[0]) == colour_of(faces[-1]):
        orders += _series(plain, numbers, okeys)
        if numbers[0] == 1:
            orders += _series(plain[1:] + plain[:1], numbers[1:] + [_HIGH_ONE], okeys)
    return orders


def _series(tiles: bytes, numbers: list[int], okeys: bytes) -> list[bytes]:
    """Okeys fill the holes between rising numbers, and any others go above them, up to 13.

    The list is empty if the numbers lie too far apart to be the beginning of a series.
    """
    if numbers[-1] - numbers[0] >= max(_REACH, len(tiles) + len(okeys)):
        return []
    run = tiles[:1]
    for index in range(1, len(tiles)):
        holes = numbers[index] - numbers[index - 1] - 1
        run += okeys[:holes] + tiles[index : index + 1]
        okeys = okeys[holes:]
    room_above = max(0, _HIGHEST - numbers[-1])
    return [okeys[room_above:] + run + okeys[:room_above]]
