"""Sets up a classic match. Returns whether one was dealt."""

from assets import words

from handheld.match.new_match import NewMatch, Offer
from handheld.storage.state import CHOICES, MATCH
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.rules import (
    COLOURED_INDICATOR,
    DOUBLES_STACK,
    OPEN_PILES,
    PARTNERS,
    SHOW_INDICATOR,
    START_POINTS,
    Rules,
)

if ON_DEMAND:
    from handheld.classic.rule_book import RuleBook
    from handheld.classic.session import ClassicSession
    from okey.match import Match

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

OFFER = Offer(
    players=(2, 3, 4),
    length_word=words.START_POINTS,
    lengths=START_POINTS,
    usual_length=20,
    house_words=words.HOUSE_RULES,
    house_rules=(SHOW_INDICATOR, DOUBLES_STACK, COLOURED_INDICATOR, PARTNERS, OPEN_PILES),
    partners=PARTNERS,
)


def set_up_match(shell: "Shell", store: "Store") -> "Task[bool]":
    menu = NewMatch(shell.chrome, store.state.parts, CHOICES, OFFER)
    choice = yield from shell.show(menu)
    while choice == words.EXPLAIN:
        yield from shell.ask(RuleBook, -len(OFFER.house_rules))  # they have its last pages
        choice = yield from shell.show(menu)
    if choice != words.START:
        return False
    make_session = yield from load(ClassicSession)
    make_match = yield from load(Match)
    match = make_match(Rules(menu.players(), menu.length(), menu.house()), shell.device.entropy())
    make_session(store, MATCH, match, menu.bots()).leave()
    return True
