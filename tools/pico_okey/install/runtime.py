"""Whether the MicroPython on a device can run the game."""

from typing import NamedTuple

from mpremote.transport import Transport

from pico_okey.errors import UserError
from pico_okey.install.heap import LEAST_FREE_HEAP, REPL_BYTES

_OLDEST = (1, 25)
_OLDEST_ON_RP2350 = (1, 26)  # before it, `freq` and then `lightsleep` overclock the flash
_MPY_FORMAT = (6, 3)  # what the pinned mpy-cross writes
_ARM_THUMB = range(4, 9)  # armv6m to armv7emdp, as numbered in py/persistentcode.h
_FROZEN_MACHINE = "Pico Okey"  # boards/PICO_OKEY/mpconfigboard.h
_REPLACE = "hold BOOTSEL while plugging it in and copy {} onto its drive"


class Runtime(NamedTuple):
    name: str
    platform: str
    version: tuple[int, ...]
    machine: str
    mpy: int
    free_heap: int
    frozen_scripts: tuple[str, ...] = ()  # they run in place of the files of the same names


def identify(transport: Transport) -> Runtime:
    transport.exec("import gc, sys\nit = sys.implementation\ngc.collect()\nfree = gc.mem_free()")
    name, platform, version, machine, mpy, free = transport.eval(
        "(it.name, sys.platform, it.version[:3], getattr(it, '_machine', ''),"
        " getattr(it, '_mpy', 0), free)"
    )
    modules = transport.exec("help('modules')").decode().split() if platform == "rp2" else []
    scripts = tuple(f"{script}.py" for script in ("boot", "main") if script in modules)
    return Runtime(name, platform, version, machine, mpy, free + REPL_BYTES, scripts)


def require_suitable(runtime: Runtime) -> None:
    version = ".".join(map(str, runtime.version))
    if runtime.machine.startswith(_FROZEN_MACHINE):
        raise UserError(
            "this Pico runs the game frozen into its UF2, which files cannot update: either copy "
            "a new UF2 of the game onto it in BOOTSEL mode, or run `pico-okey backup`, copy the "
            "official MicroPython UF2 onto it and run `pico-okey flash` again"
        )
    if runtime.name != "micropython":
        advice = _REPLACE.format("MicroPython's UF2")
        raise UserError(f"the device runs {runtime.name}, not MicroPython: {advice}")
    if runtime.platform != "rp2":
        raise UserError(f"the device is {runtime.platform}, not a Pico: choose another with --port")
    is_rp2350 = "RP235" in runtime.machine
    if runtime.version < (_OLDEST_ON_RP2350 if is_rp2350 else _OLDEST):
        needs = "1.26 or later on an RP2350" if is_rp2350 else "1.25 or later"
        advice = _REPLACE.format("a newer MicroPython UF2")
        raise UserError(f"MicroPython {version} is too old, the game needs {needs}: {advice}")
    if runtime.mpy >> 10 & 0xF not in _ARM_THUMB:
        advice = _REPLACE.format("the Arm build of MicroPython")
        raise UserError(f"this MicroPython cannot run Arm code (a RISC-V build?): {advice}")
    if (runtime.mpy & 0xFF, runtime.mpy >> 8 & 3) != _MPY_FORMAT:
        raise UserError(
            f"MicroPython {version} loads another .mpy format than this pico-okey writes: "
            "update pico-okey, or use MicroPython 1.26 to 1.29"
        )
    official = _REPLACE.format("the official MicroPython UF2")
    if runtime.frozen_scripts:
        scripts = " and ".join(runtime.frozen_scripts)
        raise UserError(f"this MicroPython has a program built in ({scripts}): {official}")
    if runtime.free_heap < LEAST_FREE_HEAP:
        raise UserError(
            f"this MicroPython leaves about {runtime.free_heap:,} bytes of memory free, and the "
            f"game needs {LEAST_FREE_HEAP:,}: {official}, or the game's own UF2, which needs less"
        )
