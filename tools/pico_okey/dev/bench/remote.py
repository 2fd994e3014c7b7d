"""Somewhere to run the probes: the emulated chip, an attached board or a local interpreter."""

import json
import os
import subprocess
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, Protocol

from mpremote.transport_serial import SerialTransport

from pico_okey import boards, paths
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.install.folding import core_folder

_LONGEST_PROBE_S = 1200
_BATCH = 100  # items in one call, so that the chip's heap holds its source


@cache
def probe(name: str) -> str:
    """A probe's source, with the firmware's constants folded in as they are on the device."""
    source = files("pico_okey.dev.bench.probes").joinpath(f"{name}.py").read_bytes()
    return bundle.modules(boards.load(boards.DEFAULT), {"probe.py": source})["probe.py"].decode()


class Remote(Protocol):
    def run_code(self, source: str, *, fresh: bool = True) -> str:
        """What the source prints. `fresh` restarts the interpreter first."""


class AttachedBoard:
    def __init__(self, transport: SerialTransport) -> None:
        self._transport = transport

    def run_code(self, source: str, *, fresh: bool = True) -> str:
        if fresh:
            self._transport.enter_raw_repl()
            # A frozen game comes first, as it does at boot.
            self._transport.exec(f"import sys\nsys.path[:] = ['.frozen', {bundle.FOLDER!r}, '']")
        output, error = self._transport.exec_raw(source, timeout=_LONGEST_PROBE_S)
        if error:
            cause = error.decode(errors="replace").strip().splitlines()[-1]
            if cause.startswith(("ImportError", "AttributeError")):
                cause += ": install this version of the game with `pico-okey flash` first"
            raise UserError(f"the board reported {cause}")
        return output.decode()


def evaluate(remote: Remote, expression: str) -> Any:
    """The value of an expression among the globals that earlier code left."""
    return json.loads(remote.run_code(_printing(expression), fresh=False))


def evaluate_each(remote: Remote, call: str, items: list[str]) -> list:
    """`call` has a `{}` for a list of items, and gives a list with a result for each."""
    batches = (items[at : at + _BATCH] for at in range(0, len(items), _BATCH))
    return [result for batch in batches for result in evaluate(remote, call.format(batch))]


def evaluate_locally(
    command: list[str], source: str, expression: str, folder: Path, path: Iterable[Path] = ()
) -> Any:
    """The same in a child interpreter, which runs `source` first."""
    script = folder / "probe.py"
    script.write_text(f"{source}\n{_printing(expression)}", encoding="utf-8")
    import_path = os.pathsep.join(map(str, (*path, core_folder(), paths.FIRMWARE)))
    done = subprocess.run(
        [*command, script],
        cwd=folder,
        env={**os.environ, "MICROPYPATH": import_path},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise UserError(f"a probe failed: {(done.stdout + done.stderr).strip()[-500:]}")
    return json.loads(done.stdout)


def _printing(expression: str) -> str:
    return f"import json\nprint(json.dumps({expression}))"
