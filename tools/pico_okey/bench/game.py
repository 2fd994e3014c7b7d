"""The whole game, measured from inside by `probes/game.py`: drawing, the heap and a long match."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pico_okey import boards
from pico_okey.bench.remote import Remote, evaluate, evaluate_locally, probe
from pico_okey.bench.work import Figures, Work, percentile
from pico_okey.engine import interpreter
from pico_okey.install import bundle
from pico_okey.sim.standalone import virtual_pico

# The game as main.py builds it, but saving into a folder of its own.
_FOLDER = "bench.tmp"
_START = f"""
import gc, json, main, board_config
from handheld.hardware.device import Device
from handheld.storage.store import Store
from handheld.app import App
app = App(Device(board_config), Store({_FOLDER!r}))
"""
_TIDY = f"""
import os
if {_FOLDER!r} in os.listdir():
    for name in os.listdir({_FOLDER!r}):
        os.remove({_FOLDER!r} + "/" + name)
    os.rmdir({_FOLDER!r})
"""
_LIVE_HEAP = "gc.collect() or gc.mem_alloc()"

_VIRTUAL_PICO = """
import time as real_time, board_config, virtual_pico
virtual_pico.install()
pico = virtual_pico.Pico.current = virtual_pico.Pico(board_config, None)
pico.until_us = 1 << 60
"""
_LONG_MATCH = """
def long_match(start_points):
    rules = Rules()
    rules.start_points = start_points  # more than the menu offers
    started = real_time.clock()
    # No expert: its uneven thought would hide any slowing down.
    levels = bytes((bots.EASY, bots.NORMAL, bots.HARD))
    for turns in Driver(app, None).rounds(rules, levels):
        seconds = real_time.clock() - started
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
    with _driven(remote) as driver_bytes:
        peak = evaluate(remote, f"driver.weigh_everything({work.start_points})")
    return {"heap_bytes": peak - driver_bytes}


def long_match(work: Work) -> Figures:
    """On the unix port: the last tenth of a match ten times the usual length, against the first."""
    source = _VIRTUAL_PICO + _START + probe("game") + _LONG_MATCH
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for module, code in bundle.modules(boards.load(boards.DEFAULT)).items():
            (folder / module).parent.mkdir(parents=True, exist_ok=True)
            (folder / module).write_bytes(code)
        path = [Path(virtual_pico.__file__).parent]
        call = f"long_match({10 * work.start_points})"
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
def _driven(remote: Remote) -> Iterator[int]:
    """Start the game under a `driver`, and give the bytes of heap that the driver takes."""
    remote.run_code(_START)
    before = evaluate(remote, _LIVE_HEAP)
    driver = "\nfrom time import ticks_us\ndriver = Driver(app, ticks_us)"
    remote.run_code(probe("game") + driver, fresh=False)
    yield evaluate(remote, _LIVE_HEAP) - before
    remote.run_code(_TIDY)
