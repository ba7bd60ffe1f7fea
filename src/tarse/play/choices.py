"""The guesses to put before a player: the strategy's best, a familiar one, and their own opener."""

from collections.abc import Sequence

from tarse.engine.boards.together import Together
from tarse.engine.results import Cost, Verdict
from tarse.play.checks import Rows, has, is_legal, joined
from tarse.play.first_move import stored_verdict
from tarse.play.game import Game
from tarse.play.vocabulary import familiar_in, hidden_words
from tarse.settings import MOVE_SECONDS

# The best of these, by familiar play throughout, are costed as the other suggestions are.
_FAMILIAR_RIVALS = 3


def best_choices(game: Game, boards: Together, top: int) -> tuple[Verdict, bool]:
    """The best `top` guesses that may be shown, and whether more time may improve on them.

    There is none if only hidden words fit.
    """
    hidden, asked = hidden_words(game.settings), top
    while True:
        verdict = game.policy.judge(boards, min(asked, len(boards.legal)))
        shown = [choice for choice in verdict.costs if choice.word not in hidden][:top]
        if len(shown) == top or len(verdict.costs) < asked:
            break
        asked *= 2
    best = verdict.costs[0]
    if all(word in hidden for board in boards.boards for word in board.candidates):
        shown = []
    # The proof is of the best guess, so it holds for another only at the same cost.
    as_good = bool(shown) and shown[0][1:] == best[1:]
    settled = verdict.proven or not (shown and game.policy.proves) or _is_stored(game, boards)
    return verdict._replace(costs=tuple(shown), proven=verdict.proven and as_good), not settled


def _is_stored(game: Game, boards: Together) -> bool:
    """Whether this is an opening that the book or the daily job answers, whatever the time."""
    if game.settings.adversary or len(boards.boards) > 1 or boards.boards[0] is not game.opening:
        return False
    return stored_verdict(game.settings, game.word_set) is not None


def familiar_choice(
    game: Game, rows: Rows, choices: Sequence[Cost], seconds: float | None
) -> Cost | None:
    """The best familiar guess, if the best guess is not one and a search has costed it."""
    if (
        game.settings.adversary
        or not game.policy.proves
        or game.vocabulary.words != "all"
        or game.word_set.name == "custom"
    ):
        return None
    if not choices or (game.word_set.uniform and has(game.word_set.answers, choices[0].word)):
        return None  # known without reading the familiar words
    if choices[0].word in (familiar := familiar_in(game.word_set, game.past_answers)):
        return None
    if len(rows) == 1 and not rows[0]:  # more openers may be stored than were asked for
        stored = stored_verdict(game.settings, game.word_set)
        choices = [*choices, *(stored.costs if stored else ())]
    listed = next((choice for choice in choices if choice.word in familiar), None)
    if listed or len(rows) > 1:
        return listed
    # The advice is ready, so a long time limit is not spent on this.
    share = seconds and min(seconds, MOVE_SECONDS) / (_FAMILIAR_RIVALS + 2)
    plain = game.replace(vocabulary="familiar", time_limit=share and 2 * share)
    rivals = plain.policy.judge(Together([plain.position(rows[0])[0]]), _FAMILIAR_RIVALS).costs
    position, _ = game.position(rows[0])
    costs = [game.search.cost(position, word, share) for word, *_ in rivals if word in familiar]
    return min(costs, key=lambda cost: cost.expected_guesses, default=None)


def fixed_guess(game: Game, rows: Rows) -> str | None:
    """The player's next fixed opener, while the game has kept to those that could be played."""
    played, before = [move.word for move in joined(rows)], 0
    refused = set(map(game.word, game.settings.ban)).difference(played)
    for word in (word for word in game.openers if word not in refused):
        if is_legal(word, [own[:before] for own in rows], game.settings.mode):
            if played[before : before + 1] != [word]:
                return word if before == len(played) else None
            before += 1
    return None
