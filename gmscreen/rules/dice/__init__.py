"""Dice in separate stages: parse, roll, judge, explain, and work out the odds."""

from gmscreen.rules.dice.expression import (
    ChronicleTest,
    DiceError,
    Expression,
    Pool,
    Position,
    TargetDie,
)
from gmscreen.rules.dice.notation import parse
from gmscreen.rules.dice.rolling import Die, Roll, Throw
from gmscreen.rules.dice.sources import DiceSource, Purpose, RandomDice, TypedDice, read_faces
from gmscreen.rules.dice.verdict import HouseRules, Verdict, judge

__all__ = [
    "ChronicleTest",
    "DiceError",
    "DiceSource",
    "Die",
    "Expression",
    "HouseRules",
    "Pool",
    "Position",
    "Purpose",
    "RandomDice",
    "Roll",
    "TargetDie",
    "Throw",
    "TypedDice",
    "Verdict",
    "judge",
    "parse",
    "read_faces",
]
