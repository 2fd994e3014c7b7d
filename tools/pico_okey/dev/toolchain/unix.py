"""MicroPython's unix port: the oldest release that the game supports, and the current one."""

import os
import shutil
from pathlib import Path

from pico_okey.dev.toolchain import conda, sources, steps
from pico_okey.errors import UserError

CURRENT_VARIABLE = "PICO_OKEY_CURRENT_MICROPYTHON"
CURRENT_VERSION = "1.29"

# 32 bits give it the Pico's integer sizes; the rest leaves out what needs submodules.
_OPTIONS = (
    "MICROPY_FORCE_32BIT=1",
    "MICROPY_PY_FFI=0",
    "MICROPY_PY_SSL=0",
    "MICROPY_SSL_MBEDTLS=0",
    "MICROPY_PY_BTREE=0",
    "FROZEN_MANIFEST=",
)


def unix_port() -> Path:
    """A 32-bit MicroPython 1.25, built on first use."""
    return steps.cached(f"unix-{sources.KEY}-{steps.digest(_OPTIONS)}", _build)


def current_unix_port() -> Path:
    """The current release: the program that a variable names, or else conda-forge's build."""
    if chosen := os.environ.get(CURRENT_VARIABLE):
        if not (program := shutil.which(chosen)):
            raise UserError(f"{CURRENT_VARIABLE} names {chosen}, which is not a program")
        return Path(program)
    try:
        return conda.program("micropython", CURRENT_VERSION)
    except UserError as error:
        raise UserError(f"{error}, or set {CURRENT_VARIABLE} to a build of its unix port") from None


def _build() -> Path:
    steps.require(
        {
            "make": shutil.which("make"),
            "gcc-multilib": steps.has_library("libgcc.a", "gcc", "-m32"),
        }
    )
    port = sources.source_tree() / "ports/unix"
    build = steps.scratch("unix")
    doing = "building MicroPython's unix port (once; about half a minute)"
    steps.run(doing, "make", "-C", port, steps.JOBS, f"BUILD={build}", *_OPTIONS)
    return build / "micropython"
