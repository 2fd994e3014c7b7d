"""A finish or a match won, given a moment of its own. Any key ends it."""

from time import ticks_ms

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.ui.portrait import draw_portrait
from handheld.ui.screen import CLOSED, Screen, remaining
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.table.open_hand import Hand
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

_FRAME_MS = const(90)
_FRAMES = const(32)
_FRAMES_A_BANNER = const(8)  # where the title and the badge take turns
_CONFETTI = const(18)
_CONFETTI_COLOURS = (colours.GOLD, colours.ROSE, colours.SKY, colours.WHITE)


class Moment(Screen):
    def __init__(
        self,
        chrome: "Chrome",
        title: str,
        badge: str = "",
        won: bool = True,
        person: int = 0,
        line: str = "",
        hand: "Hand | None" = None,
    ) -> None:
        """`badge` names a double finish. `person` says `line`. With no hand, it shows a trophy."""
        super().__init__(chrome)
        self.title = title
        self._badge = badge
        self._won = won
        self._person = person
        self._line = line
        self._hand = hand
        self._frame = 0

    def key(self, role: int, repeat: bool) -> int:
        return CLOSED

    def work(self) -> "Task[int]":
        started = ticks_ms()
        while left := remaining(started, _FRAMES * _FRAME_MS):
            frame = _FRAMES - (left + _FRAME_MS - 1) // _FRAME_MS
            if frame != self._frame:
                self._frame = frame
                self.stale = True
            yield (left - 1) % _FRAME_MS + 1
        return CLOSED

    def draw(self, canvas: "Canvas") -> None:
        chrome, hand = self.chrome, self._hand
        top = chrome.bar if chrome.corner_keys else 0
        bottom = hand.shelf.top if hand else chrome.bottom
        ground = colours.FELT if self._won else colours.NIGHT
        canvas.box(0, top, canvas.width, bottom - top, colours.JOKER if self._badge else ground, 0)
        chrome.draw_hints(((roles.OK, words.SKIP),), top)
        if self._won:
            self._draw_confetti(canvas, top, bottom)
        if hand:
            hand.draw(canvas, self._frame + 1)
            self._draw_finish(canvas, (top + bottom) // 2, is_roomy=bottom - top > 90)
        else:
            y = (top + bottom) // 2 - 44
            canvas.sprite(art.TROPHY, 0, canvas.width // 2, y, colours.GOLD)
            self._draw_banner(canvas, self.title, y + 62)

    def _draw_confetti(self, canvas: "Canvas", top: int, bottom: int) -> None:
        for piece in range(_CONFETTI):
            # A column each, and squares for the heights, so that no size of glass lines them up.
            x = piece * (canvas.width - 12) // (_CONFETTI - 1) + self._frame % 4 * (piece % 3)
            y = top + (piece * piece * 37 + self._frame * (3 + piece % 4)) % (bottom - top - 5)
            canvas.box(x, y, 5 - piece % 3, 3 + piece % 3, _CONFETTI_COLOURS[piece % 4], 0)

    def _draw_finish(self, canvas: "Canvas", middle: int, is_roomy: bool) -> None:
        if not is_roomy:
            is_badges_turn = self._badge and self._frame // _FRAMES_A_BANNER % 2
            self._draw_banner(canvas, self._badge if is_badges_turn else self.title, middle - 20)
            self._draw_speaker(canvas, middle + 1, art.SMALL_FACE)
        elif self._badge:
            self._draw_banner(canvas, self.title, middle - 44)
            self._draw_banner(canvas, self._badge, middle - 19)
            self._draw_speaker(canvas, middle + 14, art.LARGE_FACE)
        else:
            self._draw_banner(canvas, self.title, middle - 32)
            self._draw_speaker(canvas, middle + 1, art.LARGE_FACE)

    def _draw_speaker(self, canvas: "Canvas", y: int, size: int) -> None:
        """With the talk turned off, only an opponent who has won is shown."""
        if self._won and not self._line:
            return
        bubble = canvas.measure(art.SMALL, self._line) + 10 if self._line else 0
        x = (canvas.width - size - bubble - 3) // 2
        draw_portrait(canvas, self._person, x, y, size)
        if self._line:
            x += size + 3
            y += size // 2 - 8
            canvas.box(x, y - 1, bubble, 18, colours.IVORY, 7)
            canvas.text(art.SMALL, self._line, x, y, bubble, colours.BLACK, CENTRE)

    def _draw_banner(self, canvas: "Canvas", text: str, y: int) -> None:
        width = canvas.measure(art.BODY, text) + 20
        x = (canvas.width - width) // 2
        canvas.box(x, y, width, 21, colours.GOLD if self._won else colours.FELT_DARK, 7)
        ink = colours.NIGHT if self._won else colours.WHITE
        canvas.text(art.BODY, text, x, y, width, ink, CENTRE)
