import hashlib
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from host_tests.support.uf2_files import empty_slot, packed
from pico_okey import boards, paths
from pico_okey.dev import toolchain
from pico_okey.dev.toolchain import frozen, picos, rp2, rp2350js, sources, steps
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.uf2 import Uf2


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    monkeypatch.setenv(paths.CACHE_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.setenv(sources.MIRROR_VARIABLE, (tmp_path / "mirror").as_uri())
    (tmp_path / "mirror").mkdir()
    return paths.cache()


def test_a_download_is_checked_against_its_pin_and_then_kept(tmp_path):
    download = sources.Download("a+b.deb", hashlib.sha256(b"genuine").hexdigest())
    mirrored = tmp_path / "mirror/a+b.deb"
    with pytest.raises(UserError, match=f"cannot fetch.*{sources.MIRROR_VARIABLE}"):
        sources.fetch(download)
    mirrored.write_bytes(b"altered")
    with pytest.raises(UserError, match="pinned checksum"):
        sources.fetch(download)
    mirrored.write_bytes(b"genuine")
    sources.fetch(download)
    mirrored.unlink()
    assert sources.fetch(download).read_bytes() == b"genuine"


def test_builds_asked_for_at_once_are_made_once():
    builds = []

    def build():
        builds.append(steps.scratch("thing") / "made")
        time.sleep(0.1)
        builds[-1].write_text("whole")
        return builds[-1]

    with ThreadPoolExecutor() as pool:
        results = pool.map(lambda _: steps.cached("thing", build).read_text(), range(3))
    assert (list(results), len(builds)) == (["whole"] * 3, 1)


def test_a_failed_step_names_its_log_and_leaves_nothing_that_passes_for_a_build(cache):
    with pytest.raises(UserError, match="linking failed; see") as caught:
        steps.cached("thing", lambda: steps.run("linking", sys.executable, "-c", "exit('why')"))
    (log,) = cache.glob("*.log")
    assert str(log) in str(caught.value) and log.read_text() == "why\n"
    assert not (cache / "thing").exists()


def test_missing_packages_give_the_command_that_installs_them(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="sudo apt-get install make gcc-multilib$"):
        toolchain.unix_port()
    with pytest.raises(UserError, match="sudo apt-get install .*cmake .*gcc-arm-none-eabi"):
        rp2.build_uf2(tmp_path, tmp_path)
    with pytest.raises(UserError, match="install micromamba"):
        toolchain.current_unix_port()
    with pytest.raises(UserError, match="sudo apt-get install nodejs npm"):
        rp2350js.emulator()


def test_a_wrong_checkout_is_refused_with_the_cause(tmp_path):
    board = boards.load(boards.DEFAULT)
    with pytest.raises(UserError, match="not a MicroPython checkout"):
        toolchain.frozen_uf2(board, tmp_path)
    (tmp_path / "ports/rp2").mkdir(parents=True)
    (tmp_path / "ports/rp2/CMakeLists.txt").touch()
    with pytest.raises(UserError, match="make -C .*ports/rp2 submodules"):
        toolchain.frozen_uf2(board, tmp_path)


def test_a_build_that_leaves_the_interpreter_in_flash_is_refused(tmp_path):
    def link_map(**addresses):
        lines = (f"{'':16}{address:#x}{'':16}{name}\n" for name, address in addresses.items())
        (tmp_path / "map").write_text("".join(lines))
        return tmp_path / "map"

    in_ram = {"gc_alloc": 0x20000400, "mp_parse": 0x20001000}
    rp2.check_interpreter_in_ram(link_map(**in_ram, mp_execute_bytecode=0x20002000))
    for wrong in ({"mp_execute_bytecode": 0x1001BC98}, {}):
        with pytest.raises(UserError, match="did not put mp_execute_bytecode in RAM"):
            rp2.check_interpreter_in_ram(link_map(**in_ram, **wrong))


def test_a_change_to_the_mended_link_is_not_served_from_the_cache(monkeypatch, tmp_path):
    def build(tree, folder, *definitions, **options):
        folder.mkdir(parents=True, exist_ok=True)
        program = rp2._MEND.read_bytes() + empty_slot()
        (folder / "firmware.uf2").write_bytes(packed(program))
        return folder / "firmware.uf2"

    monkeypatch.setattr(rp2, "build_uf2", build)
    monkeypatch.setattr(rp2, "_MEND", tmp_path / "mend.cmake")
    monkeypatch.setattr(sources, "source_tree", lambda: tmp_path)
    monkeypatch.setattr(bundle, "modules", lambda board: {})
    for mend in ("old", "new"):
        rp2._MEND.write_text(mend)
        uf2s = toolchain.stock_uf2(), toolchain.frozen_uf2(boards.load(boards.DEFAULT))
        assert [Uf2.read(uf2).program[:3].decode() for uf2 in uf2s] == [mend, mend]


def test_one_compilation_serves_every_board_and_goes_with_all_its_wirings(monkeypatch, cache):
    compiled = []

    def build(tree, folder, *definitions, pico):
        compiled.append(pico.name)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "firmware.uf2").write_bytes(packed(empty_slot(), pico.chip))
        return folder / "firmware.uf2"

    monkeypatch.setattr(rp2, "build_uf2", build)
    monkeypatch.setattr(sources, "source_tree", lambda: cache)
    monkeypatch.setattr(bundle, "modules", lambda board: {"board_config.py": board.name.encode()})
    shipped = [boards.load(name) for name in boards.names()]
    files = {toolchain.frozen_uf2(board, pico=pico) for board in shipped for pico in picos.ALL}
    assert (compiled, len(files)) == (["pico", "pico2"], 2 * len(shipped))

    monkeypatch.setattr(frozen, "_KEPT", 1)
    monkeypatch.setattr(bundle, "modules", lambda board: {"changed.py": b""})
    newest = toolchain.frozen_uf2(shipped[0])
    assert list(cache.glob("wired-*.uf2")) == [newest]


@pytest.mark.parametrize("typed", ["pico2_w", "pico2w", "Pico 2 W", "PICO-2-W", " pico_2_w\r"])
def test_a_pico_is_known_however_its_name_is_typed(typed):
    assert picos.named(typed) == picos.PICO2_W


def test_an_unknown_pico_is_refused_with_the_choices():
    with pytest.raises(UserError, match="'pico3': choose pico, pico_w, pico2, pico2_w$"):
        picos.named("pico3")


def test_an_emulator_that_is_not_the_pinned_one_is_refused(monkeypatch, tmp_path, cache):
    for name in ("node", "npm"):  # `npm pack` is given its folder as its fourth argument
        (tmp_path / name).write_text('#!/bin/sh\necho altered > "$4/rp2350js-2.0.1.tgz"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    for _ in range(2):
        with pytest.raises(UserError, match="pinned checksum"):
            rp2350js.emulator()


def test_a_checkout_s_game_is_compiled_by_the_compiler_that_flash_uses(tmp_path):
    version = subprocess.check_output([rp2.compiler_for(tmp_path), "--version"], text=True)
    assert version.startswith("MicroPython v1.29")
