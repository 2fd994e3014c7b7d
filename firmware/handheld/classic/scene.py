"""Draws the classic table. Only what the person can pick up is large and bright."""

from assets import words

from handheld.classic.places import WITH_A_FACE
from handheld.classic.session import INDICATOR, OFFER, PILES, STOCK, underlines
from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE, RIGHT
from handheld.gfx.tile_art import SMALL_HEIGHT, SMALL_WIDTH, TileSize
from handheld.match.session import PEOPLE_A_LEVEL, PERSON, UNSAVED
from handheld.table.scene import DEALING, OKEY_NAMED, Message, Scene
from handheld.table.seats import PARTNER_SIGN, draw_card, is_partner, top_of_pile
from handheld.ui.portrait import draw_person, draw_portrait
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from handheld.classic.places import Card, Layout
    from handheld.gfx.canvas import Canvas
    from handheld.match.session import Session
    from handheld.table.scene import Point
    from handheld.ui.chrome import Chrome, Hints

_PLAIN_FINISH = const(2)  # points
_REPLAY_SIGN = "↻"


class ClassicScene(Scene):
    layout: "Layout"  # the flow sets this, since working it out takes code that then leaves RAM

    def __init__(self, chrome: "Chrome", session: "Session") -> None:
        super().__init__(chrome, session)
        self._pile_size = TileSize(19, 27)
        self._felt_shows: object = None
        self._underlined: object = None  # the order of the rack that `_underlines` are for
        self._underlines: list[tuple[int, int]] = []

    def draw(
        self, canvas: "Canvas", hints: "Hints", hidden: "Container[int]", lit: "Sequence[int]" = ()
    ) -> None:
        round_, rack = self.round, self.rack
        shows = len(round_.log), round_.last_move, self.in_flight, self.stage
        if shows != self._felt_shows or not canvas.repeat():
            self._felt_shows = shows
            canvas.box(0, self.top, canvas.width, self.bottom - self.top, colours.FELT, 0)
            for seat, card in enumerate(self.layout.cards):
                self._draw_seat(canvas, seat, card)
            self._draw_offer(canvas)
            self._draw_stock(canvas)
            self._draw_indicator(canvas)
            canvas.keep()
        if rack.cursor >= OFFER:
            self._draw_ring(canvas, rack.cursor)
        self.draw_bars(canvas, hints)
        if self._underlined != rack.order():
            self._underlined = rack.order()
            self._underlines = underlines(rack.slots, round_.indicator, rack.by_pairs)
        self.draw_rack(canvas, self._underlines, hidden)

    def draw_moving_tile(self, canvas: "Canvas", tile: int, x: int, y: int) -> None:
        self.shelf.size.draw(canvas, tile, x, y, self.round.joker, colours.IVORY)

    def hand_position(self, seat: int, slot: int) -> "Point":
        card = self.layout.cards[seat]
        return self.shelf.position(slot) if seat == PERSON else (card.x + 3, card.y + 10)

    def pile_position(self, seat: int) -> "Point":
        cards = self.layout.cards
        if seat in (-1, len(cards) - 1):
            return self.layout.offer
        card = cards[seat]
        right, bottom = card.x + card.width, card.y + card.height
        if self.layout.is_roomy:
            return right - self._pile_size.width - 4, bottom - self._pile_size.height - 3
        return right - SMALL_WIDTH - 2, bottom - SMALL_HEIGHT - 2

    def stock_position(self) -> "Point":
        return self.layout.stock

    def okey_message(self) -> Message:
        word = words.OKEY_IS_DOUBLED if self._is_doubled() else words.OKEY_IS
        return Message(self.chrome.text[word], colours.GOLD, bytes((self.round.joker,)))

    def _is_doubled(self) -> bool:
        """By the indicator's colour, under that house rule."""
        return self.round.rules.finish_points(self.round.indicator, False, False) > _PLAIN_FINISH

    def _draw_seat(self, canvas: "Canvas", seat: int, card: "Card") -> None:
        round_ = self.round
        ink = draw_card(canvas, round_, seat, card.x, card.y, card.width, card.height)
        if self.layout.is_roomy:
            self._draw_large_card(canvas, seat, card, ink)
        else:
            self._draw_small_card(canvas, seat, card, ink)
        tile = top_of_pile(round_.piles[seat], self.in_flight)
        if tile and seat != len(round_.piles) - 1:
            x, y = self.pile_position(seat)
            if self.layout.is_roomy:
                self._pile_size.draw(canvas, tile, x, y, round_.joker, colours.DULL)
            else:
                tile_art.draw_small(canvas, tile, x, y, round_.joker, colours.DULL)

    def _draw_large_card(self, canvas: "Canvas", seat: int, card: "Card", ink: int) -> None:
        round_, x, y = self.round, card.x + 4, card.y + 1
        end = canvas.text(art.SMALL, self._label(seat), x, y, card.width - 24, ink)
        canvas.text(art.SMALL, self._score(seat), x, y, card.width - 8, ink, RIGHT)
        y += 16
        if seat == PERSON:
            if self.session.part == UNSAVED:
                canvas.text(art.SMALL, self.chrome.text[words.REPLAYING], x, y + 6, 46, ink)
            else:
                draw_person(canvas, x, y, art.LARGE_FACE)
            return
        person = self.session.cast[seat]
        if not is_partner(round_, seat):
            stars = art.TINY_STARS + person // PEOPLE_A_LEVEL
            centre = (end + card.x + card.width - 19) // 2
            canvas.sprite(art.SMALL, stars, centre, y - 10, colours.GOLD)
        draw_portrait(canvas, person, x, y, art.LARGE_FACE)
        if round_.last_taken[seat]:  # held beside the face
            taken = round_.last_taken[seat]
            tile_art.draw_small(canvas, taken, x + 26, y + 8, round_.joker, colours.DULL)
            canvas.text(art.SMALL, "↓", x + 28, y - 4, 12, colours.GOLD)

    def _draw_small_card(self, canvas: "Canvas", seat: int, card: "Card", ink: int) -> None:
        x, y = card.x + 3, card.y + card.height - art.SMALL_FACE - 2
        label = self._label(seat)
        if seat != PERSON and self.round.last_taken[seat] and label == self.name(seat):
            label += "↓"
        canvas.text(art.SMALL, label, card.x, card.y + 1, card.width, ink, CENTRE)
        room = card.width - 4
        if seat != len(self.round.piles) - 1:
            room -= SMALL_WIDTH + 1
        if card.width >= WITH_A_FACE:
            if seat == PERSON:
                draw_person(canvas, x, y, art.SMALL_FACE)
            else:
                draw_portrait(canvas, self.session.cast[seat], x, y, art.SMALL_FACE)
            x += art.SMALL_FACE
            room -= art.SMALL_FACE
        canvas.text(art.SMALL, self._score(seat), x - 1, y + 2, room, colours.MIST, CENTRE)

    def _label(self, seat: int) -> str:
        return self.name(seat) + PARTNER_SIGN if is_partner(self.round, seat) else self.name(seat)

    def _score(self, seat: int) -> str | bytes:
        if seat == PERSON and self.session.part == UNSAVED:
            return _REPLAY_SIGN
        return b"%d" % max(0, self.round.scores[seat])

    def _draw_offer(self, canvas: "Canvas") -> None:
        tile = top_of_pile(self.round.piles[-1], self.in_flight)
        if tile:
            x, y = self.layout.offer
            self.layout.size.draw(canvas, tile, x, y, self.round.joker, colours.IVORY)
            self._draw_label(canvas, self.name(-1), x + self.layout.size.width // 2)

    def _draw_stock(self, canvas: "Canvas") -> None:
        """A stack of backs. Where there is no room for a label, its count lies on top."""
        size, count = self.layout.size, self.round.stock_count
        x, y = self.layout.stock
        if count:
            canvas.box(x, y, size.width, size.height, colours.WOOD, 3)
            canvas.box(x, y, size.width, size.height - 2, colours.IVORY, 2)
            canvas.box(x, y, size.width, size.height - 4, colours.IVORY_EDGE, 2)
        if count and self.layout.is_roomy:
            canvas.sprite(size.sheet, art.BACK, x + size.width // 2, y - 2, colours.WOOD)
        if self.layout.is_roomy:
            self._draw_label(canvas, b"%d" % count, x + size.width // 2)
        else:
            ink = colours.WOOD_DARK if count else colours.MIST
            canvas.text(art.SMALL, b"%d" % count, x, y + size.height // 2 - 10, 19, ink, CENTRE)

    def _draw_indicator(self, canvas: "Canvas") -> None:
        """Beside it, a small sign names the okey."""
        round_, layout, text = self.round, self.layout, self.chrome.text
        indicator = 0 if self.stage == DEALING else round_.indicator
        x, y = layout.indicator
        if layout.is_roomy:
            body = colours.IVORY if indicator and round_.can_show(PERSON) else colours.DULL
            layout.size.draw(canvas, indicator, x, y, 0, body)
            if canvas.width >= 310:
                self._draw_label(canvas, text[words.INDICATOR], x + layout.size.width // 2 - 3)
        else:
            tile_art.draw_small(canvas, indicator, x, y, 0, colours.DULL)
        if self.stage < OKEY_NAMED:
            return
        x, y = layout.okey
        tile_art.draw_okey_sign(canvas, round_.joker, x, y, has_star=layout.is_roomy)
        centre = x + 2  # of the sign with its star
        self._draw_label(canvas, text[words.JOKER], centre)
        if layout.is_roomy and self._is_doubled():
            canvas.text(art.SMALL, "2×", centre - 10, y - 17, 20, colours.GOLD, CENTRE)

    def _draw_label(self, canvas: "Canvas", label: str | bytes, centre: int) -> None:
        if self.layout.is_roomy:
            x = centre - canvas.measure(art.SMALL, label) // 2
            canvas.text(art.SMALL, label, x, self.bottom - 16, 70, colours.MIST)

    def _draw_ring(self, canvas: "Canvas", stop: int) -> None:
        """The cursor on the felt. It lies over what the felt keeps, so it has to be hollow."""
        layout = self.layout
        width, height = layout.size.width, layout.size.height
        if stop == PILES:
            x, y = self.pile_position(PERSON)
            width, height = self._pile_size.width, self._pile_size.height
        else:
            x, y = {OFFER: layout.offer, STOCK: layout.stock, INDICATOR: layout.indicator}[stop]
        if stop in (PILES, INDICATOR) and not layout.is_roomy:
            width, height = SMALL_WIDTH, SMALL_HEIGHT
        self.draw_frame(canvas, x, y, width, height, 3 if layout.is_roomy else 2)
