"""The classic score sheet: the points that each player lost."""

from handheld.ui.points import outcome
from handheld.ui.sheet import Sheet
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.ui.chrome import Chrome
    from okey.match import Match


class ClassicSheet(Sheet):
    def __init__(self, chrome: "Chrome", match: "Match", cast: bytes) -> None:
        self._entries = match.sheet()
        super().__init__(chrome, cast, len(self._entries), match.scores)

    def cells(self, index: int) -> list[str]:
        winner, _, _, losses = self._entries[index]
        return [outcome(seat == winner, -loss) for seat, loss in enumerate(losses)]
