"""What the 101 table always shows, and the faults that the two tables once had apart."""

import re
from itertools import pairwise
from unittest.mock import Mock

import pytest

from handheld.gfx import art, colours
from handheld.storage.state import MATCH
from handheld.table.screen import NO_KEY
from handheld.yuzbir.meld_art import WIDE_PITCH, draw_meld, places_in
from handheld.yuzbir.session import OFFER, ROW, STOCK
from handheld.yuzbir.spread import spread
from host_tests.handheld.yuzbir.test_table import JUNK, MELDS, may_lay_off
from host_tests.support.tables_101 import Table
from okey.bots import run
from okey.moves import DISCARD, DRAW
from okey.notation import parse_face, parse_tiles
from okey.tiles import FACE
from okey.yuzbir import bots
from okey.yuzbir.match import Match, pack
from okey.yuzbir.melds import is_live, make_meld
from okey.yuzbir.moves import GROUP, SERIES
from okey.yuzbir.packing import unpack
from okey.yuzbir.rules import PARTNERS, RAISING, Rules
from pico_okey.dev.bench import saves

BOARDS = pytest.mark.parametrize(
    "board", ["waveshare_1_3", "waveshare_1_14", "display_pack", "waveshare_2"]
)
# Packed matches: the table with most tiles in 2,000 turns, and one with 17 live melds.
FULLEST = (
    (
        "01000000000000000000000000000000000000381182cf321118327d58324d0d3278383242023c82cd14393a"
        "3b3c134a4b0c23095969890051c5145a181c1dc33241016581128152818807796b81378104814e82c3324e0e"
        "2a811381638171814881c514616223644681d7230b5b7b146728296a14541556171444050647133172338708"
        "19880b255d82d0235d6d3d132b2c2d234c5c6c2307277789081bc4230a7a18c3327535870649880b265581c3"
        "327434870d66870e53870f4316"
    ),
    (
        "01000000000000000000000000000000000000401682d1230b5b2b140e090a4b1358195a230656762d82d123"
        "4d5d2d14797a7b3c13185948235565758701478701463a814a8131811c812881d5230d6d3d133b087d231767"
        "772345153514014203048705786b82d5132a6b6c234c5c2c234e683814713273341302434488010c39818705"
        "37880b258711416a81c51461222364748188021b2781870d69118188070516"
    ),
)


def turns_of(seeds):
    """The match at each turn of seat 0, in rounds between `normal` bots."""
    for seed in seeds:
        match = Match(Rules(), seed)
        played = match.round
        while not played.over:
            if played.turn == 0 and not played.drawn:
                yield match
            match.apply(played.turn, run(bots.think(bots.NORMAL, played.view(played.turn))))


def felt_on_glass(packed, language="en"):
    """The melds of a resumed match on 240x240, and where they lie."""
    parts = {MATCH + saves.YUZBIR: saves.session(saves.YUZBIR, packed)}
    with saves.simulated(saves.full_save(parts, game=saves.YUZBIR, language=language)) as simulator:
        simulator.settle()
        assert not simulator.app.shell.glass.canvas.flaws
        scene = simulator.app.shell.screen.scene
        return scene.round.melds, scene.felt


def live_among(melds):
    return {at for at, meld in enumerate(melds) if is_live(meld)}


@pytest.mark.parametrize(
    ("rounds", "share"), [(1, 1), pytest.param(250, 0.99, marks=pytest.mark.soak)]
)
def test_the_square_glass_nearly_always_shows_every_live_meld(rounds, share):
    whole = []
    for match in turns_of(range(rounds)):
        melds, felt = felt_on_glass(pack(match))
        whole.append(live_among(melds) <= felt.places.keys())
    print(f"every live meld shows in {sum(whole)} of {len(whole)} turns")
    assert sum(whole) >= share * len(whole)


@pytest.mark.parametrize(("width", "rows"), [(188, 1), (230, 2), (230, 4)])
def test_melds_never_overlap_and_a_lit_one_has_a_place_however_little_room_there_is(width, rows):
    melds = max((list(match.round.melds) for match in turns_of([7])), key=len)
    for lit in range(len(melds)):
        places, pitch = spread(melds, [lit], width, rows)
        spans = [(row, x, x + pitch * places_in(melds[at])) for at, (x, row) in places.items()]
        assert all(a[0] < b[0] or a[2] < b[1] for a, b in pairwise(sorted(spans)))
        assert lit in places and all(row < rows and end <= width for row, _, end in spans)


def test_a_short_meld_takes_the_room_that_a_long_one_before_it_could_not():
    joker = parse_face("R7")
    series = "Y1 Y2 Y3 Y4 Y5 Y6", "B1 B2 B3 B4 B5 B6 B7 B8 B9", "K1 K2 K3"
    melds = [make_meld(SERIES, parse_tiles(tiles), joker) for tiles in series]
    places, _ = spread(melds, [], 188, 1)
    assert places.keys() == {0, 2}


@pytest.mark.parametrize("board", ["waveshare_1_3", "waveshare_1_14"])
@pytest.mark.parametrize("packed", FULLEST)
def test_melds_with_no_place_are_counted(sit, written, board, packed):
    player = sit(Mock(match=unpack(bytes.fromhex(packed))), board)
    hidden = len(player.round.melds) - len(player.screen.scene.felt.places)
    assert f"+{hidden}" in written


@BOARDS
@pytest.mark.parametrize("held", [1, 12])
def test_an_open_players_count_is_always_in_view(sit, written, board, held):
    table = may_lay_off()
    seat = next(seat for seat in (1, 2, 3) if table.round.opened[seat])
    table.round.hands[seat] = (table.round.hands[seat] * 2)[:held]
    player = sit(table, board)
    for key in ["ok", "ok"] + ["left"] * 6:
        assert f"{held} left" in written
        player.press(key)


def test_low_glass_shows_the_melds_once_the_hand_fits_one_row(sit):
    player = sit(may_lay_off(), "waveshare_1_14")
    scene = player.screen.scene
    assert not scene.felt.places
    player.press("ok", "ok")
    assert len(scene.felt.places) == len(player.round.melds)
    assert len({scene.shelf.position(slot)[1] for slot in scene.rack.filled()}) == 1


@pytest.mark.parametrize("board", ["waveshare_1_3", "waveshare_1_14"])
@pytest.mark.parametrize("held", [9, 10])
def test_a_fine_shows_on_a_card_unless_the_count_needs_its_room(sit, written, board, held):
    table = may_lay_off()
    table.round.penalties[1] = 2
    table.round.hands[1] = (table.round.hands[1] * 2)[:held]
    player = sit(table, board)
    player.press("ok", "ok")
    assert f"{held} left" in written
    assert ("+202" in written) == (held == 9 or board == "waveshare_1_3")


def test_a_group_keeps_a_marked_place_for_the_colour_that_it_lacks():
    joker, marks = parse_face("R7"), {}

    def sprite(sheet, index, centre, top, colour):
        if art.CHIP_MARKS <= index < art.CHIP_MARKS + 4:
            marks[centre // 13] = index - art.CHIP_MARKS, colour

    tiles = parse_tiles("K9 R9 B9")
    canvas = Mock(sprite=sprite)
    draw_meld(canvas, make_meld(GROUP, tiles, joker), tiles, joker, 0, 0, 13, colours.IVORY)
    inks = colours.RED, colours.GOLD, colours.BLUE, colours.BLACK
    assert marks == {place: (place, ink) for place, ink in enumerate(inks)}


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_fullest_tables_show_every_live_meld_with_room_between_tiles(language):
    for match in FULLEST:
        melds, felt = felt_on_glass(bytes.fromhex(match), language)
        assert live_among(melds) <= felt.places.keys() and felt.pitch == WIDE_PITCH


@BOARDS
def test_both_totals_show_at_once(sit, written, board):
    sit(Table("B11 B12 B13 K1 K1 Y4 Y4 " + "R1 R3 R5 R9 R11 Y1 Y7 Y9 Y11 B2 B4 B7 K3 K6 K9"), board)
    assert [line for line in written if re.fullmatch(r"[1-9]\d+/101 · \d pairs?", line)]


def test_with_raising_the_mark_to_beat_shows_and_a_partner_is_marked(sit, written):
    table = Table(JUNK, MELDS, house=RAISING | PARTNERS)
    table.play(DISCARD | table.round.hands[0][0], DRAW, table.move(MELDS))
    sit(table).await_turn()
    assert [line for line in written if f"/{table.round.needs(0)[0]} " in line]
    assert table.round.needs(0)[0] > 101 and "Naz∞" in written


@pytest.mark.parametrize(
    ("hand", "said"), [("Y8 K2 K5", "you can lay it"), ("K2", "you can finish!")]
)
def test_take_shows_when_the_tile_on_offer_would_lay_or_finish(sit, written, hand, said):
    table = may_lay_off()
    played = table.round
    played.opened[0] = 1
    table.keep(0, hand)
    played.piles[-1] = played.piles[-1] + bytes((parse_face("B6") | 0x40,))
    if hand == "K2":
        played.piles[-1] = played.piles[-1][:-1] + bytes((parse_face("Y8"),))
    player = sit(table)
    assert player.session.rack.cursor == OFFER and any(said in line for line in written)


def test_a_hand_that_opens_without_the_offer_is_told_so(sit, written):
    table = may_lay_off()
    table.round.piles[-1] += bytes((parse_face("Y8"),))
    sit(table)
    assert "You can open with or without " in written


def test_an_open_hands_cursor_goes_to_its_highest_safe_tile(sit):
    table = may_lay_off().play(DRAW, MELDS).keep(0, "R1 R4 K2 K5")
    assert sit(table).session.rack.tile() & FACE == parse_face("K5")


def test_the_cursor_waits_on_draw_when_the_offer_is_of_no_use(sit):
    table = may_lay_off()
    table.round.hands[0] = table.round.hands[0][-3:]
    table.round.piles[-1] += bytes((parse_face("K1"),))
    assert sit(table).session.rack.cursor == STOCK


def test_tiles_at_the_end_of_one_row_and_the_start_of_the_next_do_not_touch(sit):
    player = sit(Table(JUNK).keep(0, "K2 R1"), auto_arrange=False)
    rack = player.session.rack
    rack.slots[:] = bytes(ROW - 1) + player.round.hands[0] + bytes(ROW - 1)
    rack.cursor = ROW
    player.press("ok")
    assert rack.carrying and player.screen.meld_key() == NO_KEY


def test_undoing_a_sort_keeps_the_cursor_on_its_tile(sit):
    player = sit(Table("R1 R3 R5 R9 R11 Y1 Y7 Y9 Y11 B2 B4 B7 K3 K6 K9"), auto_arrange=False)
    rack = player.session.rack
    before = bytes(rack.slots)
    player.press("sort", "sort")
    tile = rack.tile()
    player.press("sort")
    assert tile and (rack.slots, rack.tile()) == (before, tile)
