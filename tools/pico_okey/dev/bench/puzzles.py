"""The puzzles on the emulated chip, from the real boot and at the pins."""

from functools import partial

from okey.puzzles import COUNT
from pico_okey.chip import Chip
from pico_okey.dev.bench.cup_and_puzzles import among_the_puzzles, saved
from pico_okey.dev.bench.work import Figures, Work, percentile, spread
from pico_okey.errors import UserError

# isort: split
from handheld.puzzles.progress import Progress
from handheld.storage import decoder
from handheld.storage.state import PUZZLES

_QUIET_MS = 1100  # longer than any puzzle may take


def appearing(new_chip: partial[Chip], work: Work) -> Figures:
    """From the key on a puzzle's number to the last pixel of its rack, with none of it loaded."""
    times, numbers = [], spread(range(1, COUNT + 1), work.puzzles)
    with new_chip(files=saved(among_the_puzzles(1))) as chip:
        for last, number in zip([1, *numbers], numbers):
            for _ in range(number - last):
                chip.press("right")
            chip.settle(_QUIET_MS)
            edge = chip.now_ms
            chip.press("ok")
            chip.settle(_QUIET_MS)
            times.append(chip.last_pixel_ms - edge)
            for key in "menu", "left", "ok":  # "All puzzles" is the menu's last item
                chip.press(key)
                chip.settle(_QUIET_MS)
        chip.settle()
        if saved_progress(chip).number != COUNT:
            raise UserError("the keys did not lead through the puzzles")
    return {"puzzle_ms_median": percentile(times, 50), "puzzle_ms_max": max(times)}


def saved_progress(chip: Chip) -> Progress:
    saves = [data for path, data in chip.files().items() if path.endswith(".sav")]
    _, _, body = max(map(decoder.unseal, saves))
    return Progress(decoder.decode(body).parts.get(PUZZLES, b""))
