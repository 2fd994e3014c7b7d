"""After a round: the person's accuracy, their costliest slips, and where their tiles were."""

from assets import words

from handheld.classic.open_hand import open_hand
from handheld.classic.reasons import in_words
from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.table.shelf import Shelf
from handheld.ui.screen import CLOSED, Screen, direction
from okey.coach.waited import IN_HAND, IN_STOCK, THROWN_LAST, waited
from okey.moves import DISCARD, DRAW, FINISH, KIND, PASS, TAKE, TILE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome
    from okey import coach
    from okey.coach.waited import Wait
    from okey.round import Round

_LINE = const(18)
_TALL_PLATE = const(38)  # with a heading over the move
_NEXT_PLAYER = const(1)
_DID = {
    DRAW: words.YOU_DREW,
    TAKE: words.YOU_TOOK,
    PASS: words.YOU_PASSED,
    DISCARD: words.YOU_THREW,
    FINISH: words.YOU_FINISHED_WITH,
}
_SHOULD = {
    DRAW: words.SHOULD_DRAW,
    TAKE: words.SHOULD_TAKE,
    DISCARD: words.SHOULD_THROW,
    FINISH: words.SHOULD_FINISH,
}


class Review(Screen):
    """Its pages are the accuracy, one for each slip, and one of waits after a near miss."""

    def __init__(
        self, chrome: "Chrome", round_: "Round", cast: bytes, review: "coach.Review"
    ) -> None:
        super().__init__(chrome)
        self.round = round_
        self.cast = cast
        self.review = review
        self.waits = waited(round_, PERSON)
        self.page = 0
        self.pages = 1 + len(review.slips)
        if self.waits:
            self.pages += 1

    def key(self, role: int, repeat: bool) -> int | None:
        if role == roles.OK and self.page + 1 == self.pages:
            return CLOSED
        step = 1 if role == roles.OK else direction(role)
        self.page = (self.page + step) % self.pages
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        text, slips = self.chrome.text, self.review.slips
        if self.page == 0:
            self._draw_page(text[words.REVIEW_TITLE])
            self._draw_accuracy(canvas)
        elif self.page <= len(slips):
            slip = slips[self.page - 1]
            self._draw_page(text[words.TURN_AND_COST] % (slip.turn, slip.cost))
            self._draw_slip(canvas, slip)
        else:
            self._draw_page(text[words.WAITED])
            self._draw_waits(canvas)

    def _draw_page(self, title: str) -> None:
        onward = words.NEXT if self.page + 1 < self.pages else words.DONE
        number = "%d/%d" % (self.page + 1, self.pages) if self.pages > 1 else ""
        self.chrome.draw_page(title, ((roles.OK, onward), (roles.BACK, words.BACK)), number)

    def _draw_accuracy(self, canvas: "Canvas") -> None:
        chrome, text, review = self.chrome, self.chrome.text, self.review
        y = (chrome.top + chrome.bottom) // 2 - 42
        width = canvas.width - 60
        heading = text[words.ACCURACY] % review.accuracy
        canvas.text(art.BODY, heading, 30, y, width, colours.GOLD, CENTRE)
        canvas.box(30, y + 25, width, 12, colours.FELT_DARK, 5)
        canvas.box(30, y + 25, 12 + (width - 12) * review.accuracy // 100, 12, colours.GOLD, 5)
        chrome.draw_line(text[words.ACCURACY_MEANS], y + 41, colours.MIST)
        if review.count == 0:
            line = text[words.NO_SLIPS]
        elif review.count == 1:
            line = text[words.ONE_SLIP]
        elif review.count == len(review.slips):
            line = text[words.SLIPS] % review.count
        else:
            line = text[words.WORST_SLIPS] % (review.count, len(review.slips))
        chrome.draw_line(line, y + 64, colours.WHITE)

    def _draw_slip(self, canvas: "Canvas", slip: "coach.Slip") -> None:
        chrome, joker = self.chrome, self.round.joker
        shelf = Shelf(chrome, joker)
        room = shelf.top - chrome.top
        height = _TALL_PLATE if room >= _TALL_PLATE + _LINE + 6 else _LINE
        gap = (room - height - _LINE) // 3
        self._draw_moves(canvas, slip, chrome.top + gap, height)
        reason = in_words(chrome.text, slip.reason, self._name(_NEXT_PLAYER))
        y = chrome.top + 2 * gap + height + 1
        chrome.draw_line(reason.text, y, reason.colour, reason.tiles, joker)
        hand = open_hand(shelf, slip.hand, self.round.indicator)
        hand.draw(canvas)
        if tile := slip.better & TILE:
            # Of twins, the later one is loose if either is.
            slot = max([at for at, held in enumerate(hand.slots) if held & FACE == tile & FACE])
            x, y = shelf.position(slot)
            shelf.size.outline(canvas, x, y, colours.CURSOR)
            shelf.size.draw(canvas, tile, x, y, joker, colours.IVORY)

    def _draw_moves(self, canvas: "Canvas", slip: "coach.Slip", top: int, height: int) -> None:
        """The move that was made on a dark plate, and the better one beside it on gold."""
        text, width = self.chrome.text, canvas.width // 2 - 4
        did, should = _DID[slip.move & KIND], _SHOULD[slip.better & KIND]
        if (slip.move & KIND, slip.better & KIND) == (DISCARD, FINISH):
            did = words.YOU_PLAYED_ON
        elif (slip.move & KIND, slip.better & KIND) == (FINISH, DISCARD):
            should = words.SHOULD_PLAY_ON
        plates = (
            (3, slip.move, did, words.YOUR_MOVE, "✗", colours.FELT_DARK, colours.WHITE),
            (width + 5, slip.better, should, words.BETTER_MOVE, "✓", colours.GOLD, colours.NIGHT),
        )
        for left, move, word, heading, sign, body, ink in plates:
            canvas.box(left, top, width, height, body, 5)
            label, y = text[word], top + 1
            if height == _TALL_PLATE:
                canvas.text(art.SMALL, text[heading], left, top + 2, width, ink, CENTRE)
                y = top + _LINE + 2
            else:
                label = sign + " " + label
            tile = slip.offer if move == TAKE else move & TILE
            if word in (words.YOU_PLAYED_ON, words.SHOULD_PLAY_ON):
                tile = 0  # what matters is that it was no finish
            chip = tile_art.CHIP_WIDTH + 3 if tile else 0
            x = left + (width - canvas.measure(art.SMALL, label) - chip) // 2
            x = canvas.text(art.SMALL, label, x, y, width, ink)
            if tile:
                tile_art.draw_chip(canvas, tile, x + 3, y, self.round.joker, colours.IVORY)

    def _draw_waits(self, canvas: "Canvas") -> None:
        """The nearest misses. If there are more than the page holds, its last row counts them."""
        chrome, waits = self.chrome, self.waits
        room = chrome.bottom - chrome.top - 4
        rows = min(7, room // (_LINE + 1))
        shown = waits if len(waits) <= rows else waits[: rows - 1]
        x, y = chrome.left + 40, chrome.top + room // rows // 2 - 6
        for wait in shown:
            tile_art.draw_chip(canvas, wait.face, x - 34, y, self.round.joker, colours.IVORY)
            canvas.text(art.SMALL, self._place(wait), x, y, canvas.width - x, colours.WHITE)
            y += room // rows
        if len(shown) < len(waits):
            others = chrome.text[words.MORE_WAITS] % (len(waits) - len(shown))
            canvas.text(art.SMALL, others, x, y, canvas.width - x, colours.MIST)

    def _place(self, wait: "Wait") -> str:
        text = self.chrome.text
        if wait.place == IN_STOCK:
            if wait.number == 1:
                return text[words.NEXT_IN_STOCK]
            return text[words.IN_STOCK] % wait.number
        if wait.place == IN_HAND:
            return text[words.IN_HAND] % text[words.WHOSE + self.cast[wait.number]]
        if wait.place == THROWN_LAST:
            return text[words.THROWN_LAST]
        if wait.number == PERSON:
            return text[words.ON_YOUR_PILE]
        return text[words.ON_PILE] % self._name(wait.number)

    def _name(self, seat: int) -> str:
        return self.chrome.text[words.NAMES + self.cast[seat]]
