"""Every page of the cup, the replay and the comparison, on each shape of glass."""

from itertools import product
from types import SimpleNamespace as Outcomes

import pytest
from assets import words

from handheld.classic.same_deal import SameDeal
from handheld.cup import tables as cup
from handheld.cup.ladder import Ladder
from handheld.game import GAMES
from handheld.luck.ledger import WaitingMatch
from handheld.menus.statistics import Statistics
from handheld.menus.title_screen import Title
from handheld.storage.state import CHOICES, LUCK
from host_tests.support.compared import ledger_of
from host_tests.support.gallery import chrome_for
from host_tests.support.saved_games import resolve
from host_tests.support.seated import playing

TOTALS = (
    (0, 0, 0, 0),
    (60, -70, -50, 200),
    (412, -388, -240, 1500),
    (412, 240, -388, 9000),
    (65535, -65535, -65000, 200_000),
)
OUTCOMES = (-1, 0), (0, 17), (2, -17), (3, -2), None


def screens(chrome, glass):
    for game in map(resolve, GAMES):
        for table in range(cup.TABLE_COUNT):
            yield Ladder(chrome, glass, game, (0, 3, 3, 3, 3, 3, 7)[table], table, table == 3)
    for won in range(cup.TABLE_COUNT + 1):
        for word in words.CUP, words.CONTINUE_CUP:
            yield Title(chrome, "", (word,) + (words.RULES,) * 8, won)
    for outcome in OUTCOMES:
        yield SameDeal(
            chrome,
            b"\x0c\4\5\x08",
            Outcomes(person=outcome or (0, 2), expert=outcome, replay=outcome),
        )
    thinking = SameDeal(chrome, b"\x0c\4", Outcomes(person=(0, 2), expert=None, replay=None))
    thinking.stock = 76
    yield thinking
    for totals in TOTALS:
        ledger = ledger_of(*totals)
        ledger.matches.append(WaitingMatch(bytes(22), bytes(30), bytes(60)))
        page = Statistics(chrome, {LUCK: ledger.pack(), CHOICES: b"\x0b"}, resolve(GAMES[0]))
        page.key(1, False)
        yield page


@pytest.mark.parametrize(
    ("board", "sizes"),
    [
        ("waveshare_1_3", [(240, 240), (240, 200), (240, 219), (280, 240), (320, 170)]),
        ("waveshare_1_14", [(240, 135)]),
        ("display_pack", [(240, 135), (240, 240), (320, 240)]),
    ],
)
def test_nothing_is_cut_off_or_runs_into_anything(board, sizes):
    with playing(board) as player:
        for size, code in product(sizes, ("en", "tr")):
            chrome = chrome_for(player.app.device, *size, code)
            for screen in screens(chrome, player.app.shell.glass):
                chrome.canvas.reset()
                screen.draw(chrome.canvas)
                assert chrome.canvas.flaws == 0, (size, code, vars(screen))
