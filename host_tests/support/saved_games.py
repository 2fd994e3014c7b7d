"""Games to save, and checks on what was loaded. Runs on CPython and on MicroPython.

These drive the real sessions and the real flow that resumes one, with no screen.
"""

import struct
import sys
from binascii import crc32

from handheld.cup import tables as cup
from handheld.game import GAMES
from handheld.luck import expert_replay
from handheld.luck.ledger import Ledger
from handheld.match import resuming, statistics, unpacking
from handheld.puzzles import progress as puzzles
from handheld.storage import paced as pacing
from handheld.storage import record, recovery
from handheld.storage.state import (
    CHOICES,
    CUP_MATCH,
    IN_CUP,
    KIND,
    LUCK,
    MATCH,
    RESTART,
    STATISTICS,
)
from handheld.storage.store import Store
from handheld.table.rack import Rack
from okey.bots import HARD, decide
from okey.match import Match
from okey.rng import ALL_TILES
from okey.rules import Rules
from okey.yuzbir import bots as bots_101
from okey.yuzbir.match import Match as Match101
from okey.yuzbir.moves import UNDO
from okey.yuzbir.rules import Rules as Rules101

CLASSIC, YUZBIR = 0, 1
SESSIONS = (MATCH, CUP_MATCH)  # the kinds of part that hold one
HARD_BOTS = b"\6\7\10"
NOTICES = (None, "restored_older", "lost", "newer", "write_failed", "battery_low", "kept_aside")
COUNTS = "matches matches_won rounds rounds_won joker_finishes pair_finishes streak best_streak"
# A commit of littlefs is a page of 256 bytes, of which its tags, time and checksums take 36.
ONE_PAGE_BYTES = 220
_NAMES = ("classic", "yuzbir")
_OWN_FACTS = {
    "classic": "last_move shown_by",
    "yuzbir": "owners opened openings penalties drawn must_lay doubles void",
}
_DEFAULT_CHOICES = b"\4\x14\0\3\4\5"


def resolve(reference):
    module, _, name = reference.partition(":")
    __import__(module)
    return getattr(sys.modules[module], name) if name else sys.modules[module]


def slices(task):
    """Run a task as the shell does, yielding between its slices of work."""
    reply = None
    while True:
        try:
            wish = task.send(reply)
        except StopIteration as done:
            return done.value
        if isinstance(wish, str):
            reply = resolve(wish)
        else:
            reply = (yield) if wish is None else (yield from slices(wish))


def finish(task):
    steps = slices(task)
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return done.value


def kind_of(part):
    return resolve(resolve(GAMES[part & ~KIND]).session)


def is_session(part):
    return part & KIND in SESSIONS and part & ~KIND < len(GAMES)


def resumed(store, part, data):
    """The session in these bytes, with no falling back: raises whatever they provoke."""
    kind = kind_of(part)
    return unpacking.resume(kind, resolve(kind.game.unpack), store, part, data)


def booted(root=".", kind=Store):
    """A store that has loaded the saves under `root`, the flash, and resumed any match."""
    store = kind("%s/saves" % root)
    recovery.load(store)
    sit_down(store, store.state.playing())
    return store


def paced(flash):
    """The same with the handheld's own store, on a clock that only this flash's erases move."""
    pacing.ticks_ms = lambda: flash.busy_ms
    return booted(kind=lambda folder: pacing.PacedStore(folder, bytearray(1)))


def sit_down(store, part):
    """Leave any session for the one in this part, if there is one."""
    if store.session:
        store.state.parts[store.session.part] = store.session.pack()
    store.session = None
    if part in store.state.parts:
        store.session = finish(resuming.best_session(store, kind_of(part), part))
    return store.session


def notices(store):
    """What the player would be told, which is then forgotten."""
    told = [NOTICES[notice] for notice in store.notices]
    store.notices.clear()
    return told


def body_of(store):
    if store.session:
        store.state.parts[store.session.part] = store.session.pack()
    return record.encode(store.state)


def mended(data):
    """A save file's bytes with the checksum that they ought to have."""
    return data[:-4] + struct.pack("<I", crc32(data[:-4]))


def make_newer(path):
    """Turn a save file into one of a later version, with a longer body."""
    data = path.read_bytes()
    path.write_bytes(mended(data[:4] + bytes((record.VERSION + 1,)) + data[5:] + b"more"))


def give_rounds(store, level, rounds, game=CLASSIC):
    """Statistics of that many rounds, none of them won."""
    data = bytearray(64)
    struct.pack_into("<H", data, 16 * level + 4, rounds)
    store.state.parts[STATISTICS + game] = bytes(data)


def start_match(store, match, bots=HARD_BOTS, part=MATCH, lesson=0):
    sit_down(store, 0)
    store.state.settings.game = part & ~KIND
    store.session = kind_of(part)(store, part, match, bots[: len(match.scores) - 1], lesson)
    lay_out_rack(store.session)


def start_round(store, seed):
    """Deal the next round, of a new four-player match if need be. Nothing is saved yet."""
    session = store.session
    if session and not session.match.over:
        session.match.next_round()
        lay_out_rack(session)
    else:
        start_match(store, Match(Rules(), seed))


def play_move(store, move=None):
    """Make one move and save it, as the table does."""
    session = store.session
    seat = session.match.round.turn
    view = session.match.view(seat)
    if session.game.number == CLASSIC:
        move = move or decide(HARD, view)
    else:
        if not hasattr(session, "chances"):
            finish(session.find_chances())  # as the table does when it is set
        move = move or finish(bots_101.think(bots_101.NORMAL, view))
    finish(session.play([move]))
    store.save()


def play_round(store):
    """Play the dealt round to its end, yielding after each of the handheld's saves."""
    session = store.session
    played, rack = session.match.round, session.rack
    undone = False
    while not played.over:
        seat = played.turn
        play_move(store)
        yield
        if seat == 0 and not played.over:  # a pause for thought, with the cursor moved
            rack.cursor = (rack.cursor + 5) % len(rack.slots)
            store.save()
            yield
        if not undone and is_laying(store):
            undone = True
            play_move(store, UNDO)
            yield


def is_laying(store):
    """Whether the person is in the middle of a lay in 101."""
    played = store.session.match.round if store.session else None
    return bool(getattr(played, "lays", None)) and played.turn == 0 and not played.over


def play_everything(store, seed):
    """Fill every part, game by game. Yields what each save was for, after it."""
    parts = store.state.parts
    for game, match in enumerate((Match(Rules(), seed), Match101(Rules101(), seed))):
        sit_down(store, 0)
        store.state.settings.game, parts[RESTART] = game, b""
        store.save()
        yield "restart"
        del parts[RESTART]
        parts[CHOICES + game] = bytes((4, (20, 5)[game], 0)) + HARD_BOTS
        start_match(store, match, part=MATCH + game)
        yield from _named(store, _NAMES[game], play_round(store))
        start_round(store, seed)
        yield from _named(store, _NAMES[game], zip(range(40), play_round(store)))
        length, house, people = resolve(GAMES[game]).cup_tables[0]
        while not cup.trophies(store.state):
            seed += 1000
            kind, rules = (Match101, Rules101(length, house)) if game else (Match, Rules(4, length))
            start_match(store, kind(rules, seed), bytes(people), CUP_MATCH + game)
            parts[IN_CUP + game] = b""
            while True:
                yield from _named(store, "cup", play_round(store))
                if store.session.match.over:
                    break
                start_round(store, seed)
        yield from _compare_a_deal(store) if game == CLASSIC else _answer_puzzles(store)


def _answer_puzzles(store):
    progress, rack = puzzles.Progress(b""), Rack(11)
    for number, right in (1, True), (300, False), (150, None):
        rack.slots[:15] = bytes(ALL_TILES[number % 90 :][:15])
        progress.begin(number, rack)
        if right is not None:
            progress.finish(right)
        store.state.parts[progress.part] = progress.pack()
        store.save()
        yield "puzzle"


def _named(store, name, saves):
    for _ in saves:
        match = store.session.match
        if match.over and cup.trophies(store.state):
            yield "trophy"
        else:
            yield "result" if match.round.over else "lay" if is_laying(store) else name


def _compare_a_deal(store):
    parts = store.state.parts
    before = parts[LUCK]
    for _ in slices(expert_replay.compare(parts)):
        if parts[LUCK] != before:
            before = parts[LUCK]
            store.save()
            yield "luck"
    assert Ledger(parts[LUCK]).rounds == 1
    store.save()
    yield "compared"


def lay_out_rack(session):
    hand, rack = session.match.round.hands[0], session.rack
    rack.slots[:] = bytes(sorted(hand)) + bytes(len(rack.slots) - len(hand))


def describe(store):
    """All that a player could tell. The session in play is read without the save format's help."""
    session, parts = store.session, dict(store.state.parts)
    facts = {name: _plain(value) for name, value in store.state.settings.__dict__.items()}
    game = session.part & ~KIND if session else facts["game"]
    counted = parts.pop(STATISTICS + game, None)
    facts["stats"] = [
        dict(zip(COUNTS.split(), statistics.Record(counted, level).counts())) for level in range(4)
    ]
    choices = parts.pop(CHOICES + CLASSIC, _DEFAULT_CHOICES)
    facts.update(zip(("players", "start_points", "house"), choices))
    facts["levels"], facts["chosen"] = [person // 3 for person in choices[3:6]], choices.hex()
    if session:
        parts.pop(session.part, None)
        facts.update(_describe_table(session))
    facts["other_parts"] = {"%02x" % part: data.hex() for part, data in parts.items()}
    return facts


def _describe_table(session):
    match = session.match
    played, facts = match.round, {}
    for owner, names in (
        (session, "part cast"),
        (session.rack, "cursor carrying fresh by_pairs"),
        (match, "scores round_number over"),
        (played, "indicator hands piles taken turn dealer winner"),
        (played, _OWN_FACTS[_NAMES[session.game.number]]),
    ):
        for name in names.split():
            facts[name] = _plain(getattr(owner, name))
    facts["guided"], facts["rack"] = session.lesson, list(session.rack.slots)
    if session.game.number == CLASSIC:
        facts["table"] = [match.rules.players, match.rules.start_points, match.rules.house]
    else:
        facts["table"] = [match.rules.rounds, match.rules.house]
        facts["melds"], facts["lays_to_undo"] = _plain(played.table), len(played.lays)
    facts["bots"] = [person // 3 for person in session.cast[1:]]
    facts["stock"] = _stock(played)
    facts["sheet"] = _plain(match.sheet())
    return facts


def _stock(played):
    return list(played.deck[len(played.deck) - played.stock_count :])


def _plain(value):
    if isinstance(value, (list, tuple, bytes, bytearray)):
        return [_plain(item) for item in value]
    return value


def check_possible(store):
    """Fail unless play could have led to the settings, the statistics and the session in play."""
    settings = store.state.settings
    assert settings.speed in range(4) and settings.brightness in range(1, 6)
    assert settings.game in range(len(GAMES))
    assert all(letter.isalpha() or letter == "_" for letter in settings.language)
    for game in range(len(GAMES)):
        for level in range(4):
            counts = statistics.Record(store.state.parts.get(STATISTICS + game), level).counts()
            matches, matches_won, rounds, won, by_joker, by_pairs, streak, best = counts
            assert matches_won <= matches <= rounds
            assert streak <= best <= won <= rounds
            assert by_joker <= won >= by_pairs
    if store.session:
        _check_table(store.session)


def _check_table(session):
    match, rack = session.match, session.rack
    played, rules = match.round, match.rules
    tiles = [played.indicator] + ([played.finish_tile] if played.finish_tile else [])
    for place in played.hands + played.piles + getattr(played, "table", []) + [_stock(played)]:
        tiles.extend(place)
    assert sorted(tiles) == sorted(ALL_TILES)
    if session.game.number == CLASSIC:
        for seat, hand in enumerate(played.hands):
            assert len(hand) == 14 or (len(hand) == 15 and seat == played.turn and not played.over)
        assert max(match.scores) <= rules.start_points
        # Only a shown indicator takes the last point in mid-round.
        assert played.over or min(match.scores) > (0 if played.shown_by < 0 else -1)
    else:
        for seat, hand in enumerate(played.hands):
            full = 21 + (played.drawn and seat == played.turn and not played.over)
            assert len(hand) <= full if played.opened[seat] else len(hand) == full
            assert hand or seat == played.winner
        assert all(played.opened[seat] for seat in played.owners)
        assert match.round_number <= rules.rounds
    assert len(session.cast) == rules.players and max(session.cast[1:]) < 12
    held = [tile for tile in rack.slots if tile]
    assert len(rack.slots) == 2 * session.row and len(set(held)) == len(held)
    assert set(held + [rack.fresh]) <= set(list(ALL_TILES) + [0])
    assert rack.cursor < 64 and rack.carrying < 3
