"""Names that let one viper source run on MicroPython and on CPython.

MicroPython's compiler knows `const`, `micropython.viper`, `ptr8`, `ptr16`, `ptr32` and `uint` by
name, whatever they are bound to. On CPython a pointer is a memoryview, which checks its bounds.
"""

import sys

# MicroPython has no `typing`; type checkers take this name as true and the compiler skips
# annotations.
TYPE_CHECKING = False
# What a module imports under `if ON_DEMAND:` stays out of RAM until a task asks for it. The build
# turns each use into a reference for the loader (handheld/tasks.py).
ON_DEMAND: bool = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Value = TypeVar("Value")


def const(value: "Value") -> "Value":
    return value


uint = int

if TYPE_CHECKING:

    class ptr8:
        def __init__(self, buffer: object) -> None: ...
        def __getitem__(self, index: int) -> int: ...
        def __setitem__(self, index: int, value: int) -> None: ...

    class ptr16(ptr8): ...

    class ptr32(ptr8): ...

    class micropython:
        # A kernel takes any buffer where it declares a pointer.
        @staticmethod
        def viper(function: "Callable[..., Value]") -> "Callable[..., Value]": ...

elif sys.implementation.name == "micropython":
    micropython = ptr8 = ptr16 = ptr32 = None
else:

    class micropython:
        viper = staticmethod(const)

    def ptr8(buffer: "Any") -> memoryview:
        return memoryview(buffer.encode() if isinstance(buffer, str) else buffer).cast("B")

    def ptr16(buffer: "Any") -> memoryview:
        return ptr8(buffer).cast("H")

    def ptr32(buffer: "Any") -> memoryview:
        return ptr8(buffer).cast("I")
