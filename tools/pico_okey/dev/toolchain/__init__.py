"""MicroPython builds, made on first use and kept in the user's cache folder."""

from pico_okey.dev.toolchain.frozen import bare_pico2_uf2, frozen_uf2
from pico_okey.dev.toolchain.rp2 import stock_uf2
from pico_okey.dev.toolchain.unix import current_unix_port, unix_port

__all__ = ["bare_pico2_uf2", "current_unix_port", "frozen_uf2", "stock_uf2", "unix_port"]
