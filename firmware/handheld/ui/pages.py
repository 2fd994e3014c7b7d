"""Cards to leaf through, each a title, a few sentences and real tiles as an example."""

from assets import words

from handheld.hardware import roles
from handheld.ui.card import GAP, NO, YES, Question
from handheld.ui.screen import CLOSED, direction
from okey.native import TYPE_CHECKING
from okey.tiles import FALSE_JOKER, RED, make_face

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome, Hints

_SIGNS = {"|": GAP, "+": YES, "-": NO, "F": FALSE_JOKER}


class Pages(Question):
    """Answers DONE after the last page."""

    asks = False

    def __init__(self, chrome: "Chrome", first: int, examples: str, page: int = 0) -> None:
        """`first` is the word of the first title; its text and the next title follow it.

        `examples` has tiles for each page, between commas: their names, with `|` for a gap, `+` for
        right and `-` for wrong. The indicator is always the red 6.
        """
        super().__init__(chrome, "", "", (), b"", make_face(RED, 7))
        self._word = first
        self._examples = examples.split(",")
        self._turn_to(page)

    def hints(self) -> "Hints":
        return (roles.OK, words.NEXT), (roles.BACK, words.BACK)

    def note(self) -> str:
        pages = len(self._examples)
        return "%d/%d" % (self.page + 1, pages) if pages > 1 else ""

    def key(self, role: int, repeat: bool) -> int | None:
        if role == roles.OK and self.page + 1 == len(self._examples):
            return words.DONE
        if role in (roles.BACK, roles.MENU):
            return CLOSED
        self._turn_to((self.page + direction(role) + (role == roles.OK)) % len(self._examples))
        return None

    def _turn_to(self, page: int) -> None:
        text = self.chrome.text
        text.known.clear()
        self.page = page
        self.title, self.body = text[self._word + 2 * page], text[self._word + 2 * page + 1]
        self.tiles = bytes(
            _SIGNS[name] if name in _SIGNS else make_face("RYBK".index(name[0]), int(name[1:]))
            for name in self._examples[page].split()
        )
