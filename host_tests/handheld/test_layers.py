"""Imports point one way: the rules in docs/development.md, held against the source."""

import ast
from graphlib import TopologicalSorter

import pytest

from pico_okey import assets, paths
from pico_okey.assets import needs
from pico_okey.install.folding import module_name

# What each part of the platform may import of the handheld, besides itself.
PLATFORM = {
    "ui": {"gfx", "text", "hardware", "tasks"},
    "gfx": {"hardware"},
    "scheduler": {"hardware"},
    "storage": set(),
    "text": set(),
    "hardware": set(),
    "tasks": set(),
    "fault": set(),
}
GAMES = {"classic", "yuzbir"}
# What the classic game and 101 may share of the rules core.
SHARED_CORE = {
    "okey.version",
    "okey",
    "okey.native",
    "okey.tiles",
    "okey.rng",
    "okey.moves",
    "okey.near",
}
SOURCES = {module_name(path): (paths.FIRMWARE / path).read_bytes() for path in assets.firmware()}


def uses(source):
    """The modules that a source imports in any way."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(aliases):
                found |= {alias.name for alias in aliases}
            case ast.ImportFrom(str(package), aliases):
                found |= {package, *(f"{package}.{alias.name}" for alias in aliases)}
    return found & SOURCES.keys()


def is_allowed(module, other):
    mine, theirs = module.split("."), other.split(".")
    if mine[0] == "okey":
        is_101 = mine[1:2] == ["yuzbir"]
        return theirs[0] == "okey" and (not is_101 or "yuzbir" in theirs or other in SHARED_CORE)
    if len(mine) == 1 or other in SHARED_CORE or len(theirs) == 1:
        return True
    if theirs[0] == "okey":
        return mine[1] not in {*PLATFORM, "table", "menus", "setup"}
    if mine[1] == theirs[1]:
        return True
    if mine[1] in PLATFORM:
        return theirs[1] in PLATFORM[mine[1]]
    if theirs[1] in GAMES:
        return module == "handheld.game" and theirs[2:] == ["game"] or mine[1] == "puzzles"
    return theirs[1] != "app"


def test_every_import_is_allowed():
    wrong = [(m, o) for m, source in SOURCES.items() for o in uses(source) if not is_allowed(m, o)]
    assert wrong == []


@pytest.mark.parametrize(
    ("module", "other"),
    [
        ("handheld.hardware.device", "handheld.storage.state"),
        ("handheld.ui.menu", "okey.match"),
        ("handheld.ui.menu", "handheld.table.rack"),
        ("handheld.table.screen", "okey.yuzbir.round"),
        ("handheld.table.flow", "handheld.classic.session"),
        ("handheld.classic.table", "handheld.yuzbir.table"),
        ("handheld.menus.title", "handheld.yuzbir.game"),
        ("handheld.menus.title", "handheld.app"),
        ("okey.yuzbir.round", "okey.solver"),
        ("okey.round", "handheld.text"),
    ],
)
def test_the_rule_refuses_what_it_should(module, other):
    assert not is_allowed(module, other)


def test_no_flow_or_screen_types_the_name_of_a_module():
    for module, source in SOURCES.items():
        if module.startswith("handheld.") and module != "handheld.app":
            texts = [n.value for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Constant)]
            assert not [t for t in texts if str(t).startswith(("handheld.", "okey."))], module


def test_no_modules_of_the_handheld_import_each_other_in_a_circle():
    direct = needs.imports(assets.firmware())
    order = TopologicalSorter({m: names for m, names in direct.items() if "handheld" in m})
    assert "handheld.app" in order.static_order()  # which raises at a circle


def test_only_the_loader_imports_once_the_game_has_started():
    """An import in a function would run deep in the C stack, and stay in RAM for good."""
    at_start_up = {"handheld.hardware.device", "handheld.hardware.startup"}
    only_for_the_library = {"okey", "okey.yuzbir.bots"}
    for module, source in SOURCES.items():
        functions = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef))
        inside = [
            n for f in functions for n in ast.walk(f) if isinstance(n, ast.Import | ast.ImportFrom)
        ]
        assert not inside or module in at_start_up | only_for_the_library, module


def test_no_module_needs_both_games():
    folded = assets.folded()
    direct = needs.imports(folded)
    for module in direct:
        needed = needs.closure(module, direct)
        assert not ("okey.solver" in needed and "okey.yuzbir" in needed), module
