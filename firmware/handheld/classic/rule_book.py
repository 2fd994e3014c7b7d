"""The classic rules, in pages."""

from assets import words

from handheld.ui.pages import Pages
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome

_EXAMPLES = (
    "B3 B4 B5 B6 | R9 Y9 K9,"
    ","
    "+ B8 K8 R8 | | - K8 R8 R8,"
    "+ B12 B13 B1 | | - B13 B1 B2,"
    "R6 | | K3 R7 K5,"
    "R5 R6 F R8,"
    "+ R4 R4 | B9 R7 | - R4 B4,"
    ",,,"
    "R6 | R6,"
    "B2 B2 | K9 K9 | | R7,"
    "R6 | K6,"
    ","
)


class RuleBook(Pages):
    def __init__(self, chrome: "Chrome", page: int = 0) -> None:
        """The house rules come last, so a page below 0 opens at them."""
        super().__init__(chrome, words.RULE_PAGES, _EXAMPLES, page % (_EXAMPLES.count(",") + 1))
