"""What the result of 101 says of each seat: its sum, what it was fined for, and its tiles."""

from assets import words

from handheld.yuzbir.session import ROW
from okey.native import TYPE_CHECKING
from okey.tiles import FACE
from okey.yuzbir.rules import BY_PAIRS, PENALTY

if TYPE_CHECKING:
    from okey.yuzbir.match import Match
    from okey.yuzbir.round import Round


class Account:
    def __init__(self, factors: list[int], fines: int, pays: int) -> None:
        """The seat pays the product of the factors, and its fines."""
        self.factors = factors
        self.fines = fines
        self.pays = pays


class Fine:
    def __init__(self, word: int, points: int, tiles: bytes) -> None:
        self.word = word
        self.points = points
        self.tiles = tiles


class Page:
    def __init__(
        self, seat: int, slots: bytes | bytearray, rows: list[list[bytes]], fine: Fine | None = None
    ) -> None:
        """A rack has the `slots` of a hand or, for the finisher, `rows` of melds."""
        self.seat = seat
        self.slots = slots
        self.rows = rows
        self.fine = fine
        self.is_first = True  # of the racks that the seat's tiles need


def accounts_of(match: "Match") -> list[Account]:
    """By seat, for the round that has just ended."""
    winner, _, multiplier, rows = match.sheet(-1)[0]
    accounts = []
    for seat, (opened, owed, fines, pays) in enumerate(rows):
        factors = [owed]
        if opened == BY_PAIRS and seat != winner and owed:
            factors = [owed // 2, 2]
        if multiplier > 1 and owed:
            factors.append(multiplier)
        accounts.append(Account(factors, fines, pays))
    return accounts


def pages_of(round_: "Round", seat: int, slots: bytearray, costly_throws: bytes) -> list[Page]:
    """A seat's pages. Each fine has one, before those that explain its sum.

    `slots` is its hand, laid out.
    """
    if seat == round_.winner:
        laid = [tiles for tiles, owner in zip(round_.table, round_.owners) if owner == seat]
        rows = _rows(laid)
        pages = [Page(seat, b"", rows[at : at + 2]) for at in range(0, len(rows), 2)]
        for page in pages[1:]:
            page.is_first = False
    else:
        pages = [Page(seat, slots, [])]
    fines = _fines(round_, seat, costly_throws)
    return [Page(seat, pages[0].slots, pages[0].rows, fine) for fine in fines] + pages


def _fines(round_: "Round", seat: int, costly_throws: bytes) -> list[Fine]:
    joker = round_.joker
    pays_for_hand = round_.opened[seat] and not round_.rules.are_partners(seat, round_.winner)
    kept = round_.hands[seat] if pays_for_hand else b""
    causes = (
        (words.FINED_FOR_THROWING, [tile for tile in costly_throws if tile & FACE != joker]),
        (words.FINED_FOR_OKEY_THROW, [tile for tile in costly_throws if tile & FACE == joker]),
        (words.FINED_FOR_KEEPING, [tile for tile in kept if tile & FACE == joker]),
    )
    fines = [Fine(word, PENALTY * len(tiles), bytes(tiles)) for word, tiles in causes if tiles]
    for payer, points, tile, _ in round_.fines:
        if payer == seat:
            word = words.FINED_FOR_SWAP if points == PENALTY else words.FINED_FOR_OPENING
            fines.append(Fine(word, points, bytes((tile,))))
    return fines


def _rows(melds: list[bytes]) -> list[list[bytes]]:
    """Each meld, the longest first, goes in the first row with room and a slot for the gaps."""
    rows: list[list[bytes]] = []
    for meld in sorted(melds, key=lambda tiles: (-len(tiles), tiles)):
        for row in rows:
            if sum(map(len, row)) + len(meld) < ROW:
                row.append(meld)
                break
        else:
            rows.append([meld])
    return rows
