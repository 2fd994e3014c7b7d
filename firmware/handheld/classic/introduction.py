"""The pages with which the guided round begins."""

from assets import words

from handheld.ui.pages import Introduction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome

_EXAMPLES = (
    "B3 B4 B5 | R9 Y9 K9",  # the goal
    "+ K5 K6 K7 | | - K5 K6",  # three tiles
    "+ B12 B13 B1 | | - B13 B1 B2",  # a 1 after 13
    "R4 R4 | K9 K9 | Y2 Y2",  # seven pairs
)


class ClassicIntroduction(Introduction):
    def __init__(self, chrome: "Chrome", page: int = 0) -> None:
        super().__init__(chrome, words.GUIDE_PAGES, _EXAMPLES, page)
