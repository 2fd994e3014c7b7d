"""What a board file may hold, with a message for each way of getting it wrong."""

import difflib
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import voluptuous as vol

from pico_okey.boards.model import PLACES, REQUIRED_ROLES, ROLES
from pico_okey.boards.wiring import GPIO_COUNT
from pico_okey.controllers import CONTROLLERS, ROWS

_LAST_PIN = GPIO_COUNT - 1


class _Table(NamedTuple):
    checks: dict[str, Any]  # for each field, a validator that gives its clean value
    required: tuple[str, ...]
    defaults: dict[str, Any]


def word(text: str) -> str:
    """A name as it is spelt here, whatever its case and separators."""
    return re.sub(r"[-. ]", "_", text.strip().lower())


def read(file: dict[str, Any], faults: list[str]) -> dict[str, Any]:
    """The fields that are sound, shaped like a `Board`. The others each add to `faults`."""
    fields = _read_table(_BOARD, file, "", faults)
    if "panel" in fields:
        fields["panel"] = _read_table(_PANEL, fields["panel"], "panel.", faults)
    if "keys" in fields:
        keys = fields["keys"].items()
        fields["keys"] = [_read_key(name, value, faults) for name, value in keys]
    if fields.get("battery") is not None:
        fields["battery"] = _read_table(_BATTERY, fields["battery"], "battery.", faults)
    return fields


def _read_table(
    table: _Table, given: dict[str, Any], prefix: str, faults: list[str]
) -> dict[str, Any]:
    sound = {name: value for name, value in table.defaults.items() if name not in given}
    missing = [name for name in table.required if name not in given]
    for name, value in given.items():
        if name not in table.checks:
            faults.append(f"unknown field {prefix}{name}; {_suggestion(name, table.checks)}")
            # A misspelt field is also a missing one, and the spelling is the cause.
            missing = [other for other in missing if other != _closest(name, table.checks)]
            continue
        try:
            sound[name] = vol.Schema(table.checks[name])(value)
        except vol.Invalid as fault:
            faults.append(f"{prefix}{name} {fault.msg}")
    for name in missing:
        faults.append(_NO_SECTION.get(name, f"{prefix}{name} is missing"))
    return sound


def _read_key(name: str, value: object, faults: list[str]) -> dict[str, Any]:
    """A bare value is the key's pin, and its name may give its role."""
    if not re.fullmatch(r"[a-z0-9_]{1,20}", name):
        faults.append(f"keys has the name {name!r:.40}; use up to 20 ASCII letters and digits")
        return {"name": name}
    if name in _BOARD.checks and not isinstance(value, dict):
        faults.append(f"keys.{name} belongs at the top of the file, before any [section]")
        return {"name": name}
    given = value if isinstance(value, dict) else {"pin": value}
    if name in ROLES:
        given = {"role": name} | given
    elif "role" not in given:
        advice = _suggestion(name, ROLES)
        faults.append(f"keys.{name} is not named after a role and has none; {advice}")
    return {"name": name} | _read_table(_KEY, given, f"keys.{name}.", faults)


def _closest(name: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(name[:40], list(known), 1)), None)


def _suggestion(name: str, known: Iterable[str]) -> str:
    closest = _closest(name, known)
    return f"did you mean {closest}?" if closest else f"choose from {', '.join(known)}"


def _must_be(what: str, *steps: Any) -> Any:
    schema = vol.Schema(vol.All(*steps))

    def validate(value: object) -> object:
        try:
            return schema(value)
        except vol.Invalid:
            raise vol.Invalid(f"must be {what}, not {value!r:.60}") from None

    return validate


def _number(low: int, high: int) -> Any:
    return _must_be(f"a whole number from {low} to {high}", int, _NO_BOOL, vol.Range(low, high))


def _choice(choices: Iterable[str]) -> Any:
    return _must_be(f"one of {', '.join(choices)}", str, word, vol.In(list(choices)))


def _or_none(schema: Any) -> Any:
    """False or "none" says that the board has no such thing."""
    compiled = vol.Schema(schema)
    return lambda value: None if value is False or word(str(value)) == "none" else compiled(value)


_NO_BOOL = vol.truth(lambda value: not isinstance(value, bool))
_TABLE = _must_be("a table", dict)
_LEVEL = _choice(("low", "high"))
# Bare, or as printed on a board: 15, "GP15" or "GPIO15".
_PIN = _must_be(
    f"a GPIO number from 0 to {_LAST_PIN}",
    vol.Coerce(str),
    vol.Replace(r"(?i)^\s*gp(io)?", ""),
    vol.Match(r"\s*[0-9]{1,2}\s*$"),
    vol.Coerce(int),
    vol.Range(max=_LAST_PIN),
)
_PINS = _must_be(f"a list of GPIO numbers from 0 to {_LAST_PIN}", [_PIN], vol.Coerce(tuple))
_OFFSET = _must_be(
    f"two numbers, [x, y], from 0 to {ROWS}",
    [_number(0, ROWS)],
    vol.Length(2, 2),
    vol.Coerce(tuple),
)


def _tuning(entries: list[object]) -> tuple[bytes, ...]:
    for entry in entries:
        if not (isinstance(entry, str) and re.fullmatch(r"(?a)(\s*[0-9a-fA-F]{2})+\s*", entry)):
            raise vol.Invalid(f'takes hex bytes like "B7 35", not {entry!r:.60}')
    return tuple(bytes.fromhex(str(entry)) for entry in entries)


_PANEL = _Table(
    checks={
        "controller": _choice(CONTROLLERS),
        "width": _number(1, 9999),
        "height": _number(1, 9999),
        "spi": _number(0, 1),
        "sck": _PIN,
        "mosi": _PIN,
        "dc": _PIN,
        "cs": _or_none(_PIN),
        "reset": _or_none(_PIN),
        "backlight": _or_none(_PIN),
        "backlight_active": _LEVEL,
        "madctl": _number(0, 255),
        "offset": _OFFSET,
        "inverted": _must_be("true or false", bool),
        "tuning": vol.All(_must_be("a list", list), _tuning),
    },
    required=("width", "height", "sck", "mosi", "dc"),
    defaults={
        "controller": "st7789",
        "cs": None,
        "reset": None,
        "backlight": None,
        "backlight_active": "high",
        "tuning": (),
    },
)
_KEY = _Table(
    checks={"pin": _PIN, "role": _choice(ROLES), "place": _choice(PLACES)},
    required=("pin",),
    defaults={"place": "side"},
)
_BATTERY = _Table(
    checks={
        "pin": _PIN,
        "divider": _must_be(
            "a number from 1 to 20", vol.Any(int, float), _NO_BOOL, vol.Range(1, 20)
        ),
        "empty_mv": _number(500, 60_000),
        "full_mv": _number(500, 60_000),
    },
    required=("pin", "divider", "empty_mv", "full_mv"),
    defaults={},
)
_BOARD = _Table(
    checks={
        "like": str,
        "product": _must_be("text", str),
        "piezo": _or_none(_PIN),
        "pull_up": _PINS,
        "reserved": _PINS,
        "keys_active": _LEVEL,
        "panel": _TABLE,
        "keys": _TABLE,
        "battery": _or_none(_TABLE),
    },
    required=("panel", "keys"),
    defaults={"piezo": None, "pull_up": (), "reserved": (), "keys_active": "low", "battery": None},
)
_NO_SECTION = {
    "panel": "the [panel] section is missing",
    "keys": f"the [keys] section is missing; {', '.join(REQUIRED_ROLES)} each need a key on a pin",
}
