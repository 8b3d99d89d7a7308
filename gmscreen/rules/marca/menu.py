"""The actions on offer, as the GM reads and types them."""

from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.combat import Action, Combatant, Fight
from gmscreen.rules.fields import Choice
from gmscreen.rules.marca import charms
from gmscreen.rules.marca.abilities import Ability, all_abilities
from gmscreen.rules.marca.attack import BACKSTAB, BACKSTAB_BONUS, CHARGE_BONUS, can_backstab
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.healing import CURE, CURE_DICE, is_unlimited
from gmscreen.rules.marca.resting import REST, REST_DICE, STUDY, STUDY_MINUTES
from gmscreen.rules.marca.rolls import MORALE, MORALE_DICE
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.rules.marca.spells import slots
from gmscreen.rules.marca.wares import usable
from gmscreen.rules.sheets.items import with_count
from gmscreen.text import Text, msg

ON_THEIR_TURN = msg("On their turn")
ANY_TIME = msg("At any time")
ABILITIES = msg("Special abilities")
OUTSIDE = msg("Outside the fight")


def _strike(action_id: str, label: Text, hint: Text, *words: str) -> Action:
    return Action(
        action_id, label, hint, ON_THEIR_TURN, words, "foe", uses_weapon=True, kind="strike"
    )


def _ability(ability: Ability) -> Action:
    return Action(
        ability.id,
        ability.name,
        ability.line,
        ABILITIES,
        tuple(ability.words),
        ability.target,
        kind="ability",
        applies=lambda _, user: ability.belongs_to(sheet_of(user)),
    )


def _is_an_enemy(fight: Fight, combatant: Combatant) -> bool:
    return combatant.side == "enemy"


def may_have_spells(combatant: Combatant) -> bool:
    """A quick test, which reads no list of spells."""
    return bool(sheet_of(combatant).prepared or combatant.counters or combatant.conditions)


def _spells(caster: Combatant) -> tuple[Choice, ...]:
    from gmscreen.rules.marca.spells import stock  # kept off the start

    return stock.choices(caster)


def _usable(user: Combatant) -> tuple[Choice, ...]:
    return tuple(
        Choice(key, with_count(item)) for key, item in usable(sheet_of(user).items).items()
    )


def _has_spells(fight: Fight, caster: Combatant) -> bool:
    return may_have_spells(caster) and bool(_spells(caster))


ACTIONS = (
    _strike(
        "attack",
        msg("Normal attack"),
        msg("Hits on THAC0 minus the target's armour class, or more."),
        "normal",
        "normal",
    ),
    _strike(
        "all_attacks",
        msg("All attacks"),
        msg("Every attack that the turn has left, until the target falls."),
        "all",
        "todos",
        "todo",
    ),
    _strike("charge", msg("Charge"), msg("+{n} to the attack.", n=CHARGE_BONUS), "charge", "carga"),
    _strike(
        "backstab",
        BACKSTAB,
        msg("+{n} to hit and double damage, from behind a foe who is unaware.", n=BACKSTAB_BONUS),
        "backstab",
        "apuñala",
        "espalda",
    )._replace(applies=lambda _, thief: can_backstab(sheet_of(thief))),
    Action(
        "cast",
        msg("Cast a spell"),
        msg("It takes the place of the turn's attack, and empties its slot."),
        ON_THEIR_TURN,
        ("cast", "lanza"),
        "anyone",
        applies=_has_spells,
        powers=_spells,
    ),
    Action(
        "use",
        msg("Use a potion or scroll"),
        msg("It takes the place of the turn's attack, and is used up."),
        ON_THEIR_TURN,
        ("use", "usa"),
        "anyone",
        applies=lambda _, user: bool(_usable(user)),
        powers=_usable,
    ),
    Action(
        "cure",
        CURE,
        msg("A cleric heals {dice} instead of attacking.", dice=str(CURE_DICE)),
        ON_THEIR_TURN,
        ("cure", "sana"),
        "ally",
        applies=lambda _, cleric: is_unlimited(cleric),
    ),
    *map(_ability, all_abilities().values()),
    _strike(
        "free_attack",
        msg("Free attack"),
        msg("One blow at a hero who breaks off or passes by."),
        "free",
        "gratuito",
        "libre",
    )._replace(group=ANY_TIME),
    Action(
        "save",
        msg("Saving throw"),
        msg("A d20 must reach the number on the sheet."),
        ANY_TIME,
        ("save", "salva", "salvación"),
        is_involuntary=True,
    ),
    Action(
        "morale",
        MORALE,
        msg("They flee if {dice} beats their morale.", dice=str(MORALE_DICE)),
        ANY_TIME,
        ("morale", "moral"),
    ),
    Action(
        "surrender",
        msg("Surrender"),
        msg("They stop fighting, and stay where they are."),
        ANY_TIME,
        ("surrender", "rinde"),
        applies=_is_an_enemy,
    ),
    Action(
        "escape",
        msg("Leave the map"),
        msg("They get away, and take no more turns."),
        ANY_TIME,
        ("escape", "escapa"),
        applies=_is_an_enemy,
    ),
    Action(
        "burn",
        msg("Burn the remains"),
        msg("A fallen foe who regenerates will not rise."),
        ANY_TIME,
        ("cremate", "incinera"),
        "anyone",
        applies=lambda fight, _: any(states.having(c, "regenerates") for c in fight.in_order()),
    ),
    Action(
        "succumb",
        msg("Succumb to the poison"),
        msg("A slow poison runs its course."),
        ANY_TIME,
        ("succumb", "sucumbe"),
        is_involuntary=True,
        applies=lambda _, victim: bool(states.having(victim, "kills_after")),
    ),
    Action(
        charms.ACTION,
        msg("Save against the charm"),
        msg("Each month at Intelligence 3–8, each week at 9–12, or else each day."),
        OUTSIDE,
        ("resist", "resiste"),
        is_involuntary=True,
        applies=lambda _, victim: charms.is_bound(victim),
    ),
    Action(
        "be_cured",
        msg("Receive healing"),
        msg("A cleric on their side casts {spell} on them.", spell=CURE),
        OUTSIDE,
        ("recover", "recupera"),
        kind="downtime",
    ),
    Action(
        "rest",
        REST,
        msg("A whole day's rest heals {dice}.", dice=str(REST_DICE)),
        OUTSIDE,
        ("rest", "descansa"),
        kind="downtime",
        minutes=DAY,
    ),
    Action(
        "study",
        STUDY,
        msg("A night's sleep and an hour's study or prayer bring back all their spells."),
        OUTSIDE,
        ("study", "estudia", "pray", "reza"),
        minutes=STUDY_MINUTES,
        applies=lambda _, caster: slots.all_spent(sheet_of(caster)) > 0,
    ),
)
BY_ID = {action.id: action for action in ACTIONS}
