"""What the coach puts on the glass: the question at a finish, hints, the review and the lessons."""

import re

import pytest

from handheld.classic.session import INDICATOR, OFFER
from handheld.table.laying_out import laid_out
from host_tests.support import tour
from host_tests.support.glass_lines import lines_of
from host_tests.support.seated import ONE_AWAY, WINNING, playing, rack_text, seated
from host_tests.support.watched import on_glass
from okey.moves import DISCARD
from okey.notation import format_tiles, parse_face, parse_tiles
from okey.rules import COLOURED_INDICATOR, Rules
from okey.tiles import FACE, FALSE_JOKER
from pico_okey.dev.players.classic import words

WITH_OKEY = WINNING.replace("B7", "R7") + " K2"


def test_with_no_okey_in_hand_playing_on_promises_nothing():
    with seated(WINNING + " K2", rules=Rules(house=COLOURED_INDICATOR)) as player:
        player.throw(parse_face("K2"))
        player.press("right")
        assert "okey" not in on_glass() and "If beaten, you lose 4 or more" in on_glass()


def test_playing_on_counts_the_unseen_tiles_that_free_the_okey():
    with seated(WITH_OKEY) as player:
        player.throw(parse_face("K2"))
        # Two each of B4 and B7, and the other okey.
        player.press("right")
        assert "Play on, for 4" in on_glass() and "5 tiles free the okey; risk 2+" in on_glass()


@pytest.mark.parametrize(
    ("scores", "said"), [([9, 2, 4, 4], "win"), ([2, 4, 4, 2], "end"), ([3, 9, 9, 2], "lose")]
)
def test_the_question_says_what_a_finish_does_to_the_match(scores, said):
    with seated(WITH_OKEY) as player:
        player.round.scores[:] = scores
        player.throw(parse_face("K2"))
        assert f"That {said}s the match" in on_glass()


@pytest.mark.parametrize(("stock", "offered"), [(0, False), (2, False), (3, True)])
def test_playing_on_is_not_offered_if_the_stock_may_run_out_first(stock, offered):
    with seated(WITH_OKEY) as player:
        player.round.stock_count = stock
        player.throw(parse_face("K2"))
        player.press("right")
        assert ("Play on" in on_glass()) == offered != ("stock may run out" in on_glass())


def test_a_throw_that_breaks_the_hand_is_called_that_and_can_still_be_made():
    with seated(WITH_OKEY) as player:
        player.throw(parse_face("K10"))
        player.press("right")
        assert "breaks up your hand" in on_glass() and "Play on" not in on_glass()
        player.choose(words.THROW_ANYWAY)
        assert player.round.log[0] & FACE == parse_face("K10")


def test_the_question_selects_playing_on_once_the_coach_has_advised_it():
    with seated(WITH_OKEY) as player:
        player.round.scores[:] = 6, 9, 9, 2  # only an okey throw wins the match
        assert hint_lines(player)[0][0].startswith("Do not finish yet")
        player.press("ok", "ok", "ok")
        assert player.screen.items()[player.screen.selected] == words.PLAY_ON


def hint_lines(player):
    """Ask for a hint. Gives its advice and its reason, each with its tiles."""
    player.press("menu", "ok")
    player.simulator.settle()
    return [(text, format_tiles(tiles)) for text, tiles in lines_of(player.screen)[:2]]


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
def test_a_hint_is_its_advice_with_one_reason_and_one_page_of_outs(board):
    with seated(WINNING.replace("B5", "K3") + " R9", board=board) as player:
        lines = dict(hint_lines(player))
        assert len(lines) == 2 and "Throw # · 1 from winning" in lines
        marked = player.screen.marked.tile()
        assert DISCARD | marked == player.screen.move and player.session.rack.tile() != marked
        canvas = player.app.shell.glass.canvas
        player.press("right")
        assert "6 tiles can help" in on_glass()
        assert not canvas.repeat(), "the table must draw its felt again"
        player.press("right")
        assert "1 from winning" in on_glass()


def test_a_hint_says_that_pairs_are_the_shorter_way():
    with seated("Y1 Y1 Y4 Y4 B7 B7 K9 K9 K12 K12 R2 R10 B13 B3 Y8") as player:
        assert any(text.startswith("Pairs are 2 away") for text, _ in hint_lines(player))


def test_a_hint_says_that_a_take_beats_a_draw_and_marks_the_offer():
    with seated("Y1 Y2 Y3 Y4 B5 B6 K3 K9 K10 K6 R1 R13 Y13 B13 R9") as player:
        player.throw(parse_face("R9"))
        player.await_turn()
        player.round.piles[-1].append(parse_face("K11"))
        texts = {text for text, _ in hint_lines(player)}
        assert {"Take # · 2 from winning", "A step nearer: 2 away, not 3"} <= texts
        player.press("ok")
        assert player.session.rack.cursor == OFFER


def test_a_hint_that_passes_up_a_finish_says_so():
    with seated("R1 R2 R3 R4 Y4 Y5 Y6 B9 B10 B11 K5 K6 R7 R7 Y13") as player:
        assert ("Do not finish yet: throw #", "Y13") in hint_lines(player)


def test_a_hint_finishes_with_the_tile_that_the_rack_leaves_over():
    with seated("R1 R2 R3 R4 R5 Y5 Y6 Y7 B9 B10 B11 K5 K6 K7 K8") as player:
        laid = (parse_tiles(meld) for meld in ("R1 R2 R3 R4 R5", "Y5 Y6 Y7", "B9 B10 B11"))
        player.session.rack.slots[:] = laid_out(
            [*laid, parse_tiles("K5 K6 K7")], parse_tiles("K8"), 11
        )
        assert ("Throw # and finish!", "K8") in hint_lines(player)


def test_the_page_of_outs_lays_out_the_melds_that_the_rack_does_not_show():
    with seated(ONE_AWAY, auto_arrange=False) as player:
        before = rack_text(player)
        hint_lines(player)
        player.press("right")
        assert sum(length for _, length in player.screen.melds) == 11
        player.press("ok")
        assert rack_text(player) == before


def test_the_meter_says_how_many_tiles_its_list_leaves_out():
    hand = "B2 B3 B4 B5 B6 B7 B8 K9 K10 K11 K12 R7 Y1 Y8 R3"
    with seated(hand, board="display_pack", meter=True) as player:
        player.go_to(player.session.rack.find(parse_face("R3")))
        copies = sum(player.screen.message().counts)
        shown = sum(map(int, re.findall(r"×(\d)", on_glass())))
        assert 0 < shown < copies and f"+{copies - shown}" in on_glass()


def review_pages(player):
    player.press("menu")
    player.choose(words.REVIEW)
    player.simulator.settle()
    pages = []
    while player.screen_name == "Review":
        pages.append(on_glass())
        player.press("ok")
    return pages


def test_the_review_gives_the_accuracy_the_reason_and_where_the_tiles_were():
    hands = ONE_AWAY, "Y7 Y8 Y9 Y10 R1 R2 R3 K4 K5 K6 K7 R11 Y11 B11", "B4"
    with seated(*hands, stock="Y6 R1 B7", board="display_pack") as player:
        player.throw(parse_face("K10"))
        assert not player.await_turn()
        accuracy, mistake, waits = review_pages(player)
        kept = int(re.search(r"Accuracy (\d+)% .* One move to look at", accuracy)[1])
        assert f"Turn 1 cost {100 - kept}%" in mistake and "1 away, not 2" in mistake
        assert "What you needed" in waits and "was 2 draws away" in waits


def start_lessons(player):
    player.choose("English")
    player.choose(words.LEARN)
    tour.read_introduction(player)
    player.watch()


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
def test_each_lesson_is_passed_by_doing_it(board):
    with playing(board) as player:
        start_lessons(player)
        played, rack, targets = player.round, player.session.rack, []
        for stop in tour.lessons(player):
            if stop.startswith("task"):
                target = player.screen.target
                targets.append(target if target in (None, INDICATOR) else rack.slots[target] & FACE)
                player.go_to(rack.filled()[-1], stops=[INDICATOR])
                player.press(*["ok"] * (2 if target is None else 1))
                assert "try again" in on_glass()
        assert targets == [INDICATOR, played.joker, FALSE_JOKER, None]
        assert player.session.lesson == 1


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
def test_back_in_a_lesson_goes_back_as_far_as_the_title(board):
    with playing(board) as player:
        start_lessons(player)
        player.press("ok", "menu")  # the first task is skipped
        titles = []
        while player.screen_name != "Title":
            titles.append(player.screen.title)
            player.back()
        pages = ["Seven pairs", "12, 13, 1", "Three or more", "The goal"]
        assert titles == ["The okey", "The indicator", *pages]


def test_back_in_a_task_brings_its_card_back():
    with playing() as player:
        start_lessons(player)
        player.press("ok", "back")
        assert player.screen.title == "The indicator"


def test_a_lesson_can_be_skipped_and_the_next_is_resumed_after_a_power_cut(tmp_path):
    with playing(data=tmp_path) as player:
        start_lessons(player)
        player.press("ok", "menu")
        player.simulator.settle()
    with playing(data=tmp_path) as player:
        player.simulator.settle()
        assert player.screen.title == "The okey"
