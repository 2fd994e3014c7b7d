"""Plays rounds with the firmware's own code, and notes what the networks should have said."""

import random
from array import array
from collections.abc import Iterator
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from okey import bots, solver
from okey.bots import expert, network, prospects, reading, value
from okey.moves import DISCARD, DRAW, FINISH, KIND, TAKE
from okey.rng import shuffled_deck
from okey.round import Round
from okey.rules import Rules
from okey.tiles import FACE
from okey.view import View

READING_INPUTS = reading.INPUTS
VALUE_INPUTS = value.INPUTS
HAZARD_CELLS = 60
_FACES = [colour << 4 | number for colour in range(4) for number in range(1, 14)]
# By the next player's distance: the share of the thrower's prospects lost if that player takes.
# Measured between `hard` bots, by making the taker draw instead at random.
_COST_OF_FEEDING = (0, 1.0, 0.15, 0.06, 0.04, 0.01, 0.01, 0.01)
_TABLES = (4, 4, 4, 3, 2)  # the players, in turn, of the rounds that the reading learns from
_NO_LIMIT = 1 << 29
_RICH_IN_PAIRS = 0.2  # of the deals; as they come, too few go for pairs to learn their worth
_OTHER_HAND = 0.4  # its weight, beside the hand that the discard left

Samples = tuple[NDArray, NDArray, NDArray]  # inputs, targets, and the weights of the targets


def rounds(rng: random.Random, tables: tuple[int, ...] = (4,)) -> Iterator[Round]:
    for players in cycle(tables):
        deck = shuffled_deck(rng.randbytes(16), 1)
        yield Round(Rules(players), deck, rng.randrange(players), [20] * players)


def reading_samples(count: int, rng: random.Random) -> tuple[Samples, NDArray]:
    """From rounds between `hard` bots: where each face really was, and the counts for `hazards`."""
    inputs, targets, weights = array("I"), [], []
    turns, finishes = np.zeros(HAZARD_CELLS), np.zeros(HAZARD_CELLS)
    for _, played in zip(range(count), rounds(rng, _TABLES)):
        waiting: dict[int, tuple[NDArray, NDArray, NDArray]] = {}  # by seat, for the next offer
        cell = 0
        while not played.over:
            seat = played.turn
            view = played.view(seat)
            move = bots.decide(bots.HARD, view)
            if len(view.hand) == 14:
                cell = reading.hazard_index(view, 0)  # as the others see it, before any take
                if seat in waiting:
                    target, weight, unseen = waiting.pop(seat)
                    offered = np.equal(_FACES, solver.played_face(view.offer, played.joker))
                    target[:, 1] = offered * unseen.sum() / np.maximum(unseen, 1)
                    weight[:, 1] = unseen / 8  # one offer says little
            else:
                turns[cell] += 1
                finishes[cell] += move & KIND == FINISH
                if move & KIND == DISCARD:
                    target, weight, unseen = _describe_table(played, view, inputs)
                    targets.append(target)
                    weights.append(weight)
                    waiting[seat] = target, weight, unseen
            played.apply(seat, move)
    table = np.frombuffer(inputs, np.uint32).reshape(-1, READING_INPUTS).astype(np.uint8)
    return (table, np.concatenate(targets), np.concatenate(weights)), np.stack([turns, finishes])


def _describe_table(played: Round, view: View, inputs: array) -> tuple[NDArray, ...]:
    """Add each face's inputs; return its targets and their weights, but for the next offer."""
    evidence = reading.gather(view)
    for face in _FACES:
        reading.describe(evidence, face)
        inputs += network.values[:READING_INPUTS]

    def copies(tiles: bytes) -> NDArray:
        faces = [solver.played_face(tile, played.joker) for tile in tiles]
        return np.bincount(faces, minlength=64)[_FACES]

    unseen = np.frombuffer(evidence, np.uint8)[_FACES].astype(np.float32)
    target, weight = np.zeros((2, len(_FACES), 3), np.float32)
    stock = played.deck[len(played.deck) - played.stock_count :]
    target[:, 0] = copies(stock) / np.maximum(unseen, 1) * unseen.sum() / max(len(stock), 1)
    weight[:, 0] = unseen * len(stock) / (104 - 14 * len(played.hands))  # as dealt
    follower = played.hands[(played.turn + 1) % len(played.hands)]
    cost = _COST_OF_FEEDING[solver.distance(follower, played.indicator)]
    # Scaled up, since byte weights are too coarse for so small an output.
    target[:, 2] = 16 * cost * copies(solver.outs(follower, played.indicator))
    weight[:, 2] = (copies(view.hand) > 0) / 2
    return target, weight, unseen


def hazards(counts: NDArray) -> bytes:
    """Rare cells lean on the cell before them: one take fewer, or else one turn fewer."""
    turns, finishes = counts
    chances: list[float] = []
    for cell in range(HAZARD_CELLS):
        prior = chances[cell - 1] if cell % 5 else chances[cell - 5] if cell else 0
        chances.append((finishes[cell] + 40 * prior) / (turns[cell] + 40))
    return bytes(round(256 * chance) for chance in chances)


def value_samples(count: int, rng: random.Random, experts: bool) -> Samples:
    """Hands from play, each with the worth that looking a turn ahead gives it.

    They come in twos: what the discard that was made left, and what another would have, so that
    the network also learns the hands that it should avoid.
    """
    inputs, targets = array("I"), []
    deals = rounds(rng)
    for played in deals:
        if rng.random() < _RICH_IN_PAIRS:
            while solver.pair_distance(played.hands[0], played.indicator) > 3:
                played = next(deals)
        while not played.over:
            seat = played.turn
            view = played.view(seat)
            move = _glance(view) if experts and seat == 0 else bots.decide(bots.HARD, view)
            if move & KIND == DISCARD and (seat == 0 or not experts):
                table = prospects.Prospects(view, bots.run(reading.read(view)), _NO_LIMIT)
                for face in move & FACE, _another_discard(table, move & FACE, rng):
                    played_as = solver.played_face(face, table.joker)
                    bots.run(table.worth(table.less(played_as)))
                    inputs += network.values[:VALUE_INPUTS]
                    drawing, choosing = bots.run(table.look_ahead([played_as]))[0]
                    targets.append((choosing * table.lasting / 256, drawing))
            played.apply(seat, move)
        if len(targets) >= count:
            break
    worths = np.array(targets, np.float32) / prospects.POINT
    weights = np.ones_like(worths)
    weights[1::2] = _OTHER_HAND
    return np.frombuffer(inputs, np.uint32).reshape(-1, VALUE_INPUTS), worths, weights


def _another_discard(table: prospects.Prospects, made: int, rng: random.Random) -> int:
    """Mostly one that keeps the distance."""
    least = solver.distance(table.hand, table.indicator)
    others = [face for face in table.hand if face != made]
    keeping = [
        face
        for face in others
        if solver.distance(solver.without(table.hand, face), table.indicator) == least
    ]
    return rng.choice(keeping if keeping and rng.random() < 0.8 else others)


def _glance(view: View) -> int:
    """The expert's move without looking ahead, which is nearly as good and far quicker."""
    if solver.is_win(view.hand, view.indicator) or not view.stock:
        return bots.decide(bots.HARD, view)
    if len(view.hand) == 14:
        return TAKE if bots.run(expert.takes(view, 0)) else DRAW
    return DISCARD | bots.tile_of(view, bots.run(expert.throws(view, 0)))
