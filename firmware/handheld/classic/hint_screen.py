"""A hint: the advice and its reason on the table itself, and then a page of the tiles that help."""

from assets import words

from handheld.classic.reasons import in_words
from handheld.classic.session import INDICATOR, OFFER, STOCK, underlines
from handheld.gfx import colours
from handheld.hardware import roles
from handheld.table.outs import LEAST_HEIGHT, draw_outs
from handheld.table.rack import AT_REST, Rack
from handheld.table.scene import Message
from handheld.table.shelf import Shelf
from handheld.ui.screen import CLOSED, Screen, direction
from okey.moves import DISCARD, DRAW, FINISH, KIND, PASS, SHOW, TAKE, TILE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE

if TYPE_CHECKING:
    from handheld.classic.scene import ClassicScene
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome, Hints
    from okey import coach

_NEXT_PLAYER = const(1)
_ADVICE = {
    DRAW: words.ADVISE_DRAW,
    TAKE: words.ADVISE_TAKE,
    PASS: words.ADVISE_PASS,
    SHOW: words.ADVISE_SHOW,
    DISCARD: words.ADVISE_THROW,
    FINISH: words.ADVISE_FINISH,
}


class Hint(Screen):
    def __init__(
        self,
        chrome: "Chrome",
        scene: "ClassicScene",
        hint: "coach.Hint",
        slots: bytearray,
        by_pairs: bool,
    ) -> None:
        """`slots` has the tiles after the move, in the melds or pairs that the coach counts on."""
        super().__init__(chrome)
        self.scene = scene
        self.hint = hint
        self.move = hint.move
        self.shows_outs = False
        self.advice = self._advice()
        self.reason = in_words(chrome.text, hint.reason, scene.name(_NEXT_PLAYER))
        self._slots = slots
        self.melds = underlines(slots, scene.round.indicator, by_pairs)
        # A copy of the rack carries the mark, so that the cursor moves only if the player asks.
        self.marked = Rack(scene.rack.row)
        self.marked.slots = scene.rack.slots
        self.marked.fresh = scene.rack.fresh
        self.marked.by_pairs = scene.rack.by_pairs
        self.marked.cursor = self._place_of_move()

    def key(self, role: int, repeat: bool) -> int | None:
        """The ok key puts the cursor on the advice; the move is still the person's to make."""
        if role == roles.OK:
            self.scene.rack.cursor = self.marked.cursor
            self.scene.rack.carrying = AT_REST
            return CLOSED
        if direction(role) and self.hint.outs:
            self.shows_outs = not self.shows_outs
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        if self.shows_outs:
            self._draw_outs(canvas)
        else:
            self._draw_advice(canvas)

    def _draw_advice(self, canvas: "Canvas") -> None:
        chrome, scene = self.chrome, self.scene
        hints: Hints = ((roles.OK, words.GO_THERE), (roles.BACK, words.BACK))
        if self.hint.outs and not chrome.corner_keys:
            hints = hints[0], (roles.RIGHT, words.WHAT_HELPS), hints[1]
        own_rack = scene.rack
        scene.rack = self.marked
        raised = (self.marked.tile(),)
        scene.draw(canvas, hints, raised)
        scene.draw_two_lines(canvas, self.advice, self.reason)
        scene.draw_cursor(canvas, raised)
        scene.rack = own_rack
        if self.hint.outs and chrome.corner_keys:
            onward = chrome.text[words.WHAT_HELPS] + " ▶"
            self.scene.draw_between_hints(onward)

    def _draw_outs(self, canvas: "Canvas") -> None:
        chrome, outs, joker = self.chrome, self.hint.outs, self.scene.round.joker
        canvas.kept = 0  # or the table would take this page's first shapes for its felt
        count = sum(outs.values())
        if self.hint.distance:
            title = words.TILES_HELP if count > 1 else words.ONE_TILE_HELPS
        else:
            title = words.TILES_FREE_OKEY if count > 1 else words.ONE_TILE_FREES_OKEY
        hints = (roles.OK, words.GO_THERE), (roles.BACK, words.BACK)
        chrome.draw_page(chrome.text[title] % {"figure": count}, hints)
        shelf = Shelf(chrome, joker)
        bottom = chrome.bottom
        if shelf.top - chrome.top >= LEAST_HEIGHT:
            shelf.draw(canvas, self._slots, self.melds)
            bottom = shelf.top
        draw_outs(chrome, canvas, chrome.top, bottom, outs, joker)

    def _advice(self) -> Message:
        text, move, distance = self.chrome.text, self.move, self.hint.distance
        line = text[_ADVICE[move & KIND]]
        if move & KIND == DISCARD and not distance:
            line = text[words.ADVISE_PLAYING_ON]
        elif distance and move not in (SHOW, PASS):
            line = text[words.ADVICE_AND_DISTANCE] % (line, distance)
        tile = self.scene.round.piles[-1][-1] if move == TAKE else move & TILE
        return Message(line, colours.GOLD, bytes((tile,)) if tile else b"")

    def _place_of_move(self) -> int:
        """A stop or a slot. Of twins, it is the last that no underlined meld holds, if any."""
        move, rack = self.move, self.scene.rack
        if not move & TILE:
            return {TAKE: OFFER, SHOW: INDICATOR}.get(move, STOCK)
        slots = [slot for slot in rack.filled() if rack.slots[slot] & FACE == move & FACE]
        for first, length in underlines(rack.slots, self.scene.round.indicator, False):
            slots = [slot for slot in slots if not first <= slot < first + length] or slots
        return slots[-1]
