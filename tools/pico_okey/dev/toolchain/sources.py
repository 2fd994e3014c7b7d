"""MicroPython, the Pico SDK and TinyUSB, fetched from a Debian mirror and pinned by checksum."""

import hashlib
import os
import shutil
import subprocess
import urllib.parse
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from pico_okey import paths
from pico_okey.dev.toolchain import steps
from pico_okey.errors import UserError

VERSION = "1.25.0"
MIRROR_VARIABLE = "PICO_OKEY_DEBIAN_MIRROR"


class Download(NamedTuple):
    path: str
    sha256: str


# The files of Debian 13.
_MICROPYTHON = Download(
    f"pool/main/m/micropython/micropython_{VERSION}+ds.orig.tar.xz",
    "7b25be99a502f070b2de81dafc08da7051d992325d6e67daa9045a918fffdbea",
)
SUBMODULES = {
    "pico-sdk": Download(
        "pool/main/p/pico-sdk/pico-sdk-source_2.1.1-1_all.deb",
        "507a3ca37636641bc90239d7c04dc9dc28c5008087a8162102ea94d2273153d3",
    ),
    "tinyusb": Download(
        "pool/main/t/tinyusb/tinyusb-source_0.18.0+dfsg-1_all.deb",
        "01ce2c645df68f14a8a7dcfc8fb355713152543757955820479a87949a61154e",
    ),
}

# Debian's tarball has no mbedtls, so the lines that ask for it go. The game uses none of it.
_MBEDTLS_LINES = {
    "ports/rp2/CMakeLists.txt": ("MICROPY_SSL_MBEDTLS", "mbedtls_port.c", "micropy_lib_mbedtls"),
    "ports/rp2/mpconfigport.h": (
        "#define MICROPY_SSL_MBEDTLS",
        "#define MICROPY_PY_CRYPTOLIB",
        "#define MICROPY_PY_HASHLIB_SHA1",
    ),
}

# Whatever is built from the tree has this in its name, so a new pin or patch builds it afresh.
KEY = f"{VERSION}-{steps.digest(_MICROPYTHON, SUBMODULES, _MBEDTLS_LINES)}"


def source_tree() -> Path:
    """MicroPython's source, with what the rp2 and unix ports need of its submodules."""
    return steps.cached(f"micropython-{KEY}", _unpack)


def mpy_cross() -> Path:
    """The compiler from the same tree, which freezing modules into it calls for."""
    return steps.cached(f"mpy-cross-{KEY}", _build_mpy_cross)


def fetch(download: Download) -> Path:
    """The file from the cache or else from the mirror, if it has the pinned checksum."""
    file = paths.cache() / "downloads" / download.path.rpartition("/")[2]
    if file.exists() and hashlib.sha256(file.read_bytes()).hexdigest() == download.sha256:
        return file
    address = f"{_mirror().rstrip('/')}/{urllib.parse.quote(download.path)}"
    steps.report(f"fetching {file.name}")
    try:
        with urllib.request.urlopen(address, timeout=60) as response:
            content = response.read()
    except (OSError, ValueError, HTTPException) as error:
        raise UserError(
            f"cannot fetch {address} ({error}); set {MIRROR_VARIABLE} to another Debian mirror"
        ) from error
    if hashlib.sha256(content).hexdigest() != download.sha256:
        raise UserError(f"{address} does not have the pinned checksum")
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content)
    return file


def _mirror() -> str:
    if chosen := os.environ.get(MIRROR_VARIABLE):
        return chosen
    if shutil.which("apt-get"):
        query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian"]
        for address in subprocess.run(query, capture_output=True, text=True).stdout.split():
            if address.startswith("http") and "security" not in address:
                return address
    raise UserError(
        f"apt knows no Debian mirror: run `sudo apt-get update`, or set {MIRROR_VARIABLE} to one"
    )


def _unpack() -> Path:
    steps.require({"dpkg": shutil.which("dpkg-deb")})
    work = steps.scratch("sources")
    shutil.unpack_archive(fetch(_MICROPYTHON), work)
    tree = work / f"micropython-{VERSION}"
    for name, download in SUBMODULES.items():
        steps.run(f"unpacking {name}", "dpkg-deb", "-x", fetch(download), work / name)
        (work / name / "usr/src" / name).replace(tree / "lib" / name)
    # The build looks only for this file, as long as no manifest calls require().
    (tree / "lib/micropython-lib").mkdir(exist_ok=True)
    (tree / "lib/micropython-lib/README.md").touch()
    for name, marks in _MBEDTLS_LINES.items():
        lines = (tree / name).read_text(encoding="utf-8").splitlines(keepends=True)
        kept = (line for line in lines if not any(mark in line for mark in marks))
        (tree / name).write_text("".join(kept), encoding="utf-8")
    return tree


def _build_mpy_cross() -> Path:
    steps.require({"make": shutil.which("make"), "gcc": shutil.which("gcc")})
    source = source_tree() / "mpy-cross"
    build = steps.scratch("mpy-cross")
    steps.run("building mpy-cross", "make", "-C", source, steps.JOBS, f"BUILD={build}")
    return build / "mpy-cross"
