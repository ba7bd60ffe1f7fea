"""A game under some settings: its words, its positions, its search and its strategy."""

from _thread import RLock  # that of `threading`, which is slow to import
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial, reduce
from typing import TYPE_CHECKING, Any

from tarse.calls.errors import BadOptionError, IllegalGuessError, in_option
from tarse.calls.records import Notice
from tarse.engine.position import IndexedPosition, opening_position, position_after
from tarse.engine.results import Verdict
from tarse.engine.search import Search
from tarse.play import vocabulary
from tarse.play.checks import Rows, checked_rows, checked_word
from tarse.play.corrections import contradiction, did_you_mean, excusing_corrections
from tarse.play.first_move import first_move
from tarse.play.word_sets import LIST_OPTIONS, history_for, notices_for, word_set_for
from tarse.rules.moves import Move, Moves, parse_moves
from tarse.settings import Settings
from tarse.strategies.optimal import Optimal
from tarse.strategies.protocol import Policy
from tarse.words.word_set import WordSet

if TYPE_CHECKING:
    from tarse.history.answers import History

_opening = lru_cache(12)(opening_position)  # a server makes a new game for every request


class Game:
    """It holds no moves, so it serves any number of plays. `search` lends it a table."""

    def __init__(
        self, settings: Settings, *, word_set: WordSet | None = None, search: Search | None = None
    ) -> None:
        self.settings = settings
        self.seconds = settings.seconds()
        search = search or Search(threads=settings.threads, memory=settings.memory)
        self.search = search.with_rules(loss_cost=settings.loss_cost, objective=settings.objective)
        self.turn = RLock()  # held by the call that uses the table
        if word_set is not None:
            self.listed = word_set

    def __reduce__(self) -> tuple[type["Game"], tuple[Settings], dict[str, object]]:
        """A pickle has what was read from files, which may change or go, and not the table."""
        read = vars(self).keys() & {"history", "listed", "vocabulary"}
        return Game, (self.settings,), {name: vars(self)[name] for name in read}

    def replace(self, **options: Any) -> "Game":
        """The game with other checked options. It shares all that they leave as it was."""
        settings = self.settings._replace(**options)
        changed = {name for name in options if options[name] != getattr(self.settings, name)}
        new_table = "threads" in options or "memory" in options
        game = Game(settings, search=None if new_table else self.search)
        if not new_table:
            game.turn = self.turn
        if changed.isdisjoint(("history", "encoding")) and "history" in vars(self):
            game.history = self.history
        days = ("date", "history") if settings.follows_history else ()
        same_name = settings.word_set_name == self.settings.word_set_name
        if same_name and changed.isdisjoint((*LIST_OPTIONS, *days)):
            game.listed = self.listed
            if changed.isdisjoint(vocabulary.OPTIONS):
                game.word_set = self.word_set
        if changed.isdisjoint((*LIST_OPTIONS, "vocabulary")):  # a file is read once
            game.vocabulary = self.vocabulary
        return game

    def timed(self, default: float | None) -> "Game":
        """The game with a call's own time limit, unless the settings have one."""
        return self.replace(time_limit=self.settings.seconds(default))

    @cached_property
    def history(self) -> "History":
        return history_for(self.settings)

    @cached_property
    def listed(self) -> WordSet:
        """The word set before the player's vocabulary, bans and allowed words."""
        return word_set_for(self.settings, self.history if self.settings.follows_history else None)

    @cached_property
    def vocabulary(self) -> vocabulary.Vocabulary:
        return vocabulary.vocabulary_of(self.settings, self.listed)

    @cached_property
    def word_set(self) -> WordSet:
        words, ban, allow = self.vocabulary.words, self.settings.ban, self.settings.allow
        past = self.past_answers if words == "familiar" else frozenset()
        return vocabulary.adjusted(self.listed, words, tuple(ban), tuple(allow), past)

    @cached_property
    def past_answers(self) -> frozenset[str]:
        """Those of the history that came before the day, if the word set follows it."""
        day, follows = self.settings.day, self.settings.follows_history
        return (
            frozenset(word for date, word in self.history.days.items() if date < day)
            if follows
            else frozenset()
        )

    @cached_property
    def openers(self) -> tuple[str, ...]:
        with in_option("opener"):
            words = tuple(map(self.word, self.settings.opener))
            if len(set(words)) < len(words):
                raise BadOptionError(f"`opener` has {max(words, key=words.count)!r} twice")
            if len(words) > (limit := self.settings.guess_limit):
                raise BadOptionError(f"`opener` has more words than the {limit} guesses")
        return words

    @cached_property
    def notices(self) -> tuple[Notice, ...]:
        history = self.history if self.settings.follows_history else None
        notes = (Notice("word_list", note) for note in self.vocabulary.notes)
        return (*notices_for(self.settings, self.word_set, history), *notes)

    @cached_property
    def policy(self) -> Policy:
        if self.settings.adversary:
            from tarse.strategies.adversary import AgainstAdversary, check_adversary

            check_adversary(self.settings, self.word_set)
            if self.settings.strategy == "optimal":
                return AgainstAdversary(self.settings)
        if self.settings.strategy == "optimal":
            # Not the bound method: that circle would keep a dropped game's table in memory.
            first = partial(first_move, self.settings, self.word_set, self.opening, self.search)
            return Optimal(self.settings, self.search, self.opening, first)
        from tarse.strategies.heuristic import Heuristic

        return Heuristic(self.settings, self.search)

    @cached_property
    def opening(self) -> IndexedPosition:
        return _opening(self.word_set, self.settings.mode, self.settings.guess_limit)

    @cached_property
    def widest(self) -> IndexedPosition:
        """The opening with every valid guess as a candidate."""
        words = self.word_set
        if len(words.answers) == len(reserve := words.reserve or words.guesses):
            return self.opening
        everything = words.replace(answers=reserve, weights=None)
        return opening_position(everything, self.settings.mode, self.settings.guess_limit)

    def word(self, text: str) -> str:
        """A valid guess, spelled as the word set spells it."""
        return checked_word(self.word_set, text)

    def rows(self, moves: Moves) -> Rows:
        """Checked moves. The real game takes no illegal guess, so one suggests an earlier slip."""
        typed = parse_moves(moves)
        try:
            return checked_rows(self.word_set, self.settings, typed)
        except IllegalGuessError as error:
            if self.settings.boards == 1 and error.row:
                earlier, guess = self.moves(typed[: error.row - 1]), typed[error.row - 1].word
                if found := excusing_corrections(self.opening, earlier, self.word(guess)):
                    error.corrections = found
                    error.args = (f"{error}; or {did_you_mean(found[0], earlier)}",)
            raise

    def moves(self, moves: Moves) -> list[Move]:
        """Checked moves, for a call that needs a game of one board."""
        if self.settings.boards > 1:
            raise BadOptionError("this call is for one board, and `boards` asks for several")
        return self.rows(moves)[0]

    def check_plain(self) -> None:
        """Refuse what a study of ordinary games cannot play."""
        if self.settings.boards > 1 or self.settings.adversary:
            raise BadOptionError("this call is for one board, and not against an `adversary`")

    def position(self, moves: Sequence[Move]) -> tuple[IndexedPosition, bool]:
        """One board's position after checked moves, and whether it had to widen."""
        if position := reduce(position_after, moves, self.opening):
            return position, False
        if position := reduce(position_after, moves, self.widest):
            return position, True
        raise contradiction(self.opening, self.widest, moves)

    def first_move(self, top: int = 1) -> Verdict:
        """What `optimal` makes of the opening of one board."""
        return first_move(self.settings, self.word_set, self.opening, self.search, top)
