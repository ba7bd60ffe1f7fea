from collections import Counter

import pytest
from command_line import reply as command
from live_server import live_server, moves

from tarse.rules.patterns import color
from tarse.settings import Settings
from tarse.words.bundled import bundled_list


def test_suggest_replies_as_the_command_does(classic):
    reply = classic.ask("suggest", moves=moves("CRANE:⬛🟨⬛⬛🟩"))
    assert reply == command("suggest crane:BYBBG --words classic --time-limit none")
    assert reply["proven"]


def test_review_replies_as_the_command_does(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("drill\nfrill\ngrill\n")
    with live_server(Settings(answers=str(words), time_limit=60)) as client:
        reply = client.ask("review", guesses=["crane", "drill", "frill"], answer="frill")
    assert reply == command("review crane drill frill --answer frill --answers", words)


def test_partner_replies_as_openers_does_and_keeps_no_checkpoint(home):
    with live_server(Settings("classic", time_limit=60)) as client:
        reply = client.ask("partner", opener=["Parse", "clint"], top=2)
    assert not list(home.rglob("*.jsonl"))
    assert reply == command("openers --after parse,clint --top 2 --words classic")


def test_a_polite_request_gets_no_rude_partner(tmp_path):
    (words := tmp_path / "words.txt").write_text("fuzzy\ncrane\nsluts\n")
    with live_server(Settings("classic", vocabulary=str(words), time_limit=60)) as client:
        replies = [client.ask("partner", opener=["crane"], polite=each) for each in (False, True)]
    assert [reply["openers"][0]["word"] for reply in replies] == ["sluts", "fuzzy"]


def test_each_option_of_a_request_is_heard(classic):
    start = moves("tarse:BGBBY")
    reply = classic.ask("suggest", moves=start, top=2, show=3, strategy="entropy")
    assert (len(reply["suggestions"]), len(reply["candidates"]), reply["remaining"]) == (2, 3, 14)
    assert "expected_guesses" not in reply["suggestions"][0]
    hard = classic.ask("suggest", moves=start, mode="hard")
    assert all(each["word"][1] == "a" for each in hard["suggestions"])
    assert classic.ask("suggest", moves=start, max_guesses=2)["winnable"] is False
    assert classic.ask("suggest", moves=start, max_guesses=1)["lost"]
    assert classic.ask("suggest", moves=start, words="extended")["remaining"] > 14


def test_other_lengths_and_several_boards(client):
    six = client.ask("suggest", length=6, moves=moves("planet:BBGBYY"))
    assert all(len(each["word"]) == 6 for each in six["candidates"] + six["suggestions"])
    both = client.ask("suggest", words="classic", boards=2, moves=moves("sease:YYYYB,GGGGG"))
    assert [board["solved"] for board in both["boards"]] == [False, True]
    assert [each["word"] for each in both["boards"][0]["candidates"]] == ["asset", "essay"]


def test_a_split_has_every_candidate_once(classic):
    reply = classic.ask("split", moves=moves("crane:BBBBB"), guess="QUILT", show=2)
    left = [word for word in bundled_list("classic") if color(word, "crane") == "BBBBB"]
    expected = Counter(color(word, "quilt") for word in left)
    assert {part["pattern"]: part["count"] for part in reply["parts"]} == expected
    assert [part["probability"] for part in reply["parts"]] == pytest.approx(
        [count / len(left) for _, count in expected.most_common()]
    )
    for part in reply["parts"]:
        assert len(part["words"]) == min(2, part["count"])
        assert {color(word, "quilt") for word in part["words"]} == {part["pattern"]}
    assert reply["guess"]["worst_case"] == max(expected.values())


def test_a_split_is_for_legal_guesses_only(classic):
    error = classic.ask("split", 400, moves=moves("tarse:BGBBY"), guess="quilt", mode="hard")
    assert (error["code"], error["row"]) == ("illegal_guess", 2)


def test_the_game_is_described(client):
    game = client.get("/api/v1/game").json()
    assert (game["length"], len(game["alphabet"]), game["daily"]) == (5, 26, True)
    assert [each["name"] for each in game["word_sets"] if each["spoiler"]] == ["known"]
    assert game["defaults"]["words"] == "nyt"
    assert game["history"]["days_behind"] == 161  # from 2025-09-30 through 2026-03-09
    other = client.get("/api/v1/game?length=6&boards=4").json()
    assert (other["length"], other["daily"], other["word_sets"]) == (6, False, [])
    assert other["defaults"]["max_guesses"] == 9


def test_own_lists_are_the_only_game(tmp_path):
    words = tmp_path / "palabras.txt"
    words.write_text("señor\nsueño\ndueño\n", encoding="utf-8")
    with live_server(Settings(answers=str(words))) as client:
        words.unlink()
        game = client.get("/api/v1/game").json()
        assert (game["alphabet"], game["lengths"], game["daily"]) == ("deorsuñ", [5], False)
        reply = client.ask("suggest", moves=moves("SUEN\u0303O:GBYYY"))
        assert reply["candidates"] == [{"word": "señor", "probability": 1}]
        assert client.ask("review", guesses=["sueño", "señor"], answer="señor")["guesses"] == 2
        assert client.ask("suggest", 400, words="classic")["code"] == "bad_option"
        assert client.ask("suggest", 400, length=6)["code"] == "bad_option"
        assert client.ask("color", 404, guesses=["señor"])["code"] == "not_found"


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_hint_holds_no_word_above_its_level(classic, level):
    hint = classic.ask("hint", moves=moves("sease:YYYYB"), level=level)
    assert ("asset" in str(hint), "essay" in str(hint)) == (level == 4, False)
    assert [hint[key] is None for key in ("letter", "place")] == [level < 2, level < 3]


def test_each_request_has_its_own_vocabulary_and_bans(classic):
    def best(**options):
        reply = classic.ask("suggest", moves=moves("crane:BBBYB"), top=1, **options)
        return reply["suggestions"][0]["word"]

    first = best()
    assert len({first, best(ban=[first]), best(vocabulary="familiar")}) == 3
    assert best() == first
    assert classic.ask("suggest", 400, vocabulary="words.txt")["code"] == "bad_option"
    assert classic.ask("find", shape="e___y", **{"not": "n"})["remaining"] == 7
