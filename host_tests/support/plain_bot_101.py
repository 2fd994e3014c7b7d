"""The yardstick for `normal` in 101. It runs on CPython and on MicroPython.

It opens as soon as its meld value allows, lays all that it can, and throws a tile that
costs nothing: while closed its lowest outside its melds, and once open its highest.
"""

from okey.bots import run
from okey.moves import DISCARD, DRAW, PASS, TAKE
from okey.yuzbir.bots import basics, think
from okey.yuzbir.bots.ordinary import settle
from okey.yuzbir.laying import after, held_faces, wanted
from okey.yuzbir.match import Match
from okey.yuzbir.melds import tiles_in
from okey.yuzbir.opening import opening
from okey.yuzbir.rules import Rules
from okey.yuzbir.solver import best_melds

PLAIN = -1


def _lays(view):
    return basics.lay_all(view) if view.opened[0] else opening(view, False)


def move_of(level, view):
    if level != PLAIN:
        return run(think(level, view))
    if not view.drawn:
        return TAKE if run(settle(after(view, TAKE), _lays)) else DRAW if view.stock else PASS
    if move := run(_lays(view)):
        return move
    costly = wanted(view.melds)
    melded = list(tiles_in(run(best_melds(view.hand, view.joker, 0, True))[1]))
    sign = -1 if view.opened[0] else 1
    ranks = zip(held_faces(view), view.hand)
    return DISCARD | min((costly[f], t in melded, sign * (f & 15), t) for f, t in ranks)[3]


def played(seed, levels):
    match = Match(Rules(1), seed)
    while not match.over:
        if match.round.void:
            match.next_round()
        turn = match.round.turn
        match.apply(turn, move_of(levels[turn], match.view(turn)))
    return match


def leads(challenger, opponent, deals):
    """Each deal's lead, over the challenger's four seats."""
    found = [0] * deals
    for deal in range(deals):
        for seat in range(4):
            scores = played(deal, [challenger if s == seat else opponent for s in range(4)]).scores
            found[deal] += (sum(scores) - 4 * scores[seat]) / 12
    return found


def shares(level, rounds):
    """With four of a level: of rounds, those finished; of seats, those opened, and with pairs."""
    finished = opened = by_pairs = 0
    for seed in range(rounds):
        ended = played(seed, [level] * 4).round
        finished += ended.winner >= 0
        opened += 4 - ended.opened.count(0)
        by_pairs += ended.opened.count(2)
    return finished / rounds, opened / rounds / 4, by_pairs / rounds / 4
