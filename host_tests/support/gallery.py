"""Every screen of the classic game with its longest words and figures, for glass of any size.

The screens are built directly, on a real device's keys, so that a size costs milliseconds.
"""

from copy import deepcopy
from functools import cache

from handheld.classic import new_match
from handheld.classic.arranging import arrange
from handheld.classic.finishing import Choice, FinishQuestion
from handheld.classic.game import GAME
from handheld.classic.layout import lay_out
from handheld.classic.piles import Piles
from handheld.classic.result_screen import Result
from handheld.classic.scene import ClassicScene
from handheld.classic.session import INDICATOR, OFFER, STOCK, ClassicSession
from handheld.classic.table import ClassicTable
from handheld.gfx.canvas import Canvas
from handheld.match.new_match import NewMatch
from handheld.match.session import YOU
from handheld.menus.language import Language
from handheld.menus.notice import Notice
from handheld.menus.settings import SettingsMenu
from handheld.menus.statistics import Statistics
from handheld.menus.title_screen import Title
from handheld.setup.crash_screen import Crash
from handheld.setup.key_setup import KeySetup
from handheld.setup.options import HardwareOptions
from handheld.setup.test_card import TestCard as HardwareCard
from handheld.storage.state import STATISTICS, Settings
from handheld.storage.store import Store
from handheld.table.carry import Carry
from handheld.table.deal import Deal
from handheld.table.moment import Moment
from handheld.text import Text
from handheld.ui.card import Question
from handheld.ui.chrome import Chrome
from handheld.ui.menu import Menu
from handheld.ui.progress import Progress
from host_tests.support.coach_gallery import CAST, finished
from host_tests.support.tables import held, stacked_round
from okey.match import Match
from okey.moves import DISCARD, DRAW, TAKE
from okey.notation import parse_face, parse_tiles
from okey.rules import COLOURED_INDICATOR, PARTNERS, Rules
from pico_okey.assets.words import languages
from pico_okey.dev.players.classic import words

_HAND = "Y10 Y11 Y12 Y13 B10 B11 R7 R5 R6 F K12 K2 R13 Y4 B1"
_TILES = parse_tiles("Y13 B12 K10 R11 Y1 B2 K3 R4 Y5 B6")
_ONE = _TILES[:1]


def chrome_for(device, width, height, code):
    chrome = Chrome(device, Canvas(width, height))
    chrome.text = Text(code)
    return chrome


def screens(chrome):
    """Yields `(name, screen)`. Each is to be drawn before the next is asked for."""
    for part in tables, messages, moments, cards, menus:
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
    arrange(session.rack, played, False, [])
    session.rack.cursor = STOCK
    scene = ClassicScene(chrome, session)
    scene.layout = lay_out(chrome, scene.top, scene.bottom, players)
    return ClassicTable(chrome, scene)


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


def moments(chrome):
    text = chrome.text
    result = Result(chrome, finished(True), CAST)
    lines = [text[first + n] for first in (words.TALK_WON, words.TALK_LOST) for n in range(2 * YOU)]
    line = max(lines, key=lambda line: chrome.canvas.measure(1, line))
    for name, title, badge, won, frame in (
        ("won", text[words.TEAM_WINS], "", True, 20),
        ("double", text[words.YOU_WIN], text[words.HAIL_BOTH], True, 28),
        ("lost", result.title(), "", False, 6),
    ):
        moment = Moment(chrome, title, badge, won, 5, line, result.hand)
        moment._frame = frame
        yield name, moment
    yield "trophy", Moment(chrome, text[words.MATCH_WON])
    yield "progress", Progress(chrome, words.REVIEW_TITLE, words.COACH_THINKS)


def cards(chrome):
    text, joker = chrome.text, parse_face("R7")
    scene, tile = _table(chrome).scene, parse_face("K12")
    play_on = text[words.PLAY_ON_FOR] % 16
    reasons = [text[words.FINISH_WORTH] % 16, text[words.PLAY_ON_RISK] % 4]
    reasons += [text[word] % (18, 4) for word in (words.TILES_FREE, words.ONE_TILE_FREES)]
    plain = "BREAKS_HAND NO_NEXT_TURN FINISH_LOSES_MATCH FINISH_ENDS_MATCH FINISH_WINS_MATCH"
    for index, reason in enumerate(reasons + [text[getattr(words, n)] for n in plain.split()]):
        choices = [Choice(1, label, reason, tile) for label in (play_on, text[words.THROW_ANYWAY])]
        yield f"finish-{index}", FinishQuestion(chrome, scene, choices, 0)
    asked = [
        (words.OKEY_THROW_TITLE, (words.KEEP_IT, words.THROW_IT), _ONE),
        (words.ABANDON_TITLE, (words.KEEP_PLAYING, words.ABANDON), b""),
        (words.CLEAR_TITLE, (words.KEEP_THEM, words.CLEAR), b""),
    ]
    for index, (word, answers, tiles) in enumerate(asked):
        card = Question(chrome, text[word], text[word + 1], answers, tiles, joker)
        yield f"card-{index}", card
    for notice in range(_count("NOTICE_TITLES")):
        yield f"notice-{notice}", Notice(chrome, notice + 1)
    played = deepcopy(_under_way(4, 0))
    played.piles[-1][:] = _TILES * 3
    yield "piles", Piles(chrome, played, CAST)


def menus(chrome):
    settings = Settings()
    settings.language = "en"
    choices = {0: bytes((4, 40, PARTNERS, *CAST[1:])), 1: bytes((4, 40, 0, *CAST[1:]))}
    shared = words.SHEET, words.RULES, words.SETTINGS, words.STATISTICS
    own = words.HINT, words.SORT_BY_MELDS, words.SORT_BY_PAIRS, words.UNDO_SORT, words.PILES
    for name, menu in (
        ("title", Title(chrome, "", (words.CONTINUE, words.NEW_MATCH, words.LEARN, *shared[1:]))),
        ("pause", Menu(chrome, "", (*own, *shared, words.MAIN_MENU, words.ABANDON))),
        ("new-match", NewMatch(chrome, choices, 0, new_match.OFFER)),
        ("new-singles", NewMatch(chrome, choices, 1, new_match.OFFER)),
        ("settings", SettingsMenu(chrome, settings, GAME)),
        ("options", HardwareOptions(chrome, settings)),
    ):
        last = len(menu.items()) - 1
        for menu.selected in (*range(3, last, 3), last):
            yield f"{name}-{menu.selected}", menu
    for message in words.CRASH_SAVED, words.CRASH_AGAIN, words.CRASH_UNSAVED:
        for last in words.ABANDON, words.RESTART_UNSAVED:
            answers = [words.RESUME, words.MAIN_MENU, last]
            yield (
                f"crash-{message}-{last}",
                Crash(chrome, KeyError("w" * 99), message, answers, last),
            )
    yield "language", Language(chrome)
    yield "statistics", Statistics(chrome, {STATISTICS: (9999).to_bytes(2, "little") * 32}, GAME)
    yield "test-card", HardwareCard(chrome)
    yield "key-setup", KeySetup(chrome)
