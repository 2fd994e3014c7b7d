"""Any of the four Picos, on the emulator for its chip."""

from contextlib import contextmanager

from rp2040py.gpio_pin import GPIOPinState

from pico_okey.chip import Chip
from pico_okey.dev.rp2350 import Rp2350
from pico_okey.dev.toolchain import picos

_VSYS_CHANNEL, _VSYS_SWITCH = 3, 25
# The volts on GPIO 29 while GPIO 25 is low, and high. 0.6 is a third of the lowest VSYS allowed.
PLAIN, RADIO, UNWIRED = (0.6, 0.6), (0.09, 0.6), (0.0, 0.0)


@contextmanager
def switched_on(pico, flash, seed=0, usb=True, volts=None):
    """Power it up with this flash, which then holds whatever is there when the power is cut."""
    volts = volts or (PLAIN if pico == picos.without_radio(pico) else RADIO)
    low, high = (round(level / 3.3 * 4095) for level in volts)
    if pico.chip == "RP2350":
        adc = {_VSYS_CHANNEL: low}
        with Rp2350(flash, seed=seed, adc=adc, switched_vsys=high, usb=usb) as chip:
            yield chip
            flash[:] = chip.flash()
    else:
        with Chip(seed=seed, installed=False, start=False, usb=usb) as chip:
            mcu = chip.processor.mcu

            def switch(state, previous):
                mcu.adc.channel_values[_VSYS_CHANNEL] = high if state == GPIOPinState.HIGH else low

            mcu.flash[: len(flash)] = flash
            chip.reset(start=False)
            mcu.adc.channel_values[_VSYS_CHANNEL] = low
            mcu.gpio[_VSYS_SWITCH].add_listener(switch)
            yield chip
            flash[:] = bytes(mcu.flash[: len(flash)])
