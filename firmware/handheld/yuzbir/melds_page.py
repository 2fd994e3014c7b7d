"""Every meld on the table, by who laid it."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.tile_art import SMALL_HEIGHT
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.table.seats import PARTNER_SIGN, is_partner
from handheld.ui.portrait import draw_person, draw_portrait
from handheld.ui.screen import Screen, direction
from handheld.yuzbir.meld_art import (
    MELD_GAP,
    MELD_ROW,
    TIGHT_PITCH,
    WIDE_PITCH,
    draw_meld,
    places_in,
)
from okey.native import TYPE_CHECKING, const
from okey.yuzbir.rules import BY_PAIRS

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome, Hints
    from handheld.yuzbir.scene import YuzbirScene

_OWNER_WIDTH = const(64)
_ORDER = (3, 2, 1, PERSON)  # as on the table


class Row:
    """Some of one seat's melds, by their indices."""

    def __init__(self, seat: int, number: int) -> None:
        self.seat = seat
        self.number = number  # among that seat's rows
        self.melds: list[int] = []


class MeldsPage(Screen):
    def __init__(self, chrome: "Chrome", scene: "YuzbirScene", ok_word: int) -> None:
        """With MENU as its `ok_word`, that is an answer. With NEXT, the ok key turns the page."""
        super().__init__(chrome)
        self._scene = scene
        self._round = scene.round
        self._ok_word = ok_word
        self._pitch = WIDE_PITCH if chrome.canvas.width >= 300 else TIGHT_PITCH
        self.pages = self._pages((chrome.bottom - chrome.top - 2) // MELD_ROW)
        self.page = 0

    def key(self, role: int, repeat: bool) -> int | None:
        if role == roles.OK and self._ok_word == words.MENU:
            return words.MENU
        step = 1 if role == roles.OK else direction(role)
        self.page = (self.page + step) % len(self.pages)
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, pages, rows = self.chrome, len(self.pages), self.pages[self.page]
        hints: Hints = ()
        if self._ok_word == words.MENU or pages > 1:
            hints = ((roles.OK, self._ok_word),)
        if self._ok_word == words.MENU and pages > 1 and not chrome.corner_keys:
            hints += ((roles.RIGHT, words.MORE),)
        note = "%d/%d" % (self.page + 1, pages) if pages > 1 else ""
        chrome.draw_page(chrome.text[words.ALL_MELDS], hints + ((roles.BACK, words.BACK),), note)
        if not rows:
            chrome.draw_line(chrome.text[words.NO_MELDS], canvas.height // 2 - 8, colours.MIST)
        spare = chrome.bottom - chrome.top - len(rows) * MELD_ROW
        gap = min(12, spare // (len([row for row in rows if row.number == 0]) + 2))
        y = chrome.top + 2
        for row in rows:
            if row.number == 0 or row is rows[0]:
                y += gap
                self._draw_owner(canvas, row.seat, y)
            elif row.number == 1:
                self._draw_opening(canvas, row.seat, y)
            self._draw_melds(canvas, row, y)
            y += MELD_ROW

    def _pages(self, rows_a_page: int) -> list[list[Row]]:
        pages: list[list[Row]] = [[]]
        for seat in _ORDER:
            rows = self._rows_of(seat)
            for row in rows:
                # A seat's second row has what it opened with, which belongs under its name.
                needed = min(len(rows), 2) if row.number == 0 else 1
                if len(pages[-1]) + needed > rows_a_page:
                    pages.append([])
                pages[-1].append(row)
        return pages

    def _rows_of(self, seat: int) -> list[Row]:
        canvas, round_ = self.chrome.canvas, self._round
        rows: list[Row] = []
        x = canvas.width
        for index, owner in enumerate(round_.owners):
            if owner == seat:
                length = places_in(round_.melds[index]) * self._pitch
                if x + length > canvas.width - 2:
                    rows.append(Row(seat, len(rows)))
                    x = _OWNER_WIDTH
                rows[-1].melds.append(index)
                x += length + MELD_GAP
        if round_.fined(seat):
            rows.append(Row(seat, len(rows)))  # with no melds, it is the line for its fines
        return rows

    def _draw_owner(self, canvas: "Canvas", seat: int, y: int) -> None:
        name = self._scene.name(seat)
        if is_partner(self._round, seat):
            name += PARTNER_SIGN
        canvas.box(1, y, _OWNER_WIDTH - 3, SMALL_HEIGHT, colours.NIGHT, 4)
        if seat == PERSON:
            draw_person(canvas, 1, y, art.SMALL_FACE)
        else:
            draw_portrait(canvas, self._scene.session.cast[seat], 1, y, art.SMALL_FACE)
        canvas.text(art.SMALL, name, art.SMALL_FACE + 3, y + 2, 40, colours.WHITE)

    def _draw_opening(self, canvas: "Canvas", seat: int, y: int) -> None:
        """What a seat opened with, under its name."""
        round_ = self._round
        word = words.PAIRS if round_.opened[seat] == BY_PAIRS else words.OPENED_WITH
        line = self.chrome.text[word] % round_.openings[seat]
        canvas.text(art.SMALL, line, 3, y + 1, _OWNER_WIDTH - 4, colours.MIST)

    def _draw_melds(self, canvas: "Canvas", row: Row, y: int) -> None:
        round_, x = self._round, _OWNER_WIDTH
        if not row.melds:
            line = self.chrome.text[words.FINED] % round_.fined(row.seat)
            canvas.text(art.SMALL, line, x, y + 2, canvas.width - x, colours.GOLD)
        for index in row.melds:
            meld, tiles = round_.melds[index], round_.table[index]
            draw_meld(canvas, meld, tiles, round_.joker, x, y, self._pitch, colours.IVORY)
            x += places_in(meld) * self._pitch + MELD_GAP
