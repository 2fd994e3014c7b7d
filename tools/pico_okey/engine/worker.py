"""The work behind `solve`, `advise` and `arena`, in a file that MicroPython can run too.

Run as a program, it reads `[job, argument, …]` lines and answers each with `["done", result]`.
While it plays a deal it may first write `["ask", role, position]` and wait for an outside
player's reply; a move that the rules refuse ends the deal with `["refused", reason]`.
"""

import json
import sys

from okey import arrange, bots, solver
from okey.match import Match
from okey.moves import DISCARD, FINISH, KIND, TILE
from okey.native import TYPE_CHECKING
from okey.notation import MOVE_NAMES, format_tiles
from okey.rules import Rules
from okey.tiles import FACE, joker_face, tile_name
from okey.view import View
from okey.yuzbir import arrange as arrange_101
from okey.yuzbir import bots as bots_101
from okey.yuzbir import match as match_101
from okey.yuzbir import notation as notation_101
from okey.yuzbir import rules as rules_101
from okey.yuzbir import solver as solver_101
from okey.yuzbir import view as view_101
from okey.yuzbir.laying import after

if TYPE_CHECKING:
    from typing import Any

CHALLENGER, OPPONENT = 0, 1
OUTSIDE = -1  # in place of a level
SEATS = 4
_DRAWN_HAND = 22  # in 101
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
    return _answer(bots.decide(level, view))


def _answer(move: int) -> dict:
    answer = {"move": MOVE_NAMES[move & KIND]}
    if move & TILE:
        answer["tile"] = tile_name(move & TILE)
    return answer


def play_deal(seed: str, levels: list[int], players: int = SEATS, house: int = 0) -> list:
    """Play a deal with the challenger in each seat: `[seat, sheet entry]` for each round."""
    rounds = []
    for challenger in range(players):
        match = Match(Rules(players, house=house), bytes.fromhex(seed))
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
    move = _ask(role, position)
    # An outside player names a face; the rules want one of the hand's own tiles.
    for tile in view.hand:
        if tile & FACE == move & TILE:
            return move & KIND | tile
    return move


def solve_101(indicator: int, tiles: list[int]) -> dict:
    hand, joker, keep = bytes(tiles), joker_face(indicator), len(tiles) == _DRAWN_HAND
    value, melds = bots.run(solver_101.best_melds(hand, joker, 0, keep))
    pairs, _ = solver_101.best_pairs(hand, joker, 0, keep)
    return {"meld_value": value, "melds": notation_101.format_melds(melds), "pairs": pairs}


def arrangement_101(indicator: int, tiles: list[int]) -> list:
    """Complete melds, near ones, loose tiles, and apart from those the pairs."""
    hand, joker = bytes(tiles), joker_face(indicator)
    complete, near, loose = bots.run(arrange_101.by_melds(hand, joker))
    pairs = arrange_101.by_pairs(hand, joker)[0]
    return [list(map(list, complete)), list(map(list, near)), list(loose), list(map(list, pairs))]


def advise_101(level: int, position: dict, house: int = 0) -> dict | None:
    """A whole turn's answer, or None if the tile taken would have to go back."""
    for name in ("piles", "taken", "table"):
        position[name] = [bytes(tiles) for tiles in position[name]]
    position["hand"] = bytes(position["hand"])
    view = view_101.View(rules_101.Rules(1, house), **position)
    lays: list[dict] = []
    while True:
        move = bots.run(bots_101.think(level, view))
        if isinstance(move, int) and not move & TILE:
            return None if view.drawn else _answer(move)
        if isinstance(move, int) and move & KIND == DISCARD:
            answer = _answer(move if len(view.hand) > 1 else FINISH | move & TILE)
            answer["lays"] = lays
            return answer
        lays.append(notation_101.format_lay(move))
        view = after(view, move)


def play_deal_101(seed: str, levels: list[int], house: int = 0) -> list:
    """As `play_deal`, with what each seat pays, and then how the challenger opened."""
    rounds = []
    for challenger in range(SEATS):
        match = match_101.Match(rules_101.Rules(1, house), bytes.fromhex(seed))
        while not match.over:
            seat = match.round.turn
            role = CHALLENGER if seat == challenger else OPPONENT
            if match.round.void:
                match.next_round()
            elif levels[role] == OUTSIDE:
                _play_outside_101(match, seat, role)
            else:
                match.apply(seat, bots.run(bots_101.think(levels[role], match.view(seat))))
        played, rows = match.round, match.sheet()[0][3]
        by_pairs = notation_101.OPENING_NAMES[rows[played.winner][0]] == "pairs"
        by_joker = played.finish_tile & FACE == played.joker
        entry = [played.winner, by_pairs, by_joker, match.scores, rows[challenger][0]]
        rounds.append([challenger, entry])
    return rounds


def _play_outside_101(match: match_101.Match, seat: int, role: int) -> None:
    for written in _ask(role, notation_101.format_position(match.view(seat))):
        move = notation_101.held_move(match.view(seat), written)
        if isinstance(move, int) and move & KIND == FINISH:
            if len(match.round.hands[seat]) > 1:
                raise _Refused("only the last tile finishes")
            move = DISCARD | move & TILE
        if reason := match.round.refusal(seat, move):
            raise _Refused(reason)
        match.apply(seat, move)
        if match.round.void:
            return


def _ask(role: int, position: dict) -> "Any":
    _send(["ask", role, position])
    return json.loads(sys.stdin.readline())


def _send(message: list) -> None:
    sys.stdout.write(json.dumps(message) + "\n")
    sys.stdout.flush()


JOBS: "dict[str, Any]" = {
    job.__name__: job
    for job in (distances, arrangement, outs, advise, play_deal)
    + (solve_101, arrangement_101, advise_101, play_deal_101)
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
