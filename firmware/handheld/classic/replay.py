"""The deal of a finished round, played again by the expert and, if they like, by the person.

Each replay is a session of its own that is never saved, so the match stays as it was.
"""

from assets import words

from handheld.classic.session import ClassicSession
from handheld.match.session import PERSON, UNSAVED
from handheld.tasks import load
from okey.match import Match
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.classic.same_deal import SameDeal
    from handheld.luck.playing_out import play_out
    from handheld.luck.scoring import points

if TYPE_CHECKING:
    from handheld.classic.same_deal import Outcome
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from okey.round import Round


class Outcomes:
    """How one deal ended for each who played it. One that is not known yet is None."""

    def __init__(self, person: "Outcome") -> None:
        self.person = person
        self.expert: Outcome = None
        self.replay: Outcome = None


def play_again(shell: "Shell", session: ClassicSession) -> "Task[None]":
    outcomes = Outcomes((yield _outcome(session.match.round)))
    while (yield _compare(shell, session, outcomes)):
        replay = ClassicSession(session.store, UNSAVED, _same_deal(session.match), session.cast[1:])
        yield from shell.call(session.game.play_round, replay)
        if replay.is_open:
            outcomes.replay = yield _outcome(replay.match.round)
            yield from shell.call(session.game.show_result, replay, True)
        del replay  # Or its round would stay in RAM beside the expert's.


def _compare(shell: "Shell", session: ClassicSession, outcomes: Outcomes) -> "Task[bool]":
    """Show the outcomes side by side. Returns whether the person wants to play the deal."""
    make_screen = yield from load(SameDeal)
    screen = make_screen(shell.chrome, session.cast, outcomes)
    choice = yield from shell.show(screen, _let_the_expert_play(session, screen, outcomes))
    return choice == words.PLAY


def _let_the_expert_play(
    session: ClassicSession, screen: "SameDeal", outcomes: Outcomes
) -> "Task[None]":
    if not outcomes.expert:
        outcomes.expert = yield _experts_outcome(session, screen)
        screen.stale = True
    yield screen.work()


def _experts_outcome(session: ClassicSession, screen: "SameDeal") -> "Task[Outcome]":
    match = _same_deal(session.match)

    def show_progress() -> None:
        if match.round.turn == PERSON:
            screen.stock = match.round.stock_count
            screen.stale = True

    play = yield from load(play_out)
    yield play(match, session.cast[1:], show_progress)
    return (yield _outcome(match.round))


def _same_deal(match: Match) -> Match:
    earlier_results = match.results[: 2 * (match.round_number - 1)]
    return Match(match.rules, match.seed, earlier_results)


def _outcome(round_: "Round") -> "Task[Outcome]":
    points_of = yield from load(points)
    return round_.winner, points_of(round_)
