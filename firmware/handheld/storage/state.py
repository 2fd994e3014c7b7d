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
RESTART = const(1)  # a boot opens the title or, if this part is not empty, the puzzles
PUZZLES = const(2)

INSTANT = const(3)  # the highest speed, which has no animation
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
        self.brightness = 4  # 1 to 5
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

    def for_device(self) -> tuple[bool, bool, int, bool, bytes]:
        return self.flipped, self.slow_spi, self.brightness, self.sound, self.key_roles


class State:
    def __init__(self) -> None:
        self.settings = Settings()
        self.parts: dict[int, bytes] = {}

    def playing(self) -> int:
        """The part of the match that was played last, which may be gone."""
        game = self.settings.game
        return (CUP_MATCH if IN_CUP + game in self.parts else MATCH) + game
