"""The classic score sheet: the points that each side lost."""

from handheld.match.sheet import Sheet
from handheld.ui.points import outcome
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from okey.match import SheetEntry


class ClassicSheet(Sheet):
    def cell(self, entry: "SheetEntry", side: tuple[int, ...]) -> str:
        winner, _, _, losses = entry
        return outcome(winner in side, -losses[side[0]])  # partners lose from one score
