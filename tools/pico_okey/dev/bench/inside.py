"""The whole game, driven by a probe in place of its scheduler: drawing, the heap and a long match.

The probes know the app by what the scheduler calls, so that they outlive changes to its screens.
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from okey.match import Match, pack
from okey.rules import Rules
from pico_okey import boards
from pico_okey.dev.bench import saves
from pico_okey.dev.bench.remote import Remote, evaluate, evaluate_locally, probe
from pico_okey.dev.bench.work import Figures, Work, percentile, placed
from pico_okey.engine import interpreter
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.sim import entropy_bytes
from pico_okey.sim.standalone import virtual_pico

# isort: split
from handheld.storage.state import INSTANT, MATCH

# The game as main.py builds it, but saving into a folder of its own, and with seeded deals.
_FOLDER = "bench.tmp"
_START = """
import gc, json, main, board_config
globals().pop("rp2", None)
from handheld.ui.loader import Loader
loader = Loader()
app = loader.keep("handheld.app").App(board_config, loader, {folder!r})
app.device.entropy = iter({seeds!r}).__next__
app.shell.start(app.flow())
"""
_SEED_BYTES = 16
_MOST_DEALS = 4
_TIDY = f"""
import os
if {_FOLDER!r} in os.listdir():
    for name in os.listdir({_FOLDER!r}):
        os.remove({_FOLDER!r} + "/" + name)
    os.rmdir({_FOLDER!r})
"""
_WRITE = "with open({!r}, 'wb') as file:\n    file.write({!r})\n"
_KEYS_A_CALL = 50

_VIRTUAL_PICO = """
import board_config, machine_code, virtual_pico
code_list = machine_code.list_head()
virtual_pico.install()
pico = virtual_pico.Pico.current = virtual_pico.Pico(board_config, None)
pico.until_us = 1 << 60
"""
_WARMING_ROUNDS = 2  # in which the save gains its part for the expert's comparison
_NO_EXPERT = bytes((0, 3, 6))  # a cast: the expert would only make a long match slow


def drawing(remote: Remote, work: Work) -> Figures:
    classic = [saves.at_table(saves.CLASSIC, match) for match in work.persons_turns()]
    yuzbir = [saves.at_table(saves.YUZBIR, match) for match in work.fullest_tables_101()]
    repaints = []
    for table in classic + yuzbir:
        with _started(remote, table, "drawing"):
            repaints.append(percentile(evaluate(remote, "time_repaints(app)"), 50))
    with _started(remote, classic[0], "drawing"):
        rates = evaluate(remote, f"slide_rates(app, {work.slides})")
    figures = {"repaint_ms": max(repaints) / 1000, "animation_fps": percentile(rates, 50)}
    remote.run_code(probe("full_frame"))
    if full_frame_us := evaluate(remote, "time_full_frame()"):
        figures["full_framebuf_ms"] = full_frame_us / 1000
    return figures


def heap(place: str, remote: Remote, work: Work) -> Figures:
    """All that is in the heap counts: the interpreter's own share, and the probe."""
    visit = work.visit(place)
    roles = bytes(boards.ROLES.index(press.key) for press in visit.presses)
    batches = (roles[at : at + _KEYS_A_CALL] for at in range(0, len(roles), _KEYS_A_CALL))
    with _started(remote, visit.saves, "weigh"):
        most = max(evaluate(remote, f"weigh(app, {batch!r})") for batch in batches)
        if evaluate(remote, "type(app.shell.screen).__name__") != visit.last_screen:
            raise UserError(f"the game did not follow the visit to {place} to its end")
    return {placed("heap{}_bytes", place): most}


def long_match(work: Work) -> Figures:
    """On the unix port: the last tenth of a match ten times the usual length, against the first."""
    session = saves.session(saves.CLASSIC, pack(Match(Rules(), saves.SEED)), _NO_EXPERT)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        modules = bundle.modules(boards.load(saves.BOARD))
        files = modules | _in_own_folder(saves.full_save({MATCH: session}, speed=INSTANT))
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        portable = [path for path in modules if not path.endswith("/thumb.py")]
        evaluate_locally(
            interpreter("micropython"),
            _VIRTUAL_PICO + _start() + probe("long_match"),
            f"weigh_rounds(app, {10 * work.start_points}, {portable!r}, code_list)",
            folder,
            [Path(virtual_pico.__file__).parent],
        )
        weighed = [int(line) for line in (folder / "rounds.txt").read_text().split()]
    heaps = weighed[_WARMING_ROUNDS:]
    tenth = max(1, len(heaps) // 10)
    return {
        "long_match_rounds": len(weighed),
        "long_match_heap_growth_bytes": percentile(heaps[-tenth:], 50)
        - percentile(heaps[:tenth], 50),
    }


@contextmanager
def _started(remote: Remote, saved: saves.Saves, probe_name: str) -> Iterator[None]:
    writes = (_WRITE.format(path, data) for path, data in _in_own_folder(saved).items())
    remote.run_code(f"{_TIDY}os.mkdir({_FOLDER!r})\n{''.join(writes)}")
    remote.run_code(_start())
    remote.run_code(probe(probe_name), fresh=False)
    yield
    remote.run_code(_TIDY)


def _start() -> str:
    stream = entropy_bytes(saves.SEED)
    seeds = tuple(bytes(islice(stream, _SEED_BYTES)) for _ in range(_MOST_DEALS))
    return _START.format(folder=_FOLDER, seeds=seeds)


def _in_own_folder(saved: saves.Saves) -> dict[str, bytes]:
    return {f"{_FOLDER}/{Path(path).name}": data for path, data in saved.items()}
