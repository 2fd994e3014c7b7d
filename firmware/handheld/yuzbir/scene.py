"""Draws the 101 table: the opponents along the top, then the melds, the buttons and the rack.

On low glass, and at a full table, an open hand folds into one row to make room for melds. On low
glass the cards also shrink to a line of text, and until then melds show only while they are lit.
"""

from assets import words

from handheld.gfx import art, colours, tile_art
from handheld.gfx.canvas import CENTRE, RIGHT
from handheld.gfx.tile_art import SMALL_HEIGHT, SMALL_WIDTH
from handheld.match.session import PEOPLE_A_LEVEL, PERSON
from handheld.table.rack import MOVED
from handheld.table.scene import IN_PLAY, Message, Scene
from handheld.table.seats import PARTNER_SIGN, draw_card, is_partner, top_of_pile
from handheld.ui.portrait import draw_portrait
from handheld.yuzbir.buttons import BUTTON_ROW, SIGNS_WIDTH, draw_buttons, draw_signs
from handheld.yuzbir.meld_art import MELD_ROW, draw_meld, places_in
from handheld.yuzbir.spread import ONE_LINE, TEXT_ONLY, Felt
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.melds import fit, is_live, played_face
from okey.yuzbir.rules import SEATS

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.table.scene import Point
    from handheld.ui.chrome import Chrome, Hints
    from handheld.yuzbir.session import YuzbirSession

_MARGIN = const(5)  # a series that touches the edge of the glass seems to go on beyond it


class YuzbirScene(Scene):
    session: "YuzbirSession"

    def __init__(self, chrome: "Chrome", session: "YuzbirSession") -> None:
        super().__init__(chrome, session)
        self.note_melds_as_seen()
        self.second_line = BUTTON_ROW
        self.felt = Felt([], (), 0, self.bottom - self.top - BUTTON_ROW, True)
        self._laid_out_for: object = None
        self._folded_for: object = None
        self._felt_shows: object = None
        self._crowd = chrome.canvas.width // 4  # so many tiles fill four rows

    def note_melds_as_seen(self) -> None:
        """Those that are laid or added to from now on are tinted."""
        self._seen = list(self.round.melds)

    def draw(
        self,
        canvas: "Canvas",
        hints: "Hints",
        hidden: "Container[int]",
        lit: "Sequence[int]" = (),
        buttons: bool = True,
    ) -> None:
        round_, session = self.round, self.session
        session.read_rack()
        self._fold_rack()
        room = self.bottom - self.top - BUTTON_ROW
        # With no room at rest, lit melds take the buttons' row, unless the cursor is there.
        takes_over = room < TEXT_ONLY + SMALL_HEIGHT and len(lit) > 0 and buttons
        takes_over = takes_over and not (session.may_throw() and not self.rack.tile())
        takes_over = takes_over and not session.must_draw()
        crowded_out = [index for index in lit if index not in self.felt.places]
        shows = len(round_.log), round_.melds + self._seen, self.in_flight, room, takes_over
        if shows != self._felt_shows or crowded_out or not canvas.repeat():
            self._felt_shows = shows
            self._draw_felt(canvas, lit, room + BUTTON_ROW if takes_over else room, takes_over)
            canvas.keep()
        for index in lit:
            self._light(canvas, index)
        if buttons and self.stage == IN_PLAY and not takes_over:
            draw_buttons(canvas, self.chrome.text, session, self.bottom - BUTTON_ROW + 1)
        self.draw_bars(canvas, hints)
        # The tally is of the real rack, and a hint may be showing a copy.
        underlines = session.tally.underlines if self.rack is session.rack else []
        self.draw_rack(canvas, underlines, hidden)

    def marked_faces(self) -> bytes | bytearray:
        return self.session.chances.wanted

    def draw_moving_tile(self, canvas: "Canvas", tile: int, x: int, y: int) -> None:
        tile_art.draw_small(canvas, tile, x, y, self.round.joker, colours.IVORY)

    def hand_position(self, seat: int, slot: int) -> "Point":
        if seat == PERSON:
            return self.shelf.position(slot)
        x, _ = self._card(seat)
        return x + 5, self.top + 1

    def pile_position(self, seat: int) -> "Point":
        """The person's own throws go to the player on the right, and are not shown at rest."""
        x, width = self._card(seat % SEATS or 1)
        y = self.top + 1 + max(0, self.felt.cards - SMALL_HEIGHT) // 2
        return x + 5 if seat == PERSON else x + width - SMALL_WIDTH - 1, y

    def stock_position(self) -> "Point":
        return self.chrome.canvas.width // 2 - 10, self.bottom - BUTTON_ROW

    def okey_message(self) -> Message:
        return Message(self.chrome.text[words.OKEY_IS], colours.GOLD, bytes((self.round.joker,)))

    def _fold_rack(self) -> None:
        """An open hand gives a row of the rack to the melds, where they need it."""
        round_, shelf = self.round, self.shelf
        depends_on = self.rack.order(), self.rack.carrying, len(round_.log)
        if depends_on == self._folded_for:
            return
        self._folded_for = depends_on
        bar = shelf.top - self.bottom
        is_crowded = self.chrome.compact or sum(map(len, round_.table)) >= self._crowd
        if is_crowded and round_.opened[PERSON] and self.rack.carrying != MOVED:
            shelf.fold(self.rack.slots)
        else:
            shelf.unfold()
        self.bottom = shelf.top - bar

    def _card(self, seat: int) -> tuple[int, int]:
        """The x and the width of an opponent's card. They sit as at a table: seat 3 is left."""
        pitch = self.chrome.canvas.width // (SEATS - 1)
        return (SEATS - 1 - seat) * pitch, pitch - 1

    def _draw_felt(self, canvas: "Canvas", lit: "Sequence[int]", room: int, signs: bool) -> None:
        """`room` is for the cards and the melds. With `signs`, those share the melds' row."""
        round_ = self.round
        width = canvas.width - 2 * _MARGIN - (SIGNS_WIDTH if signs else 0)
        self._lay_out(lit, width, room)
        canvas.box(0, self.top, canvas.width, self.bottom - self.top, colours.FELT, 0)
        for seat in range(1, SEATS):
            self._draw_seat(canvas, seat)
        top = self.top + self.felt.top
        if signs:
            draw_signs(canvas, round_, canvas.width - SIGNS_WIDTH, top, False)
        if round_.melds:
            self._draw_melds(canvas, width)
        elif self.felt.rows > 1:
            self._draw_bare_felt(top + self.felt.rows * MELD_ROW // 2 - art.SMALL_LINE - 2)

    def _lay_out(self, lit: "Sequence[int]", width: int, room: int) -> None:
        """On a full table this takes as long as all the drawing, and few moves change it."""
        melds = self.round.melds
        depends_on = melds[:], list(lit), bytes(self.round.hands[PERSON]), width, room
        if depends_on != self._laid_out_for:
            self._laid_out_for = depends_on
            # A closed hand's totals leave the offer no room on its button, so it needs the cards.
            needs_cards = not self.round.opened[PERSON]
            self.felt = Felt(melds, lit, width, room, needs_cards)
            if self.felt.hides_live_melds and self.felt.rows and not lit:
                self.felt = Felt(melds, self._melds_that_fit(), width, room, needs_cards)

    def _draw_melds(self, canvas: "Canvas", width: int) -> None:
        round_, felt, seen = self.round, self.felt, self._seen
        for index in felt.places:
            meld = round_.melds[index]
            if index >= len(seen) or seen[index] != meld:
                body = colours.FRESH
            else:
                body = colours.IVORY if is_live(meld) else colours.DULL
            x, y = self._position(index)
            draw_meld(canvas, meld, round_.table[index], round_.joker, x, y, felt.pitch, body)
        hidden = len(round_.melds) - len(felt.places)
        if hidden and felt.rows:
            more = self.chrome.text[words.COMPLETE_MELDS] if felt.says_complete else "+%d"
            y = self.top + felt.top + (felt.rows - 1) * felt.row_height + 2
            canvas.text(art.SMALL, more % hidden, 0, y, width, colours.MIST, RIGHT)

    def _melds_that_fit(self) -> list[int]:
        """Those that would take a tile of the person's hand."""
        round_, chances = self.round, self.session.chances
        tiles = [t for t in round_.hands[PERSON] if chances.fits(t) and t & FACE != round_.joker]
        faces = [played_face(tile, round_.joker) for tile in tiles]
        melds = enumerate(round_.melds)
        return [index for index, meld in melds if any(fit(meld, face) for face in faces)]

    def _position(self, index: int) -> "Point":
        x, row = self.felt.places[index]
        return _MARGIN + x, self.top + self.felt.top + row * self.felt.row_height

    def _light(self, canvas: "Canvas", index: int) -> None:
        if index in self.felt.places:
            x, y = self._position(index)
            width = places_in(self.round.melds[index]) * self.felt.pitch
            self.draw_frame(canvas, x, y, width, SMALL_HEIGHT, 2)

    def _draw_bare_felt(self, y: int) -> None:
        """Until someone opens, the felt says which round this is."""
        chrome, text, rules = self.chrome, self.chrome.text, self.round.rules
        line = text[words.ROUND_OF] % (self.session.match.round_number, rules.rounds)
        chrome.draw_line(line, y, colours.MIST)
        if is_partner(self.round, 2):
            line = text[words.IS_YOUR_PARTNER] % self.name(2)
        else:
            line = text[words.TO_OPEN]
        chrome.draw_line(line, y + art.SMALL_LINE + 2, colours.MIST)

    def _draw_seat(self, canvas: "Canvas", seat: int) -> None:
        round_, height = self.round, self.felt.cards
        x, width = self._card(seat)
        y = max(1, self.top) if height == TEXT_ONLY else self.top + 1
        ink = draw_card(canvas, round_, seat, x, y, width, height)
        count = self._count(seat)
        if height == TEXT_ONLY:
            name = self._fines(seat)
            if not name or canvas.measure(art.SMALL, name + count) > width - 5:
                name = self.name(seat)  # the count never gives way
            end = canvas.text(art.SMALL, name, x + 2, y - 1, width, ink)
            canvas.text(art.SMALL, count, end + 3, y - 1, x + width - end - 2, colours.GOLD)
            return
        person = self.session.cast[seat]
        draw_portrait(canvas, person, x + 1, y + (height - art.SMALL_FACE) // 2, art.SMALL_FACE)
        x += art.SMALL_FACE + 1
        width -= art.SMALL_FACE + SMALL_WIDTH + 2
        name = self.name(seat) + PARTNER_SIGN if is_partner(round_, seat) else self.name(seat)
        name = self._fines(seat) or name
        if height == ONE_LINE:
            canvas.text(
                art.SMALL, count or name, x, y + 3, width, colours.GOLD if count else ink, CENTRE
            )
        else:
            canvas.text(art.SMALL, name, x, y, width, ink, CENTRE)
            if count:
                canvas.text(art.SMALL, count, x, y + 14, width, colours.GOLD, CENTRE)
            else:
                stars = art.STARS + person // PEOPLE_A_LEVEL
                canvas.sprite(art.SMALL, stars, x + width // 2, y + 18, colours.GOLD)
        tile = top_of_pile(round_.piles[seat], self.in_flight)
        if tile:  # only the pile that the person takes from is bright
            body = colours.IVORY if seat == SEATS - 1 else colours.DULL
            y += (height - SMALL_HEIGHT) // 2
            tile_art.draw_small(canvas, tile, x + width, y, round_.joker, body)

    def _fines(self, seat: int) -> str:
        """What a seat has been fined takes the place of its name."""
        fines = self.round.fined(seat)
        return "+%d" % fines if fines else ""

    def _count(self, seat: int) -> str:
        """An open player's tiles, with a word that no thrown tile has. Others hold all theirs."""
        round_ = self.round
        if not round_.opened[seat]:
            return ""
        return self.chrome.text[words.TILES_LEFT] % len(round_.hands[seat])
