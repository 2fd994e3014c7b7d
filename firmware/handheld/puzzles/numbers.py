"""The puzzles' numbers, a page at a time, with those solved marked. It answers with a number."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.puzzles.progress import SHOWN, SOLVED
from handheld.ui.screen import CLOSED, Screen, direction
from okey.native import TYPE_CHECKING, const
from okey.puzzles import COUNT, kind_of

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.puzzles.progress import Progress
    from handheld.ui.chrome import Chrome, Hints

_COLUMNS = const(6)  # so that a column is of one kind
_ROWS = const(5)
_PAGE = const(30)


class Numbers(Screen):
    """The menu key steps out from the numbers to the pages, and from those to the title."""

    def __init__(self, chrome: "Chrome", progress: "Progress") -> None:
        super().__init__(chrome)
        self.progress = progress
        self.number = progress.number or progress.next_unsolved(0) or 1
        self.paging = False
        self._count = progress.count()

    def key(self, role: int, repeat: bool) -> int | None:
        if role == roles.BACK or (role == roles.MENU and self.paging):
            return CLOSED
        if role == roles.OK and not self.paging:
            return self.number
        if not direction(role):
            self.paging = not self.paging
        step = _PAGE if self.paging else 1 if role <= roles.RIGHT else _COLUMNS
        self.number = (self.number - 1 + step * direction(role)) % COUNT + 1
        return None

    def draw(self, canvas: "Canvas") -> None:
        chrome, text, progress = self.chrome, self.chrome.text, self.progress
        first = self.number - (self.number - 1) % _PAGE
        if self.paging:
            title = "◀ %d-%d ▶" % (first, first + _PAGE - 1)
            hints: Hints = (roles.OK, words.CHOOSE), (roles.MENU, words.BACK)
        else:
            title = text[words.PUZZLE_TITLES + kind_of(self.number)] % self.number
            hints = (roles.OK, words.PUZZLE_SOLVE), (roles.BACK, words.BACK)
            # With no back key, this is also the way out.
            word = words.PUZZLE_PAGES if chrome.device.has(roles.BACK) else words.MENU
            hints += ((roles.MENU, word),)
        chrome.draw_page(title, hints, "✓%d" % self._count)
        width, height = (canvas.width - 6) // _COLUMNS, (chrome.bottom - chrome.top - 2) // _ROWS
        left, top = (canvas.width - width * _COLUMNS) // 2, chrome.top + 1
        font, line = (art.BODY, art.BODY_LINE) if height > 29 else (art.SMALL, art.SMALL_LINE)
        for place in range(_PAGE):
            number = first + place
            x, y = left + place % _COLUMNS * width, top + place // _COLUMNS * height
            body, ink = colours.FELT_DARK, colours.WHITE
            if progress.has(SOLVED, number):
                body = colours.MIST if progress.has(SHOWN, number) else colours.GOLD
                ink = colours.NIGHT
            if number == self.number and not self.paging:
                canvas.box(x - 1, y - 1, width + 2, height + 2, colours.CURSOR, 6)
            canvas.box(x + 2, y + 2, width - 4, height - 4, body, 4)
            canvas.text(font, b"%d" % number, x, y + (height - line) // 2, width, ink, CENTRE)
