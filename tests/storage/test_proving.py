"""A record is proved to read back, though what it shares with the last one is not reread."""

import json
from typing import Self

import pytest
from pydantic import NonNegativeInt, model_validator

from gmscreen.model.kind import KINDS, Kind
from gmscreen.rules.mentions import KIND_NAMES
from gmscreen.rules.values import Value
from gmscreen.storage.proving import proved_json
from gmscreen.text import msg

READ = []


class Sheep(Value):
    tag: NonNegativeInt

    @model_validator(mode="before")
    @classmethod
    def _note(cls, data):
        READ.extend([data["tag"]] if isinstance(data, dict) else [])
        return data


class Flock(Value):
    sheep: tuple[Sheep, ...]

    @model_validator(mode="after")
    def _are_in_order(self) -> Self:
        if (tags := [each.tag for each in self.sheep]) != sorted(set(tags)):
            raise ValueError("out of order")
        return self


FLOCK = Flock(sheep=tuple(Sheep(tag=10 * n) for n in range(20)))


@pytest.fixture
def kind():
    yield Kind("flock", Flock, msg("Flock"))
    del KINDS["flock"]
    KIND_NAMES.remove("flock")


def retagged(tags):
    sheep = (each.evolve(tag=tags[n]) if n in tags else each for n, each in enumerate(FLOCK.sheep))
    return FLOCK.evolve(sheep=tuple(sheep))


def test_only_the_new_items_are_reread_and_all_are_written(kind):
    READ.clear()
    body = proved_json(kind, retagged({3: 31, 19: 191}), FLOCK)
    assert READ == [31, 191]
    tags = [10 * n + (n in (3, 19)) for n in range(20)]
    assert json.loads(body) == {"sheep": [{"tag": tag} for tag in tags]}


@pytest.mark.parametrize("tags", [{0: -1}, {3: 40}], ids=["in an item", "between items"])
def test_a_fault_is_still_found(kind, tags):
    with pytest.raises(ValueError, match="validation error"):
        proved_json(kind, retagged(tags), FLOCK)
