"""The conditions and traits that someone has, and what their rows say about each roll."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from gmscreen.rules.combat import (
    Combatant,
    Condition,
    ConditionRule,
    Context,
    Fight,
    Outcome,
    conditions,
    helpless,
)
from gmscreen.rules.events import Modifier
from gmscreen.rules.marca.figures import number_of
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Adjective, Bilingual, Text

_HELPLESS = {rule.id: rule for rule in (*helpless.RULES, *helpless.SPELLBOUND)}


class State(NamedTuple):
    """A condition or a trait. The keys of its `row` are listed at the top of conditions.toml."""

    id: str
    label: Text
    row: Mapping[str, Any]
    level: int = 1
    amount: int = 0

    def number(self, key: str, default: int = 0) -> int:
        return number_of(self.row.get(key, default), self.level, self.amount)


@cache
def condition_rules() -> dict[str, ConditionRule]:
    rules = {}
    for key, row in _conditions().items():
        line, name = name_of(row["line"]), name_of(row) if "en" in row else None
        shows_to = row.get("shows_to", "bearer")
        if name:
            label = Adjective(name, Bilingual(name.en, row.get("feminine", name.es)))
            rules[key] = ConditionRule(key, label, line, tuple(row.get("words", ())), shows_to)
        else:
            rules[key] = _HELPLESS[key]._replace(effect=line, shows_to=shows_to)
    return rules


def trait_rows() -> dict[str, Any]:
    return game_table("marca/traits.toml")


def innate(sheet: MarcaSheet) -> tuple[State, ...]:
    """The traits of a sheet and of its class."""

    def work_out() -> tuple[State, ...]:
        rows = trait_rows()
        ids = dict.fromkeys((sheet.class_id, *sheet.traits))
        own = (
            (k, rows[k], sheet.figures.get(k, rows[k].get("figure", 0))) for k in ids if k in rows
        )
        return tuple(State(k, name_of(row), row, sheet.rank, figure) for k, row, figure in own)

    return sheet.remembered((innate,), work_out)


def borne(combatant: Combatant) -> tuple[State, ...]:
    """Their traits and conditions. An aura's own condition adds nothing to the one who has it."""
    own = innate(sheet_of(combatant))
    if not combatant.conditions:
        return own
    auras = [state.row["aura"] for state in own if "aura" in state.row]
    return (*own, *(state for state in _from_conditions(combatant) if state.id not in auras))


def is_any(combatant: Combatant, traits: Collection[str]) -> bool:
    """Whether they are of any of these classes, or have any of these traits or conditions."""
    if "large" in traits and combatant.token and combatant.token.is_large:
        return True
    return sheet_of(combatant).class_id in traits or any(s.id in traits for s in borne(combatant))


def having(combatant: Combatant, key: str) -> State | None:
    return next((state for state in borne(combatant) if key in state.row), None)


def modifiers(combatant: Combatant, key: str) -> tuple[Modifier, ...]:
    """Each state's figure under that key, by name."""
    return tuple(Modifier(s.label, s.number(key)) for s in borne(combatant) if key in s.row)


def against_foe(combatant: Combatant, key: str, foe: Combatant) -> tuple[Modifier, ...]:
    """Each state's figure for the first of the foe's traits in its table under that key."""
    found = []
    for state in borne(combatant):
        figures = [n for trait, n in state.row.get(key, {}).items() if is_any(foe, (trait,))]
        found += [Modifier(state.label, number_of(n, state.level)) for n in figures[:1]]
    return tuple(found)


def scaled(combatant: Combatant, key: str, number: int) -> int:
    """A number of squares or attacks, after any percentages. Only 0% leaves less than 1."""
    for state in borne(combatant):
        if key in state.row and number:
            number = max(number * state.number(key) // 100, state.number(key) > 0)
    return number


def against(combatant: Combatant, key: str, tags: Collection[str]) -> list[State]:
    """The states whose list or table under that key names any of the tags."""
    return [s for s in borne(combatant) if any(tag in tags for tag in s.row.get(key, ()))]


def veil(target: Combatant, foe: Combatant) -> State | None:
    """What hides the target from that foe's kind."""
    hiding = (s for s in _from_conditions(target) if is_any(foe, s.row.get("unseen_by", ())))
    return next(hiding, None) if target.conditions else None


def overlooks(foe: Combatant, target: Combatant) -> bool:
    """Whether the foe does not go for the target. One strong enough to save against a veil does."""
    if not target.conditions:
        return False
    hiding = veil(target, foe)
    is_fooled = hiding and sheet_of(foe).rank < hiding.number("saves_from")
    return bool(is_fooled or having(target, "overlooked"))


def after(combatant: Combatant, happening: str) -> Combatant:
    """Without the conditions that end on a "hurt", an "attack" or a "cast"."""
    rows = _conditions() if combatant.conditions else {}
    for condition in combatant.conditions:
        if happening in rows.get(condition.id, {}).get("ends_on", ()):
            combatant = combatant.without(condition.id)
    return combatant


def ending_on(fight: Fight, bearer_id: str, happening: str, context: Context) -> Outcome:
    """Ends those conditions, and says so."""
    outcome, bearer = Outcome(fight), fight.combatants[bearer_id]
    left = after(bearer, happening)
    for key in (c.id for c in bearer.conditions if not left.has(c.id)):
        outcome = outcome.then(ended(outcome.fight, bearer_id, key, context))
    return outcome


def put_under(bearer: Combatant, condition: Condition) -> Combatant:
    """An enemy who can't be seen is hidden from the players, which the amount then records."""
    if "unseen" in _conditions().get(condition.id, {}) and bearer.side != "party":
        before = bearer.condition(condition.id)
        condition = condition.evolve(amount=before.amount if before else int(not bearer.hidden))
        bearer = bearer.evolve(hidden=True)
    return bearer.under(condition)


def ended(fight: Fight, bearer_id: str, condition_id: str, context: Context) -> Outcome:
    """Lifts a condition. One who was hidden only because of it comes back into sight."""
    bearer = fight.combatants[bearer_id]
    if any(s.id == condition_id and "unseen" in s.row and s.amount for s in borne(bearer)):
        fight = fight.replacing(bearer.evolve(hidden=False))
    return conditions.lift(fight, bearer_id, condition_id, context.system)


def with_one_fewer(combatant: Combatant, condition_id: str) -> Combatant:
    """Counts down a condition's amount, and ends it with the last."""
    condition = combatant.condition(condition_id)
    if condition and condition.amount > 1:
        return combatant.under(condition.evolve(amount=condition.amount - 1))
    return combatant.without(condition_id)


def id_of(condition: Condition) -> str:
    """The row that a condition stands for, however the GM worded it."""
    rule = None if condition.id in _conditions() else helpless.meant_by(condition.id)
    return rule.id if rule else condition.id


def _from_conditions(combatant: Combatant) -> Iterator[State]:
    rows, rules = _conditions(), condition_rules()
    for condition in combatant.conditions:
        if (key := id_of(condition)) in rows:
            label = rules[key].label.of(combatant.gender)
            yield State(key, label, rows[key], condition.level or 1, condition.amount)


def _conditions() -> dict[str, Any]:
    return game_table("marca/conditions.toml")
