"""Call a function of host_tests.support on MicroPython's unix port."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

from pico_okey import boards
from pico_okey.dev.toolchain import unix_port
from pico_okey.install import bundle
from pico_okey.install.folding import core_folder, folder
from pico_okey.paths import FIRMWARE

_CHECKOUT = Path(__file__).parents[2]
_USE_THE_HANDHELD = "saved_games mutated_saves power_cuts flash_wear nor_flash compared".split()


def call_on_unix(name, *arguments, **options):
    """`name` is "module.function"; its result comes back through JSON."""
    module, function = name.split(".")
    source = (
        f"import json, sys; from host_tests.support.{module} import {function}\n"
        f"json.dump({function}(*{arguments!r}), sys.stdout)"  # it needs no long hole in the heap
    )
    return json.loads(run_on_unix(source, **options).splitlines()[-1])


def call_in_firmware(name, *arguments, cwd=None, **options):
    """The same for a helper that uses the handheld, whose constants it must have folded in."""
    built = _built()
    return call_on_unix(name, *arguments, cwd=cwd or built.parent, first_on_path=[built], **options)


@cache
def _built():
    paths = [f"host_tests/support/{name}.py" for name in ("__init__", *_USE_THE_HANDHELD)]
    extra = {path: (_CHECKOUT / path).read_bytes() for path in ("host_tests/__init__.py", *paths)}
    return folder(bundle.modules(boards.load(boards.DEFAULT), extra))


def run_on_unix(source, *, cwd=None, heap="2M", first_on_path=(), timeout=7200):
    """What the source prints."""
    source = "import okey.round\n" + source  # first, as in main.py: nested imports run out of stack
    path = os.pathsep.join(map(str, (*first_on_path, core_folder(), FIRMWARE, _CHECKOUT)))
    done = subprocess.run(
        [unix_port(), "-X", f"heapsize={heap}", "-c", source],
        cwd=cwd,
        env={"MICROPYPATH": path},
        capture_output=True,
        text=True,
        errors="replace",
        timeout=timeout,
    )
    assert done.returncode == 0, done.stdout[-14000:] + done.stderr[-3000:]
    return done.stdout
