"""Packages from npm, fetched on first use and pinned by checksum."""

import hashlib
import shutil
from pathlib import Path

from pico_okey.dev.toolchain import steps
from pico_okey.errors import UserError


def package(name: str, version: str, sha256: str) -> Path:
    """The folder of the package's own files."""
    entry = f"npm-{name.rpartition('/')[2]}-{steps.digest(name, version, sha256)}"

    def fetch() -> Path:
        npm = shutil.which("npm")
        if not npm:
            raise UserError(f"fetching {name} needs npm: sudo apt-get install npm")
        work = steps.scratch(entry)
        # Unlike `install`, `pack` runs none of the package's scripts and takes nothing else.
        pack = (npm, "pack", "--ignore-scripts", "--pack-destination", work)
        steps.run(f"fetching {name} {version}", *pack, f"{name}@{version}")
        (archive,) = work.glob("*.tgz")
        if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
            raise UserError(f"{archive} does not have the pinned checksum")
        shutil.unpack_archive(archive, work)
        return work / "package"

    return steps.cached(entry, fetch)
