"""Who plays, for how long, and by which house rules. The choices are kept for the next match."""

from assets import words

from handheld.gfx import art, colours
from handheld.match.session import PEOPLE_A_LEVEL, YOU
from handheld.ui.menu import Menu, cycled
from handheld.ui.portrait import draw_portrait
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome
    from handheld.ui.menu import Item

# The bytes of the choices.
_PLAYERS = const(0)
_LENGTH = const(1)
_HOUSE = const(2)  # a bit for each house rule, in the menu's order
_CAST = const(3)  # the people in seats 1 to 3
_SIZE = const(6)

_USUAL_CAST = b"\3\4\5"  # those of the Normal level
_LEVELS = const(4)
_OPPOSITE = const(2)  # the partner's seat
_ROOM_FOR_A_FACE = "       "
# Where the other players sit, by the number of players.
_PLACES = {
    2: (words.OPPOSITE,),
    3: (words.ON_YOUR_RIGHT, words.ON_YOUR_LEFT),
    4: (words.ON_YOUR_RIGHT, words.OPPOSITE, words.ON_YOUR_LEFT),
}


class Offer:
    """What a game lets the players choose."""

    def __init__(
        self,
        players: tuple[int, ...],
        length_word: int,
        lengths: tuple[int, ...],
        usual_length: int,
        house_words: int,
        house_rules: tuple[int, ...],
        partners: int,
    ) -> None:
        """A length is starting points, or rounds. `house_words` is a list that names the rules in
        `house_rules`, and `partners` is the rule among them that needs four players."""
        self.players = players
        self.length_word = length_word
        self.lengths = lengths
        self.usual_length = usual_length
        self.house_words = house_words
        self.house_rules = house_rules
        self.partners = partners


class NewMatch(Menu):
    """It answers START, EXPLAIN or CLOSED."""

    def __init__(self, chrome: "Chrome", parts: dict[int, bytes], part: int, offer: Offer) -> None:
        super().__init__(chrome, chrome.text[words.NEW_MATCH])
        self._parts = parts
        self._part = part
        self._offer = offer
        self.choices = bytearray(parts.get(part, b""))
        self._first_seat_item = 0
        if not self._choices_are_sound():
            self.choices[:] = bytes((4, offer.usual_length, 0)) + _USUAL_CAST

    def players(self) -> int:
        return self.choices[_PLAYERS]

    def length(self) -> int:
        return self.choices[_LENGTH]

    def house(self) -> int:
        """The house rules that are on, as the game's own bits."""
        house = 0
        for bit, rule in enumerate(self._offer.house_rules):
            if self.choices[_HOUSE] >> bit & 1 and self._is_offered(rule):
                house |= rule
        return house

    def bots(self) -> bytes:
        return bytes(self.choices[_CAST : _CAST + self.players() - 1])

    def items(self) -> "list[Item]":
        text, offer = self.chrome.text, self._offer
        items: list[Item] = [words.START]
        if len(offer.players) > 1:
            items.append(self._number(words.PLAYERS, _PLAYERS, offer.players))
        levels = {person // PEOPLE_A_LEVEL for person in self.bots()}
        level = words.LEVELS + min(levels) if len(levels) == 1 else words.MIXED
        items.append((text[words.LEVEL], text[level], self._change_level))
        self._first_seat_item = len(items)
        for seat in range(1, self.players()):
            items.append(self._seat(seat))
        items.append(self._number(offer.length_word, _LENGTH, offer.lengths))
        for bit, rule in enumerate(offer.house_rules):
            if self._is_offered(rule):
                items.append(self._switch(bit))
        return items + [words.EXPLAIN]

    def key(self, role: int, repeat: bool) -> int | None:
        answer = super().key(role, repeat)
        self._parts[self._part] = bytes(self.choices)
        return answer

    def draw_items(self, canvas: "Canvas", top: int, row: int) -> None:
        """A seat's item also has a portrait and, but for a partner's, where the seat is."""
        super().draw_items(canvas, top, row)
        chrome = self.chrome
        x = chrome.left + 4
        for seat, person in enumerate(self.bots(), 1):
            index = self._first_seat_item + seat - 1
            y = top + (index - self._first) * row
            if not top <= y <= chrome.bottom - row:
                continue
            draw_portrait(canvas, person, x, y + (row - art.SMALL_FACE) // 2, art.SMALL_FACE)
            if not self._is_partner(seat):
                ink = colours.NIGHT if index == self.selected else colours.MIST
                y += (row + chrome.line) // 2 - art.SMALL_LINE - (0 if chrome.compact else 1)
                place = chrome.text[_PLACES[self.players()][seat - 1]]
                canvas.text(art.SMALL, place, x + 72, y, 80, ink)

    def _choices_are_sound(self) -> bool:
        choices, offer = self.choices, self._offer
        return (
            len(choices) == _SIZE
            and choices[_PLAYERS] in offer.players
            and choices[_LENGTH] in offer.lengths
            and choices[_HOUSE] < 1 << len(offer.house_rules)
            and len({person for person in choices[_CAST:] if person < YOU}) == _SIZE - _CAST
        )

    def _is_offered(self, rule: int) -> bool:
        return rule != self._offer.partners or self.players() == 4

    def _is_partner(self, seat: int) -> bool:
        return seat == _OPPOSITE and self.house() & self._offer.partners > 0

    def _item(self, label: str, value: str, index: int, values: "Sequence[int]") -> "Item":
        """An item that steps one byte of the choices through some values."""

        def change(step: int) -> None:
            self.choices[index] = cycled(values, self.choices[index], step)

        return label, value, change

    def _number(self, word: int, index: int, values: "Sequence[int]") -> "Item":
        return self._item(self.chrome.text[word], str(self.choices[index]), index, values)

    def _switch(self, bit: int) -> "Item":
        text, house = self.chrome.text, self.choices[_HOUSE]
        label = text[self._offer.house_words + bit]
        value = text[words.OFF_ON + (house >> bit & 1)]
        return self._item(label, value, _HOUSE, (house, house ^ 1 << bit))

    def _seat(self, seat: int) -> "Item":
        text, index = self.chrome.text, _CAST + seat - 1
        person, seated = self.choices[index], list(self.choices[_CAST:])
        free = [other for other in range(YOU) if other == person or other not in seated]
        name = text[words.NAMES + person]
        if self._is_partner(seat):
            name = text[words.PARTNER] % name
        level = text[words.LEVELS + person // PEOPLE_A_LEVEL]
        return self._item(_ROOM_FOR_A_FACE + name, level, index, free)

    def _change_level(self, step: int) -> None:
        level = (self.choices[_CAST] // PEOPLE_A_LEVEL + step) % _LEVELS
        first = level * PEOPLE_A_LEVEL
        self.choices[_CAST:] = bytes(range(first, first + PEOPLE_A_LEVEL))
