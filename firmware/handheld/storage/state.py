"""Everything that is saved: the settings, and parts that storage keeps without reading them."""

from okey.native import const

GAME_COUNT = const(2)  # `Settings.game` is below this

# A part's number is one of these kinds, plus its game's.
STATISTICS = const(0x10)
CHOICES = const(0x20)  # the last ones in the new-match menu
MATCH = const(0x30)
CUP = const(0x60)  # the tables won
CUP_MATCH = const(0x70)
IN_CUP = const(0x80)  # empty, and there if the cup's match was played last
LUCK = const(0x90)  # the player's rounds beside the expert's
KIND = const(0xF0)
# These parts belong to no game.
NO_PART = const(0)
RESTART = const(1)  # where a boot leads in place of the match: TO_TITLE or TO_PUZZLES
PUZZLES = const(2)

TO_TITLE = b""
TO_PUZZLES = b"\1"

INSTANT = const(3)  # the highest speed, which has no animation
BRIGHTEST = const(5)
# The switches, from bit 0 of their byte in a save.
SWITCHES = (
    "auto_arrange",
    "meter",
    "sound",
    "flipped",
    "slow_spi",
    "talk",
    "throw_freely",
    "leaves_hands_unsorted",
)


class Settings:
    def __init__(self) -> None:
        self.language = ""  # until the player chooses
        self.game = 0
        self.speed = 1  # slow, normal, fast, instant
        self.brightness = 4  # from 1 to BRIGHTEST
        self.sorts_new_hands = True
        self.auto_arrange = False  # after every draw
        self.meter = False
        self.flipped = False
        self.slow_spi = False
        self.sound = True
        self.talk = True
        self.throw_freely = False  # with no question before a throw that costs 101
        self.key_roles = b""  # a role for each key; empty for the board's own

    @property
    def leaves_hands_unsorted(self) -> bool:
        """`sorts_new_hands` is saved as its opposite, so that it is on in saves from before it."""
        return not self.sorts_new_hands

    @leaves_hands_unsorted.setter
    def leaves_hands_unsorted(self, leaves: bool) -> None:
        self.sorts_new_hands = not leaves

    @property
    def warns_of_throws(self) -> bool:
        return not self.throw_freely

    @warns_of_throws.setter
    def warns_of_throws(self, warns: bool) -> None:
        self.throw_freely = not warns

    def for_device(self) -> tuple[bool, bool, int, bool, bytes]:
        return self.flipped, self.slow_spi, self.brightness, self.sound, self.key_roles


class State:
    def __init__(self) -> None:
        self.settings = Settings()
        self.parts: dict[int, bytes] = {}

    def is_in_puzzles(self) -> bool:
        return self.parts.get(RESTART, TO_TITLE) != TO_TITLE

    def playing(self) -> int:
        """The part of the match that was played last, which may be gone."""
        game = self.settings.game
        return (CUP_MATCH if IN_CUP + game in self.parts else MATCH) + game
