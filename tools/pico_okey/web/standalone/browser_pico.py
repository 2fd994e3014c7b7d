"""The simulator's virtual Pico, on the browser's clock. The page calls the functions at the end."""

# mypy: disable-error-code="import-not-found"

import os

import board_config
import page  # pico.js registers it
import pointers
from uctypes import addressof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pico_okey.sim.standalone import virtual_pico
else:
    import virtual_pico

# A browser may report a tap's two edges at once, which the firmware would take for a bounce.
_SHORTEST_CONTACT_US = 25_000


class _Bus:
    """Hands the page what reaches the panel."""

    def __init__(self) -> None:
        self._is_data = False

    def set_pin(self, pin: int, level: int) -> None:
        if pin == board_config.DC:
            self._is_data = bool(level)

    def set_backlight(self, level: float) -> None:
        page.backlight(level)

    def receive(self, data: memoryview, hz: int, mode: int) -> None:
        page.receive(self._is_data, addressof(data), len(bytes(data)))


class _Pico(virtual_pico.Pico):
    """Its halts end at once, as if by a stray interrupt. The page then does the waiting."""

    def __init__(self) -> None:
        super().__init__(board_config, self._run_on, _Bus())
        self._halted_until_us = 0
        self._key_edges_us: list[int] = []  # those still to come
        self._last_edge_us = 0
        self._firmware = _firmware()

    def halt(self, us: int, wakeable: bool) -> None:
        if wakeable:
            self._halted_until_us = self.now_us + us
        else:
            self.spend(us)

    def catch_up(self, seconds: float) -> None:
        self.spend(max(0, round(seconds * 1_000_000) - self.now_us))

    def queue_key(self, pin: int, down: bool) -> None:
        self._last_edge_us = max(self.now_us, self._last_edge_us + _SHORTEST_CONTACT_US)
        self._key_edges_us.append(self._last_edge_us)
        self.set_key(pin, down, self._last_edge_us - self.now_us)

    def step(self) -> int:
        """Run one pass of the firmware's loop. Returns when the next is due, or 0 for at once."""
        self.spend(0)  # for an edge that is due now
        self._key_edges_us = [edge for edge in self._key_edges_us if edge > self.now_us]
        self._halted_until_us = 0
        next(self._firmware)
        return min([self._halted_until_us] + self._key_edges_us)

    def _run_on(self) -> None:
        self.until_us = self.now_us + 1_000_000


def _firmware() -> "Iterator[None]":
    while True:
        virtual_pico.forget_firmware()
        try:
            yield from __import__("main").main()
        except virtual_pico.SoftReset:
            pass


def _urandom(count: int) -> bytes:
    data = bytearray(count)
    page.randomise(addressof(data), count)
    return bytes(data)


def power_on(flash: str) -> None:
    """Start the firmware afresh, with that folder as its file system and its clock at zero."""
    global _pico
    os.chdir(flash)
    virtual_pico.Pico.current = _pico = _Pico()


def set_key(seconds: float, pin: int, down: bool) -> None:
    _pico.catch_up(seconds)
    _pico.queue_key(pin, down)


def step(seconds: float) -> float:
    """Times are in seconds since power-on, which outlast the port's 32-bit integers."""
    _pico.catch_up(seconds)
    return _pico.step() / 1_000_000


_pico: _Pico
os.urandom = _urandom
pointers.install()
