"""MicroPython's rp2 build on an emulated RP2350, with a board's panel and keys at its pins."""

from pico_okey.dev.rp2350.rig import Rp2350

__all__ = ["Rp2350"]
