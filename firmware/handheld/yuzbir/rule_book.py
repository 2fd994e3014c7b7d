"""The rules of 101, in pages."""

from assets import words

from handheld.ui.pages import Pages
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome

_EXAMPLES = (
    "",  # the goal
    "+ B1 B2 B3 | | - B12 B13 B1",  # series
    "+ B8 K8 R8 | | - K8 R8 R8",  # groups
    "R6 | K3 R7 K5 | F",  # the okey
    "",  # a turn
    "B11 B12 B13 | R10 Y10 K10 | R12 Y12 K12",  # opening
    "R4 R4 | K9 K9 | B2 R7",  # pairs
    "B4 B5 B6 | + B7 | - B9",  # laying off
    "K3 R7 K5 | + K4",  # swapping
    "",  # more on laying
    "",  # the table's colours
    "",  # the table's figures
    "",  # penalties
    "",  # points
    "",  # doubles
    "",  # the stock
    "",  # the match
    "",  # Raising
    "",  # Partners
    "",  # Fines
    "B4 B5 B6 | + B7 B8 | - B9",  # Two an end
    "",  # Last draw
)


class RuleBook(Pages):
    def __init__(self, chrome: "Chrome", page: int = 0) -> None:
        """The house rules come last, so a page below 0 opens at them."""
        super().__init__(chrome, words.RULES_101, _EXAMPLES, page)
