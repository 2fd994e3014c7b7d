"""Small UF2 files, packed here from the format's specification."""

import struct

from pico_okey.boards import ready

FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59, "RISC-V": 0xE48BFF5A}


def packed(program, chip="RP2040"):
    pieces = [program[start : start + 256] for start in range(0, len(program), 256)]
    blocks = b""
    for number, piece in enumerate(pieces):
        place = (0x10000000 + 256 * number, 256, number, len(pieces), FAMILIES[chip])
        blocks += struct.pack("<8I476sI", 0x0A324655, 0x9E5D5157, 0x2000, *place, piece, 0x0AB16F30)
    return blocks


def empty_slot():
    """The constant that freezing the unwired `board_config` leaves in the flash."""
    constants = []
    exec(ready.unwired_module(), {"exec": constants.append})
    return constants[0]
