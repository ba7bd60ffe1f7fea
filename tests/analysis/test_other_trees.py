"""Trees as other solvers publish them, and trees past the limits."""

import json

import pytest
from command_line import refusal, reply, tarse

PATHS = "batch\nbatch,catch\nBATCH, catch, match\n"
NESTED = {
    "guess": "batch",
    "map": {
        "22222": "batch",
        "02222": {"guess": "catch", "map": {"22222": "catch", "02222": "match"}},
    },
    "depth": 3,
}


@pytest.fixture
def command(tmp_path):
    (tmp_path / "words").write_text("batch\ncatch\nmatch")

    def arguments(text):
        (tmp_path / "tree").write_text(text)
        return "verify", tmp_path / "tree", "--answers", tmp_path / "words"

    return arguments


@pytest.mark.parametrize(
    "text",
    [PATHS, f"# mine\n\n{PATHS}", json.dumps(NESTED), f"export default {json.dumps(NESTED)};\n"],
)
def test_both_formats_are_replayed(command, text):
    report = reply(*command(text))
    assert (report["valid"], report["total_guesses"]) == (True, 6)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("batch,catch\nbatch,match\nbatch", "line 2: it plays match where an earlier game"),
        ("batch,catch\ncatch", "line 2: it plays catch"),
        ("batch,catch\nbatch,catch,match", "no branch for GGGGG, which leaves batch"),
        (f"{PATHS}batch,batch", "batch wins, but play goes on"),
        (f"{PATHS}batch,cat", "line 4: 'cat' stands where a guess should"),
        (json.dumps(NESTED).replace('"match"', '"hatch"'), "no branch for BGGGG"),
        (json.dumps(NESTED).replace("22222", "22223"), "'22223' is not a pattern"),
        (json.dumps(NESTED).replace('"match"', "7"), "neither a word nor"),
    ],
)
def test_a_faulty_tree_is_invalid(command, text, problem):
    run = tarse(*command(text), "--json")
    assert run.status == 1
    assert any(problem in line for line in run.json["problems"])


def own_tree(words):
    game = {"guesses": words, "answers": words, "mode": "normal", "max_guesses": 6, "moves": []}
    tree = {"guess": words[0], "after": {}}
    return json.dumps({"format": "tarse-tree", "version": 1, "game": game, "tree": tree})


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (own_tree(["batch"] * 200_001), "200,000 words"),
        (own_tree(["a" * 11]), "10 letters"),
        ("batch,catch\n" * 200_001, "200,000 games"),
        ("batch," * 65, "64 guesses"),
        ('{"guess": "batch", "map": {"00000": ' * 65 + '"catch"' + "}}" * 65, "64 guesses"),
        ("[" + "[]," * 400_001, "400,000 nodes"),
    ],
    ids=range(6),
)
def test_a_limit_is_named(command, text, limit):
    error = refusal(*command(text))
    assert (error["code"], limit in error["message"]) == ("too_large", True)


@pytest.mark.parametrize(
    "text",
    [
        "Dear Sam, here is the tree that I promised.\nIt opens with batch, as you said.\n",
        "Hello, world!\n",
        "Notes\n\nFirst, guess batch. After that, catch.\n",
        "name,age\nAlexandra,31\nBo,4\n",
    ],
)
def test_prose_is_no_tree(command, text):
    message = refusal(*command(text))["message"]
    assert ("is not a tree" in message, "salet,brond,aback" in message) == (True, True)
