"""Decides what code is in RAM. Code that is installed as files lives in the heap.

The build numbers the modules, and stores for each its name and its *needs*. Those
are the numbers of all that it imports and then its own, two bytes each. Importing in that order
never nests one import in another, which would use up the C stack. What `handheld.app` needs stays
for good, and is in no other module's needs.
"""

import gc
import sys
from struct import unpack

from assets import FROZEN, find, load, module_name, record

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from handheld.tasks import Task

# In bytes.
_HEADROOM = const(20_000)
_LEAST_GARBAGE = const(4000)
_ROOMY = const(70_000)  # with this much free, code is loaded without a collection first
_MODULE = 500 if FROZEN else 3000  # more than an average module adds to the heap


def _unload(module: str) -> None:
    # The collector takes some words of machine code for pointers. One that met a function of this
    # module would keep all its globals in RAM, and through them every module that it imports.
    if module in sys.modules:
        sys.modules[module].__dict__.clear()
    _unlist(module)


def _unlist(module: str) -> None:
    sys.modules.pop(module, None)
    package, _, leaf = module.rpartition(".")
    if package in sys.modules:
        sys.modules[package].__dict__.pop(leaf, None)


class Loader:
    def __init__(self) -> None:
        self.loaded: dict[int, str] = {}  # names by number, besides those that stay
        # The bytes at the last collection, less what may have been loaded since. A frozen game
        # starts with room to spare.
        self._free = 2 * _ROOMY if FROZEN else 0
        self._garbage = _HEADROOM  # bytes that may be allocated between two collections

    def collect(self) -> None:
        gc.collect()
        self._free = gc.mem_free()
        # Collect again long before garbage fills the heap: whatever is made last and lives on
        # would be left in the middle of the only large hole.
        self._garbage = max(self._free - _HEADROOM, _LEAST_GARBAGE)
        self.allow_early_collections()

    def allow_early_collections(self) -> None:
        gc.threshold(self._garbage)

    def put_off_collections(self) -> None:
        """Collect only if the heap is full, until early collections are allowed again."""
        if self._free > _HEADROOM:  # a small heap cannot afford it
            gc.threshold(-1)

    def needs(self, reference: str) -> tuple[int, ...]:
        module = reference.partition(":")[0]
        number = find(module)
        if not number:
            raise ImportError(module)
        packed = record(number)
        return unpack(b"<%dH" % (len(packed) // 2), packed)

    def has(self, needs: tuple[int, ...]) -> bool:
        return not needs or needs[-1] in self.loaded

    def resolve(self, reference: str) -> "Any":
        """The loaded module that is referred to, or the name in it that follows a colon."""
        module, _, name = reference.partition(":")
        return getattr(sys.modules[module], name) if name else sys.modules[module]

    def keep(self, reference: str) -> "Any":
        """Load a module for good."""
        if not FROZEN:
            gc.threshold(_HEADROOM)  # or what stays would lie scattered over the whole heap
        for number in self.needs(reference):
            load(number)
        return self.resolve(reference)

    def forget(self, module: str) -> None:
        """Let go of a module that was imported without the loader. Its objects go on working."""
        for number in self.needs(module):
            _unlist(module_name(number))

    def drop(self, held: list[int]) -> None:
        """Drop every module that is not held."""
        for number in list(self.loaded):
            if number not in held:
                _unload(self.loaded.pop(number))

    def drop_all(self) -> None:
        """It opens no file and makes no list, so it works in a full heap."""
        while self.loaded:
            _, module = self.loaded.popitem()
            _unload(module)

    def load(self, reference: str, needs: tuple[int, ...]) -> "Task[Any]":
        """Import the modules needed, one in each slice."""
        if self._free < _ROOMY:
            self.collect()  # small objects then go to small holes, and large ones stay for code
        for number in needs:
            if number not in self.loaded:
                yield
                self.loaded[number] = load(number).__name__  # interned, so it costs nothing
                self._free -= _MODULE
        yield
        return self.resolve(reference)
