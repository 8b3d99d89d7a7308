"""Joins the menu of actions to their options and their resolution."""

from collections.abc import Callable

from gmscreen.rules.combat import Action, Combatant, ConditionRule, Context, Fight, Outcome, Request
from gmscreen.rules.combat.acting import spend
from gmscreen.rules.fields import MODIFIER, Choice, Field
from gmscreen.rules.ryf import attack, checks, manoeuvres, menu, moves, recovery
from gmscreen.rules.ryf.conditions import RULES, RUNNING
from gmscreen.rules.ryf.legality import costs
from gmscreen.rules.ryf.legality import objection as objection
from gmscreen.rules.ryf.sheet import sheet_of
from gmscreen.rules.ryf.skills import standard_skills
from gmscreen.text import Text, msg

_RESOLVERS: dict[str, Callable[[Fight, Request, Context], Outcome]] = {
    **{action.id: attack.strike for action in menu.ACTIONS if action.kind == "strike"},
    "pin": manoeuvres.pin,
    "knock_down": manoeuvres.knock_down,
    "disarm": manoeuvres.disarm,
    "unhorse": manoeuvres.unhorse,
    "break_free": manoeuvres.break_free,
    "aim": moves.aim,
    "catch_breath": moves.catch_breath,
    "run": moves.run,
    "stand_up": moves.stand_up,
    "lie_down": moves.lie_down,
    "draw_weapon": moves.draw_weapon,
    "drop_weapon": moves.drop_weapon,
    "handle_object": moves.handle_object,
    "skill": checks.skill_roll,
    "opposed": checks.opposed_roll,
    "rest": recovery.rest,
    "hunger": recovery.hunger,
}

_FLANK = Field(
    "flank",
    msg("Flanking"),
    "number",
    hint=msg("Additional attackers on the target: +{n} each", n=attack.FLANKING_BONUS),
    words=("flank", "flanqueo"),
)
_DODGE = Field("dodge", msg("Target dodges"), "flag", False, words=("dodge", "esquiva"))
_COVER = Field(
    "cover", msg("Cover"), "number", maximum=attack.MAX_COVER, words=("cover", "cobertura")
)
_RUNNING = Field("running", msg("Running"), "flag", False, words=("running", "corriendo"))
_ENGAGED = Field("engaged", msg("In melee"), "flag", False, words=("engaged", "trabado"))
_DIFFICULTY = Field(
    "difficulty",
    msg("Difficulty"),
    "number",
    checks.NORMAL_DIFFICULTY,
    words=("difficulty", "dificultad", "vs"),
)
_PURSUING = Field("pursuing", msg("Pursuing"), "combatant", "", words=("pursuing", "persigue"))
_HEALER = Field("healer", msg("Healer"), "combatant", "", words=("healer", "sanador", "sanadora"))
_DAYS = Field("days", msg("Days"), "number", 1, 1, 365, words=("days", "días"))


def actions() -> tuple[Action, ...]:
    return menu.ACTIONS


def conditions() -> tuple[ConditionRule, ...]:
    return RULES


def weapons(combatant: Combatant) -> tuple[Choice, ...]:
    return tuple(Choice(key, weapon.name) for key, weapon in attack.arms(combatant).items())


def follow_ups(fight: Fight) -> tuple[tuple[Text, Request], ...]:
    return ()


def resolve(fight: Fight, request: Request, context: Context) -> Outcome:
    fight = spend(fight, request, *costs(fight.combatants[request.actor], request.action))
    return _RESOLVERS[request.action](fight, request, context)


def parameters(fight: Fight, request: Request) -> tuple[Field, ...]:
    actor = fight.combatants[request.actor]
    target = fight.combatants.get(request.target or "")
    if request.action in ("attack", "reckless", "charge", "mounted", "unhorse"):
        return (*_circumstances(fight, request, target), _DODGE, MODIFIER)
    using = _wrestling("using", msg("Using"), actor, "using", "usando")
    resist = _wrestling("resist", msg("Resisted with"), target or actor, "resist", "resiste")
    skill = _skill("skill", msg("Skill"), actor, "skill", "habilidad")
    options = {
        "pin": (resist, MODIFIER),
        "knock_down": (using, resist, MODIFIER),
        "break_free": (using, MODIFIER),
        "disarm": (MODIFIER,),
        "run": (_PURSUING, MODIFIER),
        "skill": (skill, _DIFFICULTY, MODIFIER),
        "opposed": (
            skill,
            _skill("against", msg("Against"), target or actor, "against", "contra"),
            MODIFIER,
        ),
        "rest": (_HEALER, _DIFFICULTY._replace(value=recovery.CARE_DIFFICULTY)),
        "hunger": (_DAYS,),
    }
    return options.get(request.action, ())


def _circumstances(fight: Fight, request: Request, target: Combatant | None) -> tuple[Field, ...]:
    if not attack.weapon_of(fight.combatants[request.actor], request.weapon).ranged:
        return (_FLANK._replace(value=attack.earlier_attackers(fight, request)),)
    engaged = any(request.target in pair for pair in fight.tracker.engagements)
    running = target is not None and target.has(RUNNING)
    return (_COVER, _RUNNING._replace(value=running), _ENGAGED._replace(value=engaged))


def _wrestling(field_id: str, label: Text, who: Combatant, *words: str) -> Field:
    choices = tuple(Choice(key, standard_skills()[key].name) for key in manoeuvres.WRESTLING_SKILLS)
    better = manoeuvres.better_wrestling_skill(who)
    return Field(field_id, label, "choice", better, choices=choices, words=words)


def _skill(field_id: str, label: Text, who: Combatant, *words: str) -> Field:
    choices = checks.checks(sheet_of(who))
    return Field(field_id, label, "choice", checks.DEFAULT_SKILL, choices=choices, words=words)
