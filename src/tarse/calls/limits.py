"""The sizes past which input is refused."""

MIN_LENGTH = 2
MAX_LENGTH = 10
LENGTHS = MIN_LENGTH, MAX_LENGTH
MAX_LETTERS = 255
MAX_WORDS = 200_000
MAX_MARKS = 30  # on one letter, as in Unicode's stream-safe text
MAX_ENTRIES = 2_000_000  # in a file, with those that are skipped
MAX_SOURCE = 4_000_000  # characters of a program that has a list
MAX_HISTORY = 4_000_000  # characters
MAX_HISTORY_ROWS = 50_000
MAX_FILE_BYTES = 20_000_000
MAX_GAMES_BYTES = 5_000_000
MAX_CHAT_BYTES = 100_000_000  # also of what a zip unpacks to
MAX_PLAYED_GAMES = 10_000
MAX_BOARDS = 32
MAX_GUESSES = 64
MAX_HINT_STEPS = 100
MAX_OWN_WORDS = 1000  # banned or allowed
MAX_SECONDS = 1e8  # three years; a longer time limit counts as this, so that no budget overflows

# With these two, every cost in the search fits a signed 64-bit integer with room to spare.
MAX_TOTAL_WEIGHT = 2**31 - 1
MAX_LOSS_COST = 1_000_000
