"""Every screen of the classic game with its longest words and figures, for glass of any size.

The screens are built directly, on a real device's keys, so that a size costs milliseconds.
"""

from copy import deepcopy
from functools import cache

from handheld.classic.arranging import arrange
from handheld.classic.hint_screen import Hint
from handheld.classic.layout import lay_out
from handheld.classic.lesson_screen import Lesson
from handheld.classic.piles import Piles
from handheld.classic.result_screen import Result
from handheld.classic.review_screen import Review
from handheld.classic.rule_book import RuleBook
from handheld.classic.scene import ClassicScene
from handheld.classic.session import INDICATOR, OFFER, ROW, STOCK, ClassicSession
from handheld.classic.sheet import ClassicSheet
from handheld.classic.table import ClassicTable
from handheld.gfx.canvas import Canvas
from handheld.match.new_match import NewMatch
from handheld.match.session import YOU
from handheld.match.standings import Standings
from handheld.menus.language import Language
from handheld.menus.notice import Notice
from handheld.menus.settings import SettingsMenu
from handheld.menus.statistics import Statistics
from handheld.menus.title_screen import Title
from handheld.setup.key_setup import KeySetup
from handheld.setup.options import HardwareOptions
from handheld.setup.test_card import TestCard as HardwareCard
from handheld.storage.state import Settings
from handheld.storage.store import Store
from handheld.table.carry import Carry
from handheld.table.deal import Deal
from handheld.table.moment import Moment
from handheld.table.rack import Rack
from handheld.table.shelf import Shelf
from handheld.text import Text
from handheld.ui.card import Question
from handheld.ui.chrome import Chrome
from handheld.ui.menu import Menu
from handheld.ui.progress import Progress
from host_tests.support.tables import held, stacked_round
from okey import coach
from okey.match import Match
from okey.moves import DISCARD, DRAW, FINISH, PASS, SHOW, TAKE
from okey.notation import parse_face, parse_tiles
from okey.rules import COLOURED_INDICATOR, PARTNERS, SHOW_INDICATOR, START_POINTS, Rules
from pico_okey.assets.words import languages
from pico_okey.dev.players.classic import words

CAST = bytes((YOU, 4, 5, 10))  # Cem's is the widest name
_HAND = "Y10 Y11 Y12 Y13 B10 B11 R7 R5 R6 F K12 K2 R13 Y4 B1"
_WINNING = "Y10 Y11 Y12 Y13 B5 B6 R7 K9 K10 K11 R8 F R9 R10"
_TILES = parse_tiles("Y13 B12 K10 R11 Y1 B2 K3 R4 Y5 B6")
_ONE = _TILES[:1]
_REASONS = [
    (coach.FINISHES, _ONE, (0, 16)),
    (coach.FINISHES, _ONE, (8, 16)),
    (coach.PLAYS_ON, _TILES, (8, 16, 18)),
    (coach.NEARER, _ONE, (6, 5)),
    (coach.PAIRS, b"", (6, 5)),
    (coach.WIDER, _TILES, (28, 38)),
    (coach.DEAD_WAIT, _TILES[:3], (28, 38)),
    (coach.NO_NEARER, _ONE, (38, 88)),
    (coach.WANTED, _TILES[:3], ()),
    (coach.LOOSER, _ONE, (10, 2)),
    (coach.KEEPS_OKEY, parse_tiles("R7"), ()),
    (coach.LOSES_MATCH, b"", ()),
]
_HINT_REASONS = [
    (coach.HELPS, _TILES, bytes([2, 2, 2, 1, 1, 1, 1, 1, 0, 0])),
    (coach.NARROWER, _ONE, (28, 38)),
    (coach.GOES_EARLY, _TILES[:3], ()),
    (coach.DEAD_WAIT, _TILES[:3], ()),
    (coach.LOOSER, _ONE, (0,)),
    (coach.SPARE, _ONE, ()),
    (coach.WIDEST, b"", ()),
    (coach.WIDEST, b"", (28, 38)),
    (coach.WIDEST, b"", (38, 38)),
    (coach.SHOWS, _ONE, (1,)),
    (coach.LAST_CHANCE, _ONE, ()),
]


def chrome_for(device, width, height, code):
    chrome = Chrome(device, Canvas(width, height))
    chrome.text = Text(code)
    return chrome


def screens(chrome):
    """Yields `(name, screen)`. Each is to be drawn before the next is asked for."""
    for part in tables, messages, hints, endings, reviews, cards, menus:
        yield from part(chrome)


def _count(name):
    return len(languages()["en"][name])


@cache
def _under_way(players, house):
    """A round in which every bot has taken a tile, with the person to draw."""
    played = stacked_round("R6", _HAND, rules=Rules(players, 40, house))
    played.apply(0, DISCARD | held(played, 0, "B1"))
    for seat in range(1, players):
        played.apply(seat, TAKE)
        played.apply(seat, DISCARD | played.hands[seat][0])
    for seat, pile in enumerate(played.piles):
        pile.append(_TILES[seat])
    return played


def _table(chrome, players=4, house=0):
    played = deepcopy(_under_way(players, house))
    session = ClassicSession(Store(), 0, Match(played.rules, 1), CAST[1:players])
    session.match.round = played
    arrange(session.rack, played, False)
    session.rack.cursor = STOCK
    shelf = Shelf(chrome, played.joker)
    layout = lay_out(chrome, shelf.top, players)
    return ClassicTable(chrome, ClassicScene(chrome, session, shelf, layout))


def tables(chrome):
    for players, house in (4, 0), (3, COLOURED_INDICATOR), (2, 0), (4, PARTNERS):
        table = _table(chrome, players, house)
        if players == 2:
            table.scene.rack.cursor = OFFER
        if house == PARTNERS:
            table.scene.round.may_show, table.scene.rack.cursor = 0, INDICATOR
        yield f"table-{players}-{house}", table
    table = _table(chrome)
    view, rack = table.scene, table.scene.rack
    rack.cursor = 1
    yield "on-the-rack", table
    view.round.apply(0, DRAW)
    rack.add(view.round.hands[0][-1])
    rack.cursor = 1
    rack.lift()
    yield "lifted", table
    yield "meld", Carry(chrome, view)
    rack.lift()
    rack.move(1, True, [])
    yield "carried", table
    rack.put_back()
    for lesson in range(_count("LESSONS") // 3):
        word = words.LESSONS + 3 * lesson + 2
        tiles = _ONE * chrome.text[word].count("#")
        yield f"task-{lesson}", Lesson(chrome, view, word, -1 if lesson == 3 else 0, tiles)
    for house, frame in (0, 9), (0, 40), (0, 60), (COLOURED_INDICATOR, 60):
        deal = Deal(chrome, _table(chrome, 4, house).scene, True)
        deal._frame = frame
        yield f"deal-{house}-{frame}", deal


def messages(chrome):
    table = _table(chrome)
    text, scene = chrome.text, table.scene
    plain = """PICK_A_THROW DRAW_OR_TAKE CARRY_IT THROW_OR_CARRY BY_MELDS_THEN_PAIRS SORT_UNDONE
        BY_PAIRS_THEN_MELDS BY_MELDS_THEN_UNDO BY_PAIRS_THEN_UNDO CAN_FINISH MAY_SHOW ON_INDICATOR
        SHOWN STOCK_EMPTY TAKE_TO_FINISH HAND_WINS ROUND_OVER COACH_THINKS WELL_DONE NOT_YET"""
    for name in plain.split():
        yield f"line-{name}", _Line(scene, text[getattr(words, name)])
    for name in "DREW TOOK PASSED SHOWED THREW FINISHED".split():
        yield f"line-{name}", _Line(scene, text[getattr(words, "BOT_" + name)] % "Cem", _ONE)
    for name, tiles in ("TOOK", _ONE), ("OKEY", _ONE), ("STOCK", b""), ("HELLO", b""):
        for index in range(_count("TALK_" + name)):
            remark = scene.quote(2, getattr(words, "TALK_" + name) + index)
            yield f"line-{name}-{index}", _Line(scene, remark, tiles)


class _Line:
    """The message alone, which is far quicker to draw than its table."""

    def __init__(self, scene, text, tiles=b""):
        self.draw = lambda canvas: scene.draw_line(text, 0, tiles)


def hints(chrome):
    view = _table(chrome).scene
    tile = held(view.round, 0, "K12")
    for move in DRAW, TAKE, PASS, SHOW, FINISH | tile:
        yield f"hint-{move >> 8}", Hint(chrome, view, move, 5 * (move < FINISH), _REASONS[:1])
    yield "hint-play-on", Hint(chrome, view, DISCARD | tile, 0, _REASONS[2:3])
    laid = Rack(ROW)
    arrange(laid, view.round, True)
    hint = Hint(chrome, view, DISCARD | tile, 5, _HINT_REASONS + _REASONS, laid)
    for page in range(hint.pages):
        hint.page = page
        yield f"hint-page-{hint.page}", hint


@cache
def _finished(pairs):
    """A long match, whose last round was shown in, and won by a bot with the okey thrown."""
    rules = Rules(4, 40, SHOW_INDICATOR | COLOURED_INDICATOR | 2)
    match = Match(rules, 1, b"\2\x11\0\x10" * 5)
    hand = "Y1 Y1 Y4 Y4 B7 B7 K9 K9 K12 K12 R2 R2 B13 R7" if pairs else _WINNING
    loose = "R6 Y2 Y5 Y8 B3 B8 B9 B12 K1 K7 R1 R4 R12 K4 Y6"
    match.round = played = stacked_round("R6", loose, "", hand, stock="B1 R7", rules=rules)
    played.scores = match.scores
    match.apply(0, SHOW)
    match.apply(0, DISCARD | held(played, 0, "Y6"))
    match.apply(1, DRAW)
    match.apply(1, DISCARD | played.hands[1][0])
    match.apply(2, DRAW)
    match.apply(2, FINISH | played.hands[2][-1])
    return match


def endings(chrome):
    text = chrome.text
    for pairs in False, True:
        result = Result(chrome, _finished(pairs), CAST)
        yield f"result-{pairs}", result
    drawn = deepcopy(_finished(False))
    drawn.round.winner = -1
    yield "drawn", Result(chrome, drawn, CAST)
    lines = [text[first + n] for first in (words.TALK_WON, words.TALK_LOST) for n in range(2 * YOU)]
    line = max(lines, key=lambda line: chrome.canvas.measure(1, line))
    for name, title, badge, won, frame in (
        ("won", text[words.TEAM_WINS], "", True, 20),
        ("double", text[words.YOU_WIN], text[words.DOUBLES + 2], True, 28),
        ("lost", result.title(), "", False, 6),
    ):
        moment = Moment(chrome, title, badge, won, 5, line, result.hand)
        moment._frame = frame
        yield name, moment
    yield "trophy", Moment(chrome, text[words.MATCH_WON])
    yield "standings", Standings(chrome, CAST, [40, -16, 12, 0], (0, 2), 1)
    yield "standings-tied", Standings(chrome, CAST, [40, 12, 12, 0], (0, 2), 1)
    yield "sheet", ClassicSheet(chrome, _finished(True), CAST)


def reviews(chrome):
    played = _finished(False).round
    hand = parse_tiles(_HAND)
    moves = [(DRAW, TAKE), (PASS, TAKE), (FINISH | hand[3], DISCARD | hand[3]), (TAKE, DRAW)]
    moves += [(DISCARD | hand[3], FINISH | hand[10]), (DISCARD | hand[3], DISCARD | hand[10])]
    pages = [
        (12, hand, _ONE[0], *moves[min(index, 5)], 10, reason, _TILES[:2])
        for index, reason in enumerate(_REASONS)
    ]
    review = Review(chrome, played, CAST, 100, pages)
    for page in range(review.pages):
        review.page = page
        yield f"review-{review.page}", review
    for accuracy in 96, 100:
        yield f"review-of-{accuracy}", Review(chrome, played, CAST, accuracy, [])
    yield "progress", Progress(chrome, words.REVIEW_TITLE, words.COACH_THINKS)


def cards(chrome):
    text, joker = chrome.text, parse_face("R7")
    book = RuleBook(chrome)
    for page in range(_count("RULE_PAGES") // 2):
        yield f"rules-{page}", RuleBook(chrome, page) if page else book
    for name, other, rest in (
        ("okey", words.PLAY_ON, text[words.PLAY_ON_WORTH + 1 + 2 * chrome.compact] % (16, 18, 4)),
        ("no-gain", words.PLAY_ON, text[words.PLAY_ON_NO_GAIN] % 4),
        ("breaks", words.THROW_ANYWAY, text[words.BREAKS_HAND]),
        ("last", words.THROW_ANYWAY, text[words.NO_NEXT_TURN]),
    ):
        title, body = text[words.FINISH_TITLE], f"{text[words.FINISH_WORTH] % 16}\n{rest}"
        yield f"finish-{name}", Question(chrome, title, body, (words.FINISH, other), _ONE, joker)
    for end in words.FINISH_LOSES_MATCH, words.FINISH_ENDS_MATCH, words.FINISH_WINS_MATCH:
        body = f"{text[end]}\n{rest}"
        yield f"finish-match-{end}", Question(chrome, title, body, (words.FINISH, other), _ONE)
    asked = [
        (words.OKEY_THROW_TITLE, (words.KEEP_IT, words.THROW_IT), _ONE),
        (words.ABANDON_TITLE, (words.KEEP_PLAYING, words.ABANDON), b""),
        (words.CLEAR_TITLE, (words.KEEP_THEM, words.CLEAR), b""),
        (words.GUIDE_END_TITLE, (words.CONTINUE,), b""),
        (words.A_TURN, (words.PLAY,), b""),
        (words.GUIDE_PAGES, (), _TILES[:7]),
    ]
    for lesson, count in enumerate((1, 3, 1, 4)):
        asked.append((words.LESSONS + 3 * lesson, (words.TRY_IT,), _TILES[:count]))
    for index, (word, answers, tiles) in enumerate(asked):
        card = Question(chrome, text[word], text[word + 1], answers, tiles, joker)
        if not answers:
            card.hints = book.hints
        yield f"card-{index}", card
    for notice in range(_count("NOTICES") // 2):
        yield f"notice-{notice}", Notice(chrome, notice + 1)
    played = deepcopy(_under_way(4, 0))
    played.piles[-1][:] = _TILES * 3
    yield "piles", Piles(chrome, played, CAST)


def menus(chrome):
    settings = Settings()
    settings.language = "en"
    lengths, house = (words.START_POINTS, START_POINTS, 20), (words.HOUSE_RULES, 5, PARTNERS)
    choices = {0: bytes((4, 40, PARTNERS, *CAST[1:])), 1: bytes((4, 40, 0, *CAST[1:]))}
    shared = words.SHEET, words.RULES, words.SETTINGS, words.STATISTICS
    own = words.HINT, words.SORT_BY_MELDS, words.SORT_BY_PAIRS, words.UNDO_SORT, words.PILES
    for name, menu in (
        ("title", Title(chrome, "", (words.CONTINUE, words.NEW_MATCH, words.LEARN, *shared[1:]))),
        ("pause", Menu(chrome, "", (*own, *shared, words.MAIN_MENU, words.ABANDON))),
        ("new-match", NewMatch(chrome, choices, 0, (2, 3, 4), lengths, house)),
        ("new-singles", NewMatch(chrome, choices, 1, (2, 3, 4), lengths, house)),
        ("settings", SettingsMenu(chrome, settings)),
        ("options", HardwareOptions(chrome, settings)),
    ):
        last = len(menu.items()) - 1
        for menu.selected in (*range(3, last, 3), last):
            yield f"{name}-{menu.selected}", menu
    yield "language", Language(chrome)
    yield "statistics", Statistics(chrome, {0: (9999).to_bytes(2, "little") * 32}, 0, None)
    yield "test-card", HardwareCard(chrome)
    yield "key-setup", KeySetup(chrome)
