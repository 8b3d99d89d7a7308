"""The GM's screen: the rules as short tables, made from what the engine itself uses."""

from functools import cache

from gmscreen.rules import features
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


def _public(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "public")


def _ruling(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "ruling")


def _own(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "own")


def _difficulties() -> ReferenceTable:
    rows = tuple(
        ReferenceRow((name_of(row), number), row["source"])
        for number, row in game_table(TABLE)["difficulties"].items()
    )
    return ReferenceTable(msg("Difficulties"), (_NAME, msg("Difficulty")), rows)


def _degrees() -> ReferenceTable:
    rows = [
        _public(msg("{n} or more short", n=MARGIN_PER_DEGREE), msg("critical failure")),
        _public(msg("1 to {n} short", n=MARGIN_PER_DEGREE - 1), msg("failure")),
        _ruling(msg("A tie"), msg("Succeeds, unless the house rule is on")),
    ]
    for degrees in range(1, MAX_DEGREES + 1):
        low = (degrees - 1) * MARGIN_PER_DEGREE
        margin = f"{low}+" if degrees == MAX_DEGREES else f"{low}–{low + MARGIN_PER_DEGREE - 1}"
        rows.append(_public(margin, nmsg("success, {n} degree", "success, {n} degrees", degrees)))
    return ReferenceTable(msg("Degrees of success"), (msg("Margin"), msg("Result")), tuple(rows))


def _actions() -> ReferenceTable:
    marked = {"test": _stated, "opposed": _ruling, "fatigue": _ruling}
    marked |= dict.fromkeys(
        ("ambush", "yield", "break_free", "pick_up", "let_go", "mount", "dismount"), _ruling
    )
    marked |= {"refit": _own, "kick": _own}
    rows = (
        (_own if a.kind == "downtime" else marked.get(a.id, _public))(a.label, a.group, a.hint)
        for a in menu.ACTIONS
    )
    general = (
        _public(
            msg("Initiative"),
            msg("Once a fight"),
            msg("Agility (Quickness). Ties go by rank, then Quickness, then a draw."),
        ),
        _ruling(
            msg("A turn"),
            msg("Once a round"),
            msg("One greater action or two lesser ones, and one attack at most."),
        ),
    )
    return ReferenceTable(msg("Actions"), (_NAME, msg("When"), _EFFECT), (*general, *rows))


def _modifiers() -> ReferenceTable:
    rows = (
        _stated(msg("Bonus dice"), "+1B", msg("Roll one more die, and keep as many as before")),
        _public(msg("Bonus dice"), "+1B", msg("They count only up to the rank")),
        _public(msg("Penalty dice"), "−1D", msg("Roll the same dice, and keep one fewer")),
        _ruling(msg("Penalty dice"), "−1D", msg("With no die left to keep, the dice total 0")),
        _public(
            msg("Training"), "−1B", msg("Bonus dice lost. Any shortfall becomes penalty dice.")
        ),
        _ruling(msg("Flaw"), "−1D", msg("On that ability's tests, not on derived values")),
        _public(MARK_LABELS[INJURIES], "−1", msg("Each, up to as many as Endurance")),
        _public(MARK_LABELS[FATIGUE], "−1", msg("Each, up to as many as Endurance")),
        _public(MARK_LABELS[WOUNDS], "−1D", msg("Each. As many as Endurance kill")),
        _public(
            MARK_LABELS[FRUSTRATION],
            "−1D",
            msg("Each, on Persuasion and Deception. More than Will is defeat"),
        ),
    )
    return ReferenceTable(msg("Modifiers"), (_NAME, msg("Modifier"), _EFFECT), rows)


def _states() -> ReferenceTable:
    defeated = health.DEFEATED.label.masculine
    marked = {conditions.SURPRISED: _ruling, conditions.CAPTIVE: _own, conditions.UNCONSCIOUS: _own}
    rows = (
        _own(HEALTHY.label.masculine, msg("Full Health, and no injury or wound")),
        _own(HURT.label.masculine, msg("Has lost Health, or bears an injury or a wound")),
        _public(defeated, msg("At 0 Health. The victor decides their fate")),
        _ruling(defeated, msg("At 0 Composure. They give way, and lose their turns")),
        _public(DEAD.label.masculine, msg("By wounds, a Vicious weapon or the victor's choice")),
        _public(msg("After the fight"), msg("Health refills; injuries and wounds stay")),
        _ruling(msg("After the fight"), msg("Composure refills and frustration ends")),
        *(
            marked.get(rule.id, _public)(rule.label.masculine, rule.effect)
            for rule in conditions.RULES
        ),
    )
    return ReferenceTable(msg("States"), (_NAME, _EFFECT), rows)


def _qualities() -> ReferenceTable:
    marked = {"stowed": _ruling, "held": _ruling, "reach": _ruling, "ammunition": _own}
    rows = tuple(marked.get(q.id, _public)(q.name, q.effect) for q in gear.qualities())
    return ReferenceTable(msg("Weapon qualities"), (_NAME, _EFFECT), rows)


def _mounts() -> ReferenceTable:
    rows = tuple(_own(m.name, str(m.price), gear.summary(m)) for m in mount_table().values())
    return ReferenceTable(msg("Mounts"), (_NAME, msg("Price in stags"), _EFFECT), rows)


def _situations() -> ReferenceTable:
    rows = (
        _public(msg("Size"), msg("Defence +2 if small, and −2 if large")),
        _public(msg("Helpless"), msg("Defence loses Agility, and attacks have +1D")),
        _ruling(msg("Cover"), msg("Defence +5 against shots, or +10 if it is almost total")),
        _public(
            msg("In the saddle"),
            msg("The mount's Movement, and +1B Fighting against those on foot"),
        ),
        _ruling(
            msg("In the saddle"), msg("+2 base damage in melee if a war-trained mount stood still")
        ),
        _ruling(msg("In the saddle"), msg("Moving and charging are part of controlling the mount")),
        _ruling(msg("Mount"), msg("It dies at 0 Health, and its rider falls prone")),
    )
    return ReferenceTable(msg("Situations"), (_NAME, _EFFECT), rows)


def _formulas() -> ReferenceTable:
    def ranks(keys: tuple[str, ...]) -> Text:
        return msg("{a} + {b} + {c}", **dict(zip("abc", map(ability_name, keys), strict=True)))

    rows = (
        *(
            _public(LABELS[key], gear.named_value(ability_name(ability), f"× {factor}"))
            for key, (ability, factor) in MULTIPLES.items()
        ),
        _public(msg("Passive value"), msg("Rank × {n}, +1 a bonus die", n=PASSIVE_PER_RANK)),
        _public(
            LABELS["combat_defence"],
            msg("{ranks} + armour penalty", ranks=ranks(COMBAT_DEFENCE_ABILITIES)),
        ),
        _ruling(LABELS["guarded_defence"], msg("Combat defence + the Defensive weapons in hand")),
        _public(LABELS["intrigue_defence"], ranks(INTRIGUE_DEFENCE_ABILITIES)),
        _public(
            LABELS["movement"],
            msg("{n} + half the Run dice − half the Bulk; at least 1", n=BASE_MOVEMENT),
        ),
        _public(LABELS["sprint"], msg("Movement × {n} − Bulk", n=SPRINT_PER_MOVEMENT)),
        _ruling(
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
                _public(ability.name, listing(*names[start : start + _SPECIALTIES_PER_ROW]))
            )
    return ReferenceTable(msg("Abilities"), (msg("Ability"), msg("Specialties")), tuple(rows))


def _weapons() -> ReferenceTable:
    rows = tuple(
        _public(weapon.name, gear.damage_formula(weapon), listing(*gear.traits(weapon) or ("—",)))
        for weapon in gear.weapon_table().values()
    )
    return ReferenceTable(msg("Weapons"), (_NAME, msg("Base damage"), msg("Qualities")), rows)


def _armour() -> ReferenceTable:
    rows = tuple(
        _public(armour.name, gear.summary(armour)) for armour in gear.armour_table().values()
    )
    return ReferenceTable(msg("Armour"), (_NAME, _EFFECT), rows)


def _experience() -> ReferenceTable:
    rows = (
        _public(msg("A specialty die"), str(advancement.SPECIALTY_COST)),
        _public(msg("A rank"), str(advancement.RANK_COST)),
        _public(msg("A destiny point"), str(advancement.DESTINY_COST)),
    )
    return ReferenceTable(msg("Experience"), (_NAME, msg("Cost")), rows)


def _tiers() -> ReferenceTable:
    rows = tuple(
        _own(label, "–".join(map(str, tiers()[key].band)), str(tiers()[key].experience))
        for key, label in TIERS
    )
    columns = (_NAME, msg("Sum of the {n} best ranks", n=BAND_ABILITIES), msg("Experience"))
    return ReferenceTable(msg("NPC tiers"), columns, rows)
