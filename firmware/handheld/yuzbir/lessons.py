"""The guided round's lessons. Each shows once, when the table first calls for it."""

from assets import words

from handheld.gfx import colours
from handheld.match.session import PERSON
from handheld.table.rack import AT_REST
from handheld.table.scene import Message
from handheld.yuzbir.options import Option, Options
from handheld.yuzbir.session import SORTING, TOTAL
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.melds import fit, played_face

if ON_DEMAND:
    from handheld.ui.card import Question
    from handheld.yuzbir.introduction import YuzbirIntroduction

if TYPE_CHECKING:
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from handheld.yuzbir.scene import YuzbirScene
    from handheld.yuzbir.session import YuzbirSession

# The bits of `session.lesson` after SORTING. Each is set until its lesson has been given.
_DRAWING = const(4)
_THROWING = const(8)
_OPENING = const(16)
_FITTING = const(32)  # this one shows on the table itself
_LAYING_OFF = const(64)
_UNDOING = const(128)

_CARDS = {
    SORTING: (words.TOTAL_TITLE, words.TOTAL_BODY),
    _DRAWING: (words.DRAWING_TITLE, words.DRAWING_BODY),
    _THROWING: (words.THROWING_TITLE, words.THROWING_BODY),
    _OPENING: (words.OPENING_TITLE, words.OPENING_BODY),
    _LAYING_OFF: (words.LAYING_OFF_TITLE, words.LAYING_OFF_BODY),
    _UNDOING: (words.UNDOING_TITLE, words.UNDOING_BODY),
}


def give_lesson(shell: "Shell", scene: "YuzbirScene") -> "Task[None]":
    """Back leafs through the cards already given, then the introduction, and then out."""
    session = scene.session
    lesson = _due(session)
    if not lesson:
        return
    trail = [given for given in sorted(_CARDS) if not session.lesson & given] + [lesson]
    at = len(trail) - 1
    while at < len(trail):
        if (yield _show(shell, scene, trail[at])):
            at += 1
        elif at > 0:
            at -= 1
        elif not (yield from shell.ask(YuzbirIntroduction, -1)):
            session.leave()
            return
    if lesson == SORTING:  # it ends once the learner has sorted the rack
        session.rack.cursor = TOTAL
        session.rack.carrying = AT_REST
    else:
        session.lesson &= ~lesson


def end_sorting_lesson(shell: "Shell", scene: "YuzbirScene") -> "Task[None]":
    scene.session.lesson &= ~SORTING
    scene.session.place_cursor()
    praise = Option(words.NEXT, words.NEXT, Message(shell.chrome.text[words.SORTED_101]))
    yield from shell.show(Options(shell.chrome, scene, [praise]))


def _due(session: "YuzbirSession") -> int:
    """The first lesson that is still to be given and suits the table now, or 0."""
    round_, melds, lay_offs = session.match.round, session.tally.move, session.chances.lay_offs
    suits = (
        (SORTING, True),
        (_DRAWING, not round_.drawn),
        (_THROWING, session.may_throw() and not (melds or lay_offs or round_.must_lay)),
        (_OPENING, melds and not round_.opened[PERSON]),
        (_FITTING, _fitting_tile(session)),
        (_LAYING_OFF, lay_offs and not melds),
        (_UNDOING, round_.lays),
    )
    for lesson, is_time in suits:
        if is_time and session.lesson & lesson:
            return lesson
    return 0


def _show(shell: "Shell", scene: "YuzbirScene", lesson: int) -> "Task[int]":
    """Returns CLOSED if the learner goes back."""
    text, round_ = shell.chrome.text, scene.round
    if lesson != _FITTING:
        title, body = _CARDS[lesson]
        return (yield from shell.ask(Question, text[title], text[body], (words.TRY_IT,)))
    tile = _fitting_tile(scene.session)
    face = played_face(tile, round_.joker)
    lit = [index for index, meld in enumerate(round_.melds) if fit(meld, face)]
    page = Option(words.NEXT, words.NEXT, Message(text[words.FITTING_COSTS]), [tile], lit)
    heading = Message(text[words.FITTING_SIGN], colours.GOLD)
    return (yield from shell.show(Options(shell.chrome, scene, [page], heading)))


def _fitting_tile(session: "YuzbirSession") -> int:
    round_ = session.match.round
    for tile in round_.hands[PERSON]:
        if session.chances.fits(tile) and tile & FACE != round_.joker:
            return tile
    return 0
