"""Making the party together: scores, classes, and who does what."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmscreen.rules.dice import DiceSource, Expression, Pool, Purpose
from gmscreen.rules.fields import Choice, whole_number
from gmscreen.rules.marca import gear
from gmscreen.rules.marca.bands import range_text
from gmscreen.rules.marca.classes import all_classes, class_choices
from gmscreen.rules.marca.loot import shop
from gmscreen.rules.marca.scores import (
    DEFAULT_SCORE,
    HIGHEST_SCORE,
    LOWEST_SCORE,
    score_names,
    scores_text,
)
from gmscreen.rules.marca.sheet import FEARLESS, MarcaSheet
from gmscreen.rules.marca.spells import slots
from gmscreen.rules.preparation import Finding
from gmscreen.text import Message, Text, msg, pmsg


class Duty(NamedTuple):
    id: str
    label: Text
    plural: Text
    least: int
    most: int | None = None

    @property
    def quota(self) -> Text:
        if self.most is None:
            return msg("at least {n}", n=self.least)
        return range_text(self.least, self.most)

    def allows(self, count: int) -> bool:
        return self.least <= count and (self.most is None or count <= self.most)


ANYONES_DUTY = "damage"
DUTIES = (
    Duty("tank", msg("Tank"), msg("Tanks"), 1, 2),
    Duty("healer", msg("Healer"), msg("Healers"), 0, 2),
    Duty(ANYONES_DUTY, msg("Damage dealer"), msg("Damage dealers"), 1),
)


def scores() -> tuple[Choice, ...]:
    return tuple(Choice(*score) for score in score_names().items())


def score_dice() -> Expression:
    return Expression((Pool(4, 6, keep=3),))


def classes() -> tuple[Choice, ...]:
    return class_choices()


def class_objection(class_id: str, scores: Mapping[str, int]) -> Message | None:
    chosen = all_classes()[class_id]
    if unmet := chosen.unmet_needs(scores):
        return msg("{name}: needs at least {scores}.", name=chosen.name, scores=scores_text(unmet))
    return None


def duties(class_id: str) -> tuple[Choice, ...]:
    open_to = (all_classes()[class_id].duty, ANYONES_DUTY)
    return tuple(Choice(duty.id, duty.label) for duty in DUTIES if duty.id in open_to)


def classes_for(duty: Duty) -> tuple[Text, ...]:
    if duty.id == ANYONES_DUTY:
        return (pmsg("class", "Any"),)
    return tuple(each.name for each in all_classes().values() if each.duty == duty.id)


def review(members: Sequence[tuple[str, str]]) -> tuple[Finding, ...]:
    """Someone in a duty that is closed to their class is reported, and does not fill it."""
    findings = []
    for duty in DUTIES:
        takers = [class_id for class_id, duty_id in members if duty_id == duty.id]
        fit = [c for c in takers if any(open_duty.id == duty.id for open_duty in duties(c))]
        text = msg(
            "{duty}: {count} (must be {quota})", duty=duty.plural, count=len(fit), quota=duty.quota
        )
        findings.append(Finding(text, duty.allows(len(fit))))
        if len(fit) < len(takers):
            text = msg("{duty}: only {classes}", duty=duty.plural, classes=classes_for(duty))
            findings.append(Finding(text, False))
    return tuple(findings)


def create(
    class_id: str, scores: Mapping[str, int], dice: DiceSource, *, with_gold: bool = False
) -> MarcaSheet:
    """Heroes are fearless: their players decide when they run."""
    chosen = all_classes()[class_id]
    checked = {
        key: whole_number(scores.get(key, DEFAULT_SCORE), name, LOWEST_SCORE, HIGHEST_SCORE)
        for key, name in score_names().items()
    }
    label = msg("Hit die")
    roll = dice.roll(Expression((Pool(1, chosen.hit_die),)), Purpose("health", label))
    face = whole_number(roll.total, label, 1, chosen.hit_die)
    sheet = MarcaSheet(class_id=class_id, scores=checked, hit_rolls=(face,), morale=FEARLESS)
    if with_gold:
        return slots.filled(sheet.evolve(coin=shop.starting_gold(dice)))
    for slot, ids in chosen.kit.items():
        sheet = sheet.with_gear(slot, tuple(gear.catalogue(slot)[key] for key in ids))
    return slots.filled(sheet.evolve(items=shop.kit_items(sheet)))
