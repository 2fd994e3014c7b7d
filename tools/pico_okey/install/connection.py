"""A session with a device's raw REPL, with mpremote's failures put into words."""

import errno
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from pico_okey.errors import UserError
from pico_okey.install import discovery, repl, rescue

# What a pulled cable looks like: mpremote unpacks a short read without checking it.
_LOST = (TransportError, serial.SerialException, struct.error)


@contextmanager
def connect(
    port: str | None = None, on_stop: Callable[[SerialTransport], object] | None = None
) -> Iterator[SerialTransport]:
    """Stop whatever runs on the device at `port` (or on the only Pico attached) and give
    mpremote's transport, in the raw REPL of a fresh interpreter. `on_stop` gets it before that,
    while the stopped program's globals are still there."""
    port = port or discovery.find_port()
    transport = _open(port)
    try:
        if not repl.break_in(transport, on_stop):
            raise UserError(
                f"{port} does not answer as MicroPython: close any program that has it open; if it "
                "runs other firmware, copy MicroPython's UF2 onto it in BOOTSEL mode; "
                f"{rescue.ADVICE}"
            )
        yield transport
    except UserError:
        _resume(transport)
        raise
    except TransportExecError as error:
        raise UserError(f"the device reported {error.error_output.splitlines()[-1]}") from error
    except (*_LOST, OSError) as error:
        if not isinstance(error, _LOST) and _is_open(transport):
            _resume(transport)
            raise  # about a file, not about the cable
        advice = "check the cable and run the command again"
        if not transport.in_raw_repl:  # a program may reset the device when it is interrupted
            advice += f"; {rescue.ADVICE}"
        raise UserError(f"lost the connection to {port}: {advice}") from error
    finally:
        with suppress(OSError):
            transport.close()
        transport.serial.close()


def restart(transport: SerialTransport) -> None:
    """Reset the device, which starts the game. This ends the session."""
    # The pause lets the acknowledgement out before USB goes down.
    transport.exec_raw_no_follow("import machine, time\ntime.sleep_ms(100)\nmachine.reset()")


def _resume(transport: SerialTransport) -> None:
    """A refusal or a failure on this side should not leave the device stopped."""
    if transport.in_raw_repl:
        with suppress(OSError):
            transport.exit_raw_repl()
            transport.serial.write(repl.CTRL_D)


def _open(port: str) -> SerialTransport:
    try:
        return SerialTransport(port, timeout=repl.PATIENCE_S)
    except (TransportError, ValueError) as error:
        raise UserError(_why_closed(port)) from error


def _why_closed(port: str) -> str:
    """mpremote hides the reason, so try the port once more without it."""
    busy = f"{port} is busy: close the program that has it open, such as Thonny or a terminal"
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        # Windows reports a port in use as a refused access, and only in the message.
        if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return busy
        if code in (errno.EACCES, errno.EPERM):
            advice = "join the group that owns it"
            if sys.platform == "linux":
                advice += " (usually: sudo usermod -aG dialout $USER)"
            return f"no permission to open {port}: {advice} and log in again"
        if code == errno.ENOENT or "FileNotFoundError" in str(error):
            return f"there is no port {port}: plug the Pico in, or leave out --port to look for it"
        return f"cannot open {port} as a serial port: {error}"
    return busy


def _is_open(transport: SerialTransport) -> bool:
    try:
        transport.serial.in_waiting  # noqa: B018 - asks the driver, which fails once unplugged
    except OSError:
        return False
    return True
