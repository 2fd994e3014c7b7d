"""Reads the hands that `solve` takes and the positions that `advise` takes."""

import json

from okey.moves import DISCARD, FINISH
from okey.notation import MOVE_NAMES, parse_face, parse_indicator, parse_tiles, split_tiles
from okey.rng import ALL_TILES
from okey.rules import START_POINTS

FIELDS = ("indicator", "hand", "stock", "scores", "piles", "taken")
_MOVES = {name: move for move, name in MOVE_NAMES.items()}
_LABELS = ("melds", "pairs", "near", "loose", "none")  # beside the tiles that `solve` prints


def read_hand(text: str) -> tuple[int, list[int]]:
    """An indicator and then 14 or 15 tiles. Raises ValueError with the cause."""
    words = hand_words(text)
    if not words:
        raise ValueError("expected an indicator and 14 or 15 tiles")
    indicator = parse_indicator(words[0])
    return indicator, _hand(" ".join(words[1:]), indicator, "after the indicator")


def read_position(line: str) -> dict:
    """A position with its tiles as numbers. Raises ValueError if it is malformed or impossible."""
    fields = json_object(line, FIELDS)
    indicator = parse_indicator(tile_text(fields["indicator"], "indicator"))
    hand = _hand(tile_text(fields["hand"], "hand"), indicator, "in the hand")
    scores = _scores(fields["scores"])
    players = len(scores)

    face_up = [indicator, *hand]
    piles = []
    for text in by_seat(fields, "piles", players):
        piles.append(list(parse_tiles(text, face_up)))
        face_up += piles[-1]
    if len(hand) == 14 and not piles[-1]:
        raise ValueError("with 14 tiles a discard must be on offer, but the last pile is empty")

    stock = fields["stock"]
    hidden = len(ALL_TILES) - len(face_up) - 14 * (players - 1)
    if hidden < 0:
        raise ValueError("the piles hold too many tiles to leave every player a hand")
    # Fewer is allowed: a caller may leave out old discards.
    most = min(hidden, len(ALL_TILES) - 2 - 14 * players)
    if type(stock) is not int or not 0 <= stock <= most:
        raise ValueError(f'"stock" must be a whole number from 0 to {most} with these tiles out')

    taken = [
        [parse_face(word) for word in split_tiles(text)]
        for text in by_seat(fields, "taken", players)
    ]
    return dict(zip(FIELDS, (indicator, hand, stock, scores, piles, taken)))


def hand_words(text: str) -> list[str]:
    words = split_tiles(text.replace('"', " "))  # a spreadsheet may quote its cells
    return [word for word in words if word.lower() not in _LABELS]


def read_move(answer: object) -> int:
    """The move in an outside player's answer, with the face of a tile that it throws."""
    if (
        not isinstance(answer, dict)
        or (move := _MOVES.get(str(answer.get("move")).lower())) is None
    ):
        raise ValueError('"move" must be draw, take, pass, discard or finish')
    if move not in (DISCARD, FINISH):
        return move
    if "tile" not in answer:
        raise ValueError('it names no "tile"')
    return move | parse_face(str(answer["tile"]))


def json_object(line: str, required: tuple[str, ...]) -> dict:
    try:
        fields = json.loads(line, parse_float=_number)
    except json.JSONDecodeError as error:  # its own text would call every line "line 1"
        raise ValueError(f"not JSON at column {error.colno}: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise ValueError("a position is a JSON object")
    missing = [name for name in required if name not in fields]
    if missing:
        raise ValueError("the position has no " + ", ".join(f'"{name}"' for name in missing))
    return fields


def _number(text: str) -> int | float:
    """Some JSON writers spell 20 as 20.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _hand(text: str, indicator: int, where: str) -> list[int]:
    hand = parse_tiles(text, [indicator])
    if len(hand) not in (14, 15):
        raise ValueError(f"expected 14 or 15 tiles {where}, not {len(hand)}")
    return list(hand)


def _scores(scores: object) -> list[int]:
    if not isinstance(scores, list) or not 2 <= len(scores) <= 4:
        raise ValueError('"scores" must list 2, 3 or 4 players')
    if any(type(score) is not int or not 1 <= score <= max(START_POINTS) for score in scores):
        raise ValueError(f'"scores" must be whole numbers from 1 to {max(START_POINTS)}')
    return scores


def by_seat(fields: dict, name: str, players: int) -> list[str]:
    entries = fields[name]
    if not isinstance(entries, list) or len(entries) != players:
        raise ValueError(f'"{name}" must have one entry for each of the {players} scores')
    return [tile_text(entry, name) for entry in entries]


def tile_text(tiles: object, name: str) -> str:
    if isinstance(tiles, str):
        return tiles
    if isinstance(tiles, list) and all(isinstance(tile, str) for tile in tiles):
        return " ".join(tiles)
    raise ValueError(f'"{name}" must give tiles as text, such as "R7"')
