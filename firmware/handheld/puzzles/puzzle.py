"""A puzzle on the rack, whose tiles move as they do at the table."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import LEFT, RIGHT
from handheld.gfx.tile_art import TileSize
from handheld.hardware import roles
from handheld.table.rack import LIFTED
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING, const
from okey.puzzles import WHICH_TILE, kind_of

if TYPE_CHECKING:
    from collections.abc import Container

    from handheld.gfx.canvas import Canvas
    from handheld.puzzles.gathering import Gathering
    from handheld.table.shelf import Shelf
    from handheld.ui.chrome import Chrome, Hints

ANSWERED = const(8)  # follows the roles


class PuzzleView:
    """The picture, which is also behind a meld that is being carried."""

    def __init__(
        self, chrome: "Chrome", number: int, gathering: "Gathering", goal: int, shelf: "Shelf"
    ) -> None:
        self.chrome, self.gathering, self.goal, self.shelf = chrome, gathering, goal, shelf
        self.rack = gathering.rack
        self.kind = kind_of(number)
        self.title = chrome.text[words.PUZZLE_TITLES + self.kind] % number

    def draw(self, canvas: "Canvas", hints: "Hints", left_out: "Container[int]") -> None:
        chrome, text, gathering = self.chrome, self.chrome.text, self.gathering
        indicator, joker = gathering.indicator, gathering.joker
        chrome.draw_page(self.title, hints)
        slots = self.rack.slots
        lines = [(at, len(run)) for at, run in gathering.melds if slots[at : at + len(run)] == run]
        self.shelf.draw(canvas, slots, lines, 0, left_out)
        room = self.shelf.top - 24 - chrome.top
        if room >= 72:
            y = chrome.top + (room - 66) // 2
            chrome.draw_line(text[words.PUZZLE_TASKS + self.kind], y, colours.WHITE)
            self._draw_indicator(canvas, y + 24)
        elif room >= 12:
            line = text[words.PUZZLE_INDICATOR]
            y = chrome.top + max(0, room - 16) // 2
            chrome.draw_line(line, y, colours.MIST, bytes((indicator,)), joker)

    def draw_line(self, text: str, colour: int) -> None:
        self.chrome.draw_line(text, max(self.chrome.top, self.shelf.top - 22), colour)

    def _draw_indicator(self, canvas: "Canvas", y: int) -> None:
        """It and the okey's own face, each with its name beside it."""
        size, text, middle = TileSize(22, 34), self.chrome.text, canvas.width // 2
        for side, tile in enumerate((self.gathering.indicator, self.gathering.joker)):
            x = middle + 4 if side else middle - 4 - size.width
            size.draw(canvas, tile, x, y, 0, colours.IVORY)
            x, align = (x + size.width + 6, LEFT) if side else (x - 80, RIGHT)
            label = text[words.JOKER if side else words.INDICATOR]
            canvas.text(art.SMALL, label, x, y + size.height // 2 - 8, 74, colours.MIST, align)


class Puzzle(Screen):
    """Answers MENU; SORT, to carry a meld; or ANSWERED, by the rack or the tile at the cursor."""

    def __init__(self, chrome: "Chrome", view: PuzzleView) -> None:
        super().__init__(chrome)
        self.view = view
        self._by_number = False

    def key(self, role: int, repeat: bool) -> int | None:
        view = self.view
        rack, gathering = view.rack, view.gathering
        if direction(role):
            rack.move(direction(role), role <= roles.RIGHT, [])
        elif role == self._meld_key():
            return roles.SORT
        elif role != roles.OK and rack.carrying:
            rack.put_back()
        elif role == roles.SORT:
            gathering.sort(self._by_number)
            self._by_number = not self._by_number
        elif role != roles.OK:
            return roles.MENU
        elif not rack.carrying:
            rack.lift()
        elif rack.carrying != LIFTED:
            rack.carrying = 0
        elif view.kind == WHICH_TILE:
            return ANSWERED
        else:
            gathering.pick(rack.tile())
            self.chrome.device.beep("tile")
        if role >= roles.OK or rack.carrying:
            gathering.look()
        return ANSWERED if self.solved() else None

    def solved(self) -> bool:
        view = self.view
        reached = view.gathering.total >= view.goal
        return reached and view.kind != WHICH_TILE and not view.rack.carrying

    def draw(self, canvas: "Canvas") -> None:
        view, text = self.view, self.chrome.text
        rack, throws = view.rack, view.kind == WHICH_TILE
        tile, colour = rack.tile(), colours.WHITE
        if rack.carrying == LIFTED:
            use = 2 if throws else view.gathering.is_built(tile)
            word, line = words.PUZZLE_USES + use, text[words.PUZZLE_LIFTED + use]
        else:
            word = words.PUT_DOWN if rack.carrying else words.LIFT
            line, colour = text[words.PUZZLE_STATES + view.kind], colours.GOLD
            if not throws:
                line %= view.gathering.total
        hints: Hints = ((roles.OK, word),)
        if not rack.carrying:
            hints += (roles.SORT, words.SORT), (roles.MENU, words.MENU)
        else:
            hints += ((roles.BACK, words.CANCEL),)
            if self._meld_key() >= 0:
                hints += ((self._meld_key(), words.MELD),)
        view.draw(canvas, hints, (tile,))
        view.draw_line(line, colour)
        view.shelf.draw_cursor(canvas, bytes((tile,)), rack.cursor, 0, rack.carrying > 0)

    def _meld_key(self) -> int:
        """The role that picks up the whole meld of a tile just lifted, or -1 if it is in none."""
        view = self.view
        for slot, run in view.gathering.melds if view.rack.carrying == LIFTED else ():
            if 0 <= view.rack.cursor - slot < len(run):
                return roles.SORT if self.chrome.device.has(roles.SORT) else roles.MENU
        return -1
