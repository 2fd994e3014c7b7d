"""The firmware's modules on CPython.

The host imports them as it does any others. A simulator has a table of its own for each power-on,
in which a module that the loader drops is really gone, and runs afresh when it is next loaded.
"""

import builtins
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from pico_okey import paths

_PACKAGES = ("okey", "handheld", "assets")
# These import on the loader's behalf, so each table needs its own.
_NEVER_SHARED = ("handheld.ui.loader",)

# For tests that replace a part of the firmware: the modules that a simulator takes from the host,
# and functions that see each module that it has loaded.
shared: set[str] = set()
after_load: list[Callable[[ModuleType], object]] = []


class ModuleTable:
    """What `sys.modules` and `import` are to the firmware, from one power-on or reset."""

    def __init__(self) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.builtins = vars(builtins) | {"__import__": self._import}
        self._sys = SimpleNamespace(**vars(sys) | {"modules": self.modules, "path": []})

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> Any:
        package = name.partition(".")[0]
        if name == "sys":
            return self._sys
        if package not in _PACKAGES:
            return builtins.__import__(name, globals, locals, fromlist, level)
        if fromlist and globals and locals is globals:
            return self._import_from(name, fromlist, importer=globals["__name__"])
        module = self._load(name)
        for leaf in fromlist or ():
            if leaf not in vars(module) and _exists(f"{name}.{leaf}"):
                setattr(module, leaf, self._load(f"{name}.{leaf}"))
        return module if fromlist else self.modules[package]

    def _import_from(self, name: str, leaves: Sequence[str], importer: str) -> SimpleNamespace:
        """An import of constants alone is folded away on a Pico, so the host's module serves it.

        The loader would never drop a copy here, which would then outlive what it has imported.
        """
        needed = _folded_imports().get(importer)

        def module(wanted: str) -> ModuleType:
            is_folded = needed is not None and wanted not in needed
            return import_module(wanted) if is_folded else self._load(wanted)

        def value(leaf: str) -> object:
            inner = f"{name}.{leaf}"
            return module(inner) if _exists(inner) else getattr(module(name), leaf)

        return SimpleNamespace(**{leaf: value(leaf) for leaf in leaves})

    def _load(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        package, _, leaf = name.rpartition(".")
        parent = self._load(package) if package else None
        if name not in self.modules:  # its package may have imported it
            if name in _resident():
                self.modules[name] = import_module(name)
            elif name in shared:  # as a copy, since the loader empties a module that it drops
                self.modules[name] = ModuleType(name)
                vars(self.modules[name]).update(vars(import_module(name)))
            else:
                self._run(name)
        if parent:
            setattr(parent, leaf, self.modules[name])
        return self.modules[name]

    def _run(self, name: str) -> None:
        module = self.modules[name] = ModuleType(name)
        vars(module)["__builtins__"] = self.builtins
        try:
            exec(_code(name), vars(module))
        except BaseException:
            del self.modules[name]
            raise
        for watch in after_load:
            watch(module)


def install() -> None:
    """Let the host import the firmware's modules."""
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in ("assets", "assets.words"):
            return ModuleSpec(name, _Assets(), is_package=name == "assets")
        spec = PathFinder.find_spec(name, path) if name.partition(".")[0] == "handheld" else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Built(name, spec.loader.path)
        return spec


class _Assets(Loader):
    def exec_module(self, module: ModuleType) -> None:
        exec(_code(module.__name__), vars(module))


class _Built(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return _code(fullname)


@cache
def _sources() -> dict[str, tuple[str, bytes]]:
    """The path and the source of each module, by its name."""
    from pico_okey import assets  # only now, since packing them takes a moment
    from pico_okey.install.folding import module_name

    sources = assets.firmware() | assets.package(None)
    return {module_name(path): (path, source) for path, source in sources.items()}


@cache
def _resident() -> frozenset[str]:
    """The modules that are never dropped. Packages hold the others, so they are not among them."""
    from pico_okey import assets

    names = {name for name in assets.resident() if not _sources()[name][0].endswith("__init__.py")}
    return frozenset(names - set(_NEVER_SHARED)) | {"assets.words", "okey.desktop", "okey.native"}


@cache
def _folded_imports() -> dict[str, set[str]]:
    from pico_okey import assets
    from pico_okey.assets import needs

    # The assets are not among the folded modules, and each table has its own.
    return {name: used | {"assets"} for name, used in needs.imports(assets.folded()).items()}


def _exists(name: str) -> bool:
    return name in _sources()


@cache
def _code(name: str) -> CodeType:
    if not _exists(name):
        raise ModuleNotFoundError(f"No module named {name!r}")
    path, source = _sources()[name]
    return compile(source, paths.FIRMWARE / path, "exec")
