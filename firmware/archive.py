"""Lets MicroPython import the game's modules from one file: the assets that `flash` installs.

littlefs walks every folder of a path for each of an import's four look-ups, which takes longer
than loading the module, and gives each file a block of 4 kB. So this is a read-only file system
with no folders: the build stores a package as a module that sets its own `__path__`.
"""

import io
import sys

import assets
import vfs
from assets import MODULES_AT

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from types import ModuleType

_ENOENT = const(2)
_BUFFER_BYTES = const(255)  # the most that MicroPython's reader of modules takes
__path__ = "/_"


class _Reader(io.IOBase):
    """The assets' open file, which an import must not close. It stops at its module's end."""

    readinto = assets.file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        """An import asks for the size of its buffer, and then to close the file."""
        return _BUFFER_BYTES


class _Archive:
    chosen = 0  # the start of the code that is served as "archive.chosen"
    error = False  # whether `open` has a Ctrl-C to pass on

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        try:
            if path.endswith(".mpy") and (path == "/chosen.mpy" or assets.find(path)):
                return (0,) * 10
        except KeyboardInterrupt:  # an import takes any exception here for a missing file
            self.error = True
            return self.stat(path)
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> _Reader:
        if self.error:
            self.error = False
            raise KeyboardInterrupt
        start = self.chosen if path == "/chosen.mpy" else assets.span(assets.find(path))[0]
        assets.file.seek(start)
        return _Reader()


def _load(number: int) -> "ModuleType":
    """Import for the loader. MicroPython keeps the path of every module that it has ever loaded,
    so these all come by one path. Their tracebacks still give their own names."""
    start, end = assets.span(MODULES_AT + 3 * number + 2)
    name = assets.module_name(number)  # it lies just before the code, so one read fetches both
    if start < end and name not in sys.modules:
        _Archive.chosen = start
        del __import__("archive.chosen").chosen
        name = str(name.encode(), "utf-8")  # the interned copy, which there now is
        sys.modules[name] = sys.modules.pop("archive.chosen")
        sys.modules[name].__name__ = name
    elif name not in sys.modules:
        __import__(name)
    return sys.modules[name]


vfs.mount(_Archive(), __path__)
assets.load = _load
