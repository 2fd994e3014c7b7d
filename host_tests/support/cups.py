"""Saves that stand at a chosen point of a cup or of a round, and a player who starts from them."""

from contextlib import contextmanager

from handheld.classic.game import GAME
from handheld.storage import recovery
from handheld.storage.state import CUP, CUP_MATCH, IN_CUP, INSTANT, MATCH
from handheld.storage.store import Store
from host_tests.support.compared import play_round
from host_tests.support.saved_games import start_match
from host_tests.support.seated import playing
from okey.match import Match
from okey.rules import Rules

EASY_BOTS = b"\0\1\2"


def blank(folder, language="en"):
    store = Store(f"{folder}/saves")
    recovery.load(store)
    settings = store.state.settings
    settings.language, settings.speed, settings.auto_arrange = language, INSTANT, True
    return store


def at_a_result(store, seed=1, people=EASY_BOTS, rules=None):
    start_match(store, Match(rules or Rules(), seed), people, MATCH)
    play_round(store)
    return store


def at_match_point(store, table, won, leader, seed=4):
    """A classic match of the cup, in which `leader` has won all rounds and any finish ends it."""
    length, house, people = GAME.cup_tables[table]
    results = bytes((leader + 1, 0x10)) * (length // 2 - 1)
    store.state.parts |= {CUP: bytes((won,)), IN_CUP: b""}
    match = Match(Rules(len(people) + 1, length, house), seed, results)
    start_match(store, match, bytes(people), CUP_MATCH)
    store.save()
    return store


@contextmanager
def switched_on(folder, **options):
    """Leaving the block is a power cut."""
    with playing(data=folder, **options) as player:
        player.watch()
        yield player


def saved_parts(folder):
    store = Store(f"{folder}/saves")
    recovery.load(store)
    return store.state.parts
