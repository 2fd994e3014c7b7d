"""The picture of a puzzle: its task, its indicator and its rack."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import RIGHT
from handheld.gfx.tile_art import TileSize
from handheld.table.shelf import Shelf
from okey.native import TYPE_CHECKING, const
from okey.puzzles import kind_of

if TYPE_CHECKING:
    from collections.abc import Container

    from handheld.gfx.canvas import Canvas
    from handheld.puzzles.gathering import Gathering
    from handheld.ui.chrome import Chrome, Hints

# The room above the rack's line that the task and two tiles need, and that a line of text needs.
_ROOM_FOR_TILES = const(72)
_ROOM_FOR_A_LINE = const(12)
_LABEL_WIDTH = const(74)


class PuzzleScene:
    def __init__(self, chrome: "Chrome", number: int, gathering: "Gathering") -> None:
        self.chrome = chrome
        self.gathering = gathering
        self.rack = gathering.rack
        self.shelf = Shelf(chrome, gathering.joker, self.rack.row)
        self.kind = kind_of(number)
        self.title = chrome.text[words.PUZZLE_TITLES + self.kind] % number

    def draw(self, canvas: "Canvas", hints: "Hints", hidden: "Container[int]") -> None:
        chrome, text, gathering = self.chrome, self.chrome.text, self.gathering
        chrome.draw_page(self.title, hints)
        slots = self.rack.slots
        # While a meld is carried, the others may not lie where they were last seen.
        underlines = [
            (slot, len(run)) for slot, run in gathering.melds if slots[slot:][: len(run)] == run
        ]
        self.shelf.draw(canvas, slots, underlines, 0, hidden)
        room = self.shelf.top - 24 - chrome.top
        if room >= _ROOM_FOR_TILES:
            y = chrome.top + (room - 66) // 2
            chrome.draw_line(text[words.PUZZLE_TASKS + self.kind], y, colours.WHITE)
            self._draw_indicator(canvas, y + 24)
        elif room >= _ROOM_FOR_A_LINE:
            y = chrome.top + max(0, room - art.SMALL_LINE) // 2
            tiles = bytes((gathering.indicator,))
            chrome.draw_line(text[words.PUZZLE_INDICATOR], y, colours.MIST, tiles, gathering.joker)

    def draw_line(self, text: str, colour: int) -> None:
        self.chrome.draw_line(text, max(self.chrome.top, self.shelf.top - 22), colour)

    def _draw_indicator(self, canvas: "Canvas", y: int) -> None:
        """It and the okey's own face, each with its name beside it."""
        text, size = self.chrome.text, TileSize(22, 34)
        left = canvas.width // 2 - 4 - size.width
        right = canvas.width // 2 + 4
        size.draw(canvas, self.gathering.indicator, left, y, 0, colours.IVORY)
        size.draw(canvas, self.gathering.joker, right, y, 0, colours.IVORY)
        y += (size.height - art.SMALL_LINE) // 2
        left -= _LABEL_WIDTH + 6
        right += size.width + 6
        canvas.text(art.SMALL, text[words.INDICATOR], left, y, _LABEL_WIDTH, colours.MIST, RIGHT)
        canvas.text(art.SMALL, text[words.JOKER], right, y, _LABEL_WIDTH, colours.MIST)
