"""Every screen and flow of 101 on real MicroPython, which refuses much that CPython accepts."""

import shutil
from itertools import count

import pytest
from assets import words

from handheld.storage import recovery
from handheld.storage.state import INSTANT, MATCH
from handheld.storage.store import Store
from handheld.yuzbir.session import LAY, OFFER, RECALL, TOTAL, YuzbirSession
from host_tests.support.unix_frames import differing_steps
from okey.moves import DISCARD, DRAW, KIND, TAKE, TILE
from okey.tiles import FACE
from okey.yuzbir import bots
from okey.yuzbir.laying import lay_offs
from okey.yuzbir.match import Match
from okey.yuzbir.melds import split
from okey.yuzbir.moves import SWAP
from okey.yuzbir.rules import BY_PAIRS, PARTNERS, RAISING, Rules
from okey.yuzbir.solver import best_pairs
from pico_okey import boards
from pico_okey.dev import toolchain
from pico_okey.dev.bench.visitor import Visitor101
from pico_okey.dev.players.yuzbir import decide
from pico_okey.sim import Simulator

pytestmark = pytest.mark.unix

SEED = 1
FOUR_KEYS = "display_pack"
TIDY, QUICK = {"auto_arrange": True}, {"speed": INSTANT}
ALL_FOUR_PAIR_UP = 948  # a seed


class Recorder(Visitor101):
    def __init__(self, simulator):
        super().__init__(simulator)
        self.steps = []

    def press(self, *names):
        """A name may be several, which are pressed with no rest between them."""
        for name in names:
            *hurried, last = name.split()
            for key in hurried:
                self.simulator.press(key)
            super().press(last)
            self.steps.append((name, self.simulator.frame()))

    def twice(self, tile):
        self.throw(tile)
        return self.screen_name

    def hint(self):
        self.menu()
        self.choose(words.HINT)
        self.press(*["right"] * len(self.screen.options), "ok")


def played_until(wanted, first_seed=0, house=0):
    """The first match in which normal bots come to a round of which `wanted` is true."""
    for seed in count(first_seed):
        match = Match(Rules(1, house), seed)
        played = match.round
        while not played.over:
            if played.turn == 0 and wanted(played, move := decide(bots.NORMAL, played.view(0))):
                return match
            move = decide(bots.NORMAL, played.view(played.turn))
            match.apply(played.turn, move)


def one_opening_from_void(seed=ALL_FOUR_PAIR_UP):
    """Everyone keeps their pairs and opens with five, until only the person has not."""
    match = Match(Rules(1), seed)
    played = match.round
    while played.drawn or played.stock_count:
        seat = played.turn
        if not played.drawn:
            match.apply(seat, DRAW)
        pairs, move = best_pairs(played.hands[seat], played.joker, 0, True)
        if pairs >= 5 and not played.opened[seat]:
            if played.opened.count(BY_PAIRS) == 3:
                return match if seat == 0 else None
            match.apply(seat, move)
        paired = b"".join(tiles for _, tiles in split(move))
        match.apply(seat, DISCARD | min(played.hands[seat], key=paired.count))


def learning(player):
    player.choose("Türkçe")
    player.choose(words.SWITCH_TO_101)
    player.browse(words.RULES, 17)
    player.guided_round()
    player.choose(words.NEW_MATCH)
    player.browse(words.EXPLAIN)
    player.set(words.HOUSE_101, words.OFF_ON + True)
    player.choose(words.START)
    assert player.round.rules.house == RAISING


def may_swap(played, move):
    return played.opened[0] and move != DRAW and isinstance(move, int) and move & KIND == SWAP


def laying_off(player):
    swap = next(lay_offs(player.round.view(0)))
    player.hint()
    assert player.twice(swap) == "Options"
    player.pick(swap)
    joker = player.round.hands[0][-1]
    assert player.twice(joker) == "Options"
    player.pick(DISCARD | joker)
    player.choose(words.KEEP_IT)
    player.push(RECALL)
    player.twice(swap)
    player.pick(DISCARD | swap & TILE)
    player.choose(words.KEEP_IT)
    player.menu()
    player.browse(words.ALL_MELDS)
    player.make(swap)
    player.make(DISCARD | joker)
    assert player.round.penalties[0]
    player.play_round()
    player.press(*["right"] * 5, "menu")
    player.browse(words.ALL_MELDS)
    player.press("menu")
    player.browse(words.SHEET)
    player.back()
    player.press("ok")
    assert player.screen_name == "Standings"


def cannot_take(played, move):
    return move == DRAW and not played.opened[0] and BY_PAIRS in played.opened


def taking_in_vain(player):
    player.go_to(TOTAL)
    player.press("ok ok ok", "ok")
    player.hint()
    player.push(OFFER)
    assert player.session.chances.is_stuck
    player.twice(player.round.must_lay)
    player.hint()
    player.press("ok")
    assert not player.round.drawn
    player.twice(player.round.hands[0][0])
    player.press("ok")
    player.go_to(player.session.rack.filled()[1])
    player.press("ok", "right", "menu")
    player.menu()
    player.choose(words.LIFT_RUN if words.LIFT_RUN in player.screen.items() else words.JOIN)
    player.press("right", "ok")
    player.menu()
    player.choose(words.SORT_BY_PAIRS)
    player.menu()
    player.choose(words.UNDO_SORT)
    player.hint()
    player.play_round()
    player.press(*["right"] * 5)


def opens_by_taking(played, move):
    return move == TAKE and not played.opened[0] and played.stock_count < 5


def opening_bit_by_bit(player):
    player.press("back")
    player.push(TOTAL)
    player.hint()
    for _, tiles in split(player.session.tally.move):
        if player.twice(tiles[0]) == "Options":
            player.press("right", "back")
    player.push(LAY)
    player.press("back", "back")
    assert not player.round.drawn
    player.play_round()
    player.press(*["right"] * 4)


def bridges_with_an_okey(played, move):
    return played.must_lay and isinstance(move, int) and move & FACE == played.joker


def has_more_melds(played, move):
    return played.opened[0] and not isinstance(move, int)


def pressing_ok(player):
    """The cursor leads through every lay."""
    player.push(TOTAL)
    while player.session.likeliest_button() > RECALL:
        player.hint()
        player.push(player.session.likeliest_button())
    assert player.round.lays and not player.round.must_lay
    player.hint()


def voiding(player):
    player.hint()
    player.menu()
    player.choose(words.SORT_BY_PAIRS)
    player.push(LAY)
    assert player.round.void
    player.press("ok")
    assert player.session.match.redeals == 1


# The presses, the board, the match that is saved beforehand, and the settings.
VISITS = {
    "from an empty flash": (learning, FOUR_KEYS, None, {}),
    "a swap": (laying_off, "waveshare_2", lambda: played_until(may_swap), TIDY),
    "a vain take": (taking_in_vain, FOUR_KEYS, lambda: played_until(cannot_take), QUICK),
    "partners": (
        opening_bit_by_bit,
        boards.DEFAULT,
        lambda: played_until(opens_by_taking, house=PARTNERS),
        {"speed": 2},
    ),
    "a bridge": (
        pressing_ok,
        "waveshare_1_14",
        lambda: played_until(bridges_with_an_okey, 368),
        QUICK,
    ),
    "more melds": (pressing_ok, "waveshare_1_14", lambda: played_until(has_more_melds), QUICK),
    "a void round": (voiding, boards.DEFAULT, one_opening_from_void, {"talk": False}),
}


def save(flash, match, settings):
    store = Store(str(flash / "saves"))
    recovery.load(store)
    vars(store.state.settings).update(settings, language="en", game=1)
    YuzbirSession(store, MATCH + 1, match, b"\0\6\11").leave()


@pytest.mark.parametrize("visit", VISITS)
def test_each_visit_gives_the_frames_that_cpython_gives(visit, tmp_path):
    play, name, match, settings = VISITS[visit]
    board, flash = boards.load(name), tmp_path / "flash"
    flash.mkdir()
    if match:
        save(flash, match(), settings)
    with Simulator(board, SEED, shutil.copytree(flash, tmp_path / "simulator")) as simulator:
        player = Recorder(simulator)
        play(player)
    for port in toolchain.unix_port, toolchain.current_unix_port:
        copy = shutil.copytree(flash, tmp_path / port.__name__)
        assert differing_steps(port(), board, SEED, player.steps, copy) == []
