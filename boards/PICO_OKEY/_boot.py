"""Mount the file system that an earlier MicroPython left, wherever that is, or else make one.

Places are counted in blocks of 4 kB from the start of a plain Pico's, or Pico 2's, file system.
"""

import struct
import sys
import time

import rp2
import vfs
from machine import ADC, Pin

BLOCK = 4096
BLOCKS = rp2.Flash().ioctl(4, 0)
FEWEST_BLOCKS = 16
IS_RP2040 = "RP2040" in sys.implementation._machine
PLAIN = 0
WITH_RADIO = 140 if IS_RP2040 else 128
PIMORONI = 96 if IS_RP2040 else 256  # at 1 MiB, and at 2 MiB


def has_radio() -> bool:
    """Pin 29 has a third of VSYS: always on a plain Pico, but on a W only while pin 25 is high.
    Another maker's board may have nothing there at all."""
    vsys = ADC(29)
    least = 65535 * 300 // 3300  # 0.3 V, half of what the lowest supply gives
    if vsys.read_u16() > least:
        return False
    switch = Pin(25, Pin.OUT, value=1)
    time.sleep_ms(2)
    found = vsys.read_u16() > least
    switch.init(Pin.IN, Pin.PULL_DOWN)
    return found


def sizes(places: "range | tuple[int, ...]") -> dict[int, int]:
    """By place, how many blocks the littlefs that starts there says that it has."""
    found = {}
    flash = rp2.Flash()
    head = bytearray(32)
    for place in places:
        for block in (place, place + 1):  # a power cut may have erased either copy
            flash.readblocks(block, head)
            if head.startswith(b"littlefs", 8):
                (found[place],) = struct.unpack_from("<I", head, 28)
    return found


def volumes(found: dict[int, int]) -> "dict[int, vfs.VfsLfs2]":
    """By place, those of the file systems that open."""
    opened = {}
    for place, size in found.items():
        try:
            flash = rp2.Flash(start=place * BLOCK, len=size * BLOCK)
            opened[place] = vfs.VfsLfs2(flash, progsize=256)
        except (OSError, OverflowError, ValueError):  # it is damaged, or runs past a Pico's flash
            pass
    return opened


def has_saves(volume: vfs.VfsLfs2) -> bool:
    try:
        return bool(list(volume.ilistdir("/saves")))
    except OSError:
        return False


def choose(opened: "dict[int, vfs.VfsLfs2]") -> vfs.VfsLfs2:
    """Several open if several builds have run. Saves decide, and otherwise the model does."""
    places = list(opened)
    if len(places) > 1:
        places = [place for place in places if has_saves(opened[place])] or places
    # A Pico W's build covers the start of a Pico's file system, so one that opens is the newer.
    if len(places) > 1 and WITH_RADIO in places and not IS_RP2040 and has_radio():
        return opened[WITH_RADIO]
    return opened[min(places)]


def make(found: dict[int, int]) -> "dict[int, int]":
    """Format the model's own place, or else the room before a larger board's file system."""
    beyond_reach = [place for place, size in found.items() if place + size > BLOCKS]
    place = WITH_RADIO if not beyond_reach and has_radio() else PLAIN
    size = min(beyond_reach + [BLOCKS]) - place
    if size < FEWEST_BLOCKS:
        return {}
    vfs.VfsLfs2.mkfs(rp2.Flash(start=place * BLOCK, len=size * BLOCK), progsize=256)
    return {place: size}


def mount() -> None:
    opened = volumes(sizes((PLAIN, WITH_RADIO, PIMORONI)))
    if not opened:
        found = sizes(range(0, BLOCKS, 2))  # a search is too slow for every start
        opened = volumes(found) or volumes(make(found))
    if opened:
        vfs.mount(choose(opened), "/")


mount()
# main.py would inherit these globals, and they would stay in RAM.
for name in list(globals()):
    if not name.startswith("__"):
        del globals()[name]
