"""What the rig adds to the RP2350 emulator, and that its checks can fail."""

import struct
from itertools import islice

import pytest

from host_tests.support.flash_images import blank, copy_stock, put_files
from pico_okey.dev.rp2350 import Rp2350
from pico_okey.dev.toolchain.picos import PICO2
from pico_okey.sim import entropy_bytes
from pico_okey.sim.simulator import FirmwareError

pytestmark = pytest.mark.chip

NAP = "import machine, os, time\ntime.sleep_ms(20)\n"  # until USB is up


def flash_with(source):
    flash = blank(PICO2)
    copy_stock(flash, PICO2)
    put_files(flash, PICO2, {"/main.py": (NAP + source).encode()})
    return flash


def printed_by(source, ending):
    with Rp2350(flash_with(source), seed=7) as chip:
        assert chip.wait(500, lambda: ending in chip.printed), chip.printed
        return chip.printed


def test_files_and_the_simulator_s_entropy_last_through_a_soft_reset():
    source = """
with open("drawn", "ab") as file:
    file.write(os.urandom(8))
if "again" not in os.listdir():
    os.mkdir("again")
    machine.soft_reset()
with open("drawn", "rb") as file:
    print(file.read().hex(), "end")
"""
    assert bytes(islice(entropy_bytes(7), 16)).hex() in printed_by(source, "end")


def test_a_traceback_fails_the_run():
    with pytest.raises(FirmwareError, match="ZeroDivisionError"):
        printed_by("1 / 0", "never")


def test_micropython_1_25_s_own_limit_overclocks_the_flash_on_waking():
    flash = flash_with("machine.freq(125_000_000)\nmachine.lightsleep(10)")
    # The constants of rp2_flash_set_timing_internal's division, which rounds up.
    ours, its_own = (struct.pack("<II", hertz - 1, hertz) for hertz in (75_000_000, 133_000_000))
    assert flash.count(ours) == 1
    with Rp2350(flash.replace(ours, its_own)) as chip:
        with pytest.raises(FirmwareError, match="flash was clocked at 150 MHz"):
            chip.wait(100)
