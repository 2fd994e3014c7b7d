"""Runs the real firmware over the virtual Pico and the panel model.

The firmware blocks for ever, so it runs in a greenlet, which hands control back whenever the
virtual time that the caller asked for has passed.
"""

import gc
import os
import random
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

from greenlet import getcurrent, greenlet

from pico_okey import boards
from pico_okey.errors import UserError
from pico_okey.paths import FIRMWARE
from pico_okey.sim import framebuf, modules
from pico_okey.sim.driving import DrivenHandheld
from pico_okey.sim.panel import Panel
from pico_okey.sim.standalone import virtual_pico
from pico_okey.sim.standalone.virtual_pico import Pico, PowerCut, SoftReset

_BOOT_LIMIT_MS = 20_000
_SETTLE_LIMIT_MS = 600_000
_QUIET_MS = 4100  # longer than any message stays, or any change goes unsaved


class FirmwareError(UserError):
    """The firmware raised an exception, or broke a rule of the panel."""


def entropy_bytes(seed: int) -> Iterator[int]:
    """The endless stream that `os.urandom` gives the firmware under this seed."""
    generator = random.Random(f"pico-okey {seed}")
    while True:
        yield generator.getrandbits(8)


def install() -> None:
    """Give CPython what the firmware imports from MicroPython."""
    virtual_pico.install()
    modules.install()
    sys.modules["framebuf"] = framebuf
    vars(sys)["print_exception"] = _print_exception
    if str(FIRMWARE) not in sys.path:
        sys.path.append(str(FIRMWARE))


def _print_exception(error: BaseException, file: TextIO | None = None) -> None:
    if file is None and Simulator.running:
        Simulator.running.note_fault(error)
    else:
        traceback.print_exception(error, file=file)


class Simulator(DrivenHandheld):
    """A handheld, switched on and showing its first frame.

    `data` is the folder that stands for its flash, a temporary one by default. `held` names keys
    that are down at power-on, which are let go after `held_ms`. `ticks` is where the millisecond
    counter starts, and `main` runs in place of `main.py`. Every method raises `FirmwareError`
    after a panel violation and, if `strict`, after an exception that the firmware recovered from.
    `on_fault` hears of each exception as it happens.
    """

    running: "Simulator | None" = None

    def __init__(
        self,
        board: boards.Board | str = boards.DEFAULT,
        seed: int | None = None,
        data: Path | str | None = None,
        *,
        held: Iterable[str] = (),
        held_ms: int = 1000,
        ticks: int = 0,
        strict: bool = True,
        main: Callable[[], object] | None = None,
        on_fault: "Callable[[BaseException, Simulator], object] | None" = None,
    ) -> None:
        self.board = board if isinstance(board, boards.Board) else boards.load(board)
        self.faults: list[BaseException] = []
        self.globals: dict[str, Any] = {}  # those of `main.py`
        self._strict = strict
        self._on_fault = on_fault
        self._temporary = tempfile.TemporaryDirectory(prefix="pico-okey-") if data is None else None
        self.data = Path(self._temporary.name if self._temporary else data or ".").resolve()
        self.data.mkdir(parents=True, exist_ok=True)
        self._entropy = None if seed is None else entropy_bytes(seed)
        self._config = ModuleType("board_config")
        exec(self.board.config_source(), vars(self._config))
        self.panel: Panel = Panel(self.board, lambda: self.pico.now_us)
        self.pico: Pico = Pico(self._config, self._hand_back, self.panel)
        self.pico.ticks_at_boot = ticks
        for name in held:
            pin = self.board.key(name).pin
            self.pico.closed.add(pin)
            self.pico.set_key(pin, False, held_ms * 1000)
        self._firmware = greenlet(main or self._run_main)
        try:
            self._wait_until(lambda: self.panel.lit, 1, _BOOT_LIMIT_MS, "show a frame")
        except BaseException:
            self.close()
            raise

    @property
    def now_ms(self) -> int:
        """The virtual time since power-on."""
        return self.pico.now_us // 1000

    @property
    def is_running(self) -> bool:
        """False once the firmware has ended, or lost its power."""
        return not self._firmware.dead

    @property
    def is_temporary(self) -> bool:
        """Whether `close` deletes the `data` folder."""
        return self._temporary is not None

    @property
    def app(self) -> Any:
        """The `app` of `main.py`, as at the REPL."""
        return self.globals.get("app")

    @property
    def device(self) -> Any:
        return self.app.device

    def set_key(self, name: str, down: bool, after_ms: float = 0) -> None:
        self.pico.set_key(self.board.key(name).pin, down, round(after_ms * 1000))

    def wait(self, ms: float) -> None:
        if self._firmware.dead:
            raise FirmwareError("the firmware is not running")
        self.pico.until_us = self.pico.now_us + round(ms * 1000)
        try:
            self._enter(self._firmware.switch)
        except Exception as error:
            self.note_fault(error)
        if self._strict or self._firmware.dead or self.panel.violations:
            self.check()

    def note_fault(self, error: BaseException) -> None:
        self.faults.append(error)
        if self._on_fault:
            self._on_fault(error, self)

    def check(self) -> None:
        """Raise `FirmwareError` if there has been any exception or panel violation."""
        if self.faults:
            first = self.faults[0]
            raise FirmwareError(f"firmware exception: {_describe(first)}") from first
        if self.panel.violations:
            raise FirmwareError(f"panel violation: {self.panel.violations[0]}")

    def settle(self) -> None:
        """Wait until the core has halted, and nothing has been drawn for some seconds."""

        deadline = self.now_ms + _SETTLE_LIMIT_MS
        pixels = -1
        while pixels != self.panel.pixel_bytes or not self.pico.halted:
            if self.now_ms > deadline:
                raise FirmwareError(f"the firmware did not rest in {_SETTLE_LIMIT_MS // 1000} s")
            pixels = self.panel.pixel_bytes
            self.wait(_QUIET_MS)

    def power_cut(self) -> None:
        """Stop the firmware where it is. The files in `data` stay as they are."""
        if self._firmware:
            try:
                self._enter(lambda: self._firmware.throw(PowerCut))
            except PowerCut:
                pass

    def close(self) -> None:
        self.power_cut()
        if self._temporary:
            self._temporary.cleanup()

    def _run_main(self) -> None:
        code = compile((FIRMWARE / "main.py").read_bytes(), FIRMWARE / "main.py", "exec")
        while True:
            self.modules = modules.ModuleTable()
            self.globals = {"__name__": "__main__", "__builtins__": self.modules.builtins}
            try:
                return exec(code, self.globals)
            except SoftReset:
                continue

    def _wait_until(self, done: Callable[[], bool], step_ms: int, limit_ms: int, goal: str) -> None:
        deadline = self.now_ms + limit_ms
        while not done():
            if self.now_ms > deadline:
                raise FirmwareError(f"the firmware did not {goal} in {limit_ms // 1000} s")
            self.wait(step_ms)

    def _enter(self, resume: Callable[[], object]) -> None:
        """Run the firmware with its own board, working folder and entropy."""
        folder, urandom, collect = os.getcwd(), os.urandom, gc.collect
        # A collection would sweep the whole host process.
        vars(gc).update(collect=lambda: 0, mem_free=lambda: 0, threshold=lambda amount: 0)
        os.chdir(self.data)
        if entropy := self._entropy:
            os.urandom = lambda count: bytes(next(entropy) for _ in range(count))
        sys.modules["board_config"] = self._config
        Pico.current, Simulator.running = self.pico, self
        self._firmware.parent = getcurrent()
        try:
            resume()
        finally:
            Simulator.running = None
            os.urandom, gc.collect = urandom, collect
            os.chdir(folder)

    def _hand_back(self) -> None:
        # A test may call into the firmware while it is paused; then there is nowhere to go back to.
        if getcurrent() is self._firmware and self._firmware.parent is not None:
            self._firmware.parent.switch()
        else:
            self.pico.until_us = self.pico.now_us + 1000


def _describe(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1:]
    where = "".join(f" ({Path(frame.filename).name}, line {frame.lineno})" for frame in place)
    return f"{type(error).__name__}: {error}{where}"
