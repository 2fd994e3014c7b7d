"""Presses random keys on the whole firmware, from main.py down to the pins. Unix port only.

It shares the capped heap with the firmware, so it keeps nothing and only prints what it sees:

    @ presses screen-id screen-class flaws [live-bytes save-in-hex]
"""

import gc
import os
import sys
from random import choice, getrandbits, randint, randrange, seed

import micropython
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

app = None
presses = 0


def run(count, number):
    seed(number)
    virtual_pico.install()
    sys.modules["os"] = _SeededOs
    from handheld import scheduler

    def watched(device, started, run=scheduler.run):
        global app
        app = started
        try:
            run(device, app)
        except Exception as error:
            if type(error).__name__ != "_Answered" and error.args != ("provoked",):
                sys.print_exception(error)
                micropython.mem_info(1)  # a MemoryError is mostly a matter of where the holes are
                sys.exit(1)
            raise
        finally:
            app = None

    scheduler.run = watched
    virtual_pico.run_firmware(_edges(count))


class _SeededOs:
    """Entropy that follows the seed, so that a failure can be repeated."""

    listdir, mkdir, remove, rename = os.listdir, os.mkdir, os.remove, os.rename

    def urandom(count):
        return bytes(getrandbits(8) for _ in range(count))


def _edges(count):
    crashes = 0
    while presses < count:
        mood = choice(_MOODS)
        # Now and then long enough without the menu to see a match through.
        for _ in range(1200 if b"\7" not in mood and not randrange(60) else randint(5, 40)):
            _observe()
            if crashes < min(4, presses // 200):  # early, since a restart would hide a leak
                crashes += 1
                app.key = lambda role, repeat: {}["provoked"]
            if presses > 50 and not randrange(4):  # the first screens show only once
                _type_ahead(mood)
            yield from _press(_key(mood))
    _observe()


def _key(mood):
    global presses
    presses += 1
    roles = app.device.keys.roles
    key = roles.find(bytes((choice(mood),)))
    return randrange(len(roles)) if key < 0 else key


def _type_ahead(mood):
    """Presses that queue up while the firmware is busy, and reach it with no frame between."""
    pico = virtual_pico.Pico.current
    for _ in range(randint(1, 16)):
        pin = pico.board.KEY_PINS[_key(mood)]
        for down in True, False:
            pico.set_key(pin, down)
            pico.spend(25_000)


def _press(key):
    other = (key + randint(1, 3)) % len(app.device.keys.roles)
    odd = randrange(400)
    if odd < 8:  # a bouncing contact
        yield key, True, 1
        yield key, False, 1
    yield key, True, 900 if odd < 4 else 15_000 if odd == 8 else 25  # held, stuck or tapped
    if odd > 392:  # two keys at once
        yield other, True, 25
        yield other, False, 1
    yield key, False, 70_000 if odd == 9 else choice(_GAPS_MS)  # the longest wait ends in sleep


def _observe():
    if not app.screens:
        return
    name = type(app.screens[-1]).__name__
    print("@", presses, id(app.screens[-1]), name, app.canvas.flaws, end=" ")
    app.canvas.flaws = 0
    at_rest = virtual_pico.Pico.current.halted and name != "Crash"
    if at_rest and (name == "Title" or not randrange(16)):
        assert not app._store.failing
        gc.collect()
        print(
            gc.mem_alloc(), sys.modules["handheld.storage.record"].encode(app.state).hex(), end=""
        )
    print()
