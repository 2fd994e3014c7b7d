"""The bars round every screen: its title, and what the keys do, placed where the keys are."""

from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE, LEFT, RIGHT
from handheld.hardware import roles
from handheld.text import Text
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.hardware.device import Device

    Hints = tuple[tuple[int, int], ...]  # a role and its word

_SPACE = const(4)  # between a text and the tiles that follow it
_COUNT_WIDTH = const(19)  # of "×2" after a chip
_MORE_WIDTH = const(24)  # of "+12" after the last


class Chrome:
    """Every screen is given this: the measures of the glass, the words, and the device."""

    def __init__(self, device: "Device", canvas: "Canvas") -> None:
        self.device = device
        self.canvas = canvas
        self.text = Text()
        compact = canvas.height < 200
        self.compact = compact
        self.corner_keys = max(device.board.KEY_PLACES) <= roles.BOTTOM_RIGHT
        self.bar = 16 if compact else 18
        self.font = art.SMALL if compact else art.BODY
        self.line = art.SMALL_LINE if compact else art.BODY_LINE  # the font's height
        self.top = self.bar if compact else 24  # where a page's content begins
        self.bottom = canvas.height - self.bar
        self.left = 4 + (canvas.width - 240) // 4  # the margin of a page's content
        self.room = canvas.width - (32 if self.corner_keys else 4)  # for `draw_line`

    def draw_page(self, title: str, hints: "Hints", note: str = "") -> None:
        """The felt, the title bar and the key hints. A note (a page number, say) goes by them."""
        canvas = self.canvas
        canvas.box(0, self.top, canvas.width, self.bottom - self.top, colours.FELT, 0)
        self.draw_hints(hints, self.top, note)
        margin = 52 if self.corner_keys else 4
        width, font, y = canvas.width - 2 * margin, self.font, (self.top - self.line) // 2
        if canvas.measure(font, title) > width:
            font, y = art.SMALL, (self.top - art.SMALL_LINE) // 2
        canvas.text(font, title, margin, y, width, colours.GOLD, CENTRE)

    def draw_hints(self, hints: "Hints", top: int, note: str = "") -> None:
        """A hint for BACK goes to the menu key where there is no other."""
        canvas, device = self.canvas, self.device
        if top:
            canvas.box(0, 0, canvas.width, top, colours.NIGHT, 0)
        canvas.box(0, self.bottom, canvas.width, self.bar, colours.NIGHT, 0)
        x, y = 3, self.bottom + self.bar // 2 - 8
        for role, word in hints:
            if not device.has(role):
                if role != roles.BACK or hints[-1][0] == roles.MENU:
                    continue
                role = roles.MENU
            if self.corner_keys:
                self._draw_in_corner(role, self.text[word], top)
                continue
            label = device.label(role) or "◀▶▲▼●●●●"[role]
            width = 13 if len(label) == 1 else canvas.measure(art.SMALL, label) + 4
            # Long labels leave no room for every hint. The last, which is the way out, stays.
            if width > 24 and word != hints[-1][1] and x > max(3, canvas.width - 190):
                continue
            canvas.box(x, self.bottom + 1, width, self.bar - 2, colours.MIST, 4)
            canvas.text(art.SMALL, label, x, y, width, colours.NIGHT, CENTRE)
            x += width + 3
            x = canvas.text(art.SMALL, self.text[word], x, y, canvas.width - x, colours.WHITE) + 7
        if self.corner_keys:
            self._draw_in_corner(roles.LEFT, "◀", top)
            self._draw_in_corner(roles.RIGHT, "▶", top)
        if note and x + canvas.measure(art.SMALL, note) < canvas.width - 2:
            align = CENTRE if self.corner_keys else RIGHT
            canvas.text(art.SMALL, note, x, y, canvas.width - x - 3, colours.MIST, align)

    def draw_line(
        self,
        text: str,
        y: int,
        colour: int,
        tiles: bytes = b"",
        joker: int = 0,
        counts: bytes = b"",
    ) -> None:
        """A centred line of small text. Each `#` in it is a tile, and the rest follow it.

        Those may have counts. If they do not all fit, the line says how many copies are left out.
        """
        canvas, parts = self.canvas, text.split("#")
        inside, after = tiles[: len(parts) - 1], tiles[len(parts) - 1 :]
        width = (len(parts) - 1) * tile_art.CHIP_WIDTH
        for part in parts:
            width += canvas.measure(art.SMALL, part)
        pitch = tile_art.CHIP_WIDTH + (_COUNT_WIDTH if counts else 0)
        shown = len(after)
        if after:
            width += _SPACE
            if width + shown * pitch > self.room:
                width += _MORE_WIDTH
                shown = max(0, self.room - width) // pitch
            width += shown * pitch
        x = (canvas.width - min(width, self.room)) // 2
        end = x + self.room
        for index, part in enumerate(parts):
            x = canvas.text(art.SMALL, part, x, y, end - x, colour)
            if index < len(inside):
                tile_art.draw_chip(canvas, inside[index], x, y, joker, colours.IVORY)
                x += tile_art.CHIP_WIDTH
        x += _SPACE
        for index in range(shown):
            tile_art.draw_chip(canvas, after[index], x, y, joker, colours.IVORY)
            if counts:
                count = "×%d" % counts[index]
                canvas.text(art.SMALL, count, x + tile_art.CHIP_WIDTH - 1, y, 18, colour)
            x += pitch
        if shown < len(after):
            left_out = sum(counts[shown:]) if counts else len(after) - shown
            canvas.text(art.SMALL, "+%d" % left_out, x, y, _MORE_WIDTH, colour)

    def _draw_in_corner(self, role: int, label: str, top: int) -> None:
        place = self.device.place(role)
        y = top // 2 - 8 if place <= roles.TOP_RIGHT else self.bottom + self.bar // 2 - 8
        x, align = (
            (self.canvas.width - 73, RIGHT)
            if place in (roles.TOP_RIGHT, roles.BOTTOM_RIGHT)
            else (3, LEFT)
        )
        self.canvas.text(art.SMALL, label, x, y, 70, colours.WHITE, align)
