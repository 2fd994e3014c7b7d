"""Programs from conda-forge, installed in the cache on first use."""

import shutil
from pathlib import Path

from pico_okey import paths
from pico_okey.dev.toolchain import steps
from pico_okey.errors import UserError


def program(name: str, version: str) -> Path:
    """The program that the package of that name has."""
    return steps.cached(f"{name}-{version}", lambda: _install(name, version))


def _install(name: str, version: str) -> Path:
    installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not installer:
        raise UserError(f"{name} {version} comes from conda-forge: install micromamba")
    # A conda environment cannot be moved, so the cache's entry is a link into it.
    prefix = paths.cache() / f"conda-{name}-{version}"
    shutil.rmtree(prefix, ignore_errors=True)
    steps.run(
        f"installing {name} {version} from conda-forge",
        *(installer, "create", "--yes", "--prefix", prefix, "--override-channels"),
        *("--channel", "conda-forge", f"{name}={version}"),
    )
    link = steps.scratch(f"{name}-{version}") / name
    link.symlink_to(prefix / "bin" / name)
    return link
