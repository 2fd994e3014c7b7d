"""The range of panel sizes: the table's geometry, and every screen with its longest words."""

import random
import struct
from itertools import combinations, product

import pytest

from handheld.gfx import art
from handheld.gfx.tile_art import SMALL_HEIGHT, SMALL_WIDTH
from handheld.table.shelf import Shelf
from host_tests.support import coach_gallery, gallery
from host_tests.support.seated import playing
from host_tests.support.tables import stacked_round
from host_tests.support.wirings import own_board
from okey.rules import Rules
from pico_okey.assets.words import languages

WIDTHS, HEIGHTS = range(240, 321), range(135, 241)
# Either side of each size at which a layout changes.
EDGE_WIDTHS = 240, 259, 260, 291, 292, 299, 300, 320
EDGE_HEIGHTS = 135, 138, 139, 147, 148, 152, 169, 170, 187, 188, 199, 200, 227, 228, 235, 236, 240
LONG_NAMES = """
[keys]
way_left = { pin = 16, role = "left", place = "stick" }
way_right = { pin = 20, role = "right", place = "stick" }
mow = { pin = 15, role = "ok", place = "side" }
womb = { pin = 17, role = "back", place = "side" }
wombat = { pin = 19, role = "sort", place = "side" }
menu = { pin = 21, role = "menu", place = "side" }
"""


def own_keys(board, tmp_path):
    if board != "long_names":
        return board
    return own_board(tmp_path, f'like = "waveshare_1_3"\n{LONG_NAMES}')


def faults(device, width, height, code):
    chrome, found = gallery.chrome_for(device, width, height, code), []
    canvas = chrome.canvas
    for name, screen in gallery.screens(chrome):
        canvas.reset()
        try:
            screen.draw(canvas)
            assert canvas.flaws == 0, "a shape is off the glass, or there are too many"
        except AssertionError as fault:
            found.append(f"{width}x{height} {code} {name}: {str(fault).splitlines()[0]}")
            canvas.flaws = 0
    return found


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize(
    ("board", "sizes"),
    [
        ("display_pack", [(240, 135), (240, 240)]),
        ("long_names", [(240, 135), (240, 200)]),
        ("waveshare_1_3", [(240, 240), (320, 170)]),
    ],
)
def test_every_screen_fits_where_room_is_tightest(board, sizes, code, tmp_path):
    with playing(own_keys(board, tmp_path)) as player:
        found = [fault for size in sizes for fault in faults(player.app.device, *size, code)]
    assert not found, "\n".join(found)


@pytest.mark.soak
@pytest.mark.parametrize("board", ["display_pack", "waveshare_1_3", "waveshare_1_14", "long_names"])
def test_every_screen_fits_across_the_range(board, tmp_path):
    chance = random.Random(board)
    sizes = [(chance.choice(WIDTHS), chance.choice(HEIGHTS)) for _ in range(12)]
    sizes += [(240, height) for height in EDGE_HEIGHTS] + [(320, 135), (320, 200), (320, 236)]
    with playing(own_keys(board, tmp_path)) as player:
        cases = product(sizes, languages())
        found = [fault for size, code in cases for fault in faults(player.app.device, *size, code)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("size", [(240, 135), (240, 240), (320, 170), (320, 240)])
def test_two_figures_keep_clear_of_the_next_tile(size):
    with playing() as player:
        chrome = gallery.chrome_for(player.app.device, *size, "en")
    rack = Shelf(chrome, 0)
    sheet = chrome.canvas.sheet(rack.size.sheet)
    for start in struct.unpack_from("<4H", sheet, art.HEADER + 2 * 10):
        assert rack.pitch - sheet[start + 3] >= 8


def overlap(one, other):
    return all(
        one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2] for at in (0, 1)
    )


def within(inner, outer):
    return all(0 <= inner[at] - outer[at] <= outer[at + 2] - inner[at + 2] for at in (0, 1))


@pytest.mark.parametrize("board", ["display_pack", "waveshare_1_3"])
def test_nothing_on_the_felt_overlaps_at_any_size(board):
    sizes = {*product(EDGE_WIDTHS, HEIGHTS), *product(WIDTHS, EDGE_HEIGHTS)}
    with playing(board) as player:
        for case, (width, height) in enumerate(sorted(sizes)):
            chrome, players = gallery.chrome_for(player.app.device, width, height, "en"), 4
            if case % 4 < 2 and width not in EDGE_WIDTHS:
                players = 2 + case % 4
            scene = coach_gallery.scene_of(chrome, stacked_round("R6", rules=Rules(players)))
            layout, about = scene.layout, (width, height, players)
            large, small = (layout.size.width, layout.size.height), (SMALL_WIDTH, SMALL_HEIGHT)
            things = [(card.x, card.y, card.width, card.height) for card in layout.cards]
            things += [
                (x - 2, y - 2, large[0] + 4, large[1] + 4) for x, y in (layout.offer, layout.stock)
            ]
            things += [
                layout.indicator + (large if layout.is_roomy else small),
                layout.okey + small,
            ]
            felt = 0, scene.top, width, scene.bottom - scene.top
            assert all(within(thing, felt) for thing in things), (about, things)
            assert not any(overlap(*pair) for pair in combinations(things, 2)), about
