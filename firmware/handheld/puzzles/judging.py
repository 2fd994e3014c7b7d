"""Judges the puzzle in hand, saves that, and shows it. Returns the next one's number, or CLOSED."""

from assets import words

from handheld.puzzles.verdict import Verdict
from handheld.table.laying_out import laid_out
from handheld.table.rack import runs
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.puzzles import WHICH_TILE

if ON_DEMAND:
    from handheld.ui.card import Question
    from okey.puzzles import mistakes

if TYPE_CHECKING:
    from typing import Any

    from handheld.puzzles.puzzle import PuzzleView
    from handheld.puzzles.verdict import Side
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def judge(
    shell: "Shell", store: "Store", game: "Any", view: "PuzzleView", thrown: int
) -> "Task[int]":
    """`game` is the puzzle's module in `okey`. `thrown` is 0 if the player gave up."""
    text, progress, gathering = shell.chrome.text, store.session, view.gathering
    hand = bytes(view.rack.slots).replace(b"\0", b"")
    title = text[words.PUZZLE_WRONG]
    shell.glass.show_busy()
    if view.kind == WHICH_TILE:
        best = yield game.best_throws(hand, gathering.indicator)
        right = thrown in best
        sides: list[Side] = []
        for tile in (thrown,) if right else (thrown, best[0]) if thrown else best[:1]:
            sides.append((yield _throw(game, view, hand, tile, sides)))
        tried = thrown
    else:
        right = gathering.total >= view.goal
        sides = yield _melds(game, view, hand, right)
        title = text[words.PUZZLE_SHORT] % (gathering.total, view.goal)
        tried = gathering.total
    if right:
        title = text[words.PUZZLE_SOLVED] % progress.number
    elif not tried:
        title = text[words.PUZZLE_ANSWER]
    progress.finish(right)
    store.save()
    shell.device.beep("win" if right else "refuse")
    if not (yield from shell.show(Verdict(shell.chrome, title, view.shelf, sides))):
        return 0
    if not progress.number:
        title, body = text[words.PUZZLES_DONE], text[words.PUZZLES_DONE + 1]
        yield from shell.ask(Question, title, body, (words.DONE,))
    return progress.number


def _throw(
    game: "Any", view: "PuzzleView", hand: bytes, tile: int, before: "list[Side]"
) -> "Task[Side]":
    """The outs that the throw `before` lacks are listed first, since a line has room for few."""
    indicator, thrown = view.gathering.indicator, bytes((tile,))
    known = before[0][2][1:] if before else b""
    distance, outs, faces, counts = game.after_throw(hand, indicator, tile, known)
    rack = _rack(game, view, (yield game.answer(hand.replace(thrown, b""), indicator)))
    if distance > (nearest := game.solver.distance(hand, indicator)):
        return (words.PUZZLE_FARTHER, (distance, nearest), thrown, b"") + rack
    return (words.PUZZLE_OUTS, outs, thrown + faces, counts) + rack


def _melds(game: "Any", view: "PuzzleView", hand: bytes, right: bool) -> "Task[list[Side]]":
    gathering = view.gathering
    mine = bytes(view.rack.slots), [(slot, len(run)) for slot, run in gathering.melds]
    reached = words.PUZZLE_REACHED + view.kind
    if right:
        return [(reached, gathering.total, b"", b"") + mine]
    finder = yield from load(mistakes)
    indicator = gathering.indicator
    melds = [run for _, run in gathering.melds]
    layout = yield finder.nearest_answer(game, melds, hand, indicator)
    total = sum([game.worth(run, indicator) for run in layout[0]])
    if not melds:  # so there is no mistake to point at
        return [(reached, total, b"", b"") + _rack(game, view, layout)]
    tile, wrong, meld = finder.mistake(melds, layout[0], hand, indicator)
    word = words.PUZZLE_USES_UP if wrong else words.PUZZLE_LEFT_OVER
    return [
        (word, 0, bytes((tile,)) + wrong, b"") + mine,
        (words.PUZZLE_BELONGS, total, meld, b"") + _rack(game, view, layout),
    ]


def _rack(
    game: "Any", view: "PuzzleView", layout: tuple[list[bytes], bytes]
) -> tuple[bytes, list[tuple[int, int]]]:
    row, indicator = view.rack.row, view.gathering.indicator
    slots = bytes(laid_out(layout[0], layout[1], row))
    return slots, [(at, len(run)) for at, run in runs(slots, row) if game.worth(run, indicator)]
