"""A puzzle on the rack, whose tiles move as they do at the table."""

from assets import words

from handheld.gfx import colours
from handheld.hardware import roles
from handheld.table.rack import AT_REST, LIFTED
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING
from okey.puzzles import WHICH_TILE

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.puzzles.scene import PuzzleScene
    from handheld.ui.chrome import Chrome, Hints


class Puzzle(Screen):
    """It answers MENU; MELD, to carry one; THROW, of the tile at the cursor; or DONE."""

    asks = True  # Two presses of ok that were meant for the last screen would throw a tile.

    def __init__(self, chrome: "Chrome", scene: "PuzzleScene", goal: int) -> None:
        super().__init__(chrome)
        self.scene = scene
        self._goal = goal
        self._sorts_by_number = False

    def key(self, role: int, repeat: bool) -> int | None:
        rack, gathering = self.scene.rack, self.scene.gathering
        if direction(role):
            rack.move(direction(role), role in (roles.LEFT, roles.RIGHT), [])
            if not rack.carrying:
                return None
        elif role == roles.OK:
            if not rack.carrying:
                rack.lift()
            elif rack.carrying != LIFTED:
                rack.carrying = AT_REST
            elif self.scene.kind == WHICH_TILE:
                return words.THROW
            else:
                gathering.pick(rack.tile())
                self.chrome.device.beep("tile")
        elif role == self._meld_key():
            return words.LIFT_RUN
        elif rack.carrying:
            rack.put_back()
        elif role == roles.SORT:
            gathering.sort(self._sorts_by_number)
            self._sorts_by_number = not self._sorts_by_number
        else:
            return words.MENU
        gathering.look()
        return words.DONE if self.is_solved() else None

    def is_solved(self) -> bool:
        scene = self.scene
        if scene.kind == WHICH_TILE or scene.rack.carrying:
            return False
        return scene.gathering.total >= self._goal

    def draw(self, canvas: "Canvas") -> None:
        scene, text = self.scene, self.chrome.text
        rack = scene.rack
        if rack.carrying == LIFTED:
            ok_word, line_word = self._use_of_the_tile()
            line, colour = text[line_word], colours.WHITE
        else:
            ok_word = words.PUT_DOWN if rack.carrying else words.LIFT
            line, colour = text[words.PUZZLE_STATES + scene.kind], colours.GOLD
            if scene.kind != WHICH_TILE:
                line %= scene.gathering.total
        scene.draw(canvas, self._hints(ok_word), (rack.tile(),))
        scene.draw_line(line, colour)
        is_carried = rack.carrying != AT_REST
        scene.shelf.draw_cursor(canvas, bytes((rack.tile(),)), rack.cursor, 0, is_carried)

    def _use_of_the_tile(self) -> tuple[int, int]:
        """What a second press does, as the word for the key and that of a sentence."""
        gathering, tile = self.scene.gathering, self.scene.rack.tile()
        if self.scene.kind == WHICH_TILE:
            return words.THROW, words.PUZZLE_THROW_OR_CARRY
        if not gathering.is_built(tile):
            return words.PUZZLE_ADD, words.PUZZLE_ADD_OR_CARRY
        if gathering.can_be_spared(tile):
            return words.PUZZLE_TAKE_OUT, words.PUZZLE_TAKE_OUT_OR_CARRY
        return words.PUZZLE_UNDO, words.PUZZLE_UNDO_OR_CARRY

    def _hints(self, ok_word: int) -> "Hints":
        if not self.scene.rack.carrying:
            return (roles.OK, ok_word), (roles.SORT, words.SORT), (roles.MENU, words.MENU)
        hints: Hints = (roles.OK, ok_word), (roles.BACK, words.CANCEL)
        meld_key = self._meld_key()
        return hints if meld_key is None else hints + ((meld_key, words.LIFT_RUN),)

    def _meld_key(self) -> int | None:
        """The role that picks up the whole meld of a tile just lifted, if there is one."""
        rack, device = self.scene.rack, self.chrome.device
        if rack.carrying != LIFTED or not self.scene.gathering.is_meld(rack.run_at_cursor()):
            return None
        if device.has(roles.SORT):
            return roles.SORT
        return roles.MENU if device.has(roles.BACK) else None  # Or else it has to cancel.
