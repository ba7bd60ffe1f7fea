import csv
import datetime
import io
import itertools
import json
import random
import re
import statistics

import made_up_leagues as simulated
import numpy
import pytest
from command_line import refusal, reply
from command_line import tarse as run
from made_up_leagues import message, played

import tarse
from tarse.analysis.league import league as league_module
from tarse.analysis.league.rating import fit
from tarse.analysis.league.standings import MOST_RIVALS
from tarse.analysis.rows import RowWords
from tarse.history.answers import history_csv
from tarse.rules.calendar import last_day_over, local_day
from tarse.words.bundled import offensive_words

A, B, C = "Player A", "Player B", "Player C"
ANSWERS = random.Random(1).sample(simulated.ANSWERS, 120)
HISTORY = tarse.History({tarse.puzzle_day(n): word for n, word in enumerate(ANSWERS)})
SOLVER = tarse.Solver(words="classic", history=HISTORY, threads=1, time_limit=0)


def league(*messages, **options):
    return SOLVER.league("".join(messages).encode(), **options)


def scores(name, *guesses, first=0):
    """0 is a day missed, and 7 a loss."""
    days = enumerate(guesses, first)
    return "".join(message(name, n, None if g == 7 else g) for n, g in days if g)


def opening_with(name, word, numbers):
    return "".join(played(name, n, ANSWERS[n], word) for n in numbers)


def by_name(result):
    return {player.name: player for player in result.players}


def codes(result):
    return [notice.code for notice in result.notices]


def test_the_figures_of_a_small_league():
    result = league(scores(A, 3, 4, 7, 2, 4), scores(B, 4, 4, 5, 0, 3), scores(C, 6, 6))
    a, b, c = map(by_name(result).get, (A, B, C))
    assert (a.games, a.wins, a.mean_guesses, a.distribution) == (5, 4, 4.0, {2: 1, 3: 1, 4: 2})
    assert [(p.current_streak, p.longest_streak) for p in (a, b, c)] == [(2, 2), (1, 3), (0, 2)]
    assert a.head_to_head[:2] == ((B, 1, 1, 2), (C, 2, 0, 0))
    assert [player.name for player in result.players] == [B, A, C]
    assert (result.counted, [len(day.games) for day in result.days]) == (11, [3, 3, 2, 1, 2])
    assert [p.trend[-1] for p in (a, b, c)] == pytest.approx([p.rating for p in (a, b, c)])


def test_a_streak_waits_for_a_player_on_the_chats_last_day_only():
    chat = scores(A, 3, 3, 3, 3), scores(B, 3, 3, 3), scores(C, 3, 3)
    assert by_name(league(*chat))[B].current_streak == 3
    assert by_name(league(*chat, end=tarse.puzzle_day(2)))[C].current_streak == 0


def test_head_to_head_records_agree_with_plain_counting():
    draws = random.Random(2)
    table = {f"Player {n}": draws.choices(range(8), k=20) for n in range(MOST_RIVALS + 3)}
    result = league(*(scores(name, *own) for name, own in table.items()))
    table[None] = [day.solver_guesses for day in result.days]
    for player in result.players:
        assert MOST_RIVALS <= len(player.head_to_head) <= MOST_RIVALS + 1
        for rival, *record in player.head_to_head:
            pairs = [(a, b) for a, b in zip(table[player.name], table[rival], strict=True) if a * b]
            assert record == [sum((a > b) - (a < b) == s for a, b in pairs) for s in (-1, 0, 1)]


def test_the_ratings_are_the_least_squares_fit():
    """Two eras that share one player, and a pair that meets nobody else."""
    draws = random.Random(3)
    eras = [range(30), range(25), range(20, 60), range(40, 60), range(70, 75), range(70, 76)]
    table = {str(n): {day: draws.randint(2, 7) for day in era} for n, era in enumerate(eras)}
    unit = numpy.eye(6 + 76)
    rows = [unit[6 + day] - unit[int(n)] for n, own in table.items() for day in own]
    counts = [count for own in table.values() for count in own.values()]
    solution, *_ = numpy.linalg.lstsq([*rows, *unit[:6] * 5**0.5], counts + [0] * 6)
    fitted = fit(table)
    assert [each.value for each in fitted.ratings.values()] == pytest.approx(solution[:6])
    assert fitted.difficulty == pytest.approx({d: solution[6 + d] for d in fitted.difficulty})


def test_skipping_the_hardest_third_of_days_betters_the_mean_and_not_the_rating():
    draws = random.Random(4)
    pool = simulated.played_days(draws, days=90, games=10)
    seasons = [simulated.season(draws, pool, 90) for _ in range(120)]
    gains = [simulated.gains_of_skipping(s, draws.choice(list(s)), hard) for s, hard in seasons]
    in_rating, in_mean = map(statistics.fmean, zip(*gains, strict=True))
    assert abs(in_rating) < 0.015
    assert in_mean > 0.2


def test_one_lucky_game_leads_no_table_and_is_uncertain():
    result = league(scores(A, *[3] * 30), scores(B, *[4] * 30), scores(C, 2), history={})
    a, c = by_name(result)[A], by_name(result)[C]
    assert result.players[0] == a
    assert c.rating_error > 3 * a.rating_error


def test_a_player_who_met_nobody_has_no_rating_and_comes_last():
    result = league(scores(A, 0, 0, 2), scores(B, 5, 5), scores(C, 6, 6))
    assert [(p.name, p.rating is None) for p in result.players] == [
        (B, False),
        (C, False),
        (A, True),
    ]
    assert f"3. {A}: (2.00 in 1)\n" in result.summary


def test_tarse_plays_its_own_proven_games_and_moves_nobodys_rating():
    history = {**HISTORY, tarse.puzzle_day(1): "loris", tarse.puzzle_day(2): "qwert"}
    chat = scores(A, 3, 4, 5, 4), scores("tarse", 4, 4, 4, 2)
    result, without = league(*chat, history=history), league(*chat, history={})
    player = tarse.Solver(words="extended", opener="tarse", allow=["qwert"], time_limit=None)
    own = [player.solve(history[day.date]).guesses for day in result.days]
    assert [day.solver_guesses for day in result.days] == own
    assert result.solver.mean_guesses == statistics.fmean(own)
    assert [p.rating for p in result.players] == [p.rating for p in without.players]
    assert [record.rival for record in by_name(result)[A].head_to_head] == ["tarse", None]


def test_without_a_history_there_are_standings_and_a_notice():
    result = league(opening_with(A, "crane", range(20)), scores(B, 4, 4), history={})
    assert (result.solver, by_name(result)[A].opener, result.counted) == (None, None, 22)
    assert codes(result) == ["no_answers"]


def test_a_span():
    chat = scores(A, 2, 3, 4, 5), scores(B, 6)
    result = league(*chat, start="2021-06-20", end="2021-06-21")
    assert [(p.name, p.mean_guesses) for p in result.players] == [(A, 3.5)]
    assert (result.counted, result.outside_span) == (2, 3)
    empty = league(*chat, start="2022-01-01")
    assert (empty.players, empty.summary, codes(empty)) == ((), None, ["empty_span"])
    with pytest.raises(tarse.BadOptionError, match="is after `end`"):
        league(*chat, start="2021-06-21", end="2021-06-20")


def test_the_words_of_a_row_are_those_that_plain_colouring_gives():
    guesses = simulated.GUESSES[::7]
    rows = RowWords(guesses, "essay")
    colors = {word: tarse.color("essay", word) for word in sorted({*guesses, "essay"})}
    for pattern in map("".join, itertools.product("BYG", repeat=5)):
        words = tuple(word for word in colors if colors[word] == pattern)
        assert (rows.making(pattern), rows.can_make(pattern)) == (words, bool(words))


def test_an_opener_comes_with_its_expected_guesses_and_luck():
    result = league(opening_with(A, "tarse", range(15)), time_limit=None)
    [player] = result.players
    assert (player.opener, player.opener_games, player.opener_exact) == ("tarse", 15, True)
    assert player.opener_expected_guesses == pytest.approx(7883 / 2309)

    def luck(days):
        return league(opening_with(A, "tarse", days)).players[0].opener_luck_percentile

    parts = SOLVER.position().split("tarse")
    days = sorted(range(120), key=lambda n: len(parts[tarse.color(ANSWERS[n], "tarse")]))
    assert luck(days[:40]) > 99
    assert luck(days[-70:]) < 1


def test_after_a_change_the_new_opener_is_named_with_its_own_games():
    chat = opening_with(A, "adieu", range(80)), opening_with(A, "slate", range(80, 120))
    [player] = league(*chat).players
    assert (player.opener, player.opener_games) == ("slate", 40)
    assert league(*chat, end=tarse.puzzle_day(79)).players[0].opener == "adieu"


def test_a_fixed_opener_is_named_and_a_random_one_is_not():
    draws = random.Random(5)
    words = draws.choices(simulated.POPULAR.split(), k=40)
    named = [simulated.opener_named(draws, simulated.mostly(draws, w, 15, 3)) for w in words]
    assert sum(one == other for one, other in zip(words, named, strict=True)) >= 38
    for pool in (simulated.ANSWERS, simulated.GUESSES):
        assert not any(simulated.opener_named(draws, draws.sample(pool, 15)) for _ in range(20))


def test_a_rude_opener_is_masked_on_request():
    rude = next(word for word in sorted(offensive_words()) if len(set(word)) == len(word) == 5)
    chat = opening_with(A, rude, range(40))
    assert league(chat).players[0].opener == rude
    assert league(chat, polite=True).players[0].opener == f"{rude[0]}****"


def test_a_grid_that_no_word_makes_is_noted_and_still_counts():
    result = league(played(A, 0, ANSWERS[0], "crane"), message(B, 0, 2, ["GGGGY", "GGGGG"]))
    assert [(game.player, game.fits) for game in result.days[0].games] == [(A, True), (B, False)]
    assert (result.counted, codes(result)) == (2, ["other_days"])
    assert "probably another day's" in result.notices[0].message


def test_nothing_depends_on_todays_games_or_answer():
    def seen(score, answer):
        today = message(A, 20, score) + message(B, 20, score, ["BBBBB"] * 4) + message(A, 21, score)
        history = {**HISTORY, tarse.puzzle_day(20): answer}
        chat = opening_with(A, "crane", range(20)), scores(B, *[4] * 20), today
        result = league(*chat, today=tarse.puzzle_day(20), history=history, end="2030-01-01")
        return result._replace(
            players=[p._replace(opener_expected_guesses=0) for p in result.players]
        )

    assert seen(2, "elite") == seen(None, "essay")
    assert [each.why for each in seen(2, "elite").uncounted].count("not_over") >= 2


def test_today_is_this_computers_unless_it_is_given():
    number = tarse.puzzle_number(local_day())
    result = league(scores(A, 3, 4, first=number - 1))
    assert ([day.number for day in result.days], codes(result)[0]) == ([number - 1], "not_over")


@pytest.mark.parametrize(("time", "day"), [("11:59", 8), ("12:00", 9)])
def test_a_day_is_over_everywhere_at_noon_of_the_next_in_utc(time, day):
    now = datetime.datetime.fromisoformat(f"2026-03-10T{time}Z")
    east = now.astimezone(datetime.timezone(datetime.timedelta(hours=14)))
    assert last_day_over(now) == last_day_over(east) == datetime.date(2026, 3, day)


def test_the_summary_has_no_word_and_no_day_that_is_still_played_somewhere(monkeypatch):
    chat = opening_with(A, "crane", range(20)), scores(B, *[4] * 20)
    settled = league(*chat, end=tarse.puzzle_day(17))
    monkeypatch.setattr(league_module, "last_day_over", lambda: tarse.puzzle_day(17))
    result = league(*chat, today=tarse.puzzle_day(20))
    assert (result.summary, result.counted, codes(result)) == (
        settled.summary,
        40,
        ["summary_behind"],
    )
    assert result.summary.startswith("Wordle league, 19 Jun 2021 to 6 Jul 2021\n\n1. Player A: +")
    assert by_name(result)[A].opener == "crane"
    assert not [word for word in ("crane", *ANSWERS[:20]) if word in result.summary.lower()]
    assert league(*chat, start=tarse.puzzle_day(18)).summary is None
    # Pasted back, it is no result in the next export.
    again = league(*chat, f"{C}: {result.summary}\n")
    assert (again.counted, again.uncounted) == (40, ())


def test_no_answer_and_no_text_of_a_message_comes_out():
    chat = (
        f"{B}: a private remark\n",
        opening_with(A, "crane", range(20)),
        f"{B}: Wordle 3 9/6 hush\n",
    )
    document = re.sub(r'"\w+":', "", json.dumps(league(*chat).to_dict()))
    assert not [word for word in ("private", "hush", *ANSWERS[:20]) if word in document]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "h.csv").write_text(history_csv(HISTORY))
    return tmp_path


def command(folder, chat, flags=""):
    (folder / "chat.txt").write_text(chat, encoding="utf-8")
    result = run("league chat.txt --history h.csv --time-limit 0 --threads 1", flags)
    assert result.status == 0, result.err
    return result.out


def test_the_terminal_shows_every_part(folder):
    chat = opening_with(A, "crane", range(15)) + scores(B, *[4] * 15) + scores(B, 4)
    chat += message(C, 3, 2, ["GGGGY", "GGGGG"])
    text = command(folder, chat)
    for part in ("Standings: 15 days", "Head to head", "CRANE", "tarse", "31 counted, 1 repeat."):
        assert part in text
    assert "(Player C, #3): counted, but the grid is probably another day's" in text
    assert "(Player B, #0)" in command(folder, chat, "--uncounted")
    assert command(folder, chat, "--summary") == league(chat).summary.replace("±", "+/-") + "\n"
    assert (
        command(folder, chat, "--from 2022-01-01")
        == "0 counted, 31 outside the days chosen, 1 repeat.\n"
    )


def test_names_stay_text(folder):
    names = ["=1+1", "+44 7700 900000", '@a,"b"', "[bold]x", "a\x9b31m\u202eb\x7f", "名前" * 20]
    chat = "".join(scores(name, 3, 4, 4) + scores(name, 3) for name in names)
    rows = list(csv.DictReader(io.StringIO(command(folder, chat, "--csv"))))
    assert {"'=1+1", "'+44 7700 900000", '\'@a,"b"', "[bold]x"} < {row["name"] for row in rows}
    assert [row["is_solver"] for row in rows] == ["False"] * 6 + ["True"]
    for flags in ("", "--summary", "--uncounted", "--csv", "--json"):
        text = command(folder, chat, flags)
        assert "[bold]x" in text
        assert text.replace("\n", "").isprintable()


def test_refusals(folder):
    (folder / "chat.txt").write_text(f"{A}: good morning\n")
    assert "has no result like" in refusal("league chat.txt")["message"]
    (folder / "chat.txt").write_text(f"{A}: Wordle 3 9/6\n")
    assert "on line 1, " in refusal("league chat.txt")["message"]
    assert (
        "--from 2022-01-02 is after --to"
        in (refusal("league chat.txt --from 2022-01-02 --to 2022-01-01")["message"])
    )
    assert run("league chat.txt --summary --csv").status == 2
    (folder / "chat.txt").write_text(scores(A, 3))
    assert reply("league chat.txt")["players"][0]["opener"] is None
    assert "tarse history sync" in run("league chat.txt").err
