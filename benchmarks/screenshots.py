"""How many real screenshots the page reads right, through its own file picker in Chromium.

    python benchmarks/screenshots.py FOLDER

FOLDER holds the pictures and `labels.csv`, with the columns `file`, `moves` and `typed`. `moves`
is as in `crane:BBYBG moist:BBBBB`. Both are empty for a picture that should be refused.
"""

import shutil
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from harness import Report, argument_parser, parse, read_rows, scratch_file
from playwright.sync_api import Page, sync_playwright
from processes import own_server

SAMPLE = Path(__file__).resolve().with_name("board.png")

# The rows that the page shows, each tile as its letter, its colour and whether it is marked.
ROWS = """scope => [...scope.querySelectorAll("fieldset, [role=group]")]
    .map(row => [...row.querySelectorAll("button.tile")].map(tile => {
        const label = tile.getAttribute("aria-label").split(", ");
        return [label[1], tile.dataset.color, label.at(-1) === "suspect"];
    }))
    .filter(row => row.length)"""


def outcome(page: Page, file: Path, moves: str, typed: str) -> str:
    page.get_by_label("Screenshot", exact=True).set_input_files(file)
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("alert").or_(page.locator("section button.tile")).first.wait_for()
    checking = dialog.get_by_role("button", name="Use these rows").count()
    if dialog.count() and not checking:
        return "refused a board" if moves or typed else "refused rightly"
    if not (moves or typed):
        return "no board, but marked" if checking else "WRONG WITHOUT A MARK"

    rows = (dialog if checking else page.locator("main")).evaluate(ROWS)
    if checking:
        draft = "".join(field.input_value() for field in dialog.get_by_label("Being typed").all())
        draft_marked = dialog.get_by_text("(unsure)").count()
    else:
        entered = page.url.count(":", page.url.index("?"))
        draft = "".join(tile[0] for row in rows[entered:] for tile in row)
        rows, draft_marked = rows[:entered], False
    wanted = [list(zip(*move.split(":"), strict=True)) for move in moves.split()]
    # For each fault, whether the page pointed it out.
    faults = [
        marked
        for row, truth in zip(rows, wanted, strict=False)
        for (letter, color, marked), tile in zip(row, truth, strict=True)
        if (letter, color) != tile
    ]
    if len(rows) != len(wanted):
        faults.append(dialog.get_by_text("may be hidden").count())
    if draft != typed:
        faults.append(draft_marked)
    if faults:
        return "wrong, and marked" if all(faults) else "WRONG WITHOUT A MARK"
    return "right, but marked" if checking else "right"


def one_picture() -> list[object]:
    labels = scratch_file("labels.csv", "file,moves,typed", f"{SAMPLE},salet:BBYYY title:YYBYG,el")
    return [labels.parent]


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("folder", type=Path)
    arguments = parse(parser, tiny=one_picture)
    labels = read_rows(arguments.folder / "labels.csv")

    outcomes, seconds = Counter(), []
    with own_server("--time-limit", "0.1") as (_, port), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for label in labels:
            page.goto(f"http://127.0.0.1:{port}/?words=classic")
            page.get_by_role("button", name="Use it").first.wait_for()
            started = time.perf_counter()
            result = outcome(page, arguments.folder / label["file"], label["moves"], label["typed"])
            seconds.append(time.perf_counter() - started)
            page.evaluate("localStorage.clear(); sessionStorage.clear()")
            outcomes[result] += 1
            if result not in {"right", "refused rightly"}:
                print(f"{label['file']}: {result}")
    for result, count in outcomes.most_common():
        print(f"{count:4} {result}")
    print(f"{statistics.median(seconds):.2f} s at the median, and {max(seconds):.2f} s at most")
    report = Report(arguments.tiny)
    if arguments.tiny:
        report.check(outcomes["right"] == 1, "the sample board is not read right")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
