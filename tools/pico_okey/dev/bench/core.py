"""The solver, the bots and packing, timed on the chip itself."""

import importlib
import pkgutil
from array import array

import okey
from okey import bots
from pico_okey.dev.bench.remote import Remote, evaluate, evaluate_each, probe
from pico_okey.dev.bench.work import Figures, Work, percentile, spread
from pico_okey.errors import UserError

_BASELINE_HANDS = 12


def solver(remote: Remote, work: Work) -> Figures:
    remote.run_code(probe("core") + "\nfrom okey import arrange, solver")
    fourteens, fifteens = ([held["hand"] for held in work.holding(size)] for size in (14, 15))

    def milliseconds(function: str, hands: list[str]) -> list[float]:
        return [us / 1000 for us in evaluate_each(remote, f"time_hands({function}, {{}})", hands)]

    distances = milliseconds("solver.distance", fifteens)
    arranged = fifteens[::2]
    figures = {
        "win_check_ms_p99": percentile(milliseconds("solver.is_win", fourteens), 99),
        "distance_ms_median": percentile(distances, 50),
        "distance_ms_p99": percentile(distances, 99),
        "arrange_ms_p99": percentile(milliseconds("arrange.by_melds", arranged), 99),
        "arrange_pairs_ms_p99": percentile(milliseconds("arrange.by_pairs", arranged), 99),
    }
    some_hands = fourteens[:50] + fifteens[:50]
    for kind, hands in work.hardest_hands.items():
        figures[f"distance_ms_{kind}"] = max(milliseconds("solver.distance", hands))
        some_hands += hands
    figures["solver_alloc_bytes"] = max(
        max(evaluate_each(remote, f"allocations(solver.{function}, {{}})", some_hands))
        for function in ("is_win", "distance")
    )

    dozen = spread(fifteens, _BASELINE_HANDS)
    remote.run_code(probe("plain_search"), fresh=False)
    if evaluate(remote, f"answers(plain_distance, {dozen}) != answers(solver.distance, {dozen})"):
        raise UserError("the solver and the plain search disagree on the chip")
    plain = sum(milliseconds("plain_distance", dozen))
    figures["plain_search_ms_mean"] = plain / len(dozen)
    figures["solver_speedup"] = plain / sum(milliseconds("solver.distance", dozen))
    return figures


def players(remote: Remote, work: Work) -> Figures:
    remote.run_code(probe("core"))

    def milliseconds(level: int, positions: list[dict]) -> list[list[float]]:
        """The whole decisions, and the longest slice of each."""
        matches = [position["match"] for position in positions]
        call = f"time_decisions({level}, {{}})"
        evaluate_each(remote, call, matches[:1])  # loads the level
        return [[us / 1000 for us in times] for times in zip(*evaluate_each(remote, call, matches))]

    hard, _ = milliseconds(bots.HARD, spread(work.holding(15), work.timed_decisions))
    ranked = work.ranked_decisions
    expert, slices = milliseconds(bots.EXPERT, spread(work.expert, ranked) + work.expert[-ranked:])
    longest = max((position["match"] for position in work.hard + work.expert), key=len)
    pack_us, unpack_us = evaluate(remote, f"time_packing({longest!r})")
    return {
        "hard_ms_median": percentile(hard, 50),
        "expert_ms_median": percentile(expert[:ranked], 50),
        "expert_ms_max": max(expert),
        "expert_slice_ms_max": max(slices),
        "match_state_bytes": len(longest) // 2,
        "pack_ms": pack_us / 1000,
        "unpack_ms": unpack_us / 1000,
        "table_bytes": table_bytes(),
    }


def table_bytes(yuzbir: bool = False) -> int:
    """Every constant of one game's core that holds numbers. Buffers have lower-case names."""
    sizes = {}
    for module in pkgutil.walk_packages(okey.__path__, "okey."):
        if module.name.startswith("okey.yuzbir") != yuzbir:
            continue
        for name, value in vars(importlib.import_module(module.name)).items():
            if name.isupper() and isinstance(value, bytes | bytearray | array):
                sizes[id(value)] = memoryview(value).nbytes
            elif name.isupper() and isinstance(value, tuple) and isinstance(value[0], int):
                sizes[id(value)] = 4 * len(value)
    return sum(sizes.values())
