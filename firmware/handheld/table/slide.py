"""A tile on its way across the table. It slows down as it arrives."""

from time import ticks_ms

from handheld.ui.screen import remaining
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.table.scene import Point

FRAME_MS = const(25)


class Slide:
    def __init__(self, tile: int, start: "Point", end: "Point", duration_ms: int) -> None:
        """Tile 0 shows its back."""
        self.tile = tile
        self._start = start
        self._end = end
        self._duration_ms = duration_ms
        self._started_at = ticks_ms()
        self._frames = duration_ms // FRAME_MS + 1
        self._frames_left = self._frames

    def advance(self) -> int:
        """Move on to the frame that is due. Returns the ms until the next, or 0 on arrival."""
        left = remaining(self._started_at, self._duration_ms)
        self._frames_left = (left + FRAME_MS - 1) // FRAME_MS
        return (left - 1) % FRAME_MS + 1 if left else 0

    def position(self) -> "Point":
        (start_x, start_y), (x, y) = self._start, self._end
        to_go, whole_way = self._frames_left**2, self._frames**2
        return x + (start_x - x) * to_go // whole_way, y + (start_y - y) * to_go // whole_way
