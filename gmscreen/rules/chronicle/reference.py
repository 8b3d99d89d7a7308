"""The GM's screen: the rules as short tables, made from what the engine itself uses."""

from functools import cache

from gmscreen.rules import features, reference_rows
from gmscreen.rules.chronicle import advancement, conditions, gear, health
from gmscreen.rules.chronicle.abilities import (
    TABLE,
    abilities,
    ability_name,
)
from gmscreen.rules.chronicle.army.reference import army_tables
from gmscreen.rules.chronicle.battle.reference import battle_tables
from gmscreen.rules.chronicle.derived import LABELS, MULTIPLES
from gmscreen.rules.chronicle.fight import menu
from gmscreen.rules.chronicle.health import MARK_LABELS
from gmscreen.rules.chronicle.houses.reference import house_tables
from gmscreen.rules.chronicle.intrigue.reference import tables as intrigue_tables
from gmscreen.rules.chronicle.making.reference import making_tables
from gmscreen.rules.chronicle.mounts import mount_table
from gmscreen.rules.chronicle.quality_reference import quality_tables
from gmscreen.rules.chronicle.roles import BAND_ABILITIES, tiers
from gmscreen.rules.chronicle.sheet import (
    BASE_MOVEMENT,
    COMBAT_DEFENCE_ABILITIES,
    FATIGUE,
    FRUSTRATION,
    INJURIES,
    INTRIGUE_DEFENCE_ABILITIES,
    PASSIVE_PER_RANK,
    SPRINT_PER_MOVEMENT,
    WOUNDS,
)
from gmscreen.rules.chronicle.tourney.reference import tourney_tables
from gmscreen.rules.combat.health import DEAD, HEALTHY, HURT
from gmscreen.rules.dice.verdict import MARGIN_PER_DEGREE, MAX_DEGREES
from gmscreen.rules.sheets import TIERS, ReferenceRow, ReferenceTable
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Text, listing, msg, nmsg

_NAME, _EFFECT = msg("Name"), msg("Effect")
_SPECIALTIES_PER_ROW = 6


@cache
def tables() -> tuple[ReferenceTable, ...]:
    return (
        _difficulties(),
        _degrees(),
        _actions(),
        _modifiers(),
        _situations(),
        _states(),
        _qualities(),
        *intrigue_tables(),
        _formulas(),
        _abilities(),
        _weapons(),
        _armour(),
        *quality_tables(),
        *tourney_tables(),
        _mounts(),
        *making_tables(),
        _experience(),
        _tiers(),
        *army_tables(),
        *(table._replace(needs=features.HOUSES) for table in battle_tables()),
        *house_tables(),
    )


def _stated(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "stated")


def _difficulties() -> ReferenceTable:
    rows = tuple(
        ReferenceRow((name_of(row), number), row["source"])
        for number, row in game_table(TABLE)["difficulties"].items()
    )
    return ReferenceTable(msg("Difficulties"), (_NAME, msg("Difficulty")), rows)


def _degrees() -> ReferenceTable:
    rows = [
        reference_rows.public(
            msg("{n} or more short", n=MARGIN_PER_DEGREE), msg("critical failure")
        ),
        reference_rows.public(msg("1 to {n} short", n=MARGIN_PER_DEGREE - 1), msg("failure")),
        reference_rows.ruling(msg("A tie"), msg("Succeeds, unless the house rule is on")),
    ]
    for degrees in range(1, MAX_DEGREES + 1):
        low = (degrees - 1) * MARGIN_PER_DEGREE
        margin = f"{low}+" if degrees == MAX_DEGREES else f"{low}–{low + MARGIN_PER_DEGREE - 1}"
        rows.append(
            reference_rows.public(
                margin, nmsg("success, {n} degree", "success, {n} degrees", degrees)
            )
        )
    return ReferenceTable(msg("Degrees of success"), (msg("Margin"), msg("Result")), tuple(rows))


def _actions() -> ReferenceTable:
    marked = {"test": _stated, "opposed": reference_rows.ruling, "fatigue": reference_rows.ruling}
    marked |= dict.fromkeys(
        ("ambush", "yield", "break_free", "pick_up", "let_go", "mount", "dismount"),
        reference_rows.ruling,
    )
    marked |= {"refit": reference_rows.own, "kick": reference_rows.own}
    rows = (
        (reference_rows.own if a.kind == "downtime" else marked.get(a.id, reference_rows.public))(
            a.label, a.group, a.hint
        )
        for a in menu.ACTIONS
    )
    general = (
        reference_rows.public(
            msg("Initiative"),
            msg("Once a fight"),
            msg("Agility (Quickness). Ties go by rank, then Quickness, then a draw."),
        ),
        reference_rows.ruling(
            msg("A turn"),
            msg("Once a round"),
            msg("One greater action or two lesser ones, and one attack at most."),
        ),
    )
    return ReferenceTable(msg("Actions"), (_NAME, msg("When"), _EFFECT), (*general, *rows))


def _modifiers() -> ReferenceTable:
    rows = (
        _stated(msg("Bonus dice"), "+1B", msg("Roll one more die, and keep as many as before")),
        reference_rows.public(msg("Bonus dice"), "+1B", msg("They count only up to the rank")),
        reference_rows.public(
            msg("Penalty dice"), "−1D", msg("Roll the same dice, and keep one fewer")
        ),
        reference_rows.ruling(
            msg("Penalty dice"), "−1D", msg("With no die left to keep, the dice total 0")
        ),
        reference_rows.public(
            msg("Training"), "−1B", msg("Bonus dice lost. Any shortfall becomes penalty dice.")
        ),
        reference_rows.ruling(
            msg("Flaw"), "−1D", msg("On that ability's tests, not on derived values")
        ),
        reference_rows.public(MARK_LABELS[INJURIES], "−1", msg("Each, up to as many as Endurance")),
        reference_rows.public(MARK_LABELS[FATIGUE], "−1", msg("Each, up to as many as Endurance")),
        reference_rows.public(MARK_LABELS[WOUNDS], "−1D", msg("Each. As many as Endurance kill")),
        reference_rows.public(
            MARK_LABELS[FRUSTRATION],
            "−1D",
            msg("Each, on Persuasion and Deception. More than Will is defeat"),
        ),
    )
    return ReferenceTable(msg("Modifiers"), (_NAME, msg("Modifier"), _EFFECT), rows)


def _states() -> ReferenceTable:
    defeated = health.DEFEATED.label.masculine
    marked = {
        conditions.SURPRISED: reference_rows.ruling,
        conditions.CAPTIVE: reference_rows.own,
        conditions.UNCONSCIOUS: reference_rows.own,
    }
    rows = (
        reference_rows.own(HEALTHY.label.masculine, msg("Full Health, and no injury or wound")),
        reference_rows.own(
            HURT.label.masculine, msg("Has lost Health, or bears an injury or a wound")
        ),
        reference_rows.public(defeated, msg("At 0 Health. The victor decides their fate")),
        reference_rows.ruling(defeated, msg("At 0 Composure. They give way, and lose their turns")),
        reference_rows.public(
            DEAD.label.masculine, msg("By wounds, a Vicious weapon or the victor's choice")
        ),
        reference_rows.public(
            msg("After the fight"), msg("Health refills; injuries and wounds stay")
        ),
        reference_rows.ruling(
            msg("After the fight"), msg("Composure refills and frustration ends")
        ),
        *(
            marked.get(rule.id, reference_rows.public)(rule.label.masculine, rule.effect)
            for rule in conditions.RULES
        ),
    )
    return ReferenceTable(msg("States"), (_NAME, _EFFECT), rows)


def _qualities() -> ReferenceTable:
    marked = {
        "stowed": reference_rows.ruling,
        "held": reference_rows.ruling,
        "reach": reference_rows.ruling,
        "ammunition": reference_rows.own,
    }
    rows = tuple(
        marked.get(q.id, reference_rows.public)(q.name, q.effect) for q in gear.qualities()
    )
    return ReferenceTable(msg("Weapon qualities"), (_NAME, _EFFECT), rows)


def _mounts() -> ReferenceTable:
    rows = tuple(
        reference_rows.own(m.name, str(m.price), gear.summary(m)) for m in mount_table().values()
    )
    return ReferenceTable(msg("Mounts"), (_NAME, msg("Price in stags"), _EFFECT), rows)


def _situations() -> ReferenceTable:
    rows = (
        reference_rows.public(msg("Size"), msg("Defence +2 if small, and −2 if large")),
        reference_rows.public(msg("Helpless"), msg("Defence loses Agility, and attacks have +1D")),
        reference_rows.ruling(
            msg("Cover"), msg("Defence +5 against shots, or +10 if it is almost total")
        ),
        reference_rows.public(
            msg("In the saddle"),
            msg("The mount's Movement, and +1B Fighting against those on foot"),
        ),
        reference_rows.ruling(
            msg("In the saddle"), msg("+2 base damage in melee if a war-trained mount stood still")
        ),
        reference_rows.ruling(
            msg("In the saddle"), msg("Moving and charging are part of controlling the mount")
        ),
        reference_rows.ruling(msg("Mount"), msg("It dies at 0 Health, and its rider falls prone")),
    )
    return ReferenceTable(msg("Situations"), (_NAME, _EFFECT), rows)


def _formulas() -> ReferenceTable:
    def ranks(keys: tuple[str, ...]) -> Text:
        return msg("{a} + {b} + {c}", **dict(zip("abc", map(ability_name, keys), strict=True)))

    rows = (
        *(
            reference_rows.public(
                LABELS[key], gear.named_value(ability_name(ability), f"× {factor}")
            )
            for key, (ability, factor) in MULTIPLES.items()
        ),
        reference_rows.public(
            msg("Passive value"), msg("Rank × {n}, +1 a bonus die", n=PASSIVE_PER_RANK)
        ),
        reference_rows.public(
            LABELS["combat_defence"],
            msg("{ranks} + armour penalty", ranks=ranks(COMBAT_DEFENCE_ABILITIES)),
        ),
        reference_rows.ruling(
            LABELS["guarded_defence"], msg("Combat defence + the Defensive weapons in hand")
        ),
        reference_rows.public(LABELS["intrigue_defence"], ranks(INTRIGUE_DEFENCE_ABILITIES)),
        reference_rows.public(
            LABELS["movement"],
            msg("{n} + half the Run dice − half the Bulk; at least 1", n=BASE_MOVEMENT),
        ),
        reference_rows.public(
            LABELS["sprint"], msg("Movement × {n} − Bulk", n=SPRINT_PER_MOVEMENT)
        ),
        reference_rows.ruling(
            msg("Bulk"), msg("The armour and the weapons carried, not those stowed or Mounted")
        ),
    )
    return ReferenceTable(msg("Derived values"), (_NAME, msg("Formula")), rows)


def _abilities() -> ReferenceTable:
    rows = []
    for ability in abilities().values():
        names = tuple(ability.specialties.values()) or (msg("One rank for each language"),)
        for start in range(0, len(names), _SPECIALTIES_PER_ROW):
            rows.append(
                reference_rows.public(
                    ability.name, listing(*names[start : start + _SPECIALTIES_PER_ROW])
                )
            )
    return ReferenceTable(msg("Abilities"), (msg("Ability"), msg("Specialties")), tuple(rows))


def _weapons() -> ReferenceTable:
    rows = tuple(
        reference_rows.public(
            weapon.name, gear.damage_formula(weapon), listing(*gear.traits(weapon) or ("—",))
        )
        for weapon in gear.weapon_table().values()
    )
    return ReferenceTable(msg("Weapons"), (_NAME, msg("Base damage"), msg("Qualities")), rows)


def _armour() -> ReferenceTable:
    rows = tuple(
        reference_rows.public(armour.name, gear.summary(armour))
        for armour in gear.armour_table().values()
    )
    return ReferenceTable(msg("Armour"), (_NAME, _EFFECT), rows)


def _experience() -> ReferenceTable:
    rows = (
        reference_rows.public(msg("A specialty die"), str(advancement.SPECIALTY_COST)),
        reference_rows.public(msg("A rank"), str(advancement.RANK_COST)),
        reference_rows.public(msg("A destiny point"), str(advancement.DESTINY_COST)),
    )
    return ReferenceTable(msg("Experience"), (_NAME, msg("Cost")), rows)


def _tiers() -> ReferenceTable:
    rows = tuple(
        reference_rows.own(
            label, "–".join(map(str, tiers()[key].band)), str(tiers()[key].experience)
        )
        for key, label in TIERS
    )
    columns = (_NAME, msg("Sum of the {n} best ranks", n=BAND_ABILITIES), msg("Experience"))
    return ReferenceTable(msg("NPC tiers"), columns, rows)
