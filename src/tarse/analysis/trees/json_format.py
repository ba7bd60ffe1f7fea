"""Trees in JSON, with the game that they are for and the figures that they claim."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from tarse.analysis.trees.tree import BrokenTreeError, Node, Terms, too_deep
from tarse.calls.errors import BadFileError
from tarse.calls.limits import (
    MAX_GUESSES,
    MAX_LENGTH,
    MAX_LETTERS,
    MAX_LOSS_COST,
    MAX_TOTAL_WEIGHT,
    MAX_WORDS,
)
from tarse.importing.table import check_count
from tarse.rules.modes import MODES
from tarse.rules.moves import Move
from tarse.rules.spelling import Spelling, is_word, letters
from tarse.words.bundled import FIXED_SETS, fixed_set
from tarse.words.word_set import WordSet

FORMAT = "tarse-tree"
VERSION = 1
_FRAME = ("format", "version", "game", "tree")


class TreeFile(NamedTuple):
    tree: Node
    terms: Terms
    claims: dict[str, object]


def tree_json(tree: Node, terms: Terms, claims: Mapping[str, object]) -> str:
    game = {
        **_word_set_document(terms.word_set),
        "mode": terms.mode,
        "max_guesses": terms.max_guesses,
        "loss_cost": terms.loss_cost,
        "moves": [move._asdict() for move in terms.moves],
    }
    document = {"format": FORMAT, "version": VERSION, **claims, "game": game}
    return json.dumps(document | {"tree": _branches(tree)}) + "\n"


def _word_set_document(word_set: WordSet) -> dict[str, object]:
    """Only the fixed sets stay the same for ever. Any other list goes into the file."""

    def named(half: str) -> str | list[str]:
        words = getattr(word_set, half)
        same = (name for name in FIXED_SETS if getattr(fixed_set(name), half) == words)
        return next(same, None) or list(words)

    return {
        "guesses": named("guesses"),
        "answers": named("answers"),
        "weights": word_set.weights and list(word_set.weights),
    }


def _branches(tree: Node) -> dict[str, object]:
    after = {pattern: branch and _branches(branch) for pattern, branch in tree.branches.items()}
    return {"guess": tree.guess, "after": after}


def json_document(text: str, name: str) -> Any:
    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(members := dict(pairs)) < len(pairs):
            raise BrokenTreeError(f"{name}: an object has the same key twice")
        return members

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise BadFileError(f"{name}, line {error.lineno}: not valid JSON ({error.msg})") from None
    except RecursionError:
        raise too_deep(name) from None
    except BrokenTreeError:
        raise
    except ValueError:
        raise BadFileError(f"{name} has a number with too many digits") from None


def tree_file(document: Any, name: str) -> TreeFile:
    _check_format(document, name)
    return TreeFile(
        _tree(document.get("tree"), name, MAX_GUESSES),
        _terms(document.get("game"), name),
        {key: value for key, value in document.items() if key not in _FRAME},
    )


def _check_format(document: Any, name: str) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFileError(f"{name} is JSON, but not a tree: save one with `tarse tree --out FILE`")
    if not _is_number(version := document.get("version", 0), 10**9):
        raise BadFileError(f'{name}: its "version" is missing, or is not a whole number')
    if version > VERSION:
        raise BadFileError(
            f"{name} is a tree of version {version}, "
            f"and this tarse reads up to {VERSION}: upgrade tarse"
        )


def _tree(node: Any, name: str, guesses_left: int) -> Node:
    match node:
        case {"guess": str(guess), "after": dict(after)} if is_word(guess):
            if guesses_left == 0:
                raise too_deep(name)
            if not all(map(_is_pattern, after)):
                raise BrokenTreeError(f"{name}: {guess} has a branch that is not a pattern")
            branches = {
                pattern: None if branch is None else _tree(branch, name, guesses_left - 1)
                for pattern, branch in after.items()
            }
            return Node(guess, branches)
    raise BrokenTreeError(f'{name}: a node lacks a word as its "guess" or an object as its "after"')


def _terms(game: Any, name: str) -> Terms:
    def require(valid: object, key: str) -> None:
        if not valid:
            raise BadFileError(f'{name}: the "{key}" of its game is missing or malformed')

    if not isinstance(game, dict):
        raise BadFileError(f"{name} does not say which game it is for")
    for key in ("guesses", "answers"):
        if isinstance(game.get(key), list):
            check_count(name, len(game[key]), MAX_WORDS, "words")
    guesses, answers = _words(game, "guesses"), _words(game, "answers")
    require(guesses, "guesses")
    check_count(name, len(letters(guesses[0])), MAX_LENGTH, "letters in a word")
    check_count(name, len(set(letters("".join(guesses)))), MAX_LETTERS, "distinct letters")
    require(answers and set(answers) <= set(guesses), "answers")
    weights, loss_cost, moves = map(game.get, ("weights", "loss_cost", "moves"))
    require(weights is None or _are_weights(weights, len(answers)), "weights")
    require(loss_cost is None or _is_number(loss_cost, MAX_LOSS_COST), "loss_cost")
    require(game.get("mode") in MODES, "mode")
    require(_is_number(game.get("max_guesses"), MAX_GUESSES), "max_guesses")
    require(isinstance(moves, list) and len(moves) <= MAX_GUESSES, "moves")
    require(all(_is_move(move, guesses) for move in game["moves"]), "moves")

    named = isinstance(game["answers"], str) and isinstance(game["guesses"], str)
    fixed = named and weights is None and guesses == fixed_set(game["answers"]).guesses
    spelling = Spelling(turkish=any("ı" in word for word in guesses))
    return Terms(
        WordSet(game["answers"] if fixed else "custom", guesses, answers, weights, spelling),
        game["mode"],
        game["max_guesses"],
        tuple(Move(move["word"], move["pattern"]) for move in game["moves"]),
        loss_cost,
    )


def _words(game: dict[str, Any], half: str) -> tuple[str, ...]:
    """One half of a word set, or nothing if it is malformed."""
    match game.get(half):
        case str(name) if name in FIXED_SETS:
            return tuple(getattr(fixed_set(name), half))
        case list(words) if all(isinstance(word, str) and is_word(word) for word in words):
            one_length = len({len(letters(word)) for word in words}) == 1
            return tuple(words) if one_length and len(set(words)) == len(words) else ()
    return ()


def _is_number(value: Any, most: int) -> bool:
    return type(value) is int and 0 < value <= most


def _are_weights(values: Any, count: int) -> bool:
    sized = isinstance(values, list) and len(values) == count
    return sized and all(_is_number(value, MAX_TOTAL_WEIGHT) for value in values)


def _is_pattern(text: str) -> bool:
    return text != "" and text.strip("BYG") == ""


def _is_move(move: Any, guesses: tuple[str, ...]) -> bool:
    match move:
        case {"word": str(word), "pattern": str(pattern)}:
            return word in guesses and _is_pattern(pattern) and len(pattern) == len(letters(word))
    return False
