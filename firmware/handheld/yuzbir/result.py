"""The end of a round of 101: the finisher's moment, and the result."""

from assets import words

from handheld.match.sides import sides_of
from handheld.table.open_hand import Hand
from handheld.tasks import load
from handheld.yuzbir.accounts import accounts_of, pages_of
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.yuzbir.round import Round
from okey.yuzbir.rules import SEATS

if ON_DEMAND:
    from handheld.match.pause import pause
    from handheld.table.celebrating import celebrate
    from handheld.ui.card import Question
    from handheld.yuzbir import last_racks
    from handheld.yuzbir.melds_page import MeldsPage
    from handheld.yuzbir.result_screen import Result
    from handheld.yuzbir.scene import YuzbirScene
    from okey.yuzbir.packing import replay

if TYPE_CHECKING:
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome
    from handheld.ui.shell import Shell
    from handheld.yuzbir.session import YuzbirSession
    from okey.yuzbir.match import Match


def show_result(shell: "Shell", session: "YuzbirSession", just_ended: bool) -> "Task[None]":
    round_, text = session.match.round, shell.chrome.text
    if round_.void:
        title, body = text[words.VOID_TITLE], text[words.VOID_BODY]
        yield from shell.ask(Question, title, body, (words.START,))
        return
    yield from load(Result)  # so that it stays in RAM while it shows
    result = yield result_of(shell.chrome, session.match, session.cast)
    if just_ended:
        yield _celebrate(shell, session, result)
    choice = 0
    while session.is_open and choice != words.NEXT:
        choice = yield from shell.show(result)
        if choice == words.MENU:
            choice = yield from shell.call(pause, session, [words.ALL_MELDS])
        if choice == words.ALL_MELDS:
            yield _show_melds(shell, session)


def result_of(chrome: "Chrome", match: "Match", cast: bytes) -> "Task[Result]":
    round_ = match.round
    racks = yield _racks(round_)
    thrown = yield _costly_throws(round_)
    pages = []
    for side in sides_of(round_.rules):
        for seat in side:
            pages += pages_of(round_, seat, racks[seat], thrown[seat])
    make_result = yield from load(Result)
    return make_result(chrome, match, cast, accounts_of(match), pages)


def _show_melds(shell: "Shell", session: "YuzbirSession") -> "Task[None]":
    make_scene = yield from load(YuzbirScene)
    yield from shell.ask(MeldsPage, make_scene(shell.chrome, session), words.NEXT)


def _costly_throws(round_: Round) -> "Task[list[bytes]]":
    """By seat. A round keeps only their count, so it is played again."""
    thrown = [b""] * SEATS
    if any(round_.penalties):
        again = Round(round_.rules, round_.deck, round_.dealer, round_.scores)
        moves_in = yield from load(replay)
        for move in moves_in(bytes(round_.log)):
            seat = again.turn
            again.apply(seat, move)
            if again.penalties[seat] > len(thrown[seat]):
                thrown[seat] += again.piles[seat][-1:]
            yield
    return thrown


def _racks(round_: Round) -> "Task[list[bytearray]]":
    """What each player was left with, laid out."""
    arranger = yield from load(last_racks)
    racks = []
    for seat in range(SEATS):
        racks.append((yield arranger.left_with(round_, seat)))
    return racks


def _celebrate(shell: "Shell", session: "YuzbirSession", result: "Result") -> "Task[None]":
    round_ = session.match.round
    badge = shell.chrome.text[words.FINISHES_101 + round_.doubles] + "!" if round_.doubles else ""
    hand = Hand(result.shelf, (yield _finishers_melds(round_)), [], {})
    yield from shell.call(celebrate, session, result.title(), badge, hand)


def _finishers_melds(round_: Round) -> "Task[bytearray]":
    arranger = yield from load(last_racks)
    laid = [tiles for tiles, owner in zip(round_.table, round_.owners) if owner == round_.winner]
    return arranger.as_many_as_fit(laid)
