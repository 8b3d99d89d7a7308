import pytest

from tests.rules.table import Table


@pytest.fixture
def table():
    """A, B, C and D in that order, on B's turn in round 1."""
    table = Table()
    for name, initiative in zip("ABCD", (40, 30, 20, 10), strict=True):
        table.add(name, initiative=initiative)
    table.start()
    table.next()
    return table
