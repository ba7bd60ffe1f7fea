import datetime
import json
import random
import re
from pathlib import Path

import pytest
from command_line import refusal, reply
from feed_server import made_up_answer
from made_up_days import made_up_history
from playwright.sync_api import expect

from browser.conftest import ANSWERS
from browser.player import Player
from browser.serving import TODAY
from browser.site_host import BUILT
from tarse.history.answers import history_csv
from tarse.rules.patterns import color
from tarse.words.bundled import bundled_list

VERSION_1 = Path(__file__).with_name("journal-v1.json")
KEY = "tarse.v1.journal"
NEARLY = "words=classic&moves=salet:BBYYY+title:YYBYG"
MISSES = ["tarse", "doily", "chump", "bawdy", "fling", "vodka"]
FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size; key++) {
        try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def month():
    """30 games up to yesterday, of a player who guesses any word that fits, with a day missed."""
    chance, answers, games = random.Random(5), bundled_list("classic"), []
    for back in [*range(31, 9, -1), *range(8, 0, -1)]:
        day = TODAY - datetime.timedelta(back)
        answer = ANSWERS.get(day) or made_up_answer(day)
        guesses = [*MISSES] if back == 20 else ["tarse"]
        while guesses[-1] != answer and len(guesses) < 6:
            fitting = [w for w in answers if all(color(w, g) == color(answer, g) for g in guesses)]
            guesses.append(chance.choice(fitting or [answer]))
        game = {"date": str(day), "words": "classic"}
        game |= {"guesses": guesses, "patterns": [color(answer, guess) for guess in guesses]}
        games.append(game | ({"answer": answer} if answer in guesses else {}))
    return {"format": "tarse-journal", "version": 1, "games": games}


def import_file(player, file):
    with player.page.expect_file_chooser() as chooser:
        player.tap("Import")
    if isinstance(file, dict | bytes):
        data = file if isinstance(file, bytes) else json.dumps(file).encode()
        file = {"name": "j.json", "mimeType": "text/plain", "buffer": data}
    chooser.value.set_files(file)


def export(player, path, button="Export"):
    with player.page.expect_download() as download:
        player.tap(button)
    download.value.save_as(path)
    return json.loads(path.read_text(encoding="utf-8"))


def figures(player):
    """Every total on the page by its name, once all the games are reviewed."""
    expect(player.page.get_by_role("region", name="Record")).to_be_visible()
    expect(player.page.get_by_text(re.compile("Reviewing:|Adding up"))).to_have_count(0)
    names, values = (player.page.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
    bars = player.page.get_by_role("region", name="Guesses taken").get_by_role("listitem")
    counts = [int(re.search(r"you (\d+)", text)[1]) for text in bars.all_text_contents()]
    return dict(zip(names, values, strict=True)) | {"Distribution": counts}


def terminal(file, *options):
    return reply("review --games", file, *options)


def figures_in(totals):
    wins = [totals["distribution"].get(str(guesses), 0) for guesses in range(1, 7)]
    return {
        "Played": str(totals["played"]),
        "Won": str(totals["wins"]),
        "Streak": str(totals["current_streak"]),
        "Longest streak": str(totals["longest_streak"]),
        "Guesses a win": f"{totals['mean_guesses']:.2f}",
        "Skill, of 100": f"{totals['skill']:.0f}",
        "Luck, of 100": f"{totals['luck_percentile']:.0f}",
        "Your guesses": f"{totals['versus']['mean_guesses']:.2f}",
        "tarse’s guesses": f"{totals['solver_mean_guesses']:.2f}",
        "Distribution": [*wins, totals["losses"]],
    }


@pytest.fixture
def history(tmp_path):
    """The terminal's option for the history that the page's solver has."""
    path = tmp_path / "history.csv"
    path.write_text(history_csv(dict(made_up_history(min(ANSWERS))) | ANSWERS))
    return "--history", path


def status(player, text):
    return player.page.get_by_role("status").filter(has_text=text)


def kept(player):
    """The stored games, once the tab has had its turn to write them."""
    read = "(key) => navigator.locks.request(key, () => localStorage.getItem(key))"
    games = json.loads(player.page.evaluate(read, KEY) or "{}").get("games")
    return {game["date"]: " ".join(game["guesses"]) for game in games or []}


def test_a_month_survives_a_reload_an_export_and_an_import(
    visit, patient_solver, tmp_path, history
):
    player = visit(NEARLY, "phone", patient_solver)
    player.play(3, "elite", "GGGGG")
    expect(status(player, "In your journal for 10 Mar 2026")).to_be_visible()
    player.view("Journal")
    import_file(player, month())
    expect(status(player, "Imported 30 games")).to_be_visible()
    shown = figures(player)
    assert (shown["Played"], shown["Streak"]) == ("31", "9")
    expect(player.page.get_by_role("region", name="Against tarse")).to_contain_text("31 days")
    expect(player.page.get_by_role("region", name="Your costliest habits")).to_contain_text(
        "Picking a weaker word"
    )
    player.expect_accessible()

    player.page.reload()
    assert figures(player) == shown
    assert "score" not in [call["route"] for call in player.calls()]
    file = tmp_path / "journal.json"
    exported = export(player, file)

    other = visit("view=journal")
    import_file(other, file)
    assert figures(other) == shown
    assert export(other, tmp_path / "again.json") == exported

    totals = terminal(file, "--time-limit 50", *history)
    assert shown == figures_in(totals)
    for game, review in zip(exported["games"], totals["games"], strict=True):
        for name in ("skill", "luck_percentile"):
            assert game["review"][name] == pytest.approx(review[name]), game


def test_the_days_first_game_stands_until_the_player_replaces_it(visit):
    player = visit(NEARLY)
    player.play(3, "elite", "GGGGG")
    expect(status(player, "In your journal")).to_be_visible()
    player.tap("Start again")
    player.play(1, "elite", "GGGGG")
    expect(status(player, "has another game")).to_contain_text("salet title elite")
    assert kept(player) == {"2026-03-10": "salet title elite"}
    player.tap("Replace it")
    assert kept(player) == {"2026-03-10": "elite"}
    player.tap("Undo")
    assert kept(player) == {"2026-03-10": "salet title elite"}


def test_a_practice_game_and_a_friends_link_are_kept_only_if_asked(visit):
    player = visit("words=classic")
    player.play(1, "crony", "GGGGG")
    expect(player.page.get_by_text("Not kept")).to_be_visible()
    player.page.goto(f"./?{NEARLY}+elite:GGGGG")
    add = player.button("Add to my journal for 10 Mar 2026")
    expect(add).to_be_visible()
    assert kept(player) == {}
    add.click()
    assert kept(player) == {"2026-03-10": "salet title elite"}


def test_a_reviewed_game_is_kept_on_its_own_day(visit):
    player = visit("view=review&words=classic&date=2026-03-09")
    player.page.get_by_label("Your guesses").fill("salet essay")
    player.tap("Review my game")
    expect(status(player, "In your journal for 9 Mar 2026")).to_be_visible()


def test_a_lost_game_is_kept_without_its_answer(visit):
    moves = "+".join(
        f"{w}:{color('elite', w)}" for w in ["salet", "fuzzy", "mamma", "queue", "vivid"]
    )
    player = visit(f"words=classic&moves={moves}")
    player.play(6, "title", "YYBYG")
    expect(status(player, "In your journal")).to_be_visible()
    player.view("Journal")
    assert figures(player)["Distribution"] == [0, 0, 0, 0, 0, 0, 1]
    expect(player.button(re.compile("^10 Mar 2026 X.6.*Skill"))).to_be_visible()
    expect(player.page.get_by_role("region", name="Against tarse")).to_contain_text("7.00")
    assert "elite" not in player.page.evaluate("JSON.stringify(localStorage)")

    player.tap(re.compile("^10 Mar 2026"))
    dialog = player.page.get_by_role("dialog", name="10 Mar 2026")
    expect(player.button("Show the answer")).to_be_visible()
    assert "elite" not in player.page.content()
    player.tap("Show the answer")
    expect(dialog).to_contain_text("The answer was elite")
    player.page.go_back()
    expect(dialog).to_have_count(0)
    expect(player.heading("Your journal")).to_be_visible()


def test_version_1_opens_and_an_import_loses_nothing(visit):
    player = visit("view=journal", "phone")
    player.expect_accessible()
    import_file(player, VERSION_1)
    assert figures(player)["Distribution"] == [0, 1, 1, 0, 0, 0, 1]
    before = kept(player)

    journal = json.loads(VERSION_1.read_text(encoding="utf-8"))
    import_file(player, journal | {"games": [{**journal["games"][0], "date": "2026-03-01"}, {}]})
    expect(player.alert("game 2: it needs a date")).to_be_visible()
    journal["games"][2]["guesses"] = ["essay"]
    import_file(player, journal)
    expect(player.alert("a different game on 1 day")).to_be_visible()
    expect(player.page.get_by_role("list", name="Days that differ")).to_contain_text(
        re.compile("9 Mar 2026Yours.*salet essay.*The file’s: essay")
    )
    player.tap("Remove the game of 7 Mar 2026")
    assert "2026-03-07" not in kept(player)
    player.tap("Put back the game of 7 Mar 2026")
    assert kept(player) == before
    player.tap("Use the file’s game of 9 Mar 2026")
    assert kept(player) == before | {"2026-03-09": "essay"}
    player.page.reload()
    player.tap("Undo: Replaced the game of 9 Mar 2026")
    assert kept(player) == before

    player.tap(re.compile("^7 Mar 2026"))
    expect(player.page.get_by_role("dialog", name="7 Mar 2026")).to_contain_text("Skill")
    player.expect_accessible()


def test_a_game_that_cannot_be_reviewed_says_why_and_holds_no_other_up(visit):
    journal = json.loads(VERSION_1.read_text(encoding="utf-8"))
    journal["games"][2] |= {"mode": "hard", "guesses": ["salet", "crony", "essay"]}
    player = visit("view=journal")
    import_file(player, journal)
    expect(player.button(re.compile("^9 Mar.*Not reviewed"))).to_be_visible()
    expect(player.button(re.compile("^8 Mar.*Skill"))).to_be_visible()


def test_a_full_storage_is_told_and_the_game_can_be_exported(visit, tmp_path):
    player = visit(NEARLY, "phone")
    player.page.evaluate(FILL_STORAGE)
    player.play(3, "elite", "GGGGG")
    expect(player.alert("storage is full")).to_be_visible()
    player.expect_accessible()
    [game] = export(player, tmp_path / "journal.json", "Export my games")["games"]
    assert game["guesses"] == ["salet", "title", "elite"]
    player.page.evaluate("localStorage.removeItem(0)")
    player.tap("Try again")
    expect(status(player, "In your journal")).to_be_visible()
    assert kept(player) == {"2026-03-10": "salet title elite"}


def test_a_blocked_storage_is_told_and_the_journal_lasts_for_the_visit(visit):
    player = visit(NEARLY)
    player.page.add_init_script(
        """Object.defineProperty(window, "localStorage",
            {get() { throw new DOMException("", "SecurityError"); }})"""
    )
    player.page.reload()
    player.play(3, "elite", "GGGGG")
    expect(player.alert("blocks the journal")).to_be_visible()
    player.view("Journal")
    expect(player.alert("blocks the journal")).to_be_visible()
    assert figures(player)["Won"] == "1"


def test_on_the_daily_words_the_page_and_the_terminal_agree(visit, tmp_path, history):
    """The file is a spreadsheet's, and its loss has neither colours nor an answer."""
    table = f"Day;Guesses\n7 March 2026;{' '.join(MISSES)}\n9 March 2026;adieu essay\n"
    player = visit("view=journal")
    import_file(player, (table + "10 March 2026;crane elite\n").encode("utf-16"))
    shown = figures(player)
    assert (shown["Played"], shown["Won"], shown["Your guesses"]) == ("3", "2", "3.67")
    export(player, tmp_path / "journal.json")
    assert shown == figures_in(terminal(tmp_path / "journal.json", "--time-limit 0", *history))


def test_the_page_and_the_terminal_refuse_the_same_files(visit, tmp_path, history, monkeypatch):
    journal = json.loads(VERSION_1.read_text(encoding="utf-8"))
    first = journal["games"][0]
    player = visit("view=journal")
    monkeypatch.chdir(tmp_path)
    for text in [
        json.dumps(journal | {"games": [first, first]}),
        json.dumps(journal | {"games": [{"date": "2026-03-07", "guesses": ["crane"]}]}),
        json.dumps(journal | {"games": [first | {"date": "2062-03-07"}]}),
        json.dumps(journal | {"version": 2}),
        "crane\nmoist\nsloth\n",
    ]:
        Path("j.json").write_text(text)
        import_file(player, text.encode())
        message = refusal("review --games j.json", *history)["message"]
        expect(player.alert("not imported")).to_contain_text(message)
    assert kept(player) == {}


def test_an_import_can_be_undone(visit):
    player = visit("view=journal&words=classic")
    import_file(player, VERSION_1)
    player.tap("Undo the import")
    expect(status(player, "The import is undone")).to_be_visible()
    assert kept(player) == {}


def test_a_removed_game_stays_removed_when_its_board_is_opened(visit):
    player = visit("words=classic")
    player.play(1, "elite", "GGGGG")
    expect(status(player, "In your journal")).to_be_visible()
    player.view("Journal")
    player.tap("Remove the game of 10 Mar 2026")
    player.view("Solve")
    player.page.reload()
    expect(player.button("Add to my journal for 10 Mar 2026")).to_be_visible()
    assert kept(player) == {}


def test_a_game_kept_on_the_wrong_day_can_be_moved(visit):
    wrong = {"date": "2026-03-10", "words": "classic", "guesses": ["essay"], "answer": "essay"}
    player = visit("view=journal")
    import_file(player, {"format": "tarse-journal", "version": 1, "games": [wrong]})
    player.tap("Move it to 9 Mar 2026")
    assert kept(player) == {"2026-03-09": "essay"}


def test_two_tabs_that_save_in_the_same_instant_keep_both_games(visit):
    one = visit("view=review&words=classic")
    other = Player(one.page.context.new_page(), "desktop")
    other.page.goto("./?view=review&words=classic")
    # Each reply is held until one instant, at which both tabs get theirs.
    for player, guesses in [(one, "salet elite"), (other, "salet essay")]:
        player.page.get_by_label("Your guesses").fill(guesses)
        player.hold_next("place", lambda player=player: player.tap("Review my game"))
        player.page.evaluate("new BroadcastChannel('go').onmessage = () => solver.release(); 0")
    one.page.evaluate("new BroadcastChannel('go').postMessage(0)")
    for player in (one, other):
        expect(status(player, "In your journal")).to_be_visible()
    for player in (one, other):
        player.view("Journal")
        expect(player.button(re.compile(r"^\d+ Mar 2026"))).to_have_count(2)
    assert kept(one) == {"2026-03-09": "salet essay", "2026-03-10": "salet elite"}


@pytest.mark.parametrize(
    ("granted", "safari", "offer"),
    [
        ("false", "", "may erase"),
        ("true", "navigator.standalone = false", "Home Screen"),
        ("true", "", ""),
    ],
)
def test_persistent_storage_is_asked_for_and_an_export_offered(
    visit, tmp_path, granted, safari, offer
):
    ask = f"navigator.storage.persist = async () => (window.asked = true, {granted}); {safari}"
    player = visit("view=journal", "phone", script=ask)
    expect(player.button("Import")).to_be_visible()
    assert not player.page.evaluate("window.asked")
    import_file(player, VERSION_1)
    player.page.wait_for_function("() => window.asked")
    note = player.page.get_by_role("note").filter(has_text="No copy yet of 3 games")
    if offer:
        expect(note).to_contain_text(offer)
        assert len(export(player, tmp_path / "journal.json", "Export a copy")["games"]) == 3
    figures(player)
    expect(note).to_have_count(0)


@pytest.mark.skipif(not BUILT, reason="is about the static site")
def test_offline_the_site_keeps_a_game_totals_the_journal_and_imports_an_export(visit):
    player = visit("words=classic")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    player.page.reload()
    player.play(1, "elite", "GGGGG")
    expect(status(player, "In your journal for 10 Mar 2026")).to_be_visible()
    player.view("Journal")
    import_file(player, VERSION_1)
    expect(status(player, "Imported 3 games")).to_be_visible()
    assert figures(player)["Distribution"] == [1, 1, 1, 0, 0, 0, 1]
