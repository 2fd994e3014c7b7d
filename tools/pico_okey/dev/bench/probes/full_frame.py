"""The baseline for drawing: a whole RGB565 frame buffer, as the panel makers' demos use one."""

from time import ticks_diff, ticks_us

import board_config as board
import framebuf
from machine import SPI, Pin, freq

from handheld.hardware.startup import lcd

_FELT, _WOOD, _IVORY, _INK = 0x0803, 0x8482, 0xBCFF, 0x0000


def time_full_frame() -> int | None:
    """Microseconds to draw a plain table and send it, at the clocks that MicroPython boots with.

    None on a board whose heap cannot hold the buffer.
    """
    width, height = board.WIDTH, board.HEIGHT
    try:
        pixels = bytearray(2 * width * height)
    except MemoryError:
        return None
    frame = framebuf.FrameBuffer(pixels, width, height, framebuf.RGB565)
    panel = lcd(board)
    panel.wake()
    freq(freq(), 48_000_000)
    mode = 1 if board.CS is None else 0
    # The demos ask for far more than that peripheral clock can give, and get half of it.
    sck, mosi = Pin(board.SCK), Pin(board.MOSI)
    SPI(board.SPI, 100_000_000, polarity=mode, phase=mode, sck=sck, mosi=mosi, miso=None)

    started = ticks_us()
    frame.fill(_FELT)
    frame.fill_rect(0, height - 80, width, 80, _WOOD)
    for tile in range(20):  # a rack of 15, four piles and the indicator
        x, y = tile % 10 * 22, height - 36 - tile // 10 * 40
        frame.fill_rect(x, y, 20, 32, _IVORY)
        frame.text(str(tile % 13 + 1), x + 2, y + 4, _INK)
    panel.window(0, 0, width, height)
    panel.send(pixels)
    return ticks_diff(ticks_us(), started)
