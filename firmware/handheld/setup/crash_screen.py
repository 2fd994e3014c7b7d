"""The screen after an unexpected exception. It answers whether to resume."""

from assets import words

from handheld.gfx import art
from handheld.ui.card import Question
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome


class Crash(Question):
    closable = False

    def __init__(self, chrome: "Chrome", error: Exception | None, again: bool, part: int) -> None:
        """With no `part` no match was in play, and so none is offered up."""
        self._small = isinstance(error, MemoryError)
        font = art.SMALL if self._small else chrome.font
        # The whole error is in the log; here, as much as fits on one line.
        whole = ("%s: %s" % (type(error).__name__, error)).rstrip(": ")
        # As bytes, since each letter taken from a string is interned, which may take a kilobyte.
        shown = bytes(code for code in whole[:60].encode() if _has_glyph(code)).decode()
        while chrome.canvas.measure(font, shown) > chrome.canvas.width - 2 * chrome.left - 8:
            shown = shown[:-1]
        body = chrome.text[words.CRASH + 1 + (again and part > 0)] + "\n" + shown
        answers = words.RESUME, words.NEW_MATCH if part else words.MAIN_MENU
        super().__init__(chrome, chrome.text[words.CRASH], body, answers)
        self.selected = int(again)

    def draw(self, canvas: "Canvas") -> None:
        if self._small:  # the heap may have no hole for the large letters
            canvas.sheets[art.BODY] = canvas.sheet(art.SMALL)
        super().draw(canvas)

    def key(self, role: int, repeat: bool) -> bool | None:
        choice = super().key(role, repeat)
        return choice and choice == words.RESUME


def _has_glyph(code: int) -> bool:
    letter = bytes((code,))
    return letter.isalpha() or letter.isdigit() or letter in b" :,."
