import datetime
import math
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_days import made_up_history

from tarse.engine.position import opening_position, position_after
from tarse.forecast.appeal import word_traits
from tarse.forecast.fits import REPEATS_FROM, bundled_fits
from tarse.forecast.model import FLOOR, forecast
from tarse.forecast.word_sets import daily_set
from tarse.history.answers import BUNDLED_THROUGH, History, behind_notices
from tarse.rules.calendar import LAUNCH, ONE_DAY
from tarse.rules.moves import Move
from tarse.words.bundled import bundled_list, fixed_set
from tarse.words.word_set import fingerprint

CLASSIC = fixed_set("classic")
USED = set(bundled_list("past-answers"))
UNUSED = [word for word in CLASSIC.answers if word not in USED]
EXTRA = sorted(set(bundled_list("extended")) - set(CLASSIC.answers) - USED)
PLAIN_EXTRA = [word for word in EXTRA if not word.endswith("ed")]
DAY = datetime.date(2026, 6, 1)
LATER_DAY = datetime.date(2026, 11, 1)


def chances(history, day=DAY, fits=None):
    return dict(zip(CLASSIC.guesses, forecast(history, day, CLASSIC, fits), strict=True))


def ending(words, day=DAY):
    """A history of `words`, the last of them the day before `day`."""
    return History({day - ago * ONE_DAY: word for ago, word in enumerate(reversed(words), 1)})


def since_bundled(words):
    return ending(words[: (DAY - BUNDLED_THROUGH).days - 1])


def drawn(*stretches, day=LATER_DAY):
    """A history of stretches of (days, share of them off the list), from words never used."""
    draw = random.Random(0)
    listed, extra = (draw.sample(words, len(words)) for words in (UNUSED, PLAIN_EXTRA))
    words = []
    for days, share in stretches:
        for count in range(days):
            off_the_list = int((count + 1) * share) > int(count * share)
            words.append((extra if off_the_list else listed).pop())
    return ending(words, day)


def share_of(words, history, day=LATER_DAY):
    found = chances(history, day)
    return sum(found[word] for word in set(words) - set(history.days.values()))


@settings(max_examples=8)
@given(
    day=st.dates(datetime.date(2025, 9, 20), datetime.date(2026, 3, 1)),
    later=st.sampled_from([0, 1, 2, 30]),
    word=st.sampled_from(["cigar", "tarse", "zonal", "qqqqq"]),
)
def test_no_answer_of_the_day_or_later_changes_nyt_or_unused(day, later, word):
    days = made_up_history(day + 40 * ONE_DAY, day - 100 * ONE_DAY).days
    changed = History({**days, day + later * ONE_DAY: word})
    assert forecast(changed, day, CLASSIC) == forecast(History(days).before(day), day, CLASSIC)
    for name in ("nyt", "unused"):
        unchanged = daily_set(name, History(days), day)
        assert fingerprint(daily_set(name, changed, day)) == fingerprint(unchanged)


def test_yesterdays_answer_does_change_it():
    assert chances(ending(["zonal"]))["zonal"] < chances(History())["zonal"] / 10


@pytest.mark.parametrize("day", [LAUNCH, BUNDLED_THROUGH, DAY, datetime.date.max])
@pytest.mark.parametrize("history", [History(), ending(UNUSED), ending(UNUSED + EXTRA)])
def test_every_word_has_a_chance_and_plausible_ones_have_the_floor(history, day):
    found = chances(history, day)
    assert math.isclose(sum(found.values()), 1)
    assert min(found.values()) > 0
    assert min(found[word] for word in bundled_list("extended")) > 0.9 * FLOOR


def test_the_classes_come_in_the_order_of_the_real_game():
    found = chances(History(), LATER_DAY)
    assert found["river"] > found["agave"] > found["baked"] > found["aahed"]
    assert found["agave"] > found["books"]  # a plain plural, however common
    assert found["rebut"] > 3 * found["album"]  # used in 2021, and used later


def test_repeats_are_not_expected_before_they_began():
    def repeats(day):
        return sum(chance for word, chance in chances(History(), day).items() if word in USED)

    assert repeats(datetime.date(2026, 2, 1)) < 0.04 < 0.1 < repeats(datetime.date(2026, 2, 2))


def test_the_bundled_answers_count_only_once_all_are_past():
    assert "cigar" in daily_set("unused", History(), BUNDLED_THROUGH).answers
    assert "cigar" not in daily_set("unused", History(), BUNDLED_THROUGH + ONE_DAY).answers
    assert "guano" not in daily_set("known", History(), BUNDLED_THROUGH).answers
    early = chances(History(), BUNDLED_THROUGH)
    assert early["cigar"] > early["zonal"] / 3


def test_a_change_of_course_is_noticed_within_weeks():
    quiet = share_of(EXTRA, drawn((397, 0.08)))
    assert 0.05 < quiet < 0.13
    assert share_of(EXTRA, drawn((369, 0.08), (28, 0.5))) > 2 * quiet
    assert share_of(EXTRA, drawn((341, 0.08), (56, 0.5))) > 0.38
    assert share_of(EXTRA, drawn((271, 0.08), (70, 0.5), (56, 0.08))) < 0.2


def test_two_odd_days_in_a_quiet_year_move_little():
    assert share_of(EXTRA, drawn((395, 0.08), (2, 1))) < 1.3 * share_of(EXTRA, drawn((397, 0.08)))


def test_the_latest_fit_stands_in_for_days_that_the_history_lacks():
    usual = share_of(EXTRA, History())
    assert usual > 0.25
    last_week = drawn((7, 0))
    assert 0.7 * usual < share_of(EXTRA, last_week) < usual
    long_ago = drawn((150, 0), day=datetime.date(2026, 3, 1))
    assert share_of(EXTRA, long_ago) == pytest.approx(usual, rel=0.1)


@pytest.mark.parametrize(("left", "most"), [(100, 0.8), (10, 0.4), (1, 0.15), (0, 0)])
def test_the_list_loses_its_share_as_it_runs_out(left, most):
    words = random.Random(0).sample(UNUSED, len(UNUSED))[left:]
    for place, extra in zip(range(len(words), 0, -2), PLAIN_EXTRA, strict=False):
        words.insert(place, extra)
    day = BUNDLED_THROUGH + (len(words) + 1) * ONE_DAY
    assert most / 20 <= share_of(UNUSED, ending(words, day), day) <= most


@pytest.mark.parametrize("year", range(2026, 2036))
@pytest.mark.parametrize("history", [History(), drawn((397, 0.15))], ids=["none", "stopped"])
def test_no_regular_form_is_ever_among_the_likeliest(history, year):
    found = chances(history, datetime.date(year, 12, 1))
    likeliest = sorted(found, key=found.get, reverse=True)[:50]
    endings = {word for word in likeliest if re.search("[^e]ed$|[^aiosu]s$", word)}
    assert endings <= {"biped", "corps", "embed", "shred"}


def test_a_stale_forecast_fades_to_a_broad_one():
    found = chances(drawn((397, 0.15)), datetime.date(2035, 1, 1))
    assert max(found.values()) < 0.002
    assert found["river"] > found["ovoid"] > found["amped"]
    assert 0.5 < found["album"] / found["river"] < 2  # used, and perhaps not


def test_words_that_people_know_lead_and_touchy_ones_trail():
    found = chances(History(), BUNDLED_THROUGH + ONE_DAY)
    assert found["peeve"] > 2 * found["educe"]  # both are rare in books
    assert found["river"] > 2 * found["urine"]


def test_no_fit_is_used_before_its_date():
    fits = bundled_fits()
    assert [fit.date for fit in fits] == sorted(fit.date for fit in fits)
    assert {LAUNCH, REPEATS_FROM} < {fit.date for fit in fits}
    eve, history = fits[-1].date - ONE_DAY, ending(UNUSED[:50], fits[-1].date)
    assert chances(history, eve) == chances(history, eve, fits[:-1])
    assert chances(history, eve + ONE_DAY) != chances(history, eve + ONE_DAY, fits[:-1])


@pytest.mark.parametrize(
    ("word", "regular"),
    [
        *((word, True) for word in ("amped", "jaded", "vaped", "upped", "tried", "books", "menus")),
        *((word, False) for word in ("embed", "steed", "naked", "atlas", "loris", "chess")),
    ],
)
def test_regular_forms_are_told_from_look_alikes(word, regular):
    assert ("r" in word_traits()[word].flags) == regular


def test_unknown_days_have_probably_taken_the_likeliest_words():
    def lead(day):
        found = chances(History(), day)
        return found["river"] / found["ovoid"]

    assert lead(DAY + 200 * ONE_DAY) < lead(DAY) < lead(BUNDLED_THROUGH + ONE_DAY)


def test_known_sees_through_tomorrow_and_a_new_word_becomes_a_guess():
    history = History({DAY + ONE_DAY: "qqqqq", DAY + 2 * ONE_DAY: "tarse"})
    known = daily_set("known", history, DAY)
    assert known.uniform
    assert set(known.answers) == {*CLASSIC.answers, *USED, "qqqqq"}
    assert "qqqqq" in known.guesses
    assert "qqqqq" not in daily_set("nyt", history, DAY + ONE_DAY).guesses
    assert "qqqqq" in daily_set("nyt", history, DAY + 2 * ONE_DAY).answers


def test_unused_starts_again_when_the_list_runs_out():
    unused = daily_set("unused", ending(UNUSED), DAY)
    assert unused.answers == CLASSIC.answers
    assert unused.notes


def test_nyt_keeps_the_words_that_fixed_lists_lose():
    opening = opening_position(daily_set("nyt", History(), DAY))
    assert len(position_after(opening, Move("sease", "YYYYB"))) == 21
    left = position_after(position_after(opening, Move("salet", "BBBBB")), Move("hippo", "BGBBG"))
    assert len(left) == 18
    assert "gizmo" in left.candidates


def behind_notice(history, day):
    return next((each.message for each in behind_notices(history, day, stored=True)), None)


def test_how_far_behind():
    assert History().days_behind(BUNDLED_THROUGH) == 1563
    assert behind_notice(History(), BUNDLED_THROUGH + ONE_DAY) is None
    assert "243 days behind" in behind_notice(History({DAY - ONE_DAY: "zonal", DAY: "river"}), DAY)
    assert behind_notice(since_bundled(UNUSED), DAY) is None


def test_a_sync_is_advised_only_where_it_can_catch_up():
    assert "sync" in behind_notice(History(), LAUNCH + ONE_DAY)
    assert "sync" not in behind_notice(History(), datetime.date.max)


def test_every_valid_word_has_traits():
    assert sorted(word_traits()) == list(CLASSIC.guesses)
