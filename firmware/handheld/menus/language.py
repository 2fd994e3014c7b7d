"""The choice of language, at the first start. It answers with the code."""

from assets import LANGUAGES, words

from handheld.hardware import roles
from handheld.menus.title_screen import Title
from handheld.text import Text
from handheld.ui.screen import direction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome, Hints


class Language(Title):
    asks = True

    def __init__(self, chrome: "Chrome") -> None:
        names = [Text(code)[words.NAME] for code in LANGUAGES]
        super().__init__(chrome, "", [(name, "", self.move) for name in names])

    def hints(self) -> "Hints":
        return ((roles.OK, words.TICK),)

    def note(self) -> str:
        return "Dil · Language"

    def key(self, role: int, repeat: bool) -> str | None:
        if role == roles.OK:
            return LANGUAGES[self.selected]
        self.move(direction(role))
        return None
