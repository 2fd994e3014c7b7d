"""Every sentence of both coaches in played rounds, read from the glass and held to a count."""

import re
from collections import Counter
from copy import deepcopy
from unittest.mock import patch

import pytest
from assets import words

from handheld.classic import hint_screen, review_screen
from handheld.storage.store import Store
from handheld.table.rack import runs
from handheld.yuzbir import hint as hint_101
from handheld.yuzbir.scene import YuzbirScene
from handheld.yuzbir.session import LAY, LAY_OFF, ROW, YuzbirSession
from host_tests.support import coach_gallery, coached, coached_101, plain_coach, plain_coach_101
from host_tests.support.glass_lines import finish, lines_of
from host_tests.support.unix_call import call_on_unix
from host_tests.support.watched import on_glass, texts
from okey import coach
from okey.coach.finish import finish as best_finish
from okey.moves import DISCARD, DRAW, KIND, TAKE
from okey.yuzbir import reasons


def names_of(chrome, players=4):
    return [chrome.text[words.NAMES + person] for person in coach_gallery.CAST[:players]]


def reason_from(fields):
    return coach.Reason(**fields | {"tiles": bytes(fields["tiles"])})


def check_hint(chrome, played, facts, fields):
    hint = coach.Hint(**fields | {"reason": reason_from(fields["reason"])})
    hint.outs = dict(hint.outs)
    scene = coach_gallery.scene_of(chrome, played)
    screen = hint_screen.Hint(chrome, scene, hint, scene.rack.slots, False)
    advice, reason = lines_of(screen)
    move = plain_coach.move_advised(facts, *advice)
    rival = {DRAW: TAKE, TAKE: DRAW}.get(move, 0) if played.stock_count else 0
    if hint.outs:
        screen.shows_outs = True
        with patch.object(hint_screen, "draw_outs", wraps=hint_screen.draw_outs) as grid:
            lines_of(screen)
        [title] = [text for text in texts if "help" in text or "free" in text]
        plain_coach.check_outs(facts, move, title, grid.call_args.args[4])
    return plain_coach.check_reason(facts, move, rival, *reason)


def check_review(chrome, played, turns, fields):
    """`turns` has the facts and the hint's move, by turn and the move that was made."""
    slips = [
        coach.Slip(**slip | {"hand": bytes(slip["hand"]), "reason": reason_from(slip["reason"])})
        for slip in fields["slips"]
    ]
    review = coach.Review(fields["accuracy"], fields["count"], slips)
    screen = review_screen.Review(chrome, played, coach_gallery.CAST, review)
    strays = [move for (_, move), (_, advised) in turns.items() if move != advised]
    assert review.count <= len(strays) and (review.accuracy == 100) == (review.count == 0)
    assert review.accuracy <= 100 - max([slip.cost for slip in slips], default=0)
    patterns = []
    for screen.page, slip in enumerate(slips, 1):
        [reason] = lines_of(screen)
        facts, advised = turns[int(re.search(r"Turn (\d+)", on_glass())[1]), slip.move]
        assert (slip.hand, slip.better) == (facts.hand, advised), "hint and review judge alike"
        patterns.append(plain_coach.check_reason(facts, advised, slip.move, *reason))
    if played.over:
        check_waits(chrome, played, screen)
    return patterns


def check_waits(chrome, played, screen):
    screen.page, rows, more = screen.pages - 1, [], 0
    with patch.object(review_screen.tile_art, "draw_chip") as chips:
        lines_of(screen)
    if "What you needed" in texts:
        places = texts[texts.index("What you needed") + 1 :]
        rows = list(zip([call.args[1] for call in chips.call_args_list], places))
        more = sum(int(text.split()[1]) for text in places[len(rows) :])
    assert len(rows) + more == plain_coach.check_waits(
        played, names_of(chrome, len(played.hands)), rows
    )


def check_classic(chrome, number, said):
    moves, hints, review = said
    played, turns, turn, patterns = coached.table_for(number), {}, 1, []
    for move in moves:
        if played.turn == 0:
            facts, hint = plain_coach.Facts(played), hints.pop(0)
            patterns.append(check_hint(chrome, played, facts, hint))
            if len(facts.hand) == 15 and not facts.distance(facts.hand):
                plain_coach.check_finish(played, best_finish(played.view(0)))
            turns[turn, move] = facts, hint["move"]
            turn += move >= DISCARD
        played.apply(played.turn, move)
    return patterns + check_review(chrome, played, turns, review)


def move_from(listed):
    return listed if isinstance(listed, int) else bytes(listed)


class AtOnce:
    """In the shell's place: it reads a hint's screen, and answers Go there."""

    def __init__(self, chrome):
        self.chrome = chrome

    def show(self, screen):
        self.lines = lines_of(screen)
        self.runs = [run for _, run in runs(screen.scene.rack.slots, ROW)]
        self.raised = screen.options[0].raised
        return words.GO_THERE
        yield


def check_hint_101(chrome, match, fields, end):
    moves = [*map(move_from, fields["moves"])]
    hint = reasons.Hint(moves, reasons.Reason(**fields["reason"]), bytes(fields["melds"]))
    session, shell = YuzbirSession(Store(), 0, match, coach_gallery.CAST[1:]), AtOnce(chrome)
    session.rack.fill(match.round.hands[0])
    finish(session.find_chances())
    if len(match.round.log) % 2:  # a player may not have sorted
        finish(session.arrange(False))
    finish(hint_101.show_hint(shell, YuzbirScene(chrome, session), hint))
    if session.rack.cursor in (LAY, LAY_OFF):  # the button must do just what the hint showed
        pressed = plain_coach_101.then(match.round, *session.press_button(session.rack.cursor))
        advised = plain_coach_101.then(match.round, *hint.moves)
        assert sorted(pressed.hands[0]) == sorted(advised.hands[0])
    assert (session.rack.cursor == LAY) == isinstance(hint.moves[0], bytes)
    reason = shell.lines[-1]
    plain_coach_101.check_rack_shown(match.round, shell.runs, shell.raised, reason[0])
    return plain_coach_101.check_reason(match.round, names_of(chrome), hint.moves, end, *reason)


def end_of_turn(played, steps):
    """The round once seat 0 has thrown, or None if it strays from the hints before its throw."""
    played = deepcopy(played)
    for moves, said in steps:
        is_throw = isinstance(moves[0], int) and moves[0] & KIND == DISCARD
        if moves != said["moves"] and not is_throw:
            return None
        for move in moves:
            played.apply(0, move_from(move))
        if is_throw or played.over:
            return played
        if moves == [DRAW]:  # what follows was not known
            return None
    return None


def check_101(chrome, number, steps):
    match, patterns = coached_101.match_for(number), []
    for at, (moves, said) in enumerate(steps):
        if said:
            end = end_of_turn(match.round, steps[at:])
            patterns.append(check_hint_101(chrome, match, said, end))
        for move in moves:
            match.apply(match.round.turn, move_from(move))
    return patterns


def test_a_few_turns_of_the_classic_coach(chrome):
    assert len(set(check_classic(chrome, 1, coached.coached_round(1, 6)))) >= 3


def test_a_round_of_the_coach_of_101(chrome):
    assert len(set(check_101(chrome, 1, coached_101.coached_round(1)))) >= 3


def sentences_in(chrome, classic_rounds, rounds_of_101):
    classic, yuzbir = Counter(), Counter()
    for number in classic_rounds:
        said, outs = call_on_unix("coached.round_and_outs", number)
        indicator = coached.table_for(number).indicator
        plain_coach.counted.clear()
        plain_coach.counted.update({(bytes(hand), indicator): faces for hand, faces in outs})
        classic.update(check_classic(chrome, number, said))
    for number in rounds_of_101:
        yuzbir.update(check_101(chrome, number, call_on_unix("coached_101.coached_round", number)))
    for counts in classic, yuzbir:
        print(counts.total(), "reasons:", *counts.most_common(), sep="\n")
    return classic, yuzbir


@pytest.mark.unix
def test_every_statement_holds_in_played_rounds(chrome):
    classic, yuzbir = sentences_in(chrome, range(4), range(8))
    assert len(classic) >= 7 and len(yuzbir) >= 8


@pytest.mark.unix
@pytest.mark.soak
def test_every_statement_holds_in_thousands_of_positions(chrome):
    classic, yuzbir = sentences_in(chrome, range(4, 104), range(8, 168))
    assert classic.total() > 2000 and yuzbir.total() > 2000
    assert len(classic) >= 14 and len(yuzbir) >= 18


@pytest.mark.unix
def test_the_coaches_say_the_same_on_micropython():
    assert call_on_unix("coached.coached_round", 0, 8) == coached.coached_round(0, 8)
    assert call_on_unix("coached_101.coached_round", 1) == coached_101.coached_round(1)
