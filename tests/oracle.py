"""Slow, obvious versions of what the engine computes, and small random games to compare them on."""

from collections import defaultdict
from functools import cache, lru_cache

from hypothesis import strategies as st

from tarse.rules.modes import MODES, broken_rule
from tarse.rules.moves import Move
from tarse.rules.patterns import color as uncached_color
from tarse.words.word_set import WordSet

ALPHABETS = ["ab", "abc", "abcde", "abcdefgh", "жизнь", "abcdefghijklmnopqrstuvwxyz"]
# More letters than the sieve has entries for.
WIDE_ALPHABET = "".join(map(chr, range(0x4E00, 0x4E00 + 90)))

# Brute force asks these two the same questions again and again.
color = lru_cache(2**16)(uncached_color)


@lru_cache(2**16)
def is_legal(word, move, mode):
    return not broken_rule(word, [move], mode)


def split(guess, candidates):
    parts = defaultdict(list)
    for word in candidates:
        parts[color(word, guess)].append(word)
    return parts


def random_words(rng, alphabet, length, count):
    """Up to `count` words. Many differ from another in one letter: those make a game hard."""
    words = ["".join(rng.choices(alphabet, k=length))]
    for _ in range(count - 1):
        letters = list(rng.choice(words))
        for place in rng.sample(range(length), rng.choice([1, 1, 2, length])):
            letters[place] = rng.choice(alphabet)
        words.append("".join(letters))
    return sorted(set(words))


def random_weights(rng, count):
    if rng.random() < 0.25:  # from 1 to 10^9, as many of each size as the limit on the total allows
        weights = [int(10 ** rng.uniform(0, 9)) for _ in range(count)]
        while sum(weights) >= 2**31:
            weights[weights.index(max(weights))] //= 10
        return weights
    choices = rng.choice([None, None, [1, 2, 3], [7], [1, 1, 50, 10_000], range(1, 500_000)])
    return choices and rng.choices(choices, k=count)


def random_word_set(rng, length, alphabet, guesses, answers):
    words = random_words(rng, alphabet, length, guesses)
    chosen = sorted(rng.sample(words, min(answers, len(words))))
    return WordSet("random", words, chosen, random_weights(rng, len(chosen)))


def with_random_vocabulary(rng, word_set):
    share = rng.choice([0, 0.2, 0.5, 0.9])
    return word_set.replace(suggested=[word for word in word_set.guesses if rng.random() < share])


seeds = st.integers(0, 2**32)
lengths = st.sampled_from([5, 5, 5, 2, 3, 3, 4, 4, 6, 7, 8, 9, 10])
modes = st.sampled_from(MODES)


class Oracle:
    """Tries every guess that may be suggested in every position, with no bound.

    An outcome is (weight lost, weight times guesses made).
    """

    def __init__(self, word_set, mode, penalty=None, shortest=False):
        """Without a penalty for each loss, losses are minimised first. With `shortest`, the
        longest game comes before either, at every move."""
        weights = word_set.weights or [1] * len(word_set.answers)
        self.weight = defaultdict(int, zip(word_set.answers, weights, strict=True))
        suggested = word_set.suggested
        self.vocabulary = set(word_set.guesses if suggested is None else suggested)
        self.mode = mode
        self.penalty = penalty
        self.strict = Oracle(word_set, mode) if shortest else None
        self.best = cache(self.best)
        self.legal_after = cache(self.legal_after)
        self.split = cache(split)

    def rating(self, outcome):
        lost, guesses = outcome
        return outcome if self.penalty is None else guesses + self.penalty * lost

    def legal_after(self, legal, move):
        if self.mode == "normal":
            return legal
        return tuple(word for word in legal if is_legal(word, move, self.mode))

    def choices(self, candidates, legal):
        own = candidates if self.vocabulary.isdisjoint(candidates) else ()
        return tuple(word for word in legal if word in self.vocabulary or word in own)

    def outcome(self, candidates, legal, left, guess):
        lost, guesses = 0, sum(self.weight[word] for word in candidates)
        for pattern, part in self.split(guess, candidates).items():
            if part != [guess]:
                # A candidate is always legal, and nothing else is any use for a last guess.
                needed = legal if left > 2 and len(part) > 1 else tuple(part)
                after = self.best(
                    tuple(part), self.legal_after(needed, Move(guess, pattern)), left - 1
                )
                lost, guesses = lost + after[0], guesses + after[1]
        return lost, guesses

    def longest(self, candidates, legal, left, guess):
        """The fewest guesses in which every game can be won, or one more than are left."""
        for turns in range(1, left + 1) if self.strict else ():
            if not self.strict.outcome(candidates, legal, turns, guess)[0]:
                return turns
        return left + 1

    def best(self, candidates, legal, left):
        if left == 0:
            return sum(self.weight[word] for word in candidates), 0
        return self.ranking(candidates, legal, left, useful_only=False)[0][1]

    def ranking(self, candidates, legal, left, useful_only=True):
        """The guesses that tell something, with their outcomes, in the order of the tie rule."""
        outcomes = {
            word: self.outcome(candidates, legal, left, word)
            for word in self.choices(candidates, legal)
            if not useful_only
            or word in candidates
            or (left > 1 and len(self.split(word, candidates)) > 1)
        }

        def place(word):
            longest = self.longest(candidates, legal, left, word)
            likelihood = self.weight[word] * (word in candidates)
            return longest, self.rating(outcomes[word]), -likelihood, word

        return [(word, outcomes[word]) for word in sorted(outcomes, key=place)]


def costs_by_table(word_set, left, penalty):
    """The cost of each guess in normal mode, for games too large for `Oracle`.

    Its one shortcut is that a guess which is not a candidate costs two guesses a game or more.
    """
    weights = word_set.weights or [1] * len(word_set.answers)
    weight = dict(zip(word_set.answers, weights, strict=True))
    patterns = {guess: {word: color(word, guess) for word in weight} for guess in word_set.guesses}

    def cost(candidates, left, guess):
        parts = defaultdict(list)
        for word in candidates:
            if word != guess:
                parts[patterns[guess][word]].append(word)
        later = sum(best(tuple(part), left - 1) for part in parts.values())
        return sum(map(weight.get, candidates)) + later

    @cache
    def best(candidates, left):
        total, heaviest = sum(map(weight.get, candidates)), max(map(weight.get, candidates))
        if left == 1:
            return total + (total - heaviest) * penalty
        lowest = min(cost(candidates, left, guess) for guess in candidates)
        for guess in word_set.guesses:
            if lowest <= 2 * total:
                break
            lowest = min(lowest, cost(candidates, left, guess))
        return lowest

    return {guess: cost(word_set.answers, left, guess) for guess in word_set.guesses}
