"""Sets up a match of 101. Returns whether one was dealt."""

from assets import words

from handheld.match.new_match import NewMatch, Offer
from handheld.storage.state import CHOICES, MATCH
from handheld.tasks import load
from handheld.yuzbir.game import GAME
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.yuzbir.rules import FINES, LAST_DRAW, PARTNERS, RAISING, ROUNDS, SEATS, TWO_AN_END, Rules

if ON_DEMAND:
    from handheld.yuzbir.rule_book import RuleBook
    from handheld.yuzbir.session import YuzbirSession
    from okey.yuzbir.match import Match

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

OFFER = Offer(
    players=(SEATS,),
    length_word=words.ROUNDS_101,
    lengths=ROUNDS,
    usual_length=5,
    house_words=words.HOUSE_101,
    house_rules=(RAISING, PARTNERS, FINES, TWO_AN_END, LAST_DRAW),
    partners=PARTNERS,
)


def set_up_match(shell: "Shell", store: "Store") -> "Task[bool]":
    menu = NewMatch(shell.chrome, store.state.parts, CHOICES + GAME.number, OFFER)
    choice = yield from shell.show(menu)
    while choice == words.EXPLAIN:
        yield from shell.ask(RuleBook, -len(OFFER.house_rules))  # they have its last pages
        choice = yield from shell.show(menu)
    if choice != words.START:
        return False
    make_session = yield from load(YuzbirSession)
    make_match = yield from load(Match)
    match = make_match(Rules(menu.length(), menu.house()), shell.device.entropy())
    make_session(store, MATCH + GAME.number, match, menu.bots()).leave()
    return True
