"""Positions for the bots' tests. Runs on CPython and on MicroPython."""

from okey import bots
from okey.notation import parse_face, parse_tiles
from okey.rng import shuffled_deck
from okey.round import Round
from okey.rules import Rules
from okey.view import View


def dealt(number, rules=None):
    rules = rules or Rules()
    deck = shuffled_deck(b"tests of the bot", number)
    return Round(rules, deck, number % rules.players, [rules.start_points] * rules.players)


def positions(count, rules=None):
    """Each position of some rounds between `hard` bots, as the round itself, mid-play."""
    for number in range(1, count + 1):
        played = dealt(number, rules)
        while not played.over:
            yield played
            played.apply(played.turn, bots.decide(bots.HARD, played.view(played.turn)))


def view_of(hand, piles=("", "", "", ""), stock=40, scores=None, rules=None, taken=None):
    """A view with indicator R6, so that R7 is the joker. The last pile's top is on offer."""
    rules = rules or Rules(len(piles))
    used = [parse_face("R6")]
    parts = []
    for text in [hand] + list(piles):
        parts.append(parse_tiles(text, used))
        used.extend(parts[-1])
    taken = [parse_tiles(text) for text in taken or [""] * len(piles)]
    return View(rules, used[0], parts[0], stock, scores or [20] * len(piles), parts[1:], taken)


def moves_of(level, rounds, stride):
    views = [played.view(played.turn) for played in positions(rounds)]
    return [bots.decide(level, view) for view in views[::stride]]


def play_rounds(level, players, house, numbers):
    """The moves in each of these rounds between bots of one level. An illegal one raises."""
    lengths = []
    for number in numbers:
        played = dealt(number, Rules(players, 20, house))
        moves = 0
        while not played.over:
            played.apply(played.turn, bots.decide(level, played.view(played.turn)))
            moves += 1
        lengths.append(moves)
    return lengths
