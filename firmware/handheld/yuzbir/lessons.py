"""The guided round's lessons. Each shows once, when the table first calls for it."""

from assets import words

from handheld.gfx import colours
from handheld.match.session import PERSON
from handheld.table.scene import Message
from handheld.yuzbir.options import Option, Options
from handheld.yuzbir.session import SORTING, TOTAL
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.tiles import FACE
from okey.yuzbir.melds import fit, played_face

if ON_DEMAND:
    from handheld.ui.card import Question

if TYPE_CHECKING:
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from handheld.yuzbir.scene import YuzbirScene


def give_lesson(shell: "Shell", view: "YuzbirScene") -> "Task[None]":
    session, round_, text = view.session, view.round, shell.chrome.text
    hand, opened = round_.hands[PERSON], round_.opened[PERSON]
    fitting = bytes([t for t in hand if session.chances.fits(t) and t & FACE != round_.joker])
    # In the order of `words.LESSONS_101`, and of the bits of `lesson` from SORTING on.
    due = (
        True,
        not round_.drawn,
        session.may_throw()
        and not (session.tally.move or session.chances.lay_offs or round_.must_lay),
        session.tally.move and not opened,
        fitting,
        session.chances.lay_offs and not session.tally.move,
        round_.lays,
    )
    for lesson, now in enumerate(due):
        bit, word = SORTING << lesson, words.LESSONS_101 + 2 * lesson
        if now and session.lesson & bit:
            if now is fitting:  # this one shows on the table itself
                face = played_face(fitting[0], round_.joker)
                lit = [index for index, meld in enumerate(round_.melds) if fit(meld, face)]
                shown = Option(0, words.NEXT, Message(text[word + 1]), [fitting[0]], lit)
                yield from shell.show(
                    Options(shell.chrome, view, [shown], Message(text[word], colours.GOLD))
                )
            else:
                yield from shell.ask(Question, text[word], text[word + 1], (words.TRY_IT,))
            if bit == SORTING:  # arranging the rack ends this one
                session.rack.cursor, session.rack.carrying = TOTAL, 0
            else:
                session.lesson ^= bit
            return


def end_sorting_lesson(shell: "Shell", scene: "YuzbirScene") -> "Task[None]":
    scene.session.lesson ^= SORTING
    scene.session.place_cursor()
    praise = Option(0, words.NEXT, Message(shell.chrome.text[words.SORTED_101]))
    yield from shell.show(Options(shell.chrome, scene, [praise]))
