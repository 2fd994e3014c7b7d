"""The pages with which the guided round of 101 begins."""

from assets import words

from handheld.ui.pages import Introduction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome

_EXAMPLES = (
    "B10 B11 B12 | R9 Y9 K9",  # the goal
    "R6 | K3 R7 K5 | F",  # the okey
    "R4 R4 | K9 K9 | B2 R7",  # pairs
)


class YuzbirIntroduction(Introduction):
    def __init__(self, chrome: "Chrome", page: int = 0) -> None:
        super().__init__(chrome, words.GUIDE_101, _EXAMPLES, page)
