"""`pico-okey advise`: a bot's move for each position on standard input."""

import argparse

from okey.bots import LEVELS
from pico_okey.engine import YUZBIR, add_game_option, add_runtime_option, engine, house_rules
from pico_okey.errors import UserError
from pico_okey.json_lines import answer_lines
from pico_okey.positions import yuzbir as positions_101
from pico_okey.positions.classic import read_position
from pico_okey.textfiles import standard_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, required=True, help="the bot that answers"
    )
    add_game_option(parser)
    house_rules.add_option(
        parser, "in 101, any of partners, fines, two-an-end, last-draw (default: none)"
    )
    add_runtime_option(parser)
    parser.epilog = (
        'A position: {"indicator": "R6", "hand": "R1 R2 ...", "stock": 48, "scores": [20, 20, 20,'
        ' 20], "piles": [[], [], [], ["K4"]], "taken": [[], [], [], []]}, with the seats listed'
        " from the mover in order of play, and piles oldest first."
        ' With --game 101 it also has "phase": "draw" or "lay", "must_lay": "R7" or null, "opened":'
        ' ["", "melds", "pairs", ""] and "table": ["series R4 R5 R6", "pair K3 K3"], and may have'
        ' "held": [2, 7, 9, 21], the count of tiles in each hand.'
    )


def run(args: argparse.Namespace) -> None:
    level = LEVELS.index(args.level)
    if args.house and args.game != YUZBIR:
        raise UserError("--house is for --game 101")
    if "raising" in args.house:
        raise UserError("a position does not say what each seat opened with: drop raising")
    house = house_rules.bits(args.house, args.game)
    with engine(args.runtime) as call:

        def advise(line: str) -> dict:
            if args.game != YUZBIR:
                return call("advise", level, read_position(line))
            answer = call("advise_101", level, positions_101.read_position(line), house)
            if answer is None:
                raise ValueError('found no way to lay "must_lay", so it should not have been taken')
            return answer

        answer_lines(standard_input(), advise)
