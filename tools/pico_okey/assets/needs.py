"""What each of the firmware's modules needs in RAM, for handheld/ui/loader.py."""

import ast
import struct

from pico_okey.install.folding import module_name, parse

RESIDENT = "handheld.app"


def imports(sources: dict[str, bytes]) -> dict[str, set[str]]:
    """By module: its package, and those of these modules that it imports as it loads."""
    trees = {module_name(path): parse(source) for path, source in sources.items()}
    found = {}
    for module, tree in trees.items():
        names = {module.rpartition(".")[0]}
        for statement in tree.body:
            match statement:
                case ast.Import(aliases):
                    names |= {alias.name for alias in aliases}
                case ast.ImportFrom(str(source), aliases):
                    names |= {source, *(f"{source}.{alias.name}" for alias in aliases)}
        found[module] = (names & trees.keys()) - {module}
    return found


def closure(module: str, direct: dict[str, set[str]]) -> list[str]:
    """All that a module needs, each after its own needs, and then the module."""
    order: list[str] = []
    seen = set()

    def visit(name: str) -> None:
        if name not in seen:  # a package and a module that it imports need each other
            seen.add(name)
            for other in sorted(direct[name]):
                visit(other)
            order.append(name)

    visit(module)
    return order


def numbered(sources: dict[str, bytes]) -> dict[str, bytes]:
    """By module, in the order of their numbers: the numbers of those that it needs."""
    direct = imports(sources)
    modules = sorted(direct)
    direct[RESIDENT].add("okey")  # it is empty, and has no package to be dropped from
    resident = closure(RESIDENT, direct)
    return {
        module: b"".join(
            struct.pack("<H", modules.index(name))
            for name in closure(module, direct)
            if module == RESIDENT or name not in resident
        )
        for module in modules
    }
