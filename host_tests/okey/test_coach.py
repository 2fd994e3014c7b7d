import pytest

from host_tests.support.bot_views import view_of
from host_tests.support.tables import held, stacked_round
from okey import bots, coach
from okey.moves import DISCARD, DRAW, FINISH, TAKE
from okey.notation import format_move

MELDED = "R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 B12"


def hinted(*arguments, **options):
    hint = bots.run(coach.hint(view_of(*arguments, **options)))
    return format_move(hint.move), hint.distance, hint.outs, hint.plays_on


def throw(played, seat, name):
    played.apply(seat, DISCARD | held(played, seat, name))


def pass_round_to_seat_0(played, last_throws=None):
    for seat in 1, 2, 3:
        played.apply(seat, DRAW)
        if seat == 3 and last_throws:
            throw(played, seat, last_throws)
        else:
            played.apply(seat, DISCARD | played.hands[seat][-1])


def test_a_hint_gives_the_distance_and_live_outs_that_its_discard_leaves():
    move, *outlook = hinted(MELDED + " K12 K13 Y2 Y2", ["K11", "", "", ""])
    assert (move, outlook) == ("discard Y2", [1, 5, False])  # a K11, two K1 and two jokers


def test_a_hint_to_take_describes_the_hand_after_the_discard_that_follows():
    assert hinted(MELDED + " K8 K2 Y13", ["", "", "", "K9"]) == ("take", 1, 6, False)


def test_a_hint_says_when_it_passes_up_a_finish():
    two_jokers = "R1 R2 R3 R4 Y4 Y5 Y6 B9 B10 B11 K5 K6 R7 R7 Y13"
    assert hinted(two_jokers, stock=48) == ("discard Y13", 0, 0, True)
    assert hinted(two_jokers, stock=2) == ("finish Y13", 0, 0, False)


def test_a_review_lists_the_costliest_decisions_first_beside_the_better_move():
    played = stacked_round("R6", MELDED + " K12 K13 Y2 Y9", "", "", "K1", stock="Y13 Y13 Y12 B2")
    throw(played, 0, "B10")
    pass_round_to_seat_0(played, last_throws="K1")
    played.apply(0, DRAW)
    mistakes = bots.run(coach.review(played, 0))
    told = [(m.turn, format_move(m.played), m.played_distance, m.better_distance) for m in mistakes]
    assert told == [(1, "discard B10", 2, 1), (2, "draw", 2, 1)]
    assert mistakes[0].cost > mistakes[1].cost > 0
    assert format_move(mistakes[0].better) in ("discard Y2", "discard Y9")
    assert (mistakes[1].better, mistakes[1].offer) == (TAKE, played.piles[3][-1])


@pytest.mark.parametrize("thrown, cost", [("R7", []), ("R1", [200])])
def test_a_review_prices_a_missed_joker_throw(thrown, cost):
    played = stacked_round("R6", MELDED + " K11 K12 K13 R7")
    played.apply(0, FINISH | held(played, 0, thrown))
    assert [mistake.cost for mistake in bots.run(coach.review(played, 0))] == cost


def test_a_player_who_follows_the_hints_has_nothing_to_review():
    played = stacked_round("R6", MELDED + " K12 K8 Y2 Y9")
    for _ in range(5):
        if played.turn:
            pass_round_to_seat_0(played)
        played.apply(0, bots.run(coach.hint(played.view(0))).move)
    assert bots.run(coach.review(played, 0)) == []
