"""What is known of the latest crash. It exists beforehand, since the heap may then be full."""


class Fault:
    def __init__(self) -> None:
        self.error: Exception | None = None  # until the player has been asked about it
        self.tries = 0  # failures of its crash screen
        self.unasked = 0  # crashes in a row that no screen could be shown for
        self.point = -1  # a checksum of where it happened
        self.again = False  # whether the one before happened there too
        self.at_the_title = False  # or in what it leads to, short of a match
        # What the player has pressed since the game last started, which tells what to blame.
        self.after_a_key = False
        self.after_the_menu_key = False
