import re
import runpy
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from gmscreen.text.credits import read_credits

ROOT = Path(__file__).parents[2]


def test_exactly_the_runtime_dependencies_are_credited():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    locked = set(re.findall(r"^([\w-]+)==", (ROOT / "requirements.lock").read_text(), re.M))
    works = [work for section in read_credits().sections for work in section.works]
    assert {package for work in works for package in work.packages} == declared | locked


def test_the_notices_file_says_what_the_credits_say():
    tool = runpy.run_path(str(ROOT / "packaging" / "notices.py"))
    assert tool["NOTICES"].read_text(encoding="utf-8") == tool["notices"]()
