"""The reason for one guess, and the sentence that gives it."""

from collections.abc import Sequence
from typing import NamedTuple

from tarse.analysis.comparison import Comparison, gap, loses_more
from tarse.analysis.reasons.faults import Critique
from tarse.analysis.reasons.kinds import Reason
from tarse.analysis.reasons.outlook import Outlook
from tarse.analysis.reasons.phrases import Names, average, chance
from tarse.engine.results import Cost
from tarse.engine.scoring import figures
from tarse.play.choices import familiar_choice
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words, masked
from tarse.rules.moves import Move
from tarse.rules.patterns import is_win

_PRAISED_SKILL = 94.5  # it is shown as 95
_NEARLY_AS_GOOD = 0.1  # guesses, for a familiar word to be offered in place of the best
_POOR_LUCK = 25  # a percentile: that of a lost toss between two words


class Explanation(NamedTuple):
    reason: Reason
    comment: str
    better: str | None = None  # the word that the comment offers instead


class Result(NamedTuple):
    """What a guess that was really played got."""

    pattern: str
    luck_percentile: float


def explain(
    game: Game,
    earlier: Sequence[Move],
    comparison: Comparison,
    seconds: float | None,
    result: Result | None = None,
    covered: str | None = None,
) -> Explanation:
    """`seconds` is for finding a familiar word. A `covered` answer changes only the wording."""
    position, played = comparison.position, comparison.played
    names = Names(game.word_set.spelling, hidden_words(game.settings), covered)
    own, subject = Outlook(position, played, earlier), names.capitals(played.word)
    if comparison.skill >= _PRAISED_SKILL:
        reason, predicate = _praise(own, comparison, result)
        return Explanation(reason, f"{subject} {predicate}.")
    better = Outlook(position, _better(game, earlier, comparison, seconds), earlier)
    reason, predicate = Critique(game, own, better, names).fault()
    won = " won, but it" * bool(result and is_win(result.pattern))
    return Explanation(reason, f"{subject}{won} {predicate}.", masked(better.word, names.hidden))


def _better(
    game: Game, earlier: Sequence[Move], comparison: Comparison, seconds: float | None
) -> Cost:
    """A familiar word that is nearly as good and saves at least half, or else the best guess."""
    position, best = comparison.position, comparison.best
    familiar = familiar_choice(game, [list(earlier)], [best], seconds)
    if familiar is None or loses_more(position, familiar, best):
        return best
    is_near = gap(familiar, best) <= min(_NEARLY_AS_GOOD, comparison.inaccuracy / 2)
    return familiar if is_near else best


def _praise(own: Outlook, comparison: Comparison, result: Result | None) -> tuple[Reason, str]:
    reason: Reason = "best"
    praise = "was a perfect choice" if comparison.proven else "was as good as any guess found"
    if comparison.inaccuracy:
        reason, praise = "good", "was a strong choice"
    if own.chance == 1:
        return reason, "was the only word left"
    is_last, likely = own.position.guesses_left == 1, len(own.likely)
    is_a_try = is_last or (likely <= 2 and own.word in own.likely.candidates)
    odds = f"{praise}: it had {chance(own.chance)}"
    if result and result.pattern in own.parts:  # unless the answer is not on the list
        if is_win(result.pattern):
            return reason, f"{odds}, and won"
        is_poor = result.luck_percentile <= _POOR_LUCK
        if is_a_try and (is_poor or is_last):
            return "unlucky", f"{odds}, and missed only by bad luck"
        left = len(own.parts[result.pattern])
        usual = figures(own.position, own.word).expected_remaining
        if is_poor and left >= usual + 1:
            counts = f"{left:,} words, against {average(usual)} on average"
            return "unlucky", f"{praise}: only bad luck left {counts}"
    if is_a_try:
        return reason, odds
    if likely == 1:
        return reason, f"{praise}: it guards against the unlikely words"
    words = f"{likely:,} {own.noun}"
    if own.most_left == 1:
        return reason, f"{praise}: it tells {'the' if likely == 2 else 'all'} {words} apart"
    return reason, f"{praise}: it cuts {words} to {average(own.mean_left)} on average"
