"""The C fast path must be indistinguishable from rp2040py's own core."""

import random

import pytest
from rp2040py.rp2040 import RP2040

from pico_okey.chip import Chip
from pico_okey.chip.fast_path import FastPath
from pico_okey.sim.simulator import FirmwareError

pytestmark = pytest.mark.chip

RAM = 0x20000000
WORK = """
import time
@micropython.viper
def mix(words: ptr16, count: int) -> int:
    total = 0
    for index in range(count):
        total = (total * 31 + (words[index] >> 3) - index) & 0xFFFFFF
    return total
start = time.ticks_us()
table = {str(number): -number // 7 + number % 5 for number in range(30)}
print(sorted(table.values()), mix(bytes(range(200)), 100), 3**70 // 11, 2.5 / 7)
print(time.ticks_diff(time.ticks_us(), start))
"""


class Quiet:
    def info(self, component, message):
        pass


def state(mcu):
    core = mcu.core
    flags = core.n, core.z, core.c, core.v, core.pm, core.event_registered
    return list(core.registers), flags, bytes(mcu.sram[:0x2000])


def test_every_kind_of_instruction_has_the_same_effect_and_cost():
    chance = random.Random(1)
    ours, theirs = RP2040(), RP2040()
    theirs.logger = Quiet()
    fast_path = FastPath(ours)
    memory = chance.randbytes(0x2000)
    compared = 0
    for opcode in range(0, 0x10000, 3):
        code = opcode.to_bytes(2, "little") + (chance.getrandbits(16) | 0xD000).to_bytes(
            2, "little"
        )
        kinds = (
            RAM + 4 * chance.randrange(1024),
            4 * chance.randrange(1, 12),
            chance.getrandbits(32) | 1,
        )
        registers = [chance.choice(kinds) for _ in range(13)] + [RAM + 0x800, RAM + 1, RAM + 0x100]
        flags = [chance.random() < 0.5 for _ in range(4)]
        for mcu in (ours, theirs):
            mcu.sram[:0x2000] = memory
            mcu.sram[0x100:0x104] = code
            for number, value in enumerate(registers):
                mcu.core.registers[number] = value
            mcu.core.n, mcu.core.z, mcu.core.c, mcu.core.v = flags
        try:
            cycles, refused = fast_path.run(1, 0)
        except FirmwareError:  # unaligned
            continue
        is_shift_by_register = 0x4080 <= opcode < 0x4140 or 0x41C0 <= opcode < 0x4200
        # rp2040py strays from the manual in the carry of a shift by 0 or by more than 32.
        if is_shift_by_register and not 0 < registers[opcode >> 3 & 7] & 0xFF <= 32:
            continue
        if not refused:
            assert cycles == theirs.core.execute_instruction(), hex(opcode)
            compared += 1
        assert state(ours) == state(theirs), hex(opcode)
    assert compared > 12_000


def test_micropython_gives_the_same_answers_at_the_same_cycle(monkeypatch):
    def run():
        chip = Chip(installed=False, start=False, files={"/main.py": WORK.encode()})
        assert chip.wait(1000, until=lambda: chip.console.received.endswith(b">>> "))
        return chip.console.take(), chip.now_ms

    with_fast_path = run()
    assert b"0.357" in with_fast_path[0]
    monkeypatch.setattr(FastPath, "run", lambda *arguments: (0, True))
    assert run() == with_fast_path
