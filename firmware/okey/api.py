"""The public names of `import okey` on a desktop. The game itself never loads this module.

The solver's own functions trust their callers; these take text too, and check what they are given.
"""

from okey import solver
from okey.bots import EASY, EXPERT, HARD, NORMAL, decide
from okey.match import Match
from okey.moves import DISCARD, DRAW, FINISH, PASS, SHOW, TAKE, IllegalMove
from okey.notation import format_move, format_tiles, parse_indicator, parse_tiles
from okey.packing import pack, unpack
from okey.rng import ALL_TILES
from okey.rules import (
    COLOURED_INDICATOR,
    DOUBLES_STACK,
    OPEN_PILES,
    PARTNERS,
    SHOW_INDICATOR,
    Rules,
)

__all__ = [
    "COLOURED_INDICATOR",
    "DISCARD",
    "DOUBLES_STACK",
    "DRAW",
    "EASY",
    "EXPERT",
    "FINISH",
    "HARD",
    "NORMAL",
    "OPEN_PILES",
    "PARTNERS",
    "PASS",
    "SHOW",
    "SHOW_INDICATOR",
    "TAKE",
    "IllegalMove",
    "Match",
    "Rules",
    "decide",
    "distance",
    "format_move",
    "format_tiles",
    "is_win",
    "meld_distance",
    "outs",
    "pack",
    "pair_distance",
    "parse_tiles",
    "unpack",
]


def is_win(hand: str | bytes, indicator: str | int) -> bool:
    """Whether 14 tiles win, or 15 do after some discard."""
    return bool(solver.is_win(*_checked(hand, indicator)))


def meld_distance(hand: str | bytes, indicator: str | int) -> int:
    """The fewest tiles to swap for a win by melds."""
    return solver.meld_distance(*_checked(hand, indicator))


def pair_distance(hand: str | bytes, indicator: str | int) -> int:
    """The fewest tiles to swap for seven pairs."""
    return solver.pair_distance(*_checked(hand, indicator))


def distance(hand: str | bytes, indicator: str | int) -> int:
    """The fewest tiles to swap for a win of either kind."""
    return solver.distance(*_checked(hand, indicator))


def outs(hand: str | bytes, indicator: str | int) -> bytes:
    """The faces that would lower the distance of 14 tiles; it knows of no piles."""
    tiles, face = _checked(hand, indicator)
    if len(tiles) != 14:
        raise ValueError("only a hand of 14 tiles has outs")
    return bytes(sorted(solver.outs(tiles, face)))


def _checked(hand: str | bytes, indicator: str | int) -> tuple[bytes, int]:
    face = parse_indicator(indicator if isinstance(indicator, str) else _names([indicator]))
    tiles = parse_tiles(hand if isinstance(hand, str) else _names(list(hand)), [face])
    if len(tiles) not in (14, 15):
        raise ValueError(f"expected 14 or 15 tiles, not {len(tiles)}")
    return tiles, face


def _names(tiles: list[int]) -> str:
    for tile in tiles:
        if tile not in list(ALL_TILES):
            raise ValueError(f"{tile!r} is not a tile")
    return format_tiles(tiles)
