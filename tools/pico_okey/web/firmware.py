"""The firmware as MicroPython's WebAssembly port can run it.

That port has no viper, so kernels run as plain bytecode. It cannot wait for a key either, and it
collects garbage only while no Python code is running. So the few functions that never return are
compiled as generators, which the page resumes. Lines keep their numbers.
"""

import ast
import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path

from pico_okey import paths
from pico_okey.boards import Board
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.sim.standalone import virtual_pico

# The loops that wait for a key, and the functions that lead to them.
ENDLESS = {
    "main.py": "main",
    "handheld/app.py": "run",
    "handheld/scheduler.py": "run",
    "handheld/hardware/device.py": "sleep",
}
_ASSEMBLER = "/thumb.py"  # virtual_pico.py stands in for each module of this name
_STANDALONE = Path(__file__).with_name("standalone")
_VIPER = re.compile(rb"@micropython\.(viper|native)")

# A line's number, a column, and the text to put there.
Insertion = tuple[int, int, bytes]


def archive(board: Board) -> bytes:
    """Every module, compiled. In gzip: a line of JSON with their paths and sizes, then the code."""
    files = (paths.FIRMWARE / "main.py", Path(virtual_pico.__file__), *_STANDALONE.glob("[!_]*.py"))
    sources = bundle.modules(board, {file.name: file.read_bytes() for file in files})
    for path, function in ENDLESS.items():
        sources[path] = resumable(sources[path], function)
    compiled = {
        path.removesuffix(".py") + ".mpy": bundle.compile_module(path, _VIPER.sub(b"", source))
        for path, source in sorted(sources.items())
        if not path.endswith(_ASSEMBLER)
    }
    sizes = json.dumps({path: len(code) for path, code in compiled.items()})
    return gzip.compress(sizes.encode() + b"\n" + b"".join(compiled.values()), mtime=0)


def resumable(source: bytes, function: str) -> bytes:
    """Make a function yield at each pass of its loops, and from the other endless ones."""
    insertions = [
        insertion
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef) and node.name == function
        for insertion in _pauses(node)
    ]
    if not insertions:
        raise UserError(f"the firmware's `{function}` no longer waits: update {__file__}")
    lines = source.splitlines(keepends=True)
    for number, column, text in sorted(insertions, reverse=True):
        line = lines[number - 1]
        lines[number - 1] = line[:column] + text + line[column:]
    return b"".join(lines)


def _pauses(function: ast.FunctionDef) -> Iterator[Insertion]:
    for node in ast.walk(function):
        match node:
            case ast.While(test):
                yield from _around(test, b"(yield) or (", b")")
            case ast.Expr(ast.Call(ast.Attribute(attr=name)) as call) if name in ENDLESS.values():
                # A method that only shares the name, such as the panel's `sleep`, returns None.
                yield from _around(call, b"yield from ", b" or ()")


def _around(node: ast.expr, before: bytes, after: bytes) -> Iterator[Insertion]:
    assert node.end_lineno and node.end_col_offset
    yield node.lineno, node.col_offset, before
    yield node.end_lineno, node.end_col_offset, after
