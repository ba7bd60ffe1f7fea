"""Whether hints are true and new on real days, and true as often as they say without the answer.

    python benchmarks/hints.py history.csv --from 2026-02-02

Each day is played on its `nyt` from each opener, and then with the likeliest candidate. After every
move, each level and every step is asked for, with the answer and without it. The sentences are
checked as a player would read them.
"""

import re
import sys
from collections import defaultdict
from statistics import fmean

from harness import LAST_MADE_UP_DAY, Report, argument_parser, made_up_history, parse

import tarse

OPENERS = ("adieu", "audio", "stare", "crane")
ALL_STEPS = 12
LEAST_SAMPLE = 400  # with fewer hints, chance alone could miss by five points


def is_true(text, answer):
    answer = answer.upper()
    if found := re.fullmatch(r"It has (\d|no) vowels?, not counting Y\.", text):
        return found[1].replace("no", "0") == str(sum(map(answer.count, "AEIOU")))
    if found := re.fullmatch(r"(A|No) letter repeats\.", text):
        return (found[1] == "A") == (len(set(answer)) < len(answer))
    if found := re.fullmatch(r"It has the letter (.)(?: at least (twice|\d)(?: times)?)?\.", text):
        return answer.count(found[1]) >= int((found[2] or "1").replace("twice", "2"))
    if found := re.fullmatch(r"Letter (\d) is (not )?(.)\.", text):
        return (answer[int(found[1]) - 1] == found[3]) != bool(found[2])
    if found := re.fullmatch(r"You have found all its letters, so try to place (.)\.", text):
        return found[1] in answer
    return text == f"It is {answer}."


def is_new(clue, moves, answer):
    """Whether the board does not show it already."""
    tiles = [tile for word, colors in moves for tile in zip(range(1, 6), word, colors, strict=True)]
    lit = [[a for a, color in zip(*move, strict=True) if color != "B"] for move in moves]
    copies = {letter: max(row.count(letter) for row in lit) for letter in answer}
    match clue.kind:
        case "vowels":
            grey = {letter for _, letter, color in tiles if color == "B"}
            return sum(copies.values()) < 5 and not grey.issuperset("aeiou")
        case "repeat":
            return sum(copies.values()) < 5 and max(copies.values()) < 2
        case "letter":
            return copies[clue.letter] == 0 or "at least" in clue.text
        case "unplaced":
            return sum(tile[1:] == (clue.letter, "G") for tile in set(tiles)) < copies[clue.letter]
        case "place" | "not_here":
            there = [tile[1:] for tile in tiles if tile[0] == clue.place]
            return all(color != "G" and letter != clue.letter for letter, color in there)
    return True


def positions(solver, answer):
    for opener in OPENERS:
        moves, guess = [], opener
        while guess != answer and len(moves) < solver.settings.guess_limit - 1:
            moves.append((guess, tarse.color(answer, guess)))
            yield list(moves)
            guess = solver.position(moves).candidates[0]


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("history")
    parser.add_argument("--from", dest="start", default="2026-02-02")
    args = parse(parser, lambda: [made_up_history(), "--from", LAST_MADE_UP_DAY])
    history, report = tarse.load_history(args.history), Report(args.tiny)
    days = [day for day in history if str(day) >= args.start]
    asks = {f"level {level}": {"level": level} for level in (2, 3, 4)}
    asks["every step"] = {"steps": ALL_STEPS}
    sure, chances = 0, defaultdict(list)
    for day in days:
        # No figure here rests on the best guess, so the quickest strategy will do.
        solver = tarse.Solver(history=history, date=day, strategy="frequency", shortlist=1)
        answer = history[day]
        for moves in positions(solver := solver.replace(allow=[answer]), answer):
            for name, asked in asks.items():
                hint = solver.hint(moves, today=True, **asked)
                texts = [clue.text for clue in hint.clues]
                sure += len(texts)
                right = hint.probability == 1 and all(is_true(text, answer) for text in texts)
                new = all(is_new(clue, moves, answer) for clue in hint.clues)
                report.check(right and new and len(set(texts)) == len(texts), f"{moves}: {texts}")

                hint = solver.hint(moves, **asked)
                truths = [is_true(clue.text, answer) for clue in hint.clues]
                chances[name].append((hint.probability, all(truths)))
                for clue, truth in zip(hint.clues, truths, strict=True):
                    if name == "every step":
                        low = min(int(clue.probability * 5), 4) * 20
                        for group in f"{clue.kind} clues", f"clues of {low} to {low + 20}%":
                            chances[group].append((clue.probability, truth))

    print(f"{len(days)} days: {sure:,} clues given the answer were checked to be true and new.")
    gaps = [0.0]
    for name, pairs in sorted(chances.items()):
        stated, true = (100 * fmean(each) for each in zip(*pairs, strict=True))
        print(f"{name}: {len(pairs):,} said {stated:.1f}%, and {true:.1f}% were true")
        gaps += [abs(stated - true)] * (len(pairs) >= LEAST_SAMPLE)
    report.at_most("The widest gap", max(gaps), 5, unit=" points")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
