"""What the melds and pairs on the rack, as it lies, are worth, and the move that lays them."""

from handheld.match.session import PERSON
from handheld.table.rack import runs
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.laying import after, can_lay_alone
from okey.yuzbir.melds import WILD, played_face, points
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, PENALTY
from okey.yuzbir.runs import read_run

if TYPE_CHECKING:
    from handheld.table.rack import Rack
    from okey.yuzbir.round import Round

_SHORTEST_MELD = const(3)


class _Run:
    """Touching tiles that make a meld or, with no points, a pair."""

    def __init__(self, slot: int, worth: int, move: bytes) -> None:
        self.slot = slot
        self.points = worth
        self.move = move  # a byte with its shape and size, and then its tiles
        self.size = len(move) - 1


class Tally:
    def __init__(self, rack: "Rack", round_: "Round", may_lay: bool) -> None:
        self._round = round_
        melds: list[_Run] = []
        pairs: list[_Run] = []
        for slot, tiles in runs(rack.slots, rack.row):
            meld, move = read_run(tiles, round_.joker)
            if meld:
                run = _Run(slot, points(meld), move)
                (melds if run.points else pairs).append(run)
        self.points = sum([run.points for run in melds])
        self.pairs = len(pairs)
        self.points_needed, self.pairs_needed = round_.needs(PERSON)
        self.by_pairs = self._goes_for_pairs(rack)
        counted = self._counted(melds, pairs)
        self.underlines = [(run.slot, run.size) for run in counted]
        self.move = self._move(counted) if may_lay else b""  # what the Open or Lay button does
        if self.move and self._strands_the_tile_taken():
            self.move = b""

    def reaches_opening(self) -> bool:
        if self.by_pairs:
            return self.pairs >= self.pairs_needed
        return self.points >= self.points_needed

    def pairs_held(self) -> int:
        """Pairs count wherever their tiles lie, since a rack that is sorted by melds parts them."""
        round_ = self._round
        faces = [played_face(tile, round_.joker) for tile in round_.hands[PERSON]]
        plain = [face for face in faces if face != WILD]
        twins = len(plain) - len(set(plain))
        okeys = len(faces) - len(plain)  # each pairs with any tile
        return min(twins + okeys, len(faces) // 2)

    def hand_cost(self) -> int:
        """What an open player would pay if the round ended now."""
        round_ = self._round
        times = 2 if round_.opened[PERSON] == BY_PAIRS else 1
        faces = [played_face(tile, round_.joker) for tile in round_.hands[PERSON]]
        return sum([PENALTY if face == WILD else (face & 15) * times for face in faces])

    def _goes_for_pairs(self, rack: "Rack") -> bool:
        """Whether the pairs are nearer to an opening than the melds, each by its own measure."""
        if self._round.opened[PERSON] or not (rack.by_pairs or self.pairs > 1):
            return False
        return self.pairs * self.points_needed >= self.points * self.pairs_needed

    def _counted(self, melds: list[_Run], pairs: list[_Run]) -> list[_Run]:
        """An opening never mixes the two kinds. Afterwards, the rules say which may be laid."""
        opened = self._round.opened
        if not opened[PERSON]:
            return pairs if self.by_pairs else melds
        counted = melds if opened[PERSON] == BY_MELDS else []
        return counted + pairs if BY_PAIRS in opened else counted

    def _move(self, counted: list[_Run]) -> bytes:
        """The legal move that lays these runs, dearest first, and keeps a tile; or else b""."""
        round_ = self._round
        counted = sorted(counted, key=lambda run: (run.points, run.slot))
        moves = [run.move for run in counted]
        tiles_left = len(round_.hands[PERSON]) - sum([run.size for run in counted])
        if tiles_left == 0:
            self._keep_a_tile(moves)
        move = b"".join(reversed(moves))
        if tiles_left > 1:  # the total decides, and is quicker to ask than the rules
            return move if round_.opened[PERSON] or self.reaches_opening() else b""
        return b"" if round_.refusal(PERSON, move) else move

    def _strands_the_tile_taken(self) -> bool:
        """Whether the move is an opening after which that tile would have nowhere to go."""
        round_ = self._round
        if round_.opened[PERSON] or not round_.must_lay:
            return False
        opened = after(round_.view(PERSON), self.move)
        return opened.must_lay > 0 and not can_lay_alone(opened, opened.must_lay)

    def _keep_a_tile(self, moves: list[bytes]) -> None:
        """Take one tile off the cheapest meld that can spare it, or else keep the cheapest run."""
        longer = [move for move in moves if len(move) - 1 > _SHORTEST_MELD]
        if not longer:
            del moves[0]
            return
        move = longer[0]
        moves.remove(move)
        tiles = move[1:]
        lowest_is_owed = tiles[0] & FACE == self._round.must_lay & FACE
        tiles = tiles[:-1] if lowest_is_owed else tiles[1:]
        moves.insert(0, bytes((move[0] - 1,)) + tiles)
