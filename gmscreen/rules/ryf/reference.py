"""The GM's screen: the rules as short tables, with the numbers that the engine itself uses."""

from functools import cache

from gmscreen.rules import reference_rows
from gmscreen.rules.combat.health import DEAD, HEALTHY, HURT, UNCONSCIOUS
from gmscreen.rules.dice.verdict import CRITICAL_MARGIN
from gmscreen.rules.ryf import advancement, attack, conditions, menu, moves, recovery
from gmscreen.rules.ryf.checks import difficulties
from gmscreen.rules.ryf.gear import UNARMED
from gmscreen.rules.ryf.health import BADLY_WOUNDED, DEATH_BELOW_ZERO_PER_PHYSIQUE
from gmscreen.rules.ryf.initiative import FUMBLE_NEXT_DIE
from gmscreen.rules.ryf.recipes import tiers
from gmscreen.rules.ryf.sheet import BASE_DEFENCE, HEALTH_PER_PHYSIQUE, MAX_SKILL
from gmscreen.rules.sheets import TIERS, ReferenceRow, ReferenceTable
from gmscreen.text import Text, msg, signed

_CASE, _RULE, _EFFECT = msg("Case"), msg("Rule"), msg("Effect")
# The actions whose description holds something that the game's text leaves open.
_RULED_ACTIONS = {"reckless", "disarm", "unhorse", "run", "break_free", "opposed", "surprise"}


@cache
def tables() -> tuple[ReferenceTable, ...]:
    return (
        _target_die(),
        _difficulties(),
        _skill_rolls(),
        _initiative(),
        _actions(menu.MAJOR),
        _actions(menu.MINOR),
        _attack_and_damage(),
        _modifiers(),
        _health_states(),
        _recovery(),
        _experience(),
        _tiers(),
    )


def _stated(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "stated")


def _target_die() -> ReferenceTable:
    rows = (
        _stated(msg("Usually"), msg("The middle die")),
        _stated(msg("Specialty"), msg("The highest die")),
        _stated(msg("No points in the skill"), msg("The lowest die")),
        _stated(BADLY_WOUNDED.label.masculine, msg("One die lower")),
        reference_rows.ruling(
            msg("Several at once"), msg("They add up: a badly wounded specialist keeps the middle")
        ),
        _stated(msg("10 on the target die"), msg("It explodes: add it and roll again")),
        reference_rows.ruling(msg("Rolling again"), msg("All three dice, keeping the same place")),
    )
    return ReferenceTable(msg("Target die (1o3d10)"), (_CASE, msg("Of 3d10, keep")), rows)


def _difficulties() -> ReferenceTable:
    rows = tuple(_stated(name, str(number)) for number, name in difficulties())
    return ReferenceTable(msg("Difficulties"), (msg("Difficulty"), msg("To beat")), rows)


def _skill_rolls() -> ReferenceTable:
    rows = (
        _action("skill"),
        _action("opposed"),
        _stated(msg("Critical"), msg("A margin of more than {n}", n=CRITICAL_MARGIN)),
        _stated(msg("Encumbrance"), msg("Comes off Dexterity skills")),
        reference_rows.ruling(
            msg("Encumbrance in a fight"), msg("Hinders dodging and Agility, but not attacks")
        ),
    )
    return ReferenceTable(msg("Skill rolls"), (_CASE, _RULE), rows)


def _initiative() -> ReferenceTable:
    fumble = msg("A target die of 1, with the next die up at {n} or less", n=FUMBLE_NEXT_DIE)
    rows = (
        _stated(msg("Once a fight"), msg("1o3d10 + Initiative − encumbrance, highest first")),
        reference_rows.public(msg("Initiative"), msg("Perception + Reflexes")),
        reference_rows.ruling(msg("Equal totals"), msg("The higher Initiative, then a draw")),
        _stated(msg("Stolen turn"), msg("A 10 on the target die, when the adversary has none")),
        reference_rows.ruling(
            msg("When it is played"), msg("In round 1, straight after the normal turn")
        ),
        _stated(msg("Fumble"), fumble),
        _stated(msg("After a fumble"), msg("No turn in round 1, and last from then on")),
        reference_rows.ruling(
            msg("Late arrivals"), msg("Roll at once; their 10 steals and cancels nothing")
        ),
        _stated(
            msg("Sizing up"), msg("Rolling reveals the adversary's main attributes and skills")
        ),
        _action("surprise"),
    )
    return ReferenceTable(msg("Initiative"), (_CASE, _RULE), rows)


def _action(action_id: str) -> ReferenceRow:
    action = menu.BY_ID[action_id]
    return (reference_rows.ruling if action_id in _RULED_ACTIONS else _stated)(
        action.label, action.hint
    )


def _actions(group: Text) -> ReferenceTable:
    rows = tuple(_action(action.id) for action in menu.ACTIONS if action.group is group)
    return ReferenceTable(group, (msg("One each turn"), _EFFECT), rows)


def _attack_and_damage() -> ReferenceTable:
    rows = (
        _stated(msg("Attack"), msg("1o3d10 + attack value, to equal or beat the Defence")),
        reference_rows.public(msg("Melee attack"), msg("Physique + Melee weapons")),
        reference_rows.public(msg("Ranged attack"), msg("Dexterity + Ranged weapons")),
        reference_rows.ruling(
            msg("Defence"), msg("Dexterity + Agility + {n} + shield", n=BASE_DEFENCE)
        ),
        _stated(
            msg("Dodge"),
            msg("1o3d10 + Dexterity + Agility + {n}, to beat the attack", n=attack.DODGE_BONUS),
        ),
        reference_rows.ruling(msg("Failed dodge"), msg("The margin counts from the dodge")),
        _stated(msg("Damage"), msg("The weapon's dice, each 6 exploding, less absorption")),
        _stated(UNARMED.name, UNARMED.damage),
        _stated(msg("Wide margin"), _margin_dice()),
    )
    return ReferenceTable(msg("Attack and damage"), (_CASE, _RULE), rows)


def _margin_dice() -> Text:
    return msg("+1d6 for each full {n} of margin", n=attack.MARGIN_PER_DIE)


def _modifiers() -> ReferenceTable:
    reckless, prone = conditions.RECKLESS_SWING, signed(-conditions.PRONE_PENALTY)
    cover = msg("+1 to +{n}", n=attack.MAX_COVER)
    rows = (
        _stated(msg("Reckless attack"), signed(reckless), signed(-reckless)),
        _stated(msg("Charge"), signed(-attack.CHARGE_SWING), "—"),
        _stated(msg("Mounted attack"), signed(attack.MOUNTED_BONUS), "—"),
        _stated(msg("Aimed last turn"), signed(conditions.AIM_BONUS), "—"),
        _stated(msg("Prone, in melee"), prone, prone),
        reference_rows.ruling(
            msg("Flanking: second attacker"), signed(attack.flanking_bonus(1)), "—"
        ),
        reference_rows.ruling(
            msg("Flanking: third attacker"), signed(attack.flanking_bonus(2)), "—"
        ),
        _stated(msg("Shot at while running"), "—", signed(conditions.RUNNING_DEFENCE)),
        _stated(msg("Shot at while in melee"), "—", signed(attack.IN_MELEE_DEFENCE)),
        _stated(msg("Shot at behind cover"), "—", cover),
    )
    return ReferenceTable(msg("Modifiers"), (_CASE, msg("Attack"), msg("Defence")), rows)


def _health_states() -> ReferenceTable:
    full = msg("Physique × {n}", n=HEALTH_PER_PHYSIQUE)
    death = msg("−{n} × Physique or less", n=DEATH_BELOW_ZERO_PER_PHYSIQUE)
    rows = (
        _stated(HEALTHY.label.masculine, full, "—"),
        ReferenceRow((HURT.label.masculine, msg("Below full"), "—"), "own"),
        _stated(BADLY_WOUNDED.label.masculine, msg("Physique or less"), msg("One die lower")),
        _stated(UNCONSCIOUS.label.masculine, msg("0 or less"), msg("Any hit kills")),
        reference_rows.ruling(DEAD.label.masculine, death, msg("Healing is no use")),
    )
    return ReferenceTable(msg("Health states"), (msg("State"), msg("Hit points"), _EFFECT), rows)


def _recovery() -> ReferenceTable:
    rows = (
        _stated(msg("Catch breath"), signed(moves.CATCH_BREATH_HEALS)),
        _stated(msg("Fifteen minutes' rest"), f"+{recovery.REST_DICE}d6"),
        _stated(msg("Rest, with a healer who succeeds"), f"+{recovery.CARE_DICE}d6"),
        _stated(msg("Healer"), msg("Must have points in Healing")),
        _stated(msg("Wide margin"), _margin_dice()),
        reference_rows.ruling(
            msg("Care"),
            msg("Difficulty {n}; healing dice don't explode", n=recovery.CARE_DIFFICULTY),
        ),
        _stated(msg("Each day without food"), signed(-recovery.HUNGER_PER_DAY)),
    )
    return ReferenceTable(msg("Recovery"), (_CASE, msg("Hit points")), rows)


def _experience() -> ReferenceTable:
    specialty = msg("A specialty, up to {n}", n=advancement.MAX_SPECIALTIES)
    rows = (
        _stated(
            msg("Earned after each game"), _span(advancement.LEAST_AWARD, advancement.MOST_AWARD)
        ),
        _stated(msg("Raising a skill by one"), msg("Its new level")),
        reference_rows.public(msg("Raising a skill past {n}", n=MAX_SKILL), msg("Not allowed")),
        _stated(specialty, str(advancement.SPECIALTY_COST)),
        _stated(msg("A destiny point"), str(advancement.DESTINY_COST)),
    )
    return ReferenceTable(msg("Experience"), (_CASE, msg("Points")), rows)


def _tiers() -> ReferenceTable:
    rows = (
        *(_stated(tier.label, _span(*tiers()[tier.id].band)) for tier in TIERS),
        reference_rows.ruling(msg("Skills that count"), msg("Those with points")),
        reference_rows.ruling(msg("Highest total"), msg("1 above the band, in a generated NPC")),
    )
    return ReferenceTable(msg("NPC tiers"), (msg("Tier"), msg("Mean of attribute + skill")), rows)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
