"""The choice of language, at the first start."""

from handheld import roles
from handheld.screens.menu import Menu
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.screens.menu import Item


class Language(Menu):
    closable = False

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Dil · Language")

    def hints(self) -> "tuple[tuple[int, str], ...]":
        return ((roles.OK, "✓"),)

    def items(self) -> "list[Item]":
        return [(name, None, self._choose) for _, name in self.app.device.languages]

    def _choose(self) -> None:
        app = self.app
        app.settings.language = app.device.languages[self.selected][0]
        app.load_language()
        app.flush()
        app.go_home()


SCREEN = Language
