import json
import shutil
import struct
from pathlib import Path

import pytest
from assets import words

from handheld.storage import decoder, format1, record
from handheld.storage.state import CHOICES, MATCH, STATISTICS, Settings, State
from handheld.storage.store import Store
from host_tests.support.saved_games import (
    COUNTS,
    body_of,
    booted,
    describe,
    notices,
    resumed,
    start_round,
)
from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator

# Saves that released versions made, and what those versions read from them. Never regenerate
# them: every later version must open these bytes.
FIXTURES = Path(__file__).parent / "fixtures"
SAVES = sorted(path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob("*/*.sav"))


def install(name, root):
    """Put a fixture on a flash, and give the facts that it holds."""
    (root / "saves").mkdir()
    shutil.copy(FIXTURES / name, root / "saves/0.sav")
    return json.loads((FIXTURES / name).with_suffix(".json").read_text())


@pytest.mark.parametrize("name", SAVES)
def test_a_released_save_opens_as_it_was_written_and_survives_the_next_save(name, tmp_path):
    expected = install(name, tmp_path)
    store = booted(tmp_path)
    assert notices(store) == [] and describe(store).items() >= expected.items()
    store.write(body_of(store))
    (tmp_path / "saves/0.sav").unlink()
    assert describe(booted(tmp_path)) == describe(store)


def test_released_files_of_changes_open_as_they_were_written():
    store = booted(FIXTURES / "v3-changes")
    expected = json.loads((FIXTURES / "v3-changes/facts.json").read_text())
    assert store.latest.changes and notices(store) == []
    assert describe(store).items() >= expected.items()


@pytest.mark.parametrize(
    ("name", "screen"),
    [
        ("no_match", "Title"),
        ("guided", "Hint"),
        ("lifted_against_easy", "Table"),
        ("carried_against_normal", "Table"),
        ("remapped_keys", "Table"),
        ("round_over", "Result"),
    ],
)
def test_a_version_1_save_boots_to_where_it_was_left_and_is_not_rewritten(name, screen, tmp_path):
    expected = install(f"v1/{name}.sav", tmp_path)
    with Simulator(data=tmp_path) as handheld:
        handheld.settle()
        assert Player(handheld).screen_name == screen
        assert describe(handheld.app.store).items() >= expected.items()
        assert (
            not expected["key_roles"] or list(handheld.device.keys.roles) == expected["key_roles"]
        )
    assert [path.name for path in tmp_path.glob("saves/*")] == ["0.sav"]


@pytest.mark.parametrize(
    ("at", "value"),
    [(64, 32), (65, 4), (66, 0), (67, 1), (67, 5), (68, 7), (69, 32), (70, 4), (72, 255), (0, 1)],
)
def test_an_impossible_field_of_version_1_is_refused(at, value):
    body = bytearray(decoder.read(FIXTURES / "v1/mid_round.sav")[2])
    body[at] = value
    with pytest.raises(ValueError):
        format1.migrate(bytes(body))


def test_the_manual_s_example_is_a_real_save():
    manual = (Path(__file__).parents[3] / "docs" / "save-format.md").read_text(encoding="utf-8")
    listing = manual.split("```hex\n")[1].split("```")[0]
    data = bytes.fromhex("".join(line.split("#")[0] for line in listing.splitlines()))
    assert data == (FIXTURES / "v2" / "classic.sav").read_bytes()


def dealt():
    store = Store()
    start_round(store, 1)
    return store


def change(store, path, value):
    owner, _, name = path.rpartition(".")
    if owner == "stats":
        counts = [value * (count == name) for count in COUNTS.split()]
        store.state.parts[STATISTICS] = bytes(16) + struct.pack("<8H", *counts) + bytes(32)
    else:
        owners = {"": store.session, "settings": store.state.settings, "rack": store.session.rack}
        setattr(owners[owner], name, value)


def read_back(body):
    store = Store()
    store.state = decoder.decode(body)
    store.session = resumed(store, MATCH, store.state.parts[MATCH])
    return store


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
    "settings.talk": False,
    "settings.throw_freely": True,
    "settings.sorts_new_hands": False,
    "settings.game": 1,
    "cast": b"\14\0\4\13",
    "lesson": 255,
    "rack.slots": bytearray(21) + b"\x4e",
    "rack.cursor": 63,
    "rack.carrying": 2,
    "rack.fresh": 0x7D,
    "rack.by_pairs": True,
}


@pytest.mark.parametrize("path", CHANGES)
def test_each_field_survives_a_save(path):
    store = dealt()
    change(store, path, CHANGES[path])
    assert describe(read_back(body_of(store))) == describe(store) != describe(dealt())


def test_no_field_of_the_state_is_left_out_of_the_save():
    session = dealt().session
    fields = {f"settings.{name}" for name in vars(Settings())} | set(vars(State()))
    fields |= {f"rack.{name}" for name in vars(session.rack)} | set(vars(session))
    holders = {
        "settings",
        "parts",
        "store",
        "part",
        "match",
        "rack",
        "rack.row",
        "rack.is_meld",
        "is_open",
    }
    undoing = {"rack.unsorted", "rack.lifted_from"}  # a power cut ends the chance to undo
    assert fields == set(CHANGES) | holders | undoing


def test_parts_of_any_number_and_length_survive_a_save():
    state = State()
    state.parts = {0xFE: bytes(range(256)) * 2, 1: b"", 0x21: b"\0"}
    assert decoder.decode(record.encode(state)).parts == state.parts


@pytest.mark.parametrize(
    "parts",
    [
        b"\1",
        b"\1\2\0a",
        b"\0\0\0",
        b"\2\0\0\1\0\0",
        b"\1\0\0\1\0\0",
        b"\x10\1\0a",
    ],
    ids=["no length", "cut short", "number 0", "out of order", "twice", "short statistics"],
)
def test_impossible_parts_are_refused(parts):
    with pytest.raises(ValueError):
        decoder.decode(record.encode(State()) + parts)


@pytest.mark.parametrize(
    "choices",
    ["050a00060708", "04070006070b", "040a20060708", "040a0006070c", "040a00060606", "04"],
)
def test_impossible_choices_give_way_to_the_usual_ones(choices, tmp_path):
    store = booted(tmp_path)
    store.state.settings.language = "en"
    store.state.parts[CHOICES] = bytes.fromhex(choices)
    store.save()
    with Simulator(data=tmp_path) as handheld:
        player = Player(handheld)
        player.choose(words.NEW_MATCH)
        assert list(player.screen.choices) == [4, 20, 0, 3, 4, 5]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("settings.language", "../main"),
        ("settings.language", "toolongcode"),
        ("settings.speed", 4),
        ("settings.brightness", 0),
        ("settings.brightness", 6),
        ("settings.game", 2),
        ("settings.key_roles", bytes(33)),
        ("stats.matches", 1),
        ("stats.rounds_won", 1),
        ("stats.pair_finishes", 1),
        ("stats.streak", 1),
        ("cast", b"\14\1\2"),
        ("cast", b"\14\1\2\14"),
        ("rack.slots", b"\1\1" + bytes(20)),
        ("rack.slots", b"\x1e" + bytes(21)),
        ("rack.slots", b"\x81" + bytes(21)),
        ("rack.fresh", 0x10),
        ("rack.cursor", 64),
        ("rack.carrying", 3),
    ],
)
def test_an_impossible_field_is_refused(path, value):
    store = dealt()
    change(store, path, value)
    body = body_of(store)
    with pytest.raises(ValueError):
        read_back(body)


def test_every_flipped_bit_and_every_truncation_fails_the_envelope():
    data = record.seal(1, body_of(dealt()))
    for at in range(len(data)):
        flips = [data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :] for bit in range(8)]
        for damaged in [data[:at], *flips]:
            with pytest.raises(ValueError):
                decoder.unseal(damaged)
