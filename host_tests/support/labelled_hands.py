"""The solver against the labelled hands. It runs on CPython and on MicroPython."""

import gc

from okey import arrange, solver
from okey.notation import parse_indicator, parse_tiles


def parse(row):
    indicator, tiles, melds, pairs = row.strip().split("\t")
    indicator = parse_indicator(indicator)
    return parse_tiles(tiles, (indicator,)), indicator, int(melds), int(pairs)


def disagrees(row):
    hand, indicator, melds, pairs = parse(row)
    return (
        solver.meld_distance(hand, indicator) != melds
        or solver.pair_distance(hand, indicator) != pairs
        or solver.distance(hand, indicator) != min(melds, pairs)
        or solver.is_win(hand, indicator) != (min(melds, pairs) == 0)
    )


def check_file(path):
    """The number of rows, and those that the solver gets wrong."""
    with open(path) as file:
        rows = file.read().splitlines()[1:]
    return [len(rows), [row for row in rows if disagrees(row)]]


def findings(rows):
    """Outs and arrangements as plain lists, to compare between runtimes."""
    lines = []
    for row in rows:
        hand, indicator, _, _ = parse(row)
        parts = [solver.outs(hand[:14], indicator)]
        for arranged in (arrange.by_melds, arrange.by_pairs):
            complete, near, loose = arranged(hand, indicator)
            parts += complete + near + [loose]
        lines.append([list(part) for part in parts])
    return lines


def bytes_allocated(row):
    """MicroPython only: what a win check and a distance call take from the heap."""
    hand, indicator, _, _ = parse(row)
    gc.collect()
    before = gc.mem_alloc()
    solver.is_win(hand, indicator)
    solver.distance(hand, indicator)
    return gc.mem_alloc() - before
