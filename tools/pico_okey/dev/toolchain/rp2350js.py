"""The RP2350 emulator, fetched with npm on first use and pinned by checksum."""

import hashlib
import shutil
from pathlib import Path

from pico_okey.dev.toolchain import steps
from pico_okey.errors import UserError

# Its other dependencies serve only its own command line.
_PACKAGES = {
    ("rp2350js", "2.0.1"): "406baa4fb1b072c8b795f147b05b01ec42a0945c62ea5154164b5c57d8a1f368",
    ("uf2", "2.0.0"): "cdd186ef5924651066b2f36f9f54abf9ffcd012056ea8365ad58f1d2c0246fe0",
}


def emulator() -> Path:
    """The folder of rp2350js's modules."""
    missing = " ".join(name for name in ("node", "npm") if not shutil.which(name))
    if missing:
        raise UserError(f"the emulated RP2350 needs {missing}: sudo apt-get install nodejs npm")
    entry = steps.cached(f"rp2350js-{steps.digest(_PACKAGES)}", _fetch)
    return entry / "node_modules/rp2350js/dist/cjs"


def _fetch() -> Path:
    work = steps.scratch("rp2350js")
    modules = work / "unpacked/node_modules"
    modules.mkdir(parents=True)
    for (name, version), sha256 in _PACKAGES.items():
        # Unlike `install`, `pack` runs none of the package's scripts and takes nothing else.
        pack = ("npm", "pack", "--ignore-scripts", "--pack-destination", str(work))
        steps.run(f"fetching {name} {version}", *pack, f"{name}@{version}")
        archive = work / f"{name}-{version}.tgz"
        if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
            raise UserError(f"{archive} does not have the pinned checksum")
        shutil.unpack_archive(archive, work)
        (work / "package").replace(modules / name)
    return modules.parent
