"""Checks each claim of a move's comment with plain code of its own."""

import re
from collections import Counter
from functools import cache
from itertools import repeat

import pytest
from oracle import color, split

NUMBER, NAME, SHARE = r"([\d,.]*\d)", "([A-Z]{5})", r"((?:under |over )?[\d.]+%)"
CHANCE = r"an? ([\d.]+% chance|chance of (?:under|over) [\d.]+%)"
CLAIMS = {}


def claim(pattern):
    def register(check):
        CLAIMS[re.compile(pattern)] = check
        return check

    return register


def check_comment(turn):
    """Returns the claims that it makes. Nothing else may be in it but the words that join them."""
    comment, made = turn.move.comment, []
    assert re.fullmatch(rf"{turn.word.upper()} .*[^.]\.", comment)
    others = re.findall(f"(?:while|unlike|harder words than) {NAME}", rest := comment[5:])
    assert others == ([turn.move.better.upper()] if turn.move.better else []), comment
    for pattern, check in CLAIMS.items():
        if found := pattern.search(rest):
            parts = [each and each.lower() for each in found.groups()]
            assert check(turn, *parts), f"{found[0]!r} of {comment!r}, after {turn.earlier}"
            rest = rest.replace(found[0], "")
            made.append(pattern)
    assert set(re.findall(r"\w+", rest)) <= {"and", "it", "but"}, comment
    return made


@cache
def candidates_after(word_set, moves):
    if moves:
        before, (guess, pattern) = candidates_after(word_set, moves[:-1]), moves[-1]
        return {word: weight for word, weight in before.items() if color(word, guess) == pattern}
    weights = zip(word_set.answers, word_set.weights or repeat(1), strict=False)
    return dict(sorted(weights, key=lambda pair: -pair[1]))


class Turn:
    """A reviewed or rated move, and its candidates, likeliest first."""

    def __init__(self, solver, earlier, move):
        self.solver, self.earlier, self.move, self.word = solver, earlier, move, move.word
        self.weights = candidates_after(solver.word_set, tuple(earlier))
        self.words = self.likely = tuple(self.weights)
        self.total = sum(self.weights.values())
        self.guesses_left = solver.settings.guess_limit - len(earlier)
        while not solver.word_set.uniform and self.share(self.likely[:-1]) >= 0.95:
            self.likely = self.likely[:-1]

    def share(self, words):
        return sum(self.weights.get(word, 0) for word in words) / self.total

    def counted(self, noun):
        """The words that a comment means by `words` or by `likely words`."""
        return self.likely if noun == "likely " else self.words

    def mean_left(self, guess, words):
        parts = split(guess, words).values()
        return sum(self.share(part) * len(part) for part in parts) / self.share(words)

    def most_left(self, guess, words):
        return max(map(len, split(guess, words).values()))

    def tells_something(self, guess):
        return guess in self.words or len(split(guess, self.words)) > 1

    def chance_in_two(self, guess):
        return self.share(
            max(part, key=self.weights.get) for part in split(guess, self.words).values()
        )

    def played_out(self, guess):
        """The chance of a loss and the expected guesses, by playing the guess's tree."""
        paths = self.solver.tree(self.earlier, opener=guess).paths
        lost = [word for word in self.words if paths[word][-1] != word]
        loss_cost = 100 - (0 if self.solver.word_set.uniform else len(self.earlier))
        lengths = {word: loss_cost if word in lost else len(paths[word]) for word in self.words}
        return self.share(lost), sum(self.share([word]) * n for word, n in lengths.items())

    def colors(self, letter, word):
        """The colours that a letter got in an earlier guess, by place."""
        pattern = dict(self.earlier)[word]
        return {at + 1: pattern[at] for at in range(5) if word[at] == letter}

    def shown(self, letter, word):
        return sum(tile != "B" for tile in self.colors(letter, word).values())

    def is_green(self, letter, place):
        return any(self.colors(letter, word).get(int(place)) == "G" for word, _ in self.earlier)


def is_count(text, value):
    return float(text.replace(",", "")) == pytest.approx(value, abs=0.0501 if value < 10 else 0.501)


def is_share(text, value):
    text = text.removeprefix("chance of ").removesuffix(" chance")
    if text == "under 0.01%":
        return 0 < value < 0.0001
    if text == "over 99%":
        return 0.99 < value < 1
    return float(text[:-1]) == pytest.approx(100 * value, abs=0.501 if value >= 0.03 else 5 * value)


@claim(r"^ won,|, and won")
def _(turn):
    return turn.move.pattern == "GGGGG"


@claim("was (a perfect choice|a strong choice|as good as any guess found)")
def _(turn, kind):
    move = turn.move
    if kind == "a strong choice":
        return 0 < move.expected_guesses - move.best_expected_guesses < 0.055
    is_best = move.expected_guesses <= move.best_expected_guesses + 1e-9
    return is_best and move.proven == (kind == "a perfect choice")


@claim(f"while {NAME} was the only word left")
def _(turn, other):
    return turn.words == (other,)


@claim("was the only word left")
def _(turn):
    return turn.words == (turn.word,)


@claim(f"while {NAME} had {CHANCE}")
def _(turn, other, share):
    return is_share(share, turn.share([other]))


@claim(f"had (?:only )?{CHANCE}")
def _(turn, share):
    return is_share(share, turn.share([turn.word]))


@claim("has been the answer before, so it")
def _(turn):
    return turn.word in turn.solver.settings.history.values()


@claim("missed only by bad luck")
def _(turn):
    return turn.move.pattern != "GGGGG" and turn.move.better is None


@claim(f"was already played, so it tells nothing, unlike {NAME}")
def _(turn, other):
    return turn.word in dict(turn.earlier) and turn.tells_something(other)


@claim(f"only bad luck left {NUMBER} words, against {NUMBER} on average")
def _(turn, left, usual):
    part, mean = (
        split(turn.word, turn.words)[turn.move.pattern],
        turn.mean_left(turn.word, turn.words),
    )
    return is_count(left, len(part)) and is_count(usual, mean) and len(part) > mean


@claim(f"cuts {NUMBER} (likely )?words to {NUMBER} on average")
def _(turn, count, noun, left):
    words = turn.counted(noun)
    return is_count(count, len(words)) and is_count(left, turn.mean_left(turn.word, words))


@claim(f"tells (?:all|the) {NUMBER} (likely )?words apart")
def _(turn, count, noun):
    return (
        is_count(count, len(turn.counted(noun)))
        and turn.most_left(turn.word, turn.counted(noun)) == 1
    )


@claim("guards against the unlikely words")
def _(turn):
    return len(turn.likely) == 1 < len(split(turn.word, turn.words))


@claim(f"tells nothing, unlike {NAME}, as all {NUMBER} words give it the same colours")
def _(turn, other, count):
    is_useless = len(split(turn.word, turn.words)) == 1
    return is_count(count, len(turn.words)) and is_useless and turn.tells_something(other)


@claim(r"moves the green (\w) out of place (\d)")
def _(turn, letter, place):
    return (
        turn.is_green(letter, place) and turn.word[int(place) - 1] != letter and letter in turn.word
    )


@claim(r"lacks the green (\w) in place (\d)")
def _(turn, letter, place):
    return turn.is_green(letter, place) and turn.word[int(place) - 1] != letter


@claim(rf"reuses the grey (\w) of {NAME}")
def _(turn, letter, word):
    return letter in turn.word and set(turn.colors(letter, word).values()) == {"B"}


@claim(rf"puts (\w) in place (\d), where {NAME} ruled it out")
def _(turn, letter, place, word):
    return turn.word[int(place) - 1] == letter and turn.colors(letter, word)[int(place)] != "G"


@claim(rf"lacks the yellow (\w) of {NAME}")
def _(turn, letter, word):
    return letter not in turn.word and "Y" in turn.colors(letter, word).values()


@claim(rf"has more of the letter (\w) than {NAME} allowed")
def _(turn, letter, word):
    is_capped = "B" in turn.colors(letter, word).values()
    return is_capped and turn.word.count(letter) > turn.shown(letter, word)


@claim(rf"has fewer of the letter (\w) than {NAME} showed")
def _(turn, letter, word):
    return turn.word.count(letter) < turn.shown(letter, word)


@claim("so it could not win")
def _(turn):
    return any(color(turn.word, word) != pattern for word, pattern in turn.earlier)


@claim("is not among the listed answers")
def _(turn):
    return turn.word not in turn.solver.word_set.answers


@claim(r"repeats the (\w)\b")
def _(turn, letter):
    return turn.word.count(letter) > 1


@claim(
    rf"can leave (\d+) ([A-Z_]{{5}}) words(?: and only (\d) guess(?:es)?)?, "
    f"while {NAME} tests (.*) at once"
)
def _(turn, count, shape, guesses, other, tested):
    members = [word for word in turn.likely if re.fullmatch(shape.replace("_", "."), word)]
    letters = re.findall(r"\b\w\b", tested)

    def is_tested(family):
        having = Counter(letter for word in family for letter in set(word))
        return all(letter in other and 0 < having[letter] < len(family) for letter in letters)

    families = [part for part in split(turn.word, members).values() if len(part) == int(count)]
    is_short = guesses is None or int(guesses) == turn.guesses_left - 1 < int(count)
    return len(letters) > 1 and is_short and any(map(is_tested, families))


@claim(f"leaves {CHANCE} of losing the game, while {NAME} (?:is sure to win|leaves {SHARE})")
def _(turn, loss, other, less):
    own, theirs = turn.played_out(turn.word)[0], turn.played_out(other)[0]
    return is_share(loss, own) and is_share(less or "0%", theirs) and own > theirs


@claim(f"cannot tell ([A-Z, and]+) apart, while {NAME} can")
def _(turn, named, other):
    words = re.findall(r"\w{5}", named)
    is_confused = set(words) <= set(turn.words) and len(split(turn.word, words)) == 1
    return is_confused and len(split(other, words)) == len(words) > 1


@claim(
    f"leaves {NUMBER} (likely )?words on average, "
    f"while {NAME}(?:, which tests (.*),)? leaves {NUMBER}"
)
def _(turn, left, noun, other, tested, fewer):
    words = turn.counted(noun)
    for letter in re.findall(r"\b\w\b", tested or ""):
        assert letter in set(other) - set(turn.word)
        assert 0 < sum(letter in word for word in words) < len(words)
    own, theirs = (turn.mean_left(each, words) for each in (turn.word, other))
    return is_count(left, own) and is_count(fewer, theirs) and own > theirs


@claim(f"gives {CHANCE} of winning by the next guess, while {NAME} gives {SHARE}")
def _(turn, chance, other, more):
    own, theirs = turn.chance_in_two(turn.word), turn.chance_in_two(other)
    return is_share(chance, own) and is_share(more, theirs) and own < theirs


@claim(f"leaves harder words than {NAME} does, for {NUMBER} expected guesses against {NUMBER}")
def _(turn, other, cost, less):
    exact = [turn.played_out(each)[1] for each in (turn.word, other)]
    return [float(cost), float(less)] == pytest.approx(exact, abs=0.00501)
