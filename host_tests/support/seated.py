"""A person at a table with chosen tiles, and a watch on the text that screens draw."""

from contextlib import contextmanager, nullcontext
from itertools import count
from unittest.mock import patch

from handheld.flows import luck
from handheld.gfx import glass
from handheld.gfx.canvas import Canvas
from handheld.play.classic import Classic
from handheld.storage.state import INSTANT, MATCH
from host_tests.support.tables import stacked_round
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

_inked = []  # the text of the frame being drawn, with its place
_kept = []
_shown = []


def unpainted():
    """Frames are drawn and checked, but not turned into pixels, which is most of a test's time."""

    def mark_one_column(spans, old, new):  # so that `settle` still sees the glass change
        end = 4 * int.from_bytes(new[:2], "little")
        spans[1] = max(spans[1], old[:end] != new[:end])

    return patch.multiple(glass, paint_band=lambda *_: 0, mark_changes=mark_one_column)


@contextmanager
def watched_text():
    """Fail at once on text that is cut, lacks a glyph, or runs into other text of its frame."""
    write, clear, keep, repeat = Canvas._write, Canvas.clear, Canvas.keep, Canvas.repeat

    def checked_write(canvas, font, text, x, y, limit, colour):
        flaws = canvas.flaws
        end = write(canvas, font, text, x, y, limit, colour)
        assert canvas.flaws == flaws, f"{text!r} is clipped or lacks a glyph"
        if colour >= 0 and text and not text.isdigit():  # numbers on tiles may slide over text
            line = canvas.sheet(font)[0]
            top, bottom = y + line // 5, y + line * 4 // 5
            for other, left, right, above, below in _inked:
                apart = end <= left or right <= x or bottom <= above or below <= top
                assert apart, f"{text!r} runs into {other!r}"
            _inked.append((text, x, end, top, bottom))
        return end

    def checked_clear(canvas):
        if _inked:
            _shown[:] = [text if isinstance(text, str) else text.decode() for text, *_ in _inked]
        _inked.clear()
        clear(canvas)

    def checked_keep(canvas):
        _kept[:] = _inked
        keep(canvas)

    def checked_repeat(canvas):
        if repeated := repeat(canvas):
            _inked[:] = _kept
        return repeated

    _inked.clear()
    with patch.multiple(
        Canvas, _write=checked_write, clear=checked_clear, keep=checked_keep, repeat=checked_repeat
    ):
        yield


def on_glass():
    """All the words of the latest frame, under `watched_text`. Tiles and bare numbers are not."""
    return " ".join(" ".join(_shown).split())


@contextmanager
def playing(board="waveshare_1_3", seed=1, painted=False, catches_up=False, **options):
    """A player at a handheld that has just been switched on, with its text watched."""
    # The expert takes a second to replay a round behind its result, so only if it `catches_up`.
    patient = nullcontext() if catches_up else patch.object(luck, "_PATIENCE_MS", 10**8)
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

    with patch("okey.match.shuffled_deck", dealt), playing(board, painted=painted) as player:
        store = player.app.store
        vars(store.state.settings).update({"speed": INSTANT}, **settings)
        session = Classic(store, MATCH, Match(rules, seed), HARD_CAST[: rules.players - 1])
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
