"""The keys' handler and sleep on the emulated RP2350, whose registers are not the RP2040's."""

import pytest

from host_tests.handheld.hardware.test_on_chip import SLEEPS, START
from host_tests.support.flash_images import blank, copy_stock, put_files
from pico_okey import boards
from pico_okey.dev.rp2350 import Rp2350
from pico_okey.dev.toolchain.picos import PICO2
from pico_okey.install import bundle

pytestmark = pytest.mark.chip


def asleep(before_sleep):
    flash = blank(PICO2)
    copy_stock(flash, PICO2)
    main = (START + SLEEPS.format(before_sleep)).encode()
    put_files(flash, PICO2, bundle.build(boards.load(boards.DEFAULT)) | {bundle.MAIN: main})
    chip = Rp2350(flash, usb=False)
    assert chip.wait(5000, lambda: chip.panel.pixel_bytes == 2 * 240 * 240 and chip.panel.asleep)
    return chip


def test_a_dip_does_not_wake_it_and_a_key_whose_edge_is_missed_does():
    with asleep("machine.Pin(21).irq(None)") as chip:
        chip.set_key("GP17", True, 100)
        chip.set_key("GP17", False, 100.001)
        assert not chip.wait(700, lambda: chip.panel.lit)
        chip.set_key("GP21", True)
        assert chip.wait(550, lambda: chip.panel.lit)
