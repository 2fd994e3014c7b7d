"""How frames and bands are laid out, and the viper kernels that compare two frames.

A frame is a buffer of 32-bit words. Word 0 is the index one past the last shape. Then each shape
takes two words, back to front:

    place   bits 0-7 top    8-15 bottom (exclusive)    16-24 left    25-30 colour
    form    bits 0-8 width  9-21 a box's corner radius, or where a glyph starts in its sheet
            22-29 that sheet (see art.py), or 0 for a box

Changes are noted as a (left, right) *span* for every SPAN_ROWS rows of the glass. Pixels go to a
*band*: some rows of RGB565, high byte first, whose *area* says where on the glass they lie.
`thumb.py` paints a band on a Pico, and `painter.py` on any other processor.
"""

from okey.native import const, micropython, ptr16, ptr32

SPAN_SHIFT = const(4)
SPAN_ROWS = const(1 << SPAN_SHIFT)
# The 16-bit fields of an area.
LEFT = const(0)
TOP = const(1)
WIDTH = const(2)
ROWS = const(3)
AREA_FIELDS = const(4)

GLYPH_HEADER = const(5)  # bytes before a glyph's pixels
# RGB565 with green moved to the upper half, so that one multiplication scales all three channels.
SPREAD = const(0x07E0F81F)
# Eight bytes for each radius: by rows from the edge, the pixels that a rounded corner leaves out.
CORNERS = (
    b"\0\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\2\1\0\0\0\0\0\0\3\1\1\0\0\0\0\0"
    b"\4\2\1\1\0\0\0\0\4\2\1\1\0\0\0\0\5\3\2\1\1\0\0\0\5\3\2\1\1\0\0\0"
)
# How far ahead, in words, to look for a shape in the old frame. A miss only costs a repaint.
_LOOK_AHEAD = const(128)


@micropython.viper
def _widen_spans(spans: object, frame: object, index: int, end: int) -> int:
    """Grow the spans to cover the shapes from `index` up to `end`."""
    span = ptr16(spans)
    shapes = ptr32(frame)
    while index < end:
        place = shapes[index]
        left = place >> 16 & 0x1FF
        right = left + (shapes[index + 1] & 0x1FF)
        at = (place & 0xFF) >> SPAN_SHIFT << 1
        last = ((place >> 8 & 0xFF) - 1) >> SPAN_SHIFT << 1
        while at <= last:
            if span[at + 1] == 0 or left < span[at]:
                span[at] = left
            if right > span[at + 1]:
                span[at + 1] = right
            at += 2
        index += 2
    return 0


@micropython.viper
def _mark(
    old: ptr32, twin: int, place: int, old_frame: object, new_frame: object, spans: object
) -> int:
    # Viper keeps three arguments in registers, so the busiest locals come first. In the inner loop
    # `a ^ b` is `a != b`, in half the time.
    old = ptr32(old_frame)
    new = ptr32(new_frame)
    old_end = old[0]
    new_end = new[0]
    # With the common ending set aside, a change of any length leaves what follows it alone.
    while old_end > 1 and new_end > 1:
        if old[old_end - 2] != new[new_end - 2] or old[old_end - 1] != new[new_end - 1]:
            break
        old_end -= 2
        new_end -= 2
    old_start = 1  # the shapes before these two are matched or marked
    new_start = 1
    index = 1
    while index < new_end:
        place = new[index]
        stop = old_start + _LOOK_AHEAD
        if stop > old_end:
            stop = old_end
        twin = old_start
        while twin ^ stop:
            if not old[twin] ^ place and old[twin + 1] == new[index + 1]:
                if twin > old_start:
                    _widen_spans(spans, old_frame, old_start, twin)
                if index > new_start:
                    _widen_spans(spans, new_frame, new_start, index)
                old_start = twin + 2
                new_start = index + 2
                break
            twin += 2
        index += 2
    _widen_spans(spans, old_frame, old_start, old_end)
    _widen_spans(spans, new_frame, new_start, new_end)
    return 0


def mark_changes(spans: object, old_frame: object, new_frame: object) -> None:
    """Widen the spans over every shape outside a common subsequence of the two frames."""
    _mark(old_frame, 0, 0, old_frame, new_frame, spans)
