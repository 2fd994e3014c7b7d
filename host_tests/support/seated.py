"""A person at a table with chosen tiles."""

from contextlib import contextmanager, nullcontext
from itertools import count
from unittest.mock import patch

import okey.match
from handheld.classic.session import ClassicSession
from handheld.luck import comparing
from handheld.storage.state import INSTANT, MATCH
from host_tests.support.sharing import share
from host_tests.support.tables import stacked_round
from host_tests.support.watched import unpainted, watched_text
from okey.match import Match
from okey.notation import format_tiles
from okey.rng import shuffled_deck
from okey.rules import Rules
from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator

WINNING = "Y1 Y2 Y3 Y4 B5 B6 B7 K9 K10 K11 K12 R13 Y13 B13"
SCATTERED = "R1 R4 R10 R13 Y2 Y5 Y8 Y11 B3 B6 B9 B12 K1 K7"
LOOSE = SCATTERED + " K4"
ONE_AWAY = WINNING.replace("B7", "K3") + " R9"
PAIRS = "Y1 Y1 Y4 Y4 B7 B7 K9 K9 K12 K12 R2 R2 B13 B13"
LANGUAGE_NAMES = {"en": "English", "tr": "Türkçe"}
HARD_CAST = b"\6\7\x08"  # Oya, Ata and Gül


@contextmanager
def playing(board="waveshare_1_3", seed=1, painted=False, catches_up=False, **options):
    """A player at a handheld that has just been switched on, with its text watched."""
    # The expert takes a second to replay a round behind the title, so only if it `catches_up`.
    patient = nullcontext() if catches_up else patch.object(comparing, "_PATIENCE_MS", 10**8)
    share(comparing)
    with patient, watched_text(), nullcontext() if painted else unpainted():
        with Simulator(board, seed=seed, **options) as simulator:
            yield Player(simulator)
            assert simulator.app.shell.glass.canvas.flaws == 0


@contextmanager
def seated(
    *hands,
    board="waveshare_1_3",
    language="en",
    stock="",
    rules=None,
    indicator="R6",
    painted=False,
    through_the_deal=True,
    **settings,
):
    """The person starts with 15 tiles. The indicator is R6, so R7 is the joker."""
    rules = rules or Rules()
    deck = stacked_round(indicator, *hands, stock=stock, rules=rules).deck
    seed = next(seed for seed in count() if Match(rules, seed).round.turn == 0)

    def dealt(seed, number):
        return deck if number == 1 else shuffled_deck(seed, number)

    share(okey.match)
    with patch("okey.match.shuffled_deck", dealt), playing(board, painted=painted) as player:
        store = player.app.store
        vars(store.state.settings).update({"speed": INSTANT, "sorts_new_hands": False}, **settings)
        session = ClassicSession(store, MATCH, Match(rules, seed), HARD_CAST[: rules.players - 1])
        store.state.parts[MATCH] = session.pack()
        player.choose(LANGUAGE_NAMES[language])
        if through_the_deal:
            player.watch()
            player.simulator.wait(40)
        yield player


def rack_text(player):
    """The two rows, with a dot for each empty slot."""
    names = [format_tiles([tile]) if tile else "." for tile in player.session.rack.slots]
    return " ".join(names[:11]), " ".join(names[11:])
