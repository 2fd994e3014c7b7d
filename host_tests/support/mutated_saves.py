"""Boot from mutated saves, in the working directory. Runs on CPython and on MicroPython."""

import os
import random

from handheld.cup import tables as cup
from handheld.luck import expert_replay
from handheld.luck.ledger import MOST_POINTS, Ledger
from handheld.puzzles import progress as puzzles
from handheld.storage import decoder, format1, record
from handheld.storage.state import CHOICES, KIND, LUCK, PUZZLES
from handheld.storage.store import ASIDE, Store
from host_tests.support.saved_games import (
    body_of,
    booted,
    check_possible,
    describe,
    is_session,
    lay_out_rack,
    mended,
    notices,
    play_everything,
    play_move,
    play_round,
    resumed,
    sit_down,
    slices,
    start_match,
    start_round,
)
from okey.match import Match
from okey.rules import Rules

_EDGES = (0, 1, 2, 3, 4, 5, 0x0E, 0x0F, 0x1F, 0x2F, 0x3F, 0x40, 0x7F, 0x80, 0xFF)


def run(count, seed, paths, play=True):
    """Returns how many boots ended each way. Three mutations in four get a mended checksum.

    They are of the saves at `paths` and, with `play`, of some games. One in five is of format 1.
    """
    random.seed(seed)
    bodies, old = _real_saves(seed) if play else [], []
    for path in paths:
        data = _read(path)
        if data[4] == 1:
            old.append(data)
        else:
            bodies.append(data[9:-4])
    os.mkdir("saves")
    seen = {}
    for number in range(count):
        body = random.choice(bodies)
        good = record.seal(8, body) if number % 5 else random.choice(old)
        data = good
        while data == good:
            if number % 5 and number % 2:
                data = record.seal(8, mutate_a_part(body, bodies))
            elif number % 20 == 2:  # the version
                data = mended(good[:4] + bytes((random.choice(_EDGES),)) + good[5:])
            elif number % 4:
                data = mended(_mutate(good, bodies))
            else:
                data = _mutate(good, bodies)
        files = [data]
        if number % 3 and number % 5:
            files.append(record.seal(0, random.choice(bodies)))
        elif number % 3:
            earlier = random.choice(old)
            files.append(mended(earlier[:5] + bytes(4) + earlier[9:]))
        outcome = _boot_from(files)
        assert number % 4 or outcome in ("lost", "restored_older"), "the checksum missed it"
        seen[outcome] = seen.get(outcome, 0) + 1
    return seen


def run_with_changes(count, seed):
    """Mutate one of the four files of two large saves, with its checksum mended."""
    random.seed(seed)
    store, folders = booted(), []
    for _ in play_everything(store, seed):
        if len(store.own) == 4 and not random.randrange(20):
            folders.append([_read(path) for path in store.own])
    seen = {}
    for _ in range(count):
        files = random.choice(folders)[:]
        at = random.randrange(len(files))
        files[at] = mended(_mutate(files[at], [data[9:-4] for data in files]))
        store = _booted_from(files)
        told = notices(store)
        outcome = told[-1] if told else "accepted"
        seen[outcome] = seen.get(outcome, 0) + 1
        _check_other_parts_are_read(store.state)
        _check_play_goes_on(store)
    return seen


def _read(path):
    with open(path, "rb") as file:
        return file.read()


def _real_saves(seed):
    store = Store()  # which has read no files, and so writes none
    store.state.settings.language = "en"
    store.state.parts[CHOICES] = b"\4\6\0\6\4\2"
    bodies = [body_of(store)]
    for rules in Rules(4, 6, 31), Rules(3, 6, 1), Rules(2, 6):
        start_match(store, Match(rules, seed + rules.players), b"\6\4\2")
        while True:
            bodies += [body_of(store) for _ in play_round(store)]
            if store.session.match.over:
                break
            start_round(store, seed)
        store.state.settings.key_roles = b"\0\1\4\7"
    store = Store()
    everything = [body_of(store) for _ in play_everything(store, seed)]
    return bodies + [random.choice(everything) for _ in range(2 * len(bodies))]


def mutate_a_part(body, bodies):
    """With its length mended, so that the change gets past the decoder. Most fall in a match."""
    state = decoder.decode(body)
    parts = sorted(state.parts)
    part = random.choice(parts + 3 * list(filter(is_session, parts)))
    state.parts[part] = _mutate(state.parts[part], bodies)[:0xFFFF]
    return record.encode(state)


def _mutate(data, bodies):
    data = bytearray(data)
    for _ in range(random.choice((1, 1, 1, 2, 5))):
        if not data:
            break
        at = random.randrange(len(data))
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


def _booted_from(files):
    for name in os.listdir("saves"):
        if name == ASIDE:
            for kept in os.listdir("saves/" + ASIDE):
                os.remove("saves/%s/%s" % (ASIDE, kept))
        else:
            os.remove("saves/" + name)
    for slot, data in enumerate(files):
        with open("saves/%d.sav" % slot, "wb") as file:
            file.write(data)
    store = booted()
    _visit_each_match(store)
    return store


def _boot_from(files):
    store = _booted_from(files)
    told = notices(store)
    outcome = told[-1] if told else "accepted"
    mutated, impossible = _read_with_no_mercy(files[0])
    fallback = _read_with_no_mercy(files[1])[0] if len(files) == 2 else None
    if outcome == "accepted":
        # Every byte means something: nothing was ignored or quietly put right.
        body = body_of(store)
        assert body in [data[9:-4] for data in files] or files[0][4] == 1
        assert body in [record.encode(state) for state in (mutated, fallback) if state]
    elif mutated and impossible and outcome != "kept_aside":
        _check_only_those_games_went_back(store.state.parts, mutated, impossible, fallback)
    elif fallback:
        assert body_of(store) == record.encode(fallback)
    _check_other_parts_are_read(store.state)
    _check_play_goes_on(store)
    if outcome == "newer":
        assert _read("saves/0.sav") == files[0]
    if outcome == "kept_aside":
        (name,) = os.listdir("saves/" + ASIDE)
        assert _read("saves/%s/%s" % (ASIDE, name)) == files[0]
    return outcome


def _visit_each_match(store):
    first = store.session.part if store.session else 0
    for part in sorted(filter(is_session, store.state.parts)) + [first]:
        sit_down(store, part)
        check_possible(store)


def _read_with_no_mercy(data):
    """A file's state, and its impossible matches. The store survives any exception, which would
    hide a missing check; this takes only a ValueError for a refusal."""
    try:
        version, _, body = decoder.unseal(data)
        state = format1.migrate(body) if version == 1 else decoder.decode(body)
    except ValueError:
        return None, []
    if record.BASE in state.parts:  # changes, to a file that is not there
        return None, []
    impossible = []
    for part in filter(is_session, state.parts):
        try:
            resumed(Store(), part, state.parts[part])
        except ValueError:
            impossible.append(part)
    return state if version <= record.VERSION else None, impossible


def _check_only_those_games_went_back(parts, mutated, impossible, fallback):
    games = [part & ~KIND for part in impossible]
    for part in range(256):
        if part & ~KIND in games and fallback:
            wanted = fallback.parts.get(part)
        else:
            wanted = None if part in impossible else mutated.parts.get(part)
        assert parts.get(part) == wanted, part


def _check_other_parts_are_read(state):
    """Their readers take any bytes, and give only what is possible."""
    assert 0 <= cup.trophies(state) <= cup.TABLE_COUNT
    ledger = Ledger(state.parts.get(LUCK, b""))
    assert (
        max(abs(ledger.persons_points), abs(ledger.experts_points)) <= MOST_POINTS * ledger.rounds
    )
    progress = puzzles.Progress(state.parts.get(PUZZLES, b""))
    assert 0 <= progress.number <= 300 >= progress.count() and progress.next_unsolved(0) <= 300
    assert puzzles.Progress(progress.pack()).pack() == progress.pack()
    if ledger.matches and not random.randrange(4):  # far enough for the expert to be at work
        list(zip(range(140), slices(expert_replay.compare(state.parts))))


def _check_play_goes_on(store):
    if matches := sorted(filter(is_session, store.state.parts)):
        part = random.choice(matches)
        match, store.state.settings.game = sit_down(store, part).match, part & ~KIND
        if not match.round.over:
            # A rack that is not the hand is laid out again when the table is set.
            lay_out_rack(store.session)
            play_move(store)
        elif not match.over:
            match.next_round()
    sit_down(store, store.state.playing())
    store.state.settings.meter = not store.state.settings.meter
    store.save()
    again = booted()
    assert describe(again) == describe(store), "the next save was lost"
    _visit_each_match(again)
    assert notices(again) == [], "the player was told twice"
