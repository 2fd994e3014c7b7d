"""The targets, and the table that sets each figure beside its own."""

from collections.abc import Iterator

from pico_okey.bench.work import Figures

AT_MOST = {
    "win_check_ms_p99": 0.4,
    "distance_ms_median": 0.25,
    "distance_ms_p99": 0.6,
    "arrange_ms_p99": 15,
    "hard_ms_median": 4,
    "expert_ms_median": 300,
    "expert_ms_max": 1000,
    "key_to_pixel_ms_p99": 25,
    "key_to_pixel_busy_ms_p99": 50,
    "repaint_ms": 60,
    "boot_ms": 1500,
    "boot_frozen_ms": 700,
    "heap_bytes": 110_000,
    "heap_frozen_bytes": 48_000,
    "match_state_bytes": 512,
    "table_bytes": 8000,
    "solver_alloc_bytes": 0,
    "idle_awake_percent": 3,
    "long_match_time_ratio": 1.25,
    "long_match_heap_growth_bytes": 1024,
}
AT_LEAST = {"animation_fps": 30, "solver_speedup": 1000}

_FROZEN_PREFIX = "frozen_"
_OWN_FROZEN_KEY = {"boot_ms": "boot_frozen_ms", "heap_bytes": "heap_frozen_bytes"}


def as_frozen(figures: Figures) -> Figures:
    """The same figures under the keys that they have when the frozen UF2 gave them."""
    return {_OWN_FROZEN_KEY.get(key, _FROZEN_PREFIX + key): value for key, value in figures.items()}


def misses(figures: Figures) -> list[str]:
    def missed(key: str, value: float) -> bool:
        return value > AT_MOST.get(key, value) or value < AT_LEAST.get(key, value)

    return [
        key for key, value in figures.items() if missed(key.removeprefix(_FROZEN_PREFIX), value)
    ]


def table(figures: Figures) -> Iterator[str]:
    missed = misses(figures)
    yield f"{'':30}{'files':>10}{'frozen':>10}   target"
    for key in dict.fromkeys(key.removeprefix(_FROZEN_PREFIX) for key in figures):
        columns = ("", key) if key in _OWN_FROZEN_KEY.values() else (key, _FROZEN_PREFIX + key)
        line = f"{key:30}" + "".join(f"{_number(figures.get(name)):>10}" for name in columns)
        if key in AT_MOST or key in AT_LEAST:
            target = f"<= {AT_MOST[key]:,}" if key in AT_MOST else f">= {AT_LEAST[key]:,}"
            line += f"   {target:12}{'MISSED' if set(columns) & set(missed) else 'met'}"
        yield line.rstrip()


def _number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
