"""The whole handheld on the emulated RP2350, driven like the simulator."""

import json
import subprocess
import tempfile
from base64 import b64decode
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from pico_okey import boards
from pico_okey.dev.toolchain import rp2350js
from pico_okey.sim import entropy_bytes
from pico_okey.sim.driving import DrivenHandheld
from pico_okey.sim.panel import Panel
from pico_okey.sim.simulator import FirmwareError

_MAIN = Path(__file__).with_name("node") / "main.js"
_FASTEST_FLASH_HZ = 133_000_000  # the Pico 2's W25Q32
_ENTROPY_BYTES = 4096  # for one power-on
_STEP_MS = 50
_REST_MS = 2500  # longer than any pause between the bots' moves
_LONGEST_WORK_MS = 60_000
_TRACEBACK = "Traceback (most recent call last)"


class Rp2350(DrivenHandheld):
    """A Pico 2 with this content in its flash, just switched on. All times are emulated.

    `adc` gives the 12-bit reading of each channel that has one. On a Pico 2 W, GPIO 29 reads
    `switched_vsys` instead while GPIO 25 is high. Without `usb` the chip runs as on a battery,
    and nothing that it prints is seen.
    """

    def __init__(
        self,
        flash: bytes,
        board: boards.Board | str = boards.DEFAULT,
        seed: int = 0,
        *,
        adc: dict[int, int] | None = None,
        switched_vsys: int | None = None,
        usb: bool = True,
    ) -> None:
        self.board = board if isinstance(board, boards.Board) else boards.load(board)
        self.printed = ""
        self.now_ms = self.asleep_ms = self.fastest_flash_hz = self._event_us = 0.0
        self.panel = Panel(self.board, lambda: self._event_us)
        self._contacts: list[tuple[float, int, bool | None]] = []
        command = ("node", _MAIN, rp2350js.emulator())
        self._folder = tempfile.TemporaryDirectory(prefix="pico-okey-")
        self._flash = Path(self._folder.name, "flash.bin")
        self._flash.write_bytes(flash)
        pipe = subprocess.PIPE
        self._node = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True)
        wiring = self.board.panel
        self._send(
            flash=str(self._flash),
            spi={"bus": wiring.spi, "sck": wiring.sck, "mosi": wiring.mosi},
            entropy=list(islice(entropy_bytes(seed), _ENTROPY_BYTES)),
            adc=adc or {},
            switched_vsys=switched_vsys,
            usb=usb,
        )

    def set_key(self, name: str, down: bool, after_ms: float = 0) -> None:
        level = self.board.keys_active == "high" if down else None
        self._contacts.append((after_ms, self.board.key(name).pin, level))

    def wait(self, ms: float, until: Callable[[], object] | None = None) -> bool:
        """Run for that long, or until a condition holds, and say whether it does. Raises
        `FirmwareError` after a traceback, a panel violation or an overclocked flash."""
        end = self.now_ms + ms
        while self.now_ms < end and not (until and until()):
            self._run(min(_STEP_MS, end - self.now_ms) if until else ms)
            self._check()
        return bool(until and until())

    def settle(self) -> None:
        """Wait until the core has slept through a while in which nothing was drawn."""
        for _ in range(_LONGEST_WORK_MS // _REST_MS):
            pixels, asleep_ms = self.panel.pixel_bytes, self.asleep_ms
            self.wait(_REST_MS)
            if pixels == self.panel.pixel_bytes and self.asleep_ms > asleep_ms + _REST_MS / 2:
                return
        raise FirmwareError(f"the firmware was still busy after {_LONGEST_WORK_MS // 1000} s")

    def flash(self) -> bytes:
        """What a power cut would leave now."""
        return self._flash.read_bytes()

    def close(self) -> None:
        with self._node, self._folder:
            self._node.kill()

    def _send(self, **request: object) -> None:
        print(json.dumps(request), file=self._node.stdin, flush=True)

    def _run(self, ms: float) -> None:
        self._send(ms=ms, contacts=self._contacts)
        self._contacts.clear()
        assert self._node.stdout and self._node.stderr
        if not (line := self._node.stdout.readline()):
            raise FirmwareError(f"the emulator stopped:\n{self._node.stderr.read()}")
        answer = json.loads(line)
        self.now_ms, self.asleep_ms = answer["now_ms"], answer["asleep_ms"]
        self.fastest_flash_hz = answer["fastest_flash_hz"]
        for self._event_us, *event in answer["events"]:
            self._take(event)

    def _take(self, event: list[Any]) -> None:
        match event:
            case ["print", data]:
                self.printed += b64decode(data).decode(errors="replace")
            case ["spi", data, hertz, mode]:
                self.panel.receive(b64decode(data), hertz, mode)
            case ["level", self.board.panel.backlight, level]:
                floating = float(self.board.panel.backlight_active == "low")
                self.panel.set_backlight(floating if level is None else level)
            case ["level", pin, 0 | 1 as level]:
                self.panel.set_pin(pin, level)

    def _check(self) -> None:
        if _TRACEBACK in self.printed:
            self._run(_STEP_MS)  # for the rest of it
            raise FirmwareError(f"firmware exception:\n{self.printed}")
        if self.panel.violations:
            raise FirmwareError(f"panel violation: {self.panel.violations[0]}")
        if self.fastest_flash_hz > _FASTEST_FLASH_HZ:
            raise FirmwareError(f"the flash was clocked at {self.fastest_flash_hz / 1e6:g} MHz")
