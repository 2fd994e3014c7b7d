"""The files that make up the game on a device."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from pico_okey import assets, paths
from pico_okey.assets import needs
from pico_okey.boards import Board
from pico_okey.errors import UserError
from pico_okey.install.folding import fold, module_name
from pico_okey.install.shrinking import shrink

# The game has a folder of its own, which no default import path holds, so what an install leaves
# behind cannot mix with a frozen game or with the owner's own modules.
FOLDER = "/pico_okey"
MAIN = "/main.py"
SIGNATURE = b"# Written by pico-okey, which overwrites any change to this file.\n"

_ASSETS = f"{FOLDER}/assets.bin"


def modules(
    board: Board, extra: dict[str, bytes] | None = None, assets_path: str | None = None
) -> dict[str, bytes]:
    """The source of every module that the game imports, by its path below the import path.

    Their constants are folded away, so code that uses them must come along as `extra`. The assets
    are in a module too, unless they are to be read from `assets_path`."""
    sources = assets.firmware() | assets.package(assets_path)
    folded = fold(sources | {"board_config.py": board.config_source().encode()} | (extra or {}))
    del folded["assets/words.py"]  # nothing is left of it
    return folded


def main_script(import_path: str) -> bytes:
    """The firmware's main.py, importing from that one place. A short path also shortens the boot:
    MicroPython searches all of it at every import of a built-in module such as `time`."""
    prelude = f"import sys\n\nsys.path[:] = [{import_path!r}]\n\n".encode()
    return SIGNATURE + prelude + (paths.FIRMWARE / "main.py").read_bytes()


def build(
    board: Board, extra: dict[str, bytes] | None = None, architecture: str = "armv6m"
) -> dict[str, bytes]:
    """Each file that `flash` installs, by its path on the device.

    All modules are inside the assets, but for those that lead there: see firmware/archive.py."""
    archive = {"archive.py": (paths.FIRMWARE / "archive.py").read_bytes()}
    sources = shrink(modules(board, archive | (extra or {}), _ASSETS))
    packages = [module_name(path) for path in sources if path.endswith("/__init__.py")]
    imports = needs.imports(sources)
    files, archived, for_the_loader = {MAIN: main_script(FOLDER)}, {}, {}
    for path, source in sources.items():
        module = module_name(path)
        package, _, leaf = module.rpartition(".")
        if module in packages and module != "assets":
            # On the first line, so that the others keep their numbers.
            source = f"__path__ = '/_/{packages.index(module)}'; ".encode() + source
            source += b"" if package else b"import archive\n"
        if package:
            archived_as = f"/{packages.index(package)}/{leaf}.mpy"
            # Those of a package that imports them would be loaded twice that way.
            if module not in imports[package] and not any(
                m.startswith(f"{module}.") for m in imports[module]
            ):
                for_the_loader[module] = archived_as
            archived[archived_as] = compile_module(path, source, architecture)
        else:
            files[f"{FOLDER}/{leaf}.mpy"] = compile_module(path, source, architecture)
    return files | {_ASSETS: assets.data(archived, for_the_loader)}


@cache
def compile_module(name: str, source: bytes, architecture: str = "armv6m") -> bytes:
    """Armv6-M code loads on the RP2040 and on the RP2350's Arm cores alike."""
    with tempfile.TemporaryDirectory() as folder:
        text, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
        text.write_bytes(source)
        # Tracebacks give the dotted name, which is in RAM anyway; paths would take 2 kB more.
        options = (
            f"-march={architecture}",
            "-s",
            module_name(name),
            "-o",
            str(compiled),
            str(text),
        )
        compiler = mpy_cross.run(*options, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            raise UserError(f"{name} does not compile: {output.replace(str(text), name)}")
        return compiled.read_bytes()
