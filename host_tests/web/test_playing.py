"""The page plays as the simulator does: the same seed and keys give the same frames."""

import pytest
from assets import words

from host_tests.web.recording import Recording
from host_tests.web.visitor import KEYBOARD, PHONE
from okey import bots
from pico_okey import boards
from pico_okey.dev.bench.puzzler import Puzzler
from pico_okey.dev.players.classic import Player
from pico_okey.dev.players.yuzbir import Player101
from pico_okey.sim import Simulator

pytestmark = pytest.mark.web


@pytest.fixture(scope="module")
def menus():
    """From an empty flash to the title, and on through it."""
    with Recording() as simulator:
        Player(simulator).press("ok", "down", "down", "up", "ok")
        return simulator


def test_a_classic_round_by_keyboard(visit):
    with Recording() as simulator:
        player = Player(simulator)
        player.start(level=bots.HARD, instant=False)
        assert player.play_round() > 3
    visitor = visit()
    visitor.expect(simulator.first_frame)
    visitor.follow(simulator.steps)
    # Garbage is collected only between steps; without that, a round takes hundreds of megabytes.
    assert visitor.page.evaluate("Module.HEAPU8.length") < 40_000_000


def test_a_round_of_101_in_turkish_by_touch_on_a_phone(visit):
    with Recording() as simulator:
        player = Player101(simulator)
        player.start("Türkçe", level=bots.EXPERT)
        assert player.play_round() > 2
    visitor = visit(device=PHONE, locale="tr-TR")
    visitor.follow(simulator.steps, visitor.tap)


def test_a_puzzle_by_mouse(visit):
    with Recording() as simulator:
        puzzler = Puzzler(simulator)
        puzzler.enter()
        puzzler.open(1)
        puzzler.solve()
    visitor = visit()
    visitor.follow(simulator.steps, visitor.click)


def test_a_turn_in_the_cup(visit):
    with Recording() as simulator:
        player = Player(simulator)
        player.choose("English")
        player.choose(words.CUP)
        while not player.session:
            player.press("ok")
        for _ in range(2):
            assert player.await_turn()
            player.make(player.next_move())
    visit().follow(simulator.steps)


def test_a_key_is_heard_while_an_expert_thinks(visit, tmp_path):
    with Recording() as simulator:
        player = Player(simulator)
        player.start(level=bots.EXPERT)
        while len(player.round.view(0).hand) < 15:
            player.make(player.next_move())
        player.make(player.next_move())
    *before, throw = simulator.steps
    visitor = visit()
    visitor.follow(before)
    visitor.context.clock.resume()  # so that thinking takes time
    visitor.page.evaluate(
        """async (keys) => {
          for (const key of keys) {
            for (const type of ["keydown", "keyup"]) {
              document.body.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
            }
            await new Promise((resolve) => setTimeout(resolve, 60));
          }
        }""",
        [KEYBOARD[throw.role], KEYBOARD["menu"]],
    )
    # The pause menu has stopped the game in the first bot's turn, however long it is left.
    visitor.wait()
    (tmp_path / "saves").mkdir()
    visitor.download(tmp_path).rename(tmp_path / "saves" / "0.sav")
    with Simulator(data=tmp_path) as resumed:
        player = Player(resumed)
        while not player.session:
            resumed.wait(1)
        assert player.round.turn == 1


def test_taps_that_arrive_together_all_count(visit):
    with Recording() as simulator:
        Player(simulator).press("ok", "down", "down", "down", "up", "down")
    visitor = visit(device=PHONE)
    visitor.follow(simulator.steps[:1], visitor.tap)
    for step in simulator.steps[1:]:
        visitor.tap(step.role)
    visitor.wait()
    visitor.expect(simulator.steps[-1].frame)


def test_a_held_key_repeats_until_the_window_loses_the_keyboard(visit, menus):
    visitor = visit()
    visitor.follow(menus.steps[:1])
    visitor.page.keyboard.down(KEYBOARD["down"])
    visitor.wait(100)
    after_one = visitor.frame()
    visitor.wait(400)
    assert visitor.frame() != after_one
    visitor.page.evaluate("dispatchEvent(new Event('blur'))")
    visitor.wait(200)
    let_go = visitor.frame()
    for _ in range(3):
        visitor.wait(100)
        visitor.expect(let_go)


def test_it_says_when_it_sleeps_and_a_key_or_a_touch_wakes_it(visit, menus):
    visitor = visit()
    notice = visitor.page.get_by_text("Asleep")
    visitor.follow(menus.steps[:1])
    for wake in lambda: visitor.press("ok"), notice.click:
        visitor.context.clock.fast_forward(600_000)
        visitor.wait(1000)
        assert notice.is_visible()
        wake()
        visitor.wait()
        assert not notice.is_visible()
    visitor.follow(menus.steps[1:])


def test_the_rest_of_the_page_keeps_its_own_keys(visit, menus):
    visitor = visit()
    page = visitor.page
    visitor.follow(menus.steps[:1])
    page.focus("#pico")
    visitor.press("down")
    assert page.input_value("#pico") == "pico_w"
    page.focus("[data-language=tr]")
    visitor.press("ok")
    assert page.get_attribute("html", "lang") == "tr"
    # But a click leaves the keys with the game.
    page.click("[data-language=en]")
    visitor.follow(menus.steps[1:])


def test_a_flipped_display_is_upright_with_its_arrows_the_right_way(visit, tmp_path, menus):
    with Recording(tmp_path) as simulator:
        player = Player(simulator)
        player.press("ok")
        player.settings.flipped = True
        player.press("down")  # after which it saves
    visitor = visit()
    visitor.load(*(tmp_path / "saves").glob("*.sav"))
    visitor.follow(menus.steps[1:4])
    assert visitor.middle_of("ok") < visitor.middle_of("left")


def test_each_key_bears_the_label_that_the_game_shows(visit):
    page, board = visit().page, boards.load(boards.DEFAULT)
    for role in "ok", "back", "sort", "menu":
        assert page.inner_text(f"[data-role={role}] b") == board.key(role).label
