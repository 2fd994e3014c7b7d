"""Tells the person, once, about trouble with the saves or the battery."""

from handheld.screens.menu import Question
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.app import App


class Notice(Question):
    def __init__(self, app: "App", kind: str) -> None:
        title, body = app.rare_text("NOTICES")[kind]
        super().__init__(app, title, body, [(app.text.CONTINUE, None)])


SCREEN = Notice
