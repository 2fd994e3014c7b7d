"""The ST7789's commands and memory, for the board files and the panel model."""

from enum import IntEnum

COLUMNS, ROWS = 240, 320
MY, MX, MV, BGR = 0x80, 0x40, 0x20, 0x08  # bits of MADCTL


class Command(IntEnum):
    SWRESET = 0x01
    SLPIN = 0x10
    SLPOUT = 0x11
    NORON = 0x13
    INVOFF = 0x20
    INVON = 0x21
    DISPOFF = 0x28
    DISPON = 0x29
    CASET = 0x2A
    RASET = 0x2B
    RAMWR = 0x2C
    MADCTL = 0x36
    COLMOD = 0x3A


# Voltages, porches and gamma: the registers that a board file may set, with their sizes.
TUNING_COUNTS = {
    0xB0: 2, 0xB2: 5, 0xB7: 1, 0xBB: 1, 0xC0: 1, 0xC2: 2, 0xC3: 1, 0xC4: 1, 0xC5: 1, 0xC6: 1,
    0xD0: 2, 0xD6: 1, 0xE0: 14, 0xE1: 14,
}  # fmt: skip

PARAMETER_COUNTS: dict[int, int] = {
    **dict.fromkeys(Command, 0),
    Command.CASET: 4,
    Command.RASET: 4,
    Command.MADCTL: 1,
    Command.COLMOD: 1,
    **TUNING_COUNTS,
}


def memory_size(madctl: int) -> tuple[int, int]:
    """How many columns and rows CASET and RASET reach."""
    return (ROWS, COLUMNS) if madctl & MV else (COLUMNS, ROWS)
