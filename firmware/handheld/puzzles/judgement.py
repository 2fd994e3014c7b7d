"""What the verdict on a puzzle shows."""

from handheld.table.laying_out import laid_out
from handheld.table.rack import runs
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.puzzles.gathering import Gathering
    from okey.puzzles import Layout


class Side:
    """One answer, the player's or the right one: a rack, and a line that says why."""

    def __init__(self, line: str, short_line: str, named: bytes = b"") -> None:
        self.line = line
        self.short_line = short_line  # for where the listed tiles must share its row
        self.named = named  # a tile for each # in the line
        self.listed = b""  # the tiles that follow the line
        self.copies = b""  # of each of those, if they are outs
        self.slots = b""
        self.underlines: list[tuple[int, int]] = []

    def show_rack(self, gathering: "Gathering", slots: bytes | bytearray) -> None:
        self.slots = bytes(slots)
        found = runs(slots, gathering.rack.row)
        self.underlines = [(slot, len(run)) for slot, run in found if gathering.is_meld(run)]

    def show_layout(self, gathering: "Gathering", layout: "Layout") -> None:
        melds, left_over = layout
        self.show_rack(gathering, laid_out(melds, left_over, gathering.rack.row))


class Judgement:
    def __init__(self, sides: list[Side], is_right: bool, reproach: str = "") -> None:
        self.sides = sides  # the player's answer if there is one, and then the right one
        self.is_right = is_right
        self.reproach = reproach  # the title over a wrong answer
