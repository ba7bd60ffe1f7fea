import json
import shutil
import subprocess
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tree_games import SAMPLES, TINY, WEIGHTED

from tarse.analysis.trees.dot_format import tree_dot
from tarse.analysis.trees.json_format import json_document, tree_file, tree_json
from tarse.analysis.trees.replay import replay as verify
from tarse.analysis.trees.text_format import parse_tree_text, tree_text
from tarse.analysis.trees.tree import BrokenTreeError, Node, Terms
from tarse.calls.errors import BadFileError, InputError, TooLargeError
from tarse.rules.moves import Move
from tarse.words.bundled import fixed_set

ROBIN = Node(
    "groin",
    {
        "GGGGG": None,
        "BYYGG": Node("robin", {"GGGGG": None}),
        "BYYYY": Node("minor", {"GGGGG": None}),
    },
)
ROBIN_TEXT = """\
groin BYYGG3 robin GGGGG4
      BYYYY3 minor GGGGG4
      GGGGG3
"""

words = st.text("abgyñжς", min_size=3, max_size=3)
patterns = st.text("BYG", min_size=3, max_size=3)


def parse_tree_json(text, name):
    return tree_file(json_document(text, name), name)


def nodes(branches):
    return st.builds(Node, words, st.dictionaries(patterns, branches, min_size=1, max_size=3))


trees = nodes(st.recursive(st.none(), nodes, max_leaves=8))
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "classic", "G"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


def test_the_text_format_is_spelled_out():
    assert tree_text(ROBIN, 3) == ROBIN_TEXT


@given(trees, st.integers(1, 20))
def test_text_round_trips_with_any_spacing(tree, number):
    text = tree_text(tree, number)
    assert parse_tree_text(text, "t") == (tree, number)
    squeezed = "\n\n".join("\t".join(line.split()) for line in text.splitlines())
    assert parse_tree_text(f"# a title\n{squeezed}", "t") == (tree, number)


@given(trees, st.sampled_from([TINY, WEIGHTED, fixed_set("original")]))
def test_json_round_trips_with_its_game(tree, word_set):
    terms = Terms(word_set, "hard", 5, (Move("crane", "BBYBG"),), 9)
    loaded = parse_tree_json(tree_json(tree, terms, {"mean": 2.5}), "t")
    assert (loaded.tree, loaded.terms[1:], loaded.claims) == (tree, terms[1:], {"mean": 2.5})
    for part in ("name", "guesses", "answers", "weights"):
        assert getattr(loaded.terms.word_set, part) == getattr(word_set, part)


@given(st.data())
def test_no_edit_of_a_text_tree_crashes_or_goes_unnoticed(data):
    text = (SAMPLES / "tree.txt").read_text()
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, min(start + 30, len(text))))
    edited = text[:start] + data.draw(st.text("BYG123at \n", max_size=6)) + text[end:]
    with suppress(InputError):
        report = verify(parse_tree_text(edited, "t")[0], Terms(TINY), {})
        assert report.valid == (edited.upper().split() == text.upper().split())


@given(st.data(), json_values)
def test_no_value_in_a_json_tree_crashes_the_check(data, value):
    document = holder = json.loads((SAMPLES / "tree-1.json").read_text())
    while True:
        key = data.draw(
            st.sampled_from(list(holder if type(holder) is dict else range(len(holder))))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = value
    with suppress(InputError):
        report = verify(*parse_tree_json(json.dumps(document), "t"))
        assert report.valid == (report.problems == ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROBIN_TEXT + "      GGGGG3\n", "line 4: groin has a second branch for GGGGG"),
        (ROBIN_TEXT + "      GGGGG5\n", "line 4: GGGGG5 follows no guess number 5"),
        (ROBIN_TEXT + "      GGGGG2\n", "line 4: GGGGG2 follows no guess number 2"),
        (ROBIN_TEXT + "      GBBBB3 robin\n", "line 4: robin has no pattern"),
        (ROBIN_TEXT + "      GBBBB3 GGGGG4\n", "line 4: 'GGGGG4' stands where a guess should"),
        (ROBIN_TEXT + "groin GGGGG3\n", "line 4: 'groin' stands where a numbered pattern"),
    ],
)
def test_a_broken_text_tree_names_the_line(text, message):
    with pytest.raises(BrokenTreeError, match=message):
        parse_tree_text(text, "t")


def test_a_repeated_json_key_cannot_hide_a_branch():
    text = tree_json(ROBIN, Terms(TINY), {}).replace("BYYYY", "BYYGG")
    with pytest.raises(BrokenTreeError, match="same key twice"):
        parse_tree_json(text, "t")


def test_a_newer_version_is_refused():
    with pytest.raises(BadFileError, match=r"version 2.*upgrade"):
        parse_tree_json('{"format": "tarse-tree", "version": 2}', "t")


@pytest.mark.parametrize("depth", [65, 100_000])
def test_games_past_the_guess_limit_are_refused(depth):
    tree = '{"guess": "ab", "after": {"BB": ' * depth + "null" + "}}" * depth
    with pytest.raises(TooLargeError, match="64 guesses"):
        parse_tree_json(f'{{"format": "tarse-tree", "version": 1, "tree": {tree}}}', "t")
    with pytest.raises(TooLargeError, match="64 guesses"):
        parse_tree_text(" ".join(f"ab BB{number + 1}" for number in range(depth)), "t")


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_graphviz_draws_a_box_for_each_guess_and_each_loss():
    tree = Node("señor", {"BBBBB": ROBIN, "GBBBB": None})
    drawn = subprocess.run(["dot", "-Tjson0"], input=tree_dot(tree).encode(), capture_output=True)
    graph = json.loads(drawn.stdout)
    labels = [node["label"] for node in graph["objects"]]
    assert {
        (labels[edge["tail"]], edge["label"], labels[edge["head"]]) for edge in graph["edges"]
    } == {
        ("señor", "BBBBB", "groin"),
        ("señor", "GBBBB", "lost"),
        ("groin", "BYYGG", "robin"),
        ("groin", "BYYYY", "minor"),
    }
