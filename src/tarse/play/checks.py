"""Words and moves as they were typed, checked against a word set and the rules."""

from bisect import bisect_left
from collections.abc import Sequence

from tarse.calls import options
from tarse.calls.errors import (
    BadMoveError,
    IllegalGuessError,
    TooLargeError,
    UnknownWordError,
    in_row,
)
from tarse.calls.limits import MAX_GUESSES
from tarse.calls.records import counted
from tarse.rules.modes import Mode, broken_rule
from tarse.rules.moves import BOARD_SEPARATOR, Move, Moves, parse_moves
from tarse.rules.patterns import is_win
from tarse.rules.spelling import letters
from tarse.settings import Settings
from tarse.words.bundled import FIXED_SETS, bundled_list
from tarse.words.word_set import WordSet

Rows = list[list[Move]]  # each board's own moves, up to the one that solved it


def checked_word(word_set: WordSet, text: str) -> str:
    word = word_set.spelling.spell(options.text("word", text))
    if has(word_set.guesses, word):
        return word
    if (length := len(letters(word))) != word_set.length:
        raise UnknownWordError(
            f"{word!r:.40} has {counted(length, 'letter')}, "
            f"but this game's words have {word_set.length}"
        ).about(word=word[:40], length=word_set.length)
    message = f"{word!r} is not a valid guess in the {word_set.name} word set"
    if word_set.name in FIXED_SETS and has(bundled_list(FIXED_SETS["classic"]), word):
        message += "; nyt, known, unused, classic and extended have it"
    raise UnknownWordError(message).about(word=word)


def checked_guesses(word_set: WordSet, guesses: Sequence[str]) -> list[str]:
    """The guesses of one game. An error carries the row at fault."""
    words = []
    for row, guess in enumerate(guesses, 1):
        with in_row(row):
            words.append(checked_word(word_set, guess))
    return words


def checked_rows(word_set: WordSet, settings: Settings, moves: Moves) -> Rows:
    """Moves in any notation, board by board. An error carries the row at fault."""
    typed = parse_moves(moves)
    if len(typed) > MAX_GUESSES:
        raise TooLargeError(f"{len(typed):,} moves are past the limit of {MAX_GUESSES} a game")
    rows: Rows = [[] for _ in range(settings.boards)]
    for row, move in enumerate(typed, 1):
        with in_row(row):
            move = move._replace(word=checked_word(word_set, move.word))
            patterns = _patterns(move, rows, word_set.length)
            if row > settings.guess_limit:
                message = f"{move} is guess {row}, but the game has {settings.guess_limit}"
                raise BadMoveError(message, hint="`max_guesses` allows more")
            check_legal(move.word, rows, settings.mode)
        for own, pattern in zip([own for own in rows if not solved(own)], patterns, strict=True):
            own.append(Move(move.word, pattern))
    return rows


def check_legal(word: str, rows: Rows, mode: Mode) -> None:
    """A guess must obey the mode on at least one unsolved board."""
    faults = {n: broken_rule(word, own, mode) for n, own in enumerate(rows, 1) if not solved(own)}
    board, rule = next(iter(faults.items()), (0, None))
    if rule and all(faults.values()):
        where = f" on any unsolved board: on board {board}," if len(rows) > 1 else ":"
        error = IllegalGuessError(f"{word!r} is not allowed in {mode} mode{where} {rule}")
        error.board = board if len(rows) > 1 else None
        error.about(word=word, mode=mode, earlier=rule.move.word)
        raise error.about(letter=rule.letter, place=rule.place, copies=rule.copies)


def is_legal(word: str, rows: Rows, mode: Mode) -> bool:
    return not all(broken_rule(word, own, mode) for own in rows if not solved(own))


def check_unfinished(moves: Sequence[Move], guess_limit: int) -> None:
    if solved(moves):
        raise BadMoveError(f"the game was won with {moves[-1].word!r}, so no guess follows")
    if len(moves) == guess_limit:
        raise BadMoveError("no guess is left", "`max_guesses` allows more")


def joined(rows: Rows) -> list[Move]:
    """The moves of a game, each with one pattern for each board that was unsolved."""
    longest = max(rows, key=len)
    return [
        Move(word, BOARD_SEPARATOR.join(own[row].pattern for own in rows if row < len(own)))
        for row, (word, _) in enumerate(longest)
    ]


def solved(moves: Sequence[Move]) -> bool:
    return bool(moves) and is_win(moves[-1].pattern)


def _patterns(move: Move, rows: Rows, length: int) -> list[str]:
    """A move has a pattern for each unsolved board, or for all with the solved ones green."""
    patterns, needed = move.patterns, sum(not solved(own) for own in rows)
    if not needed:
        raise BadMoveError(f"{move} comes after the game was won with {joined(rows)[-1].word!r}")
    if len(patterns) == len(rows):
        pairs = list(zip(map(solved, rows), patterns, strict=True))
        if all(is_win(pattern) for over, pattern in pairs if over):
            patterns = [pattern for over, pattern in pairs if not over]
    has = f"{move} has {counted(len(patterns), 'pattern')}"
    if len(patterns) > len(rows) == 1:
        raise BadMoveError(f"{has}, but the game has one board", f"use `boards` {len(patterns)}")
    if len(patterns) != needed:
        raise BadMoveError(
            f"{has}, but needs {needed}: one for each unsolved board, with commas between them"
        )
    if odd := next((pattern for pattern in patterns if len(pattern) != length), None):
        raise BadMoveError(f"{move.word}:{odd} has {len(odd)} colours for {length} letters")
    return patterns


def has(words: Sequence[str], word: str) -> bool:
    """Whether sorted `words` have `word`."""
    place = bisect_left(words, word)
    return place < len(words) and words[place] == word
