"""Checks that a Pico can be wired as a board file says.

A file's faults are all told at once, so each check here judges whichever of its fields are sound.
"""

from collections.abc import Iterator
from typing import Any

from pico_okey.boards.model import CORNERS, DIAMOND, REQUIRED_ROLES
from pico_okey.controllers import CONTROLLERS, memory_size, usual_offset

Fields = dict[str, Any]  # shaped like a `Board`, or like one of its parts

GPIO_COUNT = 30
_ADC_PINS = range(26, 30)
_ADC_MV = 3300
_WIDTHS, _HEIGHTS = range(240, 321), range(135, 241)
_MOST_KEYS = 12
_SUPPLY_PIN = 29
# What a Pico itself does with the pins that it does not bring out. A W gives all four to its radio.
_OFF_THE_HEADER = {
    23: "sets the power supply's mode",
    24: "senses USB power",
    25: "drives the LED",
    _SUPPLY_PIN: "measures the supply",
}


def fill_in(panel: Fields) -> None:
    """Add the defaults that follow from the panel's other fields."""
    if "sck" in panel:
        panel.setdefault("spi", _spi_bus(panel["sck"]))
    if "controller" in panel:
        controller = CONTROLLERS[panel["controller"]]
        panel.setdefault("inverted", controller.inverted)
        panel.setdefault("madctl", controller.madctl)
    match panel:
        case {"width": width, "height": height, "madctl": madctl}:
            panel.setdefault("offset", usual_offset(width, height, madctl))


def faults(board: Fields) -> Iterator[str]:
    panel = board.get("panel", {})
    yield from _bus_faults(panel)
    yield from _size_faults(panel)
    yield from _tuning_faults(panel)
    if "keys" in board:
        yield from _key_faults(board["keys"])
    yield from _sharing_faults(board)
    yield from _battery_faults(board.get("battery") or {})


def doubts(board: Fields) -> Iterator[str]:
    """What cannot be wired to a Pico, though it can on another board with the same chip."""
    for use, pin in pin_uses(board):
        is_meant = use == "reserved" or (use, pin) == ("battery.pin", _SUPPLY_PIN)
        if pin in _OFF_THE_HEADER and not is_meant:
            yield (
                f"{use} is on GP{pin}, which {_OFF_THE_HEADER[pin]} on a Pico and is not on its "
                "header; pins are GPIO numbers, not positions"
            )


def pin_uses(board: Fields) -> list[tuple[str, int]]:
    panel = board.get("panel", {})
    signals = ("sck", "mosi", "cs", "dc", "reset", "backlight")
    uses = [(f"panel.{signal}", panel.get(signal)) for signal in signals]
    uses += [(f"keys.{key['name']}", key.get("pin")) for key in board.get("keys", ())]
    uses.append(("piezo", board.get("piezo")))
    uses.append(("battery.pin", (board.get("battery") or {}).get("pin")))
    uses += [(name, pin) for name in ("pull_up", "reserved") for pin in board.get(name, ())]
    return [(use, pin) for use, pin in uses if pin is not None]


def _spi_bus(pin: int) -> int:
    return pin >> 3 & 1


def _pwm_slice(pin: int) -> int:
    return pin >> 1 & 7


def _bus_faults(panel: Fields) -> Iterator[str]:
    if "spi" not in panel:
        return
    bus = panel["spi"]
    for signal, first_pin in (("sck", 2), ("mosi", 3)):
        # The four SPI functions repeat every four pins.
        usable = [pin for pin in range(first_pin, GPIO_COUNT, 4) if _spi_bus(pin) == bus]
        if signal in panel and panel[signal] not in usable:
            choices = ", ".join(map(str, usable))
            yield f"SPI {bus} cannot use pin {panel[signal]} as {signal}; it can use {choices}"


def _size_faults(panel: Fields) -> Iterator[str]:
    match panel:
        case {"width": width, "height": height} if width not in _WIDTHS or height not in _HEIGHTS:
            is_portrait = height in _WIDTHS and width in _HEIGHTS
            advice = f"; give this one as {height}x{width}" if is_portrait else ""
            yield (
                f"the game has no layout for {width}x{height}, only for landscape sizes from "
                f"{_WIDTHS[0]}x{_HEIGHTS[0]} to {_WIDTHS[-1]}x{_HEIGHTS[-1]}{advice}"
            )
        case {"width": width, "height": height, "madctl": madctl, "offset": (x, y)}:
            columns, rows = memory_size(madctl)
            memory = f"the {columns}x{rows} memory that madctl 0x{madctl:02X} gives"
            if width > columns or height > rows:
                yield f"{width}x{height} does not fit {memory}"
            elif x + width > columns or y + height > rows:
                yield f"{width}x{height} at offset {[x, y]} does not fit {memory}"


def _tuning_faults(panel: Fields) -> Iterator[str]:
    if "controller" not in panel:
        return
    counts = CONTROLLERS[panel["controller"]].tuning_counts
    for register, *values in panel.get("tuning", ()):
        if register not in counts:
            known = ", ".join(f"{number:02X}" for number in counts)
            yield f"panel.tuning cannot set {register:02X}, only {known}"
        elif len(values) != (count := counts[register]):
            yield f"panel.tuning gives {register:02X} {len(values)} bytes; it takes {count}"


def _key_faults(keys: list[Fields]) -> Iterator[str]:
    roles = {key.get("role") for key in keys}
    if missing := [role for role in REQUIRED_ROLES if role not in roles]:
        yield f"no key has the role {' or '.join(missing)}; it needs {', '.join(REQUIRED_ROLES)}"
    if len(keys) > _MOST_KEYS:
        yield f"{len(keys)} keys are more than the limit of {_MOST_KEYS}"
    for place in (*CORNERS, *DIAMOND):
        there = [key["name"] for key in keys if key.get("place") == place]
        for other in there[1:]:
            yield f"keys {there[0]} and {other} are both at {place}"


def _sharing_faults(board: Fields) -> Iterator[str]:
    first_uses: dict[int, str] = {}
    for use, pin in pin_uses(board):
        if first_uses.setdefault(pin, use) != use:
            yield f"pin {pin} is used twice: for {first_uses[pin]} and for {use}"
    match board:
        case {"piezo": int(piezo), "panel": {"backlight": int(backlight)}}:
            if piezo != backlight and _pwm_slice(piezo) == _pwm_slice(backlight):
                yield (
                    f"the piezo on pin {piezo} shares a PWM slice with the backlight on pin "
                    f"{backlight}, so they cannot have different frequencies; move one"
                )


def _battery_faults(battery: Fields) -> Iterator[str]:
    if "pin" in battery and battery["pin"] not in _ADC_PINS:
        yield f"battery.pin {battery['pin']} has no ADC; use 26, 27, 28 or 29"
    match battery:
        case {"empty_mv": empty_mv, "full_mv": full_mv} if empty_mv >= full_mv:
            yield "battery.empty_mv must be less than battery.full_mv"
    match battery:
        case {"full_mv": full_mv, "divider": divider} if full_mv > _ADC_MV * divider:
            yield f"battery.full_mv over battery.divider is more than the ADC's {_ADC_MV} mV"
