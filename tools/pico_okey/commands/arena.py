"""`pico-okey arena`: one player's lead over a table of another."""

import argparse
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from tqdm import tqdm

from okey.bots import LEVELS
from pico_okey.arena import COMMAND_PREFIX, play_deals
from pico_okey.arena.tally import Tally
from pico_okey.engine import RUNTIMES, YUZBIR, add_game_option, house_rules, interpreter
from pico_okey.errors import Terminated, UserError

_PLAYERS = f"{', '.join(LEVELS)} or {COMMAND_PREFIX}COMMAND"
_MOST_JOBS = 256
_OPPONENTS = {2: "one", 3: "two", 4: "three"}  # by the count of players


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("challenger", type=_player, metavar="CHALLENGER", help=_PLAYERS)
    parser.add_argument("opponent", type=_player, metavar="OPPONENT", help="the other seats")
    add_game_option(parser)
    parser.add_argument(
        "--deals",
        type=_whole_number(1, 10**7),
        required=True,
        metavar="N",
        help="each is played with the challenger in each seat",
    )
    parser.add_argument(
        "--players", type=_whole_number(2, 4), default=4, metavar="N", help="2 to 4 (default: 4)"
    )
    classic, yuzbir = ", ".join(house_rules.CLASSIC_RULES), ", ".join(house_rules.YUZBIR_RULES)
    house_rules.add_option(parser, f"any of {classic}; in 101, of {yuzbir} (default: none)")
    parser.add_argument(
        "--seed", type=_whole_number(0, 2**64 - 1), default=0, metavar="N", help="(default: 0)"
    )
    parser.add_argument(
        "--jobs",
        type=_whole_number(1, _MOST_JOBS),
        default=min(os.cpu_count() or 1, _MOST_JOBS),
        metavar="N",
        help="deals played at once (default: one a core)",
    )
    parser.add_argument(
        "--timeout",
        type=_whole_number(1, 86_400),
        default=15,
        metavar="SECONDS",
        help="how long a cmd: player may take over an answer (default: 15)",
    )
    parser.add_argument(
        "--runtime",
        type=str.lower,
        choices=RUNTIMES,
        help="(default: micropython, or the slower cpython where that cannot be built)",
    )


@contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    """So that the children have gone by the time that the arena has."""

    def unwind(number: int, _frame: object) -> None:
        raise Terminated(number)

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, unwind)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@_unwinding_on_sigterm()
def run(args: argparse.Namespace) -> None:
    agreed = _agreed_rules(args)
    command = interpreter(args.runtime)
    players = [args.challenger, args.opponent]
    tally = Tally("partners" in args.house)
    deals = play_deals(
        command, players, args.seed, args.deals, args.jobs, args.timeout, args.game, agreed
    )
    with closing(deals), tqdm(total=args.deals, unit="deal", leave=False, disable=None) as progress:
        for rounds in deals:
            tally.add_deal(rounds)
            progress.update()

    counts = tally.counts
    table = f"{args.challenger} against {_OPPONENTS[args.players]} {args.opponent}"
    house = "".join(f", {name}" for name in house_rules.NAMES if name in args.house)
    print(f"{table}: {args.deals} deals, seed {args.seed}{house}")
    print(f"lead {tally.lead()} points a round (95% interval)")
    print(
        f"won {counts['won']} of {counts['rounds']} rounds"
        f" ({counts['won'] / counts['rounds']:.1%}), {counts['pairs']} by pairs"
        f" and {counts['joker']} by a joker throw; {counts['drawn']} drawn"
    )
    if args.game == YUZBIR:
        opened = counts["opened melds"] + counts["opened pairs"]
        print(
            f"opened in {opened / counts['rounds']:.1%} of rounds, {counts['opened pairs']} times"
            f" by pairs; somebody finished {1 - counts['drawn'] / counts['rounds']:.1%} of rounds"
        )


def _agreed_rules(args: argparse.Namespace) -> tuple[int, ...]:
    house = house_rules.bits(args.house, args.game)
    if args.game == YUZBIR and args.players != 4:
        raise UserError("--players is for the classic game")
    if args.house and not {args.challenger, args.opponent} <= set(LEVELS):
        raise UserError(f"a {COMMAND_PREFIX} player cannot be told of house rules: drop --house")
    if "partners" in args.house and args.players != 4:
        raise UserError("partners need 4 players")
    return (house,) if args.game == YUZBIR else (args.players, house)


def _player(text: str) -> str:
    if text.lower() in LEVELS:
        return text.lower()
    if text.startswith(COMMAND_PREFIX) and text.removeprefix(COMMAND_PREFIX).strip():
        return text
    raise argparse.ArgumentTypeError(f"{text!r} is no player: use {_PLAYERS}")


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")

    return parse
