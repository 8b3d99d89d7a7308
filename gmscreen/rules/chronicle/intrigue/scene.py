"""What the tracker and its panels say and show of an intrigue."""

from collections.abc import Iterator, Mapping

from gmscreen.rules.chronicle import destiny_column, health
from gmscreen.rules.chronicle.derived import derived_value
from gmscreen.rules.chronicle.intrigue import (
    attempts,
    dispositions,
    endings,
    memos,
    parts,
    techniques,
)
from gmscreen.rules.chronicle.intrigue.odds import guard
from gmscreen.rules.chronicle.intrigue.parts import GOAL, KIND, OBJECTIVE, SIDE, label_of
from gmscreen.rules.chronicle.sheet import FRUSTRATION, ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Fight, Outcome
from gmscreen.rules.combat.action_odds import Guard
from gmscreen.rules.combat.scenes import Scene
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.fields import Field, FieldValue
from gmscreen.rules.sheets import Derived, Sheet
from gmscreen.text import Message, Text, labelled, msg, nmsg, pmsg


class Intrigue(Scene):
    id = parts.INTRIGUE
    name = msg("Intrigue")
    start = msg("Start the intrigue")
    end = msg("End the intrigue")
    reset = msg("Reset the intrigue")
    was_reset = msg("The intrigue is reset")
    before = msg("Before the intrigue")
    target = msg("To whom")
    not_started = msg("The intrigue has not started.")
    already_started = msg("The intrigue has already started.")
    gauge = msg("Composure")
    harm = msg("Lose Composure")
    mend = pmsg("Composure", "Regain")
    tactics = msg("Each picks an opponent at random, and uses their best technique on them.")
    rounds_a_minute = 1
    is_bodily = False
    parts = (OBJECTIVE, SIDE)
    compared = techniques.TECHNIQUE

    def round_title(self, number: int) -> Message:
        return msg("Exchange {number}", number=number)

    def ended_after(self, rounds: int) -> Message:
        return nmsg(
            "The intrigue ends after {n} exchange", "The intrigue ends after {n} exchanges", rounds
        )

    def taking(self, name: str, amount: int) -> Message:
        return msg("{name} loses {amount} Composure", name=name, amount=amount)

    def glance(self, sheets: object, sheet: Sheet) -> tuple[Derived, ...]:
        assert isinstance(sheet, ChronicleSheet)
        defence = derived_value(sheet, "intrigue_defence")
        short = pmsg("intrigue defence", "Def.")
        return derived_value(sheet, "composure"), defence._replace(abbreviation=short)

    def guard(self, odds: object, fight: Fight, target: Combatant, rules: HouseRules) -> Guard:
        return guard(target, rules, fight)

    def columns(self, combatant: Combatant) -> tuple[Field, ...]:
        frustration = sheet_of(combatant).mark(FRUSTRATION)
        full_name = health.MARK_LABELS[FRUSTRATION]
        return (
            Field(FRUSTRATION, msg("Frust."), "number", frustration, hint=full_name),
            OBJECTIVE._replace(value=parts.objective_of(combatant)),
            destiny_column.of(combatant),
        )

    def with_value(self, combatant: Combatant, field_id: str, value: FieldValue) -> Combatant:
        if field_id == FRUSTRATION:
            return combatant.evolve(sheet=sheet_of(combatant).with_mark(FRUSTRATION, int(value)))
        if field_id == destiny_column.FIELD.id:
            return destiny_column.edited(combatant, int(value))
        return super().with_value(combatant, field_id, value)

    def terms(self, fight: Fight) -> tuple[Field, ...]:
        kind = parts.chosen(KIND, fight.tracker.terms.get(KIND.id))
        if kind != parts.COMPLEX:
            return (KIND._replace(value=kind),)
        points = (
            Field(
                endings.POINTS + side,
                label_of(SIDE, side),
                "number",
                endings.points(fight, side),
                hint=msg("Victory points"),
            )
            for side in endings.sides(fight)
        )
        return (KIND._replace(value=kind), GOAL._replace(value=endings.goal(fight)), *points)

    def tags(self, fight: Fight, combatant: Combatant) -> tuple[Text, ...]:
        side = parts.side_of(combatant)
        own_side = (labelled(SIDE.label, label_of(SIDE, side)),) if side != combatant.side else ()
        return (*own_side, *(_effects(fight, combatant) if combatant.memo else ()))

    def known_of(self, fight: Fight, combatant: Combatant) -> tuple[Text, ...]:
        key = memos.HAS_READ + combatant.id
        readers = [
            c for c in fight.in_order() if key in c.memo and c.side == "party" and not c.hidden
        ]
        if not readers or combatant.side == "party":
            return ()
        felt = (
            msg(
                "{disposition} towards {name}",
                disposition=dispositions.named(dispositions.rating(combatant, reader)),
                name=reader.public_name or reader.name,
            )
            for reader in readers
        )
        return (
            labelled(OBJECTIVE.label, label_of(OBJECTIVE, parts.objective_of(combatant))),
            *felt,
        )

    def figures(self, fight: Fight, combatant: Combatant) -> Mapping[str, object]:
        sheet, others = sheet_of(combatant), (c for c in fight.in_order() if c is not combatant)
        return {
            "composure": sheet.composure_left,
            "max_composure": sheet.value("composure"),
            "frustration": sheet.mark(FRUSTRATION),
            "objective": parts.objective_of(combatant),
            "side": parts.side_of(combatant),
            "dispositions": {c.name: dispositions.rating(combatant, c) for c in others},
        }

    def side_of(self, combatant: Combatant) -> str:
        return parts.side_of(combatant)

    def most_rounds(self, fight: Fight) -> int | None:
        return 1 if parts.kind_of(fight) == parts.SIMPLE else None

    def opening(self, fight: Fight) -> Fight:
        return endings.opening(fight)

    def closing(self, fight: Fight) -> Outcome:
        return endings.closing(fight)


def _effects(fight: Fight, combatant: Combatant) -> Iterator[Text]:
    now = parts.exchange(fight)
    if memos.of(combatant, memos.WITHDRAWN) >= now:
        yield pmsg("intrigue", "Withdraw")
    elif memos.of(combatant, memos.FAST_TALKED) >= now:
        yield msg("Fast Talk")
    if technique := techniques.imposed(fight, combatant) or techniques.imposed(fight, combatant, 1):
        yield msg("Must use {technique}", technique=technique.name)
    if memos.of(combatant, memos.CONSIDERED) >= now:
        yield msg("{name} {value}", name=msg("Consider"), value=f"+{attempts.CONSIDER_BONUS_DICE}B")
    if aid := memos.of(combatant, memos.AID):
        yield msg("{name} {value}", name=pmsg("intrigue", "Assist"), value=f"+{aid}")
    if pool := memos.of(combatant, memos.BREEDING):
        yield msg("{name} {value}", name=msg("Breeding"), value=f"{pool}B")
    for key in combatant.memo:
        if key.startswith(memos.HAS_READ) and (
            read := fight.combatants.get(key.removeprefix(memos.HAS_READ))
        ):
            yield msg("+1D on {name}", name=read.name)
