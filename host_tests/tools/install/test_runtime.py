import pytest

from pico_okey import boards
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.install.runtime import Runtime, require_suitable

ARMV6M, ARMV7EMSP, RV32IMC = (arch << 10 | 0x306 for arch in (4, 7, 11))
PICO = Runtime("micropython", "rp2", (1, 25, 0), "Raspberry Pi Pico with RP2040", ARMV6M)


@pytest.mark.parametrize(
    "runtime",
    [
        PICO,
        PICO._replace(machine="Raspberry Pi Pico W with RP2040", version=(1, 29, 0)),
        PICO._replace(machine="Raspberry Pi Pico2 with RP2350", mpy=ARMV7EMSP),
    ],
)
def test_pico_pico_w_and_pico_2_are_accepted(runtime):
    assert require_suitable(runtime) is None


@pytest.mark.parametrize(
    ("difference", "advice"),
    [
        ({"version": (1, 24, 1)}, "1.24.1 is too old.*BOOTSEL"),
        ({"version": (1, 9, 4), "mpy": 0}, "1.9.4 is too old"),
        ({"mpy": RV32IMC}, "RISC-V.*Arm build"),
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
    assert {"/pico_okey/board_config.mpy", "/pico_okey/handheld/app.mpy"} <= files.keys()
    bytecode, armv6m = b"M\x06\x00", b"M\x06" + bytes([4 << 2 | 3])
    assert {content[:3] for path, content in files.items() if path != bundle.MAIN} == {
        bytecode,
        armv6m,
    }


def test_the_game_takes_under_two_thirds_of_a_pico_ws_file_system(files):
    assert sum(-(-len(content) // 4096) * 4 for content in files.values()) < 848 * 2 / 3


def test_a_module_that_does_not_compile_is_named():
    with pytest.raises(UserError, match="(?s)okey/x.py does not compile.*SyntaxError"):
        bundle.compile_module("okey/x.py", b"def")
