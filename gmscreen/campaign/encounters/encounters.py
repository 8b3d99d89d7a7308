"""Fights that are prepared ahead, and bringing one to the table."""

from collections.abc import Sequence

from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.clearing import cleared
from gmscreen.campaign.core import lookup
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table, newcomers
from gmscreen.model.character import Character, Summary
from gmscreen.model.encounter import Encounter, Member
from gmscreen.model.kind import Changes
from gmscreen.model.records import ENCOUNTER, new_id
from gmscreen.rules.combat import AnySystem, Fight, Outcome, Tracker, roster, rounds
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.combat.scenes import Scene
from gmscreen.rules.events import Event, Mark
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError, msg, tr


def prepared(campaign: Campaign) -> list[Encounter]:
    return lookup.by_name(campaign, ENCOUNTER)


def blank(campaign: Campaign) -> Encounter:
    (name,) = roster.free_names(tr("Encounter"), 1, (e.name for e in prepared(campaign)))
    return Encounter(id=new_id(), name=name)


def present(campaign: Campaign, encounter: Encounter) -> list[tuple[Member, Summary]]:
    """An encounter's members, but for those whose characters are in the bin or gone."""
    summaries = campaign.summaries()
    found = ((member, summaries.get(member.character_id)) for member in encounter.members)
    return [(member, summary) for member, summary in found if summary and not summary.in_bin]


def system_of(campaign: Campaign, encounter: Encounter) -> AnySystem | None:
    return next((SYSTEMS[summary.system] for _, summary in present(campaign, encounter)), None)


def scene_of(campaign: Campaign, encounter: Encounter) -> Scene:
    system = system_of(campaign, encounter)
    return system.for_scene(encounter.scene).scene if system else Scene()


def party_of(campaign: Campaign, encounter: Encounter) -> list[Character]:
    """The living player characters who take part."""
    system = system_of(campaign, encounter)
    party = library.living_party(campaign, system) if system else []
    return [each for each in party if each.id not in encounter.absent]


def with_player(encounter: Encounter, character_id: str, takes_part: bool) -> Encounter:
    others = tuple(key for key in encounter.absent if key != character_id)
    if takes_part:
        return encounter.evolve(absent=others)
    without = with_member(encounter, Member(character_id=character_id, count=0))
    return without.evolve(absent=(*others, character_id))


def save(campaign: Campaign, encounter: Encounter, typing_in: str = "") -> Done:
    label = msg("Edit the encounter {name}", name=encounter.name)
    merge_key = (encounter.id, typing_in) if typing_in else None
    return campaign.commit(label, {(ENCOUNTER, encounter.id): encounter}, merge_key=merge_key)


def with_member(encounter: Encounter, member: Member) -> Encounter:
    """Adds or replaces a member in its place. A count of 0 takes it out."""
    members = {other.character_id: other for other in encounter.members} | {
        member.character_id: member
    }
    return encounter.evolve(members=tuple(other for other in members.values() if other.count > 0))


def enlist(campaign: Campaign, encounter: Encounter, characters: Sequence[Character]) -> Done:
    """Adds characters to an encounter, and to the library if they are not there yet.

    Each brings all the copies that it stands for, or one more if it is in the encounter already.
    """
    system = system_of(campaign, encounter) or SYSTEMS[characters[0].sheet.system]
    for character in characters:
        roster.require_game(character.name, character.sheet, system)
        counts = {member.character_id: member for member in encounter.members}
        member = counts.get(character.id) or Member(character_id=character.id, count=0)
        is_one_more = member.count and not character.is_player
        count = member.count + 1 if is_one_more else character.copies
        encounter = with_member(encounter, member.evolve(count=count))
        encounter = with_player(encounter, character.id, True)
    label = msg(
        "Add {names} to {encounter}",
        names=names_label([c.name for c in characters]),
        encounter=encounter.name,
    )
    return campaign.commit(
        label, {**library.changes_for(characters), (ENCOUNTER, encounter.id): encounter}
    )


def set_count(table: Table, encounter: Encounter, character_id: str, typed: str) -> Done:
    """Dice are rolled now, so that the encounter can be forecast and printed as it will be."""
    most = 1 if library.character(table.campaign, character_id).is_player else roster.MAX_COMBATANTS
    table, count = amounts.taken(table, typed, msg("How many"), 1, most)
    member = next(m for m in encounter.members if m.character_id == character_id)
    changes: Changes = {
        (ENCOUNTER, encounter.id): with_member(encounter, member.evolve(count=count))
    }
    label = msg("Edit the encounter {name}", name=encounter.name)
    return table.campaign.commit(label, changes, table.rolls)


def start(
    table: Table, encounter: Encounter, *, begin: bool = True, rolls_hit_points: bool = True
) -> Done:
    """Clears the table of all but the party who take part, and brings in the encounter's NPCs.

    Without `begin` it stops before round 1, for the players to roll their own initiative.
    """
    from gmscreen.campaign.dungeons.play import leaving  # brings in the whole board

    campaign = table.campaign
    system = system_of(campaign, encounter)
    if system is None:
        raise UserError(
            msg("{name} has nobody in it yet. Drag NPCs in from the library.", name=encounter.name)
        )
    absent = [each.id for each in library.party(campaign) if each.id in encounter.absent]
    delving, fighting_on = leaving.interrupted(campaign, system)
    outcome, keepsakes = cleared(table, system, fighting_on, absent)
    here = {combatant.character_id for combatant in outcome.fight.in_order()}
    members = {
        m.character_id: m for m, summary in present(campaign, encounter) if not summary.is_player
    }
    wanted = [(pc, 1) for pc in party_of(campaign, encounter) if pc.id not in here]
    just_left = {each.id: each for each in keepsakes}
    staying = {c.character_id for c in outcome.fight.in_order() if c.is_unique}
    wanted += [
        (just_left.get(key) or library.character(campaign, key), member.count)
        for key, member in members.items()
        if member.count > 1 or key not in staying
    ]
    arriving = [
        c.evolve(hidden=m.hidden, part=m.part) if (m := members.get(c.character_id or "")) else c
        for c in newcomers(outcome.fight, wanted)
    ]
    label = msg("Encounter: {name}", name=encounter.name)
    scene_id = scene_of(campaign, encounter).id
    context = campaign.context(system.for_scene(scene_id), table.dice)
    if outcome.fight.tracker.scene != scene_id:
        outcome = outcome.then(rounds.turn_into(outcome.fight, scene_id, context))
    # The victory points of an intrigue in several encounters stay. The other terms are its own.
    usual = {field.id: field.value for field in context.system.scene.terms(Fight(Tracker(), {}))}
    terms = {**outcome.fight.tracker.terms, **usual, **encounter.terms}
    outcome = outcome._replace(fight=outcome.fight.tracking(terms=terms))
    mark = Mark("encounter", encounter.name, encounter.id)
    heading = Event(label, tone="heading", secret=True, marks=(mark,))
    outcome = outcome.then(Outcome(outcome.fight, (heading,)))
    if arriving:
        join = roster.muster if rolls_hit_points else roster.join
        outcome = outcome.then(join(outcome.fight, arriving, context))
    if begin and any(can_act(c, system) for c in outcome.fight.in_order()):
        outcome = outcome.then(rounds.start(outcome.fight, context))
    return table.commit(label, outcome, {**library.changes_for(keepsakes), **delving})
