"""The RP2350 emulator, fetched with npm on first use and pinned by checksum."""

import shutil
from pathlib import Path

from pico_okey.dev.toolchain import npm, steps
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
    for (name, version), sha256 in _PACKAGES.items():
        shutil.copytree(npm.package(name, version, sha256), work / "node_modules" / name)
    return work
