"""Holds each English sentence of 101's coach to a count, or to what the rules then allow."""

import re
from copy import deepcopy
from itertools import combinations, permutations

from okey.bots import run
from okey.moves import DISCARD, DRAW, PASS, TAKE, TILE
from okey.tiles import FACE, FALSE_JOKER
from okey.yuzbir import bots
from okey.yuzbir.melds import fit, tiles_in
from okey.yuzbir.moves import ADD_HIGH, ADD_LOW, GROUP, INDEX, PAIR, PUT_BACK, SERIES, SWAP, UNDO
from okey.yuzbir.rules import BY_PAIRS, FINES, LAST_DRAW, PARTNERS, TWO_AN_END
from okey.yuzbir.runs import read_run
from okey.yuzbir.solver import best_melds, best_pairs

FACES = [colour << 4 | number for colour in range(4) for number in range(1, 14)]


def then(played, *moves):
    played = deepcopy(played)
    for move in moves:
        played.apply(0, move)
    return played


def all_laid(played):
    """The round after all the lays of a player who never waits, each checked by the rules."""
    while True:
        move = run(bots.think(bots.EXPERT, played.view(0), patient=False))
        if isinstance(move, int) and move & ~TILE == DISCARD:
            return played
        played = then(played, move)


def okeys_in(played):
    return [tile & FACE for tile in played.hands[0]].count(played.joker)


def face_of(played, tile):
    """What a tile plays as, or 0 for an okey."""
    return {played.joker: 0, FALSE_JOKER: played.joker}.get(tile & FACE, tile & FACE)


def cost_of(played, tiles):
    faces = [face_of(played, tile) for tile in tiles]
    return sum((face & 15) * played.opened[0] if face else 101 for face in faces)


def is_costly(played, tile):
    return then(played, DISCARD | tile).penalties[0] > played.penalties[0]


def safe_tiles(played):
    return [tile for tile in played.hands[0] if not is_costly(played, tile)]


def value_of(played, hand, owed=0):
    """The solver is trusted: its own tests hold it to an integer program."""
    return run(best_melds(hand, played.joker, owed, len(hand) == 22))[0]


def loose_in(played, hand):
    melded = tiles_in(run(best_melds(hand, played.joker))[1])
    return [tile for tile in hand if tile not in melded]


def pairs_in(played, hand, owed=0):
    return best_pairs(hand, played.joker, owed, len(hand) == 22)[0]


def mates_of(played, tile):
    face = face_of(played, tile)
    others = [face_of(played, other) for other in played.hands[0]]
    in_group = [other for other in others if other != face and other and other & 15 == face & 15]
    return in_group + [o for o in others if o >> 4 == face >> 4 and o and 0 < abs(o - face) < 3]


def lay_offs_of(played, tiles):
    moves = [
        kind | tile | index << INDEX
        for tile in tiles
        for index in range(len(played.melds))
        for kind in (ADD_LOW, ADD_HIGH, SWAP)
    ]
    return [move for move in moves if played.refusal(0, move) is None]


def can_lay_the_tile_taken(played, depth=2):
    """By a meld of three, a pair or a lay-off, after up to `depth` other lay-offs and swaps."""
    owed, hand = played.must_lay, played.hands[0]
    others = [tile for tile in hand if tile != owed]
    melds = [bytes([PAIR | 2, owed, other]) for other in others]
    for two in combinations(others, 2):
        for tiles in permutations([owed, *two]):
            melds += [bytes([SERIES | 3, *tiles]), bytes([GROUP | 3, *tiles])]
    if lay_offs_of(played, [owed]) or any(played.refusal(0, meld) is None for meld in melds):
        return True
    first_steps = lay_offs_of(played, others) if depth else []
    return any(can_lay_the_tile_taken(then(played, move), depth - 1) for move in first_steps)


def check_reason(played, names, moves, end, text, tiles):
    """`end` is the round after the turn if that follows the hints, or else None.

    Returns the sentence's pattern.
    """
    named = [seat for seat, name in enumerate(names) if re.search(rf"\b{name}\b", text) and seat]
    pattern = re.sub(r"\b\d+\b", "N", text.replace(names[named[0]], "X") if named else text)
    figures = [int(figure) for figure in re.findall(r"\d+", text)]
    is_throw = isinstance(moves[0], int) and moves[0] & ~TILE == DISCARD
    holds = _holds_for_a_throw if is_throw else _holds
    assert holds(played, moves, end, pattern, list(tiles), figures, named), (text, tiles, moves)
    if end and end.winner == 0 and not is_throw:
        assert pattern == "You can finish in this turn!", "the biggest fact comes first"
    return pattern


def check_rack_shown(played, runs, raised, text):
    """What a sentence calls loose or melded is so on the rack that is drawn with it."""
    if not raised or not re.search("loose|in melds|No meld|for melds|once laid", text):
        return
    [thrown] = raised
    melds = [run for run in runs if len(run) > 2 and read_run(run, played.joker)[0]]
    loose = [face_of(played, tile) for run in runs if run not in melds for tile in run]
    assert not any(thrown in meld for meld in melds), text
    if "lowest" in text:
        assert face_of(played, thrown) & 15 == min(face & 15 for face in loose if face), text
    if "neighbours" in text:
        assert not {*loose} & {*mates_of(played, thrown)}, text


def _holds(played, moves, end, pattern, tiles, figures, named):
    after, hand = then(played, *moves), played.hands[0]
    offer = played.must_lay if played.drawn else played.piles[-1][-1]
    taken = played if played.drawn else then(played, TAKE)
    leaves = moves[0] in (DRAW, PASS, PUT_BACK, UNDO) and tiles == [offer]
    takes = moves == [TAKE] and tiles == [offer]
    new_fines = [fine[:2] for fine in (end or after).fines[len(played.fines) :]]
    match pattern:
        case "You can finish in this turn!":
            return end.winner == 0
        case "With # you can open":
            points, pairs = played.needs(0)
            needs_it = value_of(played, hand) < points and pairs_in(played, hand) < pairs
            return takes and needs_it and not played.opened[0] and end.opened[0]
        case "You open, and X is fined N":
            return end.opened[0] and new_fines[0] == (*named, *figures)
        case "# wins you an okey":
            return takes and any(m & 0xF00 == SWAP for m in lay_offs_of(taken, [offer]))
        case "With # you can lay N tiles":
            return takes and figures == [len(hand) + 1 - len(all_laid(taken).hands[0])] > [1]
        case "You can lay # at once":
            return takes and can_lay_the_tile_taken(taken, 3)
        case "Taking # forces you to open":
            assert not played.rules.house & FINES, "the take would fine the thrower"
            return leaves and value_of(played, hand) >= played.needs(0)[0] and not played.opened[0]
        case "A later take may still fine X":
            assert named == [3]
            can_open = value_of(played, hand) >= played.needs(0)[0] and not played.opened[0]
            has_later_turn = played.stock_count > 4
            return moves == [DRAW] and played.rules.house & FINES and can_open and has_later_turn
        case "# would use up your okey":
            has_later_turn = played.stock_count > 4
            return leaves and has_later_turn and okeys_in(all_laid(taken)) < okeys_in(played)
        case "Wait for melds: pairs cost × N":
            return moves == [DRAW] and all_laid(taken).opened[0] == BY_PAIRS
        case "At best N of N, even with #":
            reached = value_of(played, taken.hands[0])
            points, pairs = played.needs(0)
            assert pairs_in(played, taken.hands[0]) < pairs - 1, "it is going for pairs"
            return leaves and figures == [reached, points] and reached < points
        case "No opening could use #":
            points, pairs = played.needs(0)
            short = value_of(played, taken.hands[0], offer) < points
            return leaves and short and pairs_in(played, taken.hands[0], offer) < pairs
        case "You could not lay #":
            return leaves and not can_lay_the_tile_taken(taken)
        case "They make N; you need N":
            return figures == [after.openings[0], played.needs(0)[0]]
        case "That is N pairs; you need N":
            return figures == [after.openings[0], played.needs(0)[1]]
        case "That sheds N points" | "That sheds N point":
            shed = cost_of(played, hand) - cost_of(played, after.hands[0])
            return figures == [shed] and (shed == 1) == pattern.endswith("point")
        case "That wins you an okey":
            return len(moves) > 1 and any(move & 0xF00 == SWAP for move in moves)
        case "An okey stands for any tile":
            return okeys_in(after) > okeys_in(played)
        case "An okey for you; X pays N":
            return (*named, *figures) in [fine[:2] for fine in after.fines[len(played.fines) :]]
    raise AssertionError(f"no count is known for {pattern!r}")


def _holds_for_a_throw(played, moves, end, pattern, tiles, figures, named):
    after, hand = then(played, *moves), played.hands[0]
    thrown, kept, safe = moves[0] & TILE, after.hands[0], safe_tiles(played)
    number, is_thrown = face_of(played, thrown) & 15, tiles == [thrown]
    has_twin = thrown & FACE in [tile & FACE for tile in kept]
    if pattern == "Every throw costs N":
        return not safe and figures == [101]
    assert thrown in safe
    is_spare = not played.opened[0] and value_of(played, kept) == value_of(played, hand)
    match pattern:
        case "# is your last tile":
            return is_thrown and after.winner == 0
        case "A finish in one turn is double":
            points, pairs = played.needs(0)
            could_open = value_of(played, hand) >= points or pairs_in(played, hand) >= pairs
            return could_open and not any(played.opened) and played.stock_count >= 4
        case "Wait: once laid, melds are fixed":
            return not played.opened[0] and all_laid(played).opened[0] and played.stock_count >= 4
        case "Give opponents no lay-offs":
            laid = all_laid(played).melds[len(played.melds) :]
            takes_more = any(fit(meld, face) for meld in laid for face in FACES)
            opponents = (1, 3) if played.rules.house & PARTNERS else (1, 2, 3)
            return not played.opened[0] and takes_more and any(played.opened[s] for s in opponents)
        case "Wait for melds: pairs cost × N":
            keeps_melds = value_of(played, kept) == value_of(played, hand)
            return keeps_melds and not played.opened[0] and all_laid(played).opened[0] == BY_PAIRS
        case "Keep the okey: thrown last, × N":
            laid = all_laid(played)
            assert not lay_offs_of(played, [tile for tile in hand if face_of(played, tile)])
            return okeys_in(laid) < okeys_in(after) and len(laid.hands[0]) <= 5 and figures == [2]
        case "Last draw: this ends the round":
            return played.rules.house & LAST_DRAW and after.over
        case "Two an end: # has to wait":
            waits = is_costly(played, tiles[0]) and not lay_offs_of(played, tiles)
            return played.rules.house & TWO_AN_END and waits
        case "N pairs: one more would open":
            is_one_short = figures == [pairs_in(played, kept)] == [played.needs(0)[1] - 1]
            return is_one_short and played.stock_count >= 4
        case "# fits no meld on the table":
            return is_thrown and played.melds and not played.stock_count and not played.opened[0]
        case "You have another #":
            is_one_short = pairs_in(played, hand) + 1 == played.needs(0)[1]
            assert not (is_one_short and played.stock_count >= 4), "the twin makes a pair"
            return is_thrown and has_twin and value_of(played, kept) == value_of(played, hand)
        case "# has no neighbour or twin":
            return is_thrown and not has_twin and not mates_of(played, thrown)
        case "Its neighbours belong in melds":
            loose = {face_of(played, tile) for tile in loose_in(played, kept)}
            return is_spare and mates_of(played, thrown) and not loose & {*mates_of(played, thrown)}
        case "# is your lowest loose tile":
            numbers = [face_of(played, tile) & 15 for tile in loose_in(played, kept)]
            return is_thrown and is_spare and number <= min(filter(None, numbers))
        case "No meld of yours needs #":
            return is_thrown and is_spare
        case "Each spare tile would cost N":
            whole = value_of(played, hand)
            return all(value_of(played, then(played, DISCARD | t).hands[0]) < whole for t in safe)
        case "Kept, # would cost you N" | "Shed N, at the risk of a fine":
            most = max(cost_of(played, [tile]) for tile in safe)
            assert bool(played.rules.house & FINES and not played.opened[1]) == ("fine" in pattern)
            assert tiles == ([thrown] if "#" in pattern else [])
            return figures == [cost_of(played, [thrown])] == [most]
        case "One more tile would lay #":
            return face_of(played, tiles[0]) & 15 > number and _one_more_lays(played, after, *tiles)
        case "# risks a bigger fine: N":
            higher = face_of(played, tiles[0]) & 15
            is_bigger = tiles[0] in safe and figures == [10 * higher] and higher > number
            return played.rules.house & FINES and not played.opened[1] and is_bigger
        case "A high tile may help X open":
            keeps_higher = any(face_of(played, tile) & 15 > number for tile in safe)
            return named == [1] and not played.opened[1] and number <= 6 and keeps_higher
    raise AssertionError(f"no count is known for {pattern!r}")


def _one_more_lays(played, after, tile):
    """Whether some face, drawn in the next turn, lets this tile go down with one left to throw."""
    for face in FACES:
        later = deepcopy(after)
        drawn = 0x80 | (FALSE_JOKER if face == played.joker else face)
        later.turn, later.drawn, later.over, later.must_lay = 0, True, False, tile
        later.hands[0] += bytes([drawn])
        if can_lay_the_tile_taken(later, 1):
            return True
    return False
