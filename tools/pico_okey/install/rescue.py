"""A way into a Pico whose own boot.py or main.py keeps everybody out.

The rp2 port has no safe mode, and copying a UF2 keeps the files. But the two names are plain
strings in every build, so a copy of the UF2 with other names in their place runs neither file.
"""

import re

from pico_okey.errors import UserError
from pico_okey.uf2 import Uf2

MARK = " SAFE RP2"  # in the machine's name, so that `flash` knows such a MicroPython
ADVICE = "if its own boot.py or main.py has locked it up, see `pico-okey rescue --help`"

# The end of "_boot.py", which mounts the file system, changes too. So does the name that it is
# frozen under, so it still runs.
_CHANGES = {b"boot.py\0": b"boot.no\0", b"main.py\0": b"main.no\0", b" with RP2": MARK.encode()}
_MACHINE = re.compile(rb"([A-Za-z][\w +().-]*) with RP2")


def safe_uf2(uf2: Uf2) -> bytes:
    """A MicroPython UF2, changed to go straight to its REPL."""
    program = uf2.program
    if MARK.encode() in program:
        raise UserError("it is a rescue UF2 already: copy it onto the Pico's drive")
    for old, new in _CHANGES.items():
        if old not in program:
            raise UserError("it is not MicroPython for a Pico")
        program = program.replace(old, new)
    return uf2.with_program(program)


def model(uf2: Uf2) -> str:
    """The board that a MicroPython UF2 says that it is for, such as "Raspberry Pi Pico W"."""
    # Other bytes may run into the name, so its shortest copy is the true one.
    names = _MACHINE.findall(uf2.program)
    if not names:
        raise UserError("it is not MicroPython for a Pico")
    return min(names, key=len).decode()
