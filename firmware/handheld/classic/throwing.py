"""Asks before a throw that may be an accident: from a hand that can finish, or of the okey."""

from assets import words

from handheld.classic.finishing import Choice, FinishQuestion
from handheld.match.session import PERSON
from handheld.ui.screen import CLOSED
from okey.coach.finish import finish, freeing, match_after
from okey.moves import DISCARD, FINISH
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.solver import is_win, without
from okey.tiles import FACE

if ON_DEMAND:
    from handheld.ui.card import Question

if TYPE_CHECKING:
    from handheld.table.scene import Scene
    from handheld.tasks import Task
    from handheld.text import Text
    from handheld.ui.shell import Shell
    from okey.view import View

_MATCH_WON = const(1)
# By what `match_after` says.
_MATCH_ENDS = {-1: words.FINISH_LOSES_MATCH, 0: words.FINISH_ENDS_MATCH, 1: words.FINISH_WINS_MATCH}


def confirm_throw(shell: "Shell", scene: "Scene", tile: int, is_advised: bool) -> "Task[int]":
    """Returns the move, or CLOSED. Finishing is selected, unless the coach advised the throw."""
    text, joker = shell.chrome.text, scene.round.joker
    choices = _choices(text, scene.round.view(PERSON), tile, joker)
    if choices:
        selected = len(choices) - 1 if is_advised else 0
        answer = yield from shell.show(FinishQuestion(shell.chrome, scene, choices, selected))
        if answer == CLOSED:
            return CLOSED
        if answer == words.FINISH:
            return FINISH | choices[0].tile
    if tile & FACE == joker:
        title, body = text[words.OKEY_THROW_TITLE], text[words.OKEY_THROW_BODY]
        answers = words.KEEP_IT, words.THROW_IT
        answer = yield from shell.ask(Question, title, body, answers, bytes((tile,)), joker)
        if answer != words.THROW_IT:
            return CLOSED
    return DISCARD | tile


def _choices(text: "Text", view: "View", tile: int, joker: int) -> list[Choice]:
    """Finishing, and then throwing the chosen tile. There are none if the hand cannot finish."""
    best, points, spare, _, _, at_risk = finish(view, tile)
    if not best:
        return []
    ending = match_after(view, points)
    reason = text[words.FINISH_WORTH] % points if ending is None else text[_MATCH_ENDS[ending]]
    finishing = Choice(words.FINISH, text[words.FINISH], reason, best)
    if ending == _MATCH_WON:
        return [finishing]
    word, label = words.THROW_ANYWAY, text[words.THROW_ANYWAY]
    rest = without(view.hand, tile)
    if not is_win(rest, view.indicator):
        reason = text[words.BREAKS_HAND]
    elif not spare and tile & FACE != joker:
        reason = text[words.NO_NEXT_TURN]
    else:
        word, label = words.PLAY_ON, text[words.PLAY_ON]
        reason = text[words.PLAY_ON_RISK] % at_risk
        later, _, unseen = freeing(view, rest, points)
        if later:
            label = text[words.PLAY_ON_FOR] % later
            chance = words.ONE_TILE_FREES if unseen == 1 else words.TILES_FREE
            reason = text[chance] % (unseen, at_risk)
    return [finishing, Choice(word, label, reason, tile)]
