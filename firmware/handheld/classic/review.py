"""The coach goes through a finished round, and then its pages show."""

from assets import words

from handheld.match.session import PERSON
from handheld.tasks import load
from handheld.ui.progress import Progress
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.classic.review_screen import Review
    from okey.coach.review import review

if TYPE_CHECKING:
    from handheld.classic.session import ClassicSession
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from okey import coach
    from okey.round import Round


def review_round(shell: "Shell", session: "ClassicSession") -> "Task[None]":
    round_ = session.match.round
    progress = Progress(shell.chrome, words.REVIEW_TITLE, words.COACH_THINKS)
    found = yield from shell.show(progress, _think(progress, round_))
    if found:
        yield from shell.ask(Review, round_, session.cast, found)


def _think(progress: Progress, round_: "Round") -> "Task[coach.Review]":
    go_through = yield from load(review)
    return (yield progress.follow(go_through(round_, PERSON)))
