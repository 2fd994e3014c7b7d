"""Random keys over every screen, on MicroPython with about the heap that a Pico W has."""

import importlib
import pkgutil
import random
import re
import shutil
import subprocess
from collections import Counter
from functools import cache, partial
from pathlib import Path

import pytest

import handheld
from handheld.luck import comparing
from handheld.storage import decoder, format1, record
from handheld.storage.state import RESTART, TO_PUZZLES, State
from handheld.storage.store import Store
from handheld.ui.screen import Screen
from host_tests.support import random_keys, saved_games
from host_tests.support.mutated_saves import mutate_a_part
from host_tests.support.sharing import share
from host_tests.support.watched import unpainted
from pico_okey import boards, uncaught
from pico_okey.dev.toolchain import unix_port
from pico_okey.install import bundle
from pico_okey.install.heap import LEAST_FREE_HEAP
from pico_okey.paths import FIRMWARE
from pico_okey.sim import Simulator
from pico_okey.sim.standalone import virtual_pico

# The chip's least, less what is in its heap and not in this one: machine code, littlefs's buffers
# and the names that the monkey shares. At a table of 101, the chip has 14,400 bytes less free.
FREE_BYTES = LEAST_FREE_HEAP - 14_400
MONKEYS_BYTES = 40_000  # more than it needs: it fills the rest
FIXTURES = Path(__file__).parent / "storage" / "fixtures"
GAMES = ("classic", "yuzbir")
BOARDS = ("waveshare_1_3", "display_pack")  # nine keys, and four
# A random walk is slow, but a screen with no way out would hold it to the end of the run.
MOST_PRESSES_ON_A_SCREEN = 5000
MOST_PRESSES_BETWEEN_DEALS = 20_000
WALK, MOST_WALKS = 220, 300  # in presses, and to reach every screen
NEVER_SHOWN = {
    "handheld.ui.pages.Pages",
    "handheld.ui.pages.Introduction",
    "handheld.table.screen.Table",
    "handheld.match.sheet.Sheet",
}  # bases
MOST_GROWTH = 256  # bytes: the collector is conservative, so a stale word can keep an object
PRELUDE = f"""
import gc, vfs
vfs.mount(vfs.VfsPosix("../firmware"), "{bundle.FOLDER}")
gc.threshold(2000)  # so that the monkey's own objects lie together
import monkey
gc.threshold(-1)
"""
SIGHTING = re.compile(r"^@ .*\n", re.MULTILINE)
PROVOKED = re.compile(r"Traceback \(most recent call last\):\n(  File .*\n)+KeyError: provoked\n")


@cache
def every_screen():
    for module in pkgutil.walk_packages(handheld.__path__, "handheld."):
        if not module.name.startswith("handheld.hardware"):
            importlib.import_module(module.name)

    def below(base):
        kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("handheld.")]
        return set(kinds).union(*map(below, kinds))

    names = (f"{kind.__module__}.{kind.__name__}" for kind in below(Screen))
    return frozenset(names) - NEVER_SHOWN


def compile_firmware(board, folder):
    """As `flash` builds it, but for x86."""
    extra = {
        "main.py": FIRMWARE / "main.py",
        "virtual_pico.py": Path(virtual_pico.__file__),
        "machine_code.py": Path(virtual_pico.__file__).with_name("machine_code.py"),
        "random_keys.py": Path(random_keys.__file__),
        "monkey.py": Path(random_keys.__file__).with_name("monkey.py"),
    }
    extra = {name: path.read_bytes() for name, path in extra.items()}
    extra["handheld/hardware/thumb.py"] = b""  # virtual_pico stands in for the assembler
    extra["handheld/gfx/thumb.py"] = b""
    folder.mkdir(parents=True)
    for path, content in bundle.build(boards.load(board), extra, "x86").items():
        if path != bundle.MAIN:
            (folder / Path(path).name).write_bytes(content)


class Sightings:
    """What the monkey's lines add up to."""

    def __init__(self):
        self.presses = self.resets = self.peak = self.most_names = self.longest_deal = 0
        self.longest_stays = Counter()  # by screen, in presses
        self.clipped = {}  # by screen, the first press at which something did not fit
        self.live_at_title = []  # (press, which modules, bytes besides the save and the names)
        self.deals = set()
        self._dealt_at = 0
        self._parts = {}

    def read(self, printed):
        visit, arrived_at = None, 0
        own = int(re.findall(r"n_qstr=(\d+)", printed[:200])[0])  # the monkey's
        lines = (line.split() for line in printed.splitlines() if line.startswith("@"))
        for _, presses, identity, names, flaws, *at_rest in lines:
            presses = int(presses)
            (screen,) = every_screen().intersection(names.split(","))
            if visit != (identity, screen):
                visit, arrived_at = (identity, screen), presses
            self.longest_stays[screen] = max(self.longest_stays[screen], presses - arrived_at)
            self.longest_deal = max(self.longest_deal, presses - self._dealt_at)
            if flaws != "0":
                self.clipped.setdefault(screen, presses)
            if at_rest:
                live = FREE_BYTES - int(at_rest[0])
                version, _, body = decoder.unseal(bytes.fromhex(at_rest[2]))
                _, names, _, name_bytes = map(int, re.findall(r"=(\d+)", "".join(at_rest[3:])))
                self.peak, self.most_names = max(self.peak, live), max(self.most_names, names - own)
                if screen.endswith(".Title"):
                    self.live_at_title.append((presses, at_rest[1], live - name_bytes - len(body)))
                if version == record.VERSION:
                    self._resume(body, presses)
        self.presses = int(re.findall(r"^presses (\d+)$", printed, re.MULTILINE)[-1])

    def _resume(self, body, presses):
        """Whatever the keys did must load again."""
        for part, data in decoder.decode(body).parts.items():
            if saved_games.is_session(part) and self._parts.get(part) != data:
                self._parts[part] = data
                deck = saved_games.resumed(Store(), part, data).match.round.deck
                if deck not in self.deals:
                    self.deals.add(deck)
                    self._dealt_at = presses

    def growths(self):
        """Of the least live heap at the title, from the run's second fifth to its last. A module
        stays until the next load, so there is a figure for each set of modules seen in both."""
        least = [{} for _ in range(5)]
        for at, modules, live in self.live_at_title:
            fifth = least[at * 5 // (self.presses + 1)]
            fifth[modules] = min(live, fifth.get(modules, live))
        # In the first fifth, tables such as that of the modules are still growing.
        return [live - least[1][key] for key, live in least[4].items() if key in least[1]]


def prepare(flash, state):
    shutil.rmtree(flash, ignore_errors=True)
    (flash / "saves").mkdir(parents=True)
    (flash / "saves" / "0.sav").write_bytes(b"damaged, to bring up the notice")
    if state:
        (flash / "saves" / "1.sav").write_bytes(record.seal(1, record.encode(state)))


def let_loose(board, presses, seed, tmp_path, state=None, stay=False):
    """From this state or an empty one. If it is to `stay`, the monkey never resets the chip."""
    firmware, flash = tmp_path / "firmware", tmp_path / "flash"
    if not firmware.exists():
        compile_firmware(board, firmware)
        (tmp_path / "chosen").touch()
    prepare(flash, state)
    seen = Sightings()
    while seen.presses < presses:
        arguments = seen.presses, presses, seed << 16 | seen.resets, FREE_BYTES, stay
        done = subprocess.run(
            [
                unix_port(),
                "-X",
                f"heapsize={FREE_BYTES + MONKEYS_BYTES}",
                "-c",
                f"{PRELUDE}monkey.run{arguments}",
            ],
            cwd=flash,
            env={"MICROPYPATH": bundle.FOLDER},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=60 + presses // 50,
        )
        (tmp_path / "printed.txt").write_text(done.stdout)
        if error := uncaught.find(SIGHTING.sub("", PROVOKED.sub("", done.stdout))):
            pytest.fail(f"on {board}, monkey.run{arguments}: {error.__notes__[0][:2000]}")
        assert done.returncode == 0, done.stdout[-2000:]
        seen.read(done.stdout)
        seen.resets += seen.presses < presses
    print(f"{seen.presses} presses, {len(seen.deals)} deals, {seen.resets} resets")
    print(f"at most {seen.peak} bytes live and {seen.most_names} names")
    print(f"longest between deals {seen.longest_deal}, and on a screen {seen.longest_stays}")
    assert seen.clipped == {}, f"on {board} with seed {seed}, something did not fit: {seen.clipped}"
    assert max(seen.longest_stays.values()) < MOST_PRESSES_ON_A_SCREEN
    assert seen.longest_deal < MOST_PRESSES_BETWEEN_DEALS
    return seen


def starting_in(place):
    state = State()
    if place in GAMES:
        state.settings.game = GAMES.index(place)
    else:
        state.parts[RESTART] = TO_PUZZLES
    return state


def starts():
    """States from which, between them, every screen is a short walk away."""
    found = [None, *map(starting_in, (*GAMES, "puzzles"))]
    found += [decoder.decode(decoder.read(path)[2]) for path in sorted(FIXTURES.glob("v2/*.sav"))]
    for name in "round_over", "match_over", "guided", "house_rules":
        found.append(format1.migrate(decoder.read(FIXTURES / f"v1/{name}.sav")[2]))
    return found


def walk_until_every_screen_is_seen(walk):
    """From each start once, and then in turn again. `walk(seed, state)` gives the screens seen."""
    missing, states = every_screen(), starts()
    for seed in range(MOST_WALKS):
        missing -= walk(seed, states[seed % len(states)])
        if not missing and seed + 1 >= len(states):
            return
    pytest.fail(f"never reached: {sorted(missing)}")


@pytest.mark.unix
def test_random_keys_reach_every_screen_on_micropython_in_the_least_heap(tmp_path):
    def walk(seed, state):
        board = random.Random(seed).choice(BOARDS)
        return set(let_loose(board, WALK, seed, tmp_path / board, state).longest_stays)

    walk_until_every_screen_is_seen(walk)


def walk_in_the_simulator(board, flash, chosen, seed, state, presses=WALK):
    """CPython checks every pointer's bounds, which viper does not."""
    prepare(flash, state)
    random.seed(seed)
    seen = set()

    def observe():
        shell = keys.app.shell
        seen.add(name := f"{type(shell.screen).__module__}.{type(shell.screen).__name__}")
        assert not shell.glass.canvas.flaws, f"with seed {seed}, {name} does not fit"

    with Simulator(board, seed, flash, strict=False) as simulator:
        keys = random_keys.RandomKeys(simulator.pico, observe, chosen)
        keys.attach(simulator.app)
        for key, down, ms in keys.edges(presses):
            simulator.pico.set_key(simulator.pico.board.KEY_PINS[key], down)
            simulator.wait(ms)
            if simulator.app not in (None, keys.app):  # after a reset
                keys.attach(simulator.app)
            simulator.faults[:] = [f for f in simulator.faults if f.args != ("provoked",)]
            simulator.check()
    return seen


def test_a_few_random_keys_from_each_start_raise_no_exception_on_cpython(tmp_path, monkeypatch):
    """Painting, and the expert's play behind the title, are most of the time. The soak has both."""
    share(comparing)
    monkeypatch.setattr(comparing, "_PATIENCE_MS", 10**8)
    seen, chosen = set(), bytearray(1021)
    for seed, state in enumerate(starts()):
        with unpainted():
            seen |= walk_in_the_simulator(BOARDS[seed % 2], tmp_path, chosen, seed, state, 60)
    assert len(seen) > len(every_screen()) // 2


@pytest.mark.soak
@pytest.mark.parametrize("board", BOARDS)
def test_random_keys_reach_every_screen_on_cpython(board, tmp_path):
    walk_until_every_screen_is_seen(
        partial(walk_in_the_simulator, board, tmp_path, bytearray(1021))
    )


@pytest.mark.parametrize(
    "count", [pytest.param(10, marks=pytest.mark.unix), pytest.param(300, marks=pytest.mark.soak)]
)
def test_any_save_that_is_accepted_can_be_played_on(count, tmp_path):
    random.seed(1)
    bodies = [decoder.read(path)[2] for path in sorted(FIXTURES.glob("v2/*.sav"))]
    while count:
        try:
            state = decoder.decode(mutate_a_part(random.choice(bodies), bodies))
            for part in filter(saved_games.is_session, state.parts):
                saved_games.resumed(Store(), part, state.parts[part])
        except ValueError:
            continue
        if len(record.encode(state)) < 1000:  # as much as play can make
            let_loose(BOARDS[0], 60, count, tmp_path, state)
            count -= 1


@pytest.mark.soak
@pytest.mark.parametrize("board", BOARDS)
def test_random_keys_reach_and_leave_every_screen_through_resets(board, tmp_path):
    seen = let_loose(board, 100_000, 2, tmp_path)
    assert seen.resets and every_screen() - seen.longest_stays.keys() == set()


@pytest.mark.soak
@pytest.mark.parametrize(("board", "game"), list(zip(reversed(BOARDS), GAMES)))
def test_random_keys_leave_the_live_heap_flat(board, game, tmp_path):
    seen = let_loose(board, 50_000, 3, tmp_path, starting_in(game), stay=True)
    print("growth of the live heap at the title:", seen.growths())
    # A leak would raise them all; a stale word that keeps a dropped module raises some.
    assert not seen.resets and min(seen.growths()) <= MOST_GROWTH
