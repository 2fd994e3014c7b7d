"""Games to save, and checks on what was loaded. Runs on CPython and on MicroPython."""

import struct
from binascii import crc32

from handheld.storage.store import Store
from okey.bots import HARD, decide
from okey.rng import ALL_TILES
from okey.rules import Rules


def booted(root="."):
    """A store that has loaded the saves under `root`, which stands for the flash."""
    store = Store("%s/saves" % root)
    store.load()
    return store


def mended(data):
    """A save file's bytes with the checksum that they ought to have."""
    return data[:-4] + struct.pack("<I", crc32(data[:-4]))


def make_newer(path):
    """Turn a save file into one of a later version, with a longer body."""
    data = path.read_bytes()
    path.write_bytes(mended(data[:4] + b"\2" + data[5:] + b"more"))


def start_round(state, seed):
    """Deal the next round, of a new four-player match if need be."""
    if state.match and not state.match.over:
        state.match.next_round()
    else:
        state.start_match(Rules(), bytes((HARD, HARD, HARD)), seed)
    lay_out_rack(state)


def play_round(state):
    """Play the dealt round to its end, yielding wherever the handheld would save."""
    match = state.match
    while not match.round.over:
        seat = match.round.turn
        state.apply(seat, decide(HARD, match.view(seat)))
        if seat == 0:
            lay_out_rack(state)
        yield
        if seat == 0 and not match.round.over:  # a pause for thought, with the cursor moved
            state.cursor = (state.cursor + 5) % 22
            yield


def lay_out_rack(state):
    hand = state.match.round.hands[0]
    state.rack = bytearray(sorted(hand)) + bytearray(22 - len(hand))
    state.fresh = hand[-1] if len(hand) == 15 else 0


def describe(state):
    """All that a player could tell about a state, read without the save format's help."""
    facts = {name: _plain(value) for name, value in state.settings.__dict__.items()}
    facts["stats"] = [dict(stats.__dict__) for stats in state.stats]
    match = state.match
    if match:
        played = match.round
        for owner, names in (
            (state, "guided rack cursor carrying fresh by_pairs"),
            (match, "scores round_number over"),
            (played, "indicator hands piles taken turn dealer last_move winner shown_by"),
        ):
            for name in names.split():
                facts[name] = _plain(getattr(owner, name))
        facts["table"] = [match.rules.players, match.rules.start_points, match.rules.house]
        facts["bots"] = list(state.levels)
        facts["stock"] = list(played.deck[len(played.deck) - played.stock_count :])
        facts["sheet"] = _plain(match.sheet())
    return facts


def _plain(value):
    if isinstance(value, (list, tuple, bytes, bytearray)):
        return [_plain(item) for item in value]
    return value


def check_possible(state):
    """Fail unless play could have led to this state."""
    settings = state.settings
    assert settings.speed in range(4) and settings.brightness in range(1, 6)
    assert settings.players in (2, 3, 4) and settings.start_points in (6, 10, 20, 30, 40)
    assert settings.house < 32 and len(settings.levels) == 3 and max(settings.levels) < 4
    assert all(letter.isalpha() or letter == "_" for letter in settings.language)
    assert len(state.stats) == 4
    for stats in state.stats:
        assert stats.matches_won <= stats.matches <= stats.rounds
        assert stats.streak <= stats.best_streak <= stats.rounds_won <= stats.rounds
        assert stats.joker_finishes <= stats.rounds_won >= stats.pair_finishes
    if state.match:
        _check_table(state)


def _check_table(state):
    match = state.match
    played, rules = match.round, match.rules
    tiles = [played.indicator] + ([played.finish_tile] if played.finish_tile else [])
    for place in played.hands + played.piles + [describe(state)["stock"]]:
        tiles.extend(place)
    assert sorted(tiles) == sorted(ALL_TILES)
    for seat, hand in enumerate(played.hands):
        assert len(hand) == 14 or (len(hand) == 15 and seat == played.turn and not played.over)
    assert max(match.scores) <= rules.start_points
    # Only a shown indicator takes the last point in mid-round.
    assert played.over or min(match.scores) > (0 if played.shown_by < 0 else -1)
    assert len(state.levels) == rules.players - 1 and max(state.levels) < 4
    rack = [tile for tile in state.rack if tile]
    assert len(state.rack) == 22 and len(set(rack)) == len(rack)
    assert set(rack + [state.fresh]) <= set(list(ALL_TILES) + [0])
    assert state.cursor < 64 and state.carrying < 3
