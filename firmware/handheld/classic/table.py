"""The classic table's captions: its messages, its talk, and what its keys do."""

from assets import words

from handheld.classic.meter import Meter
from handheld.classic.session import INDICATOR, OFFER, PILES, STOCK
from handheld.gfx import colours
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.table.scene import Message
from handheld.table.screen import Table
from handheld.table.talk import remark
from okey.moves import DISCARD, DRAW, FINISH, KIND, PASS, SHOW, TAKE, TILE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE

if TYPE_CHECKING:
    from handheld.classic.scene import ClassicScene
    from handheld.table.answers import Answer
    from handheld.ui.chrome import Chrome, Hints

_LOW_STOCK = const(8)
_BOT_DID = {
    DRAW: words.BOT_DREW,
    TAKE: words.BOT_TOOK,
    PASS: words.BOT_PASSED,
    SHOW: words.BOT_SHOWED,
    DISCARD: words.BOT_THREW,
    FINISH: words.BOT_FINISHED,
}


class ClassicTable(Table):
    scene: "ClassicScene"

    def __init__(self, chrome: "Chrome", scene: "ClassicScene") -> None:
        super().__init__(chrome, scene)
        self._meter = Meter(self.round)
        self._talk: Message | None = None  # a bot's latest remark

    def can_finish(self) -> bool:
        return self._meter.distance == 0 and self.session.may_throw()

    def press(self, stop: int) -> "Answer | None":
        if stop == OFFER and self.round.refusal(PERSON, TAKE):
            self.say(self.chrome.text[words.TAKE_TO_FINISH])
            self.chrome.device.beep("refuse")
            return None
        return super().press(stop)

    def announce(self, seat: int, move: int) -> None:
        text = self.chrome.text
        if seat == PERSON:
            self._meter.measure()
            self.say(text[words.SHOWN] if move == SHOW else "")
            return
        if self.counts_sorts():
            return
        tile = self.round.hands[seat][-1] if move == TAKE else move & TILE
        word = self._remark(seat, move, tile)
        if word:
            self.say(self.scene.quote(seat, word), tile, colours.SKIN)
            self._talk = self.said
        elif move & KIND != DISCARD or not self.session.is_persons_turn():
            self.say(text[_BOT_DID[move & KIND]] % self.scene.name(seat), tile)
        elif self.said is not self._talk or self._must_be_told():
            self.say("")  # the tile on offer speaks for itself

    def message(self) -> Message:
        if self.said:
            return self.said
        text, session = self.chrome.text, self.session
        word = self._urgent_word()
        if word:
            return Message(text[word], colours.GOLD)
        if self.rack.carrying:
            return Message(text[words.THROW_OR_CARRY if self.would_throw() else words.CARRY_IT])
        strayed = session.must_draw() and self.rack.tile()
        if self.settings.meter and not session.lesson and not strayed:
            return self._meter.message(text, self.rack.tile())
        if session.is_persons_turn():
            return Message(text[words.DRAW_OR_TAKE if session.must_draw() else words.PICK_A_THROW])
        return Message(text[words.THINKING] % self.scene.name(self.round.turn), colours.MIST)

    def hints_at_rest(self) -> "Hints":
        always = (roles.SORT, words.SORT), (roles.MENU, words.MENU)
        cursor = self.rack.cursor
        if cursor == STOCK:
            word = words.DRAW if self.round.stock_count else words.PASS
            return ((roles.OK, word), (roles.BACK, words.TAKE)) + always
        word = words.LIFT
        if cursor == OFFER:
            word = words.TAKE
        elif cursor == INDICATOR:
            word = words.SHOW
        elif cursor == PILES:
            word = words.LOOK
        return ((roles.OK, word),) + always

    def _remark(self, seat: int, move: int, tile: int) -> int:
        """What a bot says of its move, if anything. It speaks only of what everyone has seen."""
        round_ = self.round
        if not self.settings.talk:
            return 0
        if move == TAKE and tile & FACE == round_.joker:
            return words.TALK_OKEY
        if move == TAKE and len(round_.log) % 2:
            return remark(words.TALK_TOOK, self.session.cast[seat], tile)
        return words.TALK_STOCK if move == DRAW and round_.stock_count == _LOW_STOCK else 0

    def _must_be_told(self) -> bool:
        """Whether this turn is so unusual that no talk may hide its message."""
        return self.round.can_show(PERSON) or not self.round.stock_count

    def _urgent_word(self) -> int:
        round_ = self.round
        if round_.over:
            return words.ROUND_OVER
        if round_.can_show(PERSON):
            return words.ON_INDICATOR if self.rack.cursor == INDICATOR else words.MAY_SHOW
        if self.can_finish():
            return words.CAN_FINISH
        return words.STOCK_EMPTY if self.session.must_draw() and not round_.stock_count else 0
