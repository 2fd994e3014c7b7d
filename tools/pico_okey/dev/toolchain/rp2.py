"""MicroPython's rp2 port, as a UF2 file."""

import re
import shutil
import sys
from pathlib import Path

import mpy_cross

from pico_okey import paths
from pico_okey.dev.toolchain import picos, sources, steps
from pico_okey.errors import UserError
from pico_okey.uf2 import FAMILIES

FILE_SYSTEM_START = picos.PICO.file_system_start
FILE_SYSTEM_SIZE = picos.PICO.file_system_size

_COMPILER = "arm-none-eabi-gcc"
_FLASH_START = "0x10000000"
_RAM_START = 0x20000000
_MEND = Path(__file__).with_name("interpreter_in_ram.cmake")
_INTERPRETER = ("mp_execute_bytecode", "gc_alloc", "mp_parse")
# Left to itself the SDK would download and build picotool, only to convert the image.
_DEFINITIONS = ("PICO_NO_PICOTOOL=1",)
# The Pico's own manifest also asks for sensor drivers that Debian does not ship.
STOCK_MANIFEST = 'freeze("$(PORT_DIR)/modules")\n'


def stock_uf2() -> Path:
    """MicroPython 1.25 for the Pico with no game in it, built on first use."""
    name = f"RPI_PICO-{sources.KEY}-{steps.digest(recipe(), STOCK_MANIFEST)}.uf2"
    return steps.cached(name, _build_stock)


def unmended_uf2() -> Path:
    """The same with the interpreter left in flash, which only the emulator's calibration wants."""
    name = f"unmended-{sources.KEY}-{steps.digest(_DEFINITIONS, STOCK_MANIFEST)}.uf2"
    return steps.cached(name, lambda: _build_stock(in_ram=False))


def recipe() -> str:
    """What `build_uf2` changes in any tree's build, for the name of a cached UF2."""
    return steps.digest(_DEFINITIONS, _MEND.read_bytes())


def build_uf2(
    tree: Path, build: Path, *definitions: str, in_ram: bool = True, pico: picos.Pico = picos.PICO
) -> Path:
    """Build the rp2 port of a source tree in the folder `build`, reusing what is there."""
    steps.require(
        {
            "make": shutil.which("make"),
            "cmake": shutil.which("cmake"),
            "gcc": shutil.which("gcc"),
            "gcc-arm-none-eabi": shutil.which(_COMPILER),
            "libnewlib-arm-none-eabi": steps.has_library("libc.a", _COMPILER),
            "libstdc++-arm-none-eabi-newlib": steps.has_library("libstdc++.a", _COMPILER),
        }
    )
    mend = [f"CMAKE_PROJECT_firmware_INCLUDE={_MEND}"] if in_ram else []
    options = [f"-D{definition}" for definition in (*_DEFINITIONS, *mend, *definitions)]
    compiler = {"MICROPY_MPYCROSS": compiler_for(tree)}
    port = tree / "ports/rp2"
    steps.run("configuring the rp2 port", "cmake", "-S", port, "-B", build, *options, **compiler)
    doing = "building the rp2 port (about two minutes the first time)"
    steps.run(doing, "cmake", "--build", build, steps.JOBS, **compiler)
    if in_ram:
        check_interpreter_in_ram(build / "firmware.elf.map")
    image, uf2 = build / "firmware.bin", build / "firmware.uf2"
    size, room = image.stat().st_size, pico.file_system_start
    if size > room:
        raise UserError(f"{image} has {size:,} bytes, and only {room:,} fit before the file system")
    family = hex(FAMILIES[pico.chip])
    convert = (sys.executable, str(tree / "tools/uf2conv.py"), "-c", "-f", family)
    steps.run("writing the UF2", *convert, "-b", _FLASH_START, "-o", uf2, image)
    return uf2


def compiler_for(tree: Path) -> Path:
    """A checkout's own mpy-cross is not trusted: in 1.26 it makes `pointer[index]` in viper code
    overwrite `index`, which crashes the game. It gets the one that `flash` uses."""
    return sources.mpy_cross() if paths.cache() in tree.parents else Path(mpy_cross.mpy_cross)


def check_interpreter_in_ram(link_map: Path) -> None:
    """From flash, bytecode runs up to a third slower on a real Pico."""
    text = link_map.read_text(encoding="utf-8")
    for function in _INTERPRETER:
        placed = re.search(rf"^ +(0x[0-9a-f]+) +{function}$", text, re.MULTILINE)
        if not placed or int(placed[1], 16) < _RAM_START:
            raise UserError(f"the build did not put {function} in RAM; see {link_map}")


def _build_stock(in_ram: bool = True) -> Path:
    build = steps.scratch("stock" if in_ram else "unmended")
    manifest = build / "manifest.py"
    manifest.write_text(STOCK_MANIFEST)
    return build_uf2(
        sources.source_tree(),
        build,
        "MICROPY_BOARD=RPI_PICO",
        f"MICROPY_FROZEN_MANIFEST={manifest}",
        in_ram=in_ram,
    )
