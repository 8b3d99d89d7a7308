"""The fights that a forecast can play. Nothing here changes the campaign."""

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.fight.table import Table
from gmscreen.model import regards
from gmscreen.model.character import Summary
from gmscreen.model.encounter import Encounter
from gmscreen.model.kind import Changes
from gmscreen.rules.combat import Outcome
from gmscreen.rules.forecast.balance import Balancing
from gmscreen.rules.forecast.playing import Setup
from gmscreen.text import Message


class _Rehearsal(Table):
    """A table that keeps what an operation would have saved."""

    outcome: Outcome

    def commit(
        self, label: Message, outcome: Outcome, also: Changes | None = None, **_time: object
    ) -> Done:
        self.outcome = outcome
        return Done(label)


def of_the_table(campaign: Campaign, *, morale: bool = False) -> Setup:
    return Setup(campaign.fight, campaign.system, campaign.house_rules, morale)


def of_encounter(campaign: Campaign, encounter: Encounter, *, morale: bool = False) -> Setup:
    """The fight that starting an encounter now would give, with the party as they are."""
    rehearsal = _Rehearsal(campaign)
    encounters.start(rehearsal, encounter, begin=False, rolls_hit_points=False)
    system = encounters.system_of(campaign, encounter)
    assert system
    fight = regards.seated(campaign, rehearsal.outcome.fight)
    system = system.for_scene(fight.tracker.scene)
    return Setup(fight, system, campaign.house_rules, morale, rolls_hit_points=True)


def essence(setup: Setup) -> object:
    """A key that is equal for setups that play out alike, whatever ids each was given."""
    fight = setup.fight
    places = {key: place for place, key in enumerate(fight.tracker.order)}
    people = [
        (
            c.name,
            c.side,
            c.sheet,
            c.conditions,
            c.memo,
            c.part,
            {places.get(k): r for k, r in c.regards.items()},
        )
        for c in fight.in_order()
    ]
    turns = (fight.tracker, [c.initiative for c in fight.in_order()]) if fight.started else None
    return (
        people,
        turns,
        (fight.tracker.scene, fight.tracker.terms),
        setup.rules,
        setup.morale,
        setup.rolls_hit_points,
    )


def adversaries(campaign: Campaign, encounter: Encounter) -> list[Summary]:
    return [npc for _, npc in encounters.present(campaign, encounter) if not npc.is_player]


def with_count(encounter: Encounter, character_id: str, count: int) -> Encounter:
    member = next(m for m in encounter.members if m.character_id == character_id)
    return encounters.with_member(encounter, member.evolve(count=count))


def balancing(
    campaign: Campaign, encounter: Encounter, character_id: str, seed: int, *, morale: bool = False
) -> Balancing:
    """A search for how many of one NPC balance an encounter: maybe none, if there are others."""

    def setup_with(count: int) -> Setup:
        return of_encounter(campaign, with_count(encounter, character_id, count), morale=morale)

    return Balancing(setup_with, 0 if len(adversaries(campaign, encounter)) > 1 else 1, seed)
