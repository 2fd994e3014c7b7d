"""These tests read the glass as text and shapes, which spares them the slow rasteriser."""

from contextlib import ExitStack

import pytest

from handheld.gfx.canvas import Canvas
from handheld.gfx.glass import Glass
from handheld.play.yuzbir import Yuzbir
from handheld.storage.state import INSTANT, MATCH
from handheld.text import Text
from pico_okey.dev.players.yuzbir import Player101
from pico_okey.sim import Simulator


def paint_black_once(glass):
    """The panel must have had a whole frame before it is lit."""
    if not vars(glass).get("painted"):
        glass.painted, lcd = True, glass._lcd
        lcd.window(0, 0, lcd.width, lcd.height)
        lcd.send(bytes(2 * lcd.width * lcd.height))
    return True


@pytest.fixture
def written(monkeypatch):
    """The texts of the latest frame. One that is cut, or lacks a glyph, fails at once."""
    text, present, repeat, keep = Canvas.text, Glass.present, Canvas.repeat, Canvas.keep
    drawing, shown, kept = [], [], []

    def write(canvas, font, line, *place):
        flaws, end = canvas.flaws, text(canvas, font, line, *place)
        assert canvas.flaws == flaws, f"{line!r} is cut, or lacks a glyph"
        drawing.append(line if isinstance(line, str) else line.decode())
        return end

    def show(glass):
        assert glass.canvas.flaws == 0, drawing
        shown[:], drawing[:] = drawing, []
        present(glass)

    def keeping(canvas):
        kept[:] = drawing
        keep(canvas)

    def repeating(canvas):
        repeats = repeat(canvas)
        drawing.extend(kept * repeats)
        return repeats

    for name, method in ("text", write), ("keep", keeping), ("repeat", repeating):
        monkeypatch.setattr(Canvas, name, method)
    monkeypatch.setattr(Glass, "present", show)
    monkeypatch.setattr(Glass, "paint", paint_black_once)
    return shown


@pytest.fixture
def switch_on(written):
    with ExitStack() as stack:
        yield lambda *how, **more: Player101(stack.enter_context(Simulator(*how, **more)))


@pytest.fixture
def sit(switch_on):
    def sit(table, board="waveshare_1_3", language="en", bots=b"\3\4\5", **settings):
        """A person in seat 0 of a `tables_101.Table`."""
        player = switch_on(board, 1)
        app = player.app
        defaults = {"language": language, "game": 1, "speed": INSTANT, "auto_arrange": True}
        vars(player.settings).update(defaults | settings)
        app.shell.chrome.text = Text(language)
        app.shell.stop()
        session = Yuzbir(app.store, MATCH + 1, table.match, bots)
        app.shell.start(app.shell.call("handheld.flows.match", session))
        player.simulator.wait(2100)
        return player

    return sit
