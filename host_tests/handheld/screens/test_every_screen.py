"""Every screen, on every shape of board and in every language, with all its text in view."""

import ast
import importlib
import pkgutil
import re

import pytest

import handheld.text
from handheld.screens.crash import Crash
from handheld.storage.state import Stats
from handheld.words import Words
from host_tests.support import tour
from host_tests.support.seated import SCATTERED, WINNING, seated, watch_text
from okey.moves import DISCARD, DRAW, FINISH, PASS, SHOW, TAKE
from okey.notation import parse_face
from okey.rules import OPEN_PILES, PARTNERS, SHOW_INDICATOR, Rules
from pico_okey.chip import Chip
from pico_okey.paths import FIRMWARE
from pico_okey.player import Player
from pico_okey.sim import Simulator

# One of each size of glass and way of placing keys.
SHAPES = ["waveshare_1_3", "waveshare_1_14", "display_pack", "waveshare_2"]
CODES = [module.name for module in pkgutil.iter_modules(handheld.text.__path__)]
# Reached by the trouble that they report, or by holding a key, and not by the tour.
OFF_TOUR = {"Notice", "KeySetup"}


def words(code):
    module = importlib.import_module(f"handheld.text.{code}")
    entries = {name: value for name, value in vars(module).items() if name.isupper()}
    sections = entries.pop("WORDS")
    names = re.findall(r"^(\w+) = ", "".join(sections), re.MULTILINE)
    return entries | {name: getattr(Words(sections), name) for name in names}


def screen_names():
    sources = (FIRMWARE / "handheld" / "screens").glob("*.py")
    return {name for path in sources for name in re.findall(r"SCREEN = (\w+)", path.read_text())}


def shape_of(value):
    if isinstance(value, str):
        return re.findall(r"%[sd]", value.replace("%%", ""))
    items = sorted(value.items()) if isinstance(value, dict) else enumerate(value)
    return [(key, shape_of(item)) for key, item in items]


@pytest.mark.parametrize("code", CODES)
def test_each_language_has_the_same_entries_and_values_to_fill_in(code):
    assert shape_of(words(code)) == shape_of(words("en"))


def test_every_entry_is_used():
    used = set()
    for path in (FIRMWARE / "handheld").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            used.add(getattr(node, "attr", None))
            used.add(node.value if isinstance(node, ast.Constant) else None)
    assert words("en").keys() - used == {"NAME"}


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("board", SHAPES)
def test_the_tour_reaches_every_screen_with_no_text_clipped(board, code, monkeypatch):
    watch_text(monkeypatch)
    reached = set()
    with Simulator(board, seed=3) as simulator:
        player = Player(simulator)
        for name in tour.everything(player, words(code)["NAME"]):
            assert player.app.canvas.flaws == 0, name
            reached.add(player.screen_name)
    assert screen_names() - reached <= OFF_TOUR


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("board", SHAPES)
def test_rare_and_extreme_text_fits_too(board, code, monkeypatch):
    watch_text(monkeypatch)
    text = words(code)
    rules = Rules(house=SHOW_INDICATOR | OPEN_PILES)
    with seated(WINNING + " R7", board=board, language=code, rules=rules) as player:
        app, table = player.app, player.screen

        def draw(screen=None):
            app.canvas.clear()
            (screen or player.screen).draw(app.canvas)
            app.canvas.clear()
            assert app.canvas.flaws == 0

        player.throw(parse_face("R7"))
        player.choose(text["PLAY_ON"])
        assert player.screen.title == text["JOKER_WARNING"][0]
        player.back()
        for kind in text["NOTICES"]:
            app.open("notice", kind)
            player.press("right", "ok")
        for again in False, True:
            draw(Crash(app, "MemoryError: memory allocation failed, allocating 5760 bytes", again))

        for move in DRAW, TAKE, PASS, SHOW, DISCARD | 13, FINISH | 13:
            table.captions.announce(3, move)
            draw()
        for name in (
            "CAN_FINISH",
            "MAY_SHOW",
            "STOCK_EMPTY",
            "TAKE_TO_FINISH",
            "SHOWN",
            "ROUND_OVER",
        ):
            table.captions.say(text[name])
            draw()
        table.captions.say(text["WAITING_FOR"], bytes(range(1, 15)))
        draw()

        app.open("hint", table)
        player.press("right")
        player.simulator.settle()
        hint = type("Hint", (), {"distance": 6, "outs": 88, "plays_on": False})
        for hint.move in DRAW, TAKE, PASS, SHOW, FINISH | 0x11, DISCARD | 0x11:
            player.round.piles[-1][:] = b"\x0d"
            player.screen._explain(hint)
            draw()
        hint.plays_on = True
        player.screen._explain(hint)
        draw()
        player.back()

        app.state.stats[1] = Stats((9999,) * 8)
        player.round.piles[-1][:] = bytes([0x0E, 0x07, 0x0D] * 13)
        for label in "STATISTICS", "PILES":
            player.press("menu")
            player.choose(text[label])
            player.press("right")
            player.back()
            player.back()

        player.throw(parse_face("R7"))
        player.press("ok")
        player.simulator.settle()
        for player.round.by_pairs in False, True:
            draw()
        player.round.winner = -1
        draw()
        app.state.match.results *= 30
        app.open("sheet")
        player.press("left", "left")


def test_a_low_battery_is_reported_once_and_the_menu_shows_a_gauge():
    with seated(SCATTERED + " K4", board="picosystem") as player:
        player.simulator.pico.battery_mv = 2900
        player.simulator.wait(6000)
        player.throw(parse_face("K4"))
        player.simulator.settle()
        assert player.screen.title == "Battery low"
        player.press("ok", "ok")
        player.simulator.settle()
        assert player.screen_name == "Table"
        player.press("menu")
        assert re.fullmatch(r"Battery \d%", player.screen.note())


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("board", SHAPES)
def test_a_partner_is_named_and_the_house_rules_are_explained(board, code, monkeypatch):
    watch_text(monkeypatch)
    text, rules = words(code), Rules(house=PARTNERS)
    hands = SCATTERED + " K4", "", WINNING
    with seated(*hands, board=board, language=code, rules=rules, house=PARTNERS) as player:
        player.play_round()
        assert player.round.winner == 2
        player.press("menu")
        player.choose(text["ABANDON"])
        player.choose(text["ABANDON"])
        player.choose(text["NEW_MATCH"])
        player.select(text["PARTNER"] % text["NAMES"][2])
        player.choose(text["EXPLAIN"])
        assert player.screen.title == text["HOUSE_RULES"][0]


def test_the_guided_round_is_won_in_three_turns_and_is_not_counted():
    with Simulator(seed=1) as simulator:
        player = Player(simulator)
        player.choose("English")
        stops = list(tour.guided_round(player))
        assert sum(stop.startswith("guided-hint") for stop in stops) == 6
        assert "finish" in stops
        assert player.screen_name == "Title"
        assert not any(stats.rounds for stats in player.app.state.stats)


class Twins:
    """A simulator and an emulated chip that get the same keys, and come to rest after each."""

    def __init__(self, simulator, chip):
        self.simulator, self.chip = simulator, chip

    @property
    def app(self):
        return self.simulator.app

    def press(self, name):
        for twin in self.simulator, self.chip:
            twin.press(name)
            twin.settle()

    def wait(self, ms):
        for twin in self.simulator, self.chip:
            twin.wait(ms)

    def settle(self):
        pass


@pytest.mark.chip
def test_every_screen_of_the_tour_looks_the_same_on_the_emulated_chip():
    with Simulator(seed=3) as simulator, Chip(seed=3) as chip:
        for name in tour.everything(Player(Twins(simulator, chip)), "Türkçe"):
            assert chip.frame().tobytes() == simulator.frame().tobytes(), name
