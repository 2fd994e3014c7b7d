"""The picture of a table. A game draws its own middle; screens add their words and their cursor."""

from assets import words

from handheld.gfx import colours
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Container, Sequence
    from typing import Any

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
    shelf: "Any"

    def __init__(self, chrome: "Chrome", session: "Session", rack_top: int) -> None:
        self.chrome = chrome
        self.session = session
        self.round = session.match.round
        self.rack = session.rack  # a screen may put another here, to show it in the same place
        self.stage = IN_PLAY
        # With keys at the corners there is a bar at the top, and messages go between the arrows.
        self.top = chrome.bar  # of the felt
        self.bottom = rack_top
        self.line = chrome.bottom if chrome.corner_keys else 0  # the top of the message's bar
        if not (chrome.corner_keys or chrome.compact):
            self.top = 0
            self.bottom -= chrome.bar
            self.line = self.bottom
        self.edge = self.bottom - 20  # the top of the strip of felt that a second line may cover

    def name(self, seat: int) -> str:
        return self.chrome.text[words.NAMES + self.session.cast[seat]]

    def quote(self, seat: int, word: int) -> str:
        return "%s: “%s”" % (self.name(seat), self.chrome.text[word])

    def draw_line(self, text: str, colour: int, tiles: bytes = b"", counts: bytes = b"") -> None:
        """Draw the message, wherever this glass has it."""
        y = self.line + self.chrome.bar // 2 - 8
        self.chrome.draw_line(text, y, colour, tiles, self.round.joker, counts)

    def draw_two_lines(self, canvas: "Canvas", heading: Message, detail: Message) -> None:
        """Draw a heading and its detail. One takes the message's place, and one the felt's edge."""
        chrome, edge = self.chrome, self.edge
        on_felt, in_bar = (detail, heading) if self.line < edge else (heading, detail)
        canvas.box(0, edge, canvas.width, self.bottom - edge, colours.NIGHT, 0)
        y = edge + 1
        chrome.draw_line(
            on_felt.text, y, on_felt.colour, on_felt.tiles, self.round.joker, on_felt.counts
        )
        self.draw_line(in_bar.text, in_bar.colour, in_bar.tiles, in_bar.counts)

    # A game must supply these.

    def draw(
        self, canvas: "Canvas", hints: "Hints", hidden: "Container[int]", lit: "Sequence[int]" = ()
    ) -> None:
        """Draw all but the message and the `hidden` tiles. `lit` indexes melds on the table."""
        raise NotImplementedError

    def draw_cursor(self, canvas: "Canvas", tiles: "Sequence[int]") -> None:
        """Raise these tiles on the rack."""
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
