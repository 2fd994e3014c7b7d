"""MicroPython with the game frozen into flash, through the definitions boards/PICO_OKEY*."""

import hashlib
import os
import shutil
from collections import Counter
from pathlib import Path

from pico_okey import assets, paths
from pico_okey.assets import needs
from pico_okey.boards import Board, ready
from pico_okey.dev.toolchain import picos, rp2, sources, steps
from pico_okey.dev.toolchain.picos import Pico
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.install.folding import module_name
from pico_okey.install.shrinking import without_stubs
from pico_okey.uf2 import Uf2

_DEFINITIONS = {picos.PICO: "PICO_OKEY", picos.PICO2: "PICO_OKEY2"}
_KEPT = 20  # every change to the firmware leaves another UF2 in the cache


def frozen_uf2(board: Board, checkout: Path | None = None, pico: Pico = picos.PICO) -> Path:
    """The UF2 for a board, from Debian's sources or from a MicroPython checkout. One file serves
    a Pico with its radio and without, and one compilation serves every board."""
    game = without_stubs(bundle.modules(board)) | {
        "board_config.py": ready.unwired_module(),
        "main.py": bundle.main_script(".frozen"),
    }
    game["_names.py"] = _names(game)
    game["manifest.py"] = _manifest(game)
    unwired = _uf2(picos.without_radio(pico), checkout, game, _definitions())
    content = ready.wired(Uf2.read(unwired), board)
    name = f"wired-{unwired.stem}-{hashlib.sha256(content).hexdigest()[:12]}.uf2"

    def write() -> Path:
        draft = paths.cache() / f"{name}.draft"
        draft.write_bytes(content)
        return draft

    return steps.cached(name, write)


def bare_pico2_uf2() -> Path:
    """The Pico 2's build with MicroPython's own `_boot.py` and no game. It stands in for the
    official 1.26, whose limit on the flash's clock it shares, and needs no second compilation."""
    definitions = _definitions() | {"PICO_OKEY/manifest.py": rp2.STOCK_MANIFEST.encode()}
    return _uf2(picos.PICO2, None, {}, definitions)


def _names(game: dict[str, bytes]) -> bytes:
    """A module that is never imported, and puts the name of every other one in the flash.

    The heap would otherwise keep each module's full name, its last part, and a package's path."""
    lines = []
    for path in sorted(game):
        name = module_name(path)
        lines.append(f"from {name} import {name.split('.')[-1]}\n")
        if path.endswith("/__init__.py"):
            lines.append(f"path = '.frozen/{path.removesuffix('/__init__.py')}'\n")
    return "".join(lines).encode()


def _manifest(game: dict[str, bytes]) -> bytes:
    """An import searches the frozen modules in order, so those that are needed most come first."""
    direct = needs.imports(game)
    resident = assets.resident()
    needed_by = Counter(name for module in direct for name in needs.closure(module, direct))

    def rank(path: str) -> tuple[bool, int, str]:
        return module_name(path) not in resident, -needed_by[module_name(path)], path

    return f'freeze(".", {sorted(game, key=rank)!r})\n'.encode()


def _definitions() -> dict[str, bytes]:
    return {
        f"{folder}/{file.name}": file.read_bytes()
        for folder in _DEFINITIONS.values()
        for file in sorted((paths.BOARDS / folder).glob("*.*"))
    }


def _uf2(
    pico: Pico, checkout: Path | None, game: dict[str, bytes], definitions: dict[str, bytes]
) -> Path:
    # One build folder a chip serves every version, so only the game is compiled again.
    # MicroPython would keep the names that it found under other settings, so those get their own.
    headers = [content for path, content in definitions.items() if path.endswith(".h")]
    source = steps.digest(checkout.resolve() if checkout else sources.KEY, headers)
    name = f"frozen-{source}{picos.suffix(pico)}"
    uf2 = paths.cache() / f"{name}-{steps.digest(game, definitions, rp2.recipe())}.uf2"
    if uf2.exists() and not checkout:  # a checkout may have changed since the last build
        return uf2
    with steps.locked(name):
        if checkout or not uf2.exists():
            tree = _checked(checkout) if checkout else sources.source_tree()
            _build(pico, tree, paths.cache() / "work" / name, game, definitions).replace(uf2)
            _forget_old_builds()
    return uf2


def _forget_old_builds() -> None:
    for old in sorted(paths.cache().glob("frozen-*.uf2"), key=os.path.getmtime)[:-_KEPT]:
        for file in (old, *paths.cache().glob(f"wired-{old.stem}-*")):
            file.unlink(missing_ok=True)


def _build(
    pico: Pico, tree: Path, work: Path, game: dict[str, bytes], definitions: dict[str, bytes]
) -> Path:
    build = work / "build"
    # MicroPython's build would miss a module that has gone, so it freezes everything afresh.
    shutil.rmtree(work / "game", ignore_errors=True)
    shutil.rmtree(build / "frozen_mpy", ignore_errors=True)
    _write_changed(work / "game", game)
    _write_changed(work, definitions)
    return rp2.build_uf2(
        tree,
        build,
        f"MICROPY_BOARD={_DEFINITIONS[pico]}",
        f"MICROPY_BOARD_DIR={work / _DEFINITIONS[pico]}",
        f"MICROPY_MANIFEST_GAME_DIR={work / 'game'}",
        pico=pico,
    )


def _checked(checkout: Path) -> Path:
    if not (checkout / "ports/rp2/CMakeLists.txt").is_file():
        raise UserError(f"{checkout} is not a MicroPython checkout: it has no ports/rp2")
    if not (checkout / "lib/pico-sdk/pico_sdk_init.cmake").is_file():
        raise UserError(f"{checkout} lacks its submodules: make -C {checkout}/ports/rp2 submodules")
    return checkout.resolve()


def _write_changed(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        file = folder / name
        if not file.exists() or file.read_bytes() != content:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
