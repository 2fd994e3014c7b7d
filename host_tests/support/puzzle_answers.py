"""Every puzzle with the exact solver's answer, as any runtime finds them."""

from okey import puzzles
from okey.puzzles import classic as puzzle_classic
from okey.puzzles import yuzbir as puzzle_101
from okey.puzzles.deals import DEALS

# MicroPython keeps no constants to import.
_WHICH_TILE, _OPEN_WITH_101 = 1, 2


def finish(slices):
    try:
        while True:
            next(slices)
    except StopIteration as done:
        return done.value


def answered(number):
    """The indicator, the hand, and its melds or else, for each tile, what throwing it leaves."""
    indicator, runs = puzzles.puzzle(number)
    hand, kind = b"".join(runs), puzzles.kind_of(number)
    if kind == _WHICH_TILE:
        throws = [puzzle_classic.Throw(hand, indicator, tile) for tile in hand]
        left = [[throw.distance, throw.outs] for throw in throws]
        answer = [left, finish(puzzle_classic.best_throws(hand, indicator))]
    else:
        game = puzzle_101 if kind == _OPEN_WITH_101 else puzzle_classic
        answer = [list(meld) for meld in finish(game.answer(hand, indicator))[0]]
    return [indicator, list(hand), answer]


def all_answered():
    return [answered(number) for number in range(1, len(DEALS) // 2 + 1)]
