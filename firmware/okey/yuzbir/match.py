"""A match of 101: a fixed number of rounds dealt from one seed. The lowest total wins."""

from okey.moves import IllegalMove
from okey.native import TYPE_CHECKING, const
from okey.rng import Random, seed_bytes, shuffled_deck
from okey.yuzbir.melds import WILD, played_face
from okey.yuzbir.round import Round
from okey.yuzbir.rules import FINE_A_NUMBER, NEVER_OPENED, PENALTY, SEATS

if TYPE_CHECKING:
    from okey.yuzbir.rules import Rules
    from okey.yuzbir.view import View

    Row = tuple[int, int, int, int]
    SheetEntry = tuple[int, int, int, list[Row]]

# `Match.results` holds, for each round that counted, the finisher's seat + 1 (or 0) and the round's
# `doubles`; then for each seat how it opened, the numbers and the jokers left in an open hand, and
# its costly throws and swapped jokers. Above how it opened lies the number of the discard that it
# was fined for, if any.
FINED_NUMBER = const(4)  # a shift
SEAT_BYTES = const(4)
RESULT_BYTES = const(2 + SEATS * SEAT_BYTES)


class Match:
    def __init__(
        self, rules: "Rules", seed: bytes | int, results: bytes = b"", redeals: int = 0
    ) -> None:
        """Deal the first round, or the one after `results` that follows `redeals` void deals."""
        self.rules = rules
        self.seed = seed_bytes(seed)
        self.results = results
        self.scores = [0] * SEATS  # partners each have the sum of both
        self._score(0)
        self._deal(redeals)

    @property
    def over(self) -> bool:
        return len(self.results) >= self.rules.rounds * RESULT_BYTES

    def view(self, seat: int) -> "View":
        return self.round.view(seat)

    def apply(self, seat: int, move: int | bytes) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        played = self.round
        played.apply(seat, move)
        if played.over and not played.void:
            result = [played.winner + 1, played.doubles]
            for seat, opened in enumerate(played.opened):
                hand, throws = played.hands[seat], played.penalties[seat]
                faces = [played_face(tile, played.joker) for tile in hand if opened]
                jokers = faces.count(WILD)
                for payer, fine, _, _ in played.fines:
                    if payer == seat and fine == PENALTY:
                        throws += 1
                    elif payer == seat:
                        opened |= fine // FINE_A_NUMBER << FINED_NUMBER
                result += opened, sum(face & 15 for face in faces) - WILD * jokers, jokers, throws
            self.results += bytes(result)
            self._score(self.round_number - 1)

    def next_round(self) -> None:
        """Deal the next round, or a void one again."""
        if not self.round.over:
            raise IllegalMove("the round is not over")
        self._deal(self.redeals + 1 & 255 if self.round.void else 0)

    def sheet(self, start: int = 0) -> "list[SheetEntry]":
        """`(winner, doubles, multiplier, rows)` for each round that counted, from `start`.

        A seat's row is `(opened, sum, penalties, pays)`, and pays = sum * multiplier + penalties.
        The sum is -101, 202, or the numbers left in hand, twice over after opening by pairs.
        The penalties include any fines.
        """
        results = self.results[start * RESULT_BYTES :]
        return [self._entry(results[at:]) for at in range(0, len(results), RESULT_BYTES)]

    def winners(self) -> tuple[int, ...]:
        """The seats that have won the match, or share the win: none before its end."""
        if not self.over:
            return ()
        standings = [[score, 0] for score in self.scores]
        for at in range(0, len(self.results), RESULT_BYTES):
            winner = self.results[at] - 1
            for seat, standing in enumerate(standings):
                standing[1] -= seat == winner or self.rules.are_partners(seat, winner)
        return tuple(seat for seat in range(SEATS) if standings[seat] == min(standings))

    def _deal(self, redeals: int) -> None:
        if self.over:
            raise IllegalMove("the match is over")
        finished = len(self.results) // RESULT_BYTES
        dealer = (Random(self.seed, 0).below(SEATS) + finished) % SEATS
        self.round_number = finished + 1
        self.redeals = redeals
        deck = shuffled_deck(self.seed, finished + 1 | redeals << 8)
        self.round = Round(self.rules, deck, dealer, self.scores)

    def _score(self, start: int) -> None:
        for entry in self.sheet(start):
            for seat, row in enumerate(entry[3]):
                self.scores[seat] += row[3]
                if self.rules.are_partners(seat, seat ^ 2):
                    self.scores[seat ^ 2] += row[3]

    def _entry(self, result: bytes) -> "SheetEntry":
        winner, doubles = result[0] - 1, result[1]
        multiplier = 1 << bin(doubles).count("1")
        rows = []
        for seat in range(SEATS):
            at = 2 + seat * SEAT_BYTES
            opened, numbers, jokers, throws = result[at : at + SEAT_BYTES]
            fined_number, opened = divmod(opened, 1 << FINED_NUMBER)
            owed = numbers * opened if opened else NEVER_OPENED
            if seat == winner:
                owed = -PENALTY
            elif self.rules.are_partners(seat, winner):
                owed = jokers = 0
            penalties = (jokers + throws) * PENALTY + fined_number * FINE_A_NUMBER
            rows.append((opened, owed, penalties, owed * multiplier + penalties))
        return winner, doubles, multiplier, rows


def pack(match: Match) -> bytes:
    """The match as bytes, which `okey.yuzbir.packing` describes and reads."""
    earlier = match.round_number - 1
    rounds, house = match.rules.rounds, match.rules.house
    header = bytes((rounds | house >> 8 << 4, house & 255, earlier, match.redeals))
    return header + match.seed + match.results[: earlier * RESULT_BYTES] + match.round.log
