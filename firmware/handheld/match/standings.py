"""The end of a match: the standings, with a star for each winner. It answers `onward` or CLOSED."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import RIGHT
from handheld.hardware import roles
from handheld.match.session import PEOPLE_A_LEVEL, PERSON
from handheld.ui.points import signed
from handheld.ui.portrait import draw_portrait
from handheld.ui.screen import Screen
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome


class Standings(Screen):
    def __init__(
        self,
        chrome: "Chrome",
        cast: bytes,
        scores: list[int],
        winners: tuple[int, ...],
        best: int,
        onward: int = words.REMATCH,
    ) -> None:
        super().__init__(chrome)
        self._word = onward
        self._cast, self._scores, self._winners = cast, scores, winners
        self._seats = sorted(
            range(len(cast)), key=lambda s: (s not in winners, -best * scores[s], s)
        )

    def key(self, role: int, repeat: bool) -> int | None:
        return self._word if role == roles.OK else super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text = self.chrome, self.chrome.text
        hints = (roles.OK, self._word), (roles.BACK, words.DONE)
        chrome.draw_page(
            text[words.MATCH_WON if PERSON in self._winners else words.MATCH_LOST],
            hints,
            self._why(),
        )
        row = min(44, (chrome.bottom - chrome.top - 4) // len(self._seats))
        y = (chrome.top + chrome.bottom - row * len(self._seats)) // 2 + 1
        left, size = canvas.width // 2 - 112, art.LARGE_FACE if row > 32 else art.SMALL_FACE
        for seat in self._seats:
            won, person = seat in self._winners, self._cast[seat]
            body, ink = (colours.GOLD, colours.NIGHT) if won else (colours.FELT_DARK, colours.WHITE)
            canvas.box(left, y, 224, row - 2, body, 6)
            line = y + (row - 2 - art.BODY_LINE) // 2
            canvas.text(art.BODY, "★" * won, left + 7, line, 16, ink)
            canvas.text(art.BODY, text[words.NAMES + person], left + 60, line, 46, ink)
            x, top = left + 26, y + (row - 2 - size) // 2
            if seat == PERSON:  # a plain head and shoulders
                half, head = size // 2, size * 2 // 5
                canvas.box(x, top, size, size, colours.SKY, 5)
                canvas.box(x + half - head // 2, top + 3, head, head + 1, colours.NIGHT, head // 2)
                canvas.box(x + 4, top + head + 5, size - 8, size - head - 6, colours.NIGHT, 4)
            else:
                draw_portrait(canvas, person, x, top, size)
                level = text[words.LEVELS + person // PEOPLE_A_LEVEL]
                canvas.text(art.SMALL, level, left + 108, line + 4, 60, ink)
            canvas.text(art.BODY, signed(self._scores[seat]), left + 160, line, 56, ink, RIGHT)
            y += row

    def _why(self) -> str:
        """What the scores alone do not explain."""
        seats, count = self._seats, len(self._winners)
        if 0 < count < len(seats) and self._scores[seats[count - 1]] == self._scores[seats[count]]:
            return self.chrome.text[words.TIE_BREAK]
        return self.chrome.text[words.TOP_TWO] if count == 2 else ""
