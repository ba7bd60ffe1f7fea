"""`tarse tree`: a whole strategy.

The format is text when printed or saved as .txt or .tree, dot as .dot or .gv, and else json.
"""

import sys
from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.parser import JSON, MOVES, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    MOVES,
    argument("--out", "FILE", "save the tree instead of printing it"),
    argument("--format", "NAME", "json, text or dot", choices=("json", "text", "dot")),
    JSON,
    *options("tree"),
]


def run(form: str, out: str = "-", format: str | None = None, **given: Any) -> None:
    """Standard output holds the tree, or else the summary: never both, unless in one document."""
    solver, asked = solver_and_rest(given)
    saving = {} if out == "-" else {"out": out, "format": format}
    tree = watched(solver.tree, **saving, **asked)
    if form == "json" and (out != "-" or format != "json"):
        written = {"tree": tree.text(format)} if format and out == "-" else {}
        output.print_json(tree.to_dict() | written)
    elif out == "-":
        print(tree.text(format or "text"), end="", flush=True)
        if form != "json":
            print(_headline(tree, bool(solver.settings.opener)), file=sys.stderr)
    else:
        print(_headline(tree, bool(solver.settings.opener)))
        if solver.word_set.uniform:
            print(output.histogram(tree.distribution, tree.losses))
        print(f"Saved to {output.printable(out)}.")
    output.announce(tree.notices)


def _headline(tree: "tarse.Tree", opener_given: bool) -> str:
    games = output.counted(tree.games, "game")
    if tree.total_guesses is not None:
        guesses = output.counted(tree.total_guesses, "guess", "guesses")
        figures = f"{guesses} over {games}, {tree.mean:.4f} on average"
    elif tree.mean is not None:
        figures = f"{tree.mean:.4f} expected guesses over {games}"
        if tree.losses:
            chance = output.percent(tree.loss_probability)
            figures += f", {tree.losses:,} of them lost ({chance} by weight)"
    else:
        figures = f"{tree.losses:,} of {games} lost"
        figures = f"unwinnable, with {figures}" if tree.winnable is False else figures
    proof = "Proven optimal" + (" for this opener." if opener_given else ".")
    return f"{tree.opener}: {figures}. {proof if tree.proven else 'Not proven optimal.'}"
