from pathlib import PurePosixPath

import pytest
from littlefs import LittleFS, LittleFSError

from pico_okey import boards
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.install.heap import LEAST_FREE_HEAP
from pico_okey.install.runtime import Runtime, require_suitable
from pico_okey.install.space import blocks_needed

BLOCK, PICO_W_BLOCKS = 4096, 848 // 4
ARMV6M, ARMV7EMSP, RV32IMC = (arch << 10 | 0x306 for arch in (4, 7, 11))
PICO = Runtime(
    "micropython", "rp2", (1, 25, 0), "Raspberry Pi Pico with RP2040", ARMV6M, LEAST_FREE_HEAP
)
PICO_2 = dict(machine="Raspberry Pi Pico2 with RP2350", mpy=ARMV7EMSP)


@pytest.mark.parametrize(
    "runtime",
    [
        PICO,
        PICO._replace(machine="Raspberry Pi Pico W with RP2040", version=(1, 29, 0)),
        PICO._replace(**PICO_2, version=(1, 26, 0)),
    ],
)
def test_pico_pico_w_and_pico_2_are_accepted(runtime):
    assert require_suitable(runtime) is None


@pytest.mark.parametrize(
    ("difference", "advice"),
    [
        ({"version": (1, 24, 1)}, "1.24.1 is too old.*BOOTSEL"),
        ({"version": (1, 9, 4), "mpy": 0}, "1.9.4 is too old"),
        (PICO_2, "1.25.0 is too old.*1.26 or later on an RP2350.*BOOTSEL"),
        (PICO_2 | {"version": (1, 24, 0)}, "needs 1.26"),
        (PICO_2 | {"machine": "Raspberry Pi Pico 2 W with RP2350"}, "needs 1.26"),
        ({"mpy": RV32IMC}, "RISC-V.*Arm build"),
        ({"frozen_scripts": ("main.py",)}, r"built in \(main.py\).*official MicroPython"),
        ({"free_heap": LEAST_FREE_HEAP - 1}, "bytes of memory free.*official MicroPython"),
        ({"platform": "esp32"}, "esp32, not a Pico"),
        ({"name": "circuitpython"}, "circuitpython, not MicroPython"),
        ({"version": (2, 0, 0), "mpy": ARMV6M + 1}, "another .mpy format.*update pico-okey"),
    ],
)
def test_any_other_runtime_is_refused_with_what_to_do(difference, advice):
    with pytest.raises(UserError, match=advice):
        require_suitable(PICO._replace(**difference))


@pytest.fixture(scope="module")
def files():
    return bundle.build(boards.load(boards.DEFAULT))


def test_every_module_is_compiled_to_the_format_that_the_check_asks_for(files):
    assert files[bundle.MAIN].startswith(bundle.SIGNATURE)
    assert {"/pico_okey/board_config.mpy", "/pico_okey/okey.mpy"} <= files.keys()
    bytecode, armv6m = b"M\x06\x00", b"M\x06" + bytes([4 << 2 | 3])
    modules = bundle.modules(boards.load(boards.DEFAULT), assets_path="/assets.bin")
    compiled = [bundle.compile_module(path, source) for path, source in modules.items()]
    assert {content[:3] for content in compiled} == {bytecode, armv6m}


def test_the_space_check_is_true_on_a_pico_ws_file_system(files):
    sizes = {path: len(content) for path, content in files.items()}
    folders = {str(folder) for path in sizes for folder in PurePosixPath(path).parents} - {"/"}
    first = blocks_needed(BLOCK, [], [(None, size) for size in sizes.values()], len(folders))
    assert not fits({}, sizes, free=first * 3 // 4)
    assert fits({}, sizes, free=first)

    grown = {path: size + 100 for path, size in sizes.items()}
    update = blocks_needed(BLOCK, [], zip(sizes.values(), grown.values()), 0)
    assert fits(sizes, grown, free=update)
    assert first + update + 16 <= PICO_W_BLOCKS, "no room for an update beside the saves"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([], [4096, 8192, 65536]),
        ([], [513] * 50),
        ([], [500] * 60),
        ([100] * 30, [600] * 30),
        ([5000] * 4 + [80_000], [30_000] * 4 + [1000]),
    ],
    ids=["whole blocks", "many files", "small files", "outgrown", "growth before shrinking"],
)
def test_what_the_space_check_asks_for_is_enough(before, after):
    old, new = ({f"/game/a_module_{n}.mpy": s for n, s in enumerate(x)} for x in (before, after))
    written = [(old.get(path), size) for path, size in new.items()]
    assert fits(old, new, free=blocks_needed(BLOCK, [], written, folders=not old))


def fits(old, new, free):
    """Whether littlefs, set up as on a Pico W and with only `free` blocks left, takes the files."""
    volume = LittleFS(
        block_size=BLOCK, block_count=PICO_W_BLOCKS, read_size=32, prog_size=256, cache_size=1024
    )

    def write(sizes):
        for path, size in sizes.items():
            if (folder := str(PurePosixPath(path).parent)) != "/":
                volume.makedirs(folder, exist_ok=True)
            with volume.open(path, "wb", buffering=0) as file:
                file.write(bytes(size))

    write(old)
    write({"/filler": (PICO_W_BLOCKS - volume.used_block_count - free) * (BLOCK - 8)})
    assert PICO_W_BLOCKS - volume.used_block_count == free
    try:
        write(new)
    except LittleFSError:
        return False
    return True


def test_a_module_that_does_not_compile_is_named():
    with pytest.raises(UserError, match="(?s)okey/x.py does not compile.*SyntaxError"):
        bundle.compile_module("okey/x.py", b"def")
