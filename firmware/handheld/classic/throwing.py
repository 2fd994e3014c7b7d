"""Asks before a throw that may be an accident: from a hand that can finish, or of a joker."""

from assets import words

from handheld.ui.card import Question
from handheld.ui.screen import CLOSED
from okey.coach.finish import finish, freeing, match_after
from okey.moves import DISCARD, FINISH
from okey.native import TYPE_CHECKING
from okey.solver import is_win, without
from okey.tiles import FACE, joker_face

if TYPE_CHECKING:
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from okey.view import View

_MATCH_ENDS = {-1: words.FINISH_LOSES_MATCH, 0: words.FINISH_ENDS_MATCH, 1: words.FINISH_WINS_MATCH}


def confirm_throw(shell: "Shell", view: "View", tile: int) -> "Task[int]":
    """Returns the move, or CLOSED."""
    chrome, text, joker = shell.chrome, shell.chrome.text, joker_face(view.indicator)
    best, points, spare, _, _, beaten = finish(view, tile)
    if best:
        # The second answer throws the chosen tile, so the words are about that one.
        hand, other = without(view.hand, tile), words.THROW_ANYWAY
        if not is_win(hand, view.indicator):
            body = text[words.BREAKS_HAND]
        elif not spare and tile & FACE != joker:
            body = text[words.NO_NEXT_TURN]
        else:
            later, _, unseen = freeing(view, hand, points)
            body, other = text[words.PLAY_ON_NO_GAIN] % beaten, words.PLAY_ON
            if later:
                word = words.PLAY_ON_WORTH + (unseen > 1) + 2 * chrome.compact
                body = text[word] % (later, unseen, beaten)
        match = match_after(view, points)
        worth = text[words.FINISH_WORTH] % points if match is None else text[_MATCH_ENDS[match]]
        title, body = text[words.FINISH_TITLE], worth + "\n" + body
        question = Question(chrome, title, body, (words.FINISH, other), bytes((best,)), joker)
        if (choice := (yield from shell.show(question))) != other:
            return choice and FINISH | best
    if tile & FACE == joker:
        title, body = text[words.OKEY_THROW_TITLE], text[words.OKEY_THROW_BODY]
        question = Question(
            chrome, title, body, (words.KEEP_IT, words.THROW_IT), bytes((tile,)), joker
        )
        if (yield from shell.show(question)) != words.THROW_IT:
            return CLOSED
    return DISCARD | tile
