"""The conversations of `tarse practice`: a game with a hidden word, and drills."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tarse import Drill, InputError, Move, Puzzle, Rating, Solver
from tarse.cli import drawing, output
from tarse.cli.hint_view import HintSteps
from tarse.cli.progress import watched
from tarse.cli.prompt import Prompt
from tarse.cli.review_view import review_text

_GAME_HELP = "Type a guess. hint gives a clue, hint word the answer, and quit leaves."
_DRILL_HELP = "Try a guess. why explains your last, next moves on, and quit leaves."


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


def drill(solver: Solver, drills: Sequence[Drill]) -> None:
    if not drills:
        return print("No move of a past game gave enough away to need a drill.")
    prompt = Prompt()
    print(output.styled(_DRILL_HELP, "dim"))
    with suppress(EOFError):
        for number, each in enumerate(drills, 1):
            about = ", ".join(filter(None, [str(each.date or ""), f"{each.mode} mode"]))
            print(f"\n{output.styled(f'Drill {number} of {len(drills)}', 'bold')} ({about})")
            _show_board(solver, each.moves)
            print(f"You played {each.word}, which gave away {each.cost:.2f} guesses.")
            rules = {"date": each.date, "mode": each.mode, "words": each.words}
            own = {name: value for name, value in rules.items() if value}
            _try_guesses(solver.replace(**own, allow=each.allow), each.moves, prompt)


def _try_guesses(solver: Solver, moves: Sequence[Move], prompt: Prompt) -> None:
    """Until one is good. A comment names a better word, so it waits to be asked for."""
    rating: Rating | None = None
    while rating is None or rating.better:
        match _command(solver, line := prompt.read(f"guess {len(moves) + 1}> ")):
            case ["next"]:
                return
            case ["why"] if rating:
                print(output.paragraph(rating.comment or ""))
            case ["why" | "help" | "?"] | []:
                print(_DRILL_HELP)
            case _:
                try:
                    rating = watched(solver.rate, line, moves, rank=False, explain=True)
                except InputError as error:
                    prompt.complain(error)
                    continue
                verdict = "Try again, or type why or next." if rating.better else rating.comment
                print(output.paragraph(f"Skill {rating.skill:.0f}/100. {verdict}"))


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
