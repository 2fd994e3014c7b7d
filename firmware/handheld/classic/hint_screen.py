"""The coach's advice, on the table itself: the tile is marked, and the reasons can be leafed."""

from assets import words

from handheld.classic.reasons import lines
from handheld.classic.scene import ClassicScene
from handheld.classic.session import INDICATOR, OFFER, STOCK, underlines
from handheld.gfx import colours
from handheld.hardware import roles
from handheld.table.rack import Rack
from handheld.table.shelf import Shelf
from handheld.ui.screen import CLOSED, Screen, direction
from okey.moves import DISCARD, DRAW, KIND, SHOW, TAKE, TILE
from okey.native import TYPE_CHECKING
from okey.tiles import FACE

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome, Hints
    from okey.round import Round


class Hint(Screen):
    def __init__(
        self,
        chrome: "Chrome",
        view: ClassicScene,
        move: int,
        distance: int,
        reasons: list,
        laid: Rack | None = None,
    ) -> None:
        """`laid` has the tiles as the coach sees them after the move."""
        super().__init__(chrome)
        text, round_ = chrome.text, view.round
        self.move, self.rack = move, view.rack
        # A copy of the rack carries the mark, so that the cursor moves only if the player asks.
        marked = Rack(view.rack.row)
        marked.slots, marked.fresh = view.rack.slots, view.rack.fresh
        marked.by_pairs = view.rack.by_pairs
        marked.cursor = OFFER if move == TAKE else INDICATOR if move == SHOW else STOCK
        tile = round_.piles[-1][-1] if move == TAKE else move & TILE
        if move & TILE:
            marked.cursor = _looser_twin(tile, marked, round_.indicator)
        # A lower rack makes room for the advice and a reason at once, where the glass allows.
        shelf = Shelf(chrome, round_.joker, chrome.canvas.height >= 228)
        self._both = shelf.top - view.shelf.top >= chrome.bar
        layout = view.top, view.bottom, view.line, view.size, view.middle, view.places
        self.view = ClassicScene(chrome, view.session, shelf if self._both else view.shelf, layout)
        advice = text[words.ADVICE + ((move - DRAW) >> 8)]
        if distance and move != SHOW:
            advice += " · " + text[words.AWAY] % distance
        elif move & KIND == DISCARD:
            advice = text[words.DO_NOT_FINISH]
        self.lines = [(advice, bytes((tile,)) if tile else b"", b"")]
        for reason in reasons:
            self.lines += lines(chrome, reason, view.name(1))
        # The coach may see melds that the rack does not show, so one line lays the tiles its way.
        self._marked, self._laid, self._laid_at = marked, laid or marked, -1
        if _faces(self._laid, round_) != _faces(marked, round_):
            breaks_a_meld = marked.tile() in list(b"".join(_melds(marked, round_)))
            self._laid_at = 1 if breaks_a_meld else 2
            self.lines.insert(self._laid_at, (text[words.LAID_SO], b"", b""))
        self.page, self.pages = 0, len(self.lines) - self._both

    def key(self, role: int, repeat: bool) -> int | None:
        """The ok key puts the cursor on the advice; the move is still the person's to make."""
        if role == roles.OK:
            self.rack.cursor, self.rack.carrying = self._marked.cursor, 0
            return CLOSED
        self.page = (self.page + direction(role)) % self.pages
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, view, pages = self.chrome, self.view, self.pages
        hints: Hints = ((roles.OK, words.POINT), (roles.BACK, words.BACK))
        word = words.MORE if self._both or self.page else words.WHY
        number = "%d/%d" % (self.page + 1, pages)
        in_the_bar = pages > 1 and not chrome.corner_keys
        view.rack = self._laid if self.page + self._both == self._laid_at else self._marked
        view.draw(canvas, () if in_the_bar else hints, (view.rack.tile(),))
        if in_the_bar:
            chrome.draw_hints((hints[0], (roles.RIGHT, word), hints[1]), 0, number)
        text, tiles, counts = self.lines[self.page + self._both]
        if self._both:
            advice, marked, _ = self.lines[0]
            y = view.bottom + (
                3 if not chrome.corner_keys else (view.shelf.top - view.bottom) // 2 - 8
            )
            chrome.draw_line(advice, y, colours.GOLD, marked, view.round.joker)
            y = view.line + 1 if chrome.corner_keys else y + 18
            chrome.draw_line(text, y, colours.WHITE, tiles, view.round.joker, counts)
        else:
            view.draw_line(text, colours.WHITE if self.page else colours.GOLD, tiles, counts)
        if chrome.corner_keys and pages > 1:
            chrome.draw_line(
                "%s ▶ %s" % (chrome.text[word], number), chrome.bar // 2 - 8, colours.MIST
            )
        view.draw_cursor(canvas, (view.rack.tile(),))


def _melds(rack: Rack, round_: "Round") -> list[bytes]:
    found = underlines(rack.slots, round_.indicator, rack.by_pairs)
    return [bytes(rack.slots[first : first + length]) for first, length in found]


def _faces(rack: Rack, round_: "Round") -> list[int]:
    """Those in the rack's melds."""
    return sorted(tile & FACE for meld in _melds(rack, round_) for tile in meld)


def _looser_twin(tile: int, rack: Rack, indicator: int) -> int:
    """Of the slots with this tile's face, the last that no underlined meld holds, if any is."""
    melded = underlines(rack.slots, indicator, False)
    slots = [slot for slot in rack.filled() if rack.slots[slot] & FACE == tile & FACE]
    free = [slot for slot in slots if not any(0 <= slot - at < size for at, size in melded)]
    return (free or slots)[-1]
