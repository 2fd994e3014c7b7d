"""The files that make up the game on a device."""

import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from pico_okey import paths
from pico_okey.boards import Board
from pico_okey.errors import UserError
from pico_okey.install.folding import fold, module_name
from pico_okey.install.shortening import shorten

# The game has a folder of its own, which no default import path holds, so what an install leaves
# behind cannot mix with a frozen game or with the owner's own modules.
FOLDER = "/pico_okey"
MAIN = "/main.py"
SIGNATURE = b"# Written by pico-okey, which overwrites any change to this file.\n"

_PACKAGES = ("okey", "handheld")


def modules(board: Board, extra: dict[str, bytes] | None = None) -> dict[str, bytes]:
    """The source of every module that the game imports, by its path below the import path.

    Their constants are folded away, so code that uses them must come along as `extra`."""
    sources = {"board_config.py": board.config_source().encode()}
    for package in _PACKAGES:
        for file in sorted((paths.FIRMWARE / package).rglob("*.py")):
            sources[file.relative_to(paths.FIRMWARE).as_posix()] = file.read_bytes()
    return fold(sources | (extra or {}))


def main_script(import_path: str) -> bytes:
    """The firmware's main.py, importing from that one place. A short path also shortens the boot:
    MicroPython searches all of it at every import of a built-in module such as `time`."""
    prelude = f"import sys\n\nsys.path[:] = [{import_path!r}]\n\n".encode()
    return SIGNATURE + prelude + (paths.FIRMWARE / "main.py").read_bytes()


def build(board: Board) -> dict[str, bytes]:
    """Each file that `flash` installs, by its path on the device."""
    files = {
        f"{FOLDER}/{name.removesuffix('.py')}.mpy": compile_module(name, source)
        for name, source in shorten(modules(board)).items()
    }
    return files | {MAIN: main_script(FOLDER)}


def compile_module(name: str, source: bytes) -> bytes:
    """Armv6-M code loads on the RP2040 and on the RP2350's Arm cores alike."""
    with tempfile.TemporaryDirectory() as folder:
        text, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
        text.write_bytes(source)
        # Tracebacks give the dotted name, which is in RAM anyway; paths would take 2 kB more.
        options = ("-march=armv6m", "-s", module_name(name), "-o", str(compiled), str(text))
        compiler = mpy_cross.run(*options, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            raise UserError(f"{name} does not compile: {output.replace(str(text), name)}")
        return compiled.read_bytes()
