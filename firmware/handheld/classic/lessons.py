"""The guided round's lessons: a card says something, and the player then does it at the table."""

from assets import words

from handheld.classic.lesson_screen import Lesson
from handheld.classic.session import INDICATOR, underlines
from handheld.ui.card import GAP, Question
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER

if TYPE_CHECKING:
    from handheld.classic.scene import ClassicScene
    from handheld.classic.session import ClassicSession
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

# In their order. Each has a title, a text and a task in `words.LESSONS`.
_INDICATOR = const(0)
_OKEY = const(1)
_FALSE_OKEY = const(2)
_MOVING = const(3)
_LESSONS = const(4)


def give_lessons(shell: "Shell", session: "ClassicSession", view: "ClassicScene") -> "Task[None]":
    chrome, rack, round_ = shell.chrome, session.rack, session.match.round
    text = chrome.text
    for lesson in range(max(0, _LESSONS + 1 - session.lesson), _LESSONS):
        yield session.arrange(False)
        faces = [tile & FACE for tile in rack.slots]
        melds = underlines(rack.slots, round_.indicator, False)
        face = (round_.indicator, round_.joker, FALSE_JOKER, 0)[lesson]
        tiles = bytes((round_.indicator, GAP, face) if lesson == _OKEY else (face,))
        target = INDICATOR if lesson == _INDICATOR else faces.index(face) if face in faces else -1
        if lesson == _MOVING and melds:  # a meld loses its last tile, to be carried back
            slot, length = melds[-1]
            tiles = bytes(rack.slots[slot : slot + length])
            rack.remove(tiles[-1])
            rack.add(tiles[-1])
            target = -sum(length for _, length in melds)
        word = words.LESSONS + 3 * lesson
        joker = round_.joker * (lesson != _OKEY)  # that card shows its number, not yet its star
        yield from shell.show(
            Question(chrome, text[word], text[word + 1], (words.TRY_IT,), tiles, joker)
        )
        named = tiles[-1:] * (lesson != _FALSE_OKEY)
        yield from shell.show(Lesson(chrome, view, word + 2, target, named))
        rack.carrying = rack.fresh = 0
        session.lesson = _LESSONS - lesson
    yield session.arrange(False)
    yield from shell.show(
        Question(chrome, text[words.A_TURN], text[words.A_TURN + 1], (words.PLAY,))
    )
