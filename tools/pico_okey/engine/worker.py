"""The work behind `solve`, `advise` and `arena`, in a file that MicroPython can run too.

Run as a program, it reads `[job, argument, …]` lines and answers each with `["done", result]`.
While it plays a deal it may first write `["ask", role, position]` and wait for an outside
player's reply; a move that the rules refuse ends the deal with `["refused", reason]`.
"""

import json
import sys

from okey import arrange, bots, solver
from okey.match import Match
from okey.moves import KIND, TILE
from okey.native import TYPE_CHECKING
from okey.notation import MOVE_NAMES, format_tiles
from okey.rules import Rules
from okey.tiles import FACE, tile_name
from okey.view import View

if TYPE_CHECKING:
    from typing import Any

CHALLENGER, OPPONENT = 0, 1
OUTSIDE = -1  # in place of a level
SEATS = 4
_MOST_MOVES = 1000  # a round has about 55


class _Refused(Exception):
    pass


def distances(indicator: int, tiles: list[int]) -> dict:
    hand = bytes(tiles)
    melds, pairs = solver.meld_distance(hand, indicator), solver.pair_distance(hand, indicator)
    return {"meld_distance": melds, "pair_distance": pairs}


def arrangement(indicator: int, tiles: list[int], by_pairs: bool) -> list:
    """Complete sets, near ones and loose tiles."""
    arranged = arrange.by_pairs if by_pairs else arrange.by_melds
    complete, near, loose = arranged(bytes(tiles), indicator)
    return [[list(part) for part in complete], [list(part) for part in near], list(loose)]


def outs(indicator: int, tiles: list[int]) -> list:
    """The distance of fourteen tiles, and the faces that lower it."""
    hand = bytes(tiles)
    return [solver.distance(hand, indicator), list(solver.outs(hand, indicator))]


def advise(level: int, position: dict) -> dict:
    view = View(
        Rules(len(position["scores"])),
        position["indicator"],
        bytes(position["hand"]),
        position["stock"],
        position["scores"],
        position["piles"],
        position["taken"],
    )
    move = bots.decide(level, view)
    answer = {"move": MOVE_NAMES[move & KIND]}
    if move & TILE:
        answer["tile"] = tile_name(move & TILE)
    return answer


def play_deal(seed: str, levels: list[int]) -> list:
    """Play a deal with the challenger in each seat: `[seat, sheet entry]` for each round."""
    rounds = []
    for challenger in range(SEATS):
        match = Match(Rules(SEATS), bytes.fromhex(seed))
        played = match.round
        for _ in range(_MOST_MOVES):
            seat = played.turn
            role = CHALLENGER if seat == challenger else OPPONENT
            if levels[role] == OUTSIDE:
                move = _ask_outside(role, match.view(seat))
                reason = played.refusal(seat, move)
                if reason:
                    raise _Refused(reason)
            else:
                move = bots.decide(levels[role], match.view(seat))
            match.apply(seat, move)
            if played.over:
                break
        else:
            raise _Refused(f"the round is stalled after {_MOST_MOVES} moves, since nobody draws")
        rounds.append([challenger, match.sheet()[0]])
    return rounds


def _ask_outside(role: int, view: View) -> int:
    position = {
        "indicator": tile_name(view.indicator),
        "hand": format_tiles(view.hand),
        "stock": view.stock,
        "scores": view.scores,
        "piles": [format_tiles(pile).split() for pile in view.piles],
        "taken": [format_tiles(tiles).split() for tiles in view.taken],
    }
    _send(["ask", role, position])
    move = json.loads(sys.stdin.readline())
    # An outside player names a face; the rules want one of the hand's own tiles.
    for tile in view.hand:
        if tile & FACE == move & TILE:
            return move & KIND | tile
    return move


def _send(message: list) -> None:
    sys.stdout.write(json.dumps(message) + "\n")
    sys.stdout.flush()


JOBS: "dict[str, Any]" = {
    job.__name__: job for job in (distances, arrangement, outs, advise, play_deal)
}


def serve() -> None:
    while line := sys.stdin.readline():
        job, *arguments = json.loads(line)
        try:
            _send(["done", JOBS[job](*arguments)])
        except _Refused as refusal:
            _send(["refused", str(refusal)])


if __name__ == "__main__":
    serve()
