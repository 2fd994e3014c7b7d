"""Draws the 101 table: a row for each seat with its melds, the buttons and the rack."""

from assets import words

from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE
from handheld.match.session import PEOPLE_A_LEVEL, PERSON
from handheld.table.rack import runs
from handheld.table.scene import IN_PLAY, Message, Scene
from handheld.ui.points import signed
from handheld.ui.portrait import draw_portrait
from handheld.yuzbir.pieces import MELD_PITCH, PAIR_PITCH, PLATE_HEIGHT, SlimShelf, draw_meld
from handheld.yuzbir.session import LAY, OFFER, RECALL, ROW, STOCK, TOTAL
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.melds import FIRST, played_face
from okey.yuzbir.moves import PAIR, SHAPE
from okey.yuzbir.rules import BY_PAIRS, PENALTY, SEATS

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.table.scene import Point
    from handheld.ui.chrome import Chrome, Hints
    from handheld.yuzbir.session import YuzbirSession

SEAT_ROW = const(24)  # the least height of one
_BUTTON = const(18)
# Widths.
_FACE = const(26)
_NAME = const(30)
_COUNT = const(18)
_MOST_GAP = const(4)


class YuzbirScene(Scene):
    """Where the glass is too low for four rows, the seats share one, which lit melds take over."""

    session: "YuzbirSession"

    def __init__(self, chrome: "Chrome", session: "YuzbirSession") -> None:
        self.shelf = SlimShelf(chrome, session.match.round.joker)
        super().__init__(chrome, session, self.shelf.top)
        self.seen = list(self.round.melds)  # at the person's last throw
        self._drawn: object = None  # what the felt last showed
        top, bottom = self.top, self.bottom
        room, width = bottom - top - _BUTTON - 3, chrome.canvas.width
        self.roomy = room >= SEATS * SEAT_ROW
        pitch = room // SEATS if self.roomy else room
        self.middle = bottom - _BUTTON - 2 - room % SEATS // 2 * self.roomy  # the buttons' y
        self.edge = self.middle
        y, card = top + (pitch - PLATE_HEIGHT + 1) // 2, width // SEATS
        # The x, y and width of each seat. Play runs down or across, and ends with the person.
        self.places = [
            (0, y + place * pitch, width) if self.roomy else (place * card + 2, y, card - 4)
            for place in (3, 0, 1, 2)
        ]

    def note_melds_as_seen(self) -> None:
        self.seen = list(self.round.melds)

    def draw_moving_tile(self, canvas: "Canvas", tile: int, x: int, y: int) -> None:
        if tile:
            self.draw_tile(canvas, tile, x, y, colours.IVORY)
        else:
            canvas.box(x, y, 13, PLATE_HEIGHT, colours.IVORY, 2)

    def hand_position(self, seat: int, slot: int) -> "Point":
        return self.shelf.position(slot) if seat == PERSON else self.places[seat][:2]

    def pile_position(self, seat: int) -> "Point":
        x, y, width = self.places[seat]
        return x + width - 14, y

    def stock_position(self) -> "Point":
        return self.chrome.canvas.width // 2, self.middle - 4

    def okey_message(self) -> Message:
        return Message(self.chrome.text[words.OKEY_IS], colours.GOLD, bytes((self.round.joker,)))

    def hides_melds(self) -> bool:
        return not self.roomy and len(self.round.melds) > 0

    def draw(
        self,
        canvas: "Canvas",
        hints: "Hints",
        left_out: "Container[int]",
        lit: "Sequence[int]" = (),
        buttons: bool = True,
    ) -> None:
        """All but the message. `left_out` are tiles drawn elsewhere, and `lit` indexes melds."""
        chrome, round_, session = self.chrome, self.round, self.session
        session.read_rack()
        drawn = round_.turn, round_.melds + self.seen, lit, len(round_.hands[round_.turn])
        if drawn != self._drawn or not canvas.repeat():
            self._drawn = drawn
            canvas.box(0, self.top, canvas.width, self.bottom - self.top, colours.FELT, 0)
            if lit and not self.roomy:
                self._draw_lit(canvas, lit)
            else:
                for seat, (x, y, width) in enumerate(self.places):
                    self.draw_seat(canvas, seat, x, y, width, lit)
            canvas.keep()
        if self.roomy or not lit:
            for seat, (x, y, width) in enumerate(self.places):
                self.draw_pile(canvas, seat, x + width - 14, y, left_out)
        chrome.draw_hints(hints, self.top)
        canvas.box(0, self.bottom, canvas.width, self.shelf.top - self.bottom, colours.NIGHT, 0)
        if buttons and self.stage == IN_PLAY:
            self._draw_buttons(canvas)
        underlines = [
            line for line in session.tally.underlines if self.rack.slots[line[0]] not in left_out
        ]
        self.shelf.draw(
            canvas, self.rack.slots, underlines, self.rack.fresh, left_out, session.chances.wanted
        )

    def draw_cursor(self, canvas: "Canvas", tiles: "Sequence[int]") -> None:
        """Raise these tiles: the one under the cursor, or those that a button would lay."""
        rack, shelf = self.rack, self.shelf
        if len(tiles) == 1:
            raised = [(rack.find(tiles[0]), bytes(tiles))] * (tiles[0] > 0)
        else:
            raised = list(runs(bytes([tile * (tile in tiles) for tile in rack.slots]), ROW))
        for slot, run in raised:
            if slot >= 0:
                marked = len(run) == 1 and self.session.chances.wanted[run[0] & FACE]
                shelf.draw_cursor(canvas, run, slot, rack.fresh, rack.carrying > 0, marked)

    def draw_seat(
        self, canvas: "Canvas", seat: int, x: int, y: int, width: int, lit: "Sequence[int]"
    ) -> None:
        """Its melds come first. Its count of tiles, and its name or fines, show where they fit."""
        round_, person = self.round, self.session.cast[seat]
        end, wide = x + width - 15, width > 100
        in_turn = seat == round_.turn
        canvas.box(x, y, width, PLATE_HEIGHT, colours.FELT_DARK if wide else colours.NIGHT, 3)
        if in_turn:
            canvas.box(
                x,
                y - 1,
                _FACE - 1 - 3 * (seat != PERSON) if wide else width,
                PLATE_HEIGHT + 2,
                colours.GOLD,
                3,
            )
        self.draw_face(canvas, seat, x, y, colours.NIGHT if in_turn else colours.WHITE)
        x += _FACE if wide else _FACE - 4
        own = [index for index, owner in enumerate(round_.owners) if owner == seat]
        spare = end - x - wide * sum([_pitch(round_.melds[index]) for index in own])
        if own and spare >= _COUNT and (wide or seat != PERSON):
            spare -= _COUNT
            at = end - _COUNT
            body = colours.BLUE if round_.opened[seat] == BY_PAIRS else colours.WOOD
            canvas.box(at, y + 3, _COUNT - 1, 16, body, 2)
            count = b"%d" % len(round_.hands[seat])
            canvas.text(art.SMALL, count, at, y + 3, _COUNT - 1, colours.WHITE, CENTRE)
        fines = round_.penalties[seat] * PENALTY
        if (fines or seat != PERSON) and spare >= _NAME + (0 if fines else len(own) * wide):
            if fines:
                canvas.box(x, y + 3, _NAME - 3, 16, colours.RED, 2)
                canvas.text(art.SMALL, b"%d" % fines, x, y + 3, _NAME - 3, colours.WHITE, CENTRE)
            else:
                ink = colours.WHITE if not in_turn else colours.GOLD if wide else colours.NIGHT
                canvas.text(art.SMALL, self.name(seat), x, y + 3, _NAME, ink)
            x, spare = x + _NAME, spare - _NAME
        if wide:
            for index in own:
                gap = min(_MOST_GAP, spare // len(own))
                x = self._draw_meld(canvas, index, x + gap // 2, y, lit, gap > 2) + (gap + 1) // 2
            if not own:
                if seat != PERSON:
                    stars = art.STARS + person // PEOPLE_A_LEVEL
                    canvas.sprite(art.SMALL, stars, x + 18, y + 7, colours.GOLD)
                canvas.text(
                    art.SMALL, signed(round_.scores[seat]), 96, y + 3, 60, colours.MIST, CENTRE
                )

    def draw_pile(
        self, canvas: "Canvas", seat: int, x: int, y: int, left_out: "Container[int]"
    ) -> None:
        """Only the pile that the person takes from is bright."""
        for tile in reversed(self.round.piles[seat][-2:]):
            if tile not in left_out:
                self.draw_tile(canvas, tile, x, y, colours.IVORY if seat == 3 else colours.DULL)
                return
        canvas.box(x, y + 1, 13, PLATE_HEIGHT - 2, colours.HOLLOW, 2)

    def draw_tile(self, canvas: "Canvas", tile: int, x: int, y: int, body: int) -> None:
        joker = self.round.joker
        draw_meld(canvas, played_face(tile, joker) << FIRST | 1, bytes((tile,)), joker, x, y, body)

    def label(self, stop: int) -> int:
        """The word for what a button does."""
        round_ = self.round
        if stop == LAY:
            return words.LAY_MELDS if round_.opened[PERSON] else words.OPEN_HAND
        if stop == RECALL:
            return words.UNDO_LAY if round_.lays else words.GIVE_BACK
        if stop == STOCK:
            return words.DRAW if round_.stock_count else words.PASS
        return words.SORT if stop == TOTAL else words.TAKE if stop == OFFER else words.LAY_OFF

    def draw_face(self, canvas: "Canvas", seat: int, x: int, y: int, ink: int) -> None:
        if seat == PERSON:
            canvas.text(art.SMALL, self.name(seat), x + 1, y + 3, _FACE, ink)
        else:
            draw_portrait(canvas, self.session.cast[seat], x + 1, y + 1, art.SMALL_FACE)

    def _draw_meld(
        self, canvas: "Canvas", index: int, x: int, y: int, lit: "Sequence[int]", pad: int
    ) -> int:
        """While some are lit the rest are dull. One new or grown since the throw is tinted."""
        round_ = self.round
        meld = round_.melds[index]
        body = colours.IVORY if self.seen[index : index + 1] == [meld] else colours.FRESH
        if index in lit:
            canvas.box(
                x - 1 - pad, y - 1, _pitch(meld) + 1 + 2 * pad, PLATE_HEIGHT + 2, colours.CURSOR, 2
            )
            body = colours.WHITE
        elif lit:
            body = colours.IVORY_EDGE
        draw_meld(canvas, meld, round_.table[index], round_.joker, x, y, body, pad)
        return x + _pitch(meld)

    def _draw_lit(self, canvas: "Canvas", lit: "Sequence[int]") -> None:
        x, y, last = 0, self.places[0][1], -1
        turn = self.round.turn
        if turn not in (PERSON, self.round.owners[lit[0]]) and self.round.lays:  # who laid off
            self.draw_face(canvas, turn, x, y, colours.WHITE)
            x = canvas.text(art.SMALL, "▶", _FACE, y + 3, _FACE, colours.GOLD) + 4
        for index in lit:
            seat = self.round.owners[index]
            if x + _FACE * (seat != last) + MELD_PITCH >= canvas.width:
                break
            if seat != last:
                self.draw_face(canvas, seat, x, y, colours.WHITE)
                x, last = x + _FACE, seat
            x = self._draw_meld(canvas, index, x, y, lit, 1) + _MOST_GAP

    def _draw_buttons(self, canvas: "Canvas") -> None:
        """From the left the total, the stock and the okey; from the right the moves."""
        round_, text, y = self.round, self.chrome.text, self.middle
        end = canvas.width
        for stop in reversed(self.session.stops()[1:]):
            label = text[self.label(stop)]
            width = canvas.measure(art.SMALL, label) + 6 + tile_art.CHIP_WIDTH * (stop == OFFER)
            end -= width + 2
            self._draw_button(canvas, stop, label, end, width, colours.NIGHT)
            if stop == OFFER:
                x, tile = end + width - tile_art.CHIP_WIDTH - 1, round_.piles[-1][-1]
                tile_art.draw_chip(canvas, tile, x, y + 1, round_.joker, colours.IVORY)
        tally = self.session.tally
        if round_.opened[PERSON]:
            label = text[words.IN_HAND_101] % tally.hand_cost()
        elif tally.by_pairs:
            label = text[words.PAIRS_OF] % (tally.pairs, tally.pairs_needed)
        else:
            label = text[words.POINTS_OF] % (tally.points, tally.points_needed)
        x = canvas.measure(art.SMALL, label) + 6
        reached = not round_.opened[PERSON] and tally.reaches_opening()
        self._draw_button(canvas, TOTAL, label, 1, x, colours.GOLD if reached else colours.NIGHT)
        x += 4
        if x + _COUNT < end:
            last = round_.stock_count < SEATS  # it may not last until the person's next draw
            canvas.box(x, y + 2, _COUNT, _BUTTON - 2, colours.WOOD_DARK, 2)
            canvas.box(x, y, _COUNT, _BUTTON - 3, colours.ROSE if last else colours.IVORY_EDGE, 2)
            canvas.text(art.SMALL, b"%d" % round_.stock_count, x, y, _COUNT, colours.BLACK, CENTRE)
        x += _COUNT + 3
        if x + 39 < end:
            canvas.box(x, y, 39, _BUTTON, colours.JOKER, 3)
            canvas.sprite(art.SMALL, art.STARS, x + 6, y + 5, colours.GOLD)
            tile_art.draw_chip(canvas, round_.joker, x + 11, y + 1, 0, colours.IVORY)

    def _draw_button(
        self, canvas: "Canvas", stop: int, label: str, x: int, width: int, body: int
    ) -> None:
        y = self.middle
        if stop == self.rack.cursor:
            canvas.box(x - 1, y - 1, width + 2, _BUTTON + 2, colours.CURSOR, 4)
            body = colours.CURSOR
        else:
            canvas.box(x, y, width, _BUTTON, body, 4)
        ink = colours.WHITE if body == colours.NIGHT else colours.NIGHT
        canvas.text(art.SMALL, label, x + 3, y + 1, width - 3, ink)


def _pitch(meld: int) -> int:
    return PAIR_PITCH if meld & SHAPE == PAIR else MELD_PITCH
