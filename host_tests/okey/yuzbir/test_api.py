"""`from okey import yuzbir`. The manual's examples run in ../test_api.py."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import okey
from host_tests.okey.test_api import PAGE, play_a_round
from host_tests.support.tables_101 import Table
from okey import yuzbir

MELDS = "series K10 K11 K12 K13, group R12 Y12 B12, series B9 R7 B11"


def test_every_public_name_is_listed_and_in_the_manual():
    assert [name for name in dir(yuzbir) if not name.startswith("_")] == sorted(yuzbir.__all__)
    section = PAGE.read_text(encoding="utf-8").partition("## Okey 101")[2]
    assert [name for name in yuzbir.__all__ if not re.search(rf"\b{name}\b", section)] == []


def test_of_22_tiles_one_is_left_out():
    runs = [f"{colour}{number}" for colour in "YB" for number in range(1, 12)]
    assert yuzbir.meld_value(runs, "R6") == 131
    assert len(yuzbir.best_pairs(runs[:11] * 2, "kırmızı 6")) == 10


@pytest.mark.parametrize(
    ("hand", "indicator", "cause"),
    [
        ("", "R6", "1 to 22 tiles, not 0"),
        ("R6 R6", "R6", "third copy"),
        ("R1", "F", "false joker"),
        ([200], "R6", "not a tile"),
    ],
)
def test_a_hand_that_cannot_be_held_is_refused(hand, indicator, cause):
    for function in yuzbir.meld_value, yuzbir.best_melds, yuzbir.best_pairs:
        with pytest.raises(ValueError, match=cause):
            function(hand, indicator)


def test_a_turn_can_be_played_in_words():
    table = Table(MELDS + " K9 B10 R1")
    for said in MELDS.upper(), "swap mavi 10 from 2", "add K9 to 0", "undo", "add R7 to 2 low":
        table.match.apply(0, yuzbir.parse_move(said, table.view))
    assert table.melds[::2] == ["series K10 K11 K12 K13", "series R7 B9 B10 B11"]


def test_every_move_of_a_match_reads_back_from_its_name():
    match, verbs = yuzbir.Match(yuzbir.Rules(7), 1), set()
    while not match.over:
        if match.round.over:
            match.next_round()
        seat = match.round.turn
        name = yuzbir.format_move(yuzbir.decide("normal", match.view(seat)))
        move = yuzbir.parse_move(name, match.view(seat))
        assert yuzbir.format_move(move) == name
        match.apply(seat, move)
        verbs.add(name.split()[0])
    assert verbs >= {"draw", "take", "discard", "add", "swap", "series", "group", "pair"}


def test_a_match_is_played_and_packed_under_every_house_rule():
    house = yuzbir.FINES | yuzbir.TWO_AN_END | yuzbir.LAST_DRAW | yuzbir.RAISING | yuzbir.PARTNERS
    match = yuzbir.Match(yuzbir.Rules(1, house), 1)
    play_a_round(yuzbir, match)
    again = yuzbir.unpack(yuzbir.pack(match))
    assert (again.rules.house, again.scores) == (house, match.scores)
    assert again.round.fines == match.round.fines
    assert list(again.view(0).held) == [len(hand) for hand in match.round.hands]
    assert list(again.view(0).owners) == list(match.round.owners)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fold", "not a move"),
        ("lay series K10 K11 K12", "not a move"),
        ("add K10", "not a move"),
        ("discard K10 K11", "unknown tile"),
        ("pair F F", "holds no F"),
    ],
)
def test_a_move_that_cannot_be_meant_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        yuzbir.parse_move(text, Table(MELDS).view)


@pytest.mark.parametrize("move", [0, -1, okey.SHOW, okey.FINISH | 1, b"", b"\x13\1", "draw"])
def test_what_is_no_move_gets_no_name(move):
    with pytest.raises(ValueError, match="is not a move"):
        yuzbir.format_move(move)


def test_a_bot_refuses_the_other_games_view():
    classic = okey.Match(okey.Rules(), 1).view(0)
    for decide, view in (yuzbir.decide, classic), (okey.decide, Table(MELDS).view):
        with pytest.raises(TypeError, match="the other game"):
            decide("easy", view)


def test_threads_get_the_answers_that_one_thread_gets():
    views = [yuzbir.Match(yuzbir.Rules(), seed).view(0) for seed in range(60)]

    def solve(view):
        return yuzbir.best_melds(view.hand, view.indicator)

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            answers = list(threads.map(solve, views))
    finally:
        sys.setswitchinterval(usual)
    assert answers == list(map(solve, views))
