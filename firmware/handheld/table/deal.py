"""A short deal: the tiles go round, the indicator is turned and the okey is named."""

from time import ticks_ms

from assets import words

from handheld.gfx import colours
from handheld.hardware import roles
from handheld.table.scene import DEALING, IN_PLAY, INDICATOR_TURNED, OKEY_NAMED
from handheld.table.talk import remark
from handheld.ui.screen import CLOSED, Screen, remaining
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.table.scene import Scene
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

_FRAME_MS = const(35)
_FRAMES_A_TILE = const(4)
# The frame at which each stage ends.
_DEALT = const(32)
_TURNED = const(50)
_NAMED = const(84)


class Deal(Screen):
    """Any key skips it."""

    def __init__(self, chrome: "Chrome", scene: "Scene", talk: bool) -> None:
        super().__init__(chrome)
        self.scene = scene
        self._talk = talk
        self._frame = 0

    def key(self, role: int, repeat: bool) -> int:
        return CLOSED

    def work(self) -> "Task[int]":
        self.chrome.device.beep("deal")
        started = ticks_ms()
        while left := remaining(started, _NAMED * _FRAME_MS):
            frame = _NAMED - (left + _FRAME_MS - 1) // _FRAME_MS
            if frame > _DEALT:  # nothing moves now
                frame = _DEALT if frame < _TURNED else _TURNED
            if frame != self._frame:
                self._frame = frame
                self.stale = True
            yield (left - 1) % _FRAME_MS + 1
        return CLOSED

    def draw(self, canvas: "Canvas") -> None:
        scene, frame, text = self.scene, self._frame, self.chrome.text
        tiles = [tile for tile in scene.rack.slots if tile]
        undealt = tiles[len(tiles) * frame // _DEALT :]
        stage = self._stage()
        scene.stage = stage
        scene.draw(canvas, ((roles.OK, words.SKIP),), undealt)
        scene.stage = IN_PLAY
        if stage == DEALING:
            self._draw_greeting()
            self._draw_tile_in_flight(canvas, undealt[0])
        elif stage == INDICATOR_TURNED:
            indicator = bytes((scene.round.indicator,))
            scene.draw_line(text[words.INDICATOR_IS], colours.WHITE, indicator)
        else:
            message = scene.okey_message()
            self.chrome.draw_line(message.text, scene.message_y(), message.colour, message.tiles)

    def _stage(self) -> int:
        if self._frame < _DEALT:
            return DEALING
        return INDICATOR_TURNED if self._frame < _TURNED else OKEY_NAMED

    def _draw_greeting(self) -> None:
        scene = self.scene
        if not self._talk:
            scene.draw_line(self.chrome.text[words.DEALING], colours.WHITE)
            return
        seat = scene.round.dealer or 1  # the person's own deal is greeted from the right
        variety = scene.session.match.round_number + 1
        hello = remark(words.TALK_HELLO, scene.session.cast[seat], variety)
        scene.draw_line(scene.quote(seat, hello), colours.SKIN)

    def _draw_tile_in_flight(self, canvas: "Canvas", next_tile: int) -> None:
        """One tile on its way from the stock to a seat, which is the next one every few frames."""
        scene = self.scene
        throws, step = divmod(self._frame, _FRAMES_A_TILE)
        seat = (scene.round.turn + throws) % len(scene.round.hands)
        x, y = scene.stock_position()
        to_x, to_y = scene.hand_position(seat, scene.rack.find(next_tile))
        x += (to_x - x) * (step + 1) // _FRAMES_A_TILE
        y += (to_y - y) * (step + 1) // _FRAMES_A_TILE
        scene.draw_moving_tile(canvas, 0, x, y)
