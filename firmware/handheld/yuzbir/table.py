"""The 101 table's captions: its messages, its talk, what the cursor marks, and what its keys do."""

from assets import words

from handheld.gfx import colours
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.table.scene import Message
from handheld.table.screen import NO_STOP, Table
from handheld.table.talk import remark
from handheld.yuzbir.buttons import label_of
from handheld.yuzbir.chances import FINISHES, LAYS, OPENS, OPENS_ANYWAY
from handheld.yuzbir.session import LAY, LAY_OFF, NEW_MELDS, OFFER, RECALL, SLOTS, TOTAL, kind_of
from okey.moves import DISCARD, DRAW, KIND, PASS, TAKE, TILE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.melds import fit, played_face, split, tiles_in
from okey.yuzbir.moves import ADD_HIGH, ADD_LOW, INDEX, PAIR, SWAP
from okey.yuzbir.rules import BY_PAIRS

if TYPE_CHECKING:
    from typing import Any

    from handheld.ui.chrome import Chrome, Hints
    from handheld.yuzbir.scene import YuzbirScene
    from handheld.yuzbir.session import YuzbirSession

_LOW_STOCK = const(4)
# How many pauses a move stays in view for, if it is more than a draw or a throw.
_LAY_PAUSES = const(2)
_FINE_PAUSES = const(4)
_BOT_DID = {
    DRAW: words.BOT_DREW,
    TAKE: words.BOT_TOOK,
    PASS: words.BOT_PASSED,
    DISCARD: words.BOT_THREW,
}


class YuzbirTable(Table):
    scene: "YuzbirScene"
    session: "YuzbirSession"

    def __init__(self, chrome: "Chrome", scene: "YuzbirScene") -> None:
        super().__init__(chrome, scene)
        self._just_laid: list[int] = []  # the melds of a bot's latest lay
        # Before the latest move: its seat's costly throws, and how many fines the round had.
        self._penalties_before = 0
        self._fines_before = 0

    def ok_sorts(self) -> bool:
        return self.rack.cursor == TOTAL

    def back_stop(self) -> int:
        return RECALL if RECALL in self.session.stops() else super().back_stop()

    def throw_word(self) -> int:
        if self.session.can_lay(self.rack.tile()):
            return words.CHOOSE
        return words.THROW if len(self.round.hands[PERSON]) > 1 else words.FINISH

    def before_move(self) -> None:
        super().before_move()
        self._penalties_before = self.round.penalties[self.round.turn]
        self._fines_before = len(self.round.fines)

    def announce(self, seat: int, move: "Any") -> None:
        is_costly = self.round.penalties[seat] > self._penalties_before
        fines_another = len(self.round.fines) > self._fines_before
        self._just_laid = []
        if seat == PERSON:
            if kind_of(move) == DISCARD:
                self.scene.note_melds_as_seen()
            message = Message(self.chrome.text[words.YOU_PAY] if is_costly else "", colours.GOLD)
        elif kind_of(move) == NEW_MELDS:
            message = self._new_melds(seat, move)
        else:
            message = self._bots_move(seat, move, is_costly)
        if fines_another:
            message = self._latest_fine()
        if is_costly or fines_another:
            self.pauses = max(self.pauses, _FINE_PAUSES)
        if seat == PERSON or not self.counts_sorts():
            self.say(message.text, message.tiles[0] if message.tiles else 0, message.colour)

    def marks(self) -> tuple[list[int], list[int]]:
        session, round_, cursor = self.session, self.round, self.rack.cursor
        if cursor == LAY:
            return list(tiles_in(session.tally.move)), []
        if cursor == LAY_OFF:
            moves = session.chances.lay_offs
            return [move & TILE for move in moves], sorted({move >> INDEX for move in moves})
        raised, _ = super().marks()
        tile = round_.piles[-1][-1] if cursor == OFFER else self.rack.tile()
        if self._just_laid or not session.chances.fits(tile):
            return raised, self._just_laid
        face = played_face(tile, round_.joker)
        return raised, [index for index, meld in enumerate(round_.melds) if fit(meld, face)]

    def message(self) -> Message:
        session, rack, text = self.session, self.rack, self.chrome.text
        if self.said:
            return self.said
        if self.round.over:
            return Message(text[words.ROUND_OVER])
        if rack.carrying and not self.would_throw():
            return Message(text[words.CARRY_IT])
        if rack.cursor == TOTAL and not self._should_sort():
            word = words.SORTS_PAIRS_FIRST if rack.by_pairs else words.SORTS_MELDS_FIRST
            return Message(text[word])
        if not session.is_persons_turn():
            return Message(text[words.THINKING] % self.scene.name(self.round.turn), colours.MIST)
        if session.chances.offer_use:
            uses = {
                LAYS: words.OFFER_LAYS,
                OPENS: words.OFFER_OPENS,
                OPENS_ANYWAY: words.OFFER_OPENS_TOO,
                FINISHES: words.OFFER_FINISHES,
            }
            word = uses[session.chances.offer_use]
            return Message(text[word], colours.GOLD, bytes(self.round.piles[-1][-1:]))
        if session.must_draw():
            has_stock = self.round.stock_count > 0
            return Message(text[words.DRAW_OR_TAKE_TO_LAY if has_stock else words.TAKE_OR_PASS])
        return self._after_the_draw(*self.marks())

    def hints_at_rest(self) -> "Hints":
        round_, cursor = self.round, self.rack.cursor
        hints: Hints = ((roles.OK, words.LIFT if cursor < SLOTS else label_of(round_, cursor)),)
        back = self.back_stop()
        names_back = back not in (NO_STOP, cursor) and self.chrome.device.has(roles.BACK)
        if names_back:
            hints += ((roles.BACK, label_of(round_, back)),)
        if cursor != TOTAL and not (names_back and back == RECALL):  # its word needs the room
            hints += ((roles.SORT, words.SORT),)
        return hints + ((roles.MENU, words.ALL_MELDS if round_.melds else words.MENU),)

    def _new_melds(self, seat: int, move: bytes) -> Message:
        round_, text, name = self.round, self.chrome.text, self.scene.name(seat)
        count = len(split(move))
        self._just_laid = list(range(len(round_.melds) - count, len(round_.melds)))
        self.pauses = _LAY_PAUSES + count // 2
        if round_.owners.count(seat) > count:
            only_pairs = all([shape == PAIR for shape, _ in split(move)])
            return Message(text[words.BOT_LAID_PAIRS if only_pairs else words.BOT_LAID] % name)
        word = words.BOT_OPENED_PAIRS if round_.opened[seat] == BY_PAIRS else words.BOT_OPENED
        return Message(text[word] % (name, round_.openings[seat]))

    def _bots_move(self, seat: int, move: int, is_costly: bool) -> Message:
        scene, text, kind = self.scene, self.chrome.text, move & KIND
        tile = self.round.hands[seat][-1] if kind == TAKE else move & TILE
        tiles = bytes((tile,)) if tile else b""
        if kind in (ADD_LOW, ADD_HIGH, SWAP):
            self._just_laid = [move >> INDEX]
            self.pauses = _LAY_PAUSES
            word = words.BOT_SWAPPED if kind == SWAP else words.BOT_LAID_OFF
            return Message(text[word] % scene.name(seat), tiles=tiles)
        if is_costly:
            return Message(text[words.BOT_PAYS] % scene.name(seat), colours.GOLD, tiles)
        if self.settings.talk and kind == TAKE:
            word = remark(words.TALK_TOOK, self.session.cast[seat], tile)
            return Message(scene.quote(seat, word), colours.SKIN, tiles)
        if self.settings.talk and kind == DRAW and self.round.stock_count == _LOW_STOCK:
            return Message(scene.quote(seat, words.TALK_STOCK), colours.SKIN)
        if self.round.turn == PERSON:
            return Message("")  # the tile on offer speaks for itself
        return Message(text[_BOT_DID[kind]] % scene.name(seat), tiles=tiles)

    def _latest_fine(self) -> Message:
        """Under Fines, who pays for the throw that opened a hand, or for an okey swapped out."""
        payer, points, tile, gainer = self.round.fines[-1]
        text, name = self.chrome.text, self.scene.name
        if gainer == PERSON:
            line = text[words.PAYS_FOR_YOUR_GAIN] % (name(payer), points)
        elif payer == PERSON:
            line = text[words.YOU_PAY_FOR_A_GAIN] % (name(gainer), points)
        else:
            line = text[words.PAYS_FOR_A_GAIN] % (name(gainer), name(payer), points)
        return Message(line, colours.GOLD, bytes((tile,)))

    def _should_sort(self) -> bool:
        """Whether the hand has melds to lay that the rack does not show."""
        return self.session.chances.arrangement > 0 and not self.session.tally.move

    def _after_the_draw(self, raised: list[int], lit: list[int]) -> Message:
        """What the cursor is on, while the person is to lay and throw."""
        round_, chances, text = self.round, self.session.chances, self.chrome.text
        cursor, tiles = self.rack.cursor, b""
        is_advised_throw = chances.advised == DISCARD | self.rack.tile()
        if cursor == LAY:
            word = words.WILL_LAY if round_.opened[PERSON] else words.WILL_OPEN
        elif cursor == LAY_OFF:
            wins_okey = SWAP in [move & KIND for move in chances.lay_offs]
            word = words.WILL_WIN_OKEY if wins_okey else words.WILL_LAY_OFF
            tiles = bytes(raised)
        elif len(round_.hands[PERSON]) == 1 and cursor != RECALL:
            word = words.CAN_FINISH
        elif self.rack.carrying:
            can_lay = self.session.can_lay(self.rack.tile())
            word = words.WHERE_TO if can_lay else words.THROW_OR_CARRY
        elif round_.must_lay and cursor != TOTAL:
            word = self.word_for_the_tile_taken()
            tiles = bytes((round_.must_lay,))
        elif cursor == RECALL:
            word = words.ON_UNDO
        elif self._should_sort() and (cursor == TOTAL or not (lit or is_advised_throw)):
            word = self._sort_word()
        else:
            word = self._tile_word(self.rack.tile(), lit)
        is_routine = word in (words.PICK_A_THROW, words.THROW_OR_CARRY)
        return Message(text[word], colours.WHITE if is_routine else colours.GOLD, tiles)

    def word_for_the_tile_taken(self) -> int:
        if not self.session.chances.is_stuck:
            return words.MUST_LAY
        return words.CANNOT_LAY_NOW if self.round.lays else words.CANNOT_LAY

    def _sort_word(self) -> int:
        if self.round.opened[PERSON]:
            return words.SORT_TO_LAY
        return words.SORT_TO_OPEN_PAIRS if self.session.sorts_pairs_first() else words.SORT_TO_OPEN

    def _tile_word(self, tile: int, lit: list[int]) -> int:
        round_ = self.round
        is_open = round_.opened[PERSON] > 0
        if tile & FACE == round_.joker:
            return words.OKEY_COSTS_KEPT if is_open else words.OKEY_COSTS_THROWN
        if not lit:
            return words.HAS_CHOICES if self.session.can_lay(tile) else words.PICK_A_THROW
        if not is_open:
            return words.FITS_AND_COSTS
        if not self.session.can_lay(tile):
            return words.END_IS_FULL
        face = played_face(tile, round_.joker)
        wins_okey = SWAP in [fit(round_.melds[index], face) for index in lit]
        return words.WINS_AN_OKEY if wins_okey else words.FITS_A_MELD
