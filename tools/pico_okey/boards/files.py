"""Reads board files: TOML in, a checked `Board` out."""

import difflib
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pico_okey import st7789
from pico_okey.boards import wiring
from pico_okey.boards.model import PLACES, ROLES, Battery, Board, Key, PanelWiring
from pico_okey.errors import UserError
from pico_okey.paths import BOARDS
from pico_okey.textfiles import read_text

_FILE_NAME = "board.toml"
_MOST_CHARACTERS = 64_000
_LAST_PIN = wiring.GPIO_COUNT - 1
_TOP_FIELDS = ("like", "product", "piezo", "pull_up", "reserved", "panel", "keys", "battery")


def names() -> list[str]:
    """The boards that ship with the game."""
    return sorted(path.parent.name for path in BOARDS.glob(f"*/{_FILE_NAME}"))


def load(name_or_path: str | Path) -> Board:
    """A shipped board by its name, or a board file (or its folder) by its path."""
    path = _find(str(name_or_path))
    text = read_text(path, _MOST_CHARACTERS)
    name = path.resolve().parent.name if path.name == _FILE_NAME else path.stem
    try:
        board = _board(name, _with_base(_parse(text)))
        wiring.check(board)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return board


def file_text(name_or_path: str | Path) -> str:
    """The text of the file that `load` reads."""
    return read_text(_find(str(name_or_path)), _MOST_CHARACTERS)


def _word(text: str) -> str:
    return re.sub(r"[-. ]", "_", text.strip().lower())


def _suggestion(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word[:40], list(known), 1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}"


def _find(text: str) -> Path:
    if _word(text) in names():
        return BOARDS / _word(text) / _FILE_NAME
    path = Path(text).expanduser()
    if text and path.exists():
        return path / _FILE_NAME if path.is_dir() else path
    if path.suffix.lower() == ".toml" or len(path.parts) > 1:
        raise UserError(f"there is no board file {text}")
    raise UserError(f"unknown board {text!r}: give a board file or one of {', '.join(names())}")


def _parse(text: str) -> dict[str, Any]:
    try:
        return _fold_names(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise UserError(f"not valid TOML: {error}") from None


def _fold_names(table: dict[str, Any]) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for name, value in table.items():
        if _word(name) in folded:
            raise UserError(f"{name} is given twice")
        folded[_word(name)] = value if _word(name) == "product" else _clean_value(value)
    return folded


def _clean_value(value: object) -> object:
    """Names in lower case, and a number as a number even if it was put in quotes."""
    if isinstance(value, dict):
        return _fold_names(value)
    if isinstance(value, list):
        return [_clean_value(item) for item in value]
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,6}|0[xX][0-9a-fA-F]{1,2}", value.strip()):
        return int(value, 16 if "x" in value.lower() else 10)
    return value


def _with_base(fields: dict[str, Any]) -> dict[str, Any]:
    """Fill in what a file leaves out from the shipped board that it is `like`."""
    if "like" not in fields:
        return fields
    like = _Table("", fields, _TOP_FIELDS).choice("like", names())
    base = _parse(read_text(BOARDS / like / _FILE_NAME, _MOST_CHARACTERS))
    del base["product"]
    for section in ("panel", "battery"):
        if isinstance(fields.get(section), dict):
            fields[section] = base.get(section, {}) | fields[section]
    return base | fields


class _Table:
    """One table of a board file, whose getters refuse a wrong value by its full name."""

    def __init__(self, name: str, fields: object, known: Iterable[str]) -> None:
        if not isinstance(fields, dict):
            raise UserError(
                f"the [{name}] section is missing" if fields is None else f"{name} must be a table"
            )
        self._prefix = f"{name}." if name else ""
        self._fields = fields
        for field in fields:
            if field not in known:
                raise UserError(f"unknown field {self._prefix}{field}; {_suggestion(field, known)}")

    def get(self, field: str, kinds: tuple[type, ...], what: str, default: object = None) -> Any:
        value = self._fields.get(field, default)
        if value is None:
            raise UserError(f"{self._prefix}{field} is missing")
        if type(value) not in kinds:
            raise self.wrong(field, what)
        return value

    def wrong(self, field: str, what: str) -> UserError:
        return UserError(f"{self._prefix}{field} must be {what}, not {self._fields[field]!r:.60}")

    def number(self, field: str, low: int, high: int, default: int | None = None) -> int:
        what = f"a whole number from {low} to {high}"
        value = self.get(field, (int,), what, default)
        if not low <= value <= high:
            raise self.wrong(field, what)
        return value

    def numbers(self, field: str, high: int, default: list[int]) -> tuple[int, ...]:
        what = f"a list of whole numbers from 0 to {high}"
        values = self.get(field, (list,), what, default)
        if not all(type(value) is int and 0 <= value <= high for value in values):
            raise self.wrong(field, what)
        return tuple(values)

    def pin(self, field: str) -> int:
        """A GPIO number, bare or as printed on a board: 15, "GP15" or "GPIO15"."""
        what = f"a GPIO number from 0 to {_LAST_PIN}"
        text = str(self.get(field, (int, str), what))
        found = re.fullmatch(r"\s*(?:gp(?:io)?\s*)?([0-9]{1,2})\s*", text, re.IGNORECASE)
        if not found or int(found[1]) > _LAST_PIN:
            raise self.wrong(field, what)
        return int(found[1])

    def optional_pin(self, field: str) -> int | None:
        value = self._fields.get(field, False)
        return None if value is False or _word(str(value)) == "none" else self.pin(field)

    def choice(self, field: str, choices: Iterable[str], default: str | None = None) -> str:
        what = f"one of {', '.join(choices)}"
        value = _word(self.get(field, (str,), what, default))
        if value not in choices:
            raise self.wrong(field, what)
        return value


def _board(name: str, fields: dict[str, Any]) -> Board:
    top = _Table("", fields, _TOP_FIELDS)
    panel = _panel(_Table("panel", fields.get("panel"), PanelWiring.__dataclass_fields__))
    keys = top.get("keys", (dict,), "a table")
    return Board(
        name=name,
        product=top.get("product", (str,), "text", name),
        panel=panel,
        keys=tuple(_key(key_name, value) for key_name, value in keys.items()),
        piezo=top.optional_pin("piezo"),
        battery=_battery(fields.get("battery", False)),
        pull_up=top.numbers("pull_up", _LAST_PIN, []),
        reserved=top.numbers("reserved", _LAST_PIN, []),
    )


def _panel(table: _Table) -> PanelWiring:
    width, height = table.number("width", 1, 9999), table.number("height", 1, 9999)
    sck = table.pin("sck")
    offset = table.numbers("offset", st7789.ROWS, [40, 53] if height == 135 else [0, 0])
    if len(offset) != 2:
        raise table.wrong("offset", "two numbers, [x, y]")
    return PanelWiring(
        width=width,
        height=height,
        spi=table.number("spi", 0, 1, sck >> 3 & 1),
        sck=sck,
        mosi=table.pin("mosi"),
        cs=table.optional_pin("cs"),
        dc=table.pin("dc"),
        reset=table.optional_pin("reset"),
        backlight=table.pin("backlight"),
        madctl=table.number("madctl", 0, 255, 0x70),
        offset=(offset[0], offset[1]),
        inverted=table.get("inverted", (bool,), "true or false", True),
        tuning=tuple(map(_tuning, table.get("tuning", (list,), "a list", []))),
    )


def _tuning(entry: object) -> bytes:
    try:
        register, *values = bytes.fromhex(entry if isinstance(entry, str) else "")
    except ValueError:
        raise UserError(f'panel.tuning takes hex bytes like "B7 35", not {entry!r:.60}') from None
    count = st7789.TUNING_COUNTS.get(register)
    if count is None:
        known = ", ".join(f"{number:02X}" for number in st7789.TUNING_COUNTS)
        raise UserError(f"panel.tuning cannot set {register:02X}, only {known}")
    if len(values) != count:
        raise UserError(f"panel.tuning gives {register:02X} {len(values)} bytes; it takes {count}")
    return bytes([register, *values])


def _key(name: str, value: object) -> Key:
    if not re.fullmatch(r"[a-z0-9_]{1,20}", name):
        raise UserError(f"key name {name!r:.40} must be up to 20 ASCII letters and digits")
    fields = value if isinstance(value, dict) else {"pin": value}
    table = _Table(f"keys.{name}", fields, ("pin", "role", "place"))
    if "role" not in fields and name not in ROLES:
        raise UserError(
            f"keys.{name} is not named after a role and has none; {_suggestion(name, ROLES)}"
        )
    role = table.choice("role", ROLES, name)
    return Key(name, table.pin("pin"), role, table.choice("place", PLACES, "side"))


def _battery(fields: object) -> Battery | None:
    if fields is False:
        return None
    table = _Table("battery", fields, Battery.__dataclass_fields__)
    divider = table.get("divider", (int, float), "a number from 1 to 20")
    if not 1 <= divider <= 20:
        raise table.wrong("divider", "a number from 1 to 20")
    empty, full = (table.number(field, 500, 60_000) for field in ("empty_mv", "full_mv"))
    return Battery(table.pin("pin"), divider, empty, full)
