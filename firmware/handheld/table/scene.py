"""The picture of a table. A game draws its own middle; screens add their words and their cursor."""

from assets import words

from handheld.gfx import colours
from handheld.hardware import roles
from handheld.table.rack import AT_REST, runs
from handheld.table.shelf import Shelf
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.match.session import Session
    from handheld.ui.chrome import Chrome, Hints

    Point = tuple[int, int]

# How far a deal has come.
DEALING = const(0)
INDICATOR_TURNED = const(1)
OKEY_NAMED = const(2)
IN_PLAY = const(3)


class Message:
    """A line of small text. Each # in it is one of `tiles`; the rest follow, with any `counts`."""

    def __init__(
        self, text: str, colour: int = colours.WHITE, tiles: bytes = b"", counts: bytes = b""
    ) -> None:
        self.text = text
        self.colour = colour
        self.tiles = tiles
        self.counts = counts


class Scene:
    def __init__(self, chrome: "Chrome", session: "Session") -> None:
        self.chrome = chrome
        self.session = session
        self.round = session.match.round
        self.rack = session.rack  # a screen may put another here, to show it in the same place
        self.shelf = Shelf(chrome, self.round.joker, session.row)
        self.stage = IN_PLAY
        self.in_flight = 0  # a tile that is sliding, and so is not at its place yet
        self.top = chrome.bar  # of the felt
        self.bottom = self.shelf.top
        self._has_own_bar = not (chrome.corner_keys or chrome.compact)  # for its messages
        if self._has_own_bar:
            self.top = 0
            self.bottom -= chrome.bar
        # The height of the felt that a second line covers. On low glass, half would be a muddle.
        self.second_line = self.bottom - self.top if chrome.compact else 16

    def name(self, seat: int) -> str:
        return self.chrome.text[words.NAMES + self.session.cast[seat]]

    def quote(self, seat: int, word: int) -> str:
        return "%s: “%s”" % (self.name(seat), self.chrome.text[word])

    def message_y(self) -> int:
        """With keys at the corners, messages go between the arrows, which a flip puts on top."""
        chrome = self.chrome
        bar = self.bottom - 1 if self._has_own_bar else 0  # clear of a raised tile's frame
        if chrome.corner_keys and chrome.device.place(roles.LEFT) >= roles.BOTTOM_LEFT:
            bar = chrome.bottom
        return bar + chrome.bar // 2 - 8

    def draw_between_hints(self, text: str) -> None:
        """With keys at the corners, the bar that has no message has room for a few letters."""
        chrome = self.chrome
        bar = 0 if self.message_y() >= chrome.bottom else chrome.bottom
        chrome.draw_line(text, bar + chrome.bar // 2 - 8, colours.MIST)

    def draw_line(self, text: str, colour: int, tiles: bytes = b"", counts: bytes = b"") -> None:
        """Draw the message, wherever this glass has it."""
        self.chrome.draw_line(text, self.message_y(), colour, tiles, self.round.joker, counts)

    def draw_two_lines(self, canvas: "Canvas", heading: Message, detail: Message) -> None:
        """Draw a heading and its detail. One takes the message's place, and one the felt's edge."""
        chrome, edge = self.chrome, self.bottom - self.second_line
        on_felt, in_bar = (detail, heading) if self.message_y() < edge else (heading, detail)
        canvas.box(0, edge, canvas.width, self.bottom - edge, colours.NIGHT, 0)
        y = edge + (self.second_line - 16) // 2
        chrome.draw_line(
            on_felt.text, y, on_felt.colour, on_felt.tiles, self.round.joker, on_felt.counts
        )
        self.draw_line(in_bar.text, in_bar.colour, in_bar.tiles, in_bar.counts)

    def draw_bars(self, canvas: "Canvas", hints: "Hints") -> None:
        """Draw what the keys do, and the ground for the message."""
        self.chrome.draw_hints(hints, self.top)
        if self.bottom < self.shelf.top:
            canvas.box(0, self.bottom, canvas.width, self.shelf.top - self.bottom, colours.NIGHT, 0)

    def draw_rack(
        self, canvas: "Canvas", underlines: list[tuple[int, int]], hidden: "Container[int]"
    ) -> None:
        rack, shelf = self.rack, self.shelf
        if self.stage < OKEY_NAMED:  # the okey wears no star yet
            shelf.joker = 0
            shelf.draw(canvas, rack.slots, (), 0, hidden)
            shelf.joker = self.round.joker
        else:
            shelf.draw(canvas, rack.slots, underlines, rack.fresh, hidden, self.marked_faces())

    def draw_cursor(self, canvas: "Canvas", tiles: "Sequence[int]") -> None:
        """Raise these tiles on the rack."""
        rack = self.rack
        raised = bytearray(len(rack.slots))
        for tile in tiles:
            if tile and rack.find(tile) >= 0:
                raised[rack.find(tile)] = tile
        is_carried = rack.carrying != AT_REST
        for slot, run in runs(raised, rack.row):
            self.shelf.draw_cursor(canvas, run, slot, rack.fresh, is_carried, self.marked_faces())

    def draw_frame(
        self, canvas: "Canvas", x: int, y: int, width: int, height: int, edge: int
    ) -> None:
        """Draw a hollow frame in the cursor's colour round something on the felt."""
        for side in x - edge, x + width:
            canvas.box(side, y - edge, edge, height + 2 * edge, colours.CURSOR, 1)
        for side in y - edge, y + height:
            canvas.box(x - 1, side, width + 2, edge, colours.CURSOR, 0)

    def marked_faces(self) -> bytes | bytearray:
        """By printed face, 1 for the tiles that have a coloured foot on the rack."""
        return b""

    # A game must supply these.

    def draw(
        self, canvas: "Canvas", hints: "Hints", hidden: "Container[int]", lit: "Sequence[int]" = ()
    ) -> None:
        """Draw all but the message and the `hidden` tiles. `lit` indexes melds on the table."""
        raise NotImplementedError

    def draw_moving_tile(self, canvas: "Canvas", tile: int, x: int, y: int) -> None:
        raise NotImplementedError

    def hand_position(self, seat: int, slot: int) -> "Point":
        """Where a tile leaves a seat's hand or joins it. `slot` counts only for the person."""
        raise NotImplementedError

    def pile_position(self, seat: int) -> "Point":
        raise NotImplementedError

    def stock_position(self) -> "Point":
        raise NotImplementedError

    def okey_message(self) -> Message:
        """What the deal says last."""
        raise NotImplementedError
