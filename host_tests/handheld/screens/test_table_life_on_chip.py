"""The last round of a match on the emulated chip, with all its moments, talk and hints."""

from unittest.mock import patch

import pytest

from handheld.table.screen import Table
from handheld.ui.shell import Shell
from host_tests.support.cups import EASY_BOTS, blank
from host_tests.support.recording import Recorder, replay
from host_tests.support.saved_games import start_match
from host_tests.support.sharing import share
from okey.match import Match
from okey.rules import Rules
from pico_okey.chip import Chip
from pico_okey.dev.bench.limits import AT_MOST
from pico_okey.dev.players.classic import words
from pico_okey.install.heap import LEAST_FREE_HEAP
from pico_okey.sim import Simulator

PAIRS_IN_THREE_TURNS = 21976  # the seed of a match
ONE_ROUND_WON = b"\1\x10"
FAST = 2


def at_match_point(folder):
    folder.mkdir()
    store = blank(folder, "tr")
    store.state.settings.speed, store.state.settings.auto_arrange = FAST, False
    start_match(store, Match(Rules(4, 6), PAIRS_IN_THREE_TURNS, ONE_ROUND_WON), EASY_BOTS)
    store.save()
    return folder


def win_and_deal_again(player):
    while player.await_turn():
        if len(player.round.hands[0]) == 15:
            player.press("menu", "ok", "right", "right", "ok")
        player.make(player.next_move())
    player.press("menu")
    player.choose(words.REVIEW)
    player.press("ok", "ok", "ok")


@pytest.mark.chip
def test_a_double_finish_a_match_won_and_a_rematch_with_four_keys(tmp_path):
    share(Table)
    with (
        patch.object(Shell, "_show", autospec=True, side_effect=Shell._show) as show,
        patch.object(Table, "say", autospec=True, side_effect=Table.say) as say,
        Simulator("display_pack", 1, data=at_match_point(tmp_path / "simulator")) as simulator,
    ):
        win_and_deal_again(player := Recorder(simulator))
    shown = [type(call.args[1]).__name__ for call in show.call_args_list]
    assert shown.count("Moment") == 2 and {"Deal", "Hint", "Review", "Standings"} <= {*shown}
    assert any("“" in call.args[1] for call in say.call_args_list), "nobody talked"

    folder = at_match_point(tmp_path / "chip")
    with Chip("display_pack", 1, data=folder, free_heap=LEAST_FREE_HEAP) as chip:
        chip.settle()
        replay(player.parts, chip)
        assert chip.stack_bytes <= AT_MOST["stack_bytes"]
