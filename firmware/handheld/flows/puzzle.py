"""One puzzle, from its deal to its verdict. It returns the next one's number, or CLOSED."""

from assets import words

from handheld.hardware import roles
from handheld.play.gathering import Gathering, laid_out
from handheld.play.rack import Rack
from handheld.screens.puzzles.puzzle import ANSWERED, Puzzle, PuzzleView
from handheld.ui.menu import Menu
from handheld.ui.rack_view import RackView
from handheld.ui.screen import CLOSED
from okey import puzzles
from okey.native import TYPE_CHECKING, const
from okey.tiles import joker_face

if TYPE_CHECKING:
    from handheld.play.puzzles import Progress
    from handheld.storage.store import Store
    from handheld.ui.shell import Shell, Task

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


def run(shell: "Shell", store: "Store", progress: "Progress", number: int) -> "Task[int]":
    chrome, kind = shell.chrome, puzzles.kind_of(number)
    indicator, runs = puzzles.puzzle(number)
    if kind == puzzles.OPEN_WITH_101:
        game = yield "okey.puzzles.yuzbir"
        shelf, rack = (yield "handheld.screens.yuzbir.pieces").Shelf, Rack(_ROW_OF_101, 2)
    else:
        game = yield "okey.puzzles.classic"
        shelf, rack = RackView, Rack(_ROW, 2)
    rack.slots[:] = dealt = laid_out(runs[:-1], runs[-1], rack.row, len(rack.slots))
    if progress.begin(number, rack):
        yield _help(shell, kind)
    gathering = Gathering(rack, indicator, game.worth)
    view = PuzzleView(chrome, number, gathering, game.GOAL, shelf(chrome, joker_face(indicator)))
    screen = Puzzle(chrome, view)
    answer = 0
    while answer != ANSWERED and not screen.solved():
        answer = yield shell.show(screen)
        if answer == roles.SORT:  # a meld is carried alike in either game
            yield shell.ask("handheld.screens.classic.carry", view)
        elif answer == roles.MENU:
            choice = yield shell.show(Menu(chrome, view.title, _MENU))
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
    return (yield shell.call("handheld.flows.puzzle_verdict", store, game, view, thrown))


def _help(shell: "Shell", kind: int) -> "Task[None]":
    text, word = shell.chrome.text, words.PUZZLE_RULES + 2 * kind
    for page in word, word + 1:
        title = text[words.PUZZLE_KINDS + kind]
        if not (yield shell.ask("handheld.ui.card", title, text[page], (words.NEXT,))):
            break
