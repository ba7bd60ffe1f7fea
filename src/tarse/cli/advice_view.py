"""Advice as text: the board, the candidates, the ranked guesses, and what to make of them."""

from __future__ import annotations

from collections.abc import Sequence

import tarse
from tarse import Advice, Board, Move, Solver, Suggestion
from tarse.cli import drawing, output
from tarse.cli.output import counted, percent, styled

MATCHES_SHOWN = 40
_FULL_TABLE_WIDTH = 70
_NOTABLE_LOSS = 0.001


def advice_text(solver: Solver, moves: Sequence[Move], advice: Advice, show: int | None) -> str:
    """Everything about a position. `show` limits the candidates; None is no limit."""
    sections = [board_text(solver, moves)]
    if advice.solved:
        sections.append(styled(f"Solved in {counted(len(moves), 'guess', 'guesses')}.", "green"))
        return "\n\n".join(sections)
    sections.append(candidates_text(advice, show))
    if advice.lost:
        sections.append(styled("No guesses are left: the game is lost.", "red"))
    elif advice.suggestions:
        sections += [_ranking(advice), "\n".join(_verdict(solver, advice))]
    doubts = [each.message for each in advice.notices if each not in solver.notices]
    sections.append("\n".join(styled(output.paragraph(line), "yellow") for line in doubts))
    return "\n\n".join(filter(None, sections))


def board_text(solver: Solver, moves: Sequence[Move]) -> str:
    if solver.settings.boards == 1 or not moves:
        return drawing.board(moves, solver.word_set.spelling)
    rows = [solver.moves(moves, board=board + 1) for board in range(solver.settings.boards)]
    return drawing.boards(rows, solver.word_set.spelling)


def candidates_text(advice: Advice, show: int | None) -> str:
    unsolved = [(n, board) for n, board in enumerate(advice.boards, 1) if not board.solved]
    if not unsolved:
        return _candidates("", advice, show)
    if len(unsolved) > 1 and len({board.candidates for _, board in unsolved}) == 1:
        return _candidates("Each board: ", unsolved[0][1], show)
    return "\n".join(_candidates(f"Board {n}: ", board, show) for n, board in unsolved)


def rating_text(rating: tarse.Rating) -> str:
    word, about = styled(rating.word, "bold"), "" if rating.exact else "at most "
    cost = f"{word}: {about}{rating.expected_guesses:.3f} expected guesses"
    if rating.loss_probability >= _NOTABLE_LOSS:
        cost += f", counting the {percent(rating.loss_probability)} of games that it loses"
    best = "the best guess" if rating.proven else "the best guess found"
    if rating.best == rating.word:
        verdict = f"It is {best}."
    else:
        gap = round(rating.expected_guesses, 3) - round(rating.best_expected_guesses, 3)
        more = f"{gap:.3f} more than" if rating.inaccuracy else "as few as"
        rank = f" It ranks {rating.rank:,}." if rating.rank else ""
        verdict = (
            f"That is {more} {best}, {rating.best} ({rating.best_expected_guesses:.3f}).{rank}"
        )
    leaves = f"It leaves {rating.expected_remaining:,.1f} words on average"
    leaves += f" and {rating.worst_case:,} at worst"
    wins = f"; it wins now {percent(rating.win_probability)} of the time" * bool(
        rating.win_probability
    )
    return "\n".join(
        map(
            output.paragraph,
            [
                f"{cost}. Skill {output.points(rating.skill)}/100.",
                verdict,
                rating.comment or f"{leaves}{wins}.",
            ],
        )
    )


def matches_text(matches: tarse.Matches) -> str:
    rows = [
        [word, percent(share), str(last_used or "before the history" * undated)]
        for word, share, last_used, undated in matches.candidates
    ]
    more = matches.remaining - len(rows)
    lines = [
        styled(
            f"{counted(matches.remaining, 'word')} fit{'s' * (matches.remaining == 1)}.", "bold"
        ),
        output.table(("word", "chance", "last the answer"), rows, "<><") if rows else "",
        styled(f"and {more:,} more", "dim") if rows and more else "",
    ]
    return "\n".join(filter(None, lines))


def count_text(remaining: int, likely: int) -> str:
    """Where all are equally likely, 95% of them says nothing."""
    few = f" ({likely:,} likely)" if likely < 0.9 * remaining else ""
    return styled(counted(remaining, "candidate"), "bold") + few


def _candidates(label: str, board: Advice | Board, show: int | None) -> str:
    heading, candidates = label + count_text(board.remaining, board.likely), board.candidates
    shown = candidates[:show]
    if not shown:
        return heading
    if candidates[0].probability == candidates[-1].probability:
        items = [word for word, _ in shown]
    else:
        items = [f"{word} {styled(percent(share), 'dim')}" for word, share in shown]
    if more := board.remaining - len(shown):
        items.append(styled(f"and {more:,} more", "dim"))
    first, *rest = items
    return output.wrapped([f"{heading}: {first}", *rest], indent=2)


def _ranking(advice: Advice) -> str:
    suggestions = advice.suggestions
    columns = {
        "": [styled(f"{place:>2}", "dim") for place in range(1, len(suggestions) + 1)],
        "guess": [styled(suggestions[0].word, "bold"), *(each.word for each in suggestions[1:])],
        "expected": list(map(_expected, suggestions)),
        "bits": [f"{each.entropy:.2f}" for each in suggestions],
        "leaves": [f"{each.expected_remaining:,.1f}" for each in suggestions],
        "at worst": [f"{each.worst_case:,}" for each in suggestions],
        "wins now": [_chance(each.win_probability) for each in suggestions],
        "loses": [_chance(each.loss_probability) for each in suggestions],
        " ": [styled(output.symbol("✓ proven", "proven"), "green") * advice.proven]
        + [""] * (len(suggestions) - 1),
    }
    if all(each.expected_guesses is None for each in suggestions):
        del columns["expected"]
    costs = [each.expected_guesses or 0 for each in suggestions]
    by_losses = costs != sorted(costs) and any(each.loss_probability for each in suggestions)
    if not by_losses and not any(map(_may_lose, suggestions)):
        del columns["loses"]
    if output.terminal_width() < _FULL_TABLE_WIDTH:
        del columns["leaves"], columns["at worst"]
    return output.table(list(columns), zip(*columns.values(), strict=True), "><")


def _may_lose(suggestion: Suggestion) -> bool:
    """On `nyt` some very rare word is nearly always out of reach, which is not worth a column."""
    return (suggestion.loss_probability or 0) >= _NOTABLE_LOSS


def _expected(suggestion: Suggestion) -> str:
    if suggestion.expected_guesses is None:
        return "-"
    return f"{'' if suggestion.exact else '~'}{suggestion.expected_guesses:.3f}"


def _chance(share: float | None) -> str:
    return percent(share) if share else "-"


def _verdict(solver: Solver, advice: Advice) -> list[str]:
    best = advice.suggestions[0]
    word = styled(best.word, "bold")
    if advice.remaining == 1:
        lines = [f"Play {word}: it is the only candidate."]
    elif advice.proven:
        lines = [f"Play {word}: no guess is better."]
    elif best.expected_guesses is not None:
        lines = [f"Play {word}: the best guess found, though not proven."]
    else:
        lines = [f"Play {word}."]
    if not best.win_probability:
        lines.append("It cannot be the answer, but it tells the candidates apart.")
    if familiar := advice.familiar:
        gap = round(familiar.expected_guesses or 0, 3) - round(best.expected_guesses or 0, 3)
        more = f"{gap:.3f} more" if gap > 0 else "no more"
        named = styled(familiar.word, "bold")
        lines.append(f"The best familiar word is {named}, with {more} expected guesses.")
    if advice.opener and advice.opener.word != best.word:
        lines[0] = lines[0].replace("Play", "tarse would play")
        lines.append(f"Your opener is {styled(advice.opener.word, 'bold')}.")
    if advice.winnable is False:
        left = counted(advice.guesses_left, "guess", "guesses")
        lines.append(styled(f"No strategy is sure to win in the {left} left.", "red"))
    if _may_lose(best):
        cost = solver.settings.loss_cost
        lines.append(styled(f"Expected guesses count a lost game as {cost}.", "dim"))
    return lines
