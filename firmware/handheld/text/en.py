"""English. Another language is a copy of this file; docs/screens.md has the steps."""

# ruff: noqa: E501 - a sentence stays on one line, for whoever translates it

NAME = "English"

# A line is a name and its text, or several texts between bars. Each `%` mark takes a value.
WORDS = (
    # Everywhere. Names are by seat; three letters fit every board.
    """
NAMES = You | Ali | Naz | Cem
LEVELS = Easy | Normal | Hard | Expert
OFF_ON = Off | On
""",
    # What a key does.
    """
CHOOSE = Choose
CHANGE = Change
BACK = Back
NEXT = Next
DONE = Done
MENU = Menu
SORT = Sort
DRAW = Draw
TAKE = Take
PASS = Pass
SHOW = Show
LIFT = Pick up
PUT_DOWN = Put down
THROW = Throw
CANCEL = Cancel
POINT = Show me
CLEAR = Clear
""",
    # The table. BOT_MOVES, ADVICE and MOVES run: draw, take, pass, show, discard, finish.
    """
STOCK = stock
INDICATOR = indicator
JOKER = ★okey
YOUR_TURN = Pick up a tile to throw | Draw, or take from your left
CARRYING = Carry it ◀ ▶ and put it down | Throw it, or carry it ◀ ▶
THINKING = %s is playing
BOT_MOVES = %s drew | %s took | %s passed | %s showed the indicator | %s threw | %s finished
ARRANGED = By melds. Press again for pairs | By pairs. Press again for melds
CAN_FINISH = You can finish: throw a tile
MAY_SHOW = You hold the indicator: show it?
SHOWN = Shown: the others lose 1
STOCK_EMPTY = No stock: take to finish, or pass
TAKE_TO_FINISH = That tile does not finish
ROUND_OVER = The round is over
FROM_WINNING = %d from winning
WAITING_FOR = Waiting for
HAND_WINS = A winning hand
""",
    # Questions before a throw.
    """
FINISH_TITLE = You can finish
FINISH = Finish
PLAY_ON = Play on
FINISH_WORTH = Finish: worth %d points.
PLAY_ON_WORTH = Play on: %d if you throw the okey last, 0 if beaten to it.
PLAY_ON_NO_GAIN = Play on: worth no more, and 0 if beaten to it.
JOKER_WARNING = Your okey! | It stands for any tile, and the next player may take it.
KEEP_IT = Keep it
THROW_IT = Throw it
""",
    # The coach.
    """
HINT = Hint
REVIEW = Review
COACH_THINKS = The coach is thinking…
ADVICE = Draw from the stock. | Take this tile. | Pass: that tile does not finish. | Show the indicator: the others lose 1. | Throw this tile. | Throw this tile and finish!
WHY = %d from winning; %d tiles help | %d from winning; %d tile helps
WHY_SHORT = %d away, %d help
WHY_PLAY_ON = Play on, to throw the okey last.
TURN = Your turn %d
CHOICES = You: %s | Better: %s
MOVES = draw | take | pass | show | throw | finish
NO_MISTAKES = Well played! The coach found nothing to improve.
""",
    # Results.
    """
YOU_WIN = You win!
WINS = %s wins
TEAM_WINS = Your team wins!
DRAWN = Drawn round
NOBODY_FINISHED = The stock ran out
FINISHES = Finished with | Seven pairs, with | Okey thrown last | Seven pairs and okey
YOUR_HAND = Your hand
HAND_OF = %s's hand
MATCH_ENDS = Match lost | Match won!
""",
    # Menus.
    """
NEW_MATCH = New match
LEARN = Learn to play
RULES = Rules
STATISTICS = Statistics
SETTINGS = Settings
ROUND = Round %d
ARRANGE = Arrange by melds | Arrange by pairs
PILES = Look through piles
YOUR_PILE = Your pile
PILE_OF = %s's pile
PILE_EMPTY = Nothing here yet
SHEET = Score sheet
ABANDON = Abandon match
ABANDON_QUESTION = Abandon? | This match and its scores will be gone. | Keep playing
START = Deal
PLAYERS = Players
START_POINTS = Starting points
HOUSE_RULES = Show the indicator | Doubles stack | Coloured indicator | Partners | Open piles
EXPLAIN = What these rules mean
PARTNER = %s (partner)
LANGUAGE = Language
SPEED = Bot speed
SPEEDS = Slow | Normal | Fast | Instant
BRIGHTNESS = Brightness
AUTO_ARRANGE = Auto-arrange
METER = Distance meter
SOUND = Sound
""",
    # The hardware check.
    """
HARDWARE_CHECK = Hardware check
BARS = Red | Green | Blue | White
TRY_KEYS = Try each key
CHECK_HELP = Same key 3 times: go on | Hold any key: set the keys
CHECK_OPTIONS = Upside down | Slow SPI clock | Set the keys | Reset the keys
KEY_SETUP = Press the key for | That key is taken | Or a used key, to skip | Cancels in %d s
ROLES = Left | Right | Up | Down | OK | Back | Sort | Menu
CORNERS = top left | top right | bottom left | bottom right
""",
    # Statistics, and trouble.
    """
STATS = Matches won | Rounds won | Okey finishes | Pair finishes | Best streak
CLEAR_QUESTION = Clear all? | The statistics of every level go back to zero. | Keep them
BATTERY = Battery %d%%
CONTINUE = Continue
RESUME = Resume
CRASH = Sorry! | The game hit an error. Your match is saved. | The error came back. Try a new match.
""",
)

# The rest is read only when it is shown. Each entry is a title and a text.
# fmt: off
NOTICES = {
    "restored_older": ("Save damaged", "The latest save was damaged, so the one before it is back."),
    "lost": ("Save damaged", "Some of the saved game could not be restored."),
    "newer": ("Newer save", "A newer Pico Okey left a save here. It is kept intact: update to use it."),
    "write_failed": ("Cannot save", "The storage is full or failing. You can play on, but it may not be saved."),
    "battery_low": ("Battery low", "Charge it soon. Your match is saved."),
}
GUIDE_PAGES = (
    ("The goal", "Put all 14 tiles in melds: series of one colour, or groups of one number."),
    ("The okey", "The tile after the indicator is the okey. It wears a star, and stands for any tile."),
    ("False okey", "The shamrock is not wild. It plays as the tile that became the okey."),
    ("A turn", "Draw from the stock, or take the tile just thrown at your left. Then throw one that you do not need."),
    ("Your rack", "Pick a tile up and carry it with ◀ ▶, or press again to throw it. Complete melds are underlined."),
    ("Your turn", "Now play a round. Your loose tiles lie at the end of the rack, and the coach helps at each step."),
)
GUIDE_END = ("That is Okey!", "Now try a real match. The menu always has a hint and the rules.")
RULE_PAGES = (
    ("The goal", "Be first to have all 14 tiles in melds, or in seven pairs."),
    ("A turn", "Draw from the stock, or take the last tile thrown by the player before you. Then throw one onto your own pile."),
    ("Groups", "Three or four of one number, all in different colours."),
    ("Series", "Three or more of one colour in a row. A 1 may follow 13, but nothing follows that 1."),
    ("The okey", "The tile after the indicator, in its colour, is the okey. It stands for any tile."),
    ("False okey", "The shamrock is not wild. It plays as the tile that became the okey."),
    ("Pairs", "Seven pairs win too. A pair is two identical tiles, or an okey and any tile."),
    ("Finishing", "Throw your 15th tile with 14 complete. You may play on to free an okey and throw it last. With no stock left, take only to finish."),
    ("Points", "A finish costs each other player 2 points; 4 for seven pairs or an okey thrown last. If nobody finishes, nobody loses."),
    ("The match", "It ends when someone is at 0 or less. The top two of four win; otherwise the top one. Ties go to more rounds won."),
    ("Show the indicator", "House rule. Dealt the indicator's twin, show it before you draw: the others lose 1."),
    ("Doubles stack", "House rule. Seven pairs with an okey thrown last costs 8."),
    ("Coloured indicator", "House rule. A red or black indicator doubles the cost of a finish."),
    ("Partners", "House rule. You and the player opposite share a score. Only the other side loses points."),
    ("Open piles", "House rule. From the menu, look through your own pile and the one that you take from."),
)
