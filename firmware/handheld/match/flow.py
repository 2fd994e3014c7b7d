"""A match of either game, round by round, until its session is left."""

from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.match.finale import end_guide, end_match
    from handheld.match.resuming import resume_or_recover

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.match.session import Session
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def play_match(shell: "Shell", store: "Store", game: "Game", part: int) -> "Task[None]":
    """Play the match that a part of the save holds."""
    make_session = yield from load(game.session)  # so its code stays for the whole match
    session = yield from shell.call(resume_or_recover, store, make_session, part)
    if session:
        yield play_session(shell, session)


def play_session(shell: "Shell", session: "Session") -> "Task[None]":
    game = session.game
    session.store.session = session
    while session.is_open:
        just_ended = not session.match.round.over
        if just_ended:
            yield from shell.call(game.play_round, session)
        if session.is_open:
            yield from shell.call(game.show_result, session, just_ended)
        if not session.is_open:
            return
        if session.lesson:
            yield from shell.call(end_guide, session)
        elif session.match.over:
            yield from shell.call(end_match, session)
        else:
            session.deal()
