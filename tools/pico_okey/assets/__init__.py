"""Builds the firmware's `assets` package, and the file of numbered records that it reads.

    up to SHEETS     the sheets of glyphs, from 1 (handheld/gfx/art.py)
    the next 64      buckets of names: for each, its CRC-32 and a record's number in 2 bytes
    from WORDS_AT    every language's words, WORD_COUNT each (handheld/text)
    from MODULES_AT  three for each module: what it needs, its name, and the code that archive.py
                     loads for it, if any (handheld/ui/loader.py)
    the rest         the other compiled modules, where the game is installed as files

The file begins with where each record starts and the last one ends, 4 bytes each.
"""

import itertools
import struct
import tomllib
import zlib
from functools import cache

from pico_okey import paths
from pico_okey.assets import needs, words
from pico_okey.assets.on_demand import with_references
from pico_okey.install.folding import fold

SHEETS = paths.FIRMWARE / "handheld" / "gfx" / "sheets.toml"
_PACKAGES = ("okey", "handheld")
_NEVER_ON_A_PICO = (
    "okey/api.py",
    "okey/checked.py",
    "okey/desktop.py",
    "okey/notation.py",
    "okey/yuzbir/api.py",
    "okey/yuzbir/notation.py",
)
_BUCKETS = 64

# The file stays open, which costs a kilobyte: opening it takes as long as eight reads.
_FROM_A_FILE = """
FROZEN = const(0)
file = open({path!r}, "rb")


def _read(start, end):
    file.seek(start)
    return file.read(end - start)
"""
# A frozen constant stays in the flash, and so does a view of it.
# The simulator and the unix port's plain builds get this one too, and have heap to spare.
_FROM_A_CONSTANT = """
FROZEN = const(1)
_DATA = memoryview({data!r})


def _read(start, end):
    return _DATA[start:end]
"""
_READING = '''

def span(number):
    return unpack("<II", _read(4 * number, 4 * number + 8))


def record(number):
    return _read(*span(number))


def module_name(number):
    return str(record(MODULES_AT + 3 * number + 1), "utf-8")


def load(number):
    """Import a module, and return it. archive.py gives another way."""
    name = module_name(number)
    __import__(name)
    return sys.modules[name]


def find(name):
    """The number of the record with this name, or 0."""
    checksum = pack("<I", crc32(name.encode()))
    bucket = bytes(record(_BUCKETS_AT + checksum[0] % _BUCKETS))
    at = bucket.find(checksum)
    return bucket[at + 4] | bucket[at + 5] << 8 if at >= 0 else 0
'''


def firmware() -> dict[str, bytes]:
    """The source of every module that a Pico gets, by path, with references but not folded."""
    files = (file for name in _PACKAGES for file in sorted((paths.FIRMWARE / name).rglob("*.py")))
    sources = {file.relative_to(paths.FIRMWARE).as_posix(): file.read_bytes() for file in files}
    return {
        path: with_references(source)
        for path, source in sources.items()
        if path not in _NEVER_ON_A_PICO
    }


def package(path: str | None) -> dict[str, bytes]:
    """The package's source: it reads `data()` from that path or, with none, holds it itself."""
    reader = _FROM_A_FILE.format(path=path) if path else _FROM_A_CONSTANT.format(data=data())
    return _package(reader + _READING)


def data(files: dict[str, bytes] | None = None, own: dict[str, str] | None = None) -> bytes:
    """The records, with these compiled `files`, which are found by their paths.

    `own` has the path of each module that the loader may read straight from its own record."""
    files, own = files or {}, own or {}
    texts = [text.encode() for each in words.languages().values() for text in words.flat(each)]
    records = [b"", *_sheets(), *[b""] * _BUCKETS, *texts]
    named = {}
    for module, needed in _needs().items():
        named[module] = len(records)
        records += needed, module.encode(), b""
        if module in own:
            named[own[module]] = len(records) - 1
            records[-1] = files[own[module]]
    for path in files:
        if path not in named:
            named[path] = len(records)
            records.append(files[path])
    for name, number in named.items():
        checksum = struct.pack("<I", zlib.crc32(name.encode()))
        bucket = 1 + len(_sheets()) + checksum[0] % _BUCKETS
        assert checksum not in records[bucket], f"{name} has the checksum of another name"
        records[bucket] += checksum + struct.pack("<H", number)
    starts = itertools.accumulate(map(len, records), initial=4 * (len(records) + 1))
    return struct.pack(f"<{len(records) + 1}I", *starts) + b"".join(records)


def folded() -> dict[str, bytes]:
    """`firmware()` as MicroPython gets it."""
    sources = fold(firmware() | _package(""))
    return {path: source for path, source in sources.items() if path.startswith(_PACKAGES)}


def resident() -> list[str]:
    """The modules that the loader never drops."""
    return needs.closure(needs.RESIDENT, needs.imports(folded()))


@cache
def _needs() -> dict[str, bytes]:
    return needs.numbered(folded())


@cache
def _sheets() -> list[bytes]:
    return [bytes.fromhex(sheet) for sheet in tomllib.loads(SHEETS.read_text("utf-8")).values()]


def _package(code: str) -> dict[str, bytes]:
    languages, buckets_at = words.languages(), 1 + len(_sheets())
    count = len(words.flat(languages["en"]))
    constants = {
        "_BUCKETS": _BUCKETS,
        "_BUCKETS_AT": buckets_at,
        "WORDS_AT": buckets_at + _BUCKETS,
        "WORD_COUNT": count,
        "MODULES_AT": buckets_at + _BUCKETS + count * len(languages),
    }
    heading = "# Generated by pico-okey.\nfrom okey.native import const\n"
    imports = "import sys\nfrom binascii import crc32\nfrom struct import pack, unpack\n\n"
    source = f"{heading}{imports}{_constants(constants)}LANGUAGES = {tuple(languages)!r}\n{code}"
    return {
        "assets/__init__.py": source.encode(),
        "assets/words.py": f"{heading}\n{_constants(words.numbers())}".encode(),
    }


def _constants(values: dict[str, int]) -> str:
    return "".join(f"{name} = const({value})\n" for name, value in values.items())
