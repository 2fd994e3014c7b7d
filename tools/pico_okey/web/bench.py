"""Measures the page in headless Chromium: its size, its first frame and the expert's thought.

`python -m pico_okey.web.bench` prints the figures, and fails if one misses its target.
"""

import argparse
import gzip
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from pico_okey import cli
from pico_okey.web import build_site
from pico_okey.web.browser import chromium
from pico_okey.web.server import serving

MOST_KB = 1000
_FIRST_FRAME_MS = 2000
_TURN_MS = 1500
_VISITS = 5
_TURNS = 100
_GAMES = {"classic": "okey", "101": "okey.yuzbir"}

_NOTE_FIRST_FRAME = """
new MutationObserver(() => {
  if (document.querySelector("[data-state=lit]")) window.litAt ??= performance.now();
}).observe(document, { subtree: true, attributes: true });
"""
_SEAT_EXPERTS = """async (game) => {
  const python = await (await import("./pico.js")).loadFirmware();
  window.step = python.pyimport("expert_turns").stepper(game);
}"""
_PLAY_A_TURN = """() => {
  let slices = 1;
  while (!step()) slices += 1;
  return slices;
}"""


def compressed_kb(site: Path) -> float:
    return sum(len(gzip.compress(file.read_bytes())) for file in site.iterdir()) / 1000


def _first_frame_ms(browser: Browser, address: str) -> float:
    """From the start of a visit, with nothing cached."""
    with browser.new_context() as context:
        context.add_init_script(_NOTE_FIRST_FRAME)
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("[data-state=lit]")
        return page.evaluate("litAt")


def _turns(browser: Browser, address: str, package: str) -> tuple[list[float], int]:
    """Each turn's processor time in ms, which other programs do not inflate, and all slices."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address + "licences.txt")  # any document of the site but the running game
        page.evaluate(_SEAT_EXPERTS, package)
        session = context.new_cdp_session(page)
        session.send("Performance.enable")

        def thread_ms() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(1000 * each["value"] for each in metrics if each["name"] == "ThreadTime")

        turns, slices = [], 0
        for _ in range(_TURNS):
            started = thread_ms()
            slices += page.evaluate(_PLAY_A_TURN)
            turns.append(thread_ms() - started)
        return turns, slices


def _report(name: str, value: float, unit: str, target: int | None = None) -> bool:
    """Print a figure. Returns whether it misses its target."""
    missed = target is not None and value > target
    verdict = "" if target is None else f"  ({'MISSED' if missed else 'met'}: {target})"
    print(f"{name:<50}{value:6.0f} {unit}{verdict}", flush=True)
    return missed


def _run(args: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        site = Path(folder)
        build_site(site)
        misses = [_report("The site, compressed", compressed_kb(site), "kB", MOST_KB)]
        with serving(site) as address:
            visits = [_first_frame_ms(browser, address) for _ in range(_VISITS)]
            misses.append(_report("First frame", statistics.median(visits), "ms", _FIRST_FRAME_MS))
            for game, package in _GAMES.items():
                turns, slices = _turns(browser, address, package)
                slow = statistics.quantiles(turns, n=20)[-1]
                name = f"A {game} expert's turn"
                _report(f"{name}, median", statistics.median(turns), "ms")
                misses.append(_report(f"{name}, 95th percentile", slow, "ms", _TURN_MS))
                _report(f"{name}, mean slice", sum(turns) / slices, "ms")
    return 1 if any(misses) else 0


def _parser() -> cli.Parser:
    parser = cli.Parser(prog="python -m pico_okey.web.bench")
    parser.set_defaults(run=_run)
    return parser


if __name__ == "__main__":
    sys.exit(cli.run_command(_parser))
