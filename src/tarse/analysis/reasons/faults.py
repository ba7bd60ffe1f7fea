"""What is wrong with a guess, beside a better one."""

from tarse.analysis.comparison import gap, mild_gap
from tarse.analysis.reasons.clues import PHRASES, BrokenClue
from tarse.analysis.reasons.families import families_left
from tarse.analysis.reasons.kinds import Reason
from tarse.analysis.reasons.outlook import Outlook
from tarse.analysis.reasons.phrases import Names, average, chance, percent
from tarse.engine.costing import loss_penalty
from tarse.play.game import Game
from tarse.rules.patterns import color
from tarse.rules.spelling import letters

_REAL_CHANCE = 0.05  # of winning at once
_FAMILY_SHARE = 0.25  # of the probability, for a family that is no threat to the game
_TELLING_SHARE = 0.15  # of the words must have a letter, for it to be worth naming
_FEW_WORDS, _MOST_NAMED = 15, 3  # among so few, examples say more than an average


class Critique:
    """Each phrase here follows the name of the poor guess."""

    def __init__(self, game: Game, own: Outlook, better: Outlook, names: Names) -> None:
        self._own, self._better, self._names = own, better, names
        self._other, self._past = names.of(better.word), game.past_answers
        penalty = loss_penalty(own.position, game.settings.loss_cost)
        self._mild_gap = mild_gap(own.cost, better.cost, penalty)
        losses = {percent(each.cost.loss_probability) for each in (own, better)}
        self._is_risky = self._mild_gap < gap(own.cost, better.cost) / 2 and len(losses) > 1

    def fault(self) -> tuple[Reason, str]:
        """The first of these that tells the two apart."""
        own, better = self._own, self._better
        is_last = own.position.guesses_left == 1
        if not (is_last or own.position.guesses_made):
            return "opener", self._contrast(with_letters=True)
        if own.is_repeat:
            return "wasted_guess", f"was already played, so it tells nothing, unlike {self._other}"
        if is_last or better.chance - own.chance >= max(_REAL_CHANCE, self._mild_gap / 2):
            return self._lower_chance()
        if len(own.parts) == 1:
            same = f"all {len(own.position):,} words give it the same colours"
            return "wasted_guess", f"tells nothing, unlike {self._other}, as {same}"
        if len(own.wasted) > len(better.wasted):
            return "ignored_clue", f"{self._clue(own.wasted[0])}, and {self._contrast()}"
        if family := self._family():
            return "family", family
        if self._is_risky:
            return "risk", self._contrast()
        if own.chance >= _REAL_CHANCE and not better.chance:
            return "early_try", f"had only {chance(own.chance)} and {self._contrast()}"
        if own.doubles > better.doubles and own.mean_left > better.mean_left:
            letter = self._names.capitals(max(tiles := letters(own.word), key=tiles.count))
            return "double_letter", f"repeats the {letter} and {self._contrast()}"
        return "weaker_word", self._contrast(with_letters=True)

    def _lower_chance(self) -> tuple[Reason, str]:
        own, better = self._own, self._better
        odds = f"had {chance(better.chance)}" if better.chance < 1 else "was the only word left"
        instead = f"while {self._other} {odds}"
        if better.chance == 1 and better.word == self._names.covered:
            instead = "while only one word was left"
        if own.chance:
            is_used = own.word in self._past and better.word not in self._past
            why = "has been the answer before, so it " * is_used
            return "unlikely_word", f"{why}had only {chance(own.chance)}, {instead}"
        # A word that leaves out several known letters was not meant to fit.
        left_out = [clue for clue in own.clues if not clue.wastes_a_tile]
        if own.wasted and len(left_out) < 2:
            return "ignored_clue", f"{self._clue(own.wasted[0])}, so it could not win, {instead}"
        if left_out:
            return "passed_win", f"{self._clue(left_out[0])}, so it could not win, {instead}"
        return "passed_win", f"is not among the listed answers, {instead}"

    def _clue(self, clue: BrokenClue) -> str:
        letter, word = map(self._names.capitals, (clue.letter, clue.word))
        return PHRASES[clue.kind].format(letter=letter, place=clue.place, word=word)

    def _family(self) -> str | None:
        """A family that the guess may be left with, if the better one tests several of it."""
        own, names = self._own, self._names
        later = own.position.guesses_left - 1
        for shape, words, share in families_left(own.likely, own.word):
            tested, is_threat = self._better.tests(words), self._is_risky and len(words) > later
            if len(tested) > 1 and (is_threat or share >= _FAMILY_SHARE):
                kind, tests = "look-alike", f"{len(tested)} of their letters"
                if names.may_show(words):
                    kind, tests = names.capitals("".join(shape)), names.all_of(tested)
                short = f" and only {later} {'guess' if later == 1 else 'guesses'}" * is_threat
                leaves = f"can leave {len(words)} {kind} words{short}"
                return f"{leaves}, while {self._other} tests {tests} at once"
        return None

    def _contrast(self, with_letters: bool = False) -> str:
        """The first figure that plainly favours the better guess."""
        own, better, other = self._own, self._better, self._other
        if self._is_risky:
            loss, less = own.cost.loss_probability, better.cost.loss_probability
            safer = f"leaves {percent(less)}" if less else "is sure to win"
            return f"leaves {chance(loss)} of losing the game, while {other} {safer}"
        left, fewer = average(own.mean_left), average(better.mean_left)
        if own.mean_left > 1.05 * better.mean_left and left != fewer:
            if alike := self._confused():
                return f"cannot tell {alike} apart, while {other} can"
            if with_letters and (tested := self._new_letters()):
                other += f", which tests {tested},"
            return f"leaves {left} {own.noun} on average, while {other} leaves {fewer}"
        if own.chance_in_two < better.chance_in_two - 0.015:
            odds = f"gives {chance(own.chance_in_two)} of winning by the next guess"
            return f"{odds}, while {other} gives {percent(better.chance_in_two)}"
        costs = " expected guesses against ".join(
            f"{each.cost.expected_guesses:.2f}" for each in (own, better)
        )
        return f"leaves harder words than {other} does, for {costs}"

    def _confused(self) -> str | None:
        """The likeliest few words of the largest part that the better guess tells apart."""
        own, apart = self._own, dict[str, str]()
        if len(own.likely) > _FEW_WORDS:
            return None
        for word in max(own.likely.split(own.word).values(), key=len).candidates:
            apart.setdefault(color(word, self._better.word), word)
        named = list(apart.values())[:_MOST_NAMED]
        return self._names.all_of(named) if len(named) > 1 and self._names.may_show(named) else None

    def _new_letters(self) -> str | None:
        """The telling letters that only the better guess has."""
        own, better = self._own, self._better
        tested = better.tests(own.likely.candidates, _TELLING_SHARE)
        new = [letter for letter in tested if letter not in letters(own.word)]
        return self._names.all_of(new) if new and better.word != self._names.covered else None
