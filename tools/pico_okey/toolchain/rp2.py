"""MicroPython's rp2 port, as a UF2 file."""

import shutil
import sys
from pathlib import Path

from pico_okey import paths
from pico_okey.errors import UserError
from pico_okey.toolchain import sources, steps

FILE_SYSTEM_START = 640 * 1024
FILE_SYSTEM_SIZE = 1408 * 1024

_COMPILER = "arm-none-eabi-gcc"
_FLASH_START = "0x10000000"


def stock_uf2() -> Path:
    """MicroPython 1.25 for the Pico with no game in it, built on first use."""
    return steps.cached(f"RPI_PICO-{sources.VERSION}.uf2", _build_stock)


def build_uf2(tree: Path, build: Path, *definitions: str) -> Path:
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
    # Left to itself the SDK would download and build picotool, only to convert the image.
    options = [f"-D{definition}" for definition in ("PICO_NO_PICOTOOL=1", *definitions)]
    # Any other tree builds its own mpy-cross, whose output must match that tree's interpreter.
    compiler = {"MICROPY_MPYCROSS": sources.mpy_cross()} if paths.cache() in tree.parents else {}
    port = tree / "ports/rp2"
    steps.run("configuring the rp2 port", "cmake", "-S", port, "-B", build, *options, **compiler)
    doing = "building the rp2 port (about two minutes the first time)"
    steps.run(doing, "cmake", "--build", build, steps.JOBS, **compiler)
    image, uf2 = build / "firmware.bin", build / "firmware.uf2"
    if image.stat().st_size > FILE_SYSTEM_START:
        raise UserError(f"{image} is so large that it would overwrite the file system")
    convert = (sys.executable, str(tree / "tools/uf2conv.py"), "-c", "-f", "RP2040")
    steps.run("writing the UF2", *convert, "-b", _FLASH_START, "-o", uf2, image)
    return uf2


def _build_stock() -> Path:
    build = steps.scratch("stock")
    # The Pico's own manifest also asks for sensor drivers that Debian does not ship.
    manifest = build / "manifest.py"
    manifest.write_text('freeze("$(PORT_DIR)/modules")\n')
    return build_uf2(
        sources.source_tree(),
        build,
        "MICROPY_BOARD=RPI_PICO",
        f"MICROPY_FROZEN_MANIFEST={manifest}",
    )
