"""The notices that must go with the compiled code in a UF2, gathered from its sources."""

import io
import subprocess
import tarfile
from pathlib import Path

from pico_okey.dev.toolchain import sources

# MicroPython's own file names these libraries' licences, but not their authors.
_HEADERS = ("littlefs/lfs2.c", "oofatfs/ff.c", "re1.5/re1.5.h")
_NEWLIB = Path("/usr/share/doc/libnewlib-arm-none-eabi/copyright")


def text(checkout: Path) -> str:
    tree = sources.source_tree()
    files = {
        "Pico Okey": checkout / "LICENSE",
        "Roboto Condensed": checkout / "LICENSES/Roboto.txt",
        "MicroPython": tree / "LICENSE",
        "Newlib": _NEWLIB,
    }
    notices = {name: file.read_text("utf-8") for name, file in files.items()}
    for header in _HEADERS:
        source = (tree / "lib" / header).read_text("utf-8")
        notices[header.partition("/")[0]] = source.partition("\n#")[0]
    for name, package in sources.SUBMODULES.items():
        notices[name] = _copyright(sources.fetch(package), name)
    return "\n".join(f"==== {name} ====\n\n{notice}\n" for name, notice in notices.items())


def _copyright(package: Path, name: str) -> str:
    unpacked = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", package])
    with tarfile.open(fileobj=io.BytesIO(unpacked)) as archive:
        file = archive.extractfile(f"./usr/share/doc/{name}-source/copyright")
        assert file
        return file.read().decode()
