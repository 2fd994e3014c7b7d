"""Reads the hands, positions and answers of Okey 101, or raises ValueError with the cause."""

from okey.moves import DISCARD, FINISH
from okey.notation import parse_face, parse_indicator, parse_tiles, split_tiles
from okey.rng import ALL_TILES
from okey.tiles import FACE, joker_face, tile_name
from okey.yuzbir.melds import make_meld
from okey.yuzbir.moves import ADD_HIGH, ADD_LOW, GROUP, INDEX, PAIR, SERIES, SWAP
from okey.yuzbir.notation import OPENING_NAMES, SHAPE_NAMES
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, FULL_HAND, SEATS
from pico_okey.positions.classic import (
    FIELDS,
    by_seat,
    hand_words,
    json_object,
    read_move,
    tile_text,
)

_SHAPES = {name: shape for shape, name in SHAPE_NAMES.items()}
_SHAPE_RULES = {
    SERIES: "3 or more of one colour in sequence, from the low end, and 1 is low only",
    GROUP: "3 or 4 of one number, all colours different",
    PAIR: "two of one colour and number",
}
_ENDS = {"low": ADD_LOW, "high": ADD_HIGH}
_FULL_STOCK = len(ALL_TILES) - 2 - SEATS * FULL_HAND
_USUALLY_HELD = 7  # by an open seat, where a position does not say
_MOST_SCORE = 999_999
_MOST_MELDS = len(ALL_TILES) // 2
_LONGEST_QUOTE = 60


def read_hand(text: str) -> tuple[int, list[int]]:
    """An indicator and then 1 to 22 tiles."""
    words = hand_words(text)
    if not words:
        raise ValueError("expected an indicator and 1 to 22 tiles")
    indicator = parse_indicator(words[0])
    hand = parse_tiles(" ".join(words[1:]), [indicator])
    if not 1 <= len(hand) <= FULL_HAND + 1:
        raise ValueError(f"expected 1 to 22 tiles after the indicator, not {len(hand)}")
    return indicator, list(hand)


def read_position(line: str) -> dict:
    """A position with its tiles as numbers, if it is well formed and possible."""
    fields = json_object(line, (*FIELDS, "phase", "opened", "table"))
    phase = _word(fields["phase"])
    if phase not in ("draw", "lay"):
        raise ValueError('"phase" must be "draw" or "lay"')
    drawn = phase == "lay"
    scores = fields["scores"]
    if not isinstance(scores, list) or len(scores) != SEATS:
        raise ValueError('"scores" must list 4 players')
    if any(type(score) is not int or abs(score) > _MOST_SCORE for score in scores):
        raise ValueError('"scores" must be whole numbers of up to six digits')
    opened = _opened(fields["opened"])

    indicator = parse_indicator(tile_text(fields["indicator"], "indicator"))
    hand = list(parse_tiles(tile_text(fields["hand"], "hand"), [indicator]))
    full = FULL_HAND + drawn
    if not (1 if opened[0] else full) <= len(hand) <= full:
        raise ValueError(
            f"expected {'1 to ' if opened[0] else ''}{full} tiles in"
            f" {'an open' if opened[0] else 'an unopened'} hand in the {phase} phase,"
            f" not {len(hand)}"
        )
    face_up = [indicator, *hand]
    table, melds = _table(fields["table"], opened, face_up)
    piles = []
    for text in by_seat(fields, "piles", SEATS):
        piles.append(list(parse_tiles(text, face_up)))
        face_up += piles[-1]
    if not drawn and not piles[-1]:
        raise ValueError("in the draw phase a discard must be on offer, but the last pile is empty")

    held = _held(fields.get("held"), opened, len(hand))
    least_held = sum(held[1:]) if held else sum(1 if how else FULL_HAND for how in opened[1:])
    hidden = len(ALL_TILES) - len(face_up) - least_held
    if hidden < 0:
        raise ValueError("the table and the piles hold too many tiles to leave every player a hand")
    stock, most = fields["stock"], min(hidden, _FULL_STOCK)
    if type(stock) is not int or not 0 <= stock <= most:
        raise ValueError(f'"stock" must be a whole number from 0 to {most} with these tiles out')
    taken = [list(map(parse_face, split_tiles(text))) for text in by_seat(fields, "taken", SEATS)]
    return {
        **dict(zip(FIELDS, (indicator, hand, stock, scores, piles, taken))),
        "opened": opened,
        "table": table,
        "melds": melds,
        "drawn": drawn,
        "held": held or [len(hand), *(_USUALLY_HELD if how else FULL_HAND for how in opened[1:])],
        "must_lay": _must_lay(fields.get("must_lay"), hand, drawn),
    }


def read_answer(answer: object) -> list[int | list]:
    """An outside player's lays and then its move, each for `okey.yuzbir.notation.held_move`."""
    move = read_move(answer)
    assert isinstance(answer, dict)
    lays = answer.get("lays") or []
    if not isinstance(lays, list):
        raise ValueError('"lays" must be a list')
    if lays and move & ~FACE not in (DISCARD, FINISH):
        raise ValueError('"lays" go with a discard or a finish')
    return [*map(_lay, lays), move]


def _word(value: object) -> str | None:
    return value.strip().lower() if isinstance(value, str) else None


def _opened(entries: object) -> list[int]:
    words = [_word("" if how is None else how) for how in entries] if type(entries) is list else []
    if len(words) != SEATS or not set(words) <= set(OPENING_NAMES):
        raise ValueError('"opened" must have "", "melds" or "pairs" for each of the 4 seats')
    opened = [OPENING_NAMES.index(word) for word in words]
    if min(opened) == BY_PAIRS:
        raise ValueError("all four have opened by pairs, so the round is void")
    return opened


def _held(counts: object, opened: list[int], own: int) -> list[int] | None:
    if counts is None:
        return None
    if type(counts) is not list or [type(count) for count in counts] != [int] * SEATS:
        raise ValueError('"held" must have a whole number for each of the 4 seats')
    if counts[0] != own:
        raise ValueError(f'"held" must begin with the hand\'s {own} tiles, not {counts[0]}')
    for count, how in zip(counts[1:], opened[1:]):
        if not (1 if how else FULL_HAND) <= count <= FULL_HAND:
            seat = "an open seat holds 1 to" if how else "an unopened seat holds"
            raise ValueError(f'"held" has {count}, but {seat} {FULL_HAND} tiles')
    return counts


def _table(entries: object, opened: list[int], face_up: list[int]) -> tuple[list, list[int]]:
    """Each meld's tiles, which join `face_up`, and its packed form."""
    if not isinstance(entries, list):
        raise ValueError('"table" must be a list of melds')
    table, melds = [], []
    for text in entries:
        shape, words = _meld(text)
        tiles = parse_tiles(" ".join(words), face_up)
        meld = make_meld(shape, tiles, joker_face(face_up[0]))
        if not meld:
            raise ValueError(
                f"{text[:_LONGEST_QUOTE]!r} is no {SHAPE_NAMES[shape]}: {_SHAPE_RULES[shape]}"
            )
        needed = BY_PAIRS if shape == PAIR else BY_MELDS
        if needed not in opened:
            raise ValueError(
                f"the table has a {SHAPE_NAMES[shape]},"
                f" but nobody has opened by {OPENING_NAMES[needed]}"
            )
        face_up += tiles
        table.append(list(tiles))
        melds.append(meld)
    return table, melds


def _meld(text: object) -> tuple[int, list[str]]:
    words = split_tiles(text) if isinstance(text, str) else []
    shape = _SHAPES.get(words[0].lower()) if words else None
    if shape is None or not 2 <= len(words) - 1 <= 13:
        raise ValueError(
            f"{str(text)[:_LONGEST_QUOTE]!r} is no meld:"
            ' write series, group or pair and then 2 to 13 tiles, such as "series R4 R5 R6"'
        )
    return shape, words[1:]


def _must_lay(text: object, hand: list[int], drawn: bool) -> int:
    if text is None or _word(text) == "":
        return 0
    face = parse_face(tile_text(text, "must_lay"))
    if not drawn:
        raise ValueError('"must_lay" must be null in the draw phase')
    for tile in reversed(hand):
        if tile & FACE == face:
            return tile
    raise ValueError(f'"must_lay" is {tile_name(face)}, which is not in the hand')


def _lay(lay: object) -> int | list:
    match lay:
        case {"melds": list(melds)}:
            return [[shape, list(map(parse_face, words))] for shape, words in map(_meld, melds)]
        case {"add": str(tile), "to": int(index), **rest} if 0 <= index < _MOST_MELDS:
            end = _ENDS.get(_word(rest.get("end") or "high") or "")
            if not end:
                raise ValueError('"end" must be low or high')
            return end | parse_face(tile) | index << INDEX
        case {"swap": str(tile), "from": int(index)} if 0 <= index < _MOST_MELDS:
            return SWAP | parse_face(tile) | index << INDEX
    raise ValueError('a lay has "melds", or "add" and "to", or "swap" and "from"')
