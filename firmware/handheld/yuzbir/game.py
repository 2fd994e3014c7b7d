"""The descriptor of Okey 101."""

from assets import words

# This makes the solver's array before play, while the heap still has a hole that large.
import okey.yuzbir.workspace  # noqa: F401
from handheld.game import Game
from okey.native import ON_DEMAND
from okey.yuzbir.rules import PARTNERS, RAISING

if ON_DEMAND:
    from handheld.yuzbir.flow import play_round
    from handheld.yuzbir.guide import start_guide
    from handheld.yuzbir.new_match import set_up_match
    from handheld.yuzbir.result import show_result
    from handheld.yuzbir.rule_book import RuleBook
    from handheld.yuzbir.session import YuzbirSession, make_match
    from handheld.yuzbir.sheet import YuzbirSheet
    from okey.yuzbir.packing import unpack

GAME: Game = Game(
    number=1,
    badge="101",
    switch_word=words.SWITCH_TO_CLASSIC,
    highest_wins=False,
    compares_luck=False,
    own_switch="warns_of_throws",
    own_switch_word=words.ASK_FIRST,
    partners=PARTNERS,
    session=YuzbirSession,
    unpack=unpack,
    make_match=make_match,
    new_match=set_up_match,
    guide=start_guide,
    guide_end=(words.GUIDE_END_101_TITLE, words.GUIDE_END_101_BODY),
    play_round=play_round,
    show_result=show_result,
    rule_book=RuleBook,
    sheet=YuzbirSheet,
    cup_tables=(
        (1, 0, (0, 1, 2)),
        (3, PARTNERS, (2, 3, 4)),
        (3, 0, (3, 4, 5)),
        (3, PARTNERS | RAISING, (6, 3, 7)),
        (3, RAISING, (6, 7, 8)),
        (5, PARTNERS | RAISING, (9, 11, 10)),
        (5, RAISING, (9, 10, 11)),
    ),
    cup_rules=words.CUP_RULES_101,
    cup_goal=words.LOWEST_WINS,
    length_word=words.CUP_ROUNDS,
    length_of_one=words.CUP_ONE_ROUND,
)
