"""Advice in a notebook: the board, the candidates and the ranked guesses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tarse.calls.records import counted, percent
from tarse.display.markup import (
    NOTABLE_LOSS,
    Html,
    board,
    bold,
    element,
    joined,
    listed,
    paragraph,
    picture,
    table,
)

if TYPE_CHECKING:
    from tarse import Advice, Board, Suggestion

_CANDIDATES_SHOWN = 20


def advice_picture(advice: Advice) -> str:
    spelling, rows = advice.presentation.spelling, advice.presentation.rows
    boards = (element("div", board(own, spelling), style="margin:0 1em .5em 0") for own in rows)
    parts: list[str] = [element("div", *boards, style="display:flex;flex-wrap:wrap")]
    if advice.solved:
        parts.append(paragraph(f"Solved in {max(map(len, rows))}."))
    elif advice.boards:
        unsolved = [(n, each) for n, each in enumerate(advice.boards, 1) if not each.solved]
        if len(unsolved) > 1 and len({each.candidates for _, each in unsolved}) == 1:
            parts.append(_candidates(advice, "Each board: ", unsolved[0][1]))
        else:
            parts += [_candidates(advice, f"Board {n}: ", each) for n, each in unsolved]
    else:
        parts.append(_candidates(advice, "", advice))
    if advice.lost:
        parts.append(paragraph("No guesses are left: the game is lost."))
    elif advice.suggestions:
        parts.append(_ranking(advice))
    return picture(*parts, notices=advice.notices)


def _candidates(advice: Advice, label: str, of: Advice | Board) -> Html:
    shown = [each for each in of.candidates if each.word not in advice.presentation.hidden]
    uniform = len({each.probability for each in shown}) == 1
    words = [
        word if uniform else f"{word}\N{NO-BREAK SPACE}{percent(share)}"
        for word, share in shown[:_CANDIDATES_SHOWN]
    ]
    return listed(joined(label, bold(counted(of.remaining, "candidate"))), words, of.remaining)


def _ranking(advice: Advice) -> Html:
    guesses, masked = advice.suggestions, advice.presentation.masked
    best, *others = (masked(each.word) for each in guesses)
    columns = {
        "guess": [bold(best), *others],
        "expected": list(map(_expected, guesses)),
        "bits": [f"{each.entropy:.2f}" for each in guesses],
        "leaves": [f"{each.expected_remaining:,.1f}" for each in guesses],
        "at worst": [f"{each.worst_case:,}" for each in guesses],
        "wins now": [percent(each.win_probability) for each in guesses],
        "loses": [percent(each.loss_probability or 0) for each in guesses],
    }
    notes = ["Play ", bold(best), ": no guess is better." if advice.proven else "."]
    if guesses[0].expected_guesses is None:
        del columns["expected"]
    elif not advice.proven:
        notes.append(" It is the best guess found, though not proven.")
    if advice.familiar:
        notes += [" The best familiar word is ", bold(masked(advice.familiar.word)), "."]
    if advice.opener and advice.opener.word != guesses[0].word:
        notes[0] = "tarse would play "
        notes += [" Your opener is ", bold(advice.opener.word), "."]
    if advice.winnable is False:
        notes.append(" No strategy is sure to win in the guesses left.")
    if not _losses_matter(guesses):
        del columns["loses"]
    elif "expected" in columns:
        notes.append(f" Expected guesses count a lost game as {advice.presentation.loss_cost}.")
    return joined(table(columns.items(), ["guess"]), paragraph(*notes))


def _losses_matter(guesses: tuple[Suggestion, ...]) -> bool:
    """Whether a loss is likely enough to mention, or decides the order."""
    costs = [each.expected_guesses or 0 for each in guesses]
    most = max(each.loss_probability or 0 for each in guesses)
    return most >= NOTABLE_LOSS or (most > 0 and costs != sorted(costs))


def _expected(guess: Suggestion) -> str:
    if guess.expected_guesses is None:
        return "-"
    return f"{'' if guess.exact else '~'}{guess.expected_guesses:.3f}"
