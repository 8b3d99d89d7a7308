"""Rolls against a number on the sheet: saves, morale, searches and scores."""

from typing import NamedTuple

from gmscreen.rules.combat import Context
from gmscreen.rules.combat.chances import live
from gmscreen.rules.dice import Expression, Pool, Purpose, Verdict
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.rules.marca.classes import SEARCH_DIE
from gmscreen.rules.marca.formulas import labels
from gmscreen.rules.marca.scores import score_names
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.text import Text, labelled, msg

D20 = Pool(1, 20)
MORALE_DICE = Pool(2, 6)
MORALE = msg("Morale")
GM_MODIFIER = msg("GM's modifier")
SEARCHES = ("secret_doors", "traps")


def roll_with(
    name: str,
    label: Text,
    dice: Pool,
    modifiers: tuple[Modifier, ...],
    context: Context,
    purpose_id: str = "attack",
) -> Working:
    """A typed total stands for the roll whose purpose is "attack", in checks as in blows."""
    purpose = Purpose(purpose_id, labelled(name, label), name)
    roll = context.dice.roll(Expression((dice,), total_of(modifiers)), purpose)
    return Working(label, roll, modifiers)


class Trial(NamedTuple):
    """A roll that must reach `target` or, if `under`, not go over it."""

    label: Text
    dice: Pool
    target: int
    under: bool = False
    modifiers: tuple[Modifier, ...] = ()

    @property
    def caption(self) -> str:
        """What the dice themselves must show."""
        return f"{'≤' if self.under else '≥'}{self.target - total_of(self.modifiers)}"

    @property
    def chance(self) -> float:
        totals = live(Expression((self.dice,), total_of(self.modifiers)))
        return 1 - totals.at_least(self.target + 1) if self.under else totals.at_least(self.target)

    def helped_by(self, bonus: int) -> "Trial":
        """A positive bonus helps, whichever way the roll must go."""
        if self.under:
            return self._replace(target=self.target + bonus)
        return self._replace(modifiers=(*self.modifiers, Modifier(GM_MODIFIER, bonus)))

    def roll(self, name: str, context: Context) -> tuple[Verdict, Working]:
        working = roll_with(name, self.label, self.dice, self.modifiers, context)
        margin = working.total - self.target
        if self.under:
            margin = -margin
            working = working._replace(note=msg("needs {target} or less", target=self.target))
        return Verdict(margin >= 0, margin), working


def trial_of(sheet: MarcaSheet, check: str) -> Trial:
    """`check` is a score, "morale", or the derived id of a save or a search."""
    if check in score_names():
        return Trial(score_names()[check], D20, sheet.score(check), under=True)
    if check == "morale":
        return Trial(MORALE, MORALE_DICE, sheet.morale, under=True)
    if check in SEARCHES:
        sides = 100 if check == "traps" and sheet.finds_traps_by_percentage else SEARCH_DIE
        return Trial(labels()[check], Pool(1, sides), sheet.value(check), under=True)
    return Trial(labels()[check], D20, sheet.value(check), modifiers=sheet.save_modifiers(check))
