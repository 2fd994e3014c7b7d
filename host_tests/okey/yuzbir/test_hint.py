"""The coach of 101 on chosen hands. R7 is the okey."""

import pytest

from host_tests.okey.yuzbir.test_bots import FOUR_PAIRS, NINETY, STRAYS, TABLE, view_of
from host_tests.support.coached_101 import hint_for
from okey.bots import run
from okey.moves import DISCARD, DRAW, KIND, TAKE
from okey.notation import format_tiles, parse_face
from okey.yuzbir import reasons, throwing
from okey.yuzbir.laying import after, lay_offs
from okey.yuzbir.melds import tiles_in
from okey.yuzbir.moves import PUT_BACK, UNDO
from okey.yuzbir.rules import BY_MELDS, FINES, LAST_DRAW, TWO_AN_END, Rules
from okey.yuzbir.waiting import why_wait

KINDS = {kind: name for name, kind in vars(reasons).items() if name.isupper()}
CLOSED_NEXT = ["melds", "", "", ""]


def told(reason):
    tile = format_tiles([reason.tile]) if reason.tile else ""
    return KINDS[reason.kind], tile, reason.figure


def under(house, *arguments, **changes):
    view = view_of(*arguments, **changes)
    view.rules = Rules(1, house)
    return view


@pytest.mark.parametrize(
    ("arguments", "changes", "expected"),
    [
        ((f"{NINETY} {STRAYS[3:]}", None, "R12"), {}, ("TAKE_TO_OPEN", "R12", 0)),
        ((f"{NINETY} {STRAYS[3:]}", None, "R8"), {}, ("TOO_SHORT", "R8", 98)),
        ((FOUR_PAIRS, None, "B12"), {}, ("NO_OPENING", "B12", 0)),
        (("Y2 R4", TABLE, "K9"), {}, ("TAKE_TO_LAY", "K9", 0)),
        (("Y2 R4 K8 K7", TABLE, "K9"), {}, ("TAKE_TO_SHED", "K9", 3)),
        (("Y2 R4", TABLE, "K8"), {}, ("NO_PLACE", "K8", 0)),
        (("Y2 K8", TABLE), {"must_lay": "K8"}, ("NO_PLACE", "K8", 0)),
        ((f"{NINETY} R12 {STRAYS[3:]}",), {}, ("OPENS", "", 102)),
        ((FOUR_PAIRS + " K11",), {}, ("OPENS_PAIRS", "", 5)),
        (("K9 Y2 R4", TABLE), {}, ("SHEDS", "", 9)),
        (("Y1 Y2 Y3 K5 R9", TABLE), {}, ("SHEDS", "", 6)),
        (("Y5 K1 R9", ["series Y4 R7 Y6"]), {}, ("OKEY_IS_WILD", "", 0)),
        (("Y2", TABLE), {}, ("LAST_TILE", "Y2", 0)),
        (("Y2 R12", TABLE), {}, ("COSTLIEST", "R12", 12)),
    ],
)
def test_a_hint_gives_its_reason(arguments, changes, expected):
    assert told(hint_for(view_of(*arguments, **changes)).reason) == expected


def test_a_take_that_wins_the_round_says_so_first():
    given = hint_for(view_of("R7 Y1", TABLE, "K9"))
    assert (given.moves, told(given.reason)) == ([TAKE], ("WINS", "", 0))


def test_a_lay_off_of_three_tiles_is_explained_whole():
    view = view_of("K9 K8 B9 Y2 R4", TABLE)
    button = list(lay_offs(view))
    given = hint_for(view, button)
    assert (len(button), given.moves, told(given.reason)) == (3, button, ("SHEDS", "", 26))


def test_lay_offs_that_include_a_swap_say_so():
    view = view_of("Y5 Y3 K1 R9", ["series Y4 R7 Y6"])
    assert told(hint_for(view, list(lay_offs(view))).reason) == ("FREES_OKEY", "", 0)


def test_the_pairs_that_a_turn_lays_are_one_move():
    opened = ["pairs", "", "", ""]
    view = view_of("Y1 Y1 B3 B3 K5 R9", ["pair K2 K2"], opened=opened, must_lay="Y1")
    [move] = hint_for(view).moves
    assert sorted(format_tiles(tiles_in(move)).split()) == ["B3", "B3", "Y1", "Y1"]


def test_the_coach_waits_only_while_everybody_has_many_tiles_and_never_in_a_lesson():
    view = view_of(f"{NINETY} R12 {STRAYS[3:]}", stock=16)
    end = after(view, hint_for(view, patient=False).moves[0])
    throw = DISCARD | parse_face("B1")
    assert told(run(why_wait(view, throw, end)))[0] == "MAY_IMPROVE"
    view.opened[1], view.held[1] = BY_MELDS, 9
    assert told(run(why_wait(view, throw, end))) == ("HIDES_MELDS", "", 0)
    view.held[1] = 3
    assert run(why_wait(view, throw, end)) is None


def test_the_coach_does_not_wait_with_a_throw_that_spoils_the_melds():
    view = view_of(FOUR_PAIRS.replace("R4", "R10").replace("Y6", "R8") + " K11", stock=16)
    end = after(view, hint_for(view, patient=False).moves[0])
    assert told(run(why_wait(view, DISCARD | parse_face("B2"), end)))[0] == "WAITS_FOR_MELDS"
    assert run(why_wait(view, DISCARD | parse_face("R9"), end)) is None


@pytest.mark.parametrize(
    ("stock", "kept", "saved"), [(16, True, True), (5, False, True), (4, False, False)]
)
def test_an_okey_is_saved_only_while_there_is_time_to_use_it(stock, kept, saved):
    hand = "R5 R6 R7 R8 R9 Y6 Y9 K1 Y1"
    view = view_of(hand + " B7", TABLE, stock=stock, opened=CLOSED_NEXT)
    end = view_of("Y6 Y9 K1 Y1 B7", TABLE)
    assert bool(run(why_wait(view, DISCARD | parse_face("B7"), end))) == kept
    assert (
        bool(run(why_wait(view_of(hand, TABLE, "R4", stock=stock, opened=CLOSED_NEXT), DRAW, end)))
        == saved
    )


def test_an_okey_is_not_kept_beside_a_tile_that_fits():
    view = view_of("R5 R6 R7 Y6 K9 B7", TABLE, stock=16, opened=CLOSED_NEXT)
    assert run(why_wait(view, DISCARD | parse_face("B7"), view_of("Y6 B7", TABLE))) is None


def test_no_fifth_pair_is_hoped_for_when_no_draw_is_sure():
    assert thrown(view_of(FOUR_PAIRS + " Y13"), "B2")[1][0] == "GOES_FOR_PAIRS"
    assert thrown(view_of(FOUR_PAIRS + " Y13", stock=2), "B2")[1][0] != "GOES_FOR_PAIRS"


def thrown(view, favourite):
    tile, reason = run(throwing.advise(view, parse_face(favourite)))
    return format_tiles([tile]), told(reason)


def test_a_tile_beside_its_twin_is_not_called_alone():
    hand = f"{NINETY} R1 R3 R5 Y2 Y4 Y6 B1 B3 B5 K2 K4"
    assert thrown(view_of(hand + " K13 K13"), "K13") == ("K13", ("SPARE", "K13", 0))
    assert thrown(view_of(hand + " K6 K13"), "K13") == ("K13", ("LONELY", "K13", 0))


def test_a_twin_is_not_called_spare_while_one_more_pair_would_open():
    view = view_of(f"{NINETY} R1 R1 Y2 Y2 B3 B3 K4 K4 R5 Y6 B1 K13 K7")
    assert thrown(view, "K4") == ("K4", ("LOW_GIFT", "K4", 0))
    view.opened[1] = BY_MELDS
    tile, (kind, _, _) = thrown(view, "K4")
    assert tile in "R5 Y6 B1 K13 K7".split() and kind != "SPARE"


def test_a_closed_hands_last_throw_need_only_be_free():
    view = view_of(f"{NINETY} {STRAYS}", TABLE, stock=0, opened=["", "melds", "", ""])
    assert thrown(view, "R1") == ("R1", ("FITS_NO_MELD", "R1", 0))


def test_a_closed_hands_throw_is_set_apart_from_its_other_loose_tiles():
    view = view_of(f"{NINETY} R1 R3 R5 Y2 Y4 Y6 B1 B3 B5 K2 K4 K6 R12")
    assert thrown(view, "R1") == ("R1", ("LOWEST_LOOSE", "R1", 0))
    view = view_of(f"{NINETY} R1 R3 R5 Y2 Y4 Y6 B1 B3 B5 K2 K4 K6 R13")
    assert thrown(view, "R13") == thrown(view, "Y4") == ("R13", ("NEIGHBOURS_MELDED", "R13", 0))


def test_a_take_is_not_credited_with_an_opening_that_the_hand_has_without_it():
    view = view_of(f"{NINETY} R12 {STRAYS[6:]}", None, "R13", stock=2)
    assert told(hint_for(view).reason) == ("TAKE_TO_SHED", "R13", 11)


def test_a_lower_tile_goes_first_only_for_a_reason_that_shows():
    assert thrown(view_of("Y1 B8 K8 R5 Y3", TABLE), "Y1") == ("B8", ("COSTLIEST", "B8", 8))
    assert thrown(view_of("Y2 R1 K8", TABLE), "Y2") == ("Y2", ("PROMISING", "K8", 0))
    # With a 9, the 8 would be the last tile, which has to be thrown.
    assert thrown(view_of("Y2 K8", TABLE), "Y2") == ("K8", ("COSTLIEST", "K8", 8))
    assert thrown(view_of("Y1 R9", TABLE, opened=CLOSED_NEXT), "Y1")[1][0] == "LOW_GIFT"


def test_with_no_draw_sure_a_throw_is_not_explained_by_what_might_come():
    assert thrown(view_of("Y2 R1 K8", TABLE, stock=3), "Y2") == ("K8", ("COSTLIEST", "K8", 8))
    assert thrown(view_of(f"{NINETY} {STRAYS}", stock=3), "R1")[1][0] == "LOW_GIFT"


def test_the_coach_explains_fines():
    view = under(FINES, f"{NINETY} {STRAYS[3:]}", None, "R12")
    reason = hint_for(view).reason
    assert (*told(reason), reason.seat) == ("TAKE_TO_FINE", "R12", 120, 3)
    view = under(FINES, "Y5 K1 R9", ["series Y4 R7 Y6"])
    view.joker_layers = {view.table[0][1]: 1}
    reason = hint_for(view).reason
    assert (KINDS[reason.kind], reason.seat) == ("FINES_OKEY", 1)
    view = under(FINES, "Y2 R9", TABLE, opened=CLOSED_NEXT)
    assert thrown(view, "Y2") == ("Y2", ("BIGGER_FINE", "R9", 90))
    view = under(FINES, "Y1 B5 R9", TABLE, opened=CLOSED_NEXT)
    assert thrown(view, "B5") == ("B5", ("BIGGER_FINE", "R9", 90))
    view = under(FINES, "Y8 R12", TABLE, opened=CLOSED_NEXT)
    assert thrown(view, "Y8") == ("Y8", ("BIGGER_FINE", "R12", 120))
    assert thrown(view, "R12") == ("R12", ("RISKS_FINE", "R12", 12))


@pytest.mark.parametrize(
    ("house", "stock", "kind"),
    [(0, 4, "OPENS_WITHOUT"), (FINES, 5, "FINES_LATER"), (FINES, 4, None)],
)
def test_the_coach_passes_up_a_fine_only_while_there_is_time_for_another(house, stock, kind):
    view = under(house, f"{NINETY} R12 {STRAYS[6:]}", None, "R13", stock=stock)
    taken = after(view, TAKE)
    end = after(taken, hint_for(taken).moves[0])
    reason = run(why_wait(view, DRAW, end))
    assert (reason and told(reason)[0]) == kind


def test_the_coach_explains_two_an_end():
    view = under(TWO_AN_END, "K9 K8 K7 Y2 R4", TABLE)
    for move in list(lay_offs(view)):
        view = after(view, move)
    given = hint_for(view)
    assert given.moves[0] & KIND == DISCARD and told(given.reason) == ("MUST_WAIT", "K7", 0)


def test_the_coach_explains_the_last_draw():
    given = hint_for(under(LAST_DRAW, "Y2 R9", TABLE, stock=0))
    assert told(given.reason) == ("LAST_THROW", "R9", 0)


def test_a_hint_for_a_tile_that_cannot_be_laid_undoes_the_lays_and_puts_it_back():
    view = view_of("Y2 K8", TABLE, must_lay="K8")
    assert hint_for(view).moves == [PUT_BACK]
    view.lays = 1
    assert hint_for(view).moves == [UNDO]
