"""What results show in a notebook."""

import subprocess
import sys
from html.parser import HTMLParser

import pytest
from command_line import tarse as terminal
from tree_games import ANSWERS, GUESSES, WEIGHTED

import tarse
from tarse.words.bundled import fixed_set, offensive_words

WEIGHTS = dict(zip(WEIGHTED.answers, WEIGHTED.weights, strict=True))
RUDE = min(offensive_words().intersection(fixed_set("classic").guesses))
MASKED = f"{RUDE[0]}****"
# No listed answer fits this, and the few valid words that do include that one.
NARROWED = f"arles:{tarse.color(RUDE, 'arles')}"


class Picture(HTMLParser):
    """A result's text, its elements, the cells of its tables and its moves."""

    def __init__(self, result):
        super().__init__()
        self.html, self.text, self.tags, self.rows, self.moves = (
            result._repr_html_(),
            "",
            [],
            [],
            [],
        )
        self.cell = False
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        if tag == "tr":
            self.rows.append([])
        if tag in ("td", "th"):
            self.cell = True
            self.rows[-1].append("")
        if ("role", "img") in attributes:
            self.moves.append(dict(attributes)["title"])

    def handle_endtag(self, tag):
        self.cell &= tag not in ("td", "th")

    def handle_data(self, data):
        self.text += data
        if self.cell:
            self.rows[-1][-1] += data


def tiny(**options):
    return tarse.Solver(**{"answers": ANSWERS, "guesses": GUESSES, "threads": 1} | options)


def classic(**options):
    return tarse.Solver(words="classic", threads=1, time_limit=None, **options)


def test_advice_has_the_board_and_the_terminals_table():
    shown = Picture(classic().suggest("tarse:BBYBB", top=2))
    assert shown.moves == ["tarse:BBYBB"]
    assert "93 candidates: blurb, brick, " in shown.text
    assert shown.rows[:2] == [
        ["guess", "expected", "bits", "leaves", "at worst", "wins now"],
        ["doing", "2.613", "4.86", "5.0", "14", "0%"],
    ]
    assert "Play doing: no guess is better." in shown.text


@pytest.mark.parametrize(
    ("moves", "options", "said", "unsaid"),
    [
        ("crane:GGGGG", {}, "Solved in 1.", "candidate"),
        ("crane:YBYBB", {"max_guesses": 1}, "the game is lost", "Play"),
        ("crane:YBYBB", {"max_guesses": 2}, "No strategy is sure to win", "Solved"),
        ("crane:YBYBB", {"max_guesses": 2, "answers": WEIGHTS}, "a lost game as 100", "sure"),
        ("", {"strategy": "entropy"}, "bits", "expected"),
        ("", {"opener": "fuzzy"}, "Your opener is fuzzy", "Play"),
        ("", {"boards": 2}, "Each board: 22 candidates", "Board 1"),
        ("crane:GGGGG,YBYBB", {"boards": 2}, "Board 2: 6 candidates", "Board 1"),
        ("", {"adversary": True}, "22 candidates", "loses"),
    ],
)
def test_advice_in_each_kind_of_position(moves, options, said, unsaid):
    text = Picture(tiny(**options).suggest(moves)).text
    assert said in text
    assert unsaid not in text


def test_a_chart_has_the_games_and_with_weights_their_chances():
    solver = tiny(answers={"batch": 1, "catch": 2, "hatch": 7}, guesses=["batch"], max_guesses=2)
    rows = [["guesses", "games", "chance"], ["1", "1", "70.0%"], ["2", "1", "20.0%"]]
    for result in (solver.bench(), solver.tree()):
        assert Picture(result).rows == [*rows, ["lost", "1", "10.0%"]]
    assert "Lost: batch" in Picture(solver.bench()).text
    uniform = solver.replace(answers=["batch", "catch", "hatch"], max_guesses=3)
    for result in (uniform.bench(), uniform.tree()):
        assert Picture(result).rows[1:] == [[n, "1", "33.3%"] for n in "123"]
    assert "none won" in Picture(tiny(max_guesses=1).bench("fuzzy")).text


def test_offensive_words_are_hidden_as_in_the_terminal():
    advice = classic().suggest(NARROWED)
    assert RUDE in [each.word for each in advice.suggestions]
    assert RUDE not in terminal("suggest --words classic", NARROWED).out
    assert RUDE not in Picture(advice).html
    assert MASKED in Picture(advice).text

    bench = classic(max_guesses=1).bench("crane")._replace(lost_words=(f"crane+{RUDE}",))
    assert f"Lost: crane+{MASKED}" in Picture(bench).text
    own = tiny(answers=[RUDE, "crane"], guesses=["crane"], max_guesses=1)
    assert RUDE in Picture(own.suggest()).text
    assert f"Lost: {RUDE}" in Picture(own.bench("crane")).text


def test_a_review_has_the_moves_their_comments_and_the_advice():
    review = classic().review("crane moist elite", answer="elite", practice=True)
    shown = Picture(review)
    assert shown.moves == ["crane:BBBBG", "moist:BBGBY", "elite:GGGGG"]
    assert [row[1] for row in shown.rows] == ["skill", *(f"{m.skill:.0f}" for m in review.moves)]
    for sentence in (review.advice, *(move.comment for move in review.moves)):
        assert sentence in shown.text


def test_a_review_masks_offensive_words_unless_they_were_played():
    review = classic().review(f"{NARROWED} crane:{tarse.color(RUDE, 'crane')}")
    assert RUDE.upper() in review.moves[1].comment
    assert RUDE not in Picture(review).html.lower()
    assert MASKED.upper() in Picture(review).text
    assert "*" not in Picture(classic().review(f"{NARROWED} {RUDE}:GGGGG")).text


def test_a_lost_games_answer_stays_covered():
    solver = classic(history={"2024-04-06": "watch"})
    words = "batch catch hatch latch match patch"
    lost = {"date": "2024-04-06", "outcome": "lost"}
    assert "watch" not in Picture(solver.review(words, **lost)).html.lower()
    assert "The answer was watch" in Picture(solver.review(words, **lost, reveal=True)).text

    grid = "Wordle 1,022 X/6\n\n" + "⬛🟩🟩🟩🟩\n" * 6
    assert "atch" not in Picture(solver.review(share=grid)).html
    assert "⬛🟩🟩🟩🟩 could be" in Picture(solver.review(share=grid, reveal=True)).text

    many = Picture(solver.review(games=[f"2024-04-06 {words}"]))
    assert "watch" not in many.html.lower()
    assert "1 game, 0 won" in many.text
    assert (many.rows[1], many.rows[-1][:2]) == (["lost", "1", "100%"], ["2024-04-06", "lost"])


def test_tiles_follow_the_alphabet():
    words = ["ılık", "ilik", "kırk", "ışık"]
    assert "İLİK" in Picture(tiny(answers=words, guesses=words).suggest("ilik:BGBG")).text


def test_a_users_text_stays_text(tmp_path):
    (file := tmp_path / "<img src=x>.txt").write_text("crane\ncrane\nslate\n")
    solver = tarse.Solver(answers=file, guesses=["crane"])
    for result in (solver.suggest(), solver.bench(), solver.tree()):
        assert "<img src=x>.txt" in (shown := Picture(result)).text
        assert "img" not in shown.tags


def test_nothing_is_imported_for_pictures_until_one_is_drawn():
    script = """
import sys, tarse
solver = tarse.Solver(answers=["crane", "slate"])
results = solver.suggest(), solver.bench(), solver.tree(), solver.review("crane:GGGGG")
assert "tarse.display" not in sys.modules
before = set(sys.modules)
assert all(result._repr_html_() for result in results)
added = {name.split(".")[0] for name in set(sys.modules) - before}
assert added <= {"tarse", *sys.stdlib_module_names}
"""
    subprocess.run([sys.executable, "-c", script], check=True)
