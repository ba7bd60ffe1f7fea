"""`tarse tree`: a whole strategy.

The format is text when printed or saved as .txt or .tree, dot as .dot or .gv, html as .html
or .htm, and else json.
"""

import sys
from typing import Any

from tarse.cli import output
from tarse.cli.parser import JSON, MOVES, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    MOVES,
    argument("--out", "FILE", "save the tree instead of printing it"),
    argument(
        "--format", "NAME", "json, text, dot or html", choices=("json", "text", "dot", "html")
    ),
    JSON,
    *options("tree"),
]


def run(form: str, out: str = "-", format: str | None = None, **given: Any) -> None:
    """Standard output holds the tree, or else the summary: never both, unless in one document."""
    solver, asked = solver_and_rest(given)
    saving = {} if out == "-" else {"out": out, "format": format}
    tree = watched(solver.tree, **saving, **asked)
    headline = f"{tree.opener}: {tree.summary}"
    if form == "json" and (out != "-" or format != "json"):
        written = {"tree": tree.text(format)} if format and out == "-" else {}
        output.print_json(tree.to_dict() | written)
    elif out == "-":
        print(tree.text(format or "text"), end="", flush=True)
        if form != "json":
            print(headline, file=sys.stderr)
    else:
        print(headline)
        if solver.word_set.uniform:
            print(output.histogram(tree.distribution, tree.losses))
        print(f"Saved to {output.printable(out)}.")
    output.announce(tree.notices)
