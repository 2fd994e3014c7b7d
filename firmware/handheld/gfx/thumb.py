"""Turns a frame's shapes into the pixels of a band, in Armv6-M assembler. See raster.py.

Viper takes four times as long over this, and five times the RAM. The simulator runs `painter.py`
instead, and a test on the emulated chip holds the two to the same pixels.
"""

# The assembler's mnemonics and registers are names that only MicroPython's compiler knows.
# mypy: ignore-errors
# ruff: noqa: F821, ANN001, ANN201

from array import array

from handheld.gfx.art import SHEETS
from handheld.gfx.colours import PALETTE
from handheld.gfx.raster import CORNERS, GLYPH_HEADER, LEFT, ROWS, SPREAD, TOP, WIDTH
from okey.native import const

# The routine's memory, by byte offset. First the band:
_LEFT = const(0)
_RIGHT = const(4)
_TOP = const(8)
_BOTTOM = const(12)
_STRIDE = const(16)  # bytes in a row
_ORIGIN = const(20)  # the address that the glass's top left pixel would have
# Then the shape that is being painted:
_SHAPE = const(24)  # its address
_LAST_SHAPE = const(28)
_SHAPE_LEFT = const(32)
_SHAPE_RIGHT = const(36)
_ROW = const(40)  # its next row
_STOP = const(44)  # the row after its last in this band
_INK = const(48)  # two pixels of its colour
_SPREAD_INK = const(52)
_SOURCE = const(56)  # a box's radius, or the address of a glyph's next row in quarters of a byte
_START = const(60)  # the address in the band of a glyph's next row
_LENGTH = const(64)  # of that row, in bytes
# Then what `locate` writes:
_SPREAD = const(68)
_PALETTE = const(72)
_CORNERS = const(76)
_SHEETS = const(80)  # the address of each

_memory = array("I", bytearray(_SHEETS + 4 * SHEETS))


@micropython.viper
def locate(sheets: object) -> object:
    """The routine's memory, with the addresses of these sheets. It is good until they change."""
    words = ptr32(_memory)
    words[_SPREAD >> 2] = SPREAD
    words[_PALETTE >> 2] = int(ptr8(PALETTE))
    words[_CORNERS >> 2] = int(ptr8(CORNERS))
    index = _SHEETS >> 2
    for sheet in sheets:
        words[index] = 0  # to the collector, an old address would keep a dropped sheet alive
        if sheet:
            words[index] = int(ptr8(sheet))
        index += 1
    return _memory


@micropython.asm_thumb
def paint_band(r0, r1, r2, r3):
    # Paint every shape that touches a band. The arguments are the band, the frame, what `locate`
    # returned, and the band's area. Nothing is written outside that area, whatever the frame holds.
    mov(r7, r2)  # r7 = the memory, throughout
    ldrh(r2, [r3, 2 * LEFT])
    ldrh(r4, [r3, 2 * WIDTH])
    str(r2, [r7, _LEFT])
    add(r5, r2, r4)
    str(r5, [r7, _RIGHT])
    lsl(r4, r4, 1)
    str(r4, [r7, _STRIDE])
    ldrh(r5, [r3, 2 * TOP])
    ldrh(r6, [r3, 2 * ROWS])
    str(r5, [r7, _TOP])
    add(r6, r6, r5)
    str(r6, [r7, _BOTTOM])
    mul(r4, r5)
    sub(r0, r0, r4)
    lsl(r2, r2, 1)
    sub(r0, r0, r2)
    str(r0, [r7, _ORIGIN])
    ldr(r0, [r1, 0])
    lsl(r0, r0, 2)
    add(r0, r0, r1)
    sub(r0, 8)
    str(r0, [r7, _LAST_SHAPE])
    sub(r1, 4)  # as if a shape came before the first
    str(r1, [r7, _SHAPE])

    # Find the next shape that touches the band.
    label(FIND)
    ldr(r0, [r7, _LAST_SHAPE])
    ldr(r1, [r7, _SHAPE])
    ldr(r2, [r7, _TOP])
    ldr(r3, [r7, _BOTTOM])
    label(SKIP)
    cmp(r1, r0)
    bcc(TRY)
    b(FINISHED)
    label(TRY)
    add(r1, 8)
    ldrb(r4, [r1, 0])  # r4 = its top
    cmp(r4, r3)
    bcs(SKIP)
    ldrb(r5, [r1, 1])  # r5 = its bottom
    cmp(r5, r2)
    bls(SKIP)
    str(r1, [r7, _SHAPE])
    cmp(r4, r2)
    bcs(TOP_CLIPPED)
    mov(r4, r2)
    label(TOP_CLIPPED)
    cmp(r5, r3)
    bls(BOTTOM_CLIPPED)
    mov(r5, r3)
    label(BOTTOM_CLIPPED)
    cmp(r4, r5)
    bcs(SKIP)
    str(r4, [r7, _ROW])
    str(r5, [r7, _STOP])
    ldr(r2, [r1, 0])  # r2 = its place
    ldr(r3, [r1, 4])  # r3 = its form
    lsl(r0, r2, 7)
    lsr(r0, r0, 23)
    str(r0, [r7, _SHAPE_LEFT])
    lsl(r1, r3, 23)
    lsr(r1, r1, 23)
    add(r1, r1, r0)
    str(r1, [r7, _SHAPE_RIGHT])
    bl(CLIP)
    ble(FIND)

    # Look up its colour, and whether it is a box or a glyph.
    lsr(r2, r2, 25)
    lsl(r2, r2, 1)
    ldr(r4, [r7, _PALETTE])
    add(r2, r2, r4)
    ldrb(r4, [r2, 1])
    lsl(r4, r4, 8)
    ldrb(r2, [r2, 0])
    orr(r2, r4)
    lsl(r4, r2, 16)
    orr(r2, r4)  # r2 = the ink
    lsl(r4, r3, 10)
    lsr(r4, r4, 19)  # r4 = the radius, or the glyph's start
    lsr(r3, r3, 22)  # r3 = the sheet
    bne(GLYPH)

    # A box is painted in runs of rows that are equally wide.
    str(r4, [r7, _SOURCE])
    label(RUN)
    ldr(r3, [r7, _ROW])
    ldr(r1, [r7, _SHAPE])
    ldrb(r0, [r1, 0])
    ldrb(r1, [r1, 1])  # r1 = its bottom
    ldr(r6, [r7, _SOURCE])
    mov(r4, r6)  # r4 = the rows to its nearer edge, or the radius if that is less
    sub(r0, r3, r0)
    cmp(r4, r0)
    bls(TOP_IS_FAR)
    mov(r4, r0)
    label(TOP_IS_FAR)
    sub(r0, r1, r3)
    cmp(r4, r0)
    bcc(BOTTOM_IS_FAR)
    sub(r4, r0, 1)
    label(BOTTOM_IS_FAR)
    lsl(r6, r6, 3)
    add(r6, r6, r4)
    ldr(r0, [r7, _CORNERS])
    add(r6, r6, r0)
    ldrb(r6, [r6, 0])  # r6 = the pixels that each corner leaves out
    add(r3, 1)  # r3 = the row after the run
    cmp(r6, 0)
    bne(RUN_MEASURED)
    sub(r3, r1, r4)  # straight sides go on until as near the bottom
    ldr(r0, [r7, _STOP])
    cmp(r3, r0)
    bls(RUN_MEASURED)
    mov(r3, r0)
    label(RUN_MEASURED)
    ldr(r0, [r7, _SHAPE_LEFT])
    add(r0, r0, r6)
    ldr(r1, [r7, _SHAPE_RIGHT])
    sub(r1, r1, r6)
    bl(CLIP)
    ldr(r4, [r7, _ROW])
    str(r3, [r7, _ROW])
    ble(RUN_DONE)
    sub(r3, r3, r4)  # r3 = the rows left in the run

    label(BOX_ROW)  # r1 bytes from r0: the two pixels at the ends, then the whole words
    strh(r2, [r0, 0])
    add(r5, r0, r1)
    sub(r5, 2)
    strh(r2, [r5, 0])  # r5 = the last pixel
    add(r4, r0, 2)
    lsr(r4, r4, 2)
    lsl(r4, r4, 2)  # r4 = the next word
    mov(r6, r5)
    sub(r6, 12)
    cmp(r4, r6)
    bcs(FEW_WORDS)
    label(FOUR_WORDS)
    str(r2, [r4, 0])
    str(r2, [r4, 4])
    str(r2, [r4, 8])
    str(r2, [r4, 12])
    add(r4, 16)
    cmp(r4, r6)
    bcc(FOUR_WORDS)
    b(FEW_WORDS)
    label(ONE_WORD)
    str(r2, [r4, 0])
    add(r4, 4)
    label(FEW_WORDS)
    cmp(r4, r5)
    bcc(ONE_WORD)
    ldr(r4, [r7, _STRIDE])
    add(r0, r0, r4)
    sub(r3, 1)
    bne(BOX_ROW)
    label(RUN_DONE)
    ldr(r3, [r7, _ROW])
    ldr(r0, [r7, _STOP])
    cmp(r3, r0)
    bcc(RUN)
    b(FIND)

    # A glyph has two bits of coverage for each pixel, with no padding between its rows.
    label(GLYPH)
    str(r0, [r7, _START])
    str(r1, [r7, _LENGTH])
    str(r2, [r7, _INK])
    lsl(r3, r3, 2)
    add(r3, r3, r7)
    ldr(r3, [r3, _SHEETS])
    add(r3, r3, r4)
    add(r3, GLYPH_HEADER)
    lsl(r3, r3, 2)  # r3 = its first pixel
    ldr(r0, [r7, _SHAPE_LEFT])
    add(r3, r3, r5)
    sub(r3, r3, r0)  # past the columns that are left of the band
    ldr(r1, [r7, _SHAPE_RIGHT])
    sub(r1, r1, r0)
    ldr(r0, [r7, _SHAPE])
    ldrb(r0, [r0, 0])
    ldr(r4, [r7, _ROW])
    sub(r4, r4, r0)
    mul(r4, r1)
    add(r3, r3, r4)  # and past the rows that are above it
    lsr(r4, r2, 8)
    lsl(r5, r2, 24)
    orr(r4, r5)  # the ink with its bytes swapped, in both halves
    ldr(r5, [r7, _SPREAD])
    and_(r4, r5)
    str(r4, [r7, _SPREAD_INK])

    label(GLYPH_ROW)
    str(r3, [r7, _SOURCE])
    ldr(r0, [r7, _START])  # r0 = the pixel
    ldr(r1, [r7, _LENGTH])
    add(r1, r1, r0)  # r1 = the row's end
    lsl(r5, r3, 30)
    lsr(r5, r5, 29)
    lsr(r3, r3, 2)  # r3 = the glyph's byte
    ldrb(r2, [r3, 0])
    add(r2, 255)
    add(r2, 1)
    lsr(r2, r5)  # r2 = what is left of that byte, under a 1 that marks its end
    ldr(r4, [r7, _INK])
    label(PIXEL)
    lsl(r5, r2, 30)
    beq(ADVANCE)
    lsr(r5, r5, 30)  # r5 = the coverage
    cmp(r5, 3)
    bne(BLEND)
    strh(r4, [r0, 0])
    label(ADVANCE)
    add(r0, 2)
    cmp(r0, r1)
    beq(GLYPH_ROW_DONE)
    lsr(r2, r2, 2)
    cmp(r2, 1)
    bne(PIXEL)
    add(r3, 1)
    ldrb(r2, [r3, 0])
    add(r2, 255)
    add(r2, 1)
    b(PIXEL)

    label(BLEND)  # ground + (ink - ground) * 3 * coverage / 8, in all three channels at once
    ldrb(r6, [r0, 0])
    lsl(r6, r6, 8)
    ldrb(r4, [r0, 1])
    orr(r6, r4)
    lsl(r4, r6, 16)
    orr(r6, r4)
    ldr(r4, [r7, _SPREAD])
    and_(r6, r4)  # r6 = the ground
    ldr(r4, [r7, _SPREAD_INK])
    sub(r4, r4, r6)
    mul(r5, r4)
    lsl(r4, r5, 1)
    add(r5, r5, r4)
    asr(r5, r5, 3)
    add(r5, r5, r6)
    ldr(r4, [r7, _SPREAD])
    and_(r5, r4)
    lsr(r4, r5, 16)
    orr(r5, r4)
    strb(r5, [r0, 1])
    lsr(r5, r5, 8)
    strb(r5, [r0, 0])
    ldr(r4, [r7, _INK])
    b(ADVANCE)

    label(GLYPH_ROW_DONE)
    ldr(r0, [r7, _START])
    ldr(r1, [r7, _STRIDE])
    add(r0, r0, r1)
    str(r0, [r7, _START])
    ldr(r3, [r7, _SOURCE])
    ldr(r0, [r7, _SHAPE_RIGHT])
    add(r3, r3, r0)
    ldr(r0, [r7, _SHAPE_LEFT])
    sub(r3, r3, r0)
    ldr(r0, [r7, _ROW])
    add(r0, 1)
    str(r0, [r7, _ROW])
    ldr(r1, [r7, _STOP])
    cmp(r0, r1)
    bcc(GLYPH_ROW)
    b(FIND)

    # Clip the columns from r0 to r1 to the band. It gives the first of them in r5, its address on
    # the next row in r0, and their length in bytes in r1, which the flags compare with 0.
    label(CLIP)
    ldr(r5, [r7, _LEFT])
    cmp(r0, r5)
    blt(LEFT_CLIPPED)
    mov(r5, r0)
    label(LEFT_CLIPPED)
    ldr(r6, [r7, _RIGHT])
    cmp(r1, r6)
    ble(RIGHT_CLIPPED)
    mov(r1, r6)
    label(RIGHT_CLIPPED)
    ldr(r0, [r7, _ROW])
    ldr(r6, [r7, _STRIDE])
    mul(r0, r6)
    ldr(r6, [r7, _ORIGIN])
    add(r0, r0, r6)
    lsl(r6, r5, 1)
    add(r0, r0, r6)
    lsl(r1, r1, 1)
    sub(r1, r1, r6)
    bx(lr)

    label(FINISHED)
