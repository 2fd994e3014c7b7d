"""Walks through every screen of the classic game by key presses, yielding a name at each."""

from handheld.classic.session import INDICATOR
from handheld.hardware import roles
from handheld.table.screen import NO_KEY
from okey.moves import DISCARD, FINISH, KIND
from okey.rules import OPEN_PILES, SHOW_INDICATOR
from pico_okey.dev.players.classic import Player, words

_HOUSE_RULES = 5


def menus(player: Player, language):
    yield "language"
    player.choose(language)
    yield "title"
    player.choose(words.RULES)
    while player.screen_name == "RuleBook":
        yield f"rules-{player.screen.page}"
        player.press("ok")
    player.choose(words.SETTINGS)
    yield "settings"
    for label, first, count in (
        (words.SPEED, words.SPEEDS, 4),
        (words.AUTO_ARRANGE, words.OFF_ON, 2),
        (words.METER, words.OFF_ON, 2),
    ):
        for value in range(count):
            player.set(label, first + value)
    player.choose(words.HARDWARE_CHECK)
    yield "hardware-check"
    player.press("left", "ok", "ok", "ok")
    yield "hardware-options"
    player.choose(words.SET_KEYS)
    yield "key-setup"
    player.simulator.settle()
    player.back()
    player.back()
    player.choose(words.NEW_MATCH)
    yield "new-match"
    for level in 2, 3, 0:
        player.set(words.LEVEL, words.LEVELS + level)
    player.set(words.START_POINTS, "6")
    for rule in range(_HOUSE_RULES):
        wanted = bool(1 << rule & (SHOW_INDICATOR | OPEN_PILES))
        player.set(words.HOUSE_RULES + rule, words.OFF_ON + wanted)
    yield "house-rules"
    player.back()


def lessons(player: Player):
    """From the first lesson's card, do what each asks."""
    while player.screen_name == "Question" and player.screen.items() == (words.TRY_IT,):
        yield f"lesson-{player.session.lesson}"
        player.press("ok")
        yield f"task-{player.session.lesson}"
        lesson, rack = player.screen, player.session.rack
        if lesson.target is not None:
            player.go_to(lesson.target, stops=[INDICATOR])
        else:
            player.go_to(rack.find(lesson.tiles[0]), stops=[])
            player.press("ok")
            while not lesson.is_done():
                player.press("left")
        player.press("ok")
        player.simulator.settle()
    yield "a-turn"
    player.press("ok")


def coached(player: Player):
    """Follow the coach to the round's end."""
    step = 0
    while player.simulator.settle() or player.screen_name == "Hint":
        move = player.screen.move
        yield f"guided-hint-{step}"
        step += 1
        player.press("ok", "ok")
        if move >= DISCARD:
            player.press("ok")
        if player.screen_name == "Question":
            yield "finish"
            player.choose(words.FINISH if move & KIND == FINISH else words.PLAY_ON)
    yield "guided-result"
    player.press("ok")
    yield "guide-end"
    player.press("ok")


def read_introduction(player: Player):
    while player.screen_name.endswith("Introduction"):
        player.press("ok")


def guided_round(player: Player):
    player.choose(words.LEARN)
    yield "guide"
    read_introduction(player)
    player.watch()
    yield from lessons(player)
    yield from coached(player)


def match(player: Player):
    player.choose(words.NEW_MATCH)
    player.choose(words.START)
    player.await_turn()
    yield "table"
    player.press("menu")
    yield "pause"
    player.choose(words.HINT)
    player.simulator.settle()
    yield "hint"
    player.press("right")
    player.back()
    rack = player.session.rack
    while player.await_turn() and len(player.round.piles[0]) < 2:
        # Throwing whatever comes first leaves the coach something to say.
        drawn = len(player.round.hands[0]) == 15
        first = next(tile for tile in rack.slots if tile)
        player.make(DISCARD | first if drawn else player.next_move())
    yield "table-draw"
    player.make(player.next_move())
    yield "table-drawn"
    player.press("ok")
    yield "table-lifted"
    player.press("left", "left")
    yield "table-carrying"
    player.back()
    player.go_to(0)
    if player.screen.spare_key() == NO_KEY:
        player.press("menu")
        player.choose(words.LIFT_RUN)
    else:
        player.press("ok", roles.NAMES[player.screen.spare_key()])
    player.press("right")
    yield "meld"
    player.press("ok", "menu")
    player.choose(words.PILES)
    yield "piles"
    player.press("ok")
    player.back()
    player.press("menu")
    player.choose(words.ABANDON)
    yield "abandon"
    player.press("ok")
    player.choose(words.SORT_BY_PAIRS)
    yield "table-pairs"
    player.press("menu")
    player.choose(words.SORT_BY_MELDS)
    player.play_round()
    yield "result"
    player.press("right")
    yield "result-other"
    player.press("menu", "ok")
    player.simulator.settle()
    while player.screen_name == "Review":
        yield f"review-{player.screen.page}"
        player.press("ok")
    player.press("menu")
    player.choose(words.SHEET)
    yield "sheet"
    player.back()
    player.back()
    player.press("ok")
    player.play_match()
    yield "standings"
    player.back()
    player.choose(words.STATISTICS)
    player.press(*["right"] * 4)
    yield "statistics"
    player.back()
    player.choose(words.SETTINGS)
    player.choose(words.CLEAR_STATISTICS)
    yield "clear"
    player.choose(words.CLEAR)
    player.back()


def everything(player: Player, language):
    yield from menus(player, language)
    yield from guided_round(player)
    yield from match(player)
