"""The classic coach on chosen hands. handheld/coach/ holds its sentences to a count in play."""

import statistics
import subprocess
import sys

import pytest

from host_tests.support.bot_views import view_of
from host_tests.support.coached import accuracies, hint_for
from host_tests.support.tables import held, stacked_round
from host_tests.support.unix_call import call_on_unix
from okey import bots, coach, solver
from okey.coach import waited as places
from okey.coach.advice import advise
from okey.coach.finish import finish
from okey.coach.reasons import held_back, separate
from okey.coach.review import judge, review
from okey.moves import DISCARD, DRAW, FINISH, KIND, SHOW, TAKE, TILE
from okey.notation import format_move, format_tiles, parse_face
from okey.rules import COLOURED_INDICATOR, DOUBLES_STACK, SHOW_INDICATOR, Rules

# The indicator is R6, so R7 is the okey.
MELDED = "R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 B12"
WIDE_OPEN = "R1 R2 R3 R4 Y4 Y5 Y6 B9 B10 B11 K5 K6 R7 R7 Y13"
NARROW = "R1 Y1 B1 K1 R12 Y12 B12 K12 K9 Y9 B9 B3 B5 R7 Y13"
LATE = ["R9 R10 R11", "Y10 Y11 Y12 Y13", "B1 B2 B3 B4", "K1 K2 K3 K4"]


def told(reason):
    return reason and (reason.kind, format_tiles(reason.tiles), reason.figure, reason.other)


def hinted(*arguments, **options):
    hint = hint_for(view_of(*arguments, **options))
    return format_move(hint.move), told(hint.reason)


def outs_of(hint):
    return {format_tiles([face]): copies for face, copies in hint.outs.items()}


def discard(view, name):
    return DISCARD | bots.tile_of(view, parse_face(name))


def separated(view, worse, better):
    worse, better = (discard(view, m) if isinstance(m, str) else m for m in (worse, better))
    return told(bots.run(separate(view, worse, better)))


def advised(view, **worths):
    """The advice if the expert's worths were these."""
    preferred = {parse_face(name): worth for name, worth in worths.items()}
    move, reason = bots.run(advise(view, preferred))
    return format_move(move), told(reason)


def pass_round_to_seat_0(played, last_throws=None):
    for seat in 1, 2, 3:
        played.apply(seat, DRAW)
        last = seat == 3 and last_throws
        played.apply(seat, DISCARD | (held(played, 3, last) if last else played.hands[seat][-1]))


def test_a_hint_counts_the_copies_that_can_still_come():
    hint = hint_for(view_of(MELDED + " K12 K13 Y2 Y2", ["K11", "", "", ""]))
    assert (format_move(hint.move), hint.distance) == ("discard Y2", 1)
    assert outs_of(hint) == {"K1": 2, "K11": 1, "R7": 2}


def test_a_hint_does_not_count_a_tile_that_an_opponent_showed_or_took():
    hand = "R4 R5 Y5 B5 K5 B9 B10 B11 B12 K10 K11 K12 K13 Y9 R3"
    rules = Rules(house=SHOW_INDICATOR)
    played = stacked_round("R6", hand, "R6", rules=rules, stock="Y12 B1")
    played.apply(1, SHOW)
    played.apply(0, DISCARD | held(played, 0, "R3"))
    played.apply(1, TAKE)
    played.apply(1, DISCARD | played.hands[1][1])
    for seat in 2, 3:
        played.apply(seat, DRAW)
        played.apply(seat, DISCARD | played.hands[seat][-1])
    outs = outs_of(hint_for(played.view(0)))
    assert outs["R3"] == 1 and "R6" not in outs


def test_a_hint_says_why_this_tile_is_the_one_to_throw():
    assert hinted(MELDED + " K12 K13 Y2 Y2") == ("discard Y2", (coach.SPARE, "Y2", 0, 0))
    assert hinted(MELDED + " K12 K13 Y9 B1")[1][0] in (coach.LONELY, coach.AS_WIDE)
    assert hinted(MELDED + " K9 K11 Y8 Y9")[1] == (coach.WIDEST, "", 13, 11)


def test_a_hint_says_that_a_wait_is_dead_only_if_that_decided():
    hand = MELDED + " K10 K11 Y8 Y10"
    assert hinted(hand, ["K9 K9", "K12 K12", "", ""]) == (
        "discard K11",
        (coach.DEAD_WAIT, "K9", 0, 0),
    )
    assert hinted(hand, ["Y9 Y9", "", "", ""])[1][0] != coach.DEAD_WAIT


def test_a_hint_says_why_a_take_beats_a_draw_or_does_not():
    assert hinted(MELDED + " K8 K2 Y13", ["", "", "", "K9"]) == ("take", (coach.NEARER, "", 1, 2))
    leaves = hinted(MELDED + " K12 K13 Y2", ["", "", "", "Y9"])
    assert leaves == ("draw", (coach.NO_NEARER, "Y9", 0, 0))
    widens = hinted(MELDED + " K9 K11 Y8", ["K10", "K10", "", "Y9"])
    assert widens == ("take", (coach.WIDER, "", 13, 2))


def test_a_hint_says_that_pairs_are_the_shorter_way():
    assert hinted("R1 R1 R4 R4 Y5 Y5 B9 B9 B13 B13 K2 K2 K7 Y11 Y8")[1][::2] == (coach.PAIRS, 1)


def test_a_hint_says_when_it_passes_up_a_finish_and_why():
    hint = hint_for(view_of(WIDE_OPEN, stock=48))
    assert (format_move(hint.move), told(hint.reason)) == (
        "discard Y13",
        (coach.PLAYS_ON, "", 4, 2),
    )
    assert (hint.distance, sum(hint.outs.values())) == (0, 18)
    assert hinted(WIDE_OPEN, stock=2) == ("finish Y13", (coach.FINISHES, "", 2, 0))
    assert hinted(NARROW, scores=[5, 2, 8, 8]) == ("discard Y13", (coach.LOSES_MATCH, "", 0, 0))


def test_the_coach_takes_a_winning_tile_that_the_expert_would_pass_over():
    played = stacked_round("R9", "Y8", "R1 R3 R5 R10 R11 R1 R2 R4 R10 R11 R12 R13 Y10 Y11")
    played.apply(0, DISCARD | held(played, 0, "Y8"))
    view = played.view(1)
    assert bots.decide(bots.EXPERT, view) == DRAW
    hint = hint_for(view)
    assert (hint.move, hint.distance, told(hint.reason)) == (TAKE, 0, (coach.FINISHES, "", 2, 0))


@pytest.mark.parametrize("scores", [[2, 4, 4, 2], [4, 4, 4, 2], [9, 2, 4, 4]])
def test_the_coach_never_plays_on_from_a_finish_that_may_win_the_match(scores):
    view = view_of(WIDE_OPEN, stock=48, scores=scores)
    assert hint_for(view).move & KIND == FINISH
    assert separated(view, FINISH | discard(view, "Y13") & TILE, "Y13") is None


def test_a_hint_at_the_end_of_the_stock():
    hand = MELDED + " K12 K13 Y2"
    assert hinted(hand, ["", "", "", "Y9"], 0) == ("pass", (coach.LAST_CHANCE, "Y9", 0, 0))
    assert hinted(hand, ["", "", "", "K1"], 0) == ("take", (coach.FINISHES, "", 2, 0))


def test_the_coach_gives_up_outs_only_for_a_reason_that_it_can_show():
    view = view_of(MELDED + " K9 K11 Y8 Y9")
    assert advised(view, Y9=900, K11=500) == ("discard K11", (coach.WIDEST, "", 13, 11))
    view = view_of("R1 R2 R3 Y5 B5 K5 B9 B10 B11 K12 K13 Y1 Y2 R10 R12")
    move, (kind, *_) = advised(view, K13=900, R12=500)
    assert (move, kind) == ("discard K13", coach.LOOSER)


def test_a_loose_tile_is_not_compared_with_one_in_a_meld():
    hand = "R2 Y2 B2 R10 Y10 K10 Y7 R9 R3 Y8 R1 K3 K6 K9 R8"
    assert hinted(hand) == ("discard K6", (coach.UNMELDED, "K6", 0, 0))


def test_a_tile_is_held_back_only_if_the_next_player_still_holds_its_neighbour():
    def reason(piles, taken="Y8"):
        view = view_of(MELDED + " K12 K13 Y2 Y9", piles, taken=["", taken, "", ""])
        return separated(view, "Y9", "Y2")

    assert reason(LATE) == (coach.WANTED, "Y8 Y9", 0, 0)
    assert reason([""] * 4) is None  # early on, a wanted tile costs least
    assert reason([LATE[0], "Y8", *LATE[2:]]) is None


def test_nobody_is_told_to_hold_back_a_tile_that_lies_in_a_meld():
    def reason(hand):
        view = view_of(
            hand + " Y5 B5 K5 B9 B10 B11 K12 K13 Y1 Y9 Y12", LATE, taken=["", "R5", "", ""]
        )
        return told(held_back(view, parse_face("R4"), parse_face("Y12")))

    assert reason("R1 R2 R3 R4") is None
    assert reason("R1 R2 K7 R4") == (coach.WANTED, "R5 R4", 0, 0)


def test_two_moves_are_separated_only_by_what_shows():
    view = view_of(MELDED + " K12 K13 Y2 Y9")
    assert separated(view, "K13", "Y9") == (coach.NEARER, "", 1, 2)
    assert separated(view, "Y2", "Y9") is separated(view, "Y9", "K13") is None
    view = view_of(MELDED + " K12 K13 Y3 Y8")
    assert separated(view, "Y3", "Y8") == (coach.LOOSER, "Y8 Y3", 0, 0)
    view = view_of(MELDED + " K12 K2 Y8 R7")
    assert separated(view, DISCARD | parse_face("R7"), "Y8")[0] == coach.KEEPS_OKEY
    assert separated(view_of(MELDED + " K9 K11 Y8 Y9"), "Y8", "K11") == (coach.WIDER, "", 13, 11)


def test_a_take_that_the_hint_urges_is_a_slip_to_leave_and_for_the_same_reason():
    view = view_of(MELDED + " K9 K11 Y8", ["K10", "", "", "Y9"])
    hint, slip = hint_for(view), bots.run(judge(view, DRAW, 1))
    assert hint.move == slip.better == TAKE and told(hint.reason) == told(slip.reason)
    assert bots.run(judge(view, TAKE, 1)) is None


def test_a_review_lists_the_costliest_slips_first_and_keeps_what_each_leaves():
    played = stacked_round("R6", MELDED + " K12 K13 Y2 Y9", "", "", "K1", stock="Y13 Y13 Y12 B2")
    played.apply(0, DISCARD | held(played, 0, "B10"))
    pass_round_to_seat_0(played, last_throws="K1")
    played.apply(0, DRAW)
    found = bots.run(review(played, 0))
    first, second = found.slips
    assert {(slip.turn, format_move(slip.move)) for slip in found.slips} == {
        (1, "discard B10"),
        (2, "draw"),
    }
    assert told(first.reason) == told(second.reason) == (coach.NEARER, "", 1, 2)
    assert first.cost >= second.cost > 0
    assert found.accuracy == (100 - first.cost) * (100 - second.cost) // 100


@pytest.mark.parametrize(("thrown", "slips"), [("R7", []), ("R1", [(42, 4, 2)])])
def test_a_review_prices_a_missed_okey_throw(thrown, slips):
    played = stacked_round("R6", MELDED + " K11 K12 K13 R7")
    played.apply(0, FINISH | held(played, 0, thrown))
    found = bots.run(review(played, 0)).slips
    assert [(slip.cost, *told(slip.reason)[2:]) for slip in found] == slips


def test_a_player_who_follows_the_hints_is_perfect_and_sees_the_review_progress():
    played = stacked_round("R6", MELDED + " K12 K8 Y2 Y9")
    for _ in range(5):
        if played.turn:
            pass_round_to_seat_0(played)
        played.apply(0, hint_for(played.view(0)).move)
    assert vars(bots.run(review(played, 0))) == {"accuracy": 100, "count": 0, "slips": []}
    progress = list(review(played, 0))
    assert progress == sorted(progress) and len({0, 100, *progress}) == len({*progress}) > 3


def test_throwing_every_tile_drawn_is_not_accurate():
    assert accuracies("blind", 1000, 1)[0] <= 40


@pytest.mark.unix
@pytest.mark.parametrize("rounds", [21, pytest.param(200, marks=pytest.mark.soak)])
def test_the_median_accuracy_tells_good_play_from_bad(rounds):
    styles = "blind", "random", "easy", "normal", "hard", "hints"
    found = {style: call_on_unix("coached.accuracies", style, 2000, rounds) for style in styles}
    median = {style: statistics.median(found[style]) for style in styles}
    print(f"median accuracy of {rounds} rounds:", median)
    assert max(median["blind"], median["random"]) <= 40
    assert median["easy"] < median["normal"] < median["hard"] >= median["easy"] + 10
    assert set(found["hints"]) == {100}


def waits_in(played):
    found = places.waited(played, 0)
    return [(format_tiles([wait.face]), wait.place, wait.number) for wait in found]


def test_the_nearest_copy_of_each_waited_tile_is_found():
    played = stacked_round("R6", MELDED + " K12 K13 Y2 K11", "K1", "R7 R7", "K11", stock="B2 K1")
    played.apply(0, DISCARD | held(played, 0, "K11"))
    assert waits_in(played) == [
        ("K1", places.IN_STOCK, 2),
        ("R7", places.IN_HAND, 2),
        ("K11", places.IN_HAND, 3),
    ]


def test_a_hand_three_tiles_short_was_waiting_for_nothing_in_particular():
    played = stacked_round("R6", "R1 R2 R3 Y5 B5 K5 B9 B10 B11 K12 K8 K2 Y13 Y9 R10")
    played.apply(0, DISCARD | held(played, 0, "R10"))
    assert solver.distance(played.hands[0], played.indicator) == 3 and waits_in(played) == []


PAIRS = "R1 R1 R4 R4 Y5 Y5 B9 B9 B13 B13 K2 K2 K7 R7 Y9"


@pytest.mark.parametrize(
    "hand, options, offered",
    [
        (NARROW, {}, ("Y13", 2, "Y13", 4, 3, 2)),  # two B4 and the other okey
        (NARROW, {"stock": 3}, ("Y13", 2, "Y13", 4, 3, 2)),
        (NARROW, {"stock": 2}, ("Y13", 2, "", 0, 0, 2)),
        (NARROW, {"stock": 0}, ("Y13", 2, "", 0, 0, 2)),
        (NARROW, {"piles": ["B4", "B4", "R7", ""]}, ("Y13", 2, "Y13", 0, 0, 2)),
        (NARROW, {"rules": Rules(house=COLOURED_INDICATOR)}, ("Y13", 4, "Y13", 8, 3, 4)),
        (MELDED + " K11 K12 K13 Y9", {}, ("Y9", 2, "Y9", 0, 0, 2)),
        (MELDED + " K11 K12 K13 R7", {}, ("R7", 4, "K13", 0, 0, 2)),
        (PAIRS, {}, ("K7", 4, "K7", 0, 0, 2)),
        (PAIRS, {"rules": Rules(house=DOUBLES_STACK)}, ("K7", 4, "K7", 8, 2, 2)),
        (MELDED + " K11 K2 K13 Y9", {}, ("", 0, "", 0, 0, 2)),
    ],
)
def test_playing_on_promises_only_what_can_happen(hand, options, offered):
    view = view_of(hand, **options)
    tile, points, spare, *rest = finish(view)
    names = [format_tiles([t]) if t else "" for t in (tile, spare)]
    assert (names[0], points, names[1], *rest) == offered


def test_of_equal_finishes_the_chosen_tile_stays():
    view = view_of(MELDED + " K10 K11 K12 K13")
    chosen = bots.tile_of(view, parse_face("R1"))
    assert finish(view, chosen)[:3:2] == (chosen, chosen)


def test_only_the_opinion_and_the_review_need_a_bot():
    code = (
        "import sys, okey.coach.finish, okey.coach.hint, okey.coach.waited\n"
        "print([name for name in sys.modules if name.startswith('okey.bots.')])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
