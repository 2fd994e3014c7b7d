"""Rounds with chosen tiles, and a player that needs no bot."""

from okey.moves import DISCARD, DRAW, FINISH, PASS, SHOW, TAKE
from okey.notation import parse_face, parse_tiles
from okey.rng import ALL_TILES
from okey.round import Round
from okey.rules import Rules
from okey.solver import finishing_tiles
from okey.tiles import FACE


def stacked_round(indicator, *hands, stock="", rules=None):
    """A round that seat 0 starts. Hands (by seat) and the stock's top are filled up as needed."""
    rules = rules or Rules()
    used = [parse_face(indicator)]
    parts = []
    for text in (*hands, *[""] * (rules.players - len(hands)), stock):
        parts.append(parse_tiles(text, used))
        used += parts[-1]
    spare = [tile for tile in ALL_TILES if tile not in used]
    spare.sort(key=lambda tile: tile * 37 % 128)  # scattered, so that a filled hand does not win
    deck = used[:1]
    for seat, hand in enumerate(parts[:-1]):
        missing = (14 if seat else 15) - len(hand)
        deck += [*hand, *spare[:missing]]
        del spare[:missing]
    deck += [*parts[-1], *spare]
    return Round(rules, bytes(deck), rules.players - 1, [rules.start_points] * rules.players)


def held(played, seat, name):
    """The physical tile with this face in a seat's hand."""
    return next(tile for tile in played.hands[seat] if tile & FACE == parse_face(name))


def legal_moves(played):
    """Every move that the seat in turn may make."""
    seat = played.turn
    moves = [DRAW, TAKE, PASS, SHOW]
    if len(played.hands[seat]) == 15:
        moves += [DISCARD | tile for tile in played.hands[seat]]
        if finishing_tiles(played.hands[seat], played.indicator):
            moves += [FINISH | tile for tile in played.hands[seat]]
    return [move for move in moves if played.refusal(seat, move) is None]
