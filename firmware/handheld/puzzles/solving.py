"""One puzzle, from its deal to its verdict."""

from assets import words

from handheld.puzzles.gathering import Gathering
from handheld.puzzles.progress import NO_PUZZLE
from handheld.puzzles.puzzle import Puzzle
from handheld.puzzles.scene import PuzzleScene
from handheld.table.laying_out import laid_out
from handheld.table.rack import Rack
from handheld.tasks import load
from okey import puzzles
from okey.native import ON_DEMAND, TYPE_CHECKING, const

if ON_DEMAND:
    from handheld.puzzles.judging import conclude, judge_melds
    from handheld.puzzles.judging_throws import judge_throw
    from handheld.table.carry import Carry
    from handheld.ui.card import Question
    from handheld.ui.menu import Menu
    from okey.puzzles import classic, yuzbir

if TYPE_CHECKING:
    from handheld.puzzles.progress import Progress
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from okey.puzzles import Scoring

_ROW = const(11)
_ROW_OF_101 = const(15)
_MENU = (
    words.PUZZLE_BY_COLOUR,
    words.PUZZLE_BY_NUMBER,
    words.PUZZLE_GIVE_UP,
    words.PUZZLE_AGAIN,
    words.PUZZLE_HELP,
    words.PUZZLE_ALL,
)


def solve(shell: "Shell", store: "Store", progress: "Progress", number: int) -> "Task[int]":
    """Returns the number of the next one, or NO_PUZZLE."""
    kind = puzzles.kind_of(number)
    scoring: Scoring
    if kind == puzzles.OPEN_WITH_101:
        scoring = yield from load(yuzbir)
        rack = Rack(_ROW_OF_101)
    else:
        scoring = yield from load(classic)
        rack = Rack(_ROW)
    indicator, runs = puzzles.puzzle(number)
    dealt = bytes(laid_out(runs[:-1], runs[-1], rack.row))
    rack.slots[:] = dealt
    if progress.begin(number, rack):
        yield _explain(shell, kind)
    scene = PuzzleScene(shell.chrome, number, Gathering(rack, indicator, scoring.worth))
    end = yield _play(shell, Puzzle(shell.chrome, scene, scoring.GOAL), dealt)
    if end == words.PUZZLE_ALL:
        return NO_PUZZLE
    if kind == puzzles.WHICH_TILE:
        thrown = rack.tile() if end == words.THROW else None
        judgement = yield from shell.call(judge_throw, scene, thrown)
    else:
        judgement = yield from shell.call(judge_melds, scene, scoring)
    return (yield from shell.call(conclude, store, progress, scene, judgement))


def _play(shell: "Shell", screen: Puzzle, dealt: bytes) -> "Task[int]":
    """Returns the word of what ended it: DONE, THROW, PUZZLE_GIVE_UP or PUZZLE_ALL."""
    scene = screen.scene
    while not screen.is_solved():
        choice = yield from shell.show(screen)
        if choice == words.MENU:
            choice = yield from shell.ask(Menu, scene.title, _MENU)
        if choice in (words.THROW, words.PUZZLE_GIVE_UP, words.PUZZLE_ALL):
            return choice
        if choice == words.LIFT_RUN:
            yield from shell.ask(Carry, scene)
        elif choice == words.PUZZLE_HELP:
            yield _explain(shell, scene.kind)
        elif choice == words.PUZZLE_AGAIN:
            scene.rack.slots[:] = dealt
            scene.rack.settle([])
        elif choice in (words.PUZZLE_BY_COLOUR, words.PUZZLE_BY_NUMBER):
            scene.gathering.sort(by_number=choice == words.PUZZLE_BY_NUMBER)
        scene.gathering.look()
    return words.DONE


def _explain(shell: "Shell", kind: int) -> "Task[None]":
    text = shell.chrome.text
    title = text[words.PUZZLE_KINDS + kind]
    for card in words.PUZZLE_GOALS, words.PUZZLE_CONTROLS:
        if not (yield from shell.ask(Question, title, text[card + kind], (words.NEXT,))):
            return
