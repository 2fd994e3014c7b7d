"""Walks through every screen by key presses, yielding a name at each."""

from okey.moves import DISCARD, FINISH, KIND
from okey.rules import OPEN_PILES, SHOW_INDICATOR
from pico_okey.player import Player


def menus(player: Player, language):
    yield "language"
    player.choose(language)
    text = player.app.text
    yield "title"
    player.choose(text.RULES)
    for page in range(len(player.app.rare_text("RULE_PAGES"))):
        yield f"rules-{page}"
        player.press("ok")
    player.choose(text.SETTINGS)
    yield "settings"
    for label, values in (
        (text.SPEED, text.SPEEDS),
        (text.AUTO_ARRANGE, text.OFF_ON),
        (text.METER, text.OFF_ON),
    ):
        for value in values:
            player.set(label, value)
    player.choose(text.HARDWARE_CHECK)
    yield "hardware-check"
    player.press("left", "ok", "ok", "ok")
    yield "hardware-options"
    player.choose(text.CHECK_OPTIONS[2])
    yield "key-setup"
    player.simulator.settle()
    player.back()
    player.back()
    player.choose(text.NEW_MATCH)
    yield "new-match"
    for value in text.LEVELS:
        player.set(text.NAMES[1], value)
    player.set(text.START_POINTS, "6")
    for place, label in enumerate(text.HOUSE_RULES):
        player.set(label, text.OFF_ON[bool(1 << place & (SHOW_INDICATOR | OPEN_PILES))])
    yield "house-rules"
    player.back()


def guided_round(player: Player):
    text = player.app.text
    player.choose(text.LEARN)
    for page in range(len(player.app.rare_text("GUIDE_PAGES"))):
        yield f"guide-{page}"
        player.press("ok")
    step = 0
    while player.simulator.settle() or player.screen_name == "Hint":
        move = player.screen.move
        yield f"guided-hint-{step}"
        step += 1
        player.press("ok", "ok")
        if move >= DISCARD:
            player.press("ok")
        if move & KIND == FINISH:
            yield "finish"
            player.press("ok")
    yield "guided-result"
    player.press("ok")
    yield "guide-end"
    player.press("ok")


def match(player: Player):
    text = player.app.text
    player.press("ok", "ok")
    player.await_turn()
    yield "table"
    player.press("menu")
    yield "pause"
    player.choose(text.HINT)
    player.simulator.settle()
    yield "hint"
    player.back()
    while player.await_turn() and len(player.round.piles[0]) < 2:
        # Throwing whatever comes first leaves the coach something to say.
        drawn = len(player.round.hands[0]) == 15
        first = next(tile for tile in player.app.state.rack if tile)
        player.make(DISCARD | first if drawn else player.next_move())
    yield "table-draw"
    player.make(player.next_move())
    yield "table-drawn"
    player.press("ok")
    yield "table-lifted"
    player.press("left", "left")
    yield "table-carrying"
    player.back()
    player.press("menu")
    player.choose(text.PILES)
    yield "piles"
    player.press("ok")
    player.back()
    player.choose(text.ABANDON)
    yield "abandon"
    player.press("ok")
    player.choose(text.ARRANGE[1])
    yield "table-pairs"
    player.press("menu")
    player.choose(text.ARRANGE[0])
    player.play_round()
    yield "result"
    player.press("right")
    yield "result-other"
    player.press("menu", "ok")
    player.simulator.settle()
    yield "review"
    player.press("right", "right")
    player.back()
    player.back()
    player.press("ok")
    player.play_match()
    yield "match-result"
    player.back()
    player.press("menu")
    player.choose(text.SHEET)
    yield "sheet"
    player.back()
    player.back()
    player.press("ok", "ok")
    player.choose(text.STATISTICS)
    for _ in text.LEVELS:
        player.press("right")
    yield "statistics"
    player.press("ok")
    yield "clear"
    player.choose(text.CLEAR)
    player.back()


def everything(player: Player, language):
    yield from menus(player, language)
    player.select(player.app.text.NEW_MATCH)
    yield from guided_round(player)
    yield from match(player)
