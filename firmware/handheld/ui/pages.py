"""Cards to leaf through, each a title, a few sentences and real tiles as an example."""

from assets import words

from handheld.hardware import roles
from handheld.ui.card import GAP, NO, YES, Question
from handheld.ui.screen import CLOSED, direction
from okey.native import TYPE_CHECKING
from okey.tiles import FALSE_JOKER, RED, make_face

if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.ui.chrome import Chrome, Hints

_SIGNS = {"|": GAP, "+": YES, "-": NO, "F": FALSE_JOKER}


class Pages(Question):
    """A book, in which Back closes any page. It answers DONE after the last."""

    asks = False

    def __init__(
        self, chrome: "Chrome", first: int, examples: "Sequence[str]", page: int = 0
    ) -> None:
        """`first` is the word of a list with a title and a text for each page. A `page` below 0
        counts from the end.

        `examples` has the tiles of each page by name, with `|` for a gap, `+` for right and `-` for
        wrong. The indicator is always the red 6.
        """
        super().__init__(chrome, "", "", (), b"", make_face(RED, 7))
        self._first_word = first
        self._examples = examples
        self.turn_to(page)

    def hints(self) -> "Hints":
        return (roles.OK, words.NEXT), (roles.BACK, words.BACK)

    def note(self) -> str:
        return "%d/%d" % (self.page + 1, len(self._examples))

    def key(self, role: int, repeat: bool) -> int | None:
        if role == roles.OK and self.page + 1 == len(self._examples):
            return words.DONE
        if role in (roles.BACK, roles.MENU):
            return CLOSED
        self.turn_to(self.page + (1 if role == roles.OK else direction(role)))
        return None

    def turn_to(self, page: int) -> None:
        text = self.chrome.text
        text.known.clear()
        self.page = page % len(self._examples)
        title = self._first_word + 2 * self.page
        self.title = text[title]
        self.body = text[title + 1]
        self.tiles = bytes([_tile(name) for name in self._examples[self.page].split()])


class Introduction(Pages):
    """The pages before a guided round. Back goes a page back, and closes only the first."""

    def key(self, role: int, repeat: bool) -> int | None:
        goes_back = role in (roles.BACK, roles.MENU)
        if goes_back and self.page > 0:
            self.turn_to(self.page - 1)
            return None
        return super().key(role, repeat)


def _tile(name: str) -> int:
    if name in _SIGNS:
        return _SIGNS[name]
    return make_face("RYBK".index(name[0]), int(name[1:]))
