"""Random keys that bounce, stick, queue up and come two at once. For CPython and MicroPython."""

from binascii import crc32
from random import choice, getrandbits, randint, randrange

from assets import words

# How likely each role is (left, right, up, down, ok, back, sort, menu). Even odds alone would
# seldom get out of the menus, so the mood changes every few presses.
_MOODS = (
    b"\0\1\2\3\4\5\6\7",
    b"\0\1\1\1\1\2\3\3\4\4\4\7",
    b"\0\1\1\2\3\4\4\4\4\4\4\4\4\4\4\4\4\5\6",
    b"\1\4\4\4\4\4\4\4\4\4\4\4",
    b"\1\4\4\4\4\4\4\4\4\4\4\4",
)
_GAPS_MS = (25, 25, 25, 25, 40, 60, 60, 100, 300, 1000)
_RIGHT, _DOWN, _OK, _MENU = 1, 3, 4, 7
_RESETS = words.SWITCH_TO_101, words.SWITCH_TO_CLASSIC, words.PUZZLES
_CRASHES = (200, 400, 600, 800)  # in presses, and early: a later restart would hide a leak


class RandomKeys:
    """`chosen` counts, by a hash of a menu's item, the errands that have ended at it, and is best
    kept from one walk to the next. With `stay`, nothing is chosen that resets the chip.
    `observe()` is called as each screen is first drawn, and after each press."""

    def __init__(self, pico, observe, chosen, presses=0, stay=False):
        self.presses = presses
        self.app = None
        self._pico, self._observe, self._chosen, self._stay = pico, observe, chosen, stay
        self._crash_due, self._shown = False, 0

    def attach(self, app):
        """Play on this app, which is made to crash a few times."""
        deliver, present = app.key, app.shell.glass.present

        def key(role, repeat):
            if self._crash_due:
                self._crash_due = False
                raise KeyError("provoked")
            screen = app.shell.screen
            if self._stay and role == _OK and type(screen).__name__ == "Title":
                if screen.items()[screen.selected] in _RESETS:
                    return
            deliver(role, repeat)

        def drawn():
            present()
            if self._shown != id(app.shell.screen):
                self._shown = id(app.shell.screen)
                self._observe()

        self.app, app.key, app.shell.glass.present = app, key, drawn

    def edges(self, last):
        """(key, down, ms until the next), up to about press `last`."""
        self._observe()
        for _ in range(randint(1, 5)):  # about the place where the walk starts
            yield from self._press_all(self._errand())
        while self.presses < last:
            mood = choice(_MOODS)
            # Now and then long enough without the menu to see a match through.
            for _ in range(1200 if b"\7" not in mood and not randrange(60) else randint(5, 40)):
                if self.presses > 50 and not randrange(4):  # the first screens show only once
                    self._type_ahead(mood)
                errand = b"\7" in mood and not randrange(4)
                yield from self._press_all(self._errand() if errand else (choice(mood),))
                if self.presses >= last:
                    break

    def _press_all(self, roles):
        for role in roles:
            yield from self._press(self._key(role))
            self._observe()

    def _errand(self):
        """Open a menu, and choose its least chosen item: single keys would seldom get far."""
        if not self._items():
            yield _MENU
        if self._items():
            step = _DOWN if self.app.device.has(_DOWN) else _RIGHT
            yield from [step] * self._steps_to_least_chosen() + [_OK]

    def _items(self):
        screen = self.app.shell.screen
        return hasattr(screen, "items") and screen.items()

    def _steps_to_least_chosen(self):
        chosen, game = self._chosen, self.app.store.state.settings.game
        labels = [str(item) if isinstance(item, int) else item[0] for item in self._items()]
        slots = [crc32(label.encode(), game) % len(chosen) for label in labels]
        at = min(range(len(slots)), key=lambda at: (chosen[slots[at]], getrandbits(8)))
        chosen[slots[at]] = min(chosen[slots[at]] + 1, 255)
        return (at - self.app.shell.screen.selected) % len(slots)

    def _key(self, role):
        self.presses += 1
        self._crash_due |= self.presses in _CRASHES
        roles = self.app.device.keys.roles
        key = roles.find(bytes((role,)))
        return randrange(len(roles)) if key < 0 else key

    def _type_ahead(self, mood):
        """Presses that queue up while the firmware is busy, and reach it with no frame between."""
        pico = self._pico
        for _ in range(randint(1, 16)):
            pin = pico.board.KEY_PINS[self._key(choice(mood))]
            for down in True, False:
                pico.set_key(pin, down)
                pico.spend(25_000)

    def _press(self, key):
        other = (key + randint(1, 3)) % len(self.app.device.keys.roles)
        odd = randrange(400)
        if odd < 8:  # a bouncing contact
            yield key, True, 1
            yield key, False, 1
        yield key, True, 900 if odd < 4 else 15_000 if odd == 8 else 25  # held, stuck or tapped
        if odd > 392:  # two keys at once
            yield other, True, 25
            yield other, False, 1
        yield key, False, 70_000 if odd == 9 else choice(_GAPS_MS)  # the longest ends in sleep
