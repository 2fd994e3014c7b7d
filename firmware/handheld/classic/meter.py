"""The distance meter: how far the person is from winning, and one away, what they wait for."""

from assets import words

from handheld.gfx import colours
from handheld.match.session import PERSON
from handheld.table.scene import Message
from okey import solver
from okey.native import TYPE_CHECKING
from okey.round import HAND
from okey.tiles import FACE

if TYPE_CHECKING:
    from handheld.text import Text
    from okey.round import Round


class Meter:
    def __init__(self, round_: "Round") -> None:
        self._round = round_
        self._about: object = None  # what `_message` was worked out for
        self._message = Message("")
        self.measure()

    def measure(self) -> None:
        """Take note of a change to the person's hand."""
        self.distance = solver.distance(self._round.hands[PERSON], self._round.indicator)

    def message(self, text: "Text", chosen: int) -> Message:
        """With fifteen tiles in hand, it is about what is left once the `chosen` one is thrown."""
        round_ = self._round
        if round_.turn != PERSON:
            chosen = 0
        # Not for every frame: each call of the solver makes a bot begin its search again.
        about = len(round_.log), round_.last_move, chosen, text
        if about != self._about:
            self._about = about
            self._message = self._read(text, chosen)
        return self._message

    def _read(self, text: "Text", chosen: int) -> Message:
        hand = self._round.hands[PERSON]
        kept = solver.without(hand, chosen) if len(hand) > HAND else hand
        if self.distance == 0:
            return Message(text[words.HAND_WINS], colours.GOLD)
        distance = self.distance
        if len(kept) < len(hand):
            distance = solver.distance(kept, self._round.indicator)
        if distance == 1 and len(kept) == HAND:
            return self._waits(text, kept)
        return Message(text[words.FROM_WINNING] % distance)

    def _waits(self, text: "Text", kept: bytes | bytearray) -> Message:
        round_ = self._round
        indicator, joker = round_.indicator, round_.joker
        view = round_.view(PERSON)
        outs = list(solver.outs(kept, indicator))
        if round_.turn == PERSON and view.offer & FACE in outs:
            return Message(text[words.OFFER_FINISHES], colours.GOLD, bytes((view.offer,)))
        unseen = solver.live_counts(view)

        def copies(face: int) -> int:
            return unseen[solver.played_face(face, joker)]

        # The okey always helps, so it is listed only when nothing else does.
        faces = [face for face in outs if face != joker] or outs
        faces.sort(key=lambda face: (-copies(face), face))
        counts = bytes([copies(face) for face in faces])
        return Message(text[words.WAITING_FOR], colours.WHITE, bytes(faces), counts)
