"""The end of a classic round: the winner's moment, the result, and what its menu leads to."""

from assets import words

from handheld.match.session import UNSAVED
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.classic.replay import play_again
    from handheld.classic.result_screen import Result
    from handheld.classic.review import review_round
    from handheld.match.pause import pause
    from handheld.table.celebrating import celebrate

if TYPE_CHECKING:
    from handheld.classic.session import ClassicSession
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def show_result(shell: "Shell", session: "ClassicSession", just_ended: bool) -> "Task[None]":
    """The review and the replay need the result's RAM, so it is built again after them."""
    choice = yield _result(shell, session, just_ended)
    while choice != words.NEXT:
        if choice == words.REVIEW:
            yield from shell.call(review_round, session)
        else:
            yield from shell.call(play_again, session)
        choice = yield _result(shell, session, False)


def _result(shell: "Shell", session: "ClassicSession", just_ended: bool) -> "Task[int]":
    """Returns NEXT, REVIEW or REPLAY."""
    make_result = yield from load(Result)
    result = make_result(shell.chrome, session.match, session.cast)
    if just_ended:
        badge = _badge(shell, session)
        yield from shell.call(celebrate, session, result.title(), badge, result.hand)
    items = [words.REVIEW]
    if session.part != UNSAVED and not session.lesson:
        items.append(words.REPLAY)
    while session.is_open:
        choice = yield from shell.show(result)
        if choice == words.MENU:
            choice = yield from shell.call(pause, session, items)
        if choice:
            return choice
    return words.NEXT


def _badge(shell: "Shell", session: "ClassicSession") -> str:
    """The name of a finish that counts double, or nothing."""
    round_, text = session.match.round, shell.chrome.text
    if round_.by_pairs:
        return text[words.HAIL_BOTH if round_.by_joker else words.HAIL_PAIRS]
    return text[words.HAIL_OKEY] if round_.by_joker else ""
