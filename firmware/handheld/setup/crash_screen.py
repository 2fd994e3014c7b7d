"""The screen after an unexpected exception."""

from assets import words

from handheld.ui.card import Question
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome

_MOST_LETTERS = const(60)


class Crash(Question):
    closable = False

    def __init__(
        self,
        chrome: "Chrome",
        error: Exception | None,
        message: int,
        answers: list[int],
        selected: int,
    ) -> None:
        """`message`, `answers` and the `selected` answer are words."""
        body = chrome.text[message] + "\n" + _one_line(chrome, error)
        super().__init__(chrome, chrome.text[words.CRASH_TITLE], body, answers)
        self.selected = answers.index(selected)


def _one_line(chrome: "Chrome", error: Exception | None) -> str:
    """As much of the error as fits. The whole of it is in the log."""
    whole = ("%s: %s" % (type(error).__name__, error)).rstrip(": ")
    # It is sifted as bytes, since each letter that is taken from a string is interned.
    line = bytes([code for code in whole[:_MOST_LETTERS].encode() if _has_glyph(code)]).decode()
    room = chrome.canvas.width - 2 * chrome.left - 8
    while chrome.canvas.measure(chrome.font, line) > room:
        line = line[:-1]
    return line


def _has_glyph(code: int) -> bool:
    letter = bytes((code,))
    return letter.isalpha() or letter.isdigit() or letter in b" :,."
