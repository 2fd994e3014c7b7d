"""What the 101 table always shows, and the faults that the two tables once had apart."""

import re

import pytest

from handheld.table.screen import NO_KEY
from handheld.yuzbir.meld_art import places_in
from handheld.yuzbir.session import OFFER, ROW, STOCK
from handheld.yuzbir.spread import is_live, spread
from host_tests.handheld.yuzbir.test_table import JUNK, MELDS, may_lay_off
from host_tests.support.tables_101 import Table
from okey.bots import run
from okey.moves import DISCARD, DRAW
from okey.notation import parse_face
from okey.yuzbir import bots
from okey.yuzbir.match import Match
from okey.yuzbir.rules import PARTNERS, RAISING, Rules

BOARDS = pytest.mark.parametrize(
    "board", ["waveshare_1_3", "waveshare_1_14", "display_pack", "waveshare_2"]
)


def tables_at_turns(seeds):
    """The melds at each turn of seat 0, in rounds between `normal` bots."""
    for seed in seeds:
        played = Match(Rules(), seed).round
        while not played.over:
            if played.turn == 0 and not played.drawn:
                yield list(played.melds)
            played.apply(played.turn, run(bots.think(bots.NORMAL, played.view(played.turn))))


@pytest.mark.parametrize(
    ("rounds", "share"), [(6, 0.9), pytest.param(250, 0.99, marks=pytest.mark.soak)]
)
def test_the_square_glass_nearly_always_shows_every_live_meld(rounds, share):
    whole = []
    for melds in tables_at_turns(range(rounds)):
        places, pitch = spread(melds, (), 236, 4)
        whole.append(all(at in places for at, meld in enumerate(melds) if is_live(meld)))
        spans = sorted(
            (row, x, x + pitch * places_in(melds[at])) for at, (x, row) in places.items()
        )
        assert all(a[0] < b[0] or a[2] < b[1] for a, b in zip(spans, spans[1:]))
        assert all(row < 4 and end <= 236 for row, _, end in spans)
    print(f"every live meld shows in {sum(whole)} of {len(whole)} turns")
    assert sum(whole) >= share * len(whole)


def test_a_lit_meld_has_a_place_however_little_room_there_is():
    melds = max(tables_at_turns([7]), key=len)
    for index in range(len(melds)):
        assert index in spread(melds, [index], 194, 1)[0]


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
    assert not scene.places
    player.press("ok", "ok")
    assert len(scene.places) == len(player.round.melds)
    assert len({scene.shelf.position(slot)[1] for slot in scene.rack.filled()}) == 1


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
