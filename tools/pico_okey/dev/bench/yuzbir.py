"""The solver and the expert of 101, timed on the chip itself."""

from okey.yuzbir.bots import EXPERT
from pico_okey.dev.bench.core import table_bytes
from pico_okey.dev.bench.remote import Remote, evaluate, evaluate_each, probe
from pico_okey.dev.bench.work import Figures, Work, percentile, spread
from pico_okey.errors import UserError

# The deepest first, as the game loads them: nested imports would run out of stack.
_MODULES = "melds", "round", "search", "solver", "opening", "bots", "bots.hard", "bots.expert"


def core(remote: Remote, work: Work) -> Figures:
    remote.run_code(probe("core"))
    imports = "".join(f"import okey.yuzbir.{module}\n" for module in _MODULES)
    remote.run_code(imports + probe("yuzbir"), fresh=False)

    def milliseconds(function: str, hands: list[str]) -> list[float]:
        return [us / 1000 for us in evaluate_each(remote, f"time_hands({function}, {{}})", hands)]

    turns = work.turns_101
    hands = [turn["hand"] for turn in turns if turn["hand"]]
    values = milliseconds("meld_value", hands)

    dozen = spread(hands, work.baseline_hands_101)
    remote.run_code(probe("plain_search_101"), fresh=False)
    plain = sum(milliseconds("plain_meld_value", dozen))
    if evaluate(remote, f"answers(plain_meld_value, {dozen}) != answers(meld_value, {dozen})"):
        raise UserError("the 101 solver and the plain search disagree on the chip")

    ranked = work.ranked_decisions
    by_thought = [turn["match"] for turn in sorted(turns, key=lambda turn: turn["slices"])]
    timed = spread(by_thought, ranked) + by_thought[-ranked:]
    wholes, slices = zip(*evaluate_each(remote, f"time_turns({EXPERT}, {{}})", timed))
    return {
        "meld_value_ms_median": percentile(values, 50),
        "meld_value_ms_p99": percentile(values, 99),
        "meld_value_ms_max": max(values),
        "meld_value_speedup": plain / sum(milliseconds("meld_value", dozen)),
        "expert_101_ms_median": percentile(wholes[:ranked], 50) / 1000,
        "expert_101_ms_max": max(wholes) / 1000,
        "expert_101_slice_ms_max": max(slices) / 1000,
        "table_101_bytes": table_bytes(yuzbir=True),
    }
