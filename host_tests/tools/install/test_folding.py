import ast
from symtable import symtable

import pytest

from pico_okey import boards
from pico_okey.install import bundle
from pico_okey.install.folding import fold, module_name

ROLES = b"from okey.native import const\nOK = const(4)\nNEXT = const(OK + 1)\nNAMES = ('ok',)\n"


def folded(source):
    sources = {"handheld/roles.py": ROLES, "okey/moves.py": b"DRAW = const(0x100)\n"}
    return fold(sources | {"handheld/user.py": source.encode()})


def test_constants_become_numbers_and_lines_keep_their_places():
    source = (
        "from handheld import roles\n"
        "from okey.moves import (\n    DRAW,\n    IllegalMove,\n)\n"
        "from okey.native import TYPE_CHECKING\n"
        "if TYPE_CHECKING:\n    from typing import Any\n"
        "label = ('Çek', roles.NEXT, -DRAW)\n"
    )
    lines = folded(source)["handheld/user.py"].decode().splitlines()
    assert lines == ["", "from okey.moves import IllegalMove", *[""] * 6, lines[8]]
    assert lines[8] == "label = ('Çek', (5), -(256))"


def test_a_module_stays_imported_for_what_is_not_a_constant():
    source = "from handheld import roles\nname = roles.NAMES[roles.OK]\n"
    assert folded(source)["handheld/user.py"].decode() == source.replace("roles.OK", "(4)")


def test_only_the_rules_core_keeps_its_constants():
    modules = folded("")
    assert modules["handheld/roles.py"].split() == b"NAMES = ('ok',)".split()
    assert modules["okey/moves.py"] == b"DRAW = const(0x100)\n"


@pytest.mark.parametrize("line", ["def f(DRAW): return DRAW", "for DRAW in (): pass"])
def test_a_variable_named_like_a_constant_is_refused(line):
    with pytest.raises(SyntaxError, match="line 2: DRAW hides a constant"):
        folded(f"from okey.moves import DRAW\n{line}\n")


def test_every_name_that_the_firmware_reads_from_a_module_survives_folding():
    sources = bundle.modules(boards.load(boards.DEFAULT))
    trees = {module_name(path): ast.parse(source) for path, source in sources.items()}
    defined = {
        name: {symbol.get_name() for symbol in symtable(source, name, "exec").get_symbols()}
        for name, source in zip(trees, sources.values())
    }
    reads = set()
    for tree in trees.values():
        modules = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    if f"{node.module}.{alias.name}" in trees:
                        modules[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                    elif node.module in trees:
                        reads.add((node.module, alias.name))
        for node in ast.walk(tree):
            match node:
                case ast.Attribute(ast.Name(name), attribute) if name in modules:
                    reads.add((modules[name], attribute))
    assert len(reads) > 100
    assert {(module, name) for module, name in reads if name not in defined[module]} == set()
