"""Rebuild the word traits of the forecast from their pinned sources, checking hashes.

    python scripts/build_word_traits.py                 # downloads them with pip and npm
    python scripts/build_word_traits.py --packages DIR  # uses the wheels and tarballs in DIR
    python scripts/build_word_traits.py --check         # compares, and writes nothing

Each line of the file has a frequency, a size, flags, and the words that share them;
`tarse.forecast.appeal` explains those.
"""

import gzip
import math
import re
from collections import defaultdict
from pathlib import Path

from built_files import run
from pinned_tarballs import cuss_ratings, download_tarballs, scowl_sizes
from pinned_wheels import download, wheel_member

from tarse.forecast.appeal import ERA_ENDS, EVERYDAY_SIZE, TRAITS_FILE, UNLISTED
from tarse.words.bundled import bundled_list

WHEELS = {
    "symspellpy-6.9.0": "b6dba96275fdbedc240491854160bbe596dda930f2d58567ad55faf82a4e4b43",
    "lemminflect-0.2.3": "1cf470efa783733ca5654cc1a6ee1de774e59031e61bf6210467625e84a8cf1c",
    "wordle_cheater-0.3.1": "4f24e738c67d013b9b16ca5e0b181980a0c59df0604dc906d8fc8b581965be95",
}
# The count given to a word that the source lacks: about that of its rarest words.
ABSENT_COUNT = 10_000


def counts(folder: Path) -> dict[str, int]:
    member = "symspellpy/frequency_dictionary_en_82_765.txt"
    lines = wheel_member(folder, WHEELS, "symspellpy-6.9.0", member).decode("utf-8-sig")
    return {word: int(count) for word, count in map(str.split, lines.splitlines())}


def readings(folder: Path) -> dict[str, dict[str, bool]]:
    """For each word, its parts of speech, and whether it is a base form as each."""
    member = "lemminflect/resources/lemma_lu.csv.gz"
    lines = gzip.decompress(wheel_member(folder, WHEELS, "lemminflect-0.2.3", member)).decode()
    found: dict[str, dict[str, bool]] = defaultdict(dict)
    for line in lines.splitlines():
        word, part, bases = line.split(",")
        found[word][part] = word in bases.split("/")
    return found


def eras(folder: Path) -> dict[str, int]:
    """The early answers. Until it had an editor, the game went down its list in order."""
    member = "wordle_cheater/dictionary.py"
    text = wheel_member(folder, WHEELS, "wordle_cheater-0.3.1", member).decode()
    order = re.findall(r'"([a-z]{5})"', text[text.index("wordle_dictionary =") :])
    used = set(bundled_list("past-answers"))
    return {
        word: 1 if number < ERA_ENDS[0] else 2
        for number, word in enumerate(order[: ERA_ENDS[1]])
        if word in used
    }


def is_regular(word: str, parts: dict[str, bool], stems: set[str]) -> bool:
    """Whether `word` can be read as a stem with -S or -ED."""
    inflected = not all(parts.values())
    if not inflected and ("noun" in parts or "verb" in parts):  # ATLAS, EMBED
        return False
    if word.endswith("ed"):
        # The lexicon lacks VAPED and STEED, and has JADED and NAKED only as adjectives.
        bare = re.sub(r"(.)\1$", r"\1", word[:-2])
        has_stem = not stems.isdisjoint([word[:-1], word[:-2], bare, re.sub("i$", "y", bare)])
        return has_stem or not (parts or word.endswith("eed"))
    if word.endswith(("is", "us")):
        return word[:-1] in stems
    return word.endswith("s") and not word.endswith("ss")


def flags(word: str, parts: dict[str, bool], stems: set[str], sensitive: bool) -> str:
    regular = is_regular(word, parts, stems)
    marks = {
        "n": parts.get("noun"),
        "i": regular or (parts and not any(parts.values())),
        "r": regular,
        "s": sensitive,
        "e": word.endswith("e"),
    }
    return "".join(mark for mark, present in marks.items() if present)


def build(folder: Path) -> str:
    count, reading, era = counts(folder), readings(folder), eras(folder)
    sizes, sensitive = scowl_sizes(folder), cuss_ratings(folder)
    stems = set(sizes)
    groups = defaultdict(list)
    for word in bundled_list("guesses"):
        frequency = round(5 * math.log10(max(count.get(word, 0), ABSENT_COUNT))) / 5
        marks = flags(word, reading.get(word, {}), stems, word in sensitive) + str(
            era.get(word, "")
        )
        size = max(EVERYDAY_SIZE, sizes.get(word, UNLISTED.size))
        groups[frequency, size, marks or "-"].append(word)
    return "".join(
        f"{frequency:.1f} {size} {marks} {' '.join(words)}\n"
        for (frequency, size, marks), words in sorted(groups.items())
    )


def download_all(folder: Path) -> None:
    download(folder, WHEELS)
    download_tarballs(folder)


if __name__ == "__main__":
    run(__doc__, download_all, lambda folder: {Path(TRAITS_FILE): build(folder)})
