"""Holds each English sentence of the classic coach to a count of the tiles, one face at a time."""

import re

from host_tests.support import plain_solver
from host_tests.support.coached import FACES, try_every_face
from okey import solver
from okey.moves import DISCARD, DRAW, FINISH, KIND, PASS, SHOW, TAKE, TILE
from okey.packing import replay
from okey.round import Round
from okey.tiles import FACE

counted = {}  # the outs of each sorted hand and indicator so far


def less(hand, tile):
    rest = list(hand)
    rest.remove(tile)
    return bytes(rest)


def faces_of(tiles):
    return [tile & FACE for tile in tiles]


def outs(hand, indicator):
    key = bytes(sorted(hand)), indicator
    if key not in counted:
        counted[key] = try_every_face(*key)
    return counted[key]


def held_in_plain_view(played):
    """By seat, the faces that it took or showed and has not thrown since, by watching the round."""
    again = Round(played.rules, played.deck, played.dealer, list(played.scores_at_deal))
    held = [[] for _ in played.hands]
    for seat, move in replay(again, bytes(played.log)):
        if move in (TAKE, SHOW):
            held[seat] += faces_of([again.piles[seat - 1][-1] if move == TAKE else again.indicator])
        elif move & FACE in held[seat]:
            held[seat].remove(move & FACE)
        again.apply(seat, move)
    return held


class Facts:
    """What seat 0 can count in a round as it stands."""

    def __init__(self, played):
        self.rules, self.indicator, self.joker = played.rules, played.indicator, played.joker
        self.hand, self.scores = bytes(played.hands[0]), list(played.scores)
        self.offer = played.piles[-1][-1] if len(self.hand) == 14 else 0
        self.stock, self.known = played.stock_count, held_in_plain_view(played)
        seen = faces_of([self.indicator, *self.hand, *b"".join(played.piles)])
        seen += [face for faces in self.known[1:] for face in faces]
        self.to_come = {face: max(0, 2 - seen.count(face)) for face in FACES}

    def distance(self, hand):
        return solver.distance(hand, self.indicator)

    def helping(self, hand):
        faces = outs(hand, self.indicator)
        return {face: self.to_come[face] for face in faces if self.to_come[face]}

    def live(self, hand):
        return sum(self.helping(hand).values())

    def hands_after(self, move):
        """The 14 tiles that a move leaves; after a take, each of the best choices."""
        if move != TAKE:
            return [less(self.hand, move & TILE) if move & TILE else self.hand]
        hand = self.hand + bytes([self.offer])
        hands = [less(hand, tile) for tile in hand]
        hands = [other for other in hands if self.distance(other) == self.distance(hand)]
        most = max(map(self.live, hands))
        return [other for other in hands if self.live(other) == most]

    def points(self, hand, tile):
        kept = less(hand, tile)
        if self.distance(kept):
            return 0
        pairs = plain_solver.pair_distance(kept, self.indicator) == 0
        return self.rules.finish_points(self.indicator, pairs, tile & FACE == self.joker)

    def best_points(self, hand):
        return max(self.points(hand, tile) for tile in hand)

    def points_by(self, move):
        if move == TAKE:
            return self.best_points(self.hand + bytes([self.offer]))
        if move == DRAW:  # whatever comes can be thrown again
            return self.points(self.hand + bytes([self.indicator]), self.indicator)
        return self.points(self.hand, move & TILE) if move & KIND == FINISH else 0

    def points_now(self):
        return self.points_by(TAKE) if self.offer else self.best_points(self.hand)

    def freeing(self, hand, points):
        """The best okey throw after one more tile, and the copies of each face that allows it."""
        okeys = [tile for tile in hand if tile & FACE == self.joker]
        live = [face for face in FACES if okeys and self.to_come[face]]
        worths = {face: self.points(hand + bytes([face]), okeys[0]) for face in live}
        later = max(worths.values(), default=0)
        copies = {face: self.to_come[face] for face in live if worths[face] == later > points}
        return later if copies else 0, copies

    def mates(self, tile, others):
        def could_meld(other):
            faces, jokers = plain_solver.split([tile, other], self.indicator)
            threes = (meld for meld in plain_solver.MELDS if len(meld) == 3)
            return not jokers and len(set(faces)) == 2 and any({*faces} < {*m} for m in threes)

        return list(filter(could_meld, others))

    def is_melded(self, tile):
        faces = plain_solver.split(self.hand, self.indicator)[0]
        [face], _ = plain_solver.split([tile], self.indicator)
        return any(face in meld and {*meld} <= {*faces} for meld in plain_solver.MELDS)

    def is_loose(self, tile):
        return faces_of(self.hand).count(tile & FACE) > 1 or not self.is_melded(tile)

    def rivals(self, move):
        """The outs after each throw of another face that loses no ground against this one."""
        least = self.distance(less(self.hand, move & TILE))
        hands = [less(self.hand, tile) for tile in self.hand if tile & FACE != move & FACE]
        return [self.live(hand) for hand in hands if self.distance(hand) <= least]


def check_finish(played, said):
    facts = Facts(played)
    hand = facts.hand
    tile, points, spare, later, unseen, beaten = said
    assert points == facts.best_points(hand) == (tile and facts.points(hand, tile))
    assert beaten == facts.rules.finish_points(facts.indicator, False, False)
    spares = [t for t in hand if facts.points(hand, t) and t & FACE != facts.joker]
    if facts.stock < len(facts.scores) - 1:
        spares = []
    chances = {t: facts.freeing(less(hand, t), points) for t in spares} or {0: (0, {})}
    chances = {t: (worth, sum(copies.values())) for t, (worth, copies) in chances.items()}
    assert (later, unseen) == chances[spare] == max(chances.values())


def move_advised(facts, text, tiles):
    """The move that a line of advice names. Any distance in it must be the one that it leaves."""
    advice, _, away = text.partition(" · ")
    moves = {"Draw": DRAW, "Take #": TAKE, "Pass": PASS, "Show the indicator": SHOW}
    if advice in moves:
        move = moves[advice]
        assert list(tiles) == ([facts.offer] if move == TAKE else [])
    else:
        move = (FINISH if advice == "Throw # and finish!" else DISCARD) | tiles[0]
        assert (advice == "Throw #") == bool(away)
    if move not in (SHOW, PASS):
        distance = facts.distance(facts.hands_after(move)[0])
        assert away == (f"{distance} from winning" if distance else "")
    return move


def check_reason(facts, better, worse, text, tiles):
    """`worse` is 0 where a throw is set against all others. Returns the sentence's pattern."""
    pattern = re.sub(r"\b\d+\b", "N", re.sub(r"^\w+ took", "X took", text))
    figures = [int(figure) for figure in re.findall(r"\d+", text)]
    assert any(
        _holds(facts, better, hand, worse, other, pattern, list(tiles), figures)
        for hand in facts.hands_after(better)
        for other in facts.hands_after(worse)
    ), (text, list(tiles), hex(better), hex(worse), vars(facts))
    return pattern


def _holds(facts, better, hand, worse, other, pattern, tiles, figures):
    thrown, after = better & TILE, facts.distance(hand)
    before = facts.distance(other) if worse else after

    def outs_of_both():
        return [facts.live(hand), facts.live(other)] if worse else None

    def outs_and_next_best():
        return [facts.live(hand), max(facts.rivals(better), default=-1)]

    def is_widest():
        return facts.live(hand) >= max(facts.rivals(better), default=0)

    def keeps_a_rival(tile):
        """That the tile which stays is the one that was, or could as well have been, thrown."""
        if worse:
            return tile == worse & TILE
        rest = less(facts.hand, tile)
        return facts.distance(rest) == after and facts.live(rest) > facts.live(hand)

    match pattern:
        case "It finishes, for N points":
            return figures == [facts.points_by(better)] > [0]
        case "It finishes for N points, not N":
            return figures == [facts.points_by(better), facts.points_by(worse)] != sorted(figures)
        case "An okey throw scores N, not N":
            now = facts.points_by(worse) if worse else facts.points_now()
            return not after and figures == [facts.freeing(hand, now)[0], now]
        case "Finishing now loses the match":
            losses = facts.rules.losses(0, facts.points_by(worse) or facts.points_now())
            scores = [score - loss for score, loss in zip(facts.scores, losses)]
            return min(scores) <= 0 and scores[0] < sorted(scores)[-2 if len(scores) == 4 else -1]
        case "Each opponent loses N point":
            return better == SHOW and figures == [1]
        case "# does not finish your hand":
            return tiles == [facts.offer] and not facts.stock and not facts.points_by(TAKE)
        case "An okey stands for any tile":
            return (worse & TILE or facts.offer) & FACE == facts.joker
        case "A step nearer: N away, not N":
            return figures == [after, before] == [after, after + 1]
        case "Pairs are N away; melds, N":
            melds = plain_solver.meld_distance(hand, facts.indicator)
            pairs = plain_solver.pair_distance(hand, facts.indicator)
            return figures == [pairs, melds] and pairs < melds
        case "# brings you no nearer" | "# gains no step; a draw may":
            now, then = outs_of_both()
            assert ("draw" in pattern) == (then > now > 0)
            widens_much = then >= 3 * now and then > now
            return (better, tiles, before) == (DRAW, [facts.offer], after) and not widens_much
        case "# helps, but so do N others":
            now, then = outs_of_both()
            is_narrower = figures == [now] and max(then, 1) < now and before < after
            return better == DRAW and tiles == [facts.offer] and is_narrower
        case "N tiles can help, not N":
            return before == after and figures == outs_of_both() and 1 < figures[0] > figures[1]
        case "One tile can help, not none":
            return (outs_of_both() or outs_and_next_best()) == [1, 0]
        case "N tiles can help; next best, N":
            return figures == outs_and_next_best() and 1 < figures[0] > figures[1]
        case "Keeps your best odds: N tiles":
            return outs_and_next_best() == figures * 2 and figures[0] > 1
        case "No other throw has better odds":
            return is_widest()
        case "Any other throw sets you back":
            return facts.rivals(better) == []
        case "No # is left to meld with it":
            waits = {f for t in facts.hand for f in _waits_if_level(facts, t, after)}
            dead = [face for face in facts.mates(thrown, waits) if not facts.to_come[face]]
            threes = (plain_solver.split([thrown, *tiles, t], facts.indicator)[0] for t in hand)
            melds = [sorted(meld) for meld in plain_solver.MELDS]
            would_meld = any(sorted(three) in melds for three in threes)
            return is_widest() and tiles[0] in dead and would_meld and not facts.is_melded(thrown)
        case "X took #, so keep #":
            took, kept = tiles
            is_theirs = took & FACE in facts.known[1] and facts.mates(kept, [took])
            return is_theirs and keeps_a_rival(kept) and not facts.is_melded(kept)
        case "# fits fewer tiles than #":
            fewer, more = (len(facts.mates(tile, facts.hand)) for tile in tiles)
            assert worse or facts.is_loose(tiles[1]) or not facts.is_loose(thrown)
            return fewer < more and tiles[0] == thrown and keeps_a_rival(tiles[1])
        case "No meld of yours needs #":
            assert tiles == [thrown]
            wider = [tile for tile in hand if keeps_a_rival(tile)]
            return facts.is_loose(thrown) and wider and not any(map(facts.is_loose, wider))
        case "# has no neighbour or twin":
            is_alone = not facts.mates(thrown, hand) and thrown & FACE not in faces_of(hand)
            return tiles == [thrown] and is_alone and is_widest()
        case "You have another #":
            return tiles == [thrown] and thrown & FACE in faces_of(hand) and is_widest()
    raise AssertionError(f"no count is known for {pattern!r}")


def _waits_if_level(facts, tile, distance):
    hand = less(facts.hand, tile)
    return outs(hand, facts.indicator) if facts.distance(hand) == distance else []


def check_outs(facts, move, title, shown):
    """`shown` has the copies of each face that the page of outs marks."""
    if "free" in title:
        [hand] = facts.hands_after(move)
        choices = [facts.freeing(hand, facts.points_now())[1]]
    else:
        choices = [facts.helping(hand) for hand in facts.hands_after(move)]
    count = sum(shown.values())
    assert shown in choices and title.startswith(f"{count} " if count > 1 else "One ")


def check_waits(played, names, rows):
    """`rows` are the `(face, text)` of "What you needed". `names` are by seat."""
    hand, places = bytes(played.hands[0]), []
    for depth, tile in enumerate(played.deck[len(played.deck) - played.stock_count :], 1):
        places.append((tile, "was the next draw" if depth == 1 else f"was {depth} draws away"))
    for seat, name in enumerate(names):
        places += [(tile, f"was on {name}'s rack") for tile in played.hands[seat] if seat]
    for seat, name in enumerate(names):
        places += [(tile, f"{name if seat else 'you'} threw it") for tile in played.piles[seat]]
    places.append((played.finish_tile, "was the finishing throw"))
    nearest = {}
    if solver.distance(hand, played.indicator) in (1, 2):
        for tile, place in places:
            if tile & FACE in outs(hand, played.indicator):
                nearest.setdefault(tile & FACE, place)
    assert rows == list(nearest.items())[: len(rows)] and bool(rows) == bool(nearest)
    return len(nearest)
