"""The `--house` option: the names of both games' house rules, and their bits."""

import argparse

from okey import rules
from okey.yuzbir import rules as rules_101
from pico_okey.engine import YUZBIR
from pico_okey.errors import UserError

CLASSIC_RULES = {
    "show-indicator": rules.SHOW_INDICATOR,
    "doubles-stack": rules.DOUBLES_STACK,
    "coloured-indicator": rules.COLOURED_INDICATOR,
    "partners": rules.PARTNERS,
    "open-piles": rules.OPEN_PILES,
}
YUZBIR_RULES = {
    "raising": rules_101.RAISING,
    "partners": rules_101.PARTNERS,
    "fines": rules_101.FINES,
    "two-an-end": rules_101.TWO_AN_END,
    "last-draw": rules_101.LAST_DRAW,
}
NAMES = tuple(CLASSIC_RULES | YUZBIR_RULES)


def add_option(parser: argparse.ArgumentParser, description: str) -> None:
    parser.add_argument(
        "--house", type=_names, action="extend", default=[], metavar="RULE,...", help=description
    )


def bits(names: list[str], game: str) -> int:
    """`Rules.house` for these rules of a game."""
    known = YUZBIR_RULES if game == YUZBIR else CLASSIC_RULES
    for name in names:
        if name not in known:
            raise UserError(f"{name} is a rule of the other game: use {', '.join(known)}")
    return sum(known[name] for name in set(names))


def _names(text: str) -> list[str]:
    names = text.lower().replace("_", "-").replace(",", " ").split()
    for name in names:
        if name not in NAMES:
            raise argparse.ArgumentTypeError(f"{name!r} is no house rule: use {', '.join(NAMES)}")
    return names
