"""The four Picos: their chips, and where the official MicroPython keeps their files."""

import re
from typing import NamedTuple

from pico_okey.errors import UserError

_KB = 1024


class Pico(NamedTuple):
    name: str
    chip: str
    file_system_start: int
    flash_size: int

    @property
    def file_system_size(self) -> int:
        return self.flash_size - self.file_system_start


# From MICROPY_HW_FLASH_STORAGE_BYTES in MicroPython's board definitions.
PICO = Pico("pico", "RP2040", 640 * _KB, 2048 * _KB)
PICO_W = Pico("pico_w", "RP2040", 1200 * _KB, 2048 * _KB)
PICO2 = Pico("pico2", "RP2350", 1024 * _KB, 4096 * _KB)
PICO2_W = Pico("pico2_w", "RP2350", 1536 * _KB, 4096 * _KB)
ALL = (PICO, PICO_W, PICO2, PICO2_W)


def named(name: str) -> Pico:
    """The Pico of that name, in any letter case and with any separators: `Pico 2 W`, `pico2w`."""
    for pico in ALL:
        if re.sub(r"[\s_-]", "", name).lower() == pico.name.replace("_", ""):
            return pico
    raise UserError(f"no Pico is called {name!r}: choose {', '.join(pico.name for pico in ALL)}")


def without_radio(pico: Pico) -> Pico:
    """The model whose build serves this one too."""
    return PICO if pico.chip == PICO.chip else PICO2


def suffix(pico: Pico) -> str:
    """What sets the builds for this Pico's chip apart in the cache."""
    return "" if pico.chip == PICO.chip else f"-{PICO2.name}"
