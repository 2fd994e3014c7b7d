"""Every screen and line of 101 fits every shape of glass, in both languages."""

import random

import pytest
from assets import words

from handheld.gfx import colours
from handheld.storage.state import MATCH, STATISTICS
from handheld.ui.card import GAP, YES, Question
from handheld.yuzbir.melds_page import MeldsPage
from handheld.yuzbir.session import GUIDED, TOTAL
from host_tests.handheld.yuzbir.test_table import may_lay_off, twice
from host_tests.support.tables_101 import Table
from host_tests.support.tour import read_introduction
from host_tests.support.wirings import sized_board
from okey.yuzbir.melds import make_meld
from okey.yuzbir.moves import GROUP, SERIES
from okey.yuzbir.rules import BY_MELDS
from pico_okey.assets.words import languages

SHAPES = ["waveshare_1_3", "waveshare_1_14", "display_pack", "waveshare_2", "pico_explorer"]
SHAPES += [(280, 240), (320, 170), (240, 200), (256, 215)]
EVERYWHERE = pytest.mark.parametrize("shape", SHAPES, ids=str)
LANGUAGES = pytest.mark.parametrize("language", ["en", "tr"])
LINES = """SORTS_MELDS_FIRST SORTS_PAIRS_FIRST DRAW_OR_TAKE_TO_LAY TAKE_OR_PASS WILL_OPEN WILL_LAY
    WILL_LAY_OFF WILL_WIN_OKEY MUST_LAY CANNOT_LAY FITS_AND_COSTS FITS_A_MELD WINS_AN_OKEY YOU_PAY
    BOT_PAYS BOT_OPENED BOT_OPENED_PAIRS BOT_LAID BOT_LAID_OFF BOT_SWAPPED OPEN_BUT_KEEP ON_UNDO
    OFFER_OPENS OFFER_LAYS OFFER_FINISHES END_IS_FULL BOT_LAID_PAIRS TO_OPEN IS_YOUR_PARTNER
    LAY_THIS_MELD ADD_TO_MELD ADD_BELOW_MELD SWAP_FOR_OKEY THROW_TILE THROW_AND_PAY SORT_TO_OPEN
    SORT_TO_OPEN_PAIRS SORT_TO_LAY OKEY_COSTS_THROWN OKEY_COSTS_KEPT HAS_CHOICES WHERE_TO
    SORTED_101 FITTING_SIGN FITTING_COSTS ADVISE_OPEN ADVISE_LAY ADVISE_SWAP ADVISE_UNDO"""


@pytest.fixture
def board(shape, tmp_path):
    return shape if isinstance(shape, str) else sized_board(tmp_path, *shape)


def draw(player, screen):
    glass = player.app.shell.glass
    glass.canvas.reset()
    screen.draw(glass.canvas)
    glass.present()


@EVERYWHERE
@LANGUAGES
def test_the_table_and_all_that_it_leads_to(sit, board, language):
    table = may_lay_off()
    table.match.scores[:] = [-1616, 4444, 2020, 1111]
    player = sit(table, board, language)
    player.press("left", "right", "ok", "ok")
    twice(player, "B6")
    player.press("right", "ok", "ok")
    player.menu()
    player.choose(words.HINT)
    player.press("right", "menu")
    player.menu()
    player.choose(words.ALL_MELDS)
    player.press("right", "menu")
    player.push(TOTAL)
    player.settings.speed = 2
    table.keep(0, "K2")
    player.session.rack.fill(player.round.hands[0])
    player.session.rack.settle([])
    twice(player, "K2")
    player.await_turn()
    player.press(*["right"] * 5, "menu")
    player.choose(words.SHEET)
    assert player.screen_name == "YuzbirSheet"

    chrome = player.app.shell.chrome
    text, fitting = chrome.text, b"\1" * 8 + bytes((GAP, YES, 1))
    answers = words.KEEP_IT, words.THROW_IT
    for why, tiles in (words.COSTS_AS_IT_FITS, fitting), (words.COSTS_AS_OKEY, b"\1"):
        draw(player, Question(chrome, text[words.COSTS_101], text[why], answers, tiles))


@LANGUAGES
def test_every_line_fits_the_narrowest_bar_with_the_longest_name_and_figures(sit, language):
    chrome = sit(may_lay_off(), "display_pack", language).app.shell.chrome
    for name in LINES.split():
        for line in languages()[language][name]:
            line = line.replace("%s", "Cem").replace("%d", "188")
            chrome.draw_line(line, 0, colours.WHITE, b"\1" * line.count("#"))
            chrome.canvas.clear()


@pytest.mark.parametrize("shape", ["waveshare_1_3", "display_pack"])
def test_the_fullest_table_has_room_in_a_frame(sit, board):
    """A rack of yellow tiles that fit, which take most shapes, and 21 groups, all lit."""
    table = Table("Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10 Y11 R7 Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10")
    played = table.round
    for index in range(21):
        tiles = bytes(colour << 4 | (index % 6 + 8) for colour in (0, 2, 3))
        played.table.append(tiles)
        played.melds.append(make_meld(GROUP, tiles, played.joker))
        played.owners.append(1 + index // 7)
    played.opened[1:] = [BY_MELDS] * 3
    player = sit(table, board, "tr", auto_arrange=False)
    player.go_to(player.session.rack.find(7))
    assert len(player.screen.marks()[1]) == 21
    player.press("sort" if board == "waveshare_1_3" else "menu")


@pytest.mark.parametrize("shape", ["waveshare_1_3", "display_pack", "waveshare_2"])
def test_the_pages_of_melds_show_each_once_under_its_owner(sit, board):
    player, chance = sit(may_lay_off(), board), random.Random(1)
    scene, played = player.screen.scene, player.round
    for _ in range(12):
        played.owners = [chance.randrange(4) for _ in range(chance.randrange(1, 18))]
        played.table = [bytes(range(17, chance.choice((20, 20, 21, 30)))) for _ in played.owners]
        played.melds = [make_meld(SERIES, tiles, played.joker) for tiles in played.table]
        screen = MeldsPage(scene.chrome, scene, words.NEXT)
        rows = [row for page in screen.pages for row in page]
        shown = sorted((index, row.seat) for row in rows for index in row.melds)
        assert shown == list(enumerate(played.owners))
        for page in range(len(screen.pages)):
            screen.page = page
            draw(player, screen)
            assert screen.pages[page][0].number != 1, "an opening's figure stays under its name"


@pytest.mark.parametrize(
    ("shape", "language"), [("waveshare_1_3", "English"), ("display_pack", "Türkçe")]
)
def test_the_guided_round_teaches_every_lesson_and_its_advice_finishes(switch_on, board, language):
    player = switch_on(board, 1)
    player.choose(language)
    player.choose(words.SWITCH_TO_101)
    player.choose(words.LEARN)
    read_introduction(player)
    opening = player.text[words.OPENING_TITLE]
    while player.await_turn() or player.screen_name != "Result":
        player.simulator.wait(400)  # the coach speaks once the last throw has landed
        if player.screen_name == "Question" and player.screen.title == opening:
            player.press("ok", "ok", "ok")
            assert player.round.opened[0], "the coach must not hold back where the lesson opens"
        else:
            player.press("ok")
    assert (player.round.winner, player.session.lesson) == (0, GUIDED)
    assert player.round.taken[0] and not player.round.penalties[0]
    player.press("ok", "ok")
    assert player.screen_name == "Title"
    assert not {MATCH + 1, STATISTICS + 1} & set(player.app.store.state.parts)
