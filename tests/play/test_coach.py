"""Hints, ratings, loose clues, fixed openers and sheets."""

import csv
import io
import re

import pytest
from command_line import refusal, reply, tarse
from tree_games import ANSWERS, GUESSES, TINY, WEIGHTED, list_options

from tarse import BadOptionError, IllegalGuessError, Solver, color
from tarse.cli.advice_view import advice_text
from tarse.rules.modes import MODES, broken_rule
from tarse.rules.moves import Move
from tarse.words.bundled import familiar_words, offensive_words

CLASSIC = "--words classic --time-limit none"
WEIGHTS = dict(zip(ANSWERS, WEIGHTED.weights, strict=True))


def tiny(answers=ANSWERS, **options):
    return Solver(answers=answers, guesses=GUESSES, time_limit=None, threads=1, **options)


def test_a_hint_names_a_letter_that_is_not_known_yet():
    hint = tiny().hint("batch:BGGGG hatch:BGGGG latch:BGGGG match:BGGGG catch:BGGGG", level=3)
    assert (hint.letter, hint.place) == ("p", 1)


@pytest.mark.parametrize(("weights", "likely"), [((95, 4, 1), 1), ((94, 4, 2), 2), ((1, 1, 1), 3)])
def test_the_likely_candidates_hold_95_percent(weights, likely):
    solver = tiny(dict(zip(ANSWERS, weights, strict=False)))
    assert solver.suggest().likely == solver.hint().likely == likely


def test_the_known_ratings():
    moist = reply("rate moist crane:BBBBB", CLASSIC)
    assert (moist["total_guesses"], moist["best"]) == (757, "sloth")
    assert moist["inaccuracy"] == pytest.approx((757 - 734) / 263)
    crane = reply("rate crane", CLASSIC)
    assert (crane["total_guesses"], crane["rank"], crane["proven"]) == (7902, 7, True)


@pytest.mark.parametrize("answers", [ANSWERS, WEIGHTS], ids=["uniform", "weighted"])
@pytest.mark.parametrize(
    ("mode", "limit"), [("normal", 6), ("normal", 3), ("hard", 4), ("normal", 1)]
)
def test_a_rank_is_one_more_than_the_guesses_that_are_better(answers, mode, limit):
    solver = tiny(answers, mode=mode, max_guesses=limit)
    ratings = [solver.rate(word) for word in GUESSES]

    def badness(rating):
        losses = rating.loss_probability if answers is ANSWERS else 0
        return round(losses, 9), round(rating.expected_guesses, 9)

    for rating in ratings:
        assert rating.rank == 1 + sum(badness(other) < badness(rating) for other in ratings)
        assert (rating.rank == 1) <= (rating.inaccuracy == 0)


def test_with_no_time_a_rank_is_not_guessed():
    assert reply("rate fuzzy crane:BBBBB --words classic --time-limit 0")["rank"] is None


def test_only_a_guess_that_could_be_played_is_rated():
    assert refusal("rate moist crane:GBBBB --hard", CLASSIC)["code"] == "illegal_guess"
    assert "was won" in refusal("rate moist crane:GGGGG", CLASSIC)["message"]


@pytest.mark.parametrize(
    ("clues", "count"),
    [
        ("e___y", 12),
        ("E...Y", 12),
        ("____e --has ar --not st", 28),
        ("--not s --has r,a --not t ????e", 28),
    ],
)
def test_loose_clues(clues, count):
    found = reply("find --words classic", clues)
    assert found["remaining"] == len(found["candidates"]) == count


def test_a_letter_that_is_in_and_out_has_no_more_copies():
    def words(*shape, **clues):
        return [match.word for match in tiny().find(*shape, **clues).candidates]

    assert words(has="ss") == ["asset", "essay"]
    assert words("e____", not_="e") == ["essay"]
    for clue, cause in [("e__y", "has 4 places"), ("e__9y", "'9'")]:
        with pytest.raises(BadOptionError, match=cause):
            words(clue)


def test_when_a_word_was_last_the_answer(tmp_path):
    path = tmp_path / "history.csv"
    path.write_text("date,word\n2021-10-02,essay\n2025-10-01,essay\n2025-10-05,enemy\n")
    game = ["--history", path, "--date 2025-10-05"]
    found = reply("find e___y --words classic", *game)["candidates"]
    used = {each["word"]: (each["last_used"], each["undated"]) for each in found}
    assert [used[word] for word in ("essay", "epoxy", "enemy")] == [
        ("2025-10-01", False),
        (None, True),
        (None, False),
    ]
    essay = reply("history list ESSAY", *game)
    assert ([day["number"] for day in essay["days"]], essay["undated"]) == ([105, 1565], False)
    assert reply("history list epoxy", *game) == {"days": [], "undated": True}


@pytest.mark.parametrize("openers", ["--opener parse,clint", "--opener parse --opener CLINT"])
def test_a_fixed_pair_has_its_known_total(openers):
    assert reply("bench", openers, CLASSIC)["total_guesses"] == 8302


@pytest.mark.parametrize("strategy", ["optimal", "entropy"])
@pytest.mark.parametrize("mode", MODES)
def test_solve_bench_tree_and_sheet_play_a_fixed_pair_alike(tmp_path, strategy, mode):
    solver = tiny(opener="crane,light", mode=mode, strategy=strategy, max_guesses=9)
    results, sheet = dict(solver.bench().results), {row.pattern: row for row in solver.sheet().rows}
    for answer in ANSWERS:
        words = [move.word for move in solver.solve(answer).moves]
        first = Move("crane", color(answer, "crane"))
        pair = answer != "crane" and not broken_rule("light", [first], mode)
        fixed = ["crane", "light"][: 1 + pair]
        assert (words[: len(fixed)], words[-1], len(words)) == (fixed, answer, results[answer])
        row = sheet[" ".join(color(answer, word) for word in fixed)]
        assert row.guess == [*words, None][len(fixed)]
    assert sum(row.probability for row in sheet.values()) == pytest.approx(1)
    if strategy == "optimal":
        tree = solver.tree(out=tmp_path / "tree.json")
        assert (tree.total_guesses, tree.proven) == (sum(results.values()), True)
        assert reply("verify", tmp_path / "tree.json")["valid"]


def test_advice_names_the_fixed_opener_while_the_game_keeps_to_it():
    def fixed(moves, **options):
        opener = tiny(opener="crane light", **options).suggest(moves).opener
        return opener and opener.word

    assert [fixed(m) for m in ("", "crane:YBYBB", "crane:YBYBB light:BBBYY")] == [
        "crane",
        "light",
        None,
    ]
    assert fixed("fuzzy:BBBBB") is None
    assert (fixed("", ban="CRANE"), fixed("crane:YBYBB", ban="light")) == ("light", None)
    assert fixed("crane:YBYBB", mode="hard") is None
    with pytest.raises(BadOptionError, match="'crane' twice"):
        tiny(opener="crane,CRANE")


def test_a_sheet_prints_and_its_words_stay_text(tmp_path):
    page = tmp_path / "sheet.html"
    rows = reply("sheet --opener crane --html", page, *list_options(tmp_path, TINY))["rows"]
    assert [row["remaining"] for row in rows] == sorted(
        (r["remaining"] for r in rows), reverse=True
    )
    items = page.read_text().split("<li>")[1:]
    printed = [["BYG".index(code) for code in re.findall(r'<i class="(.)', it)] for it in items]
    assert (len(printed), printed) == (len(rows) - 1, sorted(printed))
    assert "with the answers vocabulary" in tiny(vocabulary="answers").sheet("crane").html()
    (sums := tmp_path / "sums.txt").write_text("-1+2=1\n-2+3=1\n1+2=03\n")
    table = list(csv.DictReader(io.StringIO(tarse("find --csv --answers", sums).out)))
    assert [row["word"] for row in table] == ["'-1+2=1", "'-2+3=1", "1+2=03"]


def test_an_unfamiliar_best_guess_has_a_familiar_one_beside_it():
    solver = Solver(words="classic", time_limit=None, threads=1)
    assert solver.suggest("crane:BBBBB").familiar is None
    assert solver.suggest(top=1, time_limit=0).familiar.total_guesses == 7899  # from the book
    ranked = solver.suggest("crane:YBBBB", top=30).suggestions
    assert ranked[0].word not in familiar_words()
    best = next(each for each in ranked if each.word in familiar_words())
    assert solver.suggest("crane:YBBBB").familiar == best
    assert f"familiar word is {best.word}" in tarse("suggest crane:YBBBB", CLASSIC).out


def test_slurs_are_counted_but_not_shown():
    moves = "stare:BBYBB panic:BYYYB --time-limit 0.1 --date 2026-08-01"
    everything = reply("suggest --show all", moves)
    (slur, *_) = (
        each["word"] for each in everything["candidates"] if each["word"] in offensive_words()
    )
    text = tarse("suggest --show all --top 50", moves).out
    assert f"{everything['remaining']} candidates" in text
    assert offensive_words().isdisjoint(text.split())
    assert slur in tarse("suggest --show all --no-polite", moves).out.split()
    assert slur not in tarse("find", slur).out + tarse("review", moves).out
    assert reply("suggest", moves, f"{slur}:GGGGG")["solved"]


def test_a_bench_masks_a_slur_that_it_loses(monkeypatch):
    monkeypatch.setattr("tarse.play.vocabulary.offensive_words", lambda: {"aback"})
    command = "bench --words classic --strategy entropy --opener salet --max-guesses 1"
    assert "Lost: a**** abase" in tarse(command).out
    assert reply(command)["lost_words"][:2] == ["aback", "abase"]


def test_a_hidden_best_guess_leaves_no_false_proof(monkeypatch):
    solver = Solver(words="classic", time_limit=None, threads=1)
    best, second = solver.suggest("crane:BBBBB", top=2).suggestions
    assert best.total_guesses < second.total_guesses
    monkeypatch.setattr(
        "tarse.play.vocabulary.offensive_words", lambda: {"sloth", "asset", "essay"}
    )
    polite = solver.suggest("crane:BBBBB", top=1, polite=True)
    assert (polite.suggestions, polite.proven, polite.remaining) == ((second,), False, 263)
    stuck = solver.suggest("sease:YYYYB", polite=True)
    assert (stuck.suggestions, stuck.lost, stuck.notices[-1].code) == ((), False, "offensive")


def test_an_illegal_guess_points_at_the_slip_that_would_explain_it():
    with pytest.raises(IllegalGuessError, match=r"check 'c' \(tile 1\) in row 1") as caught:
        Solver(words="classic", mode="hard").suggest("crane:YBBGB doing:BBBBB")
    assert caught.value.to_dict()["error"]["corrections"][0]["pattern"] == "BBBGB"


def test_a_ranking_decided_by_a_small_chance_of_losing_shows_it():
    solver = tiny()
    advice = solver.suggest(top=2)
    first, second = advice.suggestions
    riskier = second._replace(expected_guesses=first.expected_guesses - 0.1, loss_probability=1e-4)
    assert "loses" not in advice_text(solver, [], advice, 0)
    assert "<0.1%" in advice_text(solver, [], advice._replace(suggestions=(first, riskier)), 0)
