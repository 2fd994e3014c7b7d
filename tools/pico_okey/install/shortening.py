"""Gives parameters and private globals short names, which all modules share.

MicroPython keeps each distinct name in RAM for good, in pools that double in size: past about
1,260 names, the next pool needs 9 kB in one piece. Lines keep their numbers.
"""

import ast
import builtins
import io
import tokenize

_PUBLIC_PARAMETERS = "okey/"  # programs may call the rules core with keywords
_REGISTERS = ("r0", "r1", "r2", "r3")  # the parameters of inline assembly


def shorten(sources: dict[str, bytes]) -> dict[str, bytes]:
    trees = {path: ast.parse(source) for path, source in sources.items()}
    kept = {*dir(builtins), *_REGISTERS}.union(*map(_reachable_by_name, trees.values()))
    return {
        path: _renamed(sources[path], _own_names(path, tree) - kept) for path, tree in trees.items()
    }


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _bound(body: list[ast.stmt]) -> set[str]:
    """The names that a module or a class defines."""
    names = set()
    for statement in body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.add(statement.name)
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                names.add(node.id)
    return names


def _reachable_by_name(tree: ast.Module) -> set[str]:
    names = {name for name in _bound(tree.body) if not _is_private(name)}
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(_, name) | ast.keyword(str(name)) | ast.ImportFrom(str(name)):
                names.update(name.split("."))
            case ast.alias(name, alias):
                names.update(name.split("."), [alias or name])
            case ast.ClassDef():
                names |= _bound(node.body) | {node.name}
            case ast.JoinedStr():  # a single token, before Python 3.12
                names.update(part.id for part in ast.walk(node) if isinstance(part, ast.Name))
    return names


def _own_names(path: str, tree: ast.Module) -> set[str]:
    names = set(filter(_is_private, _bound(tree.body)))
    if not path.startswith(_PUBLIC_PARAMETERS):
        names.update(node.arg for node in ast.walk(tree) if isinstance(node, ast.arg))
    return names - {"self"}  # built in already


def _renamed(source: bytes, names: set[str]) -> bytes:
    # Upper-case names are mostly constants, which take no RAM, so they get the rarest numbers.
    ordered = sorted(names, key=lambda name: (name.isupper(), name))
    short = {name: f"_{number}" for number, name in enumerate(ordered)}
    lines = source.decode().split("\n")
    for token in reversed(list(tokenize.tokenize(io.BytesIO(source).readline))):
        if token.type == tokenize.NAME and token.string in short:
            row, column = token.start
            line = lines[row - 1]
            lines[row - 1] = line[:column] + short[token.string] + line[token.end[1] :]
    return "\n".join(lines).encode()
