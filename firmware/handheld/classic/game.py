"""The classic game's descriptor."""

from assets import words

from handheld.game import Game
from okey.native import ON_DEMAND
from okey.rules import COLOURED_INDICATOR, DOUBLES_STACK, OPEN_PILES, PARTNERS, SHOW_INDICATOR

if ON_DEMAND:
    from handheld.classic.flow import play_round
    from handheld.classic.guide import start_guide
    from handheld.classic.new_match import set_up_match
    from handheld.classic.result import show_result
    from handheld.classic.rule_book import RuleBook
    from handheld.classic.session import ClassicSession, make_match
    from handheld.classic.sheet import ClassicSheet
    from okey.packing import unpack

GAME: Game = Game(
    number=0,
    badge="",
    switch_word=words.SWITCH_TO_101,
    highest_wins=True,
    compares_luck=True,
    own_switch="meter",
    own_switch_word=words.METER,
    partners=PARTNERS,
    session=ClassicSession,
    unpack=unpack,
    make_match=make_match,
    new_match=set_up_match,
    guide=start_guide,
    guide_end=(words.GUIDE_END_TITLE, words.GUIDE_END_BODY),
    play_round=play_round,
    show_result=show_result,
    rule_book=RuleBook,
    sheet=ClassicSheet,
    cup_tables=(
        (6, 0, (0, 1, 2)),
        (6, SHOW_INDICATOR, (2, 3, 4)),
        (6, OPEN_PILES, (5,)),
        (6, PARTNERS, (6, 3, 7)),
        (6, COLOURED_INDICATOR, (6, 7, 8)),
        (6, PARTNERS | DOUBLES_STACK, (9, 11, 10)),
        (10, SHOW_INDICATOR | DOUBLES_STACK | COLOURED_INDICATOR, (9, 10, 11)),
    ),
    cup_rules=words.CUP_RULES,
    cup_goal=words.TOP_TWO_WIN,
    length_word=words.CUP_POINTS,
    length_of_one=words.CUP_POINTS,
)
