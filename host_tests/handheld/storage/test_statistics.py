import struct

import pytest

from handheld.storage.state import STATISTICS
from handheld.storage.store import Store
from host_tests.support.saved_games import (
    HARD_BOTS,
    booted,
    describe,
    finish,
    lay_out_rack,
    play_round,
    start_match,
    start_round,
)
from host_tests.support.tables import held, stacked_round
from okey.bots import EASY, EXPERT, HARD, NORMAL
from okey.match import Match
from okey.moves import DISCARD, DRAW, FINISH, PASS, IllegalMove
from okey.rules import PARTNERS, Rules

MELDS = "R1 R2 R3 Y1 Y2 Y3 B1 B2 B3 K1 K2 K3 K4 K5"
PAIRS = "R1 R1 Y3 Y3 B5 B5 K7 K7 R9 R9 Y11 Y11 B13 B13"


def play(store, seat, move):
    assert seat == store.session.match.round.turn
    finish(store.session.play([move]))
    store.save()


def win(store, winner, hand=MELDS, thrown="Y9", rules=None, bots=HARD_BOTS, lesson=0):
    """A new match whose first round `winner` wins at its first turn. The joker is R7."""
    rules = rules or Rules()
    start_match(store, Match(rules, 1), bots, lesson=lesson)
    if winner:
        played = stacked_round("R6", *[""] * winner, hand, stock="K13 " * (winner - 1) + thrown)
    else:
        played = stacked_round("R6", f"{hand} {thrown}")
    played.rules, played.scores = rules, store.session.match.scores
    store.session.match.round = played
    lay_out_rack(store.session)
    for seat in range(winner):
        play(store, seat, DISCARD | played.hands[seat][0])
        play(store, seat + 1, DRAW)
    play(store, winner, FINISH | held(played, winner, thrown))


def stats(store, level=HARD):
    return describe(store)["stats"][level]


def counted(store, level=HARD):
    return {name: count for name, count in stats(store, level).items() if count}


@pytest.mark.parametrize(
    ("hand", "thrown", "extra"),
    [
        (MELDS, "Y9", {}),
        (MELDS, "R7", {"joker_finishes": 1}),
        (PAIRS, "Y9", {"pair_finishes": 1}),
        (PAIRS, "R7", {"joker_finishes": 1, "pair_finishes": 1}),
    ],
)
def test_a_round_won_is_counted_with_its_kind_of_finish(hand, thrown, extra):
    store = Store()
    win(store, 0, hand, thrown)
    won = {"rounds": 1, "rounds_won": 1, "streak": 1, "best_streak": 1}
    assert counted(store) == won | extra


def test_a_round_lost_ends_the_streak_and_keeps_the_best():
    store = Store()
    for winner in 0, 0, 1, 0:
        win(store, winner)
    assert counted(store) == {
        "rounds": 4,
        "rounds_won": 3,
        "streak": 1,
        "best_streak": 2,
    }


def test_a_drawn_round_leaves_the_streak_standing():
    store = Store()
    win(store, 0)
    start_round(store, 1)
    played = store.session.match.round
    while played.stock_count or len(played.hands[played.turn]) == 15:
        hand = played.hands[played.turn]
        play(store, played.turn, DRAW if len(hand) == 14 else DISCARD | hand[0])
    play(store, played.turn, PASS)
    assert (stats(store)["rounds"], stats(store)["streak"]) == (2, 1)


def test_a_partner_s_win_counts_as_a_round_won_but_not_as_the_player_s_finish():
    store = Store()
    win(store, 2, PAIRS, rules=Rules(house=PARTNERS))
    assert (stats(store)["rounds_won"], stats(store)["pair_finishes"]) == (1, 0)


def test_results_go_to_the_strongest_bot_that_is_at_the_table():
    store = Store()
    win(store, 0, bots=bytes((3 * EASY, 3 * EXPERT, 3 * NORMAL + 2)))
    start_match(store, Match(Rules(2), 1), bytes((3 * NORMAL + 2,)))
    list(play_round(store))
    assert [stats(store, level)["rounds"] for level in range(4)] == [0, 1, 0, 1]


def test_the_guided_round_is_not_counted():
    store = Store()
    win(store, 0, lesson=1)
    assert not any(counted(store, level) for level in range(4))


@pytest.mark.parametrize("seed", range(4))
def test_a_match_is_counted_once_with_a_resume_after_every_round(seed, tmp_path):
    store = booted(tmp_path)
    start_match(store, Match(Rules(start_points=6), seed))
    while True:
        list(play_round(store))
        store = booted(tmp_path)
        match = store.session.match
        with pytest.raises(IllegalMove):
            play(store, match.round.turn, DRAW)
        if match.over:
            break
        start_round(store, seed)
    matches, matches_won, rounds, rounds_won, *_ = stats(store).values()
    winners = [row[0] for row in match.sheet()]
    assert (matches, matches_won) == (1, 0 in match.winners())
    assert (rounds, rounds_won) == (len(winners), winners.count(0))


def test_counters_stop_at_their_largest_value_and_still_save(tmp_path):
    store = booted(tmp_path)
    store.state.parts[STATISTICS] = struct.pack("<32H", *[0xFFFE] * 32)
    for _ in range(3):
        win(store, 0, PAIRS, "R7")
    store.session.discard()
    assert tuple(stats(store).values()) == (0xFFFE, 0xFFFE) + (0xFFFF,) * 6
    assert describe(booted(tmp_path)) == describe(store)
