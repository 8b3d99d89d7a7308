"""Whose work gmscreen uses, for the About box, NOTICES.md and the bundle's licences."""

import tomllib
from typing import Any, NamedTuple

from gmscreen import paths
from gmscreen.text.messages import Bilingual


class Link(NamedTuple):
    text: str
    url: str


class Work(NamedTuple):
    """`packages` are the distributions that it is installed as."""

    home: Link
    by: str
    licences: list[Link]
    use: Bilingual
    packages: list[str]


class Section(NamedTuple):
    title: Bilingual
    works: list[Work]
    notes: list[Bilingual]


class Credits(NamedTuple):
    unofficial: Bilingual
    sections: list[Section]


def read_credits() -> Credits:
    table = tomllib.loads(paths.resource("credits.toml").read_text(encoding="utf-8"))

    def text(row: dict[str, Any]) -> Bilingual:
        return Bilingual(row["en"], row["es"])

    def work(row: dict[str, Any]) -> Work:
        licences = [Link(name, table["licences"][name]) for name in row["licences"]]
        home = Link(row["name"], row["url"])
        return Work(home, row["by"], licences, text(row), row.get("packages", []))

    sections = [
        Section(text(row), list(map(work, row["works"])), list(map(text, row["notes"])))
        for row in table["sections"]
    ]
    return Credits(text(table["unofficial"]), sections)
