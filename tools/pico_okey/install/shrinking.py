"""The build step that makes the game take less heap.

MicroPython keeps every name that it has ever loaded from a file, at some 17 bytes each. So names
that no other module can see, private ones and arguments, are replaced by a few that all share.
Public names and line numbers stay, so a traceback still points into the source as written.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator
from string import ascii_lowercase

from pico_okey.install.folding import Edit, apply_edits, parse

Renames = dict[str, str]

_GAME = ("handheld/", "okey/")


def without_stubs(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Drop the game's methods that only raise NotImplementedError: every subclass replaces them."""
    stripped = dict(sources)
    for path, source in sources.items():
        if path.startswith(_GAME):
            stripped[path] = apply_edits(source, list(_stubs(parse(source))))
    return stripped


def shrink(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The same modules, by path. Only the game's own change, but all are searched for uses."""
    survey = _Survey([parse(source) for source in sources.values()])
    shrunk = dict(sources)
    for path, source in without_stubs(sources).items():
        if path.startswith(_GAME):
            # Programs on the device may pass the rules core's arguments by keyword.
            has_public_arguments = path.startswith("okey/")
            edits = _renamings(source, survey, has_public_arguments)
            shrunk[path] = apply_edits(source, list(edits))
    return shrunk


class _Survey:
    """What the whole program does with each name."""

    def __init__(self, trees: list[ast.Module]) -> None:
        self.exposed: set[str] = set()  # reached from outside their class or module
        self.loaded_anyway: set[str] = set(vars(builtins))
        self._bases: dict[str, set[str]] = defaultdict(set)  # by class name
        self._users: dict[str, set[str]] = defaultdict(set)  # the classes that use a member
        for node in (node for tree in trees for node in ast.walk(tree)):
            match node:
                case ast.Attribute(owner, name):
                    self.loaded_anyway.add(name)
                    if not (isinstance(owner, ast.Name) and owner.id == "self"):
                        self.exposed.add(name)
                case ast.keyword(str(name)) | ast.alias(name):
                    self.exposed.add(name)
                case ast.Constant(str(text)):
                    self.exposed.add(text.rpartition(":")[2])
                case ast.Global(names) | ast.Nonlocal(names):
                    self.exposed.update(names)
                case ast.ClassDef(name, bases):
                    self._bases[name] |= {ast.unparse(base).rpartition(".")[2] for base in bases}
                    for member in _members(node):
                        self._users[member].add(name)

    def depth(self, kind: str) -> int:
        return len(self._ancestors(kind))

    def is_own(self, member: str, kind: str) -> bool:
        """Whether a class shares this member with no ancestor and no descendant."""
        relatives = (
            other in self._ancestors(kind) or kind in self._ancestors(other)
            for other in self._users[member] - {kind}
        )
        return member not in self.exposed and not any(relatives)

    def _ancestors(self, kind: str) -> set[str]:
        bases = self._bases.get(kind, set()) - {kind}
        return bases.union(*map(self._ancestors, bases))


def _stubs(tree: ast.Module) -> Iterator[Edit]:
    for kind in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        for method in kind.body[1:]:  # a class must keep one statement
            match method:
                case ast.FunctionDef(body=[*first, ast.Raise(ast.Name("NotImplementedError"))]):
                    if all(isinstance(statement, ast.Expr) for statement in first):
                        yield method, ""


def _renamings(source: bytes, survey: _Survey, has_public_arguments: bool) -> Iterator[Edit]:
    tree, lines = parse(source), source.splitlines()
    names = _module_names(tree, survey)
    names |= _argument_names(tree, survey, has_public_arguments)
    in_classes: set[ast.AST] = set()
    for kind in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        # A class's letter differs from its ancestors', so that their members cannot collide.
        letter = ascii_lowercase[survey.depth(kind.name)]
        own = [name for name in _members(kind) if survey.is_own(name, kind.name)]
        members = {name: f"_{letter}{index}" for index, name in enumerate(own)}
        declared = list(_declarations(kind))
        in_classes.update(declared)
        used = [node for node in ast.walk(kind) if isinstance(node, ast.Attribute)]
        for node in (*declared, *used):
            yield from _rename(node, members, lines)
    for node in ast.walk(tree):
        if node not in in_classes and not isinstance(node, ast.Attribute):
            yield from _rename(node, names, lines)


def _module_names(tree: ast.Module, survey: _Survey) -> Renames:
    names = dict.fromkeys(_name_of(node) for node in _declarations(tree))
    private = [name for name in names if _is_private(name) and name not in survey.exposed]
    # The private constants, in capitals, are folded away by the compiler.
    private.sort(key=str.isupper)
    return {name: f"_a{index}" for index, name in enumerate(private)}


def _argument_names(tree: ast.Module, survey: _Survey, has_public_arguments: bool) -> Renames:
    taken = survey.exposed | survey.loaded_anyway
    arguments = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef):
            taken |= {_name_of(declared) for declared in _declarations(node)}
        elif isinstance(node, ast.FunctionDef):
            own = [argument.arg for argument in node.args.args]
            taken.add(node.name)
            is_assembler = "asm_thumb" in "".join(map(ast.unparse, node.decorator_list))
            if is_assembler or (has_public_arguments and not _is_private(node.name)):
                taken.update(own)
            arguments += own
    free = [name for name in dict.fromkeys(arguments) if name not in taken and name != "self"]
    return {name: f"_z{index}" for index, name in enumerate(free)}


def _declarations(scope: ast.Module | ast.ClassDef) -> Iterator[ast.AST]:
    for statement in scope.body:
        match statement:
            case ast.FunctionDef() | ast.ClassDef():
                yield statement
            case ast.Assign([ast.Name() as target]) | ast.AnnAssign(ast.Name() as target):
                yield target


def _members(kind: ast.ClassDef) -> list[str]:
    """The private names that a class declares, or uses through `self`."""
    names = [_name_of(node) for node in _declarations(kind)]
    names += [node.attr for node in ast.walk(kind) if isinstance(node, ast.Attribute)]
    return [name for name in dict.fromkeys(names) if _is_private(name)]


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("_")


def _name_of(node: ast.AST) -> str:
    match node:
        case ast.Name(name) | ast.arg(name) | ast.Attribute(_, name):
            return name
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return name
    return ""


def _rename(node: ast.AST, renames: Renames, lines: list[bytes]) -> Iterator[Edit]:
    name = _name_of(node)
    if name not in renames:
        return
    assert isinstance(node, ast.stmt | ast.expr | ast.arg)
    line, start = node.lineno, node.col_offset
    if isinstance(node, ast.Attribute):
        line, start = node.end_lineno or line, (node.end_col_offset or 0) - len(name)
    elif isinstance(node, ast.stmt):
        start = lines[line - 1].index(name.encode(), start)
    place = ast.Name(name, lineno=line, end_lineno=line, col_offset=start)
    place.end_col_offset = start + len(name)
    yield place, renames[name]
