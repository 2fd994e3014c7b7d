"""What `thumb.py` does, for processors that cannot run it: the simulator's, and the browser's.

No Pico loads this. Viper keeps a kernel's first three arguments in registers, so the kernels take
their busiest locals as arguments, which come as 0. In inner loops `a ^ b` is a quick `a != b`.
"""

from framebuf import RGB565, FrameBuffer

from handheld.gfx.colours import PALETTE
from handheld.gfx.raster import CORNERS, GLYPH_HEADER, LEFT, ROWS, SPREAD, TOP, WIDTH
from okey.native import TYPE_CHECKING, const, micropython, ptr8, ptr16, ptr32

if TYPE_CHECKING:
    from array import array

_RUN = const(13)  # pixels that four bytes always hold, wherever in a byte they start


def locate(sheets: list) -> list:
    """These kernels take the sheets as they are."""
    return sheets


def paint_band(band: memoryview, frame: memoryview, sheets: list, area: "array[int]") -> None:
    fill = FrameBuffer(band, area[WIDTH], area[ROWS], RGB565).fill_rect
    _paint_shapes(band, 0, 0, frame, sheets, fill, area)


@micropython.viper
def _paint_glyphs(
    pixels: ptr16, target: int, bits: int, shapes: ptr32, index: int, sheet: object, area: ptr16
) -> int:
    """Blend in the glyph at `index`, and those after it that have the same sheet and colour.

    Returns the index of the last. A call costs as much as a glyph, so a line of text shares one.
    """
    atlas = ptr8(sheet)
    width = area[WIDTH]
    kind = shapes[index] >> 25 | shapes[index + 1] >> 22 << 6
    palette = ptr8(PALETTE)
    ink = palette[(kind & 0x3F) << 1] | palette[((kind & 0x3F) << 1) + 1] << 8
    ground = faint = firm = -1  # the two blends of the ink with the ground, which seldom changes
    while index < shapes[0] and shapes[index] >> 25 | shapes[index + 1] >> 22 << 6 == kind:
        bits = shapes[index]
        target = shapes[index + 1]
        index += 2
        size = target & 0x1FF
        x = (bits >> 16 & 0x1FF) - area[LEFT]
        y = (bits & 0xFF) - area[TOP]
        bottom = (bits >> 8 & 0xFF) - area[TOP]
        if bottom > area[ROWS]:
            bottom = area[ROWS]
        source = ((target >> 9 & 0x1FFF) + GLYPH_HEADER) * 4 - x
        if y < 0:
            source -= y * size
            y = 0
        end = x + size if x + size < width else width
        if x < 0:
            x = 0
        while y < bottom:
            column = x
            while column < end:
                # Take a run of pixels into one word, and stop at the last of them that has ink.
                target = (source + column) >> 2
                bits = atlas[target] | atlas[target + 1] << 8 | atlas[target + 2] << 16
                bits = (bits | atlas[target + 3] << 24) >> (((source + column) & 3) << 1)
                bits &= (1 << 2 * (end - column if end - column < _RUN else _RUN)) - 1
                target = y * width + column
                while bits:
                    while not bits & 3:
                        bits >>= 2
                        target += 1
                    if not bits & 3 ^ 3:
                        pixels[target] = ink
                    else:
                        if pixels[target] ^ ground:
                            ground = pixels[target]
                            over = (((ink & 0xFF) << 8 | ink >> 8) * 0x10001) & SPREAD
                            under = (((ground & 0xFF) << 8 | ground >> 8) * 0x10001) & SPREAD
                            mix = (5 * under + 3 * over) >> 3 & SPREAD
                            mix |= mix >> 16
                            faint = (mix & 0xFF) << 8 | mix >> 8 & 0xFF
                            mix = (under + 3 * over) >> 2 & SPREAD
                            mix |= mix >> 16
                            firm = (mix & 0xFF) << 8 | mix >> 8 & 0xFF
                        pixels[target] = faint if bits & 1 else firm
                    bits >>= 2
                    target += 1
                column += _RUN
            source += size
            y += 1
    return index - 2


@micropython.viper
def _paint_shapes(
    pixels: ptr16, target: int, end: int, frame: object, sheets: object, fill: object, area: ptr16
) -> int:
    """Paint every shape that touches a band. `fill` is its FrameBuffer's `fill_rect`."""
    shapes = ptr32(frame)
    palette = ptr8(PALETTE)
    corners = ptr8(CORNERS)
    top = area[TOP]
    width = area[WIDTH]
    rows = area[ROWS]
    index = -1
    last = shapes[0] - 2
    while index ^ last:
        index += 2
        target = shapes[index]
        if target >> 8 & 0xFF <= top or target & 0xFF >= top + rows:
            continue
        end = shapes[index + 1]
        x = (target >> 16 & 0x1FF) - area[LEFT]
        size = end & 0x1FF
        if x >= width or x + size <= 0:
            continue
        if end >> 22:
            sheet = sheets[end >> 22]  # type: ignore[index]
            index = int(_paint_glyphs(pixels, 0, 0, shapes, index, sheet, area))
            continue
        ink = palette[target >> 25 << 1] | palette[(target >> 25 << 1) + 1] << 8
        y = (target & 0xFF) - top
        bottom = (target >> 8 & 0xFF) - top
        # The rows with corners are painted here, which is quicker than a call for each.
        at = end >> 9 << 3
        while corners[at]:
            inset = corners[at]
            bottom -= 1
            row = y
            while row <= bottom:
                if row >= 0 and row < rows:
                    target = x + inset if x + inset > 0 else 0
                    end = x + size - inset if x + size - inset < width else width
                    if end > target:
                        end += row * width
                        target += row * width
                        while target ^ end:
                            pixels[target] = ink
                            target += 1
                row += bottom - y or 1
            y += 1
            at += 1
        if y < rows and bottom > 0:
            fill(x, y, size, bottom - y, ink)  # type: ignore[operator]
    return 0
