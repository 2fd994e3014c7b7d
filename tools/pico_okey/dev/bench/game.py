"""The whole game, measured from inside by `probes/game.py`: drawing, the heap and a long match."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from pico_okey import boards
from pico_okey.dev.bench.remote import Remote, evaluate, evaluate_locally, probe
from pico_okey.dev.bench.tour import SEED, Tour, classic_tour
from pico_okey.dev.bench.work import Figures, Work, percentile
from pico_okey.engine import interpreter
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.sim import entropy_bytes
from pico_okey.sim.standalone import virtual_pico

# The game as main.py builds it, but saving into a folder of its own.
_FOLDER = "bench.tmp"
_START = f"""
import gc, json, main, board_config
globals().pop("rp2", None)
from handheld.ui.loader import Loader
loader = Loader()
app = loader.keep("handheld.app").App(board_config, loader, {_FOLDER!r})
"""
_TIDY = f"""
import os
if {_FOLDER!r} in os.listdir():
    for name in os.listdir({_FOLDER!r}):
        os.remove({_FOLDER!r} + "/" + name)
    os.rmdir({_FOLDER!r})
"""
_KEYS_A_CALL = 50

_VIRTUAL_PICO = """
import time as real_time, board_config, machine_code, virtual_pico
code_list = machine_code.list_head()
virtual_pico.install()
pico = virtual_pico.Pico.current = virtual_pico.Pico(board_config, None)
pico.until_us = 1 << 60
"""
_LONG_MATCH = """
def long_match(start_points, paths):
    for path in paths:  # or the table of names would grow by a step when a rare screen first loads
        with open(path) as file:
            compile(file.read(), path, "exec")
    started = real_time.clock()
    # No expert: its uneven thought would hide any slowing down.
    for turns in Driver(app, None).rounds(start_points, bytes((0, 3, 6))):
        seconds = real_time.clock() - started
        code_list[:] = bytes(4)
        gc.collect()
        with open("rounds.txt", "a") as log:  # not in a list, which would itself grow
            print(seconds / turns, gc.mem_alloc(), file=log)
        started = real_time.clock()
"""


def drawing(remote: Remote, work: Work) -> Figures:
    with _driven(remote):
        positions = work.persons_turns()
        repaints = [evaluate(remote, f"driver.time_repaint({match!r})") for match in positions]
        moves = [
            us for match in positions for us in evaluate(remote, f"driver.time_cursor({match!r})")
        ]
        rates = evaluate(remote, f"driver.slide_rates({work.slides})")
    figures = {
        "repaint_ms": max(percentile(times, 50) for times in repaints) / 1000,
        "cursor_move_ms_median": percentile(moves, 50) / 1000,
        "animation_fps": percentile(rates, 50),
        "animation_fps_slowest": min(rates),
    }
    remote.run_code(probe("full_frame"))
    if full_frame_us := evaluate(remote, "time_full_frame()"):
        figures["full_framebuf_ms"] = full_frame_us / 1000
    return figures


def heap(remote: Remote, work: Work) -> Figures:
    return {"heap_bytes": most_live_heap(remote, classic_tour(work.start_points))}


def most_live_heap(remote: Remote, tour: Tour, set_up: str = "") -> int:
    """All that is in the heap counts: the interpreter's own share, and the probe."""
    entropy = bytes(islice(entropy_bytes(SEED), 16))
    remote.run_code(_TIDY)
    remote.run_code(
        _START + set_up + f"app.device.entropy = lambda: {entropy!r}\napp.shell.start(app.flow())"
    )
    # The hardware check asks which key it was.
    remote.run_code(probe("weigh") + "\napp.device.keys.last = 0", fresh=False)
    # The first only lets the game come to its first screen.
    roles = bytes([0, *(boards.ROLES.index(press.key) for press in tour.presses)])
    batches = (roles[at : at + _KEYS_A_CALL] for at in range(0, len(roles), _KEYS_A_CALL))
    most = max(evaluate(remote, f"weigh(app, {batch!r})") for batch in batches)
    if evaluate(remote, "type(app.shell.screen).__name__") != tour.last_screen:
        raise UserError("the game did not follow the tour to its end")
    remote.run_code(_TIDY)
    return most


def long_match(work: Work) -> Figures:
    """On the unix port: the last tenth of a match ten times the usual length, against the first."""
    source = _VIRTUAL_PICO + _START + probe("game") + _LONG_MATCH
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        modules = bundle.modules(boards.load(boards.DEFAULT))
        for module, code in modules.items():
            (folder / module).parent.mkdir(parents=True, exist_ok=True)
            (folder / module).write_bytes(code)
        path = [Path(virtual_pico.__file__).parent]
        loadable = [module for module in modules if "/hardware/" not in module]
        call = f"long_match({10 * work.start_points}, {loadable!r})"
        evaluate_locally(interpreter("micropython"), source, call, folder, path)
        rows = [line.split() for line in (folder / "rounds.txt").read_text().splitlines()]
    times, heaps = ([float(value) for value in column] for column in zip(*rows))
    tenth = max(1, len(rows) // 10)
    return {
        "long_match_rounds": len(rows),
        "long_match_time_ratio": percentile(times[-tenth:], 50) / percentile(times[:tenth], 50),
        "long_match_heap_growth_bytes": int(
            percentile(heaps[-tenth:], 50) - percentile(heaps[:tenth], 50)
        ),
    }


@contextmanager
def _driven(remote: Remote) -> Iterator[None]:
    """Start the game under a `driver`."""
    driver = "\nfrom time import ticks_us\ndriver = Driver(app, ticks_us)"
    remote.run_code(_START + probe("game") + driver)
    yield
    remote.run_code(_TIDY)
