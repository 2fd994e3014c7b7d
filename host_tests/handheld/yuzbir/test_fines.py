"""Under Fines, the table tells of each fine as it falls, and the page of melds adds them up."""

import pytest
from assets import words

from handheld.match.session import YOU
from handheld.yuzbir.session import LAY, OFFER
from host_tests.handheld.yuzbir.test_table import (
    BOARDS,
    JUNK,
    MELDS,
    SHORT,
    after_their_opening,
    says,
)
from host_tests.support.tables_101 import Table
from okey.moves import DRAW, TAKE
from okey.yuzbir.rules import FINES

SLOW = 0


def comes_up(player, written, line):
    for _ in range(100):
        if line in "#".join(written):
            return True
        player.simulator.wait(100)
    return False


@BOARDS
def test_whoever_opens_with_a_throw_is_told_who_pays(sit, written, board):
    player = sit(after_their_opening(SHORT[:-3], offer="B11", house=FINES), board)
    player.push(OFFER)
    player.push(LAY)
    assert f"{player.screen.scene.name(3)} pays 110 for " in written
    player.press("right")
    assert "pays" not in says(written)


@BOARDS
def test_the_person_is_told_when_their_throw_opens_a_hand(sit, written, board):
    player = sit(Table("B11", SHORT[:-3], house=FINES).play("throw B11"), board, speed=SLOW)
    assert comes_up(player, written, f"{player.screen.scene.name(1)} got #: you pay 110")


def test_a_swap_that_fines_another_bot_is_told_too(sit, written):
    theirs = "series K10 K11 R7 K13, group R12 Y12 B12, series B9 B10 B11"
    swappers = "group R13 Y13 B13, group R11 Y11 K11, series Y8 Y9 Y10 Y11"
    table = Table("R4", theirs + " Y1", swappers + " K12", house=FINES, stock="K1 K2 K3")
    table.play("throw R4", DRAW, theirs, "throw Y1", DRAW, swappers)
    player = sit(table, speed=SLOW)
    name = player.screen.scene.name
    assert comes_up(player, written, f"{name(2)} got #: {name(1)} pays 101")


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_longest_line_on_a_fine_fits_between_corner_keys(sit, language):
    chrome = sit(Table(JUNK), "display_pack", language).app.shell.chrome
    names = [chrome.text[words.NAMES + person] for person in range(YOU)]
    for gainer in names:
        for payer in set(names) - {gainer}:
            chrome.canvas.clear()
            line = chrome.text[words.PAYS_FOR_A_GAIN] % (gainer, payer, 130)
            chrome.draw_line(line, 0, 0, b"\1")
    assert not chrome.canvas.flaws


@pytest.mark.parametrize(("costly_throws", "line"), [(0, "Fined 110"), (1, "Fined 211")])
def test_the_page_of_melds_counts_every_kind_of_fine(sit, written, costly_throws, line):
    table = Table("B11", SHORT[:-3], "R9", "R9", house=FINES, stock="K1 K3")
    table.play("throw B11", TAKE, MELDS, "throw K3", DRAW, "throw R9", DRAW, "throw R9")
    table.round.penalties[0] = costly_throws
    sit(table).press("menu")
    assert line in written
