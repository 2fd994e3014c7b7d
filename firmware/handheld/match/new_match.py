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
PLAYERS = const(0)
LENGTH = const(1)  # starting points, or rounds
HOUSE = const(2)
CAST = const(3)  # the people in seats 1 to 3

_LEVELS = const(4)
_SIDES = (b"\1", b"\0\2", b"\0\1\2")  # of `words.SIDES`, for 2, 3 and 4 players
_ROOM_FOR_A_FACE = "       "


class NewMatch(Menu):
    """It answers START, EXPLAIN or CLOSED."""

    def __init__(
        self,
        chrome: "Chrome",
        parts: dict[int, bytes],
        part: int,
        players: tuple[int, ...],
        lengths: tuple[int, tuple[int, ...], int],
        house: tuple[int, int, int],
    ) -> None:
        """`lengths` is a word, the values and the usual one. `house` is the first rule's word, the
        number of rules, and the bit of the one that makes partners."""
        super().__init__(chrome, chrome.text[words.NEW_MATCH])
        self._parts, self._part = parts, part
        self._players, self._lengths, self._house = players, lengths, house
        self.choices = choices = bytearray(parts.get(part, b""))
        if not (
            len(choices) == CAST + 3
            and choices[PLAYERS] in players
            and choices[LENGTH] in lengths[1]
            and not choices[HOUSE] >> house[1]
            and len({person for person in choices[CAST:] if person < YOU}) == 3
        ):
            choices[:] = bytes((4, lengths[2], 0, 3, 4, 5))

    def items(self) -> "list[Item]":
        text, choices = self.chrome.text, self.choices
        players, (word, count, partners) = choices[PLAYERS], self._house
        items: list[Item] = [words.START]
        if len(self._players) > 1:
            items.append(self._item(words.PLAYERS, PLAYERS, self._players))
        levels = {person // PEOPLE_A_LEVEL for person in choices[CAST : CAST + players - 1]}
        level = words.LEVELS + min(levels) if len(levels) == 1 else words.MIXED
        items.append((text[words.LEVEL], text[level], self._change_level))
        self._seats_at = len(items)
        for seat in range(1, players):
            items.append(self._seat(seat, seat == 2 and players == 4 and choices[HOUSE] & partners))
        items.append(self._item(self._lengths[0], LENGTH, self._lengths[1]))
        for rule in range(count):
            if 1 << rule != partners or players == 4:
                shown = text[words.OFF_ON + (choices[HOUSE] >> rule & 1)]
                items.append(
                    self._item(
                        word + rule, HOUSE, (choices[HOUSE], choices[HOUSE] ^ 1 << rule), shown
                    )
                )
        return items + [words.EXPLAIN]

    def key(self, role: int, repeat: bool) -> int | None:
        answer = super().key(role, repeat)
        self._parts[self._part] = bytes(self.choices)
        return answer

    def draw_items(self, canvas: "Canvas", top: int, row: int) -> None:
        super().draw_items(canvas, top, row)
        chrome, choices = self.chrome, self.choices
        partners = choices[PLAYERS] == 4 and choices[HOUSE] & self._house[2]
        for seat, side in enumerate(_SIDES[choices[PLAYERS] - 2]):
            index = self._seats_at + seat
            x, y = chrome.left + 4, top + (index - self._first) * row
            if top <= y <= chrome.bottom - row:
                face_y = y + (row - art.SMALL_FACE) // 2
                draw_portrait(canvas, choices[CAST + seat], x, face_y, art.SMALL_FACE)
                if not (partners and side == 1):
                    ink = colours.NIGHT if index == self.selected else colours.MIST
                    y += (row + chrome.line) // 2 - art.SMALL_LINE - (not chrome.compact)
                    canvas.text(art.SMALL, chrome.text[words.SIDES + side], x + 72, y, 80, ink)

    def _item(self, word: int, index: int, values: "Sequence[int]", shown: str = "") -> "Item":
        choices = self.choices

        def change(step: int) -> None:
            choices[index] = cycled(values, choices[index], step)

        return self.chrome.text[word], shown or str(choices[index]), change

    def _seat(self, seat: int, partner: int) -> "Item":
        text, index = self.chrome.text, CAST + seat - 1
        person, seated = self.choices[index], list(self.choices[CAST:])
        free = [other for other in range(YOU) if other == person or other not in seated]
        item = self._item(
            words.NAMES + person, index, free, text[words.LEVELS + person // PEOPLE_A_LEVEL]
        )
        assert not isinstance(item, int)
        name = text[words.PARTNER] % item[0] if partner else item[0]
        return _ROOM_FOR_A_FACE + name, item[1], item[2]

    def _change_level(self, step: int) -> None:
        first = (self.choices[CAST] // PEOPLE_A_LEVEL + step) % _LEVELS * PEOPLE_A_LEVEL
        self.choices[CAST:] = bytes(range(first, first + PEOPLE_A_LEVEL))
