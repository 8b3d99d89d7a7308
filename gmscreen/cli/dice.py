"""`roll` and `odds`, which load neither Qt nor SQLModel."""

import random
from argparse import Namespace

from gmscreen.cli.output import report
from gmscreen.rules.dice import RandomDice, TypedDice, judge, parse, read_faces
from gmscreen.rules.dice.odds import chance_of_success, distribution
from gmscreen.rules.events import free_roll
from gmscreen.text import tr
from gmscreen.text.language import decimal, percent


def roll(options: Namespace) -> None:
    expression = parse(" ".join(options.expression))
    faces = () if options.faces is None else read_faces(options.faces)
    dice = TypedDice(faces, others=RandomDice(random.Random(options.seed)))
    event = free_roll(expression, dice, frozenset())
    dice.finish()
    result = event.working[0].roll
    assert result
    data: dict[str, object] = {"total": result.total, "faces": result.faces}
    if expression.difficulty is not None:
        data |= judge(expression, result, expression.difficulty, frozenset())._asdict()
    report(options, data, "\n".join(event.lines()))


def odds(options: Namespace) -> None:
    expression = parse(" ".join(options.expression))
    totals = distribution(expression)
    data = {"mean": totals.mean}
    lines = [tr("Mean: {mean}", mean=decimal(totals.mean))]
    if options.at_least is not None:
        data["probability"] = chance = totals.at_least(options.at_least)
        lines.append(
            tr("{total} or more: {chance}", total=options.at_least, chance=percent(chance))
        )
    elif (difficulty := expression.difficulty) is not None:
        data["probability"] = chance = chance_of_success(expression, difficulty, frozenset())
        lines.append(
            tr("Against {difficulty}: {chance}", difficulty=difficulty, chance=percent(chance))
        )
    report(options, {key: round(value, 12) for key, value in data.items()}, "\n".join(lines))
