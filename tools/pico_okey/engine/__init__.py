"""Runs the jobs in `worker.py`: in this process, or in a child on CPython or MicroPython."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pico_okey.engine import worker
from pico_okey.errors import UserError

RUNTIMES = ("cpython", "micropython")
CLASSIC, YUZBIR = "classic", "101"

Call = Callable[..., Any]


class MoveRefused(Exception):
    """The rules refused an outside player's move."""


def add_game_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=(CLASSIC, YUZBIR),
        default=CLASSIC,
        help="classic Okey or Okey 101 (default: classic)",
    )


def add_runtime_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        type=str.lower,
        choices=RUNTIMES,
        default="cpython",
        help="micropython runs on the unix port, which is built on first use (default: cpython)",
    )


def interpreter(runtime: str | None) -> list[str]:
    """The command for a runtime, or with None for the fastest that this machine can have."""
    if runtime == "cpython":
        return [sys.executable, "-P"]
    from pico_okey.dev.toolchain import unix_port  # slow to import, and seldom needed

    try:
        return [str(unix_port()), "-X", "heapsize=8M"]
    except (UserError, OSError) as error:
        if runtime:
            raise
        print(f"Playing on CPython, with the same result but slower: {error}", file=sys.stderr)
        return interpreter("cpython")


class Worker:
    """A child process, started by an `interpreter` command, that does one job at a time."""

    def __init__(self, command: list[str]) -> None:
        from pico_okey.install.folding import core_folder  # its package is slow to import

        self._process = subprocess.Popen(
            [*command, worker.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env={**os.environ, "MICROPYPATH": str(core_folder())},
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self.pid = self._process.pid

    def call(self, job: str, *arguments: object, ask: Call | None = None) -> Any:
        """Do a job. `ask(role, position)` gives an outside player's moves."""
        kind, *content = self._exchange([job, *arguments])
        while kind == "ask" and ask:
            kind, *content = self._exchange(ask(*content))
        if kind == "refused":
            raise MoveRefused(*content)
        return content[0]

    def stop(self) -> None:
        """End the child. Safe while another thread is in `call`, which then fails."""
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.stop()
        self._output.close()
        with suppress(OSError):
            self._input.close()

    def _exchange(self, message: object) -> list:
        with suppress(OSError):  # a dead child is reported below, with its last words
            print(json.dumps(message), file=self._input, flush=True)
        line = self._output.readline()
        if not line.startswith("["):
            last_words = " ".join((line + self._output.read()).split()[-40:])
            raise UserError(f"the rules engine stopped: {last_words or 'it was killed'}")
        return json.loads(line)


@contextmanager
def engine(runtime: str) -> Iterator[Call]:
    """Gives `call(job, *arguments)` for a runtime."""
    if runtime == "cpython":
        yield lambda job, *arguments: worker.JOBS[job](*arguments)
        return
    child = Worker(interpreter(runtime))
    try:
        yield child.call
    finally:
        child.close()
