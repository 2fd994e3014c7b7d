"""Call a function of host_tests.support on MicroPython's unix port."""

import json
import os
import subprocess
from pathlib import Path

from pico_okey.paths import FIRMWARE
from pico_okey.toolchain import unix_port

_CHECKOUT = Path(__file__).parents[2]


def call_on_unix(name, *arguments, cwd=None, heap="2M", first_on_path=(), timeout=3600):
    """`name` is "module.function"; its result comes back through JSON."""
    module, function = name.split(".")
    source = (
        "import json, okey.round\n"  # first, as in main.py: nested imports run out of stack
        f"from host_tests.support.{module} import {function}\n"
        f"print(json.dumps({function}(*{arguments!r})))"
    )
    path = os.pathsep.join(map(str, (*first_on_path, FIRMWARE, _CHECKOUT)))
    done = subprocess.run(
        [unix_port(), "-X", f"heapsize={heap}", "-c", source],
        cwd=cwd,
        env={"MICROPYPATH": path},
        capture_output=True,
        text=True,
        errors="replace",
        timeout=timeout,
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return json.loads(done.stdout.splitlines()[-1])
