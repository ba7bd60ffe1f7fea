"""What a player gives of a game, and the checked guesses, colours and day that it comes to."""

import datetime
from collections.abc import Sequence
from typing import BinaryIO, Literal, NamedTuple

from tarse.analysis.review.days import Days
from tarse.calls import options
from tarse.calls.errors import BadMoveError, BadOptionError, in_row
from tarse.play.checks import checked_guesses, has
from tarse.play.game import Game
from tarse.rules.calendar import Day, as_day
from tarse.rules.moves import Moves, is_pattern, parse_moves
from tarse.rules.patterns import color, is_win
from tarse.rules.share import ROW_LENGTH, BadShareError, Share, read_share
from tarse.rules.spelling import letters

Ending = Literal["won", "lost"]

SAID = ("answer", "share", "outcome", "practice", "played_on")
_MOST_SHARE_BYTES = 64_000


class Given(NamedTuple):
    """All that is said of one game. `Solver.place` describes each."""

    played: Moves = ()
    answer: str | None = None
    share: str | BinaryIO | None = None
    date: datetime.date | None = None
    outcome: Ending | None = None
    practice: bool = False
    played_on: datetime.date | None = None


class Evidence(NamedTuple):
    """The same, checked. `game` has the share's rules, and allows a day's unlisted answer."""

    game: Game
    guesses: list[str]  # empty if only a grid was given
    patterns: list[str]  # empty if only words were given
    answer: str | None  # if the player told it, or won
    outcome: Ending | None  # if the player or the share told it
    date: datetime.date | None  # of the share, or as stated
    share: Share | None

    @property
    def date_source(self) -> Literal["share", "date"]:
        return "share" if self.share and self.share.date else "date"

    def fits(self, answer: str) -> bool:
        if self.answer is not None:
            return answer == self.answer
        return all(color(answer, w) == p for w, p in zip(self.guesses, self.patterns, strict=True))

    def against(self, answer: str) -> "Evidence":
        """With the colours of that answer, which must be those of the moves and of the share."""
        patterns = [color(answer, guess) for guess in self.guesses]
        self.check_patterns(patterns)
        for row, (guess, got, given) in enumerate(
            zip(self.guesses, patterns, self.patterns, strict=False), 1
        ):
            with in_row(row):
                if got != given:
                    raise BadMoveError(f"{guess!r} gets {got} against {answer!r}, not {given}")
        return self._replace(patterns=patterns)

    def check_patterns(self, patterns: Sequence[str]) -> None:
        share, won = self.share, is_win(patterns[-1])
        of = (
            f", which is of puzzle #{share.number:,} ({share.date})" if share and share.date else ""
        )
        rows = zip(self.guesses, patterns, share.patterns if share else (), strict=False)
        for row, (guess, pattern, shared) in enumerate(rows, 1):
            with in_row(row):
                if pattern != shared:
                    fault = f"{guess!r} does not get the colours of row {row} of the share{of}"
                    raise BadShareError(fault)
        if self.outcome and won != (self.outcome == "won"):
            fault = f"these guesses {'win' if won else 'do not win'} the game, but it"
            if share:
                raise BadShareError(f"{fault} was {self.outcome} in the share{of}")
            raise BadMoveError(f"{fault} is said to be {self.outcome}")


def given_for(
    game: Game,
    played: Moves,
    answer: str | None = None,
    share: str | BinaryIO | None = None,
    outcome: Ending | None = None,
    practice: bool = False,
    played_on: Day | None = None,
) -> Given:
    """A call's arguments, with the day that its options state."""
    options.expect("outcome", outcome, outcome in (None, "won", "lost"), "won or lost")
    options.expect("practice", practice, practice in (False, True), "True or False")
    date = None if game.settings.date is None else game.settings.day
    begun = None if played_on is None else as_day("played_on", played_on)
    return Given(played, answer, share, date, outcome, practice, begun)


def evidence_of(game: Game, given: Given, days: Days) -> Evidence:
    game.check_plain()
    share = None if given.share is None else _shared(game, given.share)
    guesses, patterns = _split(game, given.played)
    answer, outcome, date = given.answer, given.outcome, (share and share.date) or given.date
    if given.practice and date:
        raise BadOptionError("a `practice` game has no `date`, and no share text of a puzzle")
    if date:
        days.check_played(date, shown=bool(share and share.date and share.patterns))
    if share:
        game, outcome = _as_shared(game, share), _shared_outcome(share, outcome)
        if share.words and not guesses:
            guesses, patterns = _shared_words(game, share, answer), list(share.patterns)
        if guesses and len(guesses) != share.guesses:
            counts = f"{share.guesses} guesses, not {len(guesses)}"
            raise BadShareError(f"the share text is of a game of {counts}")
    if not (guesses or (share and share.patterns)):
        raise BadMoveError("there are no guesses to review")
    if date and not (patterns or answer or (guesses and outcome == "won") or has_days(game)):
        raise BadOptionError("these are not the daily game's words: give the answer")
    if share and not guesses:
        return _of_grid(
            Evidence(game, [], list(share.patterns), answer, outcome, date, share), days
        )
    game = _with_new_answer(game, options.text("answer", answer or guesses[-1]), date, days)
    guesses = checked_guesses(game.word_set, guesses)
    evidence = Evidence(game, guesses, patterns, None, outcome, date, share)
    if patterns:
        game.moves(zip(guesses, patterns, strict=True))
        evidence.check_patterns(patterns)
    if answer is None and patterns and is_win(patterns[-1]):
        answer = guesses[-1]
    if answer is None:
        return evidence
    answer = game.word(answer)
    return evidence.against(answer)._replace(answer=answer)


def has_days(game: Game) -> bool:
    """Whether a day's answer could be one of the game's words."""
    return game.word_set.length == ROW_LENGTH and "".join(game.word_set.alphabet).isascii()


def allowing(game: Game, words: Sequence[str], any_letters: bool = False) -> tuple[Game, list[str]]:
    """The game with those words allowed that it lacks, and those. Any other fault stays one."""
    listed = game.word_set
    unlisted = sorted(
        word
        for word in set(map(listed.spelling.spell, words))
        if not has(listed.guesses, word) and len(letters(word)) == listed.length
        if any_letters or set(letters(word)).issubset(listed.alphabet)
    )
    return _with_allowed(game, unlisted), unlisted


def _of_grid(evidence: Evidence, days: Days) -> Evidence:
    if (length := evidence.game.word_set.length) != ROW_LENGTH:
        raise BadShareError(f"the share text has rows of {ROW_LENGTH} squares, not {length}")
    if evidence.answer is None:
        return evidence
    answer = options.text("answer", evidence.answer)
    game = _with_new_answer(evidence.game, answer, evidence.date, days)
    return evidence._replace(game=game, answer=game.word(answer))


def _with_new_answer(game: Game, text: str, date: datetime.date | None, days: Days) -> Game:
    """The real game now and then picks a word that no list has."""
    word = game.word_set.spelling.spell(text)
    if has(game.word_set.guesses, word) or not has_days(game):
        return game
    is_an_answer = days.answer(date or days.today) == word or days.fitting(word.__eq__)
    return _with_allowed(game, [word]) if is_an_answer else game


def _with_allowed(game: Game, words: Sequence[str]) -> Game:
    return game.replace(allow=(*game.settings.allow, *words)) if words else game


def _split(game: Game, played: Moves) -> tuple[list[str], list[str]]:
    """The words, and their patterns if they came as moves."""
    options.expect("played", played, hasattr(played, "__iter__"), "words or moves")
    items = [played] if isinstance(played, str) else list(played)
    if all(isinstance(item, str) and ":" not in item for item in items):
        words = list(options.words("played", items))
        valid, spell = game.word_set.guesses, game.word_set.spelling.spell
        if not any(is_pattern(word) and spell(word) not in valid for word in words[1:2]):
            return words, []
    moves = parse_moves(items)
    return [move.word for move in moves], [move.pattern for move in moves]


def _shared(game: Game, share: str | BinaryIO) -> Share:
    if hasattr(share, "read"):
        from tarse.importing.text import decode_text

        data = share.read(_MOST_SHARE_BYTES)
        share = decode_text(data, "the share text", game.settings.encoding).content
    return read_share(share)


def _as_shared(game: Game, share: Share) -> Game:
    """The share text says whether the game was hard. It cannot tell ultra from that."""
    mode = "normal" if not share.hard else "ultra" if game.settings.mode == "ultra" else "hard"
    return game.replace(mode=mode, max_guesses=share.max_guesses)


def _shared_outcome(share: Share, told: Ending | None) -> Ending:
    outcome: Ending = "lost" if share.score is None else "won"
    if told not in (None, outcome):
        raise BadShareError(f"the game is said to be {told}, but it was {outcome} in the share")
    return outcome


def _shared_words(game: Game, share: Share, answer: str | None) -> list[str]:
    """Scoredle may leave the winning word out."""
    if len(share.words) == len(share.patterns):
        return list(share.words)
    position, _ = game.position(game.moves(zip(share.words, share.patterns, strict=False)))
    if answer is None and len(position) > 1:
        raise BadShareError("the share text leaves the winning word out: give it as `answer`")
    return [*share.words, answer or position.candidates[0]]
