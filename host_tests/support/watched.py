"""The one way in which tests observe what is drawn: the texts of each frame."""

from contextlib import contextmanager
from unittest.mock import patch

from handheld.gfx import glass
from handheld.gfx.canvas import Canvas

texts = []  # of the latest frame, bare numbers included
_drawing = []  # the same for the frame being drawn, each with its place
_kept = []


def unpainted():
    """Frames are drawn and checked, but not turned into pixels, which is most of a test's time."""

    def mark_one_column(spans, old, new):  # so that `settle` still sees the glass change
        end = 4 * int.from_bytes(new[:2], "little")
        spans[1] = max(spans[1], old[:end] != new[:end])

    return patch.multiple(glass, paint_band=lambda *_: 0, mark_changes=mark_one_column)


@contextmanager
def watched_text():
    """Fail at once on text that is cut, lacks a glyph, or runs into other text of its frame."""
    write, clear, keep, repeat = Canvas._write, Canvas.clear, Canvas.keep, Canvas.repeat
    box = Canvas.box

    def checked_write(canvas, font, text, x, y, limit, colour):
        flaws = canvas.flaws
        end = write(canvas, font, text, x, y, limit, colour)
        assert canvas.flaws == flaws, f"{text!r} is clipped or lacks a glyph"
        if colour >= 0 and text:
            line = canvas.sheet(font)[0]
            place = x, end, y + line // 5, y + line * 4 // 5
            _note(text if isinstance(text, str) else text.decode(), place)
        return end

    def checked_box(canvas, x, y, width, height, *style):
        if width == canvas.width:  # a band across the glass hides the texts that it lies over
            _drawing[:] = [(t, at) for t, at in _drawing if at[3] <= y or at[2] >= y + height]
        box(canvas, x, y, width, height, *style)

    def checked_clear(canvas):
        if _drawing:
            texts[:] = [text for text, _ in _drawing]
        _drawing.clear()
        clear(canvas)

    def checked_keep(canvas):
        _kept[:] = _drawing
        keep(canvas)

    def checked_repeat(canvas):
        if repeated := repeat(canvas):
            _drawing[:] = _kept
        return repeated

    _drawing.clear()
    with patch.multiple(
        Canvas,
        box=checked_box,
        _write=checked_write,
        clear=checked_clear,
        keep=checked_keep,
        repeat=checked_repeat,
    ):
        yield


def on_glass():
    """All the words of the latest frame, under `watched_text`. Tiles and bare numbers are not."""
    return " ".join(" ".join(text for text in texts if not text.isdigit()).split())


def _note(text, place):
    left, right, top, bottom = place
    for other, (other_left, other_right, other_top, other_bottom) in _drawing:
        apart = right <= other_left or other_right <= left
        apart = apart or bottom <= other_top or other_bottom <= top
        # Numbers on tiles may slide over text.
        assert apart or text.isdigit() or other.isdigit(), f"{text!r} runs into {other!r}"
    _drawing.append((text, place))
