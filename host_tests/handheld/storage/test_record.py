import json
import shutil
from pathlib import Path

import pytest

from handheld.storage import decoder, record
from handheld.storage.state import State
from host_tests.support.saved_games import booted, describe, start_round

# Saves of released versions. Never regenerate them: every later version must open these bytes.
FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1 = ("no_match", "dealt", "mid_round", "house_rules", "round_over", "match_over")


@pytest.mark.parametrize("name", VERSION_1)
def test_a_version_1_save_opens_as_it_was_written(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("saves").mkdir()
    shutil.copy(FIXTURES / "v1" / f"{name}.sav", "saves/0.sav")
    store = booted()
    expected = json.loads((FIXTURES / "v1" / f"{name}.json").read_text())
    assert store.take_notice() is None
    assert describe(store.state).items() >= expected.items()


def test_the_manual_s_example_is_a_real_save():
    manual = (Path(__file__).parents[3] / "docs" / "saves.md").read_text(encoding="utf-8")
    listing = manual.split("```hex\n")[1].split("```")[0]
    data = bytes.fromhex("".join(line.split("#")[0] for line in listing.splitlines()))
    assert data == (FIXTURES / "v1" / "mid_round.sav").read_bytes()


def dealt():
    state = State()
    start_round(state, 1)
    return state


def change(state, path, value):
    owner, _, name = path.rpartition(".")
    setattr({"": state, "settings": state.settings, "stats": state.stats[1]}[owner], name, value)


CHANGES = {
    "settings.language": "pt_BR",
    "settings.speed": 3,
    "settings.brightness": 1,
    "settings.auto_arrange": True,
    "settings.meter": True,
    "settings.sound": False,
    "settings.flipped": True,
    "settings.slow_spi": True,
    "settings.key_roles": b"\1\0\7\4",
    "settings.players": 2,
    "settings.levels": bytearray(b"\3\0\2"),
    "settings.house": 31,
    "settings.start_points": 6,
    "levels": b"\0\1\3",
    "guided": 255,
    "rack": bytearray(21) + b"\x4e",
    "cursor": 63,
    "carrying": 2,
    "fresh": 0x7D,
    "by_pairs": True,
}


@pytest.mark.parametrize("path", CHANGES)
def test_each_field_survives_a_save(path):
    state = dealt()
    change(state, path, CHANGES[path])
    assert describe(decoder.decode(record.encode(state))) == describe(state) != describe(dealt())


def test_no_field_of_the_state_is_left_out_of_the_save():
    fields = {f"settings.{name}" for name in vars(State().settings)} | set(vars(State()))
    assert fields == set(CHANGES) | {"settings", "stats", "match"}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("settings.language", "../main"),
        ("settings.language", "toolongcode"),
        ("settings.speed", 4),
        ("settings.brightness", 0),
        ("settings.brightness", 6),
        ("settings.players", 5),
        ("settings.levels", b"\4\0\0"),
        ("settings.house", 32),
        ("settings.start_points", 7),
        ("settings.key_roles", bytes(33)),
        ("stats.matches", 1),
        ("stats.rounds_won", 1),
        ("stats.pair_finishes", 1),
        ("stats.streak", 1),
        ("levels", b"\1\1"),
        ("levels", b"\1\1\4"),
        ("rack", b"\1\1" + bytes(20)),
        ("rack", b"\x1e" + bytes(21)),
        ("rack", b"\x81" + bytes(21)),
        ("fresh", 0x10),
        ("cursor", 64),
        ("carrying", 3),
    ],
)
def test_an_impossible_field_is_refused(path, value):
    state = dealt()
    change(state, path, value)
    body = record.encode(state)
    with pytest.raises(ValueError):
        decoder.decode(body)


def test_every_flipped_bit_and_every_truncation_fails_the_envelope():
    data = record.seal(1, record.encode(dealt()))
    for at in range(len(data)):
        flips = [data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :] for bit in range(8)]
        for damaged in [data[:at], *flips]:
            with pytest.raises(ValueError):
                decoder.unseal(damaged)
