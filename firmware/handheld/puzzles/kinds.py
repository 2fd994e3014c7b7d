"""The choice between all the puzzles and those of one kind. It sets `Progress.numbers`."""

from assets import words

from handheld.ui.menu import Menu
from okey.native import TYPE_CHECKING
from okey.puzzles import COUNT, KINDS

if TYPE_CHECKING:
    from handheld.puzzles.progress import Progress
    from handheld.ui.chrome import Chrome


class Kinds(Menu):
    asks = True  # One press of back too many must not leave the puzzles.

    def __init__(self, chrome: "Chrome", progress: "Progress") -> None:
        items = [words.EVERY_KIND] + [words.PUZZLE_KINDS + kind for kind in range(KINDS)]
        super().__init__(chrome, chrome.text[words.PUZZLES], items)
        self._progress = progress
        self._numbers = [range(1, COUNT + 1)]  # by item
        self._numbers += [range(1 + kind, COUNT + 1, KINDS) for kind in range(KINDS)]
        self._solved = [progress.count(numbers) for numbers in self._numbers]
        for index, numbers in enumerate(self._numbers):
            if (numbers.start, numbers.step) == (progress.numbers.start, progress.numbers.step):
                self.selected = index

    def move(self, step: int) -> None:
        super().move(step)
        self._progress.numbers = self._numbers[self.selected]

    def note(self) -> str:
        return "✓ %d/%d" % (self._solved[self.selected], len(self._numbers[self.selected]))
