"""The score sheet of 101: what each player paid."""

from handheld.ui.points import outcome
from handheld.ui.sheet import Sheet
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome
    from okey.yuzbir.match import Match


class YuzbirSheet(Sheet):
    def __init__(self, chrome: "Chrome", match: "Match", cast: bytes) -> None:
        self._entries = match.sheet()
        super().__init__(chrome, cast, len(self._entries), match.scores)

    def cells(self, index: int) -> list[str]:
        winner, _, _, rows = self._entries[index]
        return [outcome(seat == winner, row[3]) for seat, row in enumerate(rows)]
