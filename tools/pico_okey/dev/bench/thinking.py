"""The solvers and the bots of both games, timed on the chip itself."""

import importlib
import pkgutil
from array import array

import okey
from okey import bots
from pico_okey import assets
from pico_okey.assets import needs
from pico_okey.dev.bench.remote import Remote, evaluate, evaluate_each, probe
from pico_okey.dev.bench.work import Figures, Work, percentile, spread
from pico_okey.errors import UserError

# The ends of hill climbs toward the most search steps: with two okeys, in one colour, and in twins.
_AWKWARD_HANDS = [
    "3c3d7d033909231a715b2d324a3b6102",
    "3c030244060d05410b4d0c490842470a",
    "3c3d0a4a0c4c0d4d0141084809490b4b",
]
_MELD_VALUE = """
from okey.yuzbir import solver
meld_value = lambda hand, indicator: finish(solver.meld_value(hand, indicator))
"""


def solver(remote: Remote, work: Work) -> Figures:
    _load(remote, "okey.solver", "okey.arrange")
    remote.run_code("from okey import arrange, solver", fresh=False)
    fourteens, fifteens = ([held["hand"] for held in work.holding(size)] for size in (14, 15))
    distances = _times(remote, "solver.distance", fifteens)
    some_hands = fourteens[:50] + fifteens[:50] + _AWKWARD_HANDS
    dozen = spread(fifteens, work.baseline_hands)
    return {
        "win_check_ms_p99": percentile(_times(remote, "solver.is_win", fourteens), 99),
        "distance_ms_median": percentile(distances, 50),
        "distance_ms_p99": percentile(distances, 99),
        "arrange_ms_p99": percentile(_times(remote, "arrange.by_melds", fifteens[::2]), 99),
        "solver_alloc_bytes": max(
            max(evaluate_each(remote, f"allocations(solver.{function}, {{}})", some_hands))
            for function in ("is_win", "distance")
        ),
        "solver_speedup": _speedup(
            remote, "solver.distance", "plain_search", "plain_distance", dozen
        ),
    }


def solver_101(remote: Remote, work: Work) -> Figures:
    _load(remote, "okey.yuzbir.solver")
    remote.run_code(_MELD_VALUE, fresh=False)
    hands = [turn["hand"] for turn in work.turns_101 if turn["hand"]]
    times = _times(remote, "meld_value", hands)
    dozen = spread(hands, work.baseline_hands)
    return {
        "meld_value_ms_median": percentile(times, 50),
        "meld_value_ms_p99": percentile(times, 99),
        "meld_value_speedup": _speedup(
            remote, "meld_value", "plain_search_101", "plain_meld_value", dozen
        ),
        "table_101_bytes": _table_bytes(of_101=True),
    }


def hard(remote: Remote, work: Work) -> Figures:
    times = _decisions(remote, bots.HARD, spread(work.holding(15), work.timed_decisions))
    longest_hex = max(len(position["match"]) for position in work.hard + work.expert)
    return {
        "hard_ms_median": percentile(times, 50),
        "match_state_bytes": longest_hex // 2,
        "table_bytes": _table_bytes(of_101=False),
    }


def expert(remote: Remote, work: Work) -> Figures:
    times = _decisions(remote, bots.EXPERT, work.typical_and_worst(work.expert))
    return {
        "expert_ms_median": percentile(times[: work.ranked_decisions], 50),
        "expert_ms_max": max(times),
    }


def expert_101(remote: Remote, work: Work) -> Figures:
    _load(remote, "okey.yuzbir.packing", "okey.yuzbir.bots")
    remote.run_code("from okey.yuzbir import bots, packing", fresh=False)
    by_thought = sorted(work.turns_101, key=lambda turn: turn["slices"])
    matches = [turn["match"] for turn in work.typical_and_worst(by_thought)]
    call = f"time_thought(bots, {bots.EXPERT}, packing, {{}}, whole_turn=True)"
    times = [us / 1000 for us in evaluate_each(remote, call, matches)]
    return {
        "expert_101_ms_median": percentile(times[: work.ranked_decisions], 50),
        "expert_101_ms_max": max(times),
    }


def _load(remote: Remote, *wanted: str) -> None:
    """Start afresh with the timing probe, these modules and all that lie below them.

    Each is imported after what it needs, as the game does: nested imports would run out of stack.
    """
    direct = needs.imports(assets.folded())
    packages = tuple(f"{name}." for name in wanted)
    modules = [name for name in sorted(direct) if f"{name}.".startswith(packages)]
    in_order = dict.fromkeys(need for name in modules for need in needs.closure(name, direct))
    remote.run_code("".join(f"import {name}\n" for name in in_order))
    remote.run_code(probe("timing"), fresh=False)


def _times(remote: Remote, function: str, hands: list[str]) -> list[float]:
    return [us / 1000 for us, _ in evaluate_each(remote, f"time_hands({function}, {{}})", hands)]


def _speedup(remote: Remote, ours: str, plain_probe: str, plain: str, hands: list[str]) -> float:
    remote.run_code(probe(plain_probe), fresh=False)
    plain_times, plain_answers = zip(*evaluate(remote, f"time_hands({plain}, {hands}, int)"))
    our_times, our_answers = zip(*evaluate(remote, f"time_hands({ours}, {hands}, int)"))
    if our_answers != plain_answers:
        raise UserError(f"{ours} and the plain search disagree on the chip")
    return sum(plain_times) / sum(our_times)


def _decisions(remote: Remote, level: int, positions: list[dict]) -> list[float]:
    _load(remote, "okey.packing", "okey.bots")
    remote.run_code("from okey import bots, packing", fresh=False)
    call = f"time_thought(bots, {level}, packing, {{}}, whole_turn=False)"
    matches = [position["match"] for position in positions]
    return [us / 1000 for us in evaluate_each(remote, call, matches)]


def _table_bytes(of_101: bool) -> int:
    """Every constant of one game's core that holds numbers. Buffers have lower-case names."""
    sizes = {}
    for module in pkgutil.walk_packages(okey.__path__, "okey."):
        if module.name.startswith("okey.yuzbir") != of_101:
            continue
        for name, value in vars(importlib.import_module(module.name)).items():
            if name.isupper() and isinstance(value, bytes | bytearray | array):
                sizes[id(value)] = memoryview(value).nbytes
            elif name.isupper() and isinstance(value, tuple) and isinstance(value[0], int):
                sizes[id(value)] = 4 * len(value)
    return sum(sizes.values())
