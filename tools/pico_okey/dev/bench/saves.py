"""The saves that the benchmark's handhelds start from. All grow from `full.sav`.

That is the most that an owner has: both games, 11 trophies and 119 puzzles.
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from pico_okey.sim import Simulator

# isort: split
from handheld.storage import decoder, record
from handheld.storage.state import MATCH, State
from handheld.storage.store import FOLDER

BOARD = "picosystem"  # the heaviest that is shipped: it has a battery and a piezo
SEED = 1
CLASSIC, YUZBIR = 0, 1
EXPERTS = bytes((9, 10, 11))
_EMPTY_RACKS = {CLASSIC: bytes(4 + 22), YUZBIR: bytes(4 + 30)}  # with their flags and cursor

Saves = dict[str, bytes]  # by path in the flash


def full_state() -> State:
    _, _, body = decoder.unseal(files(__package__).joinpath("full.sav").read_bytes())
    return decoder.decode(body)


def full_save(parts: dict[int, bytes] | None = None, **settings: object) -> Saves:
    """With these parts and settings in place of its own."""
    state = full_state()
    state.parts |= parts or {}
    vars(state.settings).update(settings)
    return {f"/{FOLDER}/0.sav": record.seal(1, record.encode(state))}


def session(game: int, match: bytes, cast: bytes = EXPERTS) -> bytes:
    """The part of a save for a packed match, before its rack is laid out."""
    return _EMPTY_RACKS[game] + record.counted(cast) + match


def at_table(game: int, match: str) -> Saves:
    """As a handheld leaves them that was playing this match against three experts."""
    parts = {MATCH + game: session(game, bytes.fromhex(match))}
    with simulated(full_save(parts, game=game, auto_arrange=True)) as simulator:
        simulator.app.flush()  # with the rack that the table has laid out
        saved = Path(simulator.data, FOLDER).glob("*.sav")
        return {f"/{FOLDER}/{file.name}": file.read_bytes() for file in saved}


@contextmanager
def simulated(saves: Saves) -> Iterator[Simulator]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, FOLDER).mkdir()
        for path, data in saves.items():
            Path(folder + path).write_bytes(data)
        with Simulator(BOARD, SEED, folder) as simulator:
            yield simulator
