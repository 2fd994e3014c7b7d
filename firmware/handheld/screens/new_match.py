"""Who plays, and by which house rules. The choices are kept for the next match."""

from handheld.screens.menu import Menu, cycled
from okey.native import TYPE_CHECKING
from okey.rules import PARTNERS, START_POINTS, Rules

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.screens.menu import Item


class NewMatch(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, app.text.NEW_MATCH)

    def items(self) -> "list[Item]":
        text, settings = self.app.text, self.app.settings
        items: list[Item] = [
            (text.START, None, self._start),
            self.setting(text.PLAYERS, "players", (2, 3, 4)),
        ]
        items += [self._level(seat) for seat in range(1, settings.players)]
        items.append(self.setting(text.START_POINTS, "start_points", START_POINTS))
        for place, label in enumerate(text.HOUSE_RULES):
            if 1 << place != PARTNERS or settings.players == 4:
                items.append(self._house_rule(label, 1 << place))
        items.append((text.EXPLAIN, None, lambda: self.app.open("rule_book", True)))
        return items

    def _level(self, seat: int) -> "Item":
        text, settings = self.app.text, self.app.settings
        levels = settings.levels

        def change(step: int) -> None:
            levels[seat - 1] = cycled((0, 1, 2, 3), levels[seat - 1], step)

        name = text.NAMES[seat]
        if seat == 2 and settings.players == 4 and settings.house & PARTNERS:
            name = text.PARTNER % name
        return name, text.LEVELS[levels[seat - 1]], change

    def _house_rule(self, label: str, bit: int) -> "Item":
        settings = self.app.settings

        def change(step: int) -> None:
            settings.house ^= bit

        return label, self.app.text.OFF_ON[bool(settings.house & bit)], change

    def _start(self) -> None:
        app, settings = self.app, self.app.settings
        house = settings.house if settings.players == 4 else settings.house & ~PARTNERS
        rules = Rules(settings.players, settings.start_points, house)
        app.state.start_match(rules, settings.levels, app.device.entropy())
        app.go_home()
        app.flush()


SCREEN = NewMatch
