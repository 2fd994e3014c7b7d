"""Reads board files: TOML in, a checked `Board` out."""

import logging
import re
import tomllib
from pathlib import Path
from typing import Any

from pico_okey.boards import schema, wiring
from pico_okey.boards.model import Battery, Board, Key, PanelWiring
from pico_okey.boards.schema import word
from pico_okey.errors import UserError
from pico_okey.paths import BOARDS, user_path
from pico_okey.textfiles import read_text

_FILE_NAME = "board.toml"
_MOST_CHARACTERS = 64_000


def names() -> list[str]:
    """The boards that ship with the game."""
    return sorted(path.parent.name for path in BOARDS.glob(f"*/{_FILE_NAME}"))


def load(name_or_path: str | Path) -> Board:
    """A shipped board by its name, or a board file (or its folder) by its path.

    The error for a wrong file gives every cause. What is only doubtful is logged as a warning."""
    path = _find(str(name_or_path))
    text = read_text(path, _MOST_CHARACTERS)
    try:
        fields = _checked(text)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    if not path.is_relative_to(BOARDS):
        for doubt in _own_doubts(fields):
            logging.getLogger(__name__).warning("pico-okey: warning: %s: %s", path, doubt)
    name = path.resolve().parent.name if path.name == _FILE_NAME else path.stem
    return _board(name, fields)


def file_text(name_or_path: str | Path) -> str:
    """The text of the file that `load` reads."""
    return read_text(_find(str(name_or_path)), _MOST_CHARACTERS)


def _find(text: str) -> Path:
    if word(text) in names():
        return BOARDS / word(text) / _FILE_NAME
    path = user_path(text)
    if text and path.exists():
        return path / _FILE_NAME if path.is_dir() else path
    if path.suffix.lower() == ".toml" or len(path.parts) > 1:
        raise UserError(f"there is no board file {text}")
    raise UserError(f"unknown board {text!r}: give a board file or one of {', '.join(names())}")


def _checked(text: str) -> wiring.Fields:
    faults: list[str] = []
    fields = schema.read(_with_base(_parse(text)), faults)
    wiring.fill_in(fields.get("panel", {}))
    faults += wiring.faults(fields)
    if len(faults) > 1:
        numbered = (f"({number}) {fault}" for number, fault in enumerate(faults, 1))
        raise UserError(f"{len(faults)} faults: {' '.join(numbered)}")
    if faults:
        raise UserError(faults[0])
    return fields


def _own_doubts(fields: wiring.Fields) -> list[str]:
    """A shipped board's wiring is its maker's, so what a file takes from one is not in doubt."""
    base = _checked(file_text(fields["like"])) if "like" in fields else {}
    inherited = set(wiring.doubts(base))
    return [doubt for doubt in wiring.doubts(fields) if doubt not in inherited]


def _parse(text: str) -> dict[str, Any]:
    try:
        return _fold_names(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise UserError(f"not valid TOML: {error}") from None


def _fold_names(table: dict[str, Any]) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for name, value in table.items():
        if word(name) in folded:
            raise UserError(f"{name} is given twice")
        folded[word(name)] = value if word(name) == "product" else _clean_value(value)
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
    like = word(str(fields["like"]))
    if like not in names():
        raise UserError(f"like must be one of {', '.join(names())}, not {fields['like']!r:.60}")
    base = _parse(file_text(like))
    del base["product"]
    panel = fields.get("panel")
    if isinstance(panel, dict) and word(str(panel.get("controller", "st7789"))) != "st7789":
        # Every shipped board has an ST7789, whose register values mean nothing to another.
        for field in ("madctl", "inverted", "tuning"):
            base["panel"].pop(field, None)
    for section in ("panel", "battery"):
        if isinstance(fields.get(section), dict):
            fields[section] = base.get(section, {}) | fields[section]
    return base | fields


def _board(name: str, fields: wiring.Fields) -> Board:
    return Board(
        name=name,
        product=fields.get("product", name),
        panel=PanelWiring(**fields["panel"]),
        keys=tuple(Key(**key) for key in fields["keys"]),
        piezo=fields["piezo"],
        battery=fields["battery"] and Battery(**fields["battery"]),
        pull_up=fields["pull_up"],
        reserved=fields["reserved"],
        keys_active=fields["keys_active"],
    )
