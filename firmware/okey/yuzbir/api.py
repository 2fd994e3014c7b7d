"""The public names of `from okey import yuzbir` on a desktop. The game never loads this module."""

import re
from numbers import Integral

from okey import api, notation
from okey.api import Tile, Tiles
from okey.bots import run
from okey.checked import CheckedMatch, one_at_a_time, require_kind, require_turn, whole_number
from okey.moves import DISCARD, DRAW, KIND, PASS, TAKE, TILE, IllegalMove
from okey.rng import ALL_TILES
from okey.tiles import FACE, joker_face, tile_name
from okey.yuzbir import bots, packing, rules, solver
from okey.yuzbir.match import Match as TrustingMatch
from okey.yuzbir.match import pack as trusting_pack
from okey.yuzbir.melds import split
from okey.yuzbir.moves import ADD_HIGH, ADD_LOW, INDEX, PUT_BACK, SWAP, UNDO
from okey.yuzbir.notation import SHAPE_NAMES, format_melds, held_move
from okey.yuzbir.round import Round
from okey.yuzbir.rules import FINES, FULL_HAND, LAST_DRAW, PARTNERS, RAISING, TWO_AN_END
from okey.yuzbir.view import View

__all__ = [
    "FINES",
    "LAST_DRAW",
    "PARTNERS",
    "RAISING",
    "TWO_AN_END",
    "Match",
    "Rules",
    "best_melds",
    "best_pairs",
    "decide",
    "format_move",
    "meld_value",
    "pack",
    "parse_move",
    "unpack",
]

_BARE_MOVES = {"draw": DRAW, "take": TAKE, "pass": PASS, "undo": UNDO, "put back": PUT_BACK}
_BARE_NAMES = {move: name for name, move in _BARE_MOVES.items()}
_SHAPES = {name: shape for shape, name in SHAPE_NAMES.items()}
_THROW = re.compile(r"discard (.+)")
_LAY_OFF = re.compile(r"add (.+) to (\d{1,2})(?: (low|high))?")
_SWAP = re.compile(r"swap (.+) from (\d{1,2})")
_SHAPE_NAME = re.compile(rf"\b({'|'.join(_SHAPES)})\b")
_LONGEST_MELD = 13


class Rules(rules.Rules):
    def __init__(self, rounds: int = 5, house: int = 0) -> None:
        super().__init__(whole_number(rounds, "rounds"), whole_number(house, "house"))


class Match(CheckedMatch):
    _match_class = TrustingMatch
    _rules_class = rules.Rules
    _unpack = staticmethod(packing.unpack)

    def _move(self, move: object, played: Round, seat: int) -> int | bytes:
        if isinstance(move, str):
            return parse_move(move, played.view(seat))
        if isinstance(move, bytes | bytearray):
            return bytes(move)
        if not isinstance(move, Integral):
            raise TypeError(f"{move!r} is not a move: give one from parse_move, or its name")
        return int(move)


def pack(match: Match) -> bytes:
    require_kind(match, Match, "pack is given this game's Match")
    return trusting_pack(match._match)


def unpack(data: bytes) -> Match:
    """Raises ValueError for bytes that no legal play gives."""
    return Match._unpacked(data)


def meld_value(hand: Tiles, indicator: Tile) -> int:
    """The most that disjoint series and groups are worth. Of 22 tiles, one is left out."""
    return _solved(hand, indicator)[0]


def best_melds(hand: Tiles, indicator: Tile) -> list[str]:
    """The melds that reach the meld value, such as `["series R4 R5 R6"]`."""
    return format_melds(_solved(hand, indicator)[1])


def best_pairs(hand: Tiles, indicator: Tile) -> list[str]:
    """The most disjoint pairs, such as `["pair K3 K3"]`. Of 22 tiles, one is left out."""
    return format_melds(solver.best_pairs(*_checked(hand, indicator))[1])


@one_at_a_time
def decide(level: int | str, view: View) -> int | bytes:
    """A bot's next move. Ask again after each, until the turn has passed."""
    number = api.checked_level(level)
    require_kind(view, View, "a bot is given match.view(seat)")
    require_turn(view)
    return run(bots.think(number, view))


def parse_move(text: str, view: View) -> int | bytes:
    """The move that `format_move` names so, with the copies of tiles that the seat holds."""
    require_kind(view, View, "a move is read for match.view(seat)")
    words = " ".join(str(text).lower().split())
    if words in _BARE_MOVES:
        return _BARE_MOVES[words]
    if found := _THROW.fullmatch(words):
        return held_move(view, DISCARD | _held(view, [found[1]])[0])
    if found := _LAY_OFF.fullmatch(words) or _SWAP.fullmatch(words):
        kind = SWAP if found.re is _SWAP else ADD_LOW if found[3] == "low" else ADD_HIGH
        return held_move(view, kind | _held(view, [found[1]])[0] | int(found[2]) << INDEX)
    before, *parts = _SHAPE_NAME.split(words)
    names, tiles = parts[::2], [notation.split_tiles(part) for part in parts[1::2]]
    if before or not names or max(map(len, tiles)) > _LONGEST_MELD:
        raise ValueError(
            f"{text!r} is not a move: write draw, take, pass, undo, put back, discard TILE,"
            " add TILE to N, swap TILE from N, or melds such as series R4 R5 R6"
        )
    melds = [[_SHAPES[name], _held(view, laid)] for name, laid in zip(names, tiles)]
    return held_move(view, melds)


def format_move(move: int | bytes) -> str:
    """Such as `draw`, `add R7 to 0 high` or `series R4 R5 R6, group Y9 B9 K9`."""
    tiles = list(ALL_TILES)
    if isinstance(move, bytes):
        melds = split(move)
        if melds and all(shape in SHAPE_NAMES and set(laid) <= set(tiles) for shape, laid in melds):
            return ", ".join(format_melds(move))
    elif isinstance(move, Integral) and move in _BARE_NAMES:
        return _BARE_NAMES[move]
    elif isinstance(move, Integral) and move > 0 and move & TILE in tiles:
        kind, name, index = move & KIND, tile_name(move & TILE), move >> INDEX
        if move & ~TILE == DISCARD:
            return f"discard {name}"
        if kind == SWAP:
            return f"swap {name} from {index}"
        if kind in (ADD_LOW, ADD_HIGH):
            return f"add {name} to {index} {'low' if kind == ADD_LOW else 'high'}"
    raise ValueError(f"{move!r} is not a move")


@one_at_a_time
def _solved(hand: Tiles, indicator: Tile) -> tuple[int, bytes]:
    return run(solver.best_melds(*_checked(hand, indicator)))


def _checked(hand: Tiles, indicator: Tile) -> tuple[bytes, int, int, bool]:
    """The solver's arguments."""
    face = notation.parse_indicator(api.format_tiles(indicator))
    tiles = api.parse_tiles(hand, [face])
    if not 1 <= len(tiles) <= FULL_HAND + 1:
        raise ValueError(f"expected 1 to 22 tiles, not {len(tiles)}")
    return tiles, joker_face(face), 0, len(tiles) > FULL_HAND


def _held(view: View, names: list[str]) -> list[int]:
    faces = [notation.parse_face(name) for name in names]
    for face in faces:
        if face not in [tile & FACE for tile in view.hand]:
            raise IllegalMove(f"the hand holds no {tile_name(face)}")
    return faces
