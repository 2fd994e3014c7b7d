"""The winner's moment at the end of a round: a tune and, unless speed is Instant, a scene."""

from assets import words

from handheld.match.session import PERSON
from handheld.storage.state import INSTANT
from handheld.table.talk import remark
from okey.native import ON_DEMAND, TYPE_CHECKING, const

if ON_DEMAND:
    from handheld.table.moment import Moment

if TYPE_CHECKING:
    from handheld.match.session import Session
    from handheld.table.open_hand import Hand
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

_ON_THE_RIGHT = const(1)  # the seat that has a word when the person wins


def celebrate(
    shell: "Shell", session: "Session", title: str, badge: str, hand: "Hand"
) -> "Task[None]":
    """`badge` names a finish that counts double, and `hand` is the winner's."""
    round_, settings = session.match.round, session.store.state.settings
    winner = round_.winner
    won = winner == PERSON or round_.rules.are_partners(PERSON, winner)
    if not won:
        shell.device.beep("lose")
    else:
        shell.device.beep("double" if badge else "win")
    if winner < 0 or settings.speed == INSTANT:
        return
    if winner == PERSON:
        speaker, remarks = session.cast[_ON_THE_RIGHT], words.TALK_LOST
    else:
        speaker, remarks = session.cast[winner], words.TALK_WON
    line = ""
    if settings.talk:
        line = shell.chrome.text[remark(remarks, speaker, session.match.round_number + 1)]
    yield from shell.ask(Moment, title, badge, won, speaker, line, hand)
