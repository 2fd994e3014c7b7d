"""Finds the guided round's deal, and writes its seed into handheld/classic/guide.py.

Run it when the bots or the coach have changed: python -m pico_okey.dev.generators.guide
"""

import re
from itertools import count

import pico_okey.sim  # noqa: F401 - supplies what the handheld's modules import
from okey import bots, solver
from okey.coach.advice import advise
from okey.coach.opinion import preferences
from okey.match import Match
from okey.moves import DISCARD, DRAW, FINISH, KIND, TAKE
from okey.rules import Rules
from okey.tiles import FACE, FALSE_JOKER
from okey.view import View
from pico_okey.paths import FIRMWARE

# isort: split
from handheld.classic.arranging import arranged
from handheld.classic.session import underlines

MOST_TURNS = 4
_FARTHEST = 3  # from winning, at the deal


def shortcoming(seed: int) -> str | None:
    """Why this seed will not do, or None if it will."""
    played = Match(Rules(), seed).round
    hand, wild = played.hands[0], (played.joker, FALSE_JOKER)
    if any(sum(tile & FACE == face for tile in hand) != 1 for face in wild):
        return "the person needs one okey and one false okey"
    if solver.distance(hand, played.indicator) > _FARTHEST:
        return "the hand is too far from winning"
    slots = arranged(hand, played.indicator, False)
    first, length = (underlines(slots, played.indicator, False) or [(0, 0)])[-1]
    if not length or any(tile & FACE in wild for tile in slots[first : first + length]):
        return "the lesson on moving a tile needs a last meld of plain tiles"
    kinds: list[int] = []
    while not played.over and kinds.count(DISCARD) < MOST_TURNS:
        seat, view = played.turn, played.view(played.turn)
        move = bots.decide(bots.EASY, view) if seat else _advised(view)
        if not seat:
            kinds.append(move & KIND)
            if move & KIND == DISCARD and solver.is_win(view.hand, played.indicator):
                return "the coach plays on with a hand that could finish"
        played.apply(seat, move)
    if set(kinds) != {DRAW, TAKE, DISCARD, FINISH}:
        return f"the coach must draw, take, throw and finish within {MOST_TURNS} turns"
    return None


def _advised(view: View) -> int:
    move, _ = bots.run(advise(view, bots.run(preferences(view))))
    return move


def main() -> None:
    seed = next(seed for seed in count() if not shortcoming(seed))
    path = FIRMWARE / "handheld" / "classic" / "guide.py"
    source = re.sub(r"(?m)^SEED = .*", f"SEED = const({seed})", path.read_text("utf-8"))
    path.write_text(source, "utf-8")
    print(f"the guided round's seed is {seed}")


if __name__ == "__main__":
    main()
