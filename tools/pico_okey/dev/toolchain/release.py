"""What `make release` makes: each board's UF2 for each chip, the wheel, the site and checksums."""

import hashlib
import shutil
import sys
from pathlib import Path

from okey.version import VERSION
from pico_okey import boards, paths, web
from pico_okey.boards import ready
from pico_okey.dev.toolchain import licences, picos, steps
from pico_okey.dev.toolchain.frozen import frozen_uf2
from pico_okey.errors import UserError

_CHECKOUT = paths.FIRMWARE.parent


def build(folder: Path, tag: str | None = None) -> None:
    """Replace `folder` with a whole release. If a step fails, the last release stays."""
    if tag not in (None, f"v{VERSION}"):
        raise UserError(f"the tag is {tag}, but firmware/okey/version.py makes this v{VERSION}")
    draft = folder.with_name(f"{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    downloads = _write_uf2s(draft)
    (draft / "LICENSES.txt").write_text(licences.text(_CHECKOUT), encoding="utf-8")
    # The site has its own copies, so that it can be published alone.
    shutil.copytree(draft, draft / "site")
    web.build_site(draft / "site", downloads)
    shutil.make_archive(str(draft / "pico-okey-site"), "zip", draft / "site")
    wheel = (sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir")
    steps.run("building the wheel", *wheel, draft, _CHECKOUT)
    _write_checksums(draft)
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)


def _write_uf2s(folder: Path) -> dict[tuple[str, str], str]:
    """Gives each file's name, by the names of its board and its Pico."""
    names = {}
    for board in map(boards.load, boards.names()):
        for pico in picos.ALL:
            name = ready.file_name(board, pico.chip)
            names[board.name, pico.name] = name
            if pico == picos.without_radio(pico):
                shutil.copyfile(frozen_uf2(board, pico=pico), folder / name)
    return names


def _write_checksums(folder: Path) -> None:
    files = sorted(file for file in folder.iterdir() if file.is_file())
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (folder / "SHA256SUMS").write_text("".join(lines), encoding="utf-8")
