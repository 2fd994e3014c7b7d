"""The end of a match, or of a guided round."""

from assets import words

from handheld.cup.tables import NO_TABLE, TABLE_COUNT, table_of
from handheld.match.session import PERSON
from handheld.storage.state import INSTANT
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.cup.flow import move_up
    from handheld.match.standings import Standings
    from handheld.table.moment import Moment
    from handheld.ui.card import Question

if TYPE_CHECKING:
    from handheld.match.session import Session
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def end_guide(shell: "Shell", session: "Session") -> "Task[None]":
    title, body = session.game.guide_end
    text = shell.chrome.text
    if (yield from shell.ask(Question, text[title], text[body], (words.CONTINUE,))):
        session.discard()


def end_match(shell: "Shell", session: "Session") -> "Task[None]":
    match = session.match
    winners = match.winners()
    table_won = NO_TABLE
    if PERSON in winners:
        table_won = table_of(session)
        shell.device.beep("match")
        if session.store.state.settings.speed != INSTANT:
            yield from shell.ask(Moment, shell.chrome.text[_triumph(table_won)])
    onward = words.REMATCH if table_won == NO_TABLE else words.NEXT
    choice = yield from shell.ask(Standings, match, session.cast, session.game.highest_wins, onward)
    if choice == words.REMATCH:
        session.deal(type(match)(match.rules, shell.device.entropy()))
        return
    if choice == words.NEXT and (yield from shell.call(move_up, session)):
        return
    session.discard()


def _triumph(table_won: int) -> int:
    if table_won == NO_TABLE:
        return words.MATCH_WON
    return words.CHAMPION if table_won == TABLE_COUNT - 1 else words.TABLE_WON
