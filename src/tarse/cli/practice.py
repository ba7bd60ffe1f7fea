"""The conversations of `tarse practice`: a game with a hidden word, and drills."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tarse import InputError, Move, Puzzle, Solver
from tarse.cli import drawing, output
from tarse.cli.hint_view import HintSteps
from tarse.cli.progress import watched
from tarse.cli.prompt import Prompt
from tarse.cli.review_view import review_text

_GAME_HELP = "Type a guess. hint gives a clue, hint word the answer, and quit leaves."


def play(solver: Solver, puzzle: Puzzle) -> None:
    """Play until the game is over or the player leaves, and then review it."""
    prompt, hints, state = Prompt(), HintSteps(), puzzle.state()
    word = f"#{state.number}, {state.date}" if state.date else "a hidden word"
    print(output.styled("Practice:", "bold"), f"{word}, in {solver.settings.mode} mode.")
    print(output.styled(_GAME_HELP, "dim"))
    _show_board(solver, puzzle.moves)
    with suppress(EOFError):
        while not puzzle.over:
            line = prompt.read(f"{len(puzzle.moves) + 1}/{state.max_guesses}> ")
            try:
                match _command(solver, line):
                    case ["hint", *words]:
                        hints.show(puzzle.hint, len(puzzle.moves), words)
                    case ["help" | "?"] | []:
                        print(_GAME_HELP)
                    case _:
                        puzzle.guess(line)
                        _show_board(solver, puzzle.moves)
            except InputError as error:
                prompt.complain(error)
    if puzzle.over:
        guesses = output.counted(len(puzzle.moves), "guess", "guesses")
        print(f"Solved in {guesses}." if puzzle.won else f"The word was {puzzle.answer}.")
        told = {"answer": puzzle.answer, "practice": True, "played_on": puzzle.date}
        review: Any = watched(solver.review, puzzle.moves, **told)
        print(f"\n{review_text(review, solver.word_set.spelling)}\n")
    same = f"--number {state.number}" if state.date else f"--code {state.code}"
    print(output.styled("The same word, for a friend:", "dim"), f"tarse practice {same}")


def _command(solver: Solver, line: str) -> list[str]:
    """The words of a line. In a game of four letters `hint` is a guess, and `/hint` the command."""
    with suppress(InputError):
        return ["guess", solver.word(line)]
    words = line.strip().lower().lstrip("/:").split()
    if words in (["quit"], ["q"], ["exit"]):
        raise EOFError
    return words


def _show_board(solver: Solver, moves: Sequence[Move]) -> None:
    """With the letters not yet tried, as a keyboard would show them."""
    if moves:
        spelling = solver.word_set.spelling
        tried = {tile for move in moves for tile in spelling.tiles(move.word)}
        untried = [t for t in map(spelling.capital, solver.word_set.alphabet) if t not in tried]
        print(f"\n{drawing.board(moves, spelling)}\n")
        if set(moves[-1].pattern) != {"G"}:
            print(output.styled(f"Not tried: {' '.join(untried)}", "dim"), flush=True)
