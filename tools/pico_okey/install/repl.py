"""Takes a device from whatever it runs to the raw REPL of a fresh interpreter.

mpremote's own way needs a quiet device. Here the program may print without end, or have a watchdog
running, so each step sends its code blind and picks the answer out of whatever comes back.
"""

import time
from collections.abc import Callable

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

PATIENCE_S = 10.0
CTRL_D = b"\x04"  # runs the code sent so far or, if there is none, makes a soft reset
PROMPT = b"raw REPL; CTRL-B to exit\r\n"

_CTRL_A = b"\x01"
_CTRL_C = b"\x03"
_REBOOT = b"soft reboot\r\n"
_POLL_S = 0.005
_TRIES = 20
_BURST = 5
_BURST_GAP_S = 0.02

# MicroPython cannot stop the watchdog, but the chip can. This leaves `watchdog` true if it was on.
STOP_WATCHDOG = b"""import machine, os
control = 0x400D8000 if "RP235" in os.uname().machine else 0x40058000
watchdog = machine.mem32[control] & 1 << 30
machine.mem32[control + 0x3000] = 1 << 30
"""
_ON_A_PICO = b"import sys\nassert sys.platform == 'rp2'\n"
# A soft reset ends the old program's timers and threads, but runs its boot.py again. So that file
# has another name for the moment.
_RESET_WITHOUT_BOOT = (
    _ON_A_PICO + b"import os\nos.rename('/boot.py', '/boot.paused')",
    b"",
    b"import os\nos.rename('/boot.paused', '/boot.py')",
)


def break_in(
    transport: SerialTransport, on_stop: Callable[[SerialTransport], object] | None = None
) -> bool:
    """Stop the device's program, leaving its files as they were. False if it does not answer.

    `on_stop` is called while the program's globals are still there."""
    transport.in_raw_repl = False
    if not (_interrupt(transport) and _run_blind(transport, _ON_A_PICO + STOP_WATCHDOG)):
        return False
    if on_stop and not _call_amid_noise(transport, on_stop):
        return False
    transport.in_raw_repl = _run_blind(transport, *_RESET_WITHOUT_BOOT)
    return transport.in_raw_repl


def soft_reset(transport: SerialTransport) -> None:
    """Stop the device's program, and have it run its boot.py. That may still be running after."""
    if _interrupt(transport):
        transport.serial.write(CTRL_D)
        listen(transport, _REBOOT)


def listen(transport: SerialTransport, *endings: bytes, seconds: float | None = None) -> bytes:
    """All that the device prints, up to one of the endings or until the time is over."""
    deadline = time.monotonic() + (seconds or PATIENCE_S)
    heard = bytearray()
    while not heard.endswith(endings) and time.monotonic() < deadline:
        if transport.serial.in_waiting:
            heard += transport.serial.read(1)
        else:
            time.sleep(_POLL_S)
    return bytes(heard)


def _call_amid_noise(
    transport: SerialTransport, on_stop: Callable[[SerialTransport], object]
) -> bool:
    """Whether the device still answers afterwards. If the old program's timers print in the middle
    of mpremote's handshake, its plain mode fails and its paste mode would wait for ever."""
    transport.use_raw_paste = False
    try:
        on_stop(transport)
    except TransportExecError:
        raise
    except TransportError:
        return _interrupt(transport)
    finally:
        transport.use_raw_paste = True
    return True


def _run_blind(transport: SerialTransport, *pieces: bytes) -> bool:
    """Whether the device got through these pieces of code. An error ends only the one it is in."""
    # In one write, so that the device finishes even if the cable comes out.
    transport.serial.write(b"".join(piece + CTRL_D for piece in (*pieces, b"print('<done>')")))
    answered = listen(transport, b"<done>").endswith(b"<done>")
    return answered and listen(transport, CTRL_D * 2).endswith(CTRL_D * 2)


def _interrupt(transport: SerialTransport) -> bool:
    # MicroPython misses a Ctrl-C that comes while it is still compiling main.py.
    for _ in range(_TRIES):
        transport.serial.write(b"\r" + _CTRL_C + b"\r" + _CTRL_A)
        if listen(transport, PROMPT, seconds=PATIENCE_S / _TRIES).endswith(PROMPT):
            return True
        # A main.py that catches one may be stopped by the next, while it handles the first.
        for _ in range(_BURST):
            transport.serial.write(_CTRL_C)
            time.sleep(_BURST_GAP_S)
    return False
