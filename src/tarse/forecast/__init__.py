"""How likely each word is to be a day's answer, and the word sets that follow the real game."""
