"""Whatever a release gave a program, this code gives too. It may add keys."""

import json
import re
import subprocess
import sys

import pytest
from command_line import tarse

from release import programs

# Only the type of a value is kept where its place matches one of these.
FREE = (
    r"\.(message|notes|summary|description|balance)\b|\.problems\[",  # prose for people
    r"\.seconds$",
    r"\.(optimal|hard)\.",  # what the forecast decides
    # These meanings changed in 3.0.0: see the changelog.
    r"hint.*\.(letter|place|word)$",
    r"\.skill$",
    r"--all --max-guesses 3: \.json\.openers.*\.word$",  # none of these wins every game
)


def assert_kept(old, new, place=""):
    if isinstance(old, dict):
        for key, value in old.items():
            assert key in new, f"{place}.{key} is gone"
            assert_kept(value, new[key], f"{place}.{key}")
    elif re.search("|".join(FREE), place) or (old is None and place.endswith(".number")):
        assert old is None or type(new) is type(old), place
    elif isinstance(old, list):
        assert len(new) == len(old), place
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_kept(*pair, f"{place}[{index}]")
    else:
        assert new == (pytest.approx(old) if isinstance(old, float) else old), place


def assert_all_kept(places, olds, news):
    """It names every program that differs, and not just the first."""
    differences = []
    for place, old, new in zip(places, olds, news, strict=True):
        try:
            assert_kept(programs.shortened(old), programs.shortened(new), f"{place}: ")
        except AssertionError as difference:
            differences.append(str(difference))
    assert not differences, "\n".join(differences)


@pytest.fixture(params=[1, 2])
def release(request, tmp_path, monkeypatch):
    programs.write_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    return request.param


def test_the_comparison_notices_a_lost_key_or_a_changed_value():
    for new in ({"moves": [{}]}, {"moves": [{"luck": 1.5}]}, {"moves": []}):
        with pytest.raises(AssertionError):
            assert_all_kept(["review"], [{"moves": [{"luck": 1.0}]}], [new])


def test_the_commands_and_then_the_routes(release):
    """In this order, as later programs read what earlier ones stored."""
    given, recorded = programs.programs_of(release), programs.recording_of(release)
    runs = (tarse(command, "--json") for command in given["COMMANDS"])
    replies = [{"status": run.status, "json": run.json} for run in runs]
    with programs.serving(sys.executable) as ask:
        replies += [ask(*request) for request in given["REQUESTS"]]
    places = given["COMMANDS"] + given["REQUESTS"]
    assert_all_kept(places, recorded["commands"] + recorded["requests"], replies)


def test_each_flag(release):
    for command, flags in programs.recording_of(release)["flags"].items():
        assert flags
        assert set(programs.flags_in(tarse(command, "--help").out)) >= set(flags), command


@pytest.mark.parametrize("release", [2], indirect=True)
def test_each_column_of_a_table(release):
    for command, columns in programs.recording_of(release)["columns"].items():
        assert set(programs.columns_in(tarse(command, "--csv").out)) >= set(columns), command


def test_the_library(release):
    command = [sys.executable, programs.HERE / f"library_{release}.py"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    old, new = programs.recording_of(release)["library"], json.loads(run.stdout)
    assert_all_kept(old, old.values(), [new[key] for key in old])
