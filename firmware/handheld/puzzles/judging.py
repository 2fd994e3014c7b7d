"""Judges a rack of melds, and shows the verdict on a puzzle of any kind."""

from assets import words

from handheld.puzzles.judgement import Judgement, Side
from handheld.puzzles.progress import NO_PUZZLE
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.puzzles import COUNT, OPEN_WITH_101

if ON_DEMAND:
    from handheld.puzzles.verdict import Verdict
    from handheld.ui.card import Question
    from okey.puzzles import mistakes

if TYPE_CHECKING:
    from handheld.puzzles.progress import Progress
    from handheld.puzzles.scene import PuzzleScene
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from okey.puzzles import Scoring


def judge_melds(shell: "Shell", scene: "PuzzleScene", scoring: "Scoring") -> "Task[Judgement]":
    text, gathering = shell.chrome.text, scene.gathering
    if gathering.total >= scoring.GOAL:
        side = _goal_reached(scene, gathering.total)
        side.show_rack(gathering, scene.rack.slots)
        return Judgement([side], is_right=True)

    shell.glass.show_busy()
    finder = yield from load(mistakes)
    hand = bytes(scene.rack.slots).replace(b"\0", b"")
    mine = [run for _, run in gathering.melds]
    layout = yield finder.nearest_answer(scoring, mine, hand, gathering.indicator)
    right_melds, _ = layout
    total = sum([gathering.worth(meld) for meld in right_melds])
    if not mine:  # So there is no mistake to point at.
        side = _goal_reached(scene, total)
        side.show_layout(gathering, layout)
        return Judgement([side], is_right=False)

    tile, my_meld, right_meld = finder.mistake(mine, right_melds, hand, gathering.indicator)
    if my_meld:
        line, short_line = words.PUZZLE_USES_UP, words.PUZZLE_USES_UP_SHORT
    else:
        line, short_line = words.PUZZLE_LEFT_OVER, words.PUZZLE_LEFT_OVER_SHORT
    wrong = Side(text[line], text[short_line], bytes((tile,)))
    wrong.listed = my_meld
    wrong.show_rack(gathering, scene.rack.slots)
    right = Side(text[words.PUZZLE_BELONGS] % total, text[words.PUZZLE_BELONGS_SHORT])
    right.listed = right_meld
    right.show_layout(gathering, layout)
    reproach = text[words.PUZZLE_TOO_LITTLE] % (gathering.total, scoring.GOAL)
    return Judgement([wrong, right], is_right=False, reproach=reproach)


def conclude(
    shell: "Shell", store: "Store", progress: "Progress", scene: "PuzzleScene", judgement: Judgement
) -> "Task[int]":
    """Save the result and show it. Returns the number of the next puzzle, or NO_PUZZLE."""
    text = shell.chrome.text
    if judgement.is_right:
        title = text[words.PUZZLE_SOLVED] % progress.number
    else:
        title = judgement.reproach or text[words.PUZZLE_ANSWER]
    progress.finish(judgement.is_right)
    store.save()
    shell.device.beep("win" if judgement.is_right else "refuse")
    if not (yield from shell.ask(Verdict, title, scene.shelf, judgement.sides)):
        return NO_PUZZLE
    if progress.number == NO_PUZZLE:
        title = text[words.PUZZLES_DONE] % len(progress.numbers)
        is_every_one = progress.count() == COUNT
        body = text[words.EVERY_PUZZLE_SOLVED if is_every_one else words.KIND_SOLVED]
        yield from shell.ask(Question, title, body, (words.DONE,))
    return progress.number


def _goal_reached(scene: "PuzzleScene", total: int) -> Side:
    text = scene.chrome.text
    if scene.kind == OPEN_WITH_101:
        return Side(text[words.PUZZLE_OPENS] % total, text[words.PUZZLE_OPENS_SHORT] % total)
    return Side(text[words.PUZZLE_WINS] % total, text[words.PUZZLE_WINS_SHORT] % total)
