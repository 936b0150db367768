"""The numbers by which the runtime and Python understand each other."""

MISSING = -2147483648
"""The number that is read from a missing card or player. Every true number is greater."""
IN_PLACE = -1
"""A card was taken by its place in the pile, so that whoever knew it there knows it still."""
MOST_STEPS = 100_000
"""Times round a loop, and cards drawn, in one turn."""
MOST_WORK = 100_000_000
"""Cards looked at, in one game."""
MOST_NUMBERS = 1000
"""In a range."""

# How a game stands.
RUNNING = 0
ASKING = 1
PAUSED = 2
OVER = 3
FAILED = 4

# Why it failed.
TOO_LONG = 1
STUCK = 2
OVERWORKED = 3
OVERFLOW = 4
QUEUE_FULL = 5
TOO_DEEP = 6
GROUP_TOO_LARGE = 7
TOO_MANY = 8

# The events of its log, each with up to four numbers.
TURN = 1  # player, turn
CHOSE = 2  # player, site, value or face, options
MOVED = 3  # face, from, to, bottom
CHANGED = 4  # slot, from, to, face
SHUFFLED = 5  # pile
REFILLED = 6  # pile, from, cards
RAN_DRY = 7  # pile
SHOWN = 8  # face, pile, players
THROWN = 9  # face, pile
TOTALLED = 10  # dice, sides, total
TEXT = 11  # face, label, player
DROPPED_OUT = 12  # player
ALL_BACK = 13
REVERSED = 14
MISSED = 15  # player
PASSED = 16  # pile, to, cards
COUNTED = 17  # slot
NOTED = 18  # note, player, number
ATTENDED = 19  # topic, value, whether it begins
EVENT = 5
ABOUT = 4
"""More numbers for each: its card or answer, its option, its line, and whose part of `together`."""
EVENTS = 1 << 16
"""The first half of the log is kept. The second goes round."""

# How much is logged.
CHOICES = 1
EVERYTHING = 2

# What an offer's value is.
NO_VALUE = 0
A_CARD = 1
A_PLAYER = 2
A_GROUP = 3
ANOTHER = 4

# The bots.
RANDOM = 0
LEARNED = 1
SEARCH = 2
ADVISED = 3
LAST_OPTION = 4

GROUP_SITES = 32
"""Of one question, whose groups can be told apart on screen."""

MOST_SWAPS = 3
"""For each player, in one game of an experiment."""
MOST_LOTS = 4096
TRIAL = 3 + 8 * MOST_SWAPS
"""A trial's record: winners or -1, changes of lead, the early leader, and lots."""

BATCH = 512
"""The most games whose records are handed over at once."""
