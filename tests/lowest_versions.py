"""`make check-lowest` really runs on the floors of pyproject.toml."""

import re
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DECLARED = [
    *PYPROJECT["project"]["dependencies"],
    *(each for extra in PYPROJECT["project"]["optional-dependencies"].values() for each in extra),
    *PYPROJECT["dependency-groups"]["build"],
]


@pytest.mark.parametrize("declared", [each for each in DECLARED if "win32" not in each])
def test_the_floor_is_installed(declared):
    requirement = Requirement(declared)
    (floor,) = (each.version for each in requirement.specifier if each.operator == ">=")
    assert Version(version(requirement.name)) == Version(floor), "run `make lock`"


def test_the_lowest_cython_is_the_one_that_built_the_engine():
    locked = (ROOT / "requirements/run.txt").read_text(encoding="utf-8")
    assert re.search(r"(?m)^cython==(\S+)", locked)[1] == version("Cython"), "raise its floor"
