"""What a review is of: the moves, from words or share text, and the answer or the day."""

import datetime
from collections.abc import Sequence
from typing import BinaryIO

from tarse.analysis.review.measure import review_game
from tarse.analysis.review.report import Review
from tarse.calls import options
from tarse.calls.environment import is_offline
from tarse.calls.errors import BadMoveError, BadOptionError, InputError, in_row
from tarse.play.checks import checked_guesses
from tarse.play.game import Game
from tarse.rules.calendar import ONE_DAY, check_begun, local_day, puzzle_number
from tarse.rules.moves import Moves, is_pattern, parse_moves
from tarse.rules.patterns import color, is_win
from tarse.rules.share import ROW_LENGTH, BadShareError, Share, read_share

DAILY_GUESSES = 6
_MOST_SHARE_BYTES = 64_000


class UnfinishedGameError(InputError):
    """A review of a day's game that is still on would give its answer away."""

    code = "unfinished_game"


def review(
    game: Game, played: Moves, answer: str | None, share: str | BinaryIO | None, fetch: bool
) -> Review:
    """Moves need no answer. Words get theirs from `answer`, or from the day's puzzle."""
    game.check_plain()
    game = game.replace(objective="average", strategy="optimal")
    shared = None if share is None else _shared(game, share)
    guesses, patterns = _split(game, played)
    if shared:
        game = _as_shared(game, shared)
        if shared.words and not guesses:
            guesses, patterns = _shared_words(game, shared, answer), list(shared.patterns)
        if len(guesses) != shared.guesses and guesses:
            raise BadShareError(
                f"the share text is of a game of {shared.guesses} guesses, not {len(guesses)}"
            )
    if not guesses:
        raise BadMoveError("there are no guesses to review")
    day = shared.date if shared else None
    if answer is None and not patterns:
        day = day or (game.settings.day if game.settings.date else None)
        answer = _answer_of(game, day, fetch)
        if answer not in game.word_set.guesses:  # the real game now and then picks a new word
            game = game.replace(allow=(*game.settings.allow, answer))
    elif answer is None and is_win(patterns[-1]):
        answer = guesses[-1]
    by_day, guesses = day is not None and not patterns, checked_guesses(game.word_set, guesses)
    if answer is not None:
        answer = game.word(answer)
        patterns = _colored(guesses, answer, patterns, shared)
        if by_day and day:
            _check_finished(game, day, guesses, answer)
        elif not game.settings.date and (day := _last_day_of(game, answer)):
            game = game.replace(date=day)
    reviewed = review_game(game, game.moves(zip(guesses, patterns, strict=True)), answer)
    if day is None and game.settings.date:  # it is that day's puzzle only if the history says so
        official = answer is not None and game.history.get(game.settings.day) == answer
        number = puzzle_number(game.settings.day) if official else None
        return reviewed._replace(date=game.settings.day, number=number)
    return reviewed if day is None else reviewed._replace(date=day, number=puzzle_number(day))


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
    day = share.date or game.settings.date
    return game.replace(date=day, mode=mode, max_guesses=share.max_guesses)


def _shared_words(game: Game, share: Share, answer: str | None) -> list[str]:
    """Scoredle may leave the winning word out."""
    if len(share.words) == len(share.patterns):
        return list(share.words)
    position, _ = game.position(game.moves(zip(share.words, share.patterns, strict=False)))
    if answer is None and len(position) > 1:
        raise BadShareError("the share text leaves the winning word out: give it as `answer`")
    return [*share.words, answer or position.candidates[0]]


def _answer_of(game: Game, day: datetime.date | None, fetch: bool) -> str:
    """A game is mostly reviewed on its own day, before any sync, so the feed may be asked."""
    if day is None:
        raise BadOptionError("a review needs the colours, or one of `answer`, `share` and `date`")
    if game.word_set.length != ROW_LENGTH or not "".join(game.word_set.alphabet).isascii():
        raise BadOptionError("these are not the daily game's words: give the answer")
    check_begun(day)
    if answer := game.history.get(day):
        return answer
    if not fetch or game.settings.history is not None or is_offline():
        raise BadOptionError(f"the history has no answer for {day}: give it with `answer`")
    from tarse.history.feed import Feed

    with Feed() as feed:
        return feed.answer(day)


def _last_day_of(game: Game, answer: str) -> datetime.date | None:
    if not game.settings.follows_history:
        return None
    return max(game.history.days_of(answer, before=local_day() + ONE_DAY), default=None)


def _colored(
    guesses: Sequence[str], answer: str, given: Sequence[str], share: Share | None
) -> list[str]:
    """The patterns against the answer, which must be those of the moves and of the share text."""
    patterns = [color(answer, guess) for guess in guesses]
    puzzle = (
        f", which is of puzzle #{share.number:,} ({share.date})" if share and share.date else ""
    )
    for row, (guess, pattern) in enumerate(zip(guesses, patterns, strict=True), 1):
        with in_row(row):
            if share and share.patterns and pattern != share.patterns[row - 1]:
                raise BadShareError(
                    f"{guess!r} does not get the colours of row {row} of the share{puzzle}"
                )
            if given and pattern != given[row - 1]:
                raise BadMoveError(
                    f"{guess!r} gets {pattern} against {answer!r}, not {given[row - 1]}"
                )
    if share and is_win(patterns[-1]) != (share.score is not None):
        said, did = ("lost", "win") if share.score is None else ("won", "do not win")
        raise BadShareError(f"these guesses {did} the game, but it was {said} in the share{puzzle}")
    return patterns


def _check_finished(game: Game, day: datetime.date, guesses: Sequence[str], answer: str) -> None:
    needed = max(DAILY_GUESSES, game.settings.guess_limit)  # a lower limit finishes no game
    if answer not in guesses and len(guesses) < needed:
        raise UnfinishedGameError(
            f"these guesses neither win puzzle #{puzzle_number(day)} ({day}) nor use all "
            f"{needed} tries, and a review of an unfinished game would spoil it"
        )
