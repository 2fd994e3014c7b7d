"""Sets up a classic match. Returns whether one was dealt."""

from assets import words

from handheld.match.new_match import CAST, HOUSE, LENGTH, PLAYERS, NewMatch
from handheld.storage.state import CHOICES, MATCH
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.rules import PARTNERS, START_POINTS, Rules

if ON_DEMAND:
    from handheld.classic.rule_book import RuleBook
    from handheld.classic.session import ClassicSession
    from okey.match import Match

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

_HOUSE_RULES = const(5)


def set_up_match(shell: "Shell", store: "Store") -> "Task[bool]":
    menu = NewMatch(
        shell.chrome,
        store.state.parts,
        CHOICES,
        (2, 3, 4),
        (words.START_POINTS, START_POINTS, 20),
        (words.HOUSE_RULES, _HOUSE_RULES, PARTNERS),
    )
    while (choice := (yield from shell.show(menu))) == words.EXPLAIN:
        yield from shell.ask(RuleBook, -_HOUSE_RULES)
    if not choice:
        return False
    choices, players = menu.choices, menu.choices[PLAYERS]
    rules = Rules(players, choices[LENGTH], choices[HOUSE] & ~(PARTNERS * (players < 4)))
    make_session = yield from load(ClassicSession)
    make_match = yield from load(Match)
    match = make_match(rules, shell.device.entropy())
    make_session(store, MATCH, match, bytes(choices[CAST : CAST + players - 1])).leave()
    return True
