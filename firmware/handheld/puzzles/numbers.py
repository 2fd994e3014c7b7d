"""The puzzles' numbers, a page at a time. It answers with one of them, or NO_PUZZLE."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.puzzles.progress import NO_PUZZLE, SHOWN, SOLVED
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING, const
from okey.puzzles import kind_of

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.puzzles.progress import Progress
    from handheld.ui.chrome import Chrome, Hints

_COLUMNS = const(6)  # so that a column is of one kind
_ROWS = const(5)
_PAGE = const(_COLUMNS * _ROWS)
_TALL_CELL = const(30)  # has room for the larger figures


class Numbers(Screen):
    """The menu key steps out from the numbers to the pages, and from those to the kinds."""

    asks = True

    def __init__(self, chrome: "Chrome", progress: "Progress") -> None:
        super().__init__(chrome)
        self._progress = progress
        self._numbers = numbers = progress.numbers
        self._solved = progress.count(numbers)
        self._is_paging = False
        number = progress.number
        if number not in numbers:
            number = progress.next_unsolved(NO_PUZZLE) or numbers.start
        self._index = (number - numbers.start) // numbers.step

    @property
    def number(self) -> int:
        return self._numbers[self._index]

    def key(self, role: int, repeat: bool) -> int | None:
        step, count = direction(role), len(self._numbers)
        if role == roles.BACK or (role == roles.MENU and self._is_paging):
            return NO_PUZZLE
        if role == roles.OK and not self._is_paging:
            return self.number
        if not step:
            self._is_paging = not self._is_paging
        elif self._is_paging:
            whole_pages = (count + _PAGE - 1) // _PAGE * _PAGE
            self._index = min((self._index + step * _PAGE) % whole_pages, count - 1)
        elif role in (roles.UP, roles.DOWN):
            self._index = (self._index + step * _COLUMNS) % count
        else:
            self._index = (self._index + step) % count
        return None

    def draw(self, canvas: "Canvas") -> None:
        chrome = self.chrome
        first = self._index // _PAGE * _PAGE
        page = self._numbers[first : first + _PAGE]
        if self._is_paging:
            title = "◀ %d-%d ▶" % (page[0], page[-1])
        else:
            title = chrome.text[words.PUZZLE_TITLES + kind_of(self.number)] % self.number
        chrome.draw_page(title, self._hints(), "✓%d" % self._solved)
        width = (canvas.width - 6) // _COLUMNS
        height = (chrome.bottom - chrome.top - 2) // _ROWS
        left = (canvas.width - width * _COLUMNS) // 2
        for place, number in enumerate(page):
            x = left + place % _COLUMNS * width
            y = chrome.top + 1 + place // _COLUMNS * height
            if first + place == self._index and not self._is_paging:
                canvas.box(x - 1, y - 1, width + 2, height + 2, colours.CURSOR, 6)
            self._draw_number(canvas, number, x, y, width, height)

    def _hints(self) -> "Hints":
        if self._is_paging:
            return (roles.OK, words.CHOOSE), (roles.MENU, words.BACK)
        # With no back key, the menu key is also the way out.
        word = words.PUZZLE_PAGES if self.chrome.device.has(roles.BACK) else words.MENU
        return (roles.OK, words.PUZZLE_SOLVE), (roles.BACK, words.BACK), (roles.MENU, word)

    def _draw_number(
        self, canvas: "Canvas", number: int, x: int, y: int, width: int, height: int
    ) -> None:
        """A solved one is lit, palely if its answer was shown first. A failed one has a ring."""
        was_shown = self._progress.has(SHOWN, number)
        if self._progress.has(SOLVED, number):
            plate = colours.MIST if was_shown else colours.GOLD
            ink = colours.NIGHT
        else:
            plate = colours.ROSE if was_shown else colours.FELT_DARK
            ink = colours.WHITE
        canvas.box(x + 2, y + 2, width - 4, height - 4, plate, 4)
        if plate == colours.ROSE:
            canvas.box(x + 4, y + 3, width - 8, height - 6, colours.RED, 3)
        if height >= _TALL_CELL:
            font, line = art.BODY, art.BODY_LINE
        else:
            font, line = art.SMALL, art.SMALL_LINE
        canvas.text(font, b"%d" % number, x, y + (height - line) // 2, width, ink, CENTRE)
