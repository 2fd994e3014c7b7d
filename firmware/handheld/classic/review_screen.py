"""After a round: the person's accuracy, their costliest decisions, and where their tiles were."""

from assets import words

from handheld.classic.open_hand import open_hand
from handheld.classic.reasons import lines
from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.table.shelf import Shelf
from handheld.ui.screen import CLOSED, Screen, direction
from okey import coach
from okey.coach.waited import waited
from okey.moves import DISCARD, DRAW, FINISH, KIND, TAKE, TILE
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.classic.reasons import Line
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome
    from okey.round import Round

_LINE = const(18)


class Review(Screen):
    def __init__(
        self, chrome: "Chrome", round_: "Round", cast: bytes, accuracy: int, mistakes: list
    ) -> None:
        super().__init__(chrome)
        self.round, self.cast, self.accuracy, self.mistakes = round_, cast, accuracy, mistakes
        self._view = Shelf(chrome, round_.joker)
        # The lines of a reason that the glass has no room for go on to another page.
        room = self._view.top - chrome.top
        self._plate = 38 if room >= 84 else _LINE
        self._count = count = max(1, min(3, (room - self._plate - 2) // _LINE))
        self.lines = []
        for mistake in mistakes:
            found = lines(chrome, mistake[6], chrome.text[words.NAMES + cast[1]])
            if mistake[7]:
                found.append((chrome.text[words.AS_GOOD], mistake[7], b""))
            self.lines += [(mistake, found[at : at + count]) for at in range(0, len(found), count)]
        # The copies of a face share a row.
        self.waits: list[tuple[int, str]] = []
        for face, place, number in waited(round_, PERSON):
            where = self._place(place, number)
            if self.waits and self.waits[-1][0] == face:
                first = self.waits.pop()[1]
                where = first + (" ×2" if where == first else " · " + where)
            self.waits.append((face, where))
        self._rows = min(7, (chrome.bottom - chrome.top - 4) // (_LINE + 1))
        self.pages = 1 + len(self.lines) + (len(self.waits) + self._rows - 1) // self._rows
        self.page = 0

    def key(self, role: int, repeat: bool) -> int | None:
        if role == roles.OK and self.page + 1 == self.pages:
            return CLOSED
        self.page = (self.page + direction(role) + (role == roles.OK)) % self.pages
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text, index = self.chrome, self.chrome.text, self.page - 1
        word = words.NEXT if self.page + 1 < self.pages else words.DONE
        hints = (roles.OK, word), (roles.BACK, words.BACK)
        note = "%d/%d" % (self.page + 1, self.pages)
        if index < 0:
            chrome.draw_page(text[words.REVIEW_TITLE], hints, note)
            self._draw_accuracy(canvas)
        elif index < len(self.lines):
            chrome.draw_page(text[words.TURN] % self.lines[index][0][0], hints, note)
            self._draw_mistake(canvas, *self.lines[index])
        else:
            chrome.draw_page(text[words.WAITED], hints, note)
            first, x = (index - len(self.lines)) * self._rows, chrome.left - 2
            row = (chrome.bottom - chrome.top - 4) // self._rows
            y = chrome.top + row // 2 - 6
            for face, where in self.waits[first : first + self._rows]:
                tile_art.draw_chip(canvas, face, x, y, self.round.joker, colours.IVORY)
                canvas.text(art.SMALL, where, x + 30, y, canvas.width - x - 31, colours.WHITE)
                y += row

    def _place(self, place: int, number: int) -> str:
        text = self.chrome.text
        if place == coach.IN_STOCK:
            return text[words.IN_STOCK] % number if number > 1 else text[words.NEXT_IN_STOCK]
        if place == coach.INDICATOR:
            return text[words.INDICATOR]
        if place == coach.THROWN_LAST:
            return text[words.THROWN_LAST]
        if number == PERSON:
            return text[words.ON_YOUR_PILE]
        if place == coach.IN_HAND:
            return text[words.IN_HAND] % text[words.WHOSE + self.cast[number]]
        return text[words.ON_PILE] % text[words.NAMES + self.cast[number]]

    def _draw_accuracy(self, canvas: "Canvas") -> None:
        chrome, text = self.chrome, self.chrome.text
        y, width = (chrome.top + chrome.bottom) // 2 - 38, canvas.width - 60
        canvas.text(
            art.BODY, text[words.ACCURACY] % self.accuracy, 30, y, width, colours.GOLD, CENTRE
        )
        canvas.box(30, y + 25, width, 12, colours.FELT_DARK, 5)
        canvas.box(30, y + 25, 12 + (width - 12) * self.accuracy // 100, 12, colours.GOLD, 5)
        count = len(self.mistakes)
        line = text[words.MISTAKES + 2] % count if count > 1 else text[words.MISTAKES + count]
        if not count and self.accuracy < 100:
            line = text[words.SMALL_SLIPS]
        chrome.draw_line(line, y + 46, colours.WHITE)

    def _draw_mistake(self, canvas: "Canvas", mistake: tuple, found: "list[Line]") -> None:
        chrome, text, view, joker = self.chrome, self.chrome.text, self._view, self.round.joker
        _, hand, offer, round_, better = mistake[:5]
        room, width = view.top - chrome.top, canvas.width // 2 - 4
        height = self._plate
        gap = max(1, (room - height - self._count * _LINE - 4) // 3)
        top = chrome.top + gap
        for side, move in enumerate((round_, better)):
            x, y = 3 + side * (width + 2), top + height - 17 - (height > _LINE)
            body, ink = (
                (colours.GOLD, colours.NIGHT) if side else (colours.FELT_DARK, colours.WHITE)
            )
            canvas.box(x, top, width, height, body, 5)
            word = words.MOVES + 6 * side + ((move - DRAW) >> 8)
            tile = offer if move == TAKE else move & TILE
            if move & KIND == DISCARD and max(round_, better) >= FINISH:
                word, tile = words.PLAYED_ON + side, 0  # what matters is that it did not finish
            label = text[word]
            if height > _LINE:
                canvas.text(art.SMALL, text[words.CHOICES + side], x, top + 2, width, ink, CENTRE)
            else:
                label = "✗✓"[side] + " " + label
            x += (width - canvas.measure(art.SMALL, label) - (29 if tile else 0)) // 2
            x = canvas.text(art.SMALL, label, x, y, width, ink)
            if tile:
                tile_art.draw_chip(canvas, tile, x + 3, y, joker, colours.IVORY)
        y = top + height + gap + 1
        for line, tiles, counts in found:
            chrome.draw_line(line, y, colours.WHITE, tiles, joker, counts)
            y += _LINE
        laid = open_hand(view, hand, self.round.indicator)
        laid.draw(canvas)
        if tile := better & TILE:
            x, y = view.position(laid.slots.find(bytes((tile,))))
            view.size.outline(canvas, x, y, colours.CURSOR)
            view.size.draw(canvas, tile, x, y, joker, colours.IVORY)
