"""The answers of past days: the feed that gives them, and the store that keeps them."""
