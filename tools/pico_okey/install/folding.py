"""Folds constants across modules, which MicroPython's compiler does only within one.

An imported constant costs RAM for its name and for an entry in every module that imports it, and
a dictionary look-up at each use. What is there only for the type checker costs RAM too. Lines
keep their numbers, so a traceback from the device points into the source as written.
"""

import ast
from collections.abc import Iterator

_SHIM = "okey.native"
# The rules core is a public library, so its constants stay importable on the device.
_KEEPS_ITS_CONSTANTS = "okey."

Constants = dict[str, dict[str, int]]
Edit = tuple[ast.stmt | ast.expr, str]


def fold(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The same modules, by path, as the device should compile them."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    constants = {module_name(path): _constants(tree) for path, tree in trees.items()}
    return {
        path: _apply(sources[path], list(_edits(module_name(path), tree, constants)))
        for path, tree in trees.items()
    }


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _definition(node: ast.stmt) -> tuple[str, ast.expr] | None:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
            return name, value
    return None


def _constants(tree: ast.Module) -> dict[str, int]:
    """A module's public `NAME = const(…)` of integers."""
    known: dict[str, object] = {}
    for name, value in filter(None, map(_definition, tree.body)):
        known[name] = eval(ast.unparse(value), {}, known)
    return {name: v for name, v in known.items() if type(v) is int and not name.startswith("_")}


def _edits(module: str, tree: ast.Module, constants: Constants) -> Iterator[Edit]:
    if module == _SHIM:
        return
    private = not module.startswith(_KEEPS_ITS_CONSTANTS)
    values = dict(constants[module]) if private else {}
    modules: dict[str, dict[str, int]] = {}
    imports, code = [], []
    for statement in tree.body:
        match statement:
            case ast.If(ast.Name("TYPE_CHECKING"), _, []):
                yield statement, ""
            case ast.ImportFrom(str(source), aliases):
                imports.append(statement)
                for alias in aliases:
                    name = alias.asname or alias.name
                    if alias.name in constants.get(source, ()):
                        values[name] = constants[source][alias.name]
                    elif f"{source}.{alias.name}" in constants:
                        modules[name] = constants[f"{source}.{alias.name}"]
            case _ if (_definition(statement) or ("",))[0] in values:
                yield statement, ""
            case _:
                code.append(statement)

    used: set[str] = set()
    for statement in code:
        yield from _fold_uses(statement, values, modules, used)
    for statement in imports:
        unneeded = values.keys() | (modules.keys() - used)
        kept = [alias for alias in statement.names if (alias.asname or alias.name) not in unneeded]
        # The compiler knows the shim's names without it.
        if not kept or statement.module == _SHIM:
            yield statement, ""
        elif kept != statement.names:
            yield statement, ast.unparse(ast.ImportFrom(statement.module, kept, 0))


def _fold_uses(
    node: ast.AST, values: dict[str, int], modules: Constants, used: set[str]
) -> Iterator[Edit]:
    """Replace each use of a constant, and note in `used` every name that is left."""
    match node:
        case ast.Name(name, ast.Load()) if name in values:
            yield node, f"({values[name]})"
        case ast.Attribute(ast.Name(name), constant) if constant in modules.get(name, ()):
            yield node, f"({modules[name][constant]})"
        case ast.Name(name, ast.Store()) | ast.arg(name) if name in values:
            raise SyntaxError(f"line {node.lineno}: {name} hides a constant")
        case ast.Name(name):
            used.add(name)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _fold_uses(child, values, modules, used)


def _apply(source: bytes, edits: list[Edit]) -> bytes:
    lines = source.splitlines(keepends=True)
    for node, text in sorted(edits, key=lambda e: (e[0].lineno, e[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        joined = (
            lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        )
        lines[first : last + 1] = [joined] + [b"\n"] * (last - first)
    return b"".join(lines)
