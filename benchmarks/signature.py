"""The node count of a fixed workload on one thread and the portable kernels.

    python benchmarks/signature.py

A change that should not alter the search must leave it as it is. One that does alter the search
sets SIGNATURE, and states the new count in its commit. The tiny run is the whole workload.
"""

import os
import sys

from harness import Report, argument_parser, parse
from speed_suite import SUITE

from tarse.engine.position import opening_position
from tarse.engine.search import Search
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet

SIGNATURE = 353_821


def count_nodes() -> int:
    os.environ["TARSE_KERNEL"] = "portable"  # a rough scan stops at the end of a vector
    search = Search(threads=1, memory=32, loss_cost=100)
    for words, mode, opener in SUITE:
        search.plan(opening_position(fixed_set(words), mode), opener)
    extended = fixed_set("extended")
    weights = [1 + index * 7919 % 1000 for index in range(len(extended.answers))]
    weighted = WordSet("weighted", extended.guesses, extended.answers, weights)
    search.best(opening_position(weighted).split("crane")["BBBBB"], top=5)
    search.best(opening_position(weighted, "hard").split("crane")["BYYBY"], top=5)
    return search.nodes


def main() -> int:
    report, nodes = Report(parse(argument_parser(__doc__)).tiny), count_nodes()
    print(nodes)
    report.check(nodes == SIGNATURE, f"the signature should be {SIGNATURE}")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
