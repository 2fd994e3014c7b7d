"""What results, score sheets and standings say, and the house rules of 101 from its menu on."""

import pytest
from assets import words

from handheld.match.standings import Standings
from handheld.yuzbir import result, rule_book
from handheld.yuzbir.sheet import YuzbirSheet
from host_tests.support.coach_gallery import CAST, Ended
from host_tests.support.glass_lines import finish, lines_of
from host_tests.support.seated import playing
from host_tests.support.tables_101 import Table
from host_tests.support.tour import read_introduction
from host_tests.support.watched import on_glass, texts
from okey.match import Match
from okey.moves import DRAW, PASS, TAKE
from okey.notation import format_tiles
from okey.rules import Rules
from okey.yuzbir import rules as rules_101
from okey.yuzbir.rules import FINES, LAST_DRAW, PARTNERS, RAISING, TWO_AN_END
from pico_okey.dev.players.yuzbir import Player101

OPENING = "series K10 K11 K12 K13, group R12 Y12 B12, series B9 B10 B11"
PAIRS = "pair R2 R2, pair Y3 Y3, pair B2 B2, pair K4 K4, pair K6 K6"


def explanation(chrome, match, highest_wins=True):
    return [text for text, _ in lines_of(Standings(chrome, match, CAST, highest_wins))]


def classic_match(finishers):
    """A match from 6 points, whose rounds these seats won by ordinary finishes."""
    match = Match(Rules(4, 6), 1)
    match.results = b"".join(bytes([seat + 1, 0]) for seat in finishers)
    match.scores[:] = [6 - 2 * sum(seat != other for other in finishers) for seat in range(4)]
    match.round.over = True
    return match


def test_a_tie_is_put_down_to_the_later_round_when_rounds_won_are_level(chrome):
    match = classic_match([0, 1, 2])
    assert match.winners() == (1, 2)
    assert explanation(chrome, match) == ["Tie: the later round won decides"]


@pytest.mark.parametrize(
    ("rules", "scores", "finishers", "winners", "said"),
    [
        (Rules(), [9, 0, 5, 3], [0], (0, 2), ["The top two win"]),
        (Rules(), [9, 0, 5, 5], [3, 2, 2, 3, 2], (0, 2), ["Tie: more rounds won decides"]),
        (Rules(), [9, 0, 0, 0], [0], (0,), ["Tie: those still level do not win"]),
        (Rules(3), [9, 0, 5], [0], (0,), []),
        (Rules(house=PARTNERS), [9, 0, 9, 0], [0], (0, 2), []),
        (rules_101.Rules(), [9, 9, 50, 60], [0, 1], (0, 1), ["Tie: the win is shared"]),
        (rules_101.Rules(), [9, 9, 50, 60], [0], (0,), ["Tie: more rounds won decides"]),
        (rules_101.Rules(house=PARTNERS), [9, 50, 9, 50], [0], (0, 2), []),
    ],
)
def test_the_standings_say_what_decided(chrome, rules, scores, finishers, winners, said):
    ended = Ended(rules, scores, finishers, winners)
    assert explanation(chrome, ended, isinstance(rules, Rules)) == said


def result_for(chrome, table):
    return finish(result.result_of(chrome, table.match, CAST))


def end_by_passing(table):
    table.round.stock_count = 0
    return table.play(PASS)


def test_the_pairs_doubling_is_shown_as_a_product_and_the_round_by_name(chrome):
    table = Table(PAIRS + " R10 Y13 B13 K13 Y1", rounds=3).play(PAIRS).keep(0, "R10 Y13 B13 K13 Y1")
    lines_of(result_for(chrome, end_by_passing(table.play("throw Y1"))))
    assert {"49 × 2", "98", "Opened by pairs: the sum × 2"} <= {*texts}
    assert "Round 1 of 3 · The stock ran out" in texts


def test_partners_have_two_totals_in_the_result_and_two_columns_on_the_sheet(chrome):
    table = Table(OPENING + " R4 Y1", house=PARTNERS).play(OPENING).keep(0, "R4 Y1")
    end_by_passing(table.play("throw Y1"))
    lines_of(result_for(chrome, table))
    assert (texts.count("206"), texts.count("404")) == (1, 1)
    lines_of(YuzbirSheet(chrome, table.match, CAST))
    assert texts[-7:] == ["You + Cem", "Naz + Alp", "1", "206", "404", "206", "404"]


def test_the_result_shows_every_meld_that_the_finisher_laid(chrome):
    numbers = 13, 12, 11, 5, 4, 3, 2
    melds = ", ".join(f"group R{n} Y{n} B{n}" for n in numbers)
    table = Table(melds + " K1").play(melds)
    for index, number in enumerate(numbers):  # as if others had laid off on them
        table.round.table[index] += bytes([0x30 | number])
    screen = result_for(chrome, table.play("throw K1"))
    shown = [meld for page in screen.pages if page.seat == 0 for row in page.rows for meld in row]
    assert sorted(shown) == sorted(table.round.table)
    screen.page = 1
    assert lines_of(screen) == [("…and with these", b"")]


def test_the_result_says_what_each_fine_was_for(chrome):
    theirs = "series K10 K11 R7 K13, group R12 Y12 B12, series B9 B10 B11"
    mine = "group R13 Y13 B13, group R11 Y11 K11, series Y8 Y9 Y10 Y11"
    table = Table(
        mine + " B11 K12", theirs.replace(" B11", "") + " Y1", house=FINES, stock="K1 K2 K3"
    )
    table.play("throw B11", TAKE, theirs, "throw Y1", DRAW, "throw K1", DRAW, "throw K2")
    table.play(DRAW, mine, "swap K12 0", "throw K3")
    screen, said = result_for(chrome, end_by_passing(table)), []
    for page in range(len(screen.pages)):
        screen.page = page
        [(text, tiles)] = lines_of(screen)
        if text.startswith("Fined"):
            said.append((screen.pages[page].seat, text, format_tiles(tiles)))
    assert said == [
        (0, "Fined 101 for keeping", "R7"),
        (0, "Fined 110: # opened a hand", "B11"),
        (1, "Fined 101: # swapped out", "R7"),
    ]
    assert [account.fines for account in screen.accounts] == [211, 101, 0, 0]


def test_the_rule_book_s_opening_is_worth_what_it_says(chrome):
    book = rule_book.RuleBook(chrome, 5)
    assert book.title == "Opening" and "these make 102" in book.body
    assert sum(tile & 15 for tile in book.tiles) == 102


@pytest.mark.parametrize(
    ("item", "rule"), list(enumerate([RAISING, PARTNERS, FINES, TWO_AN_END, LAST_DRAW]))
)
def test_each_house_rule_of_101_is_on_the_menu_and_in_the_rule_book(item, rule):
    with playing() as classic:
        player = Player101(classic.simulator)
        player.choose("English")
        player.choose(words.SWITCH_TO_101)
        player.choose(words.NEW_MATCH)
        player.choose(words.HOUSE_101 + item)
        player.choose(words.EXPLAIN)
        player.press(*["right"] * item)
        assert player.screen.title == player.text[words.HOUSE_101 + item]
        assert "House rule." in on_glass()
        player.back()
        player.choose(words.START)
        assert player.app.store.session.match.rules.house == rule


def test_back_in_a_lesson_of_101_goes_back_as_far_as_the_title():
    with playing() as classic:
        player = Player101(classic.simulator)
        player.choose("English")
        player.choose(words.SWITCH_TO_101)
        player.choose(words.LEARN)
        read_introduction(player)
        player.watch()
        player.press("ok", "ok", "ok")  # the first card, the sort, and its praise
        while player.screen_name != "Question":
            player.simulator.wait(100)
        titles = []
        while player.screen_name != "Title":
            titles.append(player.screen.title)
            player.back()
        assert titles[1:] == ["Your total", "Pairs", "The okey", "The goal"]
