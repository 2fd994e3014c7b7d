"""A table in play: the keys, the message, and each move shown for long enough to follow.

A game subclasses it with its own captions.
"""

from time import ticks_ms

from assets import words

from handheld.gfx import colours
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.table import answers
from handheld.table.answers import Answer
from handheld.table.rack import AT_REST, LIFTED
from handheld.table.scene import Message
from handheld.table.slide import Slide
from handheld.ui.screen import IDLE, Screen, direction, remaining
from okey.moves import DISCARD, DRAW, FINISH, KIND, TAKE, TILE
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas
    from handheld.table.scene import Scene
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome, Hints

NO_KEY = const(-1)
NO_STOP = const(-1)

# By the speed setting: slow, normal, fast, instant.
_SLIDE_MS = (450, 260, 130, 0)
_PAUSE_MS = (700, 320, 90, 0)
_SAY_MS = const(2500)
# The cursor is not taken from someone who moved it this recently: their next press would draw.
_BUSY_MS = const(1200)
# The back key takes a discard, but not as one press too many on the way out of another screen.
_RETURN_MS = const(500)


class Table(Screen):
    def __init__(self, chrome: "Chrome", scene: "Scene") -> None:
        super().__init__(chrome)
        self.scene = scene
        self.session = scene.session
        self.round = scene.round
        self.rack = scene.rack
        self.settings = scene.session.store.state.settings
        self.slide: Slide | None = None
        self.pauses = 1  # how many pauses the last move stays in view for
        self.said: Message | None = None
        self.sort_presses = 0  # those that the message counts
        # A resumed match may have a tile lifted.
        self._meld_word = self.meld_word() if self.rack.carrying and self.rack.tile() else 0
        self._said_at = 0
        self._moved_at = ticks_ms()
        self._steered_at: int | None = None
        self._returned_at: int | None = None
        self._slots_before = b""  # the rack before the last move

    def enter(self) -> None:
        self._returned_at = ticks_ms()

    def key(self, role: int, repeat: bool) -> Answer | None:
        rack = self.rack
        if self.round.over:
            return None
        self.session.read_rack()
        if not rack.carrying and (role == roles.SORT or (role == roles.OK and self.ok_sorts())):
            return Answer(answers.SORT)  # with the message still up, which counts the presses
        self.say("")
        if direction(role):
            self._steered_at = ticks_ms()
            rack.move(direction(role), role <= roles.RIGHT, self.session.stops())
        elif role == roles.OK:
            return self._press_ok()
        elif role == self.meld_key():
            return self.use_meld_key()
        elif rack.carrying:
            rack.put_back()
        elif role == roles.MENU:
            return Answer(answers.MENU)
        elif self.back_stop() != NO_STOP and not remaining(self._returned_at, _RETURN_MS):
            return self.press(self.back_stop())
        return None

    def meld_word(self) -> int:
        """What can be done with the tile at the cursor and others: JOIN, LIFT_RUN, or 0."""
        if self.rack.meld_to_join() >= 0:
            return words.JOIN
        return words.LIFT_RUN if len(self.rack.run_at_cursor()) > 1 else 0

    def meld_key(self) -> int:
        """The role that does that with a tile just lifted, or NO_KEY."""
        if self.rack.carrying != LIFTED or not self._meld_word:
            return NO_KEY
        return self.spare_key()

    def spare_key(self) -> int:
        """The role that is free while a tile is lifted. With only four keys, menu has to cancel."""
        device = self.chrome.device
        if device.has(roles.SORT):
            return roles.SORT
        return roles.MENU if device.has(roles.BACK) else NO_KEY

    def use_meld_key(self) -> Answer | None:
        """Take the lifted tile to its meld, or else ask to carry its whole run."""
        slot = self.rack.meld_to_join()
        if slot < 0:
            return Answer(answers.CARRY_MELD)
        self.rack.carry_to(slot)
        return None

    def would_throw(self) -> bool:
        return self.rack.carrying == LIFTED and self.session.may_throw()

    def say(self, text: str, tile: int = 0, colour: int = colours.WHITE) -> None:
        """Show a message for a moment, or until the next key. No text ends the last one."""
        self.said = None
        if text:
            self.said = Message(text, colour, bytes((tile,)) if tile else b"")
        self._said_at = ticks_ms()
        self.sort_presses = 0
        self.stale = True

    def counts_sorts(self) -> bool:
        """Whether the message says what the next press of the sort key does, and so must stay."""
        return self.sort_presses > 0 and remaining(self._said_at, _SAY_MS) > 0

    def is_being_steered(self) -> bool:
        """Whether the person is busy with the cursor, so that it must be left where it is."""
        return self.rack.carrying != AT_REST or remaining(self._steered_at, _BUSY_MS) > 0

    def before_move(self) -> None:
        self._slots_before = bytes(self.rack.slots)

    def show_move(self, seat: int, move: "Any") -> None:
        """Begin to show a move that has just been made."""
        self._moved_at = ticks_ms()
        self.chrome.text.known.clear()  # or every line of a long round would stay in RAM
        self.pauses = 1
        self.slide = self._slide_for(seat, move) if isinstance(move, int) else None
        if seat == PERSON:
            self._steered_at = None
        elif self.session.must_draw():
            self.chrome.device.beep("turn")
            if not self.is_being_steered():
                self.session.place_cursor()
        self.announce(seat, move)

    def finish_slide(self) -> "Task[None]":
        while self.slide:
            before = self.slide.position()
            wait = self.slide.advance()
            if not wait or self.slide.position() != before:
                self.stale = True
            if not wait:
                self.slide = None
                self.chrome.device.beep("tile")
            yield wait

    def linger(self) -> "Task[None]":
        """Leave the last move in view for long enough to follow it."""
        yield self.finish_slide()
        speed = self.settings.speed
        duration = (_SLIDE_MS[speed] + _PAUSE_MS[speed]) * self.pauses
        if self.round.over and remaining(self._steered_at, _BUSY_MS):
            duration = _BUSY_MS  # presses meant for the rack must not dismiss the result
        while left := remaining(self._moved_at, duration):
            yield min(left, _BUSY_MS)

    def work(self) -> "Task[Any]":
        while True:
            left = remaining(self._said_at, _SAY_MS) if self.said else IDLE
            if not left:
                self.say("")
            yield left

    def draw(self, canvas: "Canvas") -> None:
        scene, slide = self.scene, self.slide
        self.session.read_rack()
        raised, lit = self.marks()
        scene.in_flight = slide.tile if slide else 0
        hidden = raised + [slide.tile] if slide else raised
        scene.draw(canvas, self._hints(), hidden, lit)
        scene.in_flight = 0
        message = self.message()
        scene.draw_line(message.text, message.colour, message.tiles, message.counts)
        if not (slide and slide.tile in raised):
            scene.draw_cursor(canvas, raised)
        if slide:
            x, y = slide.position()
            scene.draw_moving_tile(canvas, slide.tile, x, y)

    def _press_ok(self) -> Answer | None:
        rack = self.rack
        if not rack.tile():
            return self.press(rack.cursor)
        if not rack.carrying:
            rack.lift()
            self._meld_word = self.meld_word()
            return None
        throws = self.would_throw()
        was_moved = rack.carrying != LIFTED
        rack.carrying = AT_REST
        if throws:
            return Answer(answers.THROW, rack.tile())
        if not was_moved and self.session.must_draw():
            self.session.place_cursor()  # they tried to throw before drawing
        return None

    def _hints(self) -> "Hints":
        if not self.rack.carrying:
            return self.hints_at_rest()
        word = self.throw_word() if self.would_throw() else words.PUT_DOWN
        hints: Hints = (roles.OK, word), (roles.BACK, words.CANCEL)
        if self.meld_key() != NO_KEY:
            hints += ((self.meld_key(), self._meld_word),)
        return hints

    def _slide_for(self, seat: int, move: int) -> Slide | None:
        scene, kind = self.scene, move & KIND
        duration = _SLIDE_MS[self.settings.speed]
        if not duration:
            return None
        if kind in (DISCARD, FINISH):
            tile = move & TILE
            start = scene.hand_position(seat, self._slots_before.find(bytes((tile,))))
            end = scene.pile_position(seat) if kind == DISCARD else scene.stock_position()
            return Slide(tile, start, end, duration)
        if kind in (DRAW, TAKE):
            tile = self.round.hands[seat][-1]
            start = scene.pile_position(seat - 1) if kind == TAKE else scene.stock_position()
            end = scene.hand_position(seat, self.rack.find(tile))
            is_secret = kind == DRAW and seat != PERSON
            return Slide(0 if is_secret else tile, start, end, duration)
        return None

    # A game may change these.

    def ok_sorts(self) -> bool:
        """Whether the cursor is on a button that sorts the rack."""
        return False

    def press(self, stop: int) -> Answer | None:
        return Answer(answers.PRESS, stop)

    def back_stop(self) -> int:
        """The stop that the back key presses now, or NO_STOP."""
        session = self.session
        on_a_pile = self.rack.cursor in (session.offer_stop, session.stock_stop)
        return session.offer_stop if on_a_pile else NO_STOP

    def throw_word(self) -> int:
        """What a second press does with the lifted tile."""
        return words.THROW

    def marks(self) -> tuple[list[int], list[int]]:
        """The tiles that the cursor raises on the rack, and the melds that it lights."""
        tile = self.rack.tile()
        return [tile] if tile else [], []

    # A game must supply these.

    def announce(self, seat: int, move: "Any") -> None:
        """Say what a move did."""
        raise NotImplementedError

    def message(self) -> Message:
        raise NotImplementedError

    def hints_at_rest(self) -> "Hints":
        """What the keys do while no tile is lifted."""
        raise NotImplementedError
