"""The screens that teach and account, in both games, with their longest words and figures."""

from copy import deepcopy
from functools import cache

from assets import words

from handheld.classic import lessons
from handheld.classic.arranging import arrange
from handheld.classic.hint_screen import Hint
from handheld.classic.introduction import ClassicIntroduction
from handheld.classic.layout import lay_out
from handheld.classic.result_screen import Result
from handheld.classic.review_screen import Review
from handheld.classic.rule_book import RuleBook
from handheld.classic.scene import ClassicScene
from handheld.classic.session import ClassicSession
from handheld.classic.sheet import ClassicSheet
from handheld.match.session import YOU
from handheld.match.standings import Standings
from handheld.storage.store import Store
from handheld.ui.card import Question
from handheld.yuzbir import lessons as lessons_101
from handheld.yuzbir import reasons as reasons_101
from handheld.yuzbir import result as result_101
from handheld.yuzbir import rule_book as rule_book_101
from handheld.yuzbir.introduction import YuzbirIntroduction
from handheld.yuzbir.sheet import YuzbirSheet
from host_tests.support.glass_lines import finish
from host_tests.support.rounds_101 import bot_moves
from host_tests.support.tables import held, stacked_round
from okey import coach, solver
from okey.match import Match
from okey.moves import DISCARD, DRAW, FINISH, PASS, SHOW, TAKE
from okey.notation import parse_tiles
from okey.rules import COLOURED_INDICATOR, DOUBLES_STACK, PARTNERS, SHOW_INDICATOR, Rules
from okey.yuzbir import match as match_101
from okey.yuzbir import reasons as kinds_101
from okey.yuzbir import rules as rules_101

CAST = bytes((YOU, 4, 5, 10))  # Cem's is the widest name
_HAND = "Y10 Y11 Y12 Y13 B10 B11 R7 R5 R6 F K12 K2 R13 Y4 B1"
_WINNING = "Y10 Y11 Y12 Y13 B5 B6 R7 K9 K10 K11 R8 F R9 R10"
_TILES = parse_tiles("Y13 B12")
# The longest of each kind of reason: its tiles, and its two figures.
_REASONS = [
    coach.Reason(kind, _TILES[:tiles], figure, other)
    for kind, tiles, figure, other in (
        (coach.FINISHES, 0, 16, 0),
        (coach.FINISHES, 0, 16, 8),
        (coach.PLAYS_ON, 0, 16, 8),
        (coach.LOSES_MATCH, 0, 0, 0),
        (coach.SHOWS, 0, 0, 0),
        (coach.LAST_CHANCE, 1, 0, 0),
        (coach.KEEPS_OKEY, 0, 0, 0),
        (coach.NEARER, 0, 5, 6),
        (coach.PAIRS, 0, 4, 6),
        (coach.NO_NEARER, 1, 0, 0),
        (coach.NO_NEARER, 1, 11, 0),
        (coach.NARROWER, 1, 48, 0),
        (coach.WIDER, 0, 48, 38),
        (coach.WIDER, 0, 1, 0),
        (coach.DEAD_WAIT, 1, 0, 0),
        (coach.WANTED, 2, 0, 0),
        (coach.LOOSER, 2, 0, 0),
        (coach.LONELY, 1, 0, 0),
        (coach.SPARE, 1, 0, 0),
        (coach.ONLY_THROW, 0, 0, 0),
        (coach.WIDEST, 0, 48, 38),
        (coach.AS_WIDE, 0, 48, 0),
        (coach.AS_WIDE, 0, 1, 0),
        (coach.UNMELDED, 1, 0, 0),
    )
]


def screens(chrome):
    """Yields `(name, screen)`. Each is to be drawn before the next is asked for."""
    for part in hints, reviews, results, results_101, cards:
        yield from part(chrome)


def scene_of(chrome, played):
    """The classic table for this round, with its rack sorted."""
    session = ClassicSession(Store(), 0, Match(played.rules, 1), CAST[1 : len(played.hands)])
    session.match.round = played
    arrange(session.rack, played, False, [])
    scene = ClassicScene(chrome, session)
    scene.layout = lay_out(chrome, scene.top, scene.bottom, len(played.hands))
    return scene


class _Line:
    """A message alone, which is far quicker to draw than its table."""

    def __init__(self, chrome, message):
        self.draw = lambda canvas: chrome.draw_line(message.text, 40, 0, message.tiles)


def hints(chrome):
    played = stacked_round("R6", _HAND)
    played.piles[-1].append(_TILES[0])
    scene, tile = scene_of(chrome, played), held(played, 0, "K12")
    outs = dict.fromkeys(solver.outs(played.hands[0][:14], played.indicator), 2)
    moves = [DRAW, TAKE, PASS, SHOW, FINISH | tile, DISCARD | tile, DISCARD | tile]
    for move, reason, distance in zip(moves, _REASONS[7:], (5, 5, 5, 5, 0, 0, 5)):
        hint = coach.Hint(move, reason, distance, outs)
        screen = Hint(chrome, scene, hint, scene.rack.slots, False)
        yield f"hint-{move >> 8}-{distance}", screen
    screen.shows_outs = True
    for hint.distance, hint.outs in (0, {1: 1}), (1, {1: 1}), (0, outs), (5, outs):
        yield f"outs-{hint.distance}-{len(hint.outs)}", screen
    for index, reason in enumerate(_REASONS):
        screen = Hint(chrome, scene, coach.Hint(DRAW, reason, 5, {}), b"", False)
        yield f"line-reason-{index}", _Line(chrome, screen.reason)
    for kind in range(kinds_101.KEEPS_OKEY + 1):
        figure = {kinds_101.GOES_FOR_PAIRS: 4, kinds_101.RISKS_FINE: 26}.get(kind, 188)
        message = reasons_101.in_words(chrome.text, kinds_101.Reason(kind, 1, figure, 188), "Cem")
        yield f"line-reason-101-{kind}", _Line(chrome, message)


@cache
def finished(pairs, house=0):
    """A long match, whose last round was shown in, and won by a bot with the okey thrown."""
    rules = Rules(4, 40, SHOW_INDICATOR | COLOURED_INDICATOR | DOUBLES_STACK | house)
    match = Match(rules, 1, b"\2\x11\0\x10" * 5)
    hand = "Y1 Y1 Y4 Y4 B7 B7 K9 K9 K12 K12 R2 R2 B13 R7" if pairs else _WINNING
    near = "R6 Y2 Y3 Y5 B2 B3 B4 B9 B10 K1 K2 K3 K4 K5 Y6"
    match.round = played = stacked_round("R6", near, "", hand, stock="B1 R7", rules=rules)
    played.scores = match.scores
    match.apply(0, SHOW)
    match.apply(0, DISCARD | held(played, 0, "Y6"))
    match.apply(1, DRAW)
    match.apply(1, DISCARD | played.hands[1][0])
    match.apply(2, DRAW)
    match.apply(2, FINISH | played.hands[2][-1])
    return match


def reviews(chrome):
    played, hand = finished(False).round, parse_tiles(_HAND)
    moves = [(DRAW, TAKE), (PASS, TAKE), (FINISH | hand[3], DISCARD | hand[3]), (TAKE, DRAW)]
    moves += [(DISCARD | hand[3], FINISH | hand[10]), (DISCARD | hand[3], DISCARD | hand[10])]
    moves += [(FINISH | hand[3], FINISH | hand[6])]
    slips = [
        coach.Slip(12, hand, _TILES[0], *pair, reason, 100)
        for pair, reason in zip(moves, _REASONS[9:])
    ]
    screen = Review(chrome, played, CAST, coach.Review(48, 18, slips))
    for page in range(screen.pages):
        screen.page = page
        yield f"review-{screen.page}", screen
    for count in range(3):
        review = coach.Review(100 - count, count, slips[:count])
        yield f"review-of-{count}", Review(chrome, played, CAST, review)


class Ended:
    """As much of a finished match as its standings ask for."""

    def __init__(self, rules, scores, finishers, winners):
        self.rules, self.scores = rules, scores
        self.sheet = lambda: [(seat,) for seat in finishers]
        self.winners = lambda: winners


def results(chrome):
    for pairs, house in (False, 0), (True, 0), (True, PARTNERS):
        yield f"result-{pairs}-{house}", Result(chrome, finished(pairs, house), CAST)
        yield f"sheet-{pairs}-{house}", ClassicSheet(chrome, finished(pairs, house), CAST)
    drawn = deepcopy(finished(False))
    drawn.round.winner = -1
    yield "drawn", Result(chrome, drawn, CAST)
    for name, rules, scores, finishers, winners in (
        ("plain", Rules(), [40, -16, 12, 0], [0], (0, 2)),
        ("rounds", Rules(), [40, 12, 12, 0], [2], (0, 2)),
        ("latest", Rules(), [40, 12, 12, 0], [1, 2], (0, 2)),
        ("level", Rules(), [40, 0, 0, 0], [0], (0,)),
        ("teams", Rules(house=PARTNERS), [-16, 12, -16, 12], [1], (1, 3)),
    ):
        ended = Ended(rules, scores, finishers, winners)
        yield f"standings-{name}", Standings(chrome, ended, CAST, True)
    ended = Ended(rules_101.Rules(), [-1616, -1616, 4444, 202], [0, 1], (0, 1))
    yield "standings-shared", Standings(chrome, ended, CAST, False)


@cache
def finished_101(seed, house):
    match = match_101.Match(rules_101.Rules(11, house), seed)
    for _ in bot_moves(match, (0, 0, 0, 0)):
        pass
    return match


def results_101(chrome):
    for house in rules_101.FINES, rules_101.PARTNERS:
        match = deepcopy(finished_101(3, house))
        yield f"sheet-101-{house}", YuzbirSheet(chrome, match, CAST)
        played = match.round
        played.fines += ((0, 130, _TILES[0], 1), (0, 101, played.joker, 1))
        screen = finish(result_101.result_of(chrome, match, CAST))
        for page in range(len(screen.pages)):
            screen.page = page
            yield f"result-101-{house}-{screen.page}", screen
    screen.page = 0
    match.round_number = 11
    match.scores[:] = [-1616, 4444, -1616, 4444]
    account = screen.accounts[3]
    account.factors, account.fines, account.pays = [188, 2, 8], 434, 3442
    for played.doubles in range(8):
        yield f"result-101-doubles-{played.doubles}", screen


def cards(chrome):
    text = chrome.text
    books = RuleBook, rule_book_101.RuleBook, ClassicIntroduction, YuzbirIntroduction
    for index, book in enumerate(books):
        screen = book(chrome, -1)
        for page in range(screen.page + 1):
            screen.turn_to(page)
            yield f"book-{index}-{page}", screen
    scene = scene_of(chrome, stacked_round("R6", _HAND))
    for lesson in range(2, 6):
        card, task = lessons._prepare(chrome, scene, lesson)
        yield f"lesson-{lesson}", card
        yield f"task-{lesson}", task
    others = [
        (words.A_TURN_TITLE, words.A_TURN_BODY),
        (words.GUIDE_END_TITLE, words.GUIDE_END_BODY),
        (words.GUIDE_END_101_TITLE, words.GUIDE_END_101_BODY),
        (words.VOID_TITLE, words.VOID_BODY),
    ]
    for title, body in [*lessons_101._CARDS.values(), *others]:
        yield f"card-{title}", Question(chrome, text[title], text[body], (words.TRY_IT,))
