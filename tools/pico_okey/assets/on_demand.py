"""The build step that turns what is imported under `if ON_DEMAND:` into references for the loader.

    if ON_DEMAND:
        from handheld.cup.ladder import Ladder

goes away, and each use of `Ladder` becomes "handheld.cup.ladder:Ladder". Lines keep their numbers.
"""

import ast
from collections.abc import Iterator

from pico_okey import paths
from pico_okey.install.folding import Edit, apply_edits, parse


def with_references(source: bytes) -> bytes:
    if b"if ON_DEMAND:" not in source:
        return source
    tree = parse(source)
    blocks = [statement for statement in tree.body if _is_on_demand(statement)]
    edits: list[Edit] = [(block, "") for block in blocks]
    return apply_edits(source, edits + list(_uses(tree, references(source))))


def references(source: bytes) -> dict[str, str]:
    """By the name that the source uses."""
    found = {}
    for block in filter(_is_on_demand, parse(source).body):
        for statement in ast.walk(block):
            if isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    found[alias.asname or alias.name] = _reference(statement.module, alias.name)
    return found


def _is_on_demand(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "ON_DEMAND"


def _reference(module: str | None, name: str) -> str:
    path = paths.FIRMWARE.joinpath(*f"{module}.{name}".split("."))
    is_module = path.with_suffix(".py").is_file() or (path / "__init__.py").is_file()
    # A file system that ignores case would take the class `Table` for the module `table`.
    return f"{module}.{name}" if is_module and name.islower() else f"{module}:{name}"


def _uses(tree: ast.Module, names: dict[str, str]) -> Iterator[Edit]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name)) | ast.Attribute(ast.Name(name)) if name in names:
                raise SyntaxError(f"line {node.lineno}: {name} must be loaded before it is used")
            case ast.Name(name, ast.Store()) | ast.arg(name) if name in names:
                raise SyntaxError(f"line {node.lineno}: {name} hides an import on demand")
            case ast.Name(name, ast.Load()) if name in names:
                yield node, repr(names[name])
