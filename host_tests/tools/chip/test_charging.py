"""What a charged chip pays beyond the instructions' own cycles."""

import pytest
from rp2040py.rp2040 import RP2040

from pico_okey.chip import Chip
from pico_okey.chip.fast_path import FastPath
from pico_okey.dev.bench import calibration

pytestmark = pytest.mark.chip

FLASH, RAM = 0x10000000, 0x20000000
MISS, WAY = 56, 8192
LOAD = (0x6808).to_bytes(2, "little")  # ldr r0, [r1]


def loader(charged):
    """A function that runs one load and gives what it cost beyond its two cycles."""
    mcu = RP2040()
    fast_path = FastPath(mcu, charged)
    mcu.sram[:2] = mcu.flash[0x100:0x102] = LOAD

    def load(address, code=RAM):
        mcu.core.registers[1], mcu.core.registers[15] = address, code
        return fast_path.run(1, 0)[0] - 2

    return load, fast_path


def timed(statement, setup, **options):
    source = f"""{setup}
from time import ticks_us
start = ticks_us(); {statement}; print(ticks_us() - start)
"""
    return int(Chip(installed=False, start=False, **options).run_code(source)) / 1000


def test_the_cache_has_lines_of_eight_bytes_in_two_ways():
    load, _ = loader(charged=True)
    assert [load(FLASH + offset) for offset in (0, 4, 8)] == [MISS, 0, MISS]
    assert [load(FLASH + way * WAY) for way in (1, 0, 2, 0, 1)] == [MISS, 0, MISS, 0, MISS]
    assert [load(RAM, code=FLASH + 0x100) for _ in range(2)] == [MISS, 0]


def test_dma_fills_the_cache_and_a_flush_empties_it():
    load, fast_path = loader(charged=True)
    assert fast_path.stream(FLASH, 2 * WAY) == 2048 * MISS
    assert (fast_path.stream(FLASH, 2 * WAY), fast_path.stream(RAM, 64), load(FLASH)) == (0, 0, 0)
    fast_path.flush_cache()
    assert load(FLASH) == MISS


def test_a_shuffled_layout_parts_the_lines_that_shared_a_set():
    load, fast_path = loader(charged=True)
    fast_path.shuffle_layout(1)
    assert [load(FLASH + way * WAY) for way in (0, 1, 2) * 2] == [MISS] * 3 + [0] * 3


def test_an_uncharged_chip_pays_nothing_for_flash():
    load, fast_path = loader(charged=False)
    assert (load(FLASH, code=FLASH + 0x100), fast_path.stream(FLASH, 64)) == (0, 0)


@pytest.mark.parametrize(("mode", "clocks"), [(0, 10), (1, 8.5)], ids=["mode 0", "mode 3"])
def test_spi_pauses_between_bytes_by_its_mode(mode, clocks):
    setup = f"""from machine import SPI, freq
freq(125_000_000, 125_000_000)
spi, frame = SPI(1, 62_500_000, polarity={mode}, phase={mode}), bytes(125_000)"""
    assert timed("spi.write(frame)", setup, charged=True) == pytest.approx(2 * clocks, abs=0.3)


def test_writing_to_the_flash_takes_its_time():
    erase_and_program = "flash.writeblocks(300, block)"
    setup = "import rp2\nflash, block = rp2.Flash(), bytes(4096)"
    extra = timed(erase_and_program, setup, charged=True) - timed(erase_and_program, setup)
    assert extra == pytest.approx(45 + 16 * 0.4, abs=0.6)


def test_writing_to_the_flash_flushes_the_cache():
    chip = Chip(installed=False, start=False, charged=True)
    chip.run_code("import rp2")
    unused = FLASH + 0x1FF000, 4096

    def misses_after(statement):
        chip.processor.fast_path.stream(*unused)
        chip.run_code(statement, fresh=False)
        return chip.processor.fast_path.stream(*unused) // MISS

    assert misses_after("pass") < misses_after("rp2.Flash().ioctl(6, 300)") == 512


def test_charging_brings_a_published_score_within_reach():
    chaos = calibration.PUBLISHED[0]
    uncharged, charged = (calibration.score(chaos, on) / chaos.score - 1 for on in (False, True))
    assert abs(charged) <= calibration.TOLERANCE < uncharged
