"""Judges the throw in a puzzle that asks which tile goes."""

from assets import words

from handheld.puzzles.judgement import Judgement, Side
from okey import solver
from okey.native import TYPE_CHECKING
from okey.puzzles.classic import Throw, answer, best_throws

if TYPE_CHECKING:
    from handheld.puzzles.scene import PuzzleScene
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def judge_throw(shell: "Shell", scene: "PuzzleScene", thrown: int | None) -> "Task[Judgement]":
    """Nothing is `thrown` if the player gave up."""
    shell.glass.show_busy()
    hand = bytes(scene.rack.slots).replace(b"\0", b"")
    best = yield best_throws(hand, scene.gathering.indicator)
    if thrown is None:
        side = yield _side(scene, hand, best[0])
        return Judgement([side], is_right=False)
    side = yield _side(scene, hand, thrown)
    if thrown in best:
        return Judgement([side], is_right=True)
    # A line has room for few outs, so those that the player's throw lacks come first.
    right = yield _side(scene, hand, best[0], late=side.listed)
    return Judgement([side, right], is_right=False, reproach=shell.chrome.text[words.PUZZLE_WRONG])


def _side(scene: "PuzzleScene", hand: bytes, tile: int, late: bytes = b"") -> "Task[Side]":
    text, indicator = scene.chrome.text, scene.gathering.indicator
    throw = Throw(hand, indicator, tile, late)
    nearest = solver.distance(hand, indicator)
    if throw.distance > nearest:
        figures = throw.distance, nearest
        line, short_line = text[words.PUZZLE_FARTHER], text[words.PUZZLE_FARTHER_SHORT]
        side = Side(line % figures, short_line % figures, bytes((tile,)))
    else:
        line, short_line = text[words.PUZZLE_OUTS], text[words.PUZZLE_OUTS_SHORT]
        side = Side(line % throw.outs, short_line % throw.outs, bytes((tile,)))
        side.listed = throw.faces
        side.copies = throw.copies
    layout = yield answer(solver.without(hand, tile), indicator)
    side.show_layout(scene.gathering, layout)
    return side
