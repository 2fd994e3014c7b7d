"""Sets up a match of 101. Returns whether one was dealt."""

from assets import words

from handheld.match.new_match import CAST, HOUSE, LENGTH, NewMatch
from handheld.storage.state import CHOICES, MATCH
from handheld.tasks import load
from handheld.yuzbir.game import GAME
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.yuzbir.rules import PARTNERS, RAISING, ROUNDS, SEATS, Rules

if ON_DEMAND:
    from handheld.yuzbir.rule_book import RuleBook
    from handheld.yuzbir.session import YuzbirSession
    from okey.yuzbir.match import Match

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

_HOUSE_RULES = const(2)  # in the choices, raising is bit 0 and partners bit 1


def set_up_match(shell: "Shell", store: "Store") -> "Task[bool]":
    lengths, house = (words.ROUNDS_101, ROUNDS, 5), (words.HOUSE_101, _HOUSE_RULES, 2)
    parts = store.state.parts
    menu = NewMatch(shell.chrome, parts, CHOICES + GAME.number, (SEATS,), lengths, house)
    while (choice := (yield from shell.show(menu))) == words.EXPLAIN:
        yield from shell.ask(RuleBook, -_HOUSE_RULES)
    if choice:
        choices = menu.choices
        rules = Rules(choices[LENGTH], (0, RAISING, PARTNERS, RAISING | PARTNERS)[choices[HOUSE]])
        make_session = yield from load(YuzbirSession)
        make_match = yield from load(Match)
        match = make_match(rules, shell.device.entropy())
        make_session(store, MATCH + GAME.number, match, bytes(choices[CAST:])).leave()
    return choice > 0
