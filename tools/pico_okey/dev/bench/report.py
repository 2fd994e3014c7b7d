"""The figures' keys, and the table that sets each figure beside its limit."""

import re
from collections.abc import Iterator

from pico_okey.dev.bench.limits import AT_LEAST, AT_MOST, UNDER
from pico_okey.dev.bench.work import Figures

_TIME_WORDS = {"ms", "fps", "percent", "speedup"}
_PLACE = re.compile("_(101|cup|puzzles)")
_FROZEN_FIRST = re.compile("^(charged_)?frozen_")


def frozen_key(key: str) -> str:
    """The key that a figure has when the frozen UF2 gave it."""
    if key.startswith("charged_"):
        return "charged_" + frozen_key(key.removeprefix("charged_"))
    if key == "boot_ms" or key.startswith("heap_"):
        name, _, unit = key.rpartition("_")
        return f"{name}_frozen_{unit}"
    return "frozen_" + key


def as_frozen(figures: Figures) -> Figures:
    return {frozen_key(key): value for key, value in figures.items()}


def as_charged(figures: Figures) -> Figures:
    """The same figures as a charged chip gave them. Sizes keep their keys."""
    return {
        ("charged_" + key if _TIME_WORDS.intersection(key.split("_")) else key): value
        for key, value in figures.items()
    }


def misses(figures: Figures) -> list[str]:
    under = UNDER | {frozen_key(key): frozen_key(baseline) for key, baseline in UNDER.items()}

    def missed(key: str, value: float) -> bool:
        if under.get(key) in figures and value >= figures[under[key]]:
            return True
        limited = _limited_as(key)
        return value > AT_MOST.get(limited, value) or value < AT_LEAST.get(limited, value)

    return [key for key, value in figures.items() if missed(key, value)]


def table(figures: Figures) -> Iterator[str]:
    missed = set(misses(figures))
    rows = dict.fromkeys(key.replace("frozen_", "") for key in figures)
    width = max(map(len, rows), default=0) + 2
    yield f"{'':{width}}{'files':>10}{'frozen':>10}   limit"
    for row in rows:
        keys = row, frozen_key(row)
        line = f"{row:{width}}" + "".join(f"{_number(figures.get(key)):>10}" for key in keys)
        if limits := "; ".join(dict.fromkeys(filter(None, map(_limit, keys)))):
            line += f"   {limits:24}{'MISSED' if missed.intersection(keys) else 'met'}"
        yield line.rstrip()


def _limited_as(key: str) -> str:
    """The key whose limit this one has."""
    key = _FROZEN_FIRST.sub(r"\1", key)
    return key if key in AT_MOST or key in AT_LEAST else _PLACE.sub("", key)


def _limit(key: str) -> str:
    key = _limited_as(key)
    if key in AT_MOST:
        return f"<= {AT_MOST[key]:,}"
    return f">= {AT_LEAST[key]:,}" if key in AT_LEAST else ""


def _number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
