"""Every screen, reached by keys, on every shape of board and in every language."""

import re

import pytest

from handheld.classic.guide import SEED
from handheld.storage.state import STATISTICS
from host_tests.support import tour
from host_tests.support.seated import LOOSE, WINNING, playing, seated
from host_tests.support.watched import on_glass
from okey.notation import parse_face
from okey.rules import PARTNERS, Rules
from pico_okey.assets.words import languages
from pico_okey.chip import Chip
from pico_okey.dev.generators.guide import MOST_TURNS, shortcoming
from pico_okey.dev.players.classic import Player, words
from pico_okey.paths import FIRMWARE
from pico_okey.sim import Simulator

# One of each size of glass and way of placing keys.
SHAPES = ["waveshare_1_3", "waveshare_1_14", "display_pack", "waveshare_2"]
CODES = list(languages())
QUICK_TOURS = {("waveshare_1_3", "en"), ("display_pack", "tr")}
GUIDED_IN_FORMAT_1 = (
    "4f4b45590108" + "00" * 67 + "04010404140001010102656e0000011509095979005a1b1c000111007a3b3c7d"
    "0000000051081503000000041400000000000000000000000000000006b8000007564c002503b300"
)
ON_TOUR = """Carry Hint KeySetup Language Lesson NewMatch Piles Result Review RuleBook ClassicSheet
    Standings Statistics Table"""


def blanks_in(text):
    """Those without a name keep their order in every language."""
    return re.findall(r"%[sd]", text), sorted(re.findall(r"%\(\w+\)[sd]", text))


def blanks(language):
    return {
        name: [blanks_in(text.replace("%%", "")) for text in texts]
        for name, texts in language.items()
    }


@pytest.mark.parametrize("code", CODES)
def test_each_language_has_the_same_entries_and_values_to_fill_in(code):
    assert blanks(languages()[code]) == blanks(languages()["en"])


def test_every_entry_is_used():
    sources = "".join(path.read_text("utf-8") for path in (FIRMWARE / "handheld").rglob("*.py"))
    assert languages()["en"].keys() - set(re.findall(r"words\.(\w+)", sources)) == set()


@pytest.mark.parametrize(
    ("board", "code"),
    [
        pytest.param(board, code, marks=() if (board, code) in QUICK_TOURS else pytest.mark.soak)
        for board in SHAPES
        for code in CODES
    ],
)
def test_the_tour_reaches_every_screen_with_no_text_clipped(board, code):
    with playing(board, seed=3) as player:
        stops = tour.everything(player, languages()[code]["NAME"][0])
        reached = {player.screen_name for _ in stops}
    assert set(ON_TOUR.split()) <= reached


def test_a_low_battery_is_reported_once_and_the_menu_shows_a_gauge():
    with seated(LOOSE, board="picosystem") as player:
        player.simulator.pico.battery_mv = 2900
        player.simulator.wait(6000)
        player.press("right")
        player.simulator.settle()
        assert player.screen.title == "Battery low"
        player.press("ok")
        player.throw(parse_face("K4"))
        player.simulator.settle()
        assert player.screen_name == "Table"
        player.press("menu")
        assert re.fullmatch(r"Battery \d%", player.screen.note())


@pytest.mark.parametrize(("board", "code"), sorted(QUICK_TOURS))
def test_a_partner_is_named_and_the_house_rules_are_explained(board, code):
    rules = Rules(house=PARTNERS)
    with seated(LOOSE, "", WINNING, board=board, language=code, rules=rules) as player:
        text = player.text
        player.play_round()
        assert player.round.winner == 2
        assert text[words.TEAM_WINS] in on_glass()
        player.press("menu")
        player.choose(words.ABANDON)
        player.choose(words.ABANDON)
        player.choose(words.NEW_MATCH)
        player.set(words.HOUSE_RULES + 3, words.OFF_ON + True)
        player.select(text[words.PARTNER] % text[words.NAMES + 4])
        player.choose(words.EXPLAIN)
        assert player.screen.title == text[words.HOUSE_RULES]


def test_the_guided_round_has_a_deal_that_teaches_everything():
    assert not (why := shortcoming(SEED)), f"{why}: run python -m pico_okey.dev.generators.guide"


def test_the_guided_round_is_soon_won_and_is_not_counted():
    with playing() as player:
        player.choose("English")
        stops = list(tour.guided_round(player))
        assert sum(stop.startswith("guided-hint") for stop in stops) <= 2 * MOST_TURNS
        assert "finish" in stops
        assert player.screen_name == "Title"
        assert STATISTICS not in player.app.store.state.parts


def test_a_guided_round_in_a_save_of_format_1_plays_on(tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "1.sav").write_bytes(bytes.fromhex(GUIDED_IN_FORMAT_1))
    with playing(data=tmp_path) as player:
        player.simulator.settle()
        assert (player.screen_name, len(player.round.hands[0])) == ("Hint", 15)
        assert list(tour.coached(player))[-2:] == ["guided-result", "guide-end"]
        assert player.screen_name == "Title"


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
