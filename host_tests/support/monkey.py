"""Presses random keys on the whole firmware, from main.py down to the pins. Unix port only.

It shares the capped heap with the firmware, so it keeps little and of a fixed size.
"""

import gc
import random
import sys

import virtual_pico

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
_STAGES = 10


class _Provoked(Exception):
    pass


class _Monkey:
    def __init__(self, presses):
        self.presses = presses
        self.pressed = self.provoked = 0
        self.app = self.screen = self.round = None
        self.stays = {}  # by screen class, the most presses that one visit took
        self.clipped = {}  # by screen class, the press at which it first did not fit
        self.arrived_at = self.dealt_at = self.longest_deal = self.deals = self.sleeps = 0
        self.least_at_title = [None] * _STAGES
        self.peak = 0

    def watch(self):
        """Learn of every app that is run, and end the run at any exception but our own."""
        from handheld import scheduler

        run = scheduler.run

        def watched_run(device, app):
            self.app = app
            try:
                run(device, app)
            except Exception as error:
                if not isinstance(error, _Provoked) and type(error).__name__ != "_Answered":
                    sys.print_exception(error)
                    print("at press", self.pressed, "on", [type(s).__name__ for s in app.screens])
                    sys.exit(1)
                raise
            finally:
                self.app = self.screen = None

        scheduler.run = watched_run

    def edges(self):
        while self.pressed < self.presses:
            mood = random.choice(_MOODS)
            length = random.randint(5, 40)
            if b"\7" not in mood and random.randrange(60) == 0:
                length = 1200  # without the menu, long enough to see a match through
            for _ in range(length):
                self._observe()
                if random.randrange(4) == 0:
                    self._type_ahead(mood)
                yield from self._press(self._choose_key(mood))

    def _choose_key(self, mood):
        self.pressed += 1
        roles = self.app.device.keys.roles
        key = roles.find(bytes((random.choice(mood),)))
        return random.randrange(len(roles)) if key < 0 else key

    def _type_ahead(self, mood):
        """Presses that queue up while the firmware is busy, and reach it with no frame between."""
        pico = virtual_pico.Pico.current
        for _ in range(random.randint(1, 16)):
            pin = pico.board.KEY_PINS[self._choose_key(mood)]
            for down in True, False:
                pico.set_key(pin, down)
                pico.spend(25_000)

    def _press(self, key):
        keys = len(self.app.device.keys.roles)
        odd = random.randrange(400)
        if odd < 8:  # a bouncing contact
            yield key, True, 1
            yield key, False, 1
        yield key, True, 900 if odd < 4 else 15_000 if odd == 8 else 25
        if odd > 392:  # two keys at once
            other = (key + random.randrange(1, keys)) % keys
            yield other, True, 25
            yield other, False, 1
        self.sleeps += odd == 9
        yield key, False, 70_000 if odd == 9 else random.choice(_GAPS_MS)

    def _observe(self):
        app = self.app
        if not app.screens:
            return
        screen = app.screens[-1]
        name = type(screen).__name__
        if screen is not self.screen:
            self.screen, self.arrived_at = screen, self.pressed
        self.stays[name] = max(self.stays.get(name, 0), self.pressed - self.arrived_at)
        if app.canvas.flaws:
            app.canvas.flaws = 0
            self.clipped[name] = self.clipped.get(name, self.pressed)
        self.longest_deal = max(self.longest_deal, self.pressed - self.dealt_at)
        if name == "Crash":
            return
        if self.provoked < min(4, self.pressed // 200):  # early, as a restart would hide a leak
            self.provoked += 1
            app.key = _provoke
        match = app.state.match
        if match and match.round.deck != self.round:
            self.round, self.dealt_at = match.round.deck, self.pressed
            self.deals += 1
        if virtual_pico.Pico.current.halted and (name == "Title" or self.pressed % 16 == 0):
            self._check_at_rest(name)

    def _check_at_rest(self, name):
        from handheld.storage import record

        assert not self.app._store.failing, "a save failed"
        record.decode(record.encode(self.app.state))  # whatever the keys did must load again
        gc.collect()
        live = gc.mem_alloc()
        self.peak = max(self.peak, live)
        if name == "Title":
            stage = min(self.pressed * _STAGES // self.presses, _STAGES - 1)
            self.least_at_title[stage] = min(live, self.least_at_title[stage] or live)


def _provoke(role, repeat):
    raise _Provoked("by the monkey")


def run(presses, seed):
    random.seed(seed)
    sys.modules["os"] = _SeededOs()
    virtual_pico.install()
    monkey = _Monkey(presses)
    monkey.watch()
    virtual_pico.run_firmware(monkey.edges())
    return {
        "presses": monkey.pressed,
        "deals": monkey.deals,
        "sleeps": monkey.sleeps,
        "longest_stays": monkey.stays,
        "longest_deal": monkey.longest_deal,
        "clipped": monkey.clipped,
        "live_at_title": monkey.least_at_title,
        "peak": monkey.peak,
    }


class _SeededOs:
    """The `os` module with entropy that follows the seed, so that a failure can be repeated."""

    def __init__(self):
        self._real = __import__("os")

    def __getattr__(self, name):
        return getattr(self._real, name)

    def urandom(self, count):
        return bytes(random.getrandbits(8) for _ in range(count))
