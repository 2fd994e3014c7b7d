"""Any of the four Picos, on the emulator for its chip."""

from contextlib import contextmanager

from pico_okey.chip import Chip
from pico_okey.dev.rp2350 import Rp2350
from pico_okey.dev.toolchain import picos

_VSYS_CHANNEL = 3


@contextmanager
def switched_on(pico, flash, seed=0, usb=True):
    """Power it up with this flash, which then holds whatever is there when the power is cut."""
    # With a radio the pin has 0.09 V. Without, it has a third of VSYS, here the lowest allowed.
    volts = 0.6 if pico == picos.without_radio(pico) else 0.09
    reading = round(volts / 3.3 * 4095)
    if pico.chip == "RP2350":
        with Rp2350(flash, seed=seed, adc={_VSYS_CHANNEL: reading}, usb=usb) as chip:
            yield chip
            flash[:] = chip.flash()
    else:
        with Chip(seed=seed, installed=False, start=False, usb=usb) as chip:
            mcu = chip.processor.mcu
            mcu.flash[: len(flash)] = flash
            chip.reset(start=False)
            mcu.adc.channel_values[_VSYS_CHANNEL] = reading
            yield chip
            flash[:] = bytes(mcu.flash[: len(flash)])
