"""Where everything lies on the table, for each size of glass and number of players."""

from handheld.gfx import tile_art
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.screens.chrome import Chrome

# The sides of the table, counter-clockwise from the person, that each number of players uses.
_SIDES = (b"\0\2", b"\0\1\3", b"\0\1\2\3")
_ROW = const(11)


class RackLayout:
    """The rack, lying on the bottom bar."""

    def __init__(self, chrome: "Chrome", width: int) -> None:
        self.size = tile_art.SHORT if chrome.compact else tile_art.TALL
        if width >= 300:
            self.size = tile_art.WIDE
        self.lift = 3 if chrome.compact else 4
        self.pitch = self.size.width + (2 if width >= 300 else 1)
        self.row_height = self.size.height + (3 if chrome.compact else 8)
        self.height = 2 * self.row_height + 2
        self.top = chrome.bottom - self.height
        self._left = (width - _ROW * self.pitch + 1) // 2
        self._first_row = self.top + (2 if chrome.compact else 5)

    def position(self, slot: int) -> tuple[int, int]:
        row = slot // _ROW
        return self._left + slot % _ROW * self.pitch, self._first_row + row * self.row_height


class Place:
    """One seat: a plate `(x, y, w, h)`, its name `(x, y, w)`, and the `(x, y)` of the rest."""

    def __init__(
        self,
        plate: tuple[int, int, int, int],
        name: tuple[int, int, int],
        level: tuple[int, int],
        score: tuple[int, int],
        pile: tuple[int, int],
        taken: tuple[int, int] | None,
    ) -> None:
        self.plate = plate
        self.name = name
        self.level = level
        self.score = score
        self.pile = pile
        self.taken = taken  # where a tile that it took shows; None if only a mark fits


class TableLayout:
    def __init__(self, chrome: "Chrome", width: int, players: int) -> None:
        self.rack = RackLayout(chrome, width)
        # With keys at the corners there is a bar at the top, and messages go between the arrows.
        self.top = chrome.bar if chrome.corner_keys else 0
        if chrome.corner_keys:
            self.bottom, self.message_y = self.rack.top, chrome.bottom
        elif chrome.compact:
            self.top, self.bottom, self.message_y = chrome.bar, self.rack.top, 0
        else:
            self.bottom = self.message_y = self.rack.top - chrome.bar
        centre = width // 2
        if chrome.compact:
            self.size = tile_art.SHORT
            places = self._in_a_row(width)
            self.middle_y = self.top + 11
            self.stock_x, self.indicator_x, self.joker_x = centre - 32, centre - 10, centre + 12
        else:
            self.size = tile_art.WIDE
            places = self._round_the_table(width)
            self.middle_y = (self.top + self.bottom) // 2 - 19
            self.stock_x, self.indicator_x, self.joker_x = centre - 56, centre - 20, centre + 24
        self.places = [places[side] for side in _SIDES[players - 2]]

    def _in_a_row(self, width: int) -> list[Place]:
        """Play passes from right to left: the person is at the right end."""
        y = self.top
        return [
            Place(
                (x, y, 42, 41),
                (x + 2, y - 1, 30),
                (x + 3, y + 38),
                (x, y + 13),
                (x + 21, y + 13),
                None,
            )
            for x in (width - 43, width - 86, 44, 1)
        ]

    def _round_the_table(self, width: int) -> list[Place]:
        """Each pile lies in the corner at its owner's right hand."""
        top, bottom = self.top + 2, self.bottom - 2
        middle, centre = (top + bottom) // 2, width // 2
        wide = width >= 300
        left = 64 if wide else 4
        right, low = width - left - self.size.width, bottom - self.size.height

        def across(y: int, pile: tuple[int, int]) -> Place:
            x = centre - 50
            taken = (pile[0] - 31 if wide else x - 30, y + 1)
            plate = (x, y, 100, 18)
            return Place(plate, (x + 6, y + 1, 46), (x + 54, y + 13), (x + 74, y + 1), pile, taken)

        def beside(x: int, pile: tuple[int, int], taken: tuple[int, int]) -> Place:
            y = middle - 16
            plate = (x, y, 54, 33)
            return Place(plate, (x + 6, y + 1, 44), (x + 6, y + 28), (x + 29, y + 16), pile, taken)

        return [
            across(bottom - 18, (right, low)),
            beside(width - 58, (right, top), (width - 44 if wide else right - 29, middle - 34)),
            across(top, (left, top)),
            beside(4, (left, low), (18, middle + 18) if wide else (left + 31, bottom - 17)),
        ]
