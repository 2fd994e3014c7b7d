"""Hands of 101 laid out on the rack."""

import random

from handheld.table.laying_out import laid_out
from handheld.table.rack import Rack, runs
from handheld.yuzbir.arranging import arrange
from handheld.yuzbir.session import ROW
from okey.bots import run as finish
from okey.yuzbir.match import Match
from okey.yuzbir.melds import points
from okey.yuzbir.rules import Rules
from okey.yuzbir.runs import read_run
from okey.yuzbir.solver import best_pairs, meld_value


def test_an_arranged_rack_shows_the_exact_meld_value_or_the_most_pairs():
    for seed in range(12):
        played = Match(Rules(), seed).round
        for seat in played.turn, played.dealer:  # 22 tiles, and 21
            view, rack, shown = played.view(seat), Rack(ROW), []
            for by_pairs in False, True:
                finish(arrange(rack, view, by_pairs, b""))
                assert sorted(filter(None, rack.slots)) == sorted(view.hand)
                shown.append([read_run(run, view.joker) for _, run in runs(rack.slots, ROW)])
            assert sum(points(meld) for meld, _ in shown[0]) == finish(
                meld_value(view.hand, view.indicator)
            )
            pairs = [len(move) for _, move in shown[1]].count(3)
            assert pairs == best_pairs(view.hand, view.joker)[0]


def test_any_melds_of_a_hand_fit_the_rack_with_a_gap_after_each():
    chance = random.Random(1)
    for _ in range(500):
        tiles, melds = bytes(range(1, 23)), []
        while len(tiles) > (size := chance.choice((3, 3, 3, 4, 4, 5, 6, 8, 13))):
            melds.append(tiles[:size])
            tiles = tiles[size:]
        slots = laid_out(melds, tiles, ROW)
        assert sorted(filter(None, slots)) == list(range(1, 23))
        assert set(melds) <= {run for _, run in runs(slots, ROW)}
