"""The steps of a guided creation, as the cards of a sheet, and what editing them does."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gmscreen.rules.chronicle import cards, editing, quality_form
from gmscreen.rules.chronicle.abilities import (
    LANGUAGE,
    abilities,
    ability_name,
    groups,
    languages,
    specialty_name,
)
from gmscreen.rules.chronicle.derived import LABELS
from gmscreen.rules.chronicle.gear import kinds, named_value
from gmscreen.rules.chronicle.making import budgets
from gmscreen.rules.chronicle.making.ages import ages
from gmscreen.rules.chronicle.making.draft import MOST_OF_A_WARE, Draft, Ware
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.npcs.generator import OLDEST
from gmscreen.rules.npcs.naming import styles
from gmscreen.rules.sheets import Row, Section
from gmscreen.text import Text, labelled, msg, pmsg, render, sort_key

AGE_DICE = "3d6"
_HIGHEST = 9


class Step(NamedTuple):
    id: str
    title: Text
    hint: Text
    sections: Callable[[Draft], tuple[Section, ...]]
    warnings: Callable[[Draft], Iterator[Text]]


def edit(draft: Draft, field_id: str, value: FieldValue) -> Draft:
    kind, _, key = field_id.partition(":")
    match kind:
        case "name" | "player" | "gender" | "realm" | "years" | "gold" | "sundries":
            return draft.checked_copy(**{kind: value})
        case "age":
            first, last = next(age.years for age in ages() if age.id == value)
            return draft.evolve(years=min((first + last + 1) // 2, first + 10))
        case "buy" if value:
            return _with_ware(draft, str(value), draft.bought.get(str(value), 0) + 1)
        case "buy":
            return draft
        case "bought":
            return _with_ware(draft, key, int(value))
    return draft.evolve(sheet=editing.edit(draft.sheet, field_id, value))


def gold_attempt(draft: Draft) -> Attempt:
    return ability_attempt(draft.sheet, "status", "", msg("Starting gold"))


def _with_ware(draft: Draft, key: str, count: int) -> Draft:
    """A second suit of armour, or a second mount, takes the place of the first."""
    market = draft.market()
    bought, slot = dict(draft.bought), market[key].slot
    if slot != "weapons":
        bought = {k: n for k, n in bought.items() if k not in market or market[k].slot != slot}
    bought[key] = min(count, _most_of(slot))
    return draft.evolve(bought={k: n for k, n in bought.items() if n})


def _most_of(slot: str) -> int:
    return MOST_OF_A_WARE if slot == "weapons" else 1


def _who(draft: Draft) -> tuple[Section, ...]:
    age = draft.age
    genders = (Choice("masculine", msg("Man")), Choice("feminine", msg("Woman")))
    realms = (Choice("", msg("Any realm")), *styles())
    name = Field("name", msg("Name"), "text", draft.name)
    who = (
        Row("", (name,), "name", msg("Make up")),
        Row("", (Field("player", msg("Player"), "text", draft.player),)),
        Row("", (Field("gender", msg("Gender"), "choice", draft.gender, choices=genders),)),
        Row("", (Field("realm", msg("Realm"), "choice", draft.realm, choices=realms),)),
    )
    spans = tuple(Choice(a.id, a.label) for a in ages())
    years = Field("years", pmsg("of age", "Years"), "number", draft.years, maximum=OLDEST)
    how_old = (
        Row("", (Field("age", msg("Age"), "choice", age.id, choices=spans),), "age", AGE_DICE),
        Row(years.label, (years,)),
    )
    given = (
        (msg("XP for abilities"), age.ability_experience),
        (msg("Top rank"), age.top_rank),
        (msg("XP for specialties"), age.specialty_experience),
        (msg("Destiny points"), age.destiny),
        (msg("Most benefits"), age.benefits),
        (msg("Compulsory drawbacks"), age.drawbacks),
        (msg("Compulsory flaws"), age.flaws),
    )
    return (
        Section(msg("Character"), who),
        Section(msg("Age"), how_old),
        Section(age.name, tuple(Row(labelled(what, str(n))) for what, n in given)),
    )


def _abilities(draft: Draft) -> tuple[Section, ...]:
    sheet = draft.sheet

    def rank(key: str) -> Row:
        name = msg("Common Tongue") if key == LANGUAGE else ability_name(key)
        cost = budgets.cost_of(sheet.rank(key) - DEFAULT_RANK)
        return _costing(name, cost, f"ability:{key}", sheet.rank(key), least=1)

    spoken = (
        _costing(specialty_name(LANGUAGE, key), budgets.cost_of(n), f"language:{LANGUAGE}:{key}", n)
        for key, n in sheet.languages.items()
    )
    examples = ", ".join(map(render, languages().values()))
    adder = Field("new_language", msg("Add a language"), "text", "", hint=examples)
    rest = [a for a in abilities().values() if a.id not in ("status", LANGUAGE)]
    return (
        Section(msg("Status comes first"), (rank("status"),)),
        *(
            Section(name, tuple(rank(a.id) for a in rest if a.group == group))
            for group, name in groups().items()
        ),
        Section(msg("Languages"), (rank(LANGUAGE), *spoken), (adder,)),
    )


def _costing(name: Text, cost: int, field_id: str, value: int, least: int = 0) -> Row:
    label = msg("{name} ({n} XP)", name=name, n=cost) if cost else name
    return Row(label, (Field(field_id, name, "number", value, least, _HIGHEST),))


def _specialties(draft: Draft) -> tuple[Section, ...]:
    sheet, sections = draft.sheet, []
    for group, name in groups().items():
        rows = []
        for key in (a.id for a in abilities().values() if a.group == group and a.specialties):
            rows.append(Row(named_value(ability_name(key), sheet.rank(key)), style="strong"))
            for detail, dice in sheet.specialties.get(key, {}).items():
                row = _costing(specialty_name(key, detail), 0, f"specialty:{key}:{detail}", dice)
                rows.append(row._replace(style="nested"))
        sections.append(Section(name, tuple(rows), (cards.specialty_adder(sheet, group),)))
    return tuple(sections)


def _qualities(draft: Draft) -> tuple[Section, ...]:
    return quality_form.section(draft.sheet), _result(draft)


def _gear(draft: Draft) -> tuple[Section, ...]:
    gold = Field("gold", msg("Gold dragons"), "number", draft.gold, maximum=999)
    sundries = Field("sundries", msg("Their cost in stags"), "number", draft.sundries, 0, 99_999)
    purse = (
        Row(gold.label, (gold,), "gold", gold_attempt(draft).notation),
        Row("", (Field("belongings", msg("Other belongings"), "text", draft.sheet.belongings),)),
        Row(sundries.label, (sundries,)),
    )
    stalls = []
    for kind in kinds():
        wares = {key: ware for key, ware in draft.market().items() if ware.slot == kind.slot}
        rows = tuple(
            Row(
                _priced(wares[key]),
                (
                    Field(
                        f"bought:{key}", wares[key].item.name, "number", n, 0, _most_of(kind.slot)
                    ),
                ),
            )
            for key, n in draft.bought.items()
            if key in wares
        )
        offered = [Choice(key, _priced(ware)) for key, ware in wares.items()]
        offered.sort(key=lambda choice: sort_key(render(choice.label)))
        buy = Field(f"buy:{kind.slot}", msg("Buy…"), "choice", "", choices=tuple(offered))
        stalls.append(Section(kind.label, rows, (buy,)))
    return Section(msg("Starting gold"), purse), *stalls, _result(draft)


def _priced(ware: Ware) -> Text:
    return msg("{name} ({detail})", name=ware.item.name, detail=ware.price)


def _result(draft: Draft) -> Section:
    sheet = budgets.finished(draft)
    keys = ("health", "guarded_defence", "protection", "intrigue_defence", "composure", "movement")
    values = [(LABELS[key], sheet.value(key)) for key in keys]
    values.append((msg("Destiny points"), sheet.destiny_points))
    return Section(msg("So far"), tuple(Row(labelled(name, str(n))) for name, n in values))


STEPS = (
    Step(
        "who",
        msg("Name and age"),
        msg("Choose the age or roll it. It sets every budget."),
        _who,
        lambda _: iter(()),
    ),
    Step(
        "abilities",
        msg("Abilities"),
        msg(
            "Rank 3 costs 10 XP and each further rank 30, as does a new language from rank 1. "
            "Lowering one ability to 1 gives 50. Status has no top rank."
        ),
        _abilities,
        budgets.ability_warnings,
    ),
    Step(
        "specialties",
        msg("Specialties"),
        msg("Each bonus die costs 10 XP, up to the ability's rank."),
        _specialties,
        budgets.specialty_warnings,
    ),
    Step(
        "qualities",
        msg("Qualities"),
        msg("A benefit ties up a destiny point. A voluntary drawback or flaw gives one."),
        _qualities,
        budgets.quality_warnings,
    ),
    Step(
        "gear",
        msg("Gear"),
        msg("The gold is a Status test. Prices are in silver stags, at 210 to the dragon."),
        _gear,
        budgets.gear_warnings,
    ),
)
