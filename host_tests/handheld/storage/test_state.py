import pytest

from handheld.storage import decoder, record
from handheld.storage.state import State, Stats
from host_tests.support.saved_games import describe, play_round, start_round
from host_tests.support.tables import held, stacked_round
from okey.bots import EASY, EXPERT, HARD, NORMAL
from okey.moves import DISCARD, DRAW, FINISH, PASS, IllegalMove
from okey.rules import PARTNERS, Rules

MELDS = "R1 R2 R3 Y1 Y2 Y3 B1 B2 B3 K1 K2 K3 K4 K5"
PAIRS = "R1 R1 Y3 Y3 B5 B5 K7 K7 R9 R9 Y11 Y11 B13 B13"


def finish(state, winner, hand=MELDS, thrown="Y9", rules=None, levels=b"\2\2\2", guided=0):
    """A new match whose first round `winner` wins at its first turn. The joker is R7."""
    rules = rules or Rules()
    state.start_match(rules, levels, 1, guided)
    if winner:
        played = stacked_round("R6", *[""] * winner, hand, stock="K13 " * (winner - 1) + thrown)
    else:
        played = stacked_round("R6", f"{hand} {thrown}")
    played.rules, played.scores = rules, state.match.scores
    state.match.round = played
    for seat in range(winner):
        state.apply(seat, DISCARD | played.hands[seat][0])
        state.apply(seat + 1, DRAW)
    state.apply(winner, FINISH | held(played, winner, thrown))


def counted(stats):
    return {name: count for name, count in vars(stats).items() if count}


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
    state = State()
    finish(state, 0, hand, thrown)
    won = {"rounds": 1, "rounds_won": 1, "streak": 1, "best_streak": 1}
    assert counted(state.stats[HARD]) == won | extra


def test_a_round_lost_ends_the_streak_and_keeps_the_best():
    state = State()
    for winner in 0, 0, 1, 0:
        finish(state, winner)
    assert counted(state.stats[HARD]) == {
        "rounds": 4,
        "rounds_won": 3,
        "streak": 1,
        "best_streak": 2,
    }


def test_a_drawn_round_leaves_the_streak_standing():
    state = State()
    finish(state, 0)
    state.match.next_round()
    played = state.match.round
    while played.stock_count or len(played.hands[played.turn]) == 15:
        hand = played.hands[played.turn]
        state.apply(played.turn, DRAW if len(hand) == 14 else DISCARD | hand[0])
    state.apply(played.turn, PASS)
    assert (state.stats[HARD].rounds, state.stats[HARD].streak) == (2, 1)


def test_a_partner_s_win_counts_as_a_round_won_but_not_as_the_player_s_finish():
    state = State()
    finish(state, 2, PAIRS, rules=Rules(house=PARTNERS))
    assert (state.stats[HARD].rounds_won, state.stats[HARD].pair_finishes) == (1, 0)


def test_results_go_to_the_strongest_bot_that_is_at_the_table():
    state = State()
    finish(state, 0, levels=bytes((EASY, EXPERT, NORMAL)))
    state.start_match(Rules(2), bytes((NORMAL, EXPERT, EXPERT)), 1)
    list(play_round(state))
    assert [stats.rounds for stats in state.stats] == [0, 1, 0, 1]


def test_the_guided_round_is_not_counted():
    state = State()
    finish(state, 0, guided=1)
    assert not any(counted(stats) for stats in state.stats)


@pytest.mark.parametrize("seed", range(4))
def test_a_match_is_counted_once_with_a_resume_after_every_round(seed):
    state = State()
    state.start_match(Rules(start_points=6), b"\2\2\2", seed)
    while True:
        list(play_round(state))
        state = decoder.decode(record.encode(state))
        with pytest.raises(IllegalMove):
            state.apply(state.match.round.turn, DRAW)
        if state.match.over:
            break
        start_round(state, seed)
    stats, sheet = state.stats[HARD], state.match.sheet()
    assert (stats.matches, stats.matches_won) == (1, 0 in state.match.winners())
    assert (stats.rounds, stats.rounds_won) == (len(sheet), [row[0] for row in sheet].count(0))


def test_counters_stop_at_their_largest_value_and_still_save():
    state = State()
    state.stats[HARD] = Stats((0xFFFE,) * 8)
    for _ in range(3):
        finish(state, 0, PAIRS, "R7")
    state.end_match()
    assert state.stats[HARD].counts() == (0xFFFE, 0xFFFE) + (0xFFFF,) * 6
    assert describe(decoder.decode(record.encode(state))) == describe(state)


def test_clearing_statistics_keeps_the_match_and_the_settings():
    state = State()
    state.settings.language = "tr"
    finish(state, 0)
    before = describe(state)
    state.clear_stats()
    assert describe(state) == before | {"stats": describe(State())["stats"]}
