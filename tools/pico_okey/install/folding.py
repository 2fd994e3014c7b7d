"""The build step that shares constants: MicroPython's compiler folds them only within a module.

Viper cannot use an imported constant as a number, so MicroPython runs the firmware only after this
step. It saves RAM too: an imported constant would cost a name, and an entry in every module that
imports it. Code for the type checker or the desktop alone is dropped. Lines keep their numbers and
functions their names, so a traceback from the device points into the source as written.
"""

import ast
import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from pico_okey import paths

_SHIM = "okey.native"
# Programs on the device may import these modules' constants. All others cost no RAM.
_DOCUMENTED = {f"okey.{name}" for name in ("bots", "match", "moves", "packing", "rules", "tiles")}
_NEVER_ON_THE_DEVICE = ("TYPE_CHECKING", "sys.implementation.name != 'micropython'")

Constants = dict[str, dict[str, int]]
Edit = tuple[ast.stmt | ast.expr, str]

parse = lru_cache(maxsize=1024)(ast.parse)
_folded: dict[tuple[bool, bytes, str], bytes] = {}


def fold(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The same modules, by path, as MicroPython should compile them."""
    trees = {module_name(path): parse(source) for path, source in sources.items()}

    @cache
    def constants(module: str) -> dict[str, int]:
        """A module's public `NAME = const(…)` of integers, which may use imported ones."""
        known: dict[str, object] = {}
        for name, value in filter(None, map(_definition, trees[module].body)):
            for used in ast.walk(value):
                if isinstance(used, ast.Name) and used.id not in known:
                    known |= imported(module, used.id)[0]
            known[name] = eval(ast.unparse(value), {}, known)
        defined = [name for name, _ in filter(None, map(_definition, trees[module].body))]
        return {n: v for n in defined if type(v := known[n]) is int and not n.startswith("_")}

    def imported(module: str, only: str = "") -> tuple[dict[str, int], Constants]:
        """The constants that a module imports, and those of the modules that it imports whole."""
        values, modules = {}, {}
        for statement in trees[module].body:
            if isinstance(statement, ast.ImportFrom) and statement.module:
                for alias in statement.names:
                    name, whole = alias.asname or alias.name, f"{statement.module}.{alias.name}"
                    if only and name != only:
                        continue
                    if whole in trees:
                        modules[name] = constants(whole)
                    elif statement.module in trees and alias.name in constants(statement.module):
                        values[name] = constants(statement.module)[alias.name]
        return values, modules

    def folded(module: str, source: bytes) -> bytes:
        values, modules = imported(module)
        if module not in _DOCUMENTED:
            values |= constants(module)
        key = (module == _SHIM, source, repr((values, modules)))
        if key not in _folded:
            edits = [] if module == _SHIM else list(_edits(trees[module], values, modules))
            _folded[key] = apply_edits(source, edits)
        return _folded[key]

    return {path: folded(module_name(path), source) for path, source in sources.items()}


def core_folder() -> Path:
    """A folder with the folded `okey` package, for a MicroPython's import path."""
    files = sorted((paths.FIRMWARE / "okey").rglob("*.py"))
    return folder(
        {file.relative_to(paths.FIRMWARE).as_posix(): file.read_bytes() for file in files}
    )


def folder(sources: dict[str, bytes]) -> Path:
    """A cached folder that holds these modules, folded."""
    digest = hashlib.sha256(Path(__file__).read_bytes() + repr(sources).encode()).hexdigest()
    entry = paths.cache() / "folded" / digest[:16]
    if not entry.exists():
        entry.parent.mkdir(exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=entry.parent))
        try:
            for path, source in fold(sources).items():
                (draft / path).parent.mkdir(parents=True, exist_ok=True)
                (draft / path).write_bytes(source)
            draft.rename(entry)
        except OSError:
            if not entry.exists():  # else another process has just written the same
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return entry


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _definition(node: ast.stmt) -> tuple[str, ast.expr] | None:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
            return name, value
    return None


def _edits(tree: ast.Module, values: dict[str, int], modules: Constants) -> Iterator[Edit]:
    imports, code = [], []
    for statement in tree.body:
        match statement:
            case ast.If(test, _, []) if ast.unparse(test) in _NEVER_ON_THE_DEVICE:
                yield statement, ""
            case ast.ImportFrom(str()):
                imports.append(statement)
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


def apply_edits(source: bytes, edits: list[Edit]) -> bytes:
    lines = source.splitlines(keepends=True)
    for node, text in sorted(edits, key=lambda e: (e[0].lineno, e[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        joined = (
            lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        )
        lines[first : last + 1] = [joined] + [b"\n"] * (last - first)
    return b"".join(lines)
