"""These tests read the glass as text and shapes, which spares them the slow rasteriser."""

from contextlib import ExitStack

import pytest

from handheld.match.flow import play_session
from handheld.storage.state import INSTANT, MATCH
from handheld.text import Text
from handheld.yuzbir.session import YuzbirSession
from host_tests.support.watched import texts, unpainted, watched_text
from pico_okey.dev.players.yuzbir import Player101
from pico_okey.sim import Simulator


@pytest.fixture
def written():
    """The texts of the latest frame. One that is cut, or lacks a glyph, fails at once."""
    with watched_text(), unpainted():
        yield texts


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
        defaults["sorts_new_hands"] = False
        vars(player.settings).update(defaults | settings)
        app.shell.chrome.text = Text(language)
        session = YuzbirSession(app.store, MATCH + 1, table.match, bots)

        def take_over(role, repeat):
            app.shell.stop()
            app.shell.start(app.shell.call(play_session, session))

        app.shell.screen.key = take_over
        player.simulator.press("left")
        player.simulator.wait(2100)
        return player

    return sit
