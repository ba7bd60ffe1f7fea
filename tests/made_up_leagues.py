"""Simulated players, for the tests of leagues and for benchmarks/league_accuracy.py."""

import statistics
from functools import cache

import tarse
from tarse.analysis.league.play import OPENER_WORDS
from tarse.analysis.league.rating import fit
from tarse.analysis.league.usual_opener import FirstRow, OpenerFinder
from tarse.engine.position import opening_position, position_after
from tarse.rules.share import score_text, squares
from tarse.words.bundled import bundled_list, fixed_set

ANSWERS, GUESSES = bundled_list("classic"), bundled_list("guesses")
POPULAR = "adieu audio stare crane slate raise arise house irate soare salet tears least ouija"
OPENING = opening_position(fixed_set(OPENER_WORDS))
WASTE = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5)  # each player's chance of throwing a guess away


def message(name, number, score, patterns=()):
    """`score` is None for a loss."""
    header = f"{name}: Wordle {number:,} {score_text(score, 6, False)}"
    return "\n".join([header, *map(squares, patterns)]) + "\n"


def played(name, number, answer, *guesses):
    """A game that ends with the answer, after these guesses."""
    words = [*guesses, answer] if answer not in guesses else guesses[: guesses.index(answer) + 1]
    return message(name, number, len(words), [tarse.color(answer, word) for word in words])


@cache
def _finder():
    return OpenerFinder(OPENING)


def opener_named(random, firsts):
    """The opener that tarse names for a player with these first guesses, on random days."""
    answers = random.sample(ANSWERS, len(firsts))
    rows = [FirstRow(a, tarse.color(a, word)) for a, word in zip(answers, firsts, strict=True)]
    found = _finder().usual(rows)
    return found and found.word


def mostly(random, word, games, others):
    """First guesses that are `word`, but for `others` of them."""
    firsts = [word] * (games - others) + random.sample(ANSWERS, others)
    random.shuffle(firsts)
    return firsts


def played_days(random, days, games):
    """For each of some answers, the guesses of players who try any word that fits."""

    def guesses(answer):
        position, word = OPENING, random.choice(POPULAR.split())
        for count in range(1, 7):
            if word == answer:
                return count
            position = position_after(position, tarse.Move(word, tarse.color(answer, word)))
            word = random.choice(position.candidates)
        return 7

    return [[guesses(answer) for _ in range(games)] for answer in random.sample(ANSWERS, days)]


def season(random, pool, days):
    """Each player's scores, and how hard each day is on average, from a pool of `played_days`."""
    dates = dict(zip(map(tarse.puzzle_day, range(days)), random.sample(pool, days), strict=True))
    scores = {
        f"Player {'ABCDEF'[place]}": {
            day: min(7, random.choice(games) + (random.random() < waste))
            for day, games in dates.items()
        }
        for place, waste in enumerate(WASTE)
    }
    return scores, {day: statistics.fmean(games) for day, games in dates.items()}


def gains_of_skipping(scores, name, hardness):
    """What a player gains in rating and in mean guesses by skipping the hardest third of days."""
    easy = sorted(hardness, key=hardness.get)[: len(hardness) * 2 // 3]
    own = {day: scores[name][day] for day in easy}
    before, after = (fit(each).ratings[name].value for each in (scores, scores | {name: own}))
    return after - before, statistics.fmean(scores[name].values()) - statistics.fmean(own.values())
