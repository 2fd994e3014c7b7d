"""What every build needs: a lock, a log, and a check that the system's tools are there."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pico_okey import paths
from pico_okey.errors import UserError

JOBS = f"-j{os.cpu_count() or 1}"

# `make uf2 BOARD=…` exports these, and MicroPython's own makefiles would take them as theirs.
_OUTER_MAKE = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "BOARD", "MPY_DIR", "PYTHON")


def report(message: str) -> None:
    print(f"pico-okey: {message}", file=sys.stderr, flush=True)


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keep other processes out of the build called `name`."""
    lock = FileLock(paths.cache() / f"{name}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        report(f"waiting for another process that is building {name}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def cached(name: str, make: Callable[[], Path]) -> Path:
    """The cache's entry `name`. If there is none, what `make` returns is moved into its place,
    so an interrupted build never passes for a finished one."""
    entry = paths.cache() / name
    if not entry.exists():
        with locked(name):
            if not entry.exists():
                make().replace(entry)
    return entry


def digest(*inputs: object) -> str:
    """The part of a cache entry's name that changes with what it was made from."""
    return hashlib.sha256(str(inputs).encode()).hexdigest()[:12]


def scratch(name: str) -> Path:
    """An empty folder in the cache, for the holder of the lock of that name."""
    folder = paths.cache() / "work" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def run(doing: str, *command: str | Path, **variables: str | Path) -> None:
    """Run one step of a build with its output in a log, which is kept only if the step fails."""
    report(doing)
    environment = {name: value for name, value in os.environ.items() if name not in _OUTER_MAKE}
    environment |= {name: str(value) for name, value in variables.items()}
    log = paths.cache() / f"build-{os.getpid()}.log"
    with log.open("wb") as output:
        step = subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment
        )
    if step.returncode:
        raise UserError(f"{doing} failed; see {log}")
    log.unlink()


def has_library(library: str, *compiler: str) -> bool:
    """Whether this compiler exists and finds a library of that name."""
    if not shutil.which(compiler[0]):
        return False
    found = subprocess.run([*compiler, f"-print-file-name={library}"], capture_output=True)
    path = Path(os.fsdecode(found.stdout).strip())
    # gcc falls back on the 64-bit libraries, which a 32-bit link cannot use.
    return path.is_absolute() and ("-m32" not in compiler or path.parent.name == "32")


def require(packages: dict[str, object]) -> None:
    """Refuse to go on unless each Debian package's value, the result of a probe, is true."""
    if sys.platform != "linux":
        raise UserError("building MicroPython needs Linux; playing and flashing do not")
    missing = " ".join(package for package, present in packages.items() if not present)
    if missing:
        raise UserError(f"building MicroPython needs more packages: sudo apt-get install {missing}")
