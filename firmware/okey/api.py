"""The public names of `import okey` on a desktop. The game itself never loads this module.

The solver's own functions trust their callers; these take text too, and check what they are given.
"""

from collections.abc import Iterable
from numbers import Integral

from okey import bots, notation, packing, rules, solver
from okey.bots import EASY, EXPERT, HARD, LEVELS, NORMAL
from okey.checked import CheckedMatch, one_at_a_time, require_kind, require_turn, whole_number
from okey.match import Match as TrustingMatch
from okey.moves import DISCARD, DRAW, FINISH, PASS, SHOW, TAKE, TILE, IllegalMove
from okey.rng import ALL_TILES
from okey.round import Round
from okey.rules import (
    COLOURED_INDICATOR,
    DOUBLES_STACK,
    OPEN_PILES,
    PARTNERS,
    SHOW_INDICATOR,
)
from okey.tiles import FACE, tile_name
from okey.view import View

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
    "parse_move",
    "parse_tiles",
    "unpack",
]

Tile = int | str
Tiles = Tile | Iterable[Tile]

_MOVES = {name: kind for kind, name in notation.MOVE_NAMES.items()}
_THROWS = (DISCARD, FINISH)


class Rules(rules.Rules):
    def __init__(self, players: int = 4, start_points: int = 20, house: int = 0) -> None:
        super().__init__(
            whole_number(players, "players"),
            whole_number(start_points, "start_points"),
            whole_number(house, "house"),
        )


class Match(CheckedMatch):
    _match_class = TrustingMatch
    _rules_class = rules.Rules
    _unpack = staticmethod(packing.unpack)

    def _move(self, move: object, played: Round, seat: int) -> int:
        if isinstance(move, str):
            return parse_move(move, played.hands[seat])
        if not isinstance(move, Integral):
            raise TypeError(f"{move!r} is not a move: give one such as okey.DRAW, or its name")
        return int(move)


def pack(match: Match) -> bytes:
    require_kind(match, Match, "pack is given this game's Match")
    return packing.pack(match._match)


def unpack(data: bytes) -> Match:
    """Raises ValueError for bytes that no legal play gives."""
    return Match._unpacked(data)


@one_at_a_time
def is_win(hand: Tiles, indicator: Tile) -> bool:
    """Whether 14 tiles win, or 15 do after some discard."""
    return bool(solver.is_win(*_checked(hand, indicator)))


@one_at_a_time
def meld_distance(hand: Tiles, indicator: Tile) -> int:
    """The fewest tiles to swap for a win by melds."""
    return solver.meld_distance(*_checked(hand, indicator))


@one_at_a_time
def pair_distance(hand: Tiles, indicator: Tile) -> int:
    """The fewest tiles to swap for seven pairs."""
    return solver.pair_distance(*_checked(hand, indicator))


@one_at_a_time
def distance(hand: Tiles, indicator: Tile) -> int:
    """The fewest tiles to swap for a win of either kind."""
    return solver.distance(*_checked(hand, indicator))


@one_at_a_time
def outs(hand: Tiles, indicator: Tile) -> bytes:
    """The faces that would lower the distance of 14 tiles; it knows of no piles."""
    tiles, face = _checked(hand, indicator)
    if len(tiles) != 14:
        raise ValueError("only a hand of 14 tiles has outs")
    return bytes(sorted(solver.outs(tiles, face)))


@one_at_a_time
def decide(level: int | str, view: View) -> int:
    """A bot's move. The level is `HARD`, say, or its name, `"hard"`."""
    number = checked_level(level)
    require_kind(view, View, "a bot is given match.view(seat)")
    require_turn(view)
    return bots.decide(number, view)


def checked_level(level: int | str) -> int:
    if isinstance(level, str) and level.strip().lower() in LEVELS:
        level = LEVELS.index(level.strip().lower())
    if not isinstance(level, Integral) or level not in range(len(LEVELS)):
        raise ValueError(f"{level!r} is not a level: use one of {', '.join(LEVELS)}")
    return int(level)


def parse_tiles(text: Tiles, elsewhere: Iterable[int] = ()) -> bytes:
    """The tiles that are named. The first of two alike is the first copy."""
    return notation.parse_tiles(format_tiles(text), elsewhere)


def format_tiles(tiles: Tiles) -> str:
    """Such as `R7 Y1 F`."""
    if isinstance(tiles, str):
        tiles = notation.split_tiles(tiles)
    elif not isinstance(tiles, Iterable):
        tiles = [tiles]
    return " ".join(tile_name(_face(tile)) for tile in tiles)


def parse_move(text: str, hand: Iterable[int] | View = ()) -> int:
    """The move that `format_move` names so. A throw is of the copy that a hand or view holds."""
    word, _, name = " ".join(str(text).split()).partition(" ")
    kind = _MOVES.get(word.lower())
    if kind is None or bool(name) != (kind in _THROWS):
        raise ValueError(
            f"{text!r} is not a move: write draw, take, pass, show, discard TILE or finish TILE"
        )
    if not name:
        return kind
    if not isinstance(hand, Iterable):
        require_kind(hand, View, "a throw is read for a hand or match.view(seat)")
        hand = hand.hand
    face = notation.parse_face(name)
    for tile in hand:
        if not isinstance(tile, Integral):
            raise TypeError("a name does not tell two copies apart: give match.view(seat).hand")
        if _face(tile) == face:
            return kind | int(tile)
    raise IllegalMove(f"the hand given holds no {tile_name(face)}")


def format_move(move: int) -> str:
    """Such as `draw` or `discard K4`."""
    is_move = isinstance(move, Integral) and (
        move in notation.MOVE_NAMES or (move & ~TILE in _THROWS and move & TILE in ALL_TILES)
    )
    if not is_move:
        raise ValueError(f"{move!r} is not a move")
    return notation.format_move(move)


def _checked(hand: Tiles, indicator: Tile) -> tuple[bytes, int]:
    face = notation.parse_indicator(format_tiles(indicator))
    tiles = parse_tiles(hand, [face])
    if len(tiles) not in (14, 15):
        raise ValueError(f"expected 14 or 15 tiles, not {len(tiles)}")
    return tiles, face


def _face(tile: object) -> int:
    if isinstance(tile, str):
        return notation.parse_face(tile)
    if not isinstance(tile, Integral) or int(tile) not in list(ALL_TILES):
        raise ValueError(f"{tile!r} is not a tile")
    return int(tile) & FACE
