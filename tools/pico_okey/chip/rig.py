"""The whole handheld on the emulated chip, driven like the simulator."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rp2040py.device.load_flash import load_uf2

from pico_okey import boards, uncaught
from pico_okey.chip import file_system, heap, server
from pico_okey.chip.console import Console
from pico_okey.chip.hat import Hat
from pico_okey.chip.peripherals import RingOscillator
from pico_okey.chip.processor import Processor
from pico_okey.dev import toolchain
from pico_okey.dev.toolchain.rp2 import FILE_SYSTEM_SIZE, FILE_SYSTEM_START
from pico_okey.install import bundle
from pico_okey.sim import entropy_bytes
from pico_okey.sim.driving import DrivenHandheld
from pico_okey.sim.simulator import FirmwareError

_MS = 1e6
_BOOT_LIMIT_MS = 20_000
_SETTLE_LIMIT_MS = 600_000
_QUIET_MS = 2500  # longer than any pause between the bots' moves
_INTERRUPT_MS = 100
_LINE_MS = 5
_PLAYER_FILES = ("saves/*", "saves/older/*", "crash.log")
_PRINTING_MS = 200  # long enough for the rest of a report to come
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


class _Glass(NamedTuple):
    pixel_bytes: int
    lit: bool
    picture: bytes


class Chip(DrivenHandheld):
    """A handheld, switched on and showing its first frame. All times are emulated.

    The game is in the files that `flash` installs or, if `frozen`, in the UF2. `data` is a folder
    of saves, as the simulator keeps them, which `close` brings up to date. `files` adds to the
    flash or replaces what is there, and without `installed` it is all that is there. `held` names
    keys that are down at power-on, for `held_ms`. With `start` false no time has passed yet.
    Without `usb` the chip runs as on a battery, and nothing that it prints is seen.

    `free_heap` makes the heap smaller, so that main.py starts with that many bytes free. `charged`
    adds the time that a real chip spends on its flash and between SPI bytes. `uf2` is another
    build of MicroPython. Anything printed about an uncaught exception, or the game's fall to the
    REPL, raises `FirmwareError` from whichever method was running the chip, unless not `strict`.
    """

    def __init__(
        self,
        board: boards.Board | str = boards.DEFAULT,
        seed: int | None = None,
        data: Path | str | None = None,
        frozen: bool = False,
        *,
        files: dict[str, bytes] | None = None,
        installed: bool = True,
        held: Iterable[str] = (),
        held_ms: int = 1000,
        start: bool = True,
        usb: bool = True,
        free_heap: int | None = None,
        charged: bool = False,
        uf2: Path | None = None,
        strict: bool = True,
    ) -> None:
        self.board = board if isinstance(board, boards.Board) else boards.load(board)
        self._data = None if data is None else Path(data)
        self._loaded = _player_files(self._data) if self._data else {}
        self._free_heap = free_heap
        self._strict = strict
        self.first_change_ms: float | None = None
        self._watched: _Glass | None = None
        self._watch_due = False
        self.processor = Processor(charged)
        self._write_uf2(frozen, uf2)
        self.console = Console(self.processor, plugged_in=usb)
        self.console.transcript.endless = frozen or installed and "/main.py" not in (files or {})
        self._watch = self.processor.clock.create_alarm(self._remember_glass)
        self._hat = Hat(self.processor, self.board)
        self.panel = self._hat.power_on()
        seed = random.getrandbits(128) if seed is None else seed
        RingOscillator(self.processor, entropy_bytes(seed))
        game = bundle.build(self.board) if installed and not frozen else {}
        self._flash = self.processor.mcu.flash[FILE_SYSTEM_START:][:FILE_SYSTEM_SIZE]
        self._flash[:] = file_system.pack(game | self._loaded | (files or {}))
        for name in held:
            self.set_key(name, True)
            self.set_key(name, False, held_ms)
        if start:
            self._await_frame()

    @property
    def now_ms(self) -> float:
        """The time since the rig was made, the wire's time for SPI bytes included."""
        return self.processor.clock.nanos / _MS

    @property
    def awake_ms(self) -> float:
        """How much of `now_ms` the core has spent running."""
        return self.now_ms - self.processor.asleep_ns / _MS

    @property
    def last_pixel_ms(self) -> float:
        """When the latest pixel reached the panel."""
        return self._hat.last_pixel_ns / _MS

    @property
    def stack_bytes(self) -> int:
        """The most C stack in use at once since power-on or `reset`, interrupts included."""
        return self.processor.fast_path.stack_bytes

    def watch_glass(self, after_ms: float = 0) -> None:
        """Clear `first_change_ms`. `wait` sets it to the time at which the glass first differs
        from what it shows `after_ms` from now; pixels that repeat what is there do not count."""
        self.first_change_ms = self._watched = None
        self._watch_due = True
        self._watch.schedule(round(after_ms * 1000) * 1000)

    def set_key(self, name: str, down: bool, after_ms: float = 0) -> None:
        pin = self.board.key(name).pin
        alarm = self.processor.clock.create_alarm(lambda: self._hat.set_contact(pin, down))
        alarm.schedule(round(after_ms * 1000) * 1000)

    def wait(self, ms: float, until: Callable[[], object] = bool) -> bool:
        """Run for that long, or until a condition holds, and say whether it does. Raises
        `FirmwareError` after an uncaught exception or a panel violation."""

        def watch_until() -> object:
            if self._watched:
                self._compare_glass(self._watched)
            return until()

        watching = self._watched or self._watch_due
        with self._checked():
            held = self.processor.run(ms * _MS, watch_until if watching else until)
        if self.panel.violations:
            raise FirmwareError(f"panel violation: {self.panel.violations[0]}")
        return held

    def settle(self, quiet_ms: float = _QUIET_MS) -> None:
        """Wait until the core has slept through `quiet_ms` in which nothing was drawn."""
        deadline = self.now_ms + _SETTLE_LIMIT_MS
        while self.now_ms < deadline:
            pixels, awake_ms = self.panel.pixel_bytes, self.awake_ms
            self.wait(quiet_ms)
            if self.panel.pixel_bytes == pixels and self.awake_ms - awake_ms < quiet_ms / 2:
                return
        raise FirmwareError(f"the firmware did not come to rest in {_SETTLE_LIMIT_MS // 1000} s")

    def reset(self, start: bool = True) -> None:
        """Cut the power and restore it: only the flash keeps its content."""
        self._check_console()
        self.processor.reset()
        self.panel = self._hat.power_on()
        self.console.take()
        if start:
            self._await_frame()

    def load_uf2(self, frozen: bool) -> None:
        """Replace MicroPython as the boot loader would, leaving the rest of the flash alone."""
        self._check_console()
        self._write_uf2(frozen)
        self.reset()

    def run_code(self, source: str, limit_ms: float = 600_000, fresh: bool = True) -> str:
        """Stop the game, run `source` with the game's modules importable, and return what it
        prints. Without `fresh` the interpreter keeps the heap and globals that it had."""
        self._interrupt()
        if fresh:
            self._converse(b"\x04", b"soft reboot\r\n" + _RAW_PROMPT, _BOOT_LIMIT_MS)
        else:  # only leaving the raw REPL frees its copy of the longest source so far
            self._converse(b"\x02\x01", _RAW_PROMPT, _BOOT_LIMIT_MS)
        self._execute(f"import sys\nsys.path[:] = [{self._import_path!r}, '']", _BOOT_LIMIT_MS)
        return self._execute(source, limit_ms)

    @contextmanager
    def serve(self) -> Iterator[str]:
        """Run in the background, with the USB console at a port that mpremote accepts."""
        with self._checked(), server.serve(self.processor, self.console) as port:
            yield port

    def files(self) -> dict[str, bytes]:
        """Every file in the flash, by its path from the root."""
        return file_system.unpack(bytes(self._flash))

    def close(self) -> None:
        """Cut the power, and leave the saves in the `data` folder."""
        if self._data:
            self._write_data(self._data)
        if self.console.transcript.mid_line:
            self.processor.run(_LINE_MS * _MS)
        self._check_console()

    def _write_data(self, folder: Path) -> None:
        files = self.files()
        for path in self._loaded.keys() - files.keys():
            (folder / path[1:]).unlink(missing_ok=True)
        for path, content in files.items():
            is_players = any(Path(path).match(f"/{pattern}") for pattern in _PLAYER_FILES)
            if is_players and content != self._loaded.get(path):
                (folder / path[1:]).parent.mkdir(parents=True, exist_ok=True)
                (folder / path[1:]).write_bytes(content)

    @contextmanager
    def _checked(self) -> Iterator[None]:
        """Run the chip in here. What it printed explains a halt better than the halt does."""
        try:
            yield
        except Exception:
            self._check_console()
            raise
        self._check_console()

    def _check_console(self) -> None:
        transcript = self.console.transcript
        if not (self._strict and transcript.failure()):
            return
        with suppress(FirmwareError):  # the chip may have halted
            self.processor.run(_PRINTING_MS * _MS)
        if error := transcript.failure():
            transcript.clear()
            self.console.take()
            raise error

    def _remember_glass(self) -> None:
        self._watch_due = False
        self._watched = _Glass(self.panel.pixel_bytes, self.panel.lit, self.frame().tobytes())

    def _compare_glass(self, shown: _Glass) -> None:
        if (self.panel.pixel_bytes, self.panel.lit) != (shown.pixel_bytes, shown.lit):
            self._remember_glass()
            if self._watched and self._watched.picture != shown.picture:
                self.first_change_ms, self._watched = self.now_ms, None

    def _write_uf2(self, frozen: bool, uf2: Path | None = None) -> None:
        uf2 = uf2 or (toolchain.frozen_uf2(self.board) if frozen else toolchain.stock_uf2())
        load_uf2(uf2, self.processor.mcu)
        if self._free_heap is not None:
            heap.shrink(self.processor, uf2, self._free_heap)
        self._import_path = ".frozen" if frozen else bundle.FOLDER

    def _await_frame(self) -> None:
        if not self.wait(_BOOT_LIMIT_MS, lambda: self.panel.lit):
            raise FirmwareError(f"the firmware did not show a frame in {_BOOT_LIMIT_MS // 1000} s")

    def _interrupt(self) -> None:
        # MicroPython misses a Ctrl-C that comes while it is still compiling main.py.
        for _ in range(_BOOT_LIMIT_MS // _INTERRUPT_MS):
            self.console.take()
            self.console.send(b"\r\x03\r\x01")
            if self._answers(_RAW_PROMPT, _INTERRUPT_MS):
                return
        raise FirmwareError("Ctrl-C did not reach the REPL")

    def _answers(self, ending: bytes, limit_ms: float) -> bool:
        received = self.console.received
        with self._checked():
            return self.processor.run(limit_ms * _MS, lambda: received.endswith(ending))

    def _converse(self, message: bytes, ending: bytes, limit_ms: float) -> bytes:
        self.console.take()
        self.console.send(message)
        if not self._answers(ending, limit_ms):
            raise FirmwareError(f"the chip did not answer in {limit_ms / 1000:g} s")
        return self.console.take()

    def _execute(self, source: str, limit_ms: float) -> str:
        # The raw REPL answers: OK, the output, Ctrl-D, any traceback, Ctrl-D, its prompt.
        answer = self._converse(f"{source}\n\x04".encode(), b"\x04>", limit_ms)
        output, _, traceback = answer[len(b"OK") : -len(b"\x04>")].rpartition(b"\x04")
        if traceback:
            raise uncaught.describe(traceback.decode(errors="replace"))
        return output.decode().replace("\r\n", "\n")


def _player_files(folder: Path) -> dict[str, bytes]:
    found = (file for pattern in _PLAYER_FILES for file in folder.glob(pattern) if file.is_file())
    return {f"/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in found}
