import itertools
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from host_tests.support.command import pico_okey
from host_tests.support.probe_app import probe
from pico_okey import boards, cli
from pico_okey.boards.labels import labels
from pico_okey.errors import UserError

OWN = """\
[panel]
width = 240
height = 240
sck = 2
mosi = 3
cs = 5
dc = 4
reset = 6
backlight = 7

[keys]
left = 10
right = 11
ok = 12
menu = 13
"""
BATTERY = "[battery]\npin = 26\ndivider = 2\nempty_mv = 3300\nfull_mv = 4200\n"
WAVESHARE, PACK = (1, 10, 11, 9, 8, 12, 13), (0, 18, 19, 17, 16, None, 20)


@pytest.fixture
def load(tmp_path):
    def load_text(data):
        path = tmp_path / "mine.toml"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return boards.load(path)

    return load_text


@pytest.mark.parametrize(
    "name, size, pins, keys",
    [
        ("waveshare_1_3", (240, 240), WAVESHARE, {2, 18, 16, 20, 3, 15, 17, 19, 21}),
        ("waveshare_1_14", (240, 135), WAVESHARE, {2, 18, 16, 20, 3, 15, 17}),
        ("waveshare_2", (320, 240), WAVESHARE, {2, 3, 15, 17}),
        ("display_pack", (240, 135), PACK, {12, 13, 14, 15}),
        ("display_pack_2", (320, 240), PACK, {12, 13, 14, 15}),
        ("picosystem", (240, 240), (0, 6, 7, 5, 9, 4, 12), set(range(16, 24))),
        ("pico_game_boy", (240, 240), (0, 18, 19, 17, 20, 21, 22), set(range(2, 8))),
        ("pico_explorer", (240, 240), (0, 18, 19, 17, 16, None, None), {12, 13, 14, 15}),
        ("picoboy", (240, 240), (0, 18, 19, 17, 20, 21, 22), set(range(2, 11))),
        ("picopad", (320, 240), (0, 18, 19, 21, 17, 20, 16), set(range(2, 10))),
    ],
)
def test_the_shipped_boards_are_wired_as_their_makers_say(name, size, pins, keys):
    board = boards.load(name)
    panel = board.panel
    assert (panel.width, panel.height) == size
    assert (
        panel.spi,
        panel.sck,
        panel.mosi,
        panel.cs,
        panel.dc,
        panel.reset,
        panel.backlight,
    ) == pins
    assert {key.pin for key in board.keys} == keys


def test_a_name_may_be_typed_loosely():
    assert boards.load("Waveshare-1.3") == boards.load("waveshare_1_3")


@pytest.mark.parametrize(
    "data",
    [
        OWN.replace("\n", "\r\n").encode("utf-8-sig"),
        OWN.encode("utf-16"),
        OWN.upper(),
        OWN.replace("240", '"240"'),
        OWN.replace("= 12", '= "GP12"').replace(" = ", "\u00a0=\t"),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(load, data):
    assert load(data) == load(OWN)


def test_a_file_that_is_like_a_shipped_board_gives_only_what_differs(load):
    board, base = (
        load('like = "picosystem"\npiezo = false\n[panel]\nreset = 3'),
        boards.load("picosystem"),
    )
    assert board.panel == replace(base.panel, reset=3)
    assert (board.name, board.piezo, board.keys, board.battery) == (
        "mine",
        None,
        base.keys,
        base.battery,
    )


@pytest.mark.parametrize(
    "width, height, madctl, offset",
    [
        (240, 240, 0x70, (0, 0)),
        (240, 240, 0xC0, (0, 80)),
        (240, 240, 0xA0, (80, 0)),
        (240, 135, 0x70, (40, 53)),
        (240, 135, 0xA0, (40, 52)),
        (280, 240, 0x70, (20, 0)),
        (320, 170, 0x70, (0, 35)),
        (320, 172, 0xA0, (0, 34)),
        (320, 240, 0x70, (0, 0)),
    ],
)
def test_the_default_offset_is_the_makers_even_for_a_file_like_another_size(
    load, width, height, madctl, offset
):
    panel = f"[panel]\nwidth = {width}\nheight = {height}\nmadctl = {madctl}"
    assert load(f'like = "waveshare_1_14"\n{panel}').panel.offset == offset


def test_an_ili9341_takes_no_register_values_from_the_board_that_it_is_like(load):
    panel = load('like = "waveshare_2"\n[panel]\ncontroller = "ILI9341"').panel
    assert (panel.madctl, panel.inverted, panel.tuning, panel.dc) == (0x28, False, (), 8)


@pytest.mark.parametrize(
    "names, expected",
    [
        ("start select button_a red", "STA SEL A RED"),
        ("left right up down ok back sort menu", "◀ ▶ ▲ ▼ OK BCK SRT MNU"),
        ("btn1 sw2 key_b buttonx red_button keypad", "1 2 B X RED KEY"),
        ("fire1 fire2 top_left top_right blue black", "F1 F2 TL TR BLU BLK"),
        ("button_a a start star", "A2 A STR STA"),
        ("_ __ button", "KEY K2 BUT"),
    ],
)
def test_long_key_names_get_short_labels(names, expected):
    assert labels(names.split()) == tuple(expected.split())


def test_labels_are_short_and_distinct_whatever_the_names():
    chance = random.Random(1)
    pieces = ["a", "b", "1", "22", "333", "_", "key", "ok", "up"]
    for _ in range(300):
        names = ["".join(chance.choices(pieces, k=chance.randint(1, 4))) for _ in range(12)]
        found = labels(names)
        assert len(set(found)) == 12 and all(1 <= len(label) <= 3 for label in found)


def test_a_stick_s_press_is_labelled_by_its_role():
    board = boards.load("waveshare_1_14")
    assert board.key_labels[board.keys.index(board.key("centre"))] == "OK"


def test_every_example_in_the_manual_loads_and_takes_a_key(load):
    manual = (Path(__file__).parents[2] / "docs" / "boards.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert len(examples) >= 2
    for example in examples:
        with probe(load(example)) as sim:
            sim.press("menu")
            assert sim.app.presses == ["menu"]


def changed(old, new):
    assert old in OWN + BATTERY
    return (OWN + BATTERY).replace(old, new, 1)


WRONG = [
    (changed("ok = 12", "ok = 4"), "pin 4 is used twice: for panel.dc and for keys.ok"),
    (changed("ok = 12", "ok = 11"), "pin 11 is used twice: for keys.right and for keys.ok"),
    (changed("ok = 12", "ok = 26"), "pin 26 is used twice"),
    ("reserved = [12]\n" + OWN, "for keys.ok and for reserved"),
    (changed("sck = 2", "sck = 1"), "SPI 0 cannot use pin 1 as sck; it can use 2, 6, 18, 22"),
    (changed("mosi = 3", "mosi = 15"), "SPI 0 cannot use pin 15 as mosi; it can use 3, 7, 19, 23"),
    (changed("sck = 2", "sck = 2\nspi = 1"), "SPI 1 cannot use pin 2 as sck; it can use 10, 14"),
    (changed("sck = 2", "sck = 2\nspi = 2"), "panel.spi must be a whole number from 0 to 1"),
    (changed("menu = 13\n", ""), "no key has the role menu"),
    (changed("ok = 12", "fire = 12"), "keys.fire is not named after a role"),
    (changed("ok = 12", 'a = { pin = 12, role = "go" }'), "keys.a.role must be one of left"),
    (changed("ok = 12", 'ok = { pin = 12, place = "up" }'), "keys.ok.place must be one of top"),
    (changed("ok = 12", "ok = 12\nOK = 14"), "OK is given twice"),
    (changed("ok = 12", '"ç" = 12'), "ASCII letters"),
    (changed("ok = 12", "ok = 30"), "keys.ok.pin must be a GPIO number from 0 to 29, not 30"),
    (changed("ok = 12", "ok = -1"), "keys.ok.pin must be a GPIO number"),
    (changed("dc = 4", "dc = true"), "panel.dc must be a GPIO number"),
    (changed("dc = 4\n", ""), "panel.dc is missing"),
    (changed("backlight", "backlite"), "unknown field panel.backlite; did you mean backlight?"),
    (changed("width = 240", "width = 128"), "no layout for 128x240"),
    (changed("width = 240", "width = 239"), "no layout for 239x240, only for landscape sizes from"),
    (changed("width = 240", "width = 321"), "no layout for 321x240"),
    (changed("height = 240", "height = 134"), "no layout for 240x134"),
    (changed("height = 240", "height = 241"), "from 240x135 to 320x240"),
    (changed("height = 240", "height = 280"), "give this one as 280x240"),
    (changed("width = 240", "width = true"), "panel.width must be a whole number"),
    (changed("width = 240", "widht = 240"), "unknown field panel.widht; did you mean width?"),
    (changed("dc = 4", 'dc = 4\ncontroller = "st7735"'), "one of st7789, ili9341, not 'st7735'"),
    (changed("dc = 4", 'dc = 4\ncontroller = "ili9341"\ntuning = ["BB 19"]'), "cannot set BB"),
    (changed("dc = 4", "dc = 4\nbacklight_active = 0"), "backlight_active must be one of low"),
    (OWN + 'keys_active = "high"', "keys.keys_active belongs at the top of the file"),
    ("pull_up = 3\n" + OWN, "pull_up must be a list of GPIO numbers"),
    ("battery = 3\n" + OWN, "battery must be a table, not 3"),
    (changed("ok = 12", 'ok = { place = "side" }'), "keys.ok.pin is missing"),
    (changed("dc = 4", "dc = 4\noffset = [0, 1]"), "does not fit the 320x240 memory"),
    (changed("width = 240", "width = 320\nmadctl = 0"), "does not fit the 240x320 memory"),
    (changed("dc = 4", "dc = 4\noffset = [0]"), "panel.offset must be two numbers"),
    (changed("dc = 4", 'dc = 4\ntuning = ["B7 3"]'), "takes hex bytes"),
    (changed("dc = 4", 'dc = 4\ntuning = ["36 00"]'), "cannot set 36"),
    (changed("dc = 4", 'dc = 4\ntuning = ["E0 01 02"]'), "gives E0 2 bytes; it takes 14"),
    (changed("pin = 26", "pin = 20"), "battery.pin 20 has no ADC"),
    (changed("divider = 2", "divider = 1"), "more than the ADC's 3300 mV"),
    (changed("divider = 2", "divider = nan"), "battery.divider must be a number"),
    (changed("empty_mv = 3300", "empty_mv = 4200"), "empty_mv must be less"),
    ("piezo = 22\n" + OWN, "shares a PWM slice with the backlight"),
    (OWN + "".join(f'k{n} = {{ pin = {n}, role = "ok" }}\n' for n in range(14, 23)), "limit of 12"),
    (OWN + 'up = { pin = 8, place = "east" }\ndown = { pin = 9, place = "east" }', "both at east"),
    ('like = "gameboy"', "like must be one of display_pack"),
    ("", "the [panel] section is missing"),
    (OWN.partition("[keys]")[0], "the [keys] section is missing"),
    (OWN + "piezo = 8", "keys.piezo belongs at the top of the file"),
    (changed("cs = 5", "cs 5"), "line 6"),
    ("a = " + "[" * 5000, "not valid TOML"),
    ("#" * 100_000, "longer than the limit"),
]  # fmt: skip


@pytest.mark.parametrize("text, cause", WRONG, ids=[cause for _, cause in WRONG])
def test_a_wrong_file_is_refused_with_its_name_and_the_cause(load, text, cause):
    with pytest.raises(UserError, match="mine.toml") as refusal:
        load(text)
    assert cause in str(refusal.value)


def causes(load, text):
    with pytest.raises(UserError) as refusal:
        load(text)
    heading, *numbered = re.split(r" \(\d+\) ", str(refusal.value))
    return numbered or [heading.partition("mine.toml: ")[2]]


def test_the_picocalc_s_file_gives_every_cause(load):
    panel = 'controller = "ili9488"\nwidth = 320\nheight = 320\nsck = 10\nmosi = 11\ndc = 14'
    assert causes(load, f"[panel]\n{panel}") == [
        "the [keys] section is missing; left, right, ok, menu each need a key on a pin",
        "panel.controller must be one of st7789, ili9341, not 'ili9488'",
        "the game has no layout for 320x320, only for landscape sizes from 240x135 to 320x240",
    ]


MISTAKES = [
    ("width = 240", "widht = 240"),
    ("mosi = 3", "mosi = 15"),
    ("dc = 4\n", ""),
    ("reset = 6", "reset = 5"),
    ("left = 10", "left = 40"),
    ("right = 11", 'right = { pin = 11, place = "here" }'),
    ("menu = 13\n", ""),
    ("pin = 26", "pin = 20"),
    ("empty_mv = 3300", "empty_mv = 4300"),
]


def test_no_mistake_hides_another_or_is_told_twice(load):
    alone = {mistake: causes(load, changed(*mistake)) for mistake in MISTAKES}
    assert all(len(told) == 1 for told in alone.values())
    for mistakes in (*itertools.combinations(MISTAKES, 2), MISTAKES):
        text = OWN + BATTERY
        for old, new in mistakes:
            text = text.replace(old, new)
        assert sorted(causes(load, text)) == sorted(alone[mistake][0] for mistake in mistakes)


@pytest.mark.parametrize(
    "text, doubted",
    [
        (changed("ok = 12", "ok = 23"), ["keys.ok is on GP23"]),
        (
            "piezo = 25\n" + changed("cs = 5", "cs = 24"),
            ["panel.cs is on GP24", "piezo is on GP25"],
        ),
        (changed("ok = 12", "ok = 29"), ["keys.ok is on GP29"]),
        ('like = "picosystem"\npiezo = 24', ["piezo is on GP24"]),  # its own GP23 is the maker's
        ("reserved = [23]\n" + changed("pin = 26", "pin = 29"), []),
    ],
)
def test_a_pin_that_is_not_on_a_pico_s_header_gets_a_warning(load, caplog, text, doubted):
    load(text)
    assert re.findall(r"mine.toml: (.*?), .* not on its header", caplog.text) == doubted


def test_the_warning_reaches_the_terminal_and_no_shipped_board_has_one(tmp_path):
    (tmp_path / "mine.toml").write_text(changed("ok = 12", "ok = 23"))
    status, wiring, (warning,) = pico_okey("boards", str(tmp_path / "mine.toml"))
    assert (status, warning[:20]) == (0, "pico-okey: warning: ")
    assert "  GP23  keys.ok: ok, side" in wiring
    status, _, warnings = pico_okey("boards")
    assert (status, warnings) == (0, [])


@pytest.mark.parametrize(
    "name, cause", [("gameboy", "one of display_pack, "), ("no/such.toml", "no board file")]
)
def test_an_unknown_board_is_refused(name, cause):
    with pytest.raises(UserError, match=cause):
        boards.load(name)


def test_the_boards_command_lists_all_ten_and_shows_one_s_wiring(capsys):
    assert cli.main(["boards"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == boards.names()
    assert len(lines) == 10
    assert [line.split()[0] for line in lines if "(default)" in line] == ["waveshare_1_3"]
    assert cli.main(["boards", "picosystem"]) == 0
    assert "GP11  piezo" in capsys.readouterr().out
