"""The targets, and the table that sets each figure beside its own."""

import re
from collections.abc import Iterable, Iterator

from pico_okey.dev.bench.work import Figures

# For the uncharged chip. A key with no target here has that of the key without its `_PLACE`.
AT_MOST = {
    "win_check_ms_p99": 0.4,
    "distance_ms_median": 0.25,
    "distance_ms_p99": 0.6,
    "arrange_ms_p99": 15,
    "hard_ms_median": 4,
    "expert_ms_median": 300,
    "expert_ms_max": 1000,
    "review_first_page_ms_p95": 3000,
    "meld_value_ms_median": 10,
    "meld_value_ms_p99": 60,
    "expert_101_ms_median": 400,
    "expert_101_ms_max": 1500,
    "key_to_pixel_ms_p99": 25,
    "key_to_pixel_busy_ms_p99": 50,
    "any_key_ms_p99": 70,
    "puzzle_ms_max": 1000,
    "repaint_ms": 60,
    "boot_ms": 1500,
    "boot_frozen_ms": 700,
    "heap_bytes": 125_000,
    "heap_frozen_bytes": 48_000,
    "stack_bytes": 6144,
    "match_state_bytes": 512,
    "table_bytes": 8000,
    "solver_alloc_bytes": 0,
    "idle_awake_percent": 3,
    "long_match_time_ratio": 1.25,
    "long_match_heap_growth_bytes": 1024,
}
AT_LEAST = {"animation_fps": 30, "solver_speedup": 1000}

_PLACE = re.compile("_(101|cup|puzzles)")
_FROZEN_PREFIX = "frozen_"
_CHARGED_PREFIX = "charged_"
_OWN_FROZEN_KEY = {
    "boot_ms": "boot_frozen_ms",
    "heap_bytes": "heap_frozen_bytes",
    "heap_101_bytes": "heap_101_frozen_bytes",
    "heap_cup_bytes": "heap_cup_frozen_bytes",
    "heap_puzzles_bytes": "heap_puzzles_frozen_bytes",
}
_TIME_WORDS = {"ms", "fps", "percent", "speedup"}
_HEADINGS = ("files", "frozen", "charged files", "charged frozen")
_CELL = 15


def as_frozen(figures: Figures) -> Figures:
    """The same figures under the keys that they have when the frozen UF2 gave them."""
    return {_OWN_FROZEN_KEY.get(key, _FROZEN_PREFIX + key): value for key, value in figures.items()}


def as_charged(figures: Figures) -> Figures:
    """The times among these figures, under the keys that they have when charged."""
    return {
        _CHARGED_PREFIX + key: value
        for key, value in figures.items()
        if _TIME_WORDS.intersection(key.split("_"))
    }


def misses(figures: Figures) -> list[str]:
    def missed(key: str, value: float) -> bool:
        return value > AT_MOST.get(key, value) or value < AT_LEAST.get(key, value)

    return [key for key, value in figures.items() if missed(_target_key(key), value)]


def table(figures: Figures) -> Iterator[str]:
    missed = misses(figures)
    charged = any(key.startswith(_CHARGED_PREFIX) for key in figures)
    rows = dict.fromkeys(
        key.removeprefix(_CHARGED_PREFIX).removeprefix(_FROZEN_PREFIX) for key in figures
    )
    width = max(map(len, rows), default=0) + 2
    yield _row("", width, _HEADINGS[: 4 if charged else 2]) + "   target"
    for key in rows:
        columns = ["", key] if key in _OWN_FROZEN_KEY.values() else [key, _FROZEN_PREFIX + key]
        if charged:
            columns += [_CHARGED_PREFIX + name for name in columns]
        line = _row(key, width, (_number(figures.get(name)) for name in columns))
        if (judged := _target_key(key)) in AT_MOST or judged in AT_LEAST:
            target = f"<= {AT_MOST[judged]:,}" if judged in AT_MOST else f">= {AT_LEAST[judged]:,}"
            line += f"   {target:12}{'MISSED' if set(columns) & set(missed) else 'met'}"
        yield line.rstrip()


def _target_key(key: str) -> str:
    key = key.removeprefix(_FROZEN_PREFIX)
    return key if key in AT_MOST or key in AT_LEAST else _PLACE.sub("", key)


def _row(label: str, width: int, cells: Iterable[str]) -> str:
    return f"{label:{width}}" + "".join(f"{cell:>{_CELL}}" for cell in cells)


def _number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
