"""A person at a table with chosen tiles, and a watch on the text that screens draw."""

from contextlib import contextmanager

from handheld.gfx.canvas import Canvas
from host_tests.support.tables import stacked_round
from okey.bots import HARD
from okey.notation import format_tiles
from okey.rules import Rules
from pico_okey.player import Player
from pico_okey.sim import Simulator

WINNING = "Y1 Y2 Y3 Y4 B5 B6 B7 K9 K10 K11 K12 R13 Y13 B13"
SCATTERED = "R1 R4 R10 R13 Y2 Y5 Y8 Y11 B3 B6 B9 B12 K1 K7"


@contextmanager
def seated(*hands, board="waveshare_1_3", language="en", stock="", rules=None, **settings):
    """The person starts with 15 tiles. The indicator is R6, so R7 is the joker."""
    rules = rules or Rules()
    with Simulator(board, seed=1) as simulator:
        app = simulator.app
        vars(app.settings).update({"language": language, "speed": 3}, **settings)
        app.load_language()
        app.state.start_match(rules, bytes([HARD] * 3), 1)
        match = app.state.match
        match.round = stacked_round("R6", *hands, stock=stock, rules=rules)
        match.round.scores = match.scores
        app.go_home()
        player = Player(simulator)
        player.press("right", "left")
        yield player
        assert app.canvas.flaws == 0


def rack_text(player):
    """The two rows, with a dot for each empty slot."""
    names = [format_tiles([tile]) if tile else "." for tile in player.app.state.rack]
    return " ".join(names[:11]), " ".join(names[11:])


def watch_text(monkeypatch):
    """Fail at once on text that is cut, lacks a glyph, or runs into other text of its frame."""
    write, clear = Canvas._write, Canvas.clear
    inked = []

    def checked_write(canvas, font, text, x, y, limit, colour):
        flaws = canvas.flaws
        end = write(canvas, font, text, x, y, limit, colour)
        assert canvas.flaws == flaws, f"{text!r} is clipped or lacks a glyph"
        if colour >= 0 and text and not text.isdigit():  # numbers on tiles may slide over text
            top, bottom = y + font[0] // 5, y + font[0] * 4 // 5
            for other, left, right, above, below in inked:
                apart = end <= left or right <= x or bottom <= above or below <= top
                assert apart, f"{text!r} runs into {other!r}"
            inked.append((text, x, end, top, bottom))
        return end

    def checked_clear(canvas):
        inked.clear()
        clear(canvas)

    monkeypatch.setattr(Canvas, "_write", checked_write)
    monkeypatch.setattr(Canvas, "clear", checked_clear)
