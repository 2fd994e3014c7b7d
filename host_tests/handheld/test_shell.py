"""Tasks, screens and the loader, through the whole firmware."""

import pytest
from assets import words

from handheld.ui.card import Question
from handheld.ui.screen import IDLE
from okey.bots import EXPERT
from pico_okey import assets
from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator


@pytest.fixture
def player():
    with Simulator(seed=1) as simulator:
        yield Player(simulator)


def in_ram(player):
    return set(player.app.shell.loader.loaded.values())


def run(player, flow):
    """Put a flow of the test's own in the game's place."""
    player.app.shell.stop()
    player.app.shell.start(flow)
    player.simulator.press("sort")  # which wakes the scheduler, and means nothing to a question


def test_only_what_is_on_screen_is_in_ram(player):
    player.choose("English")
    assert not any(name.startswith("okey.") for name in in_ram(player) - {"okey.tiles"})
    player.settings.speed = 3
    player.choose(words.NEW_MATCH)
    player.set(words.LEVEL, words.LEVELS + EXPERT)
    player.choose(words.START)
    for _ in range(2):
        player.await_turn()
        player.make(player.next_move())
    player.await_turn()
    assert {"okey.bots.expert", "handheld.classic.table"} <= in_ram(player)
    gone = {"handheld.ui.menu", "handheld.storage.recovery", "handheld.hardware.startup"}
    assert not gone & in_ram(player)

    player.press("menu")
    player.choose(words.SETTINGS)
    assert {"handheld.menus.settings", "handheld.classic.table"} <= in_ram(player)
    assert "okey.bots.expert" not in in_ram(player)
    # A module that the loader knew nothing of would outlive its imports, and keep their old state.
    own = {name for name in player.simulator.modules.modules if "." in name}
    assert own - in_ram(player) <= {"handheld.ui.loader", "okey.native", *assets.resident()}
    player.back()
    player.back()
    player.play_round()
    assert not {"handheld.classic.table", "handheld.menus.settings"} & in_ram(player)


def test_an_answer_closes_the_tasks_that_it_cuts_short_from_the_innermost(player):
    shell, closed = player.app.shell, []

    def waiting(name, inner):
        try:
            yield inner
        finally:
            closed.append(name)

    # The test holds these, as a stale pointer would, so that only `close` can end them.
    inner = waiting("inner", IDLE)
    outer = waiting("outer", inner)

    def flow():
        yield from shell.show(Question(shell.chrome, "", "", (words.BACK,)), outer)
        yield IDLE

    run(player, flow())
    assert closed == []
    player.simulator.press("ok")
    assert closed == ["inner", "outer"]


def test_presses_made_while_a_screen_loads_reach_it_in_order(player):
    simulator = player.simulator
    simulator.pico.masked = True
    for name in "ok", "ok", "down", "down":  # all before the first has been read
        for down in True, False:
            simulator.set_key(name, down)
            simulator.pico.stall(30)
    simulator.settle()
    assert (player.screen_name, player.screen.selected) == ("NewMatch", 2)


def test_an_answer_ends_the_task_behind_a_screen_and_a_tasks_result_is_an_answer(player):
    shell, answers = player.app.shell, []

    def slow(result):
        for _ in range(10):
            yield 100
        answers.append("ended")
        return result

    def flow():
        question = Question(shell.chrome, "", "?", (words.DONE,))
        answers.append((yield shell.show(question, slow("first"))))
        answers.append((yield shell.show(question, slow("second"))))
        yield shell.show(question)

    run(player, flow())
    player.press("ok")
    player.simulator.settle()
    assert answers == [words.DONE, "ended", "second"]


def test_long_work_keeps_the_device_awake_and_waiting_does_not(player):
    simulator, shell = player.simulator, player.app.shell

    def work():
        while simulator.now_ms < 100_000:
            simulator.pico.spend(15_000)
            yield

    def flow():
        question = Question(shell.chrome, "", "?", (words.DONE,))
        yield shell.show(question, work())
        yield shell.show(question)

    bright = simulator.panel.backlight
    run(player, flow())
    simulator.wait(120_000)
    assert simulator.panel.backlight == bright
    simulator.wait(45_000)
    assert simulator.panel.asleep


def test_a_module_that_does_not_exist_is_named(player):
    with pytest.raises(ImportError, match="handheld.nothing"):
        player.app.shell.loader.needs("handheld.nothing")


def test_a_stale_pointer_to_a_dropped_function_keeps_none_of_its_imports(player):
    stale = type(player.screen).key
    assert "Title" in stale.__globals__
    player.choose("English")
    assert "Title" not in stale.__globals__
