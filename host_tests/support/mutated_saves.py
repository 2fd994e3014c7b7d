"""Boot from mutated saves, in the working directory. Runs on CPython and on MicroPython."""

import os
import random

from handheld.storage import decoder, record
from handheld.storage.state import State
from host_tests.support.saved_games import (
    booted,
    check_possible,
    describe,
    lay_out_rack,
    mended,
    play_round,
)
from okey.bots import HARD, decide
from okey.rules import Rules

_EDGES = (0, 1, 2, 3, 4, 5, 0x0E, 0x0F, 0x1F, 0x2F, 0x3F, 0x40, 0x7F, 0x80, 0xFF)
_MATCH_AT = 110  # about where the packed match starts


def run(count, seed):
    """Returns how many boots ended each way. Three mutations in four get a mended checksum."""
    random.seed(seed)
    bodies = _real_saves(seed)
    fallback = describe(decoder.decode(bodies[1]))
    os.mkdir("saves")
    seen = {}
    for number in range(count):
        good = record.seal(8, random.choice(bodies))
        data = good
        while data == good:
            data = _mutate(good, bodies)
            if number % 4:
                data = mended(data)
        files = [data, record.seal(7, bodies[1])] if number % 3 else [data]
        outcome = _boot_from(files, fallback)
        assert number % 4 or outcome in ("lost", "restored_older"), "the checksum missed it"
        seen[outcome] = seen.get(outcome, 0) + 1
    return seen


def _real_saves(seed):
    state = State()
    state.settings.language = "en"
    bodies = [record.encode(state)]
    for rules in Rules(4, 6, 31), Rules(3, 6, 1), Rules(2, 6):
        state.start_match(rules, b"\2\1\0", seed + rules.players)
        while True:
            lay_out_rack(state)
            bodies += [record.encode(state) for _ in play_round(state)]
            if state.match.over:
                break
            state.match.next_round()
        state.settings.key_roles = b"\0\1\4\7"
    return bodies


def _mutate(data, bodies):
    data = bytearray(data)
    for _ in range(random.choice((1, 1, 1, 2, 5))):
        if not data:
            break
        # Half of the changes fall in the match, where most can go wrong.
        first = _MATCH_AT if random.getrandbits(1) and len(data) > _MATCH_AT else 0
        at = random.randrange(first, len(data))
        kind = random.randrange(9)
        if kind < 2:
            data[at] ^= 1 << random.randrange(8)
        elif kind == 2:
            data[at] = random.choice(_EDGES)
        elif kind == 3:
            data[at] = random.getrandbits(8)
        elif kind == 4:
            data = data[:at]
        elif kind == 5:
            data[at : at + random.randint(1, 4)] = b""
        elif kind == 6:
            data[at:at] = bytes(random.getrandbits(8) for _ in range(random.randint(1, 4)))
        elif kind == 7:
            data[at:at] = bytes(data[at : at + 2]) * random.choice((1, 3, 40, 1500, 3000))
        else:
            data[at:] = random.choice(bodies)[max(0, at - 9) :] + b"...."
    return bytes(data)


def _boot_from(files, fallback):
    for name in os.listdir("saves"):
        os.remove("saves/" + name)
    for slot, data in enumerate(files):
        with open("saves/%d.sav" % slot, "wb") as file:
            file.write(data)
    store = booted()
    state = store.state
    outcome = store.take_notice() or "accepted"
    check_possible(state)
    if outcome == "accepted":
        # Every byte means something: nothing was ignored or quietly put right.
        assert record.encode(state) in [data[9:-4] for data in files]
    elif len(files) == 2:
        assert describe(state) == fallback
    _check_refusal_is_deliberate(files[0])
    _check_play_goes_on(store)
    if outcome == "newer":
        with open("saves/0.sav", "rb") as file:
            assert file.read() == files[0]
    return outcome


def _check_refusal_is_deliberate(data):
    """The store survives any exception, which would hide a missing check."""
    try:
        decoder.decode(decoder.unseal(data)[2])
    except ValueError:
        pass


def _check_play_goes_on(store):
    state = store.state
    match = state.match
    if match and not match.round.over:
        state.apply(match.round.turn, decide(HARD, match.view(match.round.turn)))
    elif match and not match.over:
        match.next_round()
    state.settings.meter = not state.settings.meter
    store.save()
    again = booted()
    assert describe(again.state) == describe(state), "the next save was lost"
    assert again.take_notice() is None, "the player was told twice"
