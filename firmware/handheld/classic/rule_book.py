"""The classic rules, in pages."""

from assets import words

from handheld.ui.pages import Pages
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome

_EXAMPLES = (
    "B3 B4 B5 B6 | R9 Y9 K9",  # the goal
    "",  # a turn
    "+ B8 K8 R8 | | - K8 R8 R8",  # groups
    "+ B12 B13 B1 | | - B13 B1 B2",  # series
    "R6 | | K3 R7 K5",  # the okey
    "R5 R6 F R8",  # the false okey
    "+ R4 R4 | B9 R7 | - R4 B4",  # pairs
    "",  # finishing
    "",  # points
    "",  # the match
    "",  # ties
    "R6 | R6",  # Show the indicator
    "B2 B2 | K9 K9 | | R7",  # Doubles stack
    "R6 | K6",  # Coloured indicator
    "",  # Partners
    "",  # Open piles
)


class RuleBook(Pages):
    def __init__(self, chrome: "Chrome", page: int = 0) -> None:
        """The house rules come last, so a page below 0 opens at them."""
        super().__init__(chrome, words.RULE_PAGES, _EXAMPLES, page)
