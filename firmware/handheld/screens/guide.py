"""Learning to play: a few cards, then a short round in which the coach speaks at every step."""

from handheld.screens.pages import Pages
from okey.bots import EASY
from okey.native import TYPE_CHECKING, const
from okey.rules import Rules

if TYPE_CHECKING:
    from handheld.app import App

# A deal in which the coach's advice draws, takes and wins in three turns.
_SEED = const(1720)
_EXAMPLES = ("B3 B4 B5 | R9 Y9 K9", "R6 | | K3 R7 K5", "R5 R6 F R8", "", "", "")


class Guide(Pages):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "GUIDE_PAGES", _EXAMPLES)

    def finish(self) -> None:
        self.app.state.start_match(Rules(), bytes([EASY] * 3), _SEED, guided=1)
        self.app.go_home()
        self.app.flush()


SCREEN = Guide
