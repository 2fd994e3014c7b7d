"""A `cmd:` player: another program that speaks the advise protocol."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from pico_okey.arena import reaper
from pico_okey.errors import UserError
from pico_okey.json_lines import LONGEST_LINE
from pico_okey.positions.classic import read_move

_LONGEST_QUOTE = 200


class OutsidePlayer:
    def __init__(self, command: str, timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._position = self._answer = ""
        self._stderr = tempfile.TemporaryFile()
        # A session of its own, so that whatever the shell starts can be stopped with it.
        self._process = subprocess.Popen(
            command,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self.pid = self._process.pid
        self._talker = ThreadPoolExecutor(1)  # a pipe has no portable read with a time limit

    def move(self, position: dict, read: Callable[[object], object] = read_move) -> object:
        """The program's answer, as the game's reader gives it."""
        self._position = json.dumps(position, sort_keys=True)
        try:
            self._answer = self._talker.submit(self._exchange).result(self._timeout)
        except TimeoutError:
            raise self._failure(
                f"gave no answer in {self._timeout:g} s (it must flush each line; see --timeout)"
            ) from None
        if not self._answer:
            raise self._failure(self._how_it_ended())
        try:
            return read(_parsed(self._answer))
        except ValueError as error:
            raise self.refused(str(error)) from None

    def refused(self, reason: str) -> UserError:
        answer = self._answer[:_LONGEST_QUOTE]
        return self._failure(f"played an illegal move, {answer} ({reason})")

    def stop(self) -> None:
        """End the program. Safe while another thread is in `move`, which then fails."""
        reaper.kill_family(self.pid)
        self._process.wait()

    def close(self) -> None:
        """Let the program see the end of its input and leave, then make sure of it."""
        family = reaper.family(self.pid)  # once it has left, nothing ties its children to it
        with suppress(OSError, subprocess.TimeoutExpired):
            self._input.close()
            self._process.wait(1)
        reaper.kill(family)
        self.stop()
        self._talker.shutdown()
        self._output.close()
        self._stderr.close()

    def _exchange(self) -> str:
        with suppress(OSError):  # it has gone, which the read will show
            print(self._position, file=self._input, flush=True)
        while line := self._output.readline(LONGEST_LINE):
            if answer := line.lstrip("\ufeff").strip():
                return answer
        return ""

    def _how_it_ended(self) -> str:
        try:
            ending = f"exited with status {self._process.wait(1)}"
        except subprocess.TimeoutExpired:
            ending = "closed its output"
        self._stderr.seek(max(0, self._stderr.seek(0, os.SEEK_END) - _LONGEST_QUOTE))
        last_lines = self._stderr.read().decode(errors="replace").strip().splitlines()
        return f"{ending} ({last_lines[-1]})" if last_lines else ending

    def _failure(self, what: str) -> UserError:
        return UserError(f"cmd:{self._command} {what} in position {self._position}")


def _parsed(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise ValueError("not JSON") from None
