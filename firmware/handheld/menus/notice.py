"""Tells the person, once, about trouble with the saves or the battery."""

from assets import words

from handheld.ui.card import Question
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome


class Notice(Question):
    def __init__(self, chrome: "Chrome", notice: int) -> None:
        word = words.NOTICES + 2 * (notice - 1)
        super().__init__(chrome, chrome.text[word], chrome.text[word + 1], (words.CONTINUE,))
