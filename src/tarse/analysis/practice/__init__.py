"""Practice: hidden words to play, and the answers of days as hints and puzzles may use them."""
