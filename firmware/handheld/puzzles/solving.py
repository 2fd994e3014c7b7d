"""One puzzle, from its deal to its verdict. It returns the next one's number, or CLOSED."""

from assets import words

from handheld.hardware import roles
from handheld.puzzles.gathering import Gathering
from handheld.puzzles.puzzle import ANSWERED, Puzzle, PuzzleView
from handheld.table.laying_out import laid_out
from handheld.table.rack import Rack
from handheld.table.shelf import Shelf
from handheld.tasks import load
from handheld.ui.menu import Menu
from handheld.ui.screen import CLOSED
from okey import puzzles
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.tiles import joker_face

if ON_DEMAND:
    from handheld.puzzles.judging import judge
    from handheld.table.carry import Carry
    from handheld.ui.card import Question
    from okey.puzzles import classic, yuzbir

if TYPE_CHECKING:
    from typing import Any

    from handheld.puzzles.progress import Progress
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

_ROW = const(11)
_ROW_OF_101 = const(15)
_MENU = (
    words.PUZZLE_SORTS,
    words.PUZZLE_SORTS + 1,
    words.PUZZLE_GIVE_UP,
    words.PUZZLE_AGAIN,
    words.PUZZLE_HELP,
    words.PUZZLE_ALL,
)


def solve(shell: "Shell", store: "Store", progress: "Progress", number: int) -> "Task[int]":
    chrome, kind = shell.chrome, puzzles.kind_of(number)
    indicator, runs = puzzles.puzzle(number)
    if kind == puzzles.OPEN_WITH_101:
        game: Any = yield from load(yuzbir)
        rack = Rack(_ROW_OF_101)
    else:
        game = yield from load(classic)
        rack = Rack(_ROW)
    rack.slots[:] = dealt = laid_out(runs[:-1], runs[-1], rack.row)
    if progress.begin(number, rack):
        yield _help(shell, kind)
    gathering = Gathering(rack, indicator, game.worth)
    view = PuzzleView(
        chrome, number, gathering, game.GOAL, Shelf(chrome, joker_face(indicator), rack.row)
    )
    screen = Puzzle(chrome, view)
    answer = 0
    while answer != ANSWERED and not screen.solved():
        answer = yield from shell.show(screen)
        if answer == roles.SORT:
            yield from shell.ask(Carry, view)
        elif answer == roles.MENU:
            choice = yield from shell.show(Menu(chrome, view.title, _MENU))
            if choice == words.PUZZLE_ALL:
                return CLOSED
            if choice == words.PUZZLE_GIVE_UP:
                break
            if choice == words.PUZZLE_HELP:
                yield _help(shell, kind)
            elif choice == words.PUZZLE_AGAIN:
                rack.slots[:] = dealt
                rack.settle([])
            elif choice:
                gathering.sort(choice != words.PUZZLE_SORTS)
        gathering.look()
    thrown = rack.tile() if answer == ANSWERED else 0
    return (yield from shell.call(judge, store, game, view, thrown))


def _help(shell: "Shell", kind: int) -> "Task[None]":
    text, word = shell.chrome.text, words.PUZZLE_RULES + 2 * kind
    for page in word, word + 1:
        title = text[words.PUZZLE_KINDS + kind]
        if not (yield from shell.ask(Question, title, text[page], (words.NEXT,))):
            break
