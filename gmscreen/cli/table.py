"""What `show` says of the table."""

from typing import TYPE_CHECKING

from gmscreen.model.records import BATTLE, TOURNEY
from gmscreen.rules.combat import Combatant
from gmscreen.rules.combat.conditions import label_of
from gmscreen.text import msg, render

if TYPE_CHECKING:
    from gmscreen.campaign.core.campaign import Campaign


def described(campaign: "Campaign") -> tuple[dict[str, object], str]:
    """The fight in turn order, as data for JSON and as text."""
    fight = campaign.fight
    scene, number = campaign.system.scene, fight.tracker.round
    rows = [_row(campaign, combatant) for combatant in fight.in_order()]
    data: dict[str, object] = {
        "scene": scene.id,
        "day": campaign.calendar.day,
        "round": number,
        "active": fight.active.name if fight.active else None,
        "combatants": [values for values, _ in rows],
    }
    if campaign.scene and (on_table := campaign.get(TOURNEY, campaign.scene[1])):
        from gmscreen.cli import tourney  # brings in its rules

        more, text = tourney.described(campaign, on_table)
        return data | {"scene": "joust", "tourney": more}, text
    if campaign.scene and campaign.scene[0] is BATTLE:
        from gmscreen.cli import battle_state  # brings in its rules

        more, text = battle_state.described(campaign, campaign.scene[1])
        return data | {"scene": "battle", "round": more["round"], "battle": more}, text
    heading = render(scene.round_title(number) if number else scene.not_started)
    return data, "\n".join(
        [
            heading,
            render(campaign.calendar.moment_text(campaign.calendar.now)),
            *(line for _, line in rows),
        ]
    )


def _row(campaign: "Campaign", combatant: Combatant) -> tuple[dict[str, object], str]:
    system, sheet = campaign.system, combatant.sheet
    gauge, state = system.health.gauges(sheet)[0], system.health.state(sheet)
    health = campaign.game.health.gauges(sheet)[0]
    guard = system.scene.guard(system.odds, campaign.fight, combatant, campaign.house_rules)
    values: dict[str, object] = {
        "name": combatant.name,
        "health": health.value,
        "max_health": health.maximum,
        "temporary_health": sheet.harm.temporary,
        "state": state.id,
        "defence": guard.value,
        "conditions": [condition.id for condition in combatant.conditions],
        **system.scene.figures(campaign.fight, combatant),
    }
    glance = system.scene.glance(system.sheets, sheet)
    usual = next(each for each in glance if each.id == guard.derived_id)
    defence = msg("{name} {value}", name=usual.abbreviation or usual.label, value=guard.text(usual))
    labels = [label_of(condition.id, combatant, system) for condition in combatant.conditions]
    labels += system.scene.tags(campaign.fight, combatant)
    temporary = f" (+{sheet.harm.temporary})" if sheet.harm.temporary else ""
    marker = ">" if combatant is campaign.fight.active else " "
    initiative = combatant.initiative.total if combatant.initiative else ""
    return values, (
        f"{marker} {initiative:>3} {combatant.name}  {gauge.value}/{gauge.maximum}{temporary}  "
        f"{render(defence)}  {render((state.label.of(combatant.gender), *labels))}"
    )
