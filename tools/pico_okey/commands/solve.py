"""`pico-okey solve`: one hand explained, or the figures of many."""

import argparse
from collections.abc import Callable, Iterator

from okey.notation import format_tiles
from okey.tiles import FACE, joker_face, tile_name
from okey.yuzbir.rules import OPENING_PAIRS, OPENING_POINTS
from pico_okey.engine import YUZBIR, Call, add_game_option, add_runtime_option, engine
from pico_okey.errors import UserError
from pico_okey.json_lines import answer_lines
from pico_okey.paths import user_path
from pico_okey.positions import yuzbir as positions_101
from pico_okey.positions.classic import read_hand
from pico_okey.textfiles import standard_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "tiles",
        nargs="*",
        metavar="TILE",
        help="the indicator, then 14 or 15 tiles (1 to 22 in 101): R7, Y1, B13, K4 (black),"
        " F (false joker), or with the colour in full: kırmızı7, sarı1, mavi13, siyah4",
    )
    parser.add_argument(
        "--batch",
        metavar="FILE",
        help="read one such hand a line (- is standard input) and print JSON",
    )
    add_game_option(parser)
    add_runtime_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.game == YUZBIR:
        sizes, read, job, report = "1 to 22", positions_101.read_hand, "solve_101", _report_101
    else:
        sizes, read, job, report = "14 or 15", read_hand, "distances", _report
    if bool(args.tiles) == (args.batch is not None):
        raise UserError(f"give either an indicator and {sizes} tiles, or --batch FILE")
    if args.batch is not None:
        _solve_batch(args.batch, args.runtime, job, read)
        return
    try:
        indicator, hand = read(" ".join(args.tiles))
    except ValueError as error:
        raise UserError(error) from None
    with engine(args.runtime) as call:
        for label, text in report(call, indicator, hand):
            print(f"{label:<15}{text}")


def _solve_batch(name: str, runtime: str, job: str, read: Callable[[str], tuple]) -> None:
    try:
        stream = standard_input() if name == "-" else user_path(name).open("rb")
    except OSError as error:
        raise UserError(f"cannot read {name}: {error.strerror}") from None
    with stream, engine(runtime) as call:
        answer_lines(stream, lambda line: call(job, *read(line)))


def _joker_line(indicator: int) -> tuple[str, str]:
    return "Joker", f"{tile_name(joker_face(indicator))} (indicator {tile_name(indicator)})"


def _report_101(call: Call, indicator: int, hand: list[int]) -> Iterator[tuple[str, str]]:
    found = call("solve_101", indicator, hand)
    complete, near, loose, pairs = call("arrangement_101", indicator, hand)
    yield _joker_line(indicator)
    yield "Melds", " | ".join(map(format_tiles, complete)) or "none"
    if near:
        yield "Near", " | ".join(map(format_tiles, near))
    if loose:
        yield "Loose", format_tiles(loose)
    yield "Meld value", f"{found['meld_value']} / {OPENING_POINTS}"
    listed = ": " + " | ".join(map(format_tiles, pairs)) if pairs else ""
    yield "Pairs", f"{found['pairs']} / {OPENING_PAIRS}{listed}"


def _report(call: Call, indicator: int, hand: list[int]) -> Iterator[tuple[str, str]]:
    found = call("distances", indicator, hand)
    melds, pairs = found["meld_distance"], found["pair_distance"]
    distance = min(melds, pairs)
    by_pairs = pairs < melds or pairs == 0  # a hand that wins both ways scores as pairs
    complete, near, loose = call("arrangement", indicator, hand, by_pairs)

    yield _joker_line(indicator)
    yield "Pairs" if by_pairs else "Melds", " | ".join(map(format_tiles, complete)) or "none"
    if near:
        yield "Near", " | ".join(map(format_tiles, near))
    if loose:
        yield "Loose", format_tiles(loose)
    yield "Meld distance", str(melds)
    yield "Pair distance", str(pairs)
    yield "Distance", str(distance) if distance else "0, a winning hand"

    seen = [tile & FACE for tile in (indicator, *hand)]
    if len(hand) == 14:
        if distance:
            yield "Outs", _outs(call("outs", indicator, hand)[1], seen)[1]
        return
    options = []
    for face, tile in sorted({tile & FACE: tile for tile in hand}.items()):
        left, faces = call("outs", indicator, [kept for kept in hand if kept != tile])
        if left == distance:
            options.append((face, *_outs(faces, seen)))
    if not distance:
        yield "Finish with", format_tiles(face for face, _, _ in options)
        return
    for face, _, outs in sorted(options, key=lambda option: -option[1]):
        yield f"Discard {tile_name(face)}", f"outs {outs}"


def _outs(faces: list[int], seen: list[int]) -> tuple[int, str]:
    """How many copies of these faces are unseen, and the same in words."""
    live = [face for face in sorted(faces) if seen.count(face) < 2]
    count = sum(2 - seen.count(face) for face in live)
    return count, f"{count}: {format_tiles(live)}" if live else "0"
