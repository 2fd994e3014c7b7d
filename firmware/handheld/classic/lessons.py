"""The guided round's lessons: a card says something, and the player then does it at the table."""

from assets import words

from handheld.classic.lesson_screen import Lesson
from handheld.classic.session import INDICATOR, underlines
from handheld.table.rack import AT_REST
from handheld.ui.card import GAP, Question
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER

if ON_DEMAND:
    from handheld.classic.introduction import ClassicIntroduction

if TYPE_CHECKING:
    from handheld.classic.scene import ClassicScene
    from handheld.classic.session import ClassicSession
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome
    from handheld.ui.shell import Shell

# `session.lesson` counts down through these. The card on a turn leads to the play, which is 1 too.
_INDICATOR = const(5)
_OKEY = const(4)
_FALSE_OKEY = const(3)
_MOVING = const(2)
_A_TURN = const(1)


def give_lessons(shell: "Shell", session: "ClassicSession", scene: "ClassicScene") -> "Task[None]":
    """Back goes a step back, as far as the introduction and from there out of the round."""
    lesson = min(session.lesson, _INDICATOR)
    while lesson >= _A_TURN:
        session.lesson = lesson
        yield session.arrange(False)
        if (yield _give(shell, scene, lesson)):
            lesson -= 1
        elif lesson < _INDICATOR:
            lesson += 1
        elif not (yield from shell.ask(ClassicIntroduction, -1)):
            session.leave()
            return


def _give(shell: "Shell", scene: "ClassicScene", lesson: int) -> "Task[bool]":
    """Returns whether the learner went on from it."""
    chrome, text, rack = shell.chrome, shell.chrome.text, scene.rack
    if lesson == _A_TURN:
        card = Question(chrome, text[words.A_TURN_TITLE], text[words.A_TURN_BODY], (words.PLAY,))
        return bool((yield from shell.show(card)))
    card, task = _prepare(chrome, scene, lesson)
    while (yield from shell.show(card)):
        is_done = yield from shell.show(task)
        rack.carrying = AT_REST
        rack.fresh = 0
        if is_done:
            return True
    return False


def _prepare(chrome: "Chrome", scene: "ClassicScene", lesson: int) -> tuple[Question, Lesson]:
    text, round_ = chrome.text, scene.round
    joker = round_.joker
    if lesson == _INDICATOR:
        title, body = words.INDICATOR_TITLE, words.INDICATOR_BODY
        tiles = bytes((round_.indicator,))
        task = Lesson(chrome, scene, words.CHOOSE_INDICATOR, tiles, INDICATOR)
    elif lesson == _OKEY:
        title, body = words.OKEY_TITLE, words.OKEY_BODY
        tiles = bytes((round_.indicator, GAP, joker))
        task = Lesson(chrome, scene, words.CHOOSE_OKEY, tiles[-1:], _slot_of(scene, joker))
        joker = 0  # this card shows the okey's number, and not yet its star
    elif lesson == _FALSE_OKEY:
        title, body = words.FALSE_OKEY_TITLE, words.FALSE_OKEY_BODY
        tiles = bytes((FALSE_JOKER,))
        task = Lesson(chrome, scene, words.CHOOSE_FALSE_OKEY, b"", _slot_of(scene, FALSE_JOKER))
    else:
        title, body = words.RACK_TITLE, words.RACK_BODY
        tiles, melded = _break_a_meld(scene)
        task = Lesson(chrome, scene, words.CARRY_BACK, tiles[-1:], melded=melded)
    return Question(chrome, text[title], text[body], (words.TRY_IT,), tiles, joker), task


def _slot_of(scene: "ClassicScene", face: int) -> int:
    faces = [tile & FACE for tile in scene.rack.slots]
    return faces.index(face) if face in faces else INDICATOR  # a damaged save may have another deal


def _break_a_meld(scene: "ClassicScene") -> tuple[bytes, int]:
    """Take the last meld's last tile away. Returns that meld, and how many tiles were in melds."""
    rack = scene.rack
    melds = underlines(rack.slots, scene.round.indicator, False)
    if not melds:
        return bytes((rack.slots[rack.filled()[0]],)), 0
    first, length = melds[-1]
    tiles = bytes(rack.slots[first : first + length])
    rack.remove(tiles[-1])
    rack.add(tiles[-1])
    return tiles, sum([length for _, length in melds])
