"""Imports point one way: the table in docs/development.md, held against the source."""

import ast
from graphlib import TopologicalSorter

import pytest

from pico_okey import assets
from pico_okey.assets import needs
from pico_okey.install.folding import module_name

BELOW_THE_SCREENS = {"ui", "play", "gfx", "storage", "text", "hardware"}
MAY_IMPORT = {
    "app": BELOW_THE_SCREENS | {"flows", "screens", "scheduler", "fault"},
    "scheduler": {"hardware"},
    "fault": set(),
    "flows": BELOW_THE_SCREENS | {"screens", "fault"},
    "screens": BELOW_THE_SCREENS,
    "ui": {"gfx", "text", "hardware"},
    "play": {"storage"},
    "gfx": {"hardware"},
    "storage": set(),
    "text": set(),
    "hardware": set(),
}
# What the classic game and 101 may share of the rules core.
SHARED_CORE = {"okey", "okey.native", "okey.tiles", "okey.rng", "okey.moves", "okey.near"}
SOURCES = {module_name(path): source for path, source in assets.firmware().items()}


def uses(source):
    """The modules that a source imports anywhere, or names for the loader."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(aliases):
                found |= {alias.name for alias in aliases}
            case ast.ImportFrom(str(package), aliases):
                found |= {package, *(f"{package}.{alias.name}" for alias in aliases)}
            case ast.Constant(str(text)) if text.startswith(("handheld.", "okey.")):
                assert text in SOURCES or text.endswith("."), f"there is no module {text}"
                found.add(text)
    return found & SOURCES.keys()


def is_allowed(module, other):
    mine, theirs = module.split("."), other.split(".")
    if mine[0] == "okey":
        is_101 = "yuzbir" in mine
        return theirs[0] == "okey" and (not is_101 or "yuzbir" in theirs or other in SHARED_CORE)
    if theirs[0] == "okey":
        return other in SHARED_CORE or mine[1] in ("flows", "screens", "play")
    if len(mine) == 1 or len(theirs) == 1:
        return True
    if mine[1] == theirs[1] == "screens":
        return len(theirs) == 2 or mine[2] == theirs[2]
    return mine[1] == theirs[1] or theirs[1] in MAY_IMPORT[mine[1]]


def test_every_import_points_down():
    wrong = [(m, o) for m, source in SOURCES.items() for o in uses(source) if not is_allowed(m, o)]
    assert wrong == []


@pytest.mark.parametrize(
    ("module", "other"),
    [
        ("handheld.hardware.device", "handheld.storage.state"),
        ("handheld.ui.menu", "okey.match"),
        ("handheld.play.session", "handheld.ui.shell"),
        ("handheld.screens.classic.table", "handheld.screens.menus.title"),
        ("handheld.flows.title", "handheld.app"),
        ("okey.yuzbir.round", "okey.solver"),
        ("okey.round", "handheld.text"),
    ],
)
def test_the_rule_refuses_what_it_should(module, other):
    assert not is_allowed(module, other)


def test_no_modules_of_the_handheld_import_each_other_in_a_circle():
    direct = needs.imports(assets.firmware())
    order = TopologicalSorter({m: names for m, names in direct.items() if "handheld" in m})
    assert "handheld.app" in order.static_order()  # which raises at a circle


def test_only_the_loader_imports_once_the_game_has_started():
    """An import in a function would run deep in the C stack, and stay in RAM for good."""
    at_start_up = {"handheld.hardware.device", "handheld.hardware.startup"}
    for module, source in SOURCES.items():
        functions = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef))
        inside = [
            n for f in functions for n in ast.walk(f) if isinstance(n, ast.Import | ast.ImportFrom)
        ]
        assert not inside or module in at_start_up or module == "okey", module


def test_no_module_needs_both_games():
    folded = assets.folded()
    direct = needs.imports(folded)
    for module in direct:
        needed = needs.closure(module, direct)
        assert not ("okey.solver" in needed and "okey.yuzbir" in needed), module
