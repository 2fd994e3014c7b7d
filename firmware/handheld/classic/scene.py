"""Draws the classic table: the seats, the piles, the stock and the rack. It reads no key."""

from assets import words

from handheld.classic.session import OFFER, STOCK, underlines
from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE, LEFT
from handheld.match.session import PEOPLE_A_LEVEL, PERSON
from handheld.table.scene import Message, Scene
from handheld.ui.portrait import draw_portrait
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from handheld.classic.layout import Layout
    from handheld.gfx.canvas import Canvas
    from handheld.match.session import Session
    from handheld.table.scene import Point
    from handheld.table.shelf import Shelf
    from handheld.ui.chrome import Chrome, Hints

PILE = const(20)  # where a place has the x and y of its pile


class ClassicScene(Scene):
    def __init__(
        self, chrome: "Chrome", session: "Session", shelf: "Shelf", layout: "Layout"
    ) -> None:
        super().__init__(chrome, session, shelf.top)
        self.shelf = shelf
        self.top, self.bottom, self.line, self.size, self.middle, self.places = layout
        self.cast = session.cast
        self._drawn: object = None  # what the felt last showed
        self._slots: object = None  # and the rack that `_underlines` are for
        self._underlines: list[tuple[int, int]] = []

    def draw(
        self,
        canvas: "Canvas",
        hints: "Hints",
        left_out: "Container[int]",
        lit: "Sequence[int]" = (),
    ) -> None:
        face_up = min(self.stage, 2)
        self.shelf.joker = self.round.joker if face_up > 1 else 0
        chrome, round_, rack = self.chrome, self.round, self.rack
        pile = round_.piles[round_.turn - 1]
        sliding = pile[-1] if pile and pile[-1] in left_out else 0
        drawn = len(round_.log), round_.last_move, sliding, face_up
        if drawn != self._drawn or not canvas.repeat():
            self._drawn = drawn
            canvas.box(0, self.top, canvas.width, self.bottom - self.top, colours.FELT, 0)
            for seat in range(len(self.places)):
                self._draw_seat(canvas, seat, sliding)
            self._draw_middle(canvas, face_up)
            canvas.keep()
        if rack.cursor >= OFFER:
            self._draw_ring(canvas, rack.cursor)
        chrome.draw_hints(hints, self.top)
        if self.bottom < self.shelf.top:
            canvas.box(0, self.bottom, canvas.width, self.shelf.top - self.bottom, colours.NIGHT, 0)
        if self._slots != (rack.slots, rack.by_pairs):
            self._slots = bytes(rack.slots), rack.by_pairs
            self._underlines = underlines(rack.slots, round_.indicator, rack.by_pairs)
        self.shelf.draw(canvas, rack.slots, self._underlines * (face_up > 1), rack.fresh, left_out)

    def draw_cursor(self, canvas: "Canvas", tiles: "Sequence[int]") -> None:
        rack = self.rack
        if tile := rack.tile():
            self.shelf.draw_cursor(
                canvas, bytes((tile,)), rack.cursor, rack.fresh, rack.carrying > 0
            )

    def draw_moving_tile(self, canvas: "Canvas", tile: int, x: int, y: int) -> None:
        self.shelf.size.draw(canvas, tile, x, y, self.round.joker, colours.IVORY)

    def hand_position(self, seat: int, slot: int) -> "Point":
        return (
            self.shelf.position(slot)
            if seat == PERSON
            else (self.places[seat][14], self.places[seat][15])
        )

    def pile_position(self, seat: int) -> "Point":
        return self.places[seat][PILE], self.places[seat][PILE + 1]

    def stock_position(self) -> "Point":
        return self.middle[0], self.middle[3]

    def okey_message(self) -> Message:
        round_ = self.round
        is_doubled = round_.rules.finish_points(round_.indicator, False, False) > 2
        word = words.OKEY_IS_DOUBLED if is_doubled else words.OKEY_IS
        return Message(self.chrome.text[word], colours.GOLD, bytes((round_.joker,)))

    def _draw_ring(self, canvas: "Canvas", stop: int) -> None:
        """The cursor on the felt. It lies over what the felt keeps, so it has to be hollow."""
        x, y = self.middle[stop - STOCK], self.middle[3]
        if stop == OFFER:
            x, y = self.places[-1][PILE : PILE + 2]
        edge = 2 if self.size.height < 30 else 3
        width, height = self.size.width + edge, self.size.height + edge
        for far in 0, 1:
            canvas.box(x - edge + far * width, y - edge, edge, height + edge, colours.CURSOR, 1)
            canvas.box(x - 1, y - edge + far * height, width - edge + 2, edge, colours.CURSOR, 0)

    def _draw_seat(self, canvas: "Canvas", seat: int, sliding: int) -> None:
        round_, place, size = self.round, self.places[seat], self.size
        in_turn = seat == round_.turn
        body, ink = (colours.GOLD, colours.NIGHT) if in_turn else (colours.WOOD_DARK, colours.WHITE)
        for at in 0, 4:  # its plate, and the mat for its pile
            x, y, width, height = place[at : at + 4]
            canvas.box(x, y, width, height, body, 4)
        x, y, width, score_x, score_y, score_width = place[8:14]
        name, stacked = self.name(seat), score_y != y
        if seat == PERSON and round_.rules.are_partners(PERSON, 2) and width > 80:
            name += "+" + self.name(2)
        score, align = b"%d" % max(0, round_.scores[seat]), CENTRE if stacked else LEFT
        if width:
            x = canvas.text(art.SMALL, name, x, y, width, ink, align)
            if not stacked:  # close to its name, or in a row of plates it reads as the next one's
                score_x = x + 3
        canvas.text(
            art.SMALL, score, score_x, score_y, score_width, ink, align if width else CENTRE
        )
        x, y, face, stars_x, stars_y, stars, pile_x, pile_y, taken_x, taken_y = place[14:]
        if seat != PERSON:
            draw_portrait(canvas, self.cast[seat], x, y, face)
            stars += self.cast[seat] // PEOPLE_A_LEVEL
            canvas.sprite(art.SMALL, stars, stars_x, stars_y, ink if in_turn else colours.GOLD)
            if (taken := round_.last_taken[seat]) and taken_x:  # on a strip of its owner's rack
                canvas.box(taken_x - 2, taken_y + 5, 30, 13, colours.WOOD, 2)
                tile_art.draw_chip(canvas, taken, taken_x, taken_y, round_.joker, colours.DULL)
            elif taken:
                canvas.box(x + face - 8, y + face - 10, 11, 11, colours.NIGHT, 3)
                canvas.text(art.SMALL, "↓", x + face - 7, y + face - 13, 12, colours.WHITE)
        # Only the pile that the person takes from is bright.
        offered = seat == len(self.places) - 1
        if offered and round_.turn == PERSON and len(round_.hands[PERSON]) == 14:
            size.outline(canvas, pile_x, pile_y, colours.GOLD)
        pile = round_.piles[seat]
        depth = len(pile) - (1 if pile and pile[-1] == sliding else 0)
        if depth:
            body = colours.IVORY if offered else colours.DULL
            size.draw(canvas, pile[depth - 1], pile_x, pile_y, round_.joker, body)
        else:
            canvas.box(pile_x, pile_y, size.width, size.height, colours.FELT, 3)

    def _draw_middle(self, canvas: "Canvas", face_up: int) -> None:
        round_, size, text = self.round, self.size, self.chrome.text
        stock, indicator, joker, y, label_y, margin, named = self.middle
        width, count = size.width, round_.stock_count
        if face_up > 1:
            top, x = min(y - 2, label_y + 1), joker - margin
            height = max(y + size.height + 1, label_y + 17) - top
            canvas.box(x, top, width + 2 * margin, height, colours.JOKER, 4)
            doubled = round_.rules.finish_points(round_.indicator, False, False) > 2
            label = "2×" if doubled else text[words.JOKER] if margin > 1 else "★"
            canvas.text(art.SMALL, label, x, label_y, width + 2 * margin, colours.GOLD, CENTRE)
            size.draw(canvas, round_.joker, joker, y, 0, colours.IVORY)
        if named:
            label = text[words.INDICATOR]
            canvas.text(art.SMALL, label, indicator - 25, label_y, 76, colours.MIST, CENTRE)
        if face_up and round_.can_show(PERSON):
            size.outline(canvas, indicator, y, colours.GOLD)
        size.draw(canvas, round_.indicator if face_up else 0, indicator, y, 0, colours.DULL)
        # The stock is a stack of backs, and its label is their count.
        canvas.box(stock, y, width, size.height, colours.WOOD_DARK if count else colours.HOLLOW, 3)
        if count:
            canvas.box(stock, y, width, size.height - 4, colours.IVORY, 2)
            canvas.box(stock + 1, y + size.height - 3, width - 2, 2, colours.IVORY_EDGE, 0)
            canvas.sprite(size.sheet, art.BACK, stock + width // 2, y - 2, colours.IVORY_EDGE)
        canvas.text(art.SMALL, b"%d" % count, stock, label_y, width, colours.MIST, CENTRE)
