"""Choosing what to tell next about the answer of one board."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tarse.play.facts import Fact, Known, repeat_of, vowels_of
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words
from tarse.rules.moves import Move
from tarse.rules.spelling import letters


class Hinter:
    """Of the facts that are new to the player, it tells the likeliest, given those `told`.

    With an `answer` it tells only true ones, and the likeliest is then the one that gives least
    away. It drops any fact told earlier that the moves have since proved wrong.
    """

    def __init__(
        self, game: Game, moves: Sequence[Move], answer: str | None, told: Iterable[Fact] = ()
    ) -> None:
        position, _ = game.position(moves)
        self._moves, self._answer, self._length = moves, answer, game.word_set.length
        self._has_vowels = all("a" <= letter <= "z" for letter in game.word_set.alphabet)
        self._weights = dict(zip(position.candidates, position.weights, strict=True))
        hidden = hidden_words(game.settings)
        # Those that fit what was told, likeliest first.
        self._words = [word for word in position.candidates if word not in hidden]
        self.told: list[Fact] = []
        for fact in told:
            self.tell(fact)

    def tell(self, fact: Fact | None) -> None:
        words = list(filter(fact.holds, self._words)) if fact else []
        if fact and (words or self._answer):
            self._words = words
            self.told.append(fact)

    def chance(self, *facts: Fact) -> float:
        """That all the facts are true."""
        if self._answer:
            return 1.0
        words: Iterable[str] = self._weights
        for fact in facts:
            words = filter(fact.holds, words)
        return sum(map(self._weights.__getitem__, words)) / sum(self._weights.values())

    def has_step(self) -> bool:
        return bool(self._words and self._gentle_step()) or self.step() is not None

    def step(self) -> Fact | None:
        """The vowels, a repeat, and then letters and their places, short of the whole word."""
        if fact_of := self._gentle_step():
            return self._likeliest(lambda word: [fact_of(word)])
        known = self._known()
        named = [f.letter for f in self.told if f.kind == "letter" and known.unplaced(f.letter)]
        places = known.open_places
        fact = self._place(places, named) or self._new_letter() or self._place(places)
        if fact is None or self._known(fact).open_places:
            return fact
        return self._wrong_letter(places[0])

    def letter(self) -> Fact | None:
        """One that is not green yet, and if possible not found either."""
        if fact := self._new_letter():
            return fact
        known = self._known()
        fact = self._place(known.open_places) or self._place(self._not_green())
        return fact and Fact("unplaced", fact.letter, number=1)

    def place(self, letter: str) -> Fact | None:
        places = Known(self._length, self._moves).open_places
        return self._place(places, [letter]) or self._place(self._not_green(), [letter])

    def word(self) -> Fact | None:
        word = self._answer or next(iter(self._words), None)
        return Fact("word", word) if word else None

    def _known(self, *more: Fact) -> Known:
        return Known(self._length, self._moves, [*self.told, *more])

    def _not_green(self) -> list[int]:
        greens = self._known().greens
        return [place for place in range(1, self._length + 1) if place not in greens]

    def _gentle_step(self) -> Callable[[str], Fact] | None:
        known = self._known()
        if self._has_vowels and known.is_new(Fact("vowels")):
            return vowels_of
        return repeat_of if known.is_new(Fact("repeat")) else None

    def _new_letter(self) -> Fact | None:
        found = self._known().found

        def facts_of(word: str) -> list[Fact]:
            tiles = letters(word)
            new = [each for each in set(tiles) if tiles.count(each) > found[each]]
            if word == self._answer:  # another copy of a letter helps less than a new one
                new = [each for each in new if not found[each]] or new
            return [Fact("letter", each, number=found[each] + 1) for each in new]

        return self._likeliest(facts_of)

    def _place(self, places: Sequence[int], among: Sequence[str] | None = None) -> Fact | None:
        """One of `places` with its letter, which is `among` those given."""

        def facts_of(word: str) -> list[Fact]:
            tiles = [(letters(word)[place - 1], place) for place in places]
            return [Fact("place", *tile) for tile in tiles if among is None or tile[0] in among]

        return None if among == [] else self._likeliest(facts_of)

    def _wrong_letter(self, place: int) -> Fact | None:
        """The last letter would be the word itself. So rule one out, while two others remain."""
        rivals = dict.fromkeys(letters(word)[place - 1] for word in self._words)
        if not self._answer or len(rivals) < 3:
            return None
        wrong = next(each for each in rivals if each != letters(self._answer)[place - 1])
        return Fact("not_here", wrong, place)

    def _likeliest(self, facts_of: Callable[[str], Iterable[Fact]]) -> Fact | None:
        weights = Counter[Fact]()
        for word in self._words:
            for fact in facts_of(word):
                weights[fact] += self._weights[word]
        facts = sorted(facts_of(self._answer) if self._answer else weights)
        return max(facts, key=weights.__getitem__, default=None)
