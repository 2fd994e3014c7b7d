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
        self.title, self._badge, self._won = title, badge, won
        self._person, self._line, self._hand = person, line, hand
        self._frame = 0

    def key(self, role: int, repeat: bool) -> int:
        return CLOSED

    def work(self) -> "Task[int]":
        started = ticks_ms()
        while left := remaining(started, _FRAMES * _FRAME_MS):
            frame = _FRAMES - (left + _FRAME_MS - 1) // _FRAME_MS
            if frame != self._frame:
                self._frame, self.stale = frame, True
            yield (left - 1) % _FRAME_MS + 1
        return CLOSED

    def draw(self, canvas: "Canvas") -> None:
        chrome, hand, width = self.chrome, self._hand, canvas.width
        top, bottom = chrome.bar * chrome.corner_keys, hand.view.top if hand else chrome.bottom
        ground = colours.JOKER if self._badge else colours.FELT if self._won else colours.NIGHT
        canvas.box(0, top, width, bottom - top, ground, 0)
        chrome.draw_hints(((roles.OK, words.SKIP),), top)
        for piece in range(_CONFETTI * self._won):
            # A column each, and squares for the heights, so that no size of glass lines them up.
            x = piece * (width - 12) // (_CONFETTI - 1) + self._frame % 4 * (piece % 3)
            y = top + (piece * piece * 37 + self._frame * (3 + piece % 4)) % (bottom - top - 5)
            canvas.box(x, y, 5 - piece % 3, 3 + piece % 3, _CONFETTI_COLOURS[piece % 4], 0)
        if not hand:
            y = (top + bottom) // 2 - 44
            canvas.sprite(art.TROPHY, 0, width // 2, y, colours.GOLD)
            self._draw_banner(canvas, self.title, y + 62)
            return
        hand.draw(canvas, self._frame + 1)
        # Where there is no room for all three, the badge takes turns with the title.
        roomy = bottom - top > 90
        both = roomy and self._badge
        y = (top + bottom) // 2 - (44 if both else 32 if roomy else 20)
        self._draw_banner(
            canvas, self._badge if self._badge and not roomy and self._frame & 8 else self.title, y
        )
        if both:
            y += 25
            self._draw_banner(canvas, self._badge, y)
        if self._line or not self._won:
            size = art.LARGE_FACE if roomy else art.SMALL_FACE
            y += 33 if roomy else 21
            bubble = canvas.measure(art.SMALL, self._line) + 10 if self._line else 0
            x = (width - size - bubble - 3) // 2
            draw_portrait(canvas, self._person, x, y, size)
            x, y = x + size + 3, y + size // 2 - 8
            canvas.box(x, y - 1, bubble, 18, colours.IVORY, 7 * bool(bubble))
            canvas.text(art.SMALL, self._line, x, y, bubble, colours.BLACK, CENTRE)

    def _draw_banner(self, canvas: "Canvas", text: str, y: int) -> None:
        width = canvas.measure(art.BODY, text) + 20
        x = (canvas.width - width) // 2
        body, ink = (
            (colours.GOLD, colours.NIGHT) if self._won else (colours.FELT_DARK, colours.WHITE)
        )
        canvas.box(x, y, width, 21, body, 7)
        canvas.text(art.BODY, text, x, y, width, ink, CENTRE)
