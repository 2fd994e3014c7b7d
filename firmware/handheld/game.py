"""A game's descriptor: all that the title, the cup and the match know of it."""

from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.classic.game import GAME as CLASSIC
    from handheld.yuzbir.game import GAME as YUZBIR

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.match.session import Session
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome
    from handheld.ui.screen import Screen
    from handheld.ui.shell import Shell

    # Its length in points or rounds, its house rules, and the people in the seats from 1 on.
    CupTable = tuple[int, int, tuple[int, ...]]


class Game:
    """The classes and functions here are references, so a descriptor costs little RAM."""

    def __init__(
        self,
        *,
        number: int,  # its place in GAMES, which is also added to the numbers of its save parts
        badge: str,  # on the title's logo
        switch_word: int,  # of the title's item that opens the next game
        highest_wins: bool,
        compares_luck: bool,  # whether the expert plays the person's deals again
        own_switch: str,  # the attribute of `Settings` that only this game heeds
        own_switch_word: int,
        partners: int,  # the house rule's bit
        session: "type[Session]",
        unpack: "Callable[[bytes], Any]",  # a match from its save
        make_match: "Callable[[int, int, int, bytes], Any]",  # players, length, house and seed
        new_match: "Callable[[Shell, Store], Task[bool]]",  # returns whether it saved one
        guide: "Callable[[Shell, Store], Task[bool]]",  # the same, for the guided round
        guide_end: tuple[int, int],  # the words of its last card's title and text
        play_round: "Callable[[Shell, Any], Task[None]]",
        show_result: "Callable[[Shell, Any, bool], Task[None]]",
        rule_book: "Callable[[Chrome], Screen]",
        sheet: "Callable[[Chrome, Any, bytes], Screen]",
        cup_tables: "tuple[CupTable, ...]",
        cup_rules: int,  # the word of the first table's house rules, which the others' follow
        cup_goal: int,  # the word for who wins at a table of four without partners
        length_word: int,  # for the length of a match
        length_of_one: int,  # the same, for a length of 1
    ) -> None:
        self.number = number
        self.badge = badge
        self.switch_word = switch_word
        self.highest_wins = highest_wins
        self.compares_luck = compares_luck
        self.own_switch = own_switch
        self.own_switch_word = own_switch_word
        self.partners = partners
        self.session = session
        self.unpack = unpack
        self.make_match = make_match
        self.new_match = new_match
        self.guide = guide
        self.guide_end = guide_end
        self.play_round = play_round
        self.show_result = show_result
        self.rule_book = rule_book
        self.sheet = sheet
        self.cup_tables = cup_tables
        self.cup_rules = cup_rules
        self.cup_goal = cup_goal
        self.length_word = length_word
        self.length_of_one = length_of_one


GAMES: "tuple[Game, ...]" = (CLASSIC, YUZBIR)
