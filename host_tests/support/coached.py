"""Rounds for the classic coach to talk about. Runs on CPython and on MicroPython."""

from host_tests.support.bot_views import dealt
from okey import bots
from okey.coach.hint import hint
from okey.coach.opinion import preferences
from okey.coach.review import review
from okey.moves import DISCARD, DRAW, FINISH, KIND, PASS, TAKE
from okey.rng import ALL_TILES, Random
from okey.rules import Rules
from okey.solver import distance, without
from okey.tiles import FACE

FACES = sorted({tile & FACE for tile in ALL_TILES})


def hint_for(view):
    return bots.run(hint(view, bots.run(preferences(view))))


def move_in_style(style, view, chance):
    """`blind` throws each tile that it draws, and `random` any tile. Both finish if they can."""
    if style == "hints":
        return hint_for(view).move
    if style in bots.LEVELS:
        return bots.decide(bots.LEVELS.index(style), view)
    if len(view.hand) == 14:
        return DRAW if view.stock else PASS
    points, last = bots.best_finish(view)
    if points:
        return FINISH | last
    return DISCARD | view.hand[-1 if style == "blind" else chance.below(15)]


def accuracies(style, first, count):
    """Of seat 0 in some rounds against three `normal` bots."""
    found = []
    for number in range(first, first + count):
        played, chance = dealt(number), Random(bytes(16), number)
        while not played.over:
            seat = played.turn
            played.apply(
                seat, move_in_style("normal" if seat else style, played.view(seat), chance)
            )
        found.append(bots.run(review(played, 0)).accuracy)
    return found


def table_for(number):
    """A round whose players and house rules vary with the number."""
    return dealt(number, Rules((4, 4, 3, 2)[number % 4], 6, number % 8))


def fields(record):
    """A record of the coach's as JSON gives it back."""
    if isinstance(record, int):
        return record
    if isinstance(record, (bytes, list)):
        return [fields(item) for item in record]
    if isinstance(record, dict):
        return [list(item) for item in sorted(record.items())]
    return {name: fields(value) for name, value in record.__dict__.items() if name[0] != "_"}


def coached_round(number, most_hints=1000):
    """Seat 0 follows the hints, but for one move in three. Gives its moves and all that is said."""
    played, chance = table_for(number), Random(bytes(16), number)
    moves, hints = [], []
    while not played.over and len(hints) < most_hints:
        seat = played.turn
        view = played.view(seat)
        if seat:
            move = bots.decide(bots.NORMAL, view)
        else:
            hints.append(hint_for(view))
            move = hints[-1].move
            if view.stock and not chance.below(3):
                if move in (DRAW, TAKE):
                    move = TAKE if move == DRAW else DRAW
                elif move & KIND >= DISCARD:
                    move = DISCARD | view.hand[chance.below(15)]
        moves.append(move)
        played.apply(seat, move)
    return fields([moves, hints, bots.run(review(played, 0))])


def counted_outs(number, moves):
    """For each 14 tiles that seat 0 could have kept without losing ground: them, and their outs.

    It tries every face, which CPython is too slow to do for thousands of positions.
    """
    played, found = table_for(number), []
    for move in moves:
        if played.turn == 0:
            view = played.view(0)
            tiles = view.hand + bytes([view.offer]) if view.offer else view.hand
            least = distance(tiles, view.indicator)
            for tile in tiles:
                hand = bytes(sorted(without(tiles, tile)))
                if tile == view.offer or distance(hand, view.indicator) == least:
                    found.append([list(hand), try_every_face(hand, view.indicator)])
        played.apply(played.turn, move)
    return found


def try_every_face(hand, indicator):
    """`distance` alone is trusted: its own tests hold it to the plain solver."""
    now, held = distance(hand, indicator), [tile & FACE for tile in hand]
    spare = [face for face in FACES if held.count(face) < 2]
    return [face for face in spare if distance(hand + bytes([face]), indicator) < now]


def round_and_outs(number):
    said = coached_round(number)
    return said, counted_outs(number, said[0])
