"""The score sheet of 101: what each side paid."""

from handheld.match.sheet import Sheet
from handheld.ui.points import outcome
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from okey.yuzbir.match import SheetEntry


class YuzbirSheet(Sheet):
    def cell(self, entry: "SheetEntry", side: tuple[int, ...]) -> str:
        winner, _, _, rows = entry
        paid = [pays for _, _, _, pays in rows]
        return outcome(winner in side, sum([paid[seat] for seat in side]))
