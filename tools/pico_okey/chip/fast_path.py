"""Builds fast_path.c and lets it work on rp2040py's own registers and memory."""

import ctypes
import random
import shutil
from pathlib import Path
from typing import Any

from rp2040py.rp2040 import RP2040

from pico_okey.dev.toolchain import steps
from pico_okey.sim.simulator import FirmwareError

_SOURCE = Path(__file__).with_suffix(".c")
_OPTIONS = ("-O2", "-Wall", "-shared", "-fPIC")
_STACK_TOP = 0x20042000
_CACHE_SETS, _WAYS = 1024, 2
_FLASH_IN_WAYS = 256


class _Core(ctypes.Structure):
    _fields_ = [
        *((name, ctypes.c_void_p) for name in ("r", "ram", "memories", "cache", "set_shifts")),
        ("timer_cycles", ctypes.c_uint64),
        *((name, ctypes.c_uint32) for name in ("pc", "spent", "lowest_sp")),
        ("divider_and_spinlocks", ctypes.c_uint32 * 6),
        *((name, ctypes.c_bool) for name in "n z c v masked event interrupt_pending".split()),
        ("refused", ctypes.c_bool),
        ("unaligned", ctypes.c_bool),
    ]


class FastPath:
    def __init__(self, mcu: RP2040, charged: bool = False) -> None:
        options = (*_OPTIONS, f"-DCHARGED={charged:d}")
        name = f"fast-path-{steps.digest(_SOURCE.read_bytes(), options)}.so"
        library = ctypes.CDLL(str(steps.cached(name, lambda: _build(name, options))))
        self._run, self._stream = library.run, library.stream
        self._cache = (ctypes.c_uint32 * (_CACHE_SETS * _WAYS))()
        self._set_shifts = (ctypes.c_uint16 * _FLASH_IN_WAYS)()
        self._core = mcu.core
        memories: tuple[Any, ...] = (mcu.core.registers, mcu.bootrom, mcu.flash, mcu.sram)
        self._buffers = [ctypes.c_char.from_buffer(memory) for memory in memories]
        self._memories = (ctypes.c_void_p * 3)(*map(ctypes.addressof, self._buffers[1:]))
        self.reset()

    @property
    def stack_bytes(self) -> int:
        return _STACK_TOP - self._state.lowest_sp

    def reset(self) -> None:
        registers, *_, ram = self._buffers
        pointed_at = (registers, ram, self._memories, self._cache, self._set_shifts)
        self._state = _Core(*map(ctypes.addressof, pointed_at), lowest_sp=_STACK_TOP)
        self._pointer = ctypes.byref(self._state)
        self.flush_cache()

    def flush_cache(self) -> None:
        ctypes.memset(self._cache, 0, ctypes.sizeof(self._cache))

    def shuffle_layout(self, seed: int) -> None:
        """Make other code compete for the cache's sets, as it would in another build."""
        self._set_shifts[:] = random.Random(seed).choices(range(_CACHE_SETS), k=_FLASH_IN_WAYS)
        self.flush_cache()

    def stream(self, address: int, size: int) -> int:
        """Read as DMA does. Returns the cycles that are charged for flash cache misses."""
        return self._stream(self._pointer, address, size)

    def run(self, budget: int, timer_cycles: int) -> tuple[int, bool]:
        """Spend up to `budget` cycles. Returns those spent, and whether the next instruction is
        one for rp2040py."""
        core, state = self._core, self._state
        state.n, state.z, state.c, state.v = core.n, core.z, core.c, core.v
        state.masked, state.event = core.pm, core.event_registered
        state.interrupt_pending = (
            core.pending_interrupts & core.enabled_interrupts or core.pending_pend_sv
        )
        state.timer_cycles = timer_cycles
        spent = self._run(self._pointer, budget)
        core.n, core.z, core.c, core.v = state.n, state.z, state.c, state.v
        core.pm, core.event_registered = state.masked, state.event
        if state.unaligned:
            raise FirmwareError(
                f"hard fault on the emulated chip: unaligned access at {core.pc:#x}"
            )
        return spent, state.refused


def _build(name: str, options: tuple[str, ...]) -> Path:
    steps.require({"gcc": shutil.which("gcc")})
    library = steps.scratch(name) / name
    steps.run("building the emulator's fast path (once)", "gcc", *options, _SOURCE, "-o", library)
    return library
