"""Tells the person, once, about trouble with the saves or the battery."""

from assets import words

from handheld.ui.card import Question
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome


class Notice(Question):
    def __init__(self, chrome: "Chrome", notice: int) -> None:
        """storage/store.py numbers the notices, from 1."""
        title = chrome.text[words.NOTICE_TITLES + notice - 1]
        body = chrome.text[words.NOTICE_BODIES + notice - 1]
        super().__init__(chrome, title, body, (words.CONTINUE,))
