"""Starts the installed game under watch, to see that it reaches its first frame."""

import re

from mpremote.transport_serial import SerialTransport

from pico_okey.errors import UserError
from pico_okey.install import repl, rescue
from pico_okey.install.bundle import MAIN
from pico_okey.install.heap import LEAST_FREE_HEAP, REPL_BYTES

_RUNNING = b"<first frame>"
_EXCEPTION = re.compile(r"\w*(Error|Exception):[^\r\n]*")

_CHECKS = f"""
import gc
gc.collect()
free = gc.mem_free() + {REPL_BYTES}
if watchdog:
    raise Exception("it starts the watchdog")
if free < {LEAST_FREE_HEAP}:
    raise Exception("it leaves only %d bytes of memory" % free)
"""
# The flash is read-only meanwhile, or this run would use up what the game has to tell the player.
_WATCH = f"""
import machine, vfs
for volume, _ in vfs.mount():
    volume.mount(True, False)

def watch(timer):
    app = globals().get("app")
    if app and app.device.lit:
        timer.deinit()
        print({_RUNNING.decode()!r})

watcher = machine.Timer(period=100, callback=watch)
execfile({MAIN!r})
"""


def fault(transport: SerialTransport, with_boot: bool = False) -> str | None:
    """What keeps the game from starting, if anything. The session is fresh again afterwards."""
    _refresh(transport)
    found = _boot(transport) if with_boot else None
    found = found or _run(transport)
    _refresh(transport)
    return found


def _refresh(transport: SerialTransport) -> None:
    if not repl.break_in(transport):
        raise UserError(f"the device has stopped answering: {rescue.ADVICE}")


def _boot(transport: SerialTransport) -> str | None:
    repl.soft_reset(transport)
    if not repl.listen(transport, repl.PROMPT).endswith(repl.PROMPT):
        return "it does not end"
    return _exception(_send(transport, repl.STOP_WATCHDOG + _CHECKS.encode()))


def _run(transport: SerialTransport) -> str | None:
    printed = _send(transport, _WATCH.encode())
    repl.soft_reset(transport)  # which makes the flash writable again
    return _exception(printed) or (None if printed.endswith(_RUNNING) else "it draws nothing")


def _send(transport: SerialTransport, code: bytes) -> bytes:
    """What the code prints, until it ends or the game runs. A boot.py may be printing too."""
    transport.serial.write(code + repl.CTRL_D)
    repl.listen(transport, b"OK")
    return repl.listen(transport, _RUNNING, repl.CTRL_D + b">")


def _exception(printed: bytes) -> str | None:
    found = _EXCEPTION.search(printed.decode(errors="replace"))
    return found[0].removeprefix("Exception: ") if found else None
