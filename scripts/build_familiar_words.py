"""Rebuild the lists of familiar and of offensive words, checking their sources' hashes.

python scripts/build_familiar_words.py                 # downloads SCOWL with npm
python scripts/build_familiar_words.py --packages DIR  # uses the tarballs in DIR
python scripts/build_familiar_words.py --check         # compares, and writes nothing
"""

import codecs
from collections.abc import Iterator
from pathlib import Path

from built_files import run
from pinned_tarballs import download_tarballs, scowl_sizes

from tarse.forecast.appeal import word_traits
from tarse.words.bundled import BUNDLED_LENGTHS, FIXED_SETS, bundled_list, english_for

DATA = Path(__file__).resolve().parent.parent / "src" / "tarse" / "words" / "data"

LARGEST_SIZE = 40  # SCOWL's next size has BESOM, UMIAK and WEEST
LEAST_FREQUENCY = 4.6  # in books; below it lie forms that nobody uses, as AWING and DIRER

# Slurs and obscenities in ROT13, model-labelled. A word whose usual sense is harmless is left out,
# as are plain insults and the names of parts of the body. These offend in all their forms:
IN_EVERY_FORM = """
    avttre cbbs cvff fcnm fuvg fuvgr fuvgurnq fyhg gjng jnax juber nffubyr obyybk obyybpx ohttre
    ohyyfuvg ovgpu phag qlxr qvcfuvg qvpxurnq shpx shpxbss shpxhc snt snttbg tbofuvgr tlc
    ubefrfuvg wrj
"""
# These offend as they stand and in the plural, while their other forms are ordinary words:
WITH_PLURAL = """
    abbxl abbxvr arteb artebvq arterff avter avttn avttreqbz bpgbebba bsnl cbba cbbagnat cbbil
    cbbir cbbsgnu cbbsgre cbea cbeab cbpub cbynpx chffl cncvfg cnxv cvffnag cvpnavaal cvpxarl
    cvxrl dhnqebba dhvz encr encre encrq encrr encvat encvfg enturnq ergneq ergneqngr ergneqrq
    erqfxva fcnfgvp fcvp fcvpx fcvx fdhnj fnzob fpuinegmr fpujnegmr fulybpx fung furral furrarl
    furravr furtrgm furznyr fuvgjbex fuvgont fuvgsnpr fuvgsnprq fuvgybnq fuvgyrff fuvgyvfg fuvxfn
    fuvxfr fuvxfru fxnax gbjryurnq genaal genaavr gneq gvgf gvggl gvggvr jbc jbt jbttvfu jrgonpx
    juberfba juberqbz juvgrl jvttn jvttre lvq mnzob ncrfuvg nefr nefrubyr nob obbat obpur obuhax
    ohyyqlxr ohzshpx ongfuvg oybjwbo oyhrthz pbba pbbmr pbbyl pbbyvr pbpx pbpxfhpxre phzfubg
    phzzrq pubnq pubqr puvanzna puvanzra puvax puvaxl pyvg qbgurnq qnexl qnexrl qnexvr qntb qvpx
    qvxrl qvyqb qvyqbr shpxurnq shtyl sntbg snttbgel srypu tbbx tbbxl tblvz tbyyljbt tbyyvjbt
    tbyyvjbtt tevatb tevatn tlcb tlccb tlccl tlccvr tnatonat tvamb tvccb tvccl tvfz ubaxl ubaxrl
    ubaxvr ubev ubzb unaqwbo uror vawha wvfz wvmm wvtnobb xnanxn xnssve xnsve xvxr yhoen ynqlobl
    yrfob yrm yrmmb yrmml yrmmn yrmmvr zbat zbatbybvq zbatbyvfz zbssvr zhag zhynggb zvatr zvys
"""
# What those rules reach by accident.
HARMLESS = {"fagged", "fagging", "faggoted", "faggoting", "gypes", "jewie", "poofed", "spaza"}
ENDINGS = (
    "ed",
    "er",
    "ers",
    "ery",
    "eries",
    "ing",
    "ish",
    "ishly",
    "y",
    "ey",
    "ier",
    "iest",
    "ily",
)


def plurals(word: str) -> Iterator[str]:
    yield word + "s"
    if word.endswith(("o", "s", "x", "z", "ch")):
        yield word + "es"
    if word.endswith("z"):
        yield word + "zes"
    if word.endswith("y"):
        yield word[:-1] + "ies"


def offensive(plausible: set[str]) -> set[str]:
    in_every_form = codecs.decode(IN_EVERY_FORM, "rot13").split()
    words = {*in_every_form, *codecs.decode(WITH_PLURAL, "rot13").split()}
    words.update([plural for word in words for plural in plurals(word)])
    for word in in_every_form:
        stems = word, word.removesuffix("e"), word + word[-1]
        words.update(stem + ending for stem in stems for ending in ENDINGS)
    lists = (english_for(name, length).guesses for name in FIXED_SETS for length in BUNDLED_LENGTHS)
    return words.intersection(set().union(*lists)) - HARMLESS - plausible


def build(folder: Path) -> dict[Path, str]:
    """The text of each file."""
    plausible = {*bundled_list("extended"), *bundled_list("past-answers")}
    sizes, rude = scowl_sizes(folder), offensive(plausible)
    everyday = {
        word
        for word, traits in word_traits().items()
        if word in sizes and sizes[word] <= LARGEST_SIZE and traits.frequency >= LEAST_FREQUENCY
    }
    return {
        DATA / "familiar.txt": lines(everyday - rude - plausible),
        DATA / "offensive.rot13.txt": codecs.encode(lines(rude), "rot13"),
    }


def lines(words: set[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


if __name__ == "__main__":
    run(__doc__, download_tarballs, build)
