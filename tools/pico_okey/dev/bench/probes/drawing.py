"""Times a table's frames from inside. Times are in microseconds."""

from time import sleep_ms, ticks_diff, ticks_ms, ticks_us

from handheld.hardware import roles
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_REPAINTS = 5
_AT_REST_MS = 1500  # any longer wait is for a message to fade, or to save
_SLIDE_GAP = 150_000  # half the pause between two moves
_LEAST_SLIDE_FRAMES = 3


def time_repaints(app: "Any") -> list[int]:
    """The whole table drawn anew, with nothing kept from the last frame, and every pixel sent."""
    times = []
    for _ in range(_REPAINTS):
        _frames_until_rest(app)
        started = ticks_us()
        app.shell.glass.forget()
        app.shell.glass.canvas.kept = 0
        app.shell.screen.stale = True
        times.append(ticks_diff(_frames_until_rest(app, at_once=True)[0], started))
    return times


def slide_rates(app: "Any", slides: int) -> list[float]:
    """Frames a second in each slide, while the person draws and throws by pressing ok."""
    _frames_until_rest(app)
    rates: list[float] = []
    while len(rates) < slides:
        app.key(roles.OK, False)
        frames = _frames_until_rest(app)
        while frames:
            count = 1
            while count < len(frames) and ticks_diff(frames[count], frames[count - 1]) < _SLIDE_GAP:
                count += 1
            if count >= _LEAST_SLIDE_FRAMES:
                rates.append((count - 1) * 1e6 / ticks_diff(frames[count - 1], frames[0]))
            frames = frames[count:]
    return rates


def _frames_until_rest(app: "Any", at_once: bool = False) -> list[int]:
    """When each frame was whole on the glass. `at_once` stops at the first wait."""
    frames = []
    frame_done = app.device.frame_done

    def note_frame() -> None:
        frames.append(ticks_us())
        frame_done()

    app.device.frame_done = note_frame
    while 0 <= (wait := app.step(ticks_ms())) <= (0 if at_once else _AT_REST_MS):
        sleep_ms(wait)
    app.device.frame_done = frame_done
    return frames
