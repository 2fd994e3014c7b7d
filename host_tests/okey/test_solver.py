from itertools import combinations, product
from pathlib import Path

import pytest

from host_tests.support import labelled_hands, plain_solver
from host_tests.support.tables import held, stacked_round
from host_tests.support.unix_call import call_on_unix
from okey import solver, tables
from okey.moves import DISCARD, SHOW, TAKE
from okey.notation import format_tiles, parse_face, parse_tiles
from okey.rng import ALL_TILES
from okey.rules import SHOW_INDICATOR, Rules
from okey.solver import waits
from okey.tiles import FACE, joker_face
from okey.view import View
from pico_okey import boards
from pico_okey.chip import Chip
from pico_okey.dev.generators import series_tables
from pico_okey.install import bundle
from pico_okey.paths import FIRMWARE

CASES = Path(__file__).parent / "cases" / "hands.tsv"
ROWS = CASES.read_text().splitlines()[1:]
FACES = sorted({tile & FACE for tile in ALL_TILES})


def outs_by_trying_every_face(hand, indicator):
    now = solver.distance(hand, indicator)
    held = [tile & FACE for tile in hand]
    return bytes(
        face
        for face in FACES
        if held.count(face) < 2 and solver.distance(hand + bytes([face]), indicator) < now
    )


def test_the_shipped_tables_are_what_the_generator_writes():
    assert series_tables.TARGET.read_text() == series_tables.source()


def test_the_solver_agrees_with_every_labelled_hand():
    assert labelled_hands.check_file(CASES) == [2000, []]


@pytest.mark.unix
def test_the_solver_agrees_with_every_labelled_hand_on_micropython():
    assert call_on_unix("labelled_hands.check_file", str(CASES)) == [2000, []]


@pytest.mark.unix
def test_a_win_check_and_a_distance_allocate_nothing():
    for row in ROWS[:5]:
        assert call_on_unix("labelled_hands.bytes_allocated", row) == 0


@pytest.mark.unix
def test_outs_and_arrangements_are_the_same_on_micropython():
    rows = ROWS[::8]
    found = call_on_unix("labelled_hands.findings", rows, heap="16M")
    assert found == labelled_hands.findings(rows)


@pytest.mark.chip
def test_the_emulated_chip_agrees_on_a_sample_and_allocates_nothing():
    rows = ROWS[::20]
    source = Path(labelled_hands.__file__).read_text() + (
        f"rows = {rows!r}\n"
        "print(([row for row in rows if disagrees(row)], max(map(bytes_allocated, rows))))\n"
        "print(findings(rows[:30]))"
    )
    notation = {"okey/notation.py": (FIRMWARE / "okey/notation.py").read_bytes()}  # not the game's
    with Chip(start=False, files=bundle.build(boards.load(boards.DEFAULT), notation)) as chip:
        printed = chip.run_code(source).splitlines()
    assert printed == ["([], 0)", str(labelled_hands.findings(rows[:30]))]


def test_distances_match_the_plain_checker():
    for hand, indicator in plain_solver.hands(seed=1, count=60):
        melds = plain_solver.meld_distance(hand, indicator)
        pairs = plain_solver.pair_distance(hand, indicator)
        assert solver.meld_distance(hand, indicator) == melds, format_tiles(hand)
        assert solver.pair_distance(hand, indicator) == pairs, format_tiles(hand)
        assert solver.is_win(hand, indicator) == (0 in (melds, pairs)), format_tiles(hand)


def test_outs_are_exactly_the_faces_that_lower_the_distance():
    for hand, indicator in plain_solver.hands(seed=2, count=90, sizes=[14]):
        expected = outs_by_trying_every_face(hand, indicator)
        assert solver.outs(hand, indicator) == expected, format_tiles(hand)


def test_one_search_gives_the_outs_of_every_discard():
    for hand, indicator in plain_solver.hands(seed=3, count=45, sizes=[15]):
        least = solver.distance(hand, indicator)
        if least == 0:
            continue
        joker = joker_face(indicator)
        counts = solver.unseen_counts(hand, indicator, ())
        waits.find(hand, indicator)
        at_once = {
            face: waits.weigh(counts) + counts[solver.WILD]
            for place, face in enumerate(waits.faces())
            if waits.select(place)
        }
        for at, tile in enumerate(hand):
            rest = hand[:at] + hand[at + 1 :]
            keeps = solver.distance(rest, indicator) == least
            outs = sum(counts[solver.played_face(f, joker)] for f in solver.outs(rest, indicator))
            assert at_once.get(solver.played_face(tile, joker), -1) == (outs if keeps else -1)


@pytest.mark.parametrize(
    "hand, waiting_for",
    [
        ("R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 B12 K12 K13 Y9", "R7 K1 K11"),
        ("R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 B12 K13 K1 Y9", "R7 K12"),
        ("R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 B12 R8 R9 Y13", "R7 R10 F"),
        ("R1 R1 R4 R4 Y5 Y5 B9 B9 B13 B13 K2 K2 K7 Y9", "R7 Y9 K7"),
        ("R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 B12 K12 K13 K1", ""),
    ],
)
def test_a_hand_waits_for_what_the_rule_book_says(hand, waiting_for):
    assert format_tiles(solver.outs(parse_tiles(hand), parse_face("R6"))) == waiting_for


def test_finishing_tiles_are_those_that_leave_a_win():
    hand = parse_tiles("R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 B12 B13 K11 K12 K13")
    assert format_tiles(solver.finishing_tiles(hand, parse_face("R6"))) == "R1 R4 B9 B13"
    assert solver.finishing_tiles(hand[:-2] + parse_tiles("Y12 Y9"), parse_face("R6")) == b""


def live(view, names):
    counts, joker = solver.live_counts(view), joker_face(view.indicator)
    return {name: counts[solver.played_face(parse_face(name), joker)] for name in names.split()}


def test_a_tile_that_another_seat_took_or_showed_cannot_come_while_they_hold_it():
    rules = Rules(house=SHOW_INDICATOR)
    played = stacked_round("R6", "K4 K9", "R6 K9", rules=rules, stock="B1 B2 B3 B4")
    played.apply(1, SHOW)
    played.apply(0, DISCARD | held(played, 0, "K9"))
    played.apply(1, TAKE)
    assert live(played.view(0), "R6 K9") == {"R6": 0, "K9": 1}
    # Nobody can tell which of her two copies she throws, so one may still be in the stock.
    played.apply(1, DISCARD | held(played, 1, "K9"))
    assert live(played.view(0), "R6 K9") == {"R6": 0, "K9": 1}


def test_a_tile_can_come_unless_held_on_a_pile_or_the_indicator():
    hand = parse_tiles("R1 R1 R7 F F Y5 B5 K5 B9 B10 B11 B12 K12 K13")
    piles = [parse_tiles("Y5"), b"", parse_tiles("K3"), b""]
    view = View(Rules(), parse_face("R6"), hand, 40, [20] * 4, piles, [b"\x33"] * 4)
    unseen = live(view, "R1 R6 R7 F Y5 K3 K4")
    assert unseen == {"R1": 0, "R6": 1, "R7": 1, "F": 0, "Y5": 0, "K3": 1, "K4": 2}


def test_no_hand_can_overflow_a_bucket_of_partial_melds():
    """Counts apart from the generator: each face starts one series a shape at most, and groups
    depend only on how many colours each number has."""
    starts = [*tables.SHAPES[40:], tables.MOST_MELDS]
    for kind, (holes, slots) in enumerate(series_tables.KINDS):
        shapes = sum(
            (max(3, steps[-1] + 1), 1 + len(steps)) == (slots, slots - holes)
            for size in range(1, 5)
            for steps in combinations(range(1, 5), size)
        )
        in_group = slots - holes if (holes, slots) in ((1, 3), (0, 3), (0, 4)) else 9
        groups = max(
            sum(
                numbers * len(list(combinations(range(colours), in_group)))
                for colours, numbers in zip((2, 3, 4), spread)
            )
            for spread in product(range(8), range(6), range(4))
            if 2 * spread[0] + 3 * spread[1] + 4 * spread[2] <= 15
        )
        assert 15 * shapes + groups <= starts[kind + 1] - starts[kind]


def test_more_than_fifteen_tiles_are_refused():
    with pytest.raises(ValueError, match="more than 15"):
        solver.distance(bytes(ALL_TILES[:16]), parse_face("K5"))
