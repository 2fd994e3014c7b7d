"""Which serial port is the Pico's, or why there is none."""

import os
import string
import sys
from pathlib import Path

from serial.tools import list_ports

from pico_okey.errors import UserError
from pico_okey.install import rescue

_RASPBERRY_PI = 0x2E8A
_DEBUG_PROBES = (0x0004, 0x000C)
_BOOT_LOADERS = ("2e8a:0003", "2e8a:000f")  # RP2040, RP2350
_USB_DEVICES = Path("/sys/bus/usb/devices")


def find_port() -> str:
    ports = sorted(
        port.device
        for port in list_ports.comports()
        if port.vid == _RASPBERRY_PI and port.pid not in _DEBUG_PROBES
    )
    if len(ports) == 1:
        return ports[0]
    if ports:
        raise UserError(f"several Picos are attached ({', '.join(ports)}): choose one with --port")
    if _boot_drive_is_mounted() or _boot_loader_is_on_usb():
        raise UserError(
            "the Pico is in BOOTSEL mode: copy MicroPython's UF2 (1.26 or later) onto its drive, "
            "or, if it has that already, plug it in again without holding BOOTSEL"
        )
    raise UserError(
        "no Pico found: plug it in with a data cable (many only charge), after waking it with a "
        "key if it is asleep on a battery; check that it runs MicroPython, or name its port with "
        f"--port; {rescue.ADVICE}"
    )


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    user = os.environ.get("USER", "")
    folders = ("/Volumes", "/media", f"/media/{user}", f"/run/media/{user}")
    return [drive for folder in folders for drive in Path(folder).glob("*")]


def _boot_drive_is_mounted() -> bool:
    labels = (_read(drive / "INFO_UF2.TXT") for drive in _drives())
    return any("RPI-RP2" in label or "RP2350" in label for label in labels)


def _boot_loader_is_on_usb() -> bool:
    """Linux does not always mount the drive, but it lists what is on the bus."""
    return any(
        f"{_read(device / 'idVendor')}:{_read(device / 'idProduct')}" in _BOOT_LOADERS
        for device in _USB_DEVICES.glob("*")
    )


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="latin-1").strip()
    except OSError:
        return ""
