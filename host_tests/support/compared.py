"""Rounds that the expert catches up on. Runs on CPython and on MicroPython."""

import random

from handheld.luck import expert_replay
from handheld.luck.ledger import Ledger
from handheld.luck.scoring import points
from handheld.storage.state import LUCK
from handheld.storage.store import Store
from host_tests.support.saved_games import finish, lay_out_rack, resolve, start_match
from okey import bots
from okey.match import Match
from okey.rules import Rules


def next_move(played, people, level):
    """That of the seat in turn, with this level in the person's."""
    seat = played.turn
    return seat, bots.decide(people[seat - 1] // 3 if seat else level, played.view(seat))


def play_round(store, level=bots.NORMAL):
    session = store.session
    while not session.match.round.over:
        _, move = next_move(session.match.round, session.cast[1:], level)
        finish(session.play([move]))
        session.store.save()


def experts_round(match, people):
    while not match.round.over:
        match.apply(*next_move(match.round, people, bots.EXPERT))
    return match.round


def waiting(parts):
    return Ledger(parts.get(LUCK, b"")).rounds_waiting()


def ledger_of(*totals):
    ledger = Ledger()
    ledger.rounds, ledger.persons_points, ledger.experts_points, ledger.squares = totals
    return ledger


def totals_of(parts):
    ledger = Ledger(parts[LUCK])
    return ledger.rounds, ledger.persons_points, ledger.experts_points, ledger.squares


def run_for(task, slices):
    """Run a task as the shell does, and drop it after so many slices."""
    tasks, reply = [task], None
    while tasks and slices:
        try:
            wish, reply = tasks[-1].send(reply), None
        except StopIteration as done:
            tasks.pop()
            reply = done.value
            continue
        if wish is None:
            slices -= 1
        elif isinstance(wish, str):
            reply = resolve(wish)
        else:
            tasks.append(wish)


def compare_with_interruptions(tables):
    """A whole match at each table. Gives each round's two scores, the totals, and the drops."""
    random.seed(1)
    store, scores, drops = Store(), [], 0
    parts = store.state.parts
    for seed, (house, people) in enumerate(tables):
        match = Match(Rules(len(people) + 1, 6, house), seed)
        start_match(store, match, bytes(people))
        while True:
            experts = experts_round(Match(match.rules, seed, match.results), people)
            play_round(store, bots.EASY)
            scores.append((points(match.round), points(experts)))
            run_for(expert_replay.compare(parts), random.randrange(200))
            if match.over:
                break
            store.session.deal()
            lay_out_rack(store.session)
    while waiting(parts):
        assert waiting(parts) + Ledger(parts[LUCK]).rounds == len(scores)
        run_for(expert_replay.compare(parts), random.randrange(600))
        drops += 1
    return scores, totals_of(parts), drops
