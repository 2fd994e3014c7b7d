"""Draws the table: the seats, the piles, the stock, the rack, and a tile on its way."""

from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE
from handheld.screens import cursor
from handheld.screens.rack_view import RackView
from handheld.screens.screen import PERSON
from handheld.screens.table_layout import TableLayout
from okey.moves import DISCARD, DRAW, KIND, TAKE, TILE
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.gfx.canvas import Canvas
    from okey.round import Round

ARRIVED = const(256)  # a slide's progress runs from 0 to this


class TableView:
    def __init__(self, app: "App", round_: "Round") -> None:
        self._app = app
        self._round = round_
        self.layout = TableLayout(app.chrome, app.canvas.width, round_.rules.players)
        self.rack = RackView(self.layout.rack, round_.indicator)
        self.progress = ARRIVED
        self._sliding = 0  # the tile on its way; 0 shows its back
        self._path = (0, 0, 0, 0)

    def start_slide(self, seat: int, move: int, slot: int) -> None:
        """Slide the tile of a move just made. `slot` is its place on the person's rack."""
        layout, round_ = self.layout, self._round
        if seat == PERSON:
            hand = layout.rack.position(slot)
        else:
            x, y, width, _ = layout.places[seat].plate
            hand = (x + (width - layout.size.width) // 2, y)
        if move == DRAW:
            self._sliding = round_.hands[seat][-1] if seat == PERSON else 0
            self._path = (layout.stock_x, layout.middle_y) + hand
        elif move == TAKE:
            self._sliding = round_.hands[seat][-1]
            self._path = layout.places[seat - 1].pile + hand
        else:
            self._sliding = move & TILE
            middle = (layout.stock_x, layout.middle_y)
            self._path = hand + (layout.places[seat].pile if move & KIND == DISCARD else middle)
        self.progress = 0

    def draw(self, canvas: "Canvas") -> None:
        layout, state = self.layout, self._app.state
        in_flight = self._sliding if self.progress < ARRIVED else 0
        canvas.box(0, layout.top, canvas.width, layout.bottom - layout.top, colours.FELT, 0)
        for seat in range(len(layout.places)):
            self._draw_seat(canvas, seat, in_flight)
        self._draw_middle(canvas)
        chosen = state.rack[state.cursor] if state.cursor < cursor.OFFER else 0
        self.rack.draw(canvas, state.rack, state.by_pairs, state.fresh, (chosen, in_flight))

    def draw_lifted(self, canvas: "Canvas") -> None:
        """What lies over everything else: the tile under the cursor, and the one that slides."""
        state = self._app.state
        sliding = self.progress < ARRIVED
        chosen = state.rack[state.cursor] if state.cursor < cursor.OFFER else 0
        if chosen and not (sliding and chosen == self._sliding):
            self.rack.draw_cursor(canvas, chosen, state.cursor, state.fresh, state.carrying > 0)
        if sliding:
            left = ARRIVED - self.progress
            eased = ARRIVED - left * left // ARRIVED
            x, y, to_x, to_y = self._path
            x += (to_x - x) * eased // ARRIVED
            y += (to_y - y) * eased // ARRIVED
            body = colours.IVORY if self._sliding else colours.IVORY_EDGE
            self.layout.rack.size.draw(canvas, self._sliding, x, y, self._round.joker, body)

    def _draw_seat(self, canvas: "Canvas", seat: int, in_flight: int) -> None:
        app, round_, size = self._app, self._round, self.layout.size
        place = self.layout.places[seat]
        in_turn = seat == round_.turn
        ink = colours.NIGHT if in_turn else colours.WHITE
        x, y, width, height = place.plate
        canvas.box(x, y, width, height, colours.GOLD if in_turn else colours.FELT_DARK, 4)
        x, y, width = place.name
        name = app.text.NAMES[seat]
        if seat == PERSON and round_.rules.are_partners(PERSON, 2) and not app.chrome.compact:
            name, width = name + "+" + app.text.NAMES[2], 68
        name_end = canvas.text(art.SMALL, name, x, y, width, ink)
        taken = round_.last_taken[seat]
        if seat != PERSON:
            if taken:
                canvas.text(art.SMALL, "↓", name_end + 1, y, 12, ink)
            if taken and place.taken:
                tile_art.draw_chip(canvas, taken, place.taken[0], place.taken[1], round_.joker)
            x, y = place.level
            canvas.sprite(art.LEVELS[app.state.levels[seat - 1]], x + 8, y - 9, ink)
        x, y = place.score
        canvas.text(art.SMALL, b"%d" % round_.scores[seat], x, y, 21, ink, CENTRE)

        x, y = place.pile
        pile = round_.piles[seat]
        depth = len(pile) - (1 if pile and pile[-1] == in_flight else 0)
        if app.state.cursor == cursor.OFFER and seat == len(round_.piles) - 1:
            size.outline(canvas, x, y)
        if depth:
            size.draw(canvas, pile[depth - 1], x, y, round_.joker, colours.IVORY)
        else:
            canvas.box(x, y, size.width, size.height, colours.HOLLOW, 3)

    def _draw_middle(self, canvas: "Canvas") -> None:
        app, layout, round_ = self._app, self.layout, self._round
        size, y, text = layout.size, layout.middle_y, app.text
        x = layout.joker_x
        if app.chrome.compact:
            canvas.box(x - 1, y - 11, size.width + 2, size.height + 13, colours.JOKER, 3)
            canvas.text(art.SMALL, "★", x + 5, y - 13, 12, colours.GOLD)
        else:
            below = y + size.height - 1
            canvas.box(x - 9, y - 3, 44, size.height + 19, colours.JOKER, 5)
            canvas.text(art.SMALL, text.JOKER, x - 9, below, 44, colours.GOLD, CENTRE)
            canvas.text(
                art.SMALL, text.STOCK, layout.stock_x - 9, below + 2, 44, colours.MIST, CENTRE
            )
            x = layout.indicator_x - 25
            canvas.text(art.SMALL, text.INDICATOR, x, y - 18, 76, colours.MIST, CENTRE)
        size.draw(canvas, round_.joker, layout.joker_x, y, 0, colours.IVORY)
        if app.state.cursor >= cursor.STOCK:
            on_stock = app.state.cursor == cursor.STOCK
            size.outline(canvas, layout.stock_x if on_stock else layout.indicator_x, y)
        size.draw(canvas, round_.indicator, layout.indicator_x, y, 0, colours.IVORY)
        x, font, count = layout.stock_x, app.chrome.font, round_.stock_count
        size.draw(canvas, 0, x, y, 0, colours.IVORY_EDGE if count else colours.HOLLOW)
        y += (size.height - font[0]) // 2
        ink = colours.NIGHT if count else colours.WHITE
        canvas.text(font, b"%d" % count, x, y, size.width, ink, CENTRE)
