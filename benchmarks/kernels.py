"""The kernels on `classic`: agreement with plain Python on every pair, and ranking speed.

    python benchmarks/kernels.py

Plain Python colours all 34 million pairs and ranks every guess by entropy, which takes about a
minute. Each kernel build must give the same patterns and entropies, and the fastest must rank at
least 1,000 times faster than Python and 10 times faster than NumPy, from scratch on one thread.
"""

import math
import os
import sys
import time
from array import array
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from harness import Report, argument_parser, parse

from tarse.engine._lexicon import supported_kernels
from tarse.engine.position import opening_position
from tarse.engine.scoring import Measure, scores
from tarse.engine.word_index import WordIndex, shared_word_index
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet

FLOORS = {"plain Python": 1000, "NumPy": 10}
NUMPY_BLOCK = 64  # guesses at a time, so that the temporaries stay in cache


def python_code(guess: str, answer: str) -> int:
    unmatched = [a for a, g in zip(answer, guess, strict=True) if a != g]
    code = 0
    for a, g in zip(answer, guess, strict=True):
        code *= 3
        if a == g:
            code += 2
        elif g in unmatched:
            unmatched.remove(g)
            code += 1
    return code


def rank_in_python(words: WordSet, patterns: list[bytes]) -> list[float]:
    entropies, total = [], len(words.answers)
    for guess in words.guesses:
        patterns.append(bytes([python_code(guess, answer) for answer in words.answers]))
        sizes = Counter(patterns[-1]).values()
        entropies.append(sum(size / total * math.log2(total / size) for size in sizes))
    return entropies


def rank_in_numpy(words: WordSet) -> Sequence[float]:
    guesses, answers = (
        np.frombuffer("".join(listed).encode(), np.uint8).reshape(-1, 5) - ord("a")
        for listed in (words.guesses, words.answers)
    )
    total, planes = len(answers), np.ascontiguousarray(answers.T)
    copies = (planes[None] == np.arange(26)[:, None, None]).sum(axis=1, dtype=np.int8)
    size_logs = np.arange(total + 1) * np.log2(np.maximum(np.arange(total + 1), 1))
    entropies = []
    for start in range(0, len(guesses), NUMPY_BLOCK):
        block = guesses[start : start + NUMPY_BLOCK]
        green = [(block[:, i, None] == planes[i]).view(np.int8) for i in range(5)]
        codes = np.zeros((len(block), total), np.uint8)
        for i in range(5):
            # Copies of the letter go first to its earlier tiles and its later greens.
            spare = copies[block[:, i]]
            for j in range(5):
                if j != i and (twins := np.flatnonzero(block[:, j] == block[:, i])).size:
                    spare[twins] -= 1 if j < i else green[j][twins]
            codes *= 3
            codes += (green[i] + (green[i] | (spare > 0))).view(np.uint8)
        offsets = np.arange(len(block))[:, None] * 243
        sizes = np.bincount((codes + offsets).ravel(), minlength=243 * len(block))
        entropies.extend(math.log2(total) - size_logs[sizes].reshape(-1, 243).sum(axis=1) / total)
    return entropies


def rank_on_kernels(words: WordSet) -> Sequence[float]:
    shared_word_index.cache_clear()
    return np.negative(scores(opening_position(words), Measure.ENTROPY, threads=1))


def timed(rank: Callable[[], Sequence[float]], runs: int) -> tuple[float, Sequence[float]]:
    """The least CPU time of some runs, and their result."""
    seconds = []
    for _ in range(runs):
        start = time.process_time()
        entropies = rank()
        seconds.append(time.process_time() - start)
    return min(seconds), entropies


def agrees(words: WordSet, kernel: str, patterns: list[bytes]) -> bool:
    """Both pattern kernels: a guess against all answers, and an answer against all guesses."""
    word_index = WordIndex(words.guesses, kernel)
    answers, matrix = word_index.indices(words.answers), b"".join(patterns)
    return all(
        word_index.lexicon.patterns(guess, answers) == array("H", iter(codes))
        for guess, codes in enumerate(patterns)
    ) and all(
        word_index.lexicon.row(answer) == array("H", iter(matrix[place :: len(answers)]))
        for place, answer in enumerate(answers)
    )


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--step", type=int, default=1, help="take every so many of the words")
    args = parse(parser, tiny=lambda: ["--step", 50])
    classic = fixed_set("classic")
    answers = classic.answers[:: args.step]
    words = WordSet("classic", sorted({*classic.guesses[:: args.step], *answers}), answers)
    patterns: list[bytes] = []
    results = {
        "plain Python": timed(lambda: rank_in_python(words, patterns), 1),
        "NumPy": timed(lambda: rank_in_numpy(words), 5),
    }
    for kernel in supported_kernels():
        os.environ["TARSE_KERNEL"] = kernel
        results[kernel] = timed(lambda: rank_on_kernels(words), 5)

    report = Report(args.tiny)
    fastest = results[supported_kernels()[0]][0]
    for name, (seconds, entropies) in results.items():
        print(f"{name:14} {seconds:8.4f} s {seconds / fastest:8.1f} x")
        same = np.allclose(entropies, results["plain Python"][1], rtol=0, atol=1e-8)
        report.check(same, f"{name} gives other entropies than plain Python")
    for name, floor in FLOORS.items():
        report.at_least(f"Speed beside {name}", results[name][0] / fastest, floor, unit="x")
    print(f"Comparing the patterns of {sum(map(len, patterns)):,} pairs")
    for kernel in supported_kernels():
        report.check(agrees(words, kernel, patterns), f"{kernel} gives other patterns than Python")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
