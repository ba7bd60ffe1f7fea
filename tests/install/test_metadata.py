"""What the package says of itself is true."""

import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PAGE_NOTICES = ROOT / "src/tarse/server/static/licenses.txt"


def test_the_changelog_starts_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.search(r"(?m)^## (\S+)", changelog)[1] == PROJECT["version"]


def test_every_notice_is_a_licence_file():
    declared = {path for pattern in PROJECT["license-files"] for path in ROOT.glob(pattern)}
    notices = {*ROOT.glob("src/tarse/**/LICENSE*"), *ROOT.glob("src/tarse/**/CREDITS*")}
    assert declared == {ROOT / "LICENSE", *notices}


@pytest.mark.skipif(not PAGE_NOTICES.exists(), reason="needs the built page: run `make test`")
def test_the_licences_of_the_page_are_declared():
    notices = PAGE_NOTICES.read_text(encoding="utf-8")
    licences = set(re.findall(r"(?m)^## .* \((.+)\)$", notices))
    assert "OFL-1.1" in licences
    assert licences <= set(PROJECT["license"].split(" AND "))
    font = (ROOT / "src/tarse/server/LICENSE-font.txt").read_text(encoding="utf-8")
    assert font.strip() in notices
