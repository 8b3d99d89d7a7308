"""The end of a hero's fight with ten men, which goes back into their battle."""

from gmscreen.campaign.core import scenes
from gmscreen.campaign.core.campaign import Campaign, Dice
from gmscreen.campaign.fight import frays
from gmscreen.model.kind import Changes
from gmscreen.model.records import BATTLE
from gmscreen.rules.chronicle.battle import characters
from gmscreen.rules.combat import Outcome, Severity, roster


def concluded(
    campaign: Campaign, dice: Dice, battle_id: str, ended: Outcome
) -> tuple[Outcome, Changes]:
    """The men leave the table. One whom the GM has already removed counts as defeated."""
    battle = campaign.get(BATTLE, battle_id)
    fray = frays.loaded(campaign, battle, dice) if battle else None
    if not (fray and (skirmish := fray.now.skirmish)):
        return ended, {}
    before, after, health = campaign.fight.combatants, ended.fight.combatants, campaign.game.health
    standing = {key for key, c in before.items() if health.state(c.sheet).severity < Severity.DOWN}
    going, person = [key for key in skirmish.men if key in after], fray.people.get(skirmish.leader)
    if person and skirmish.hero in after and not person.in_person:
        person.set(harm=after[skirmish.hero].sheet.harm)
        going.append(skirmish.hero)
    is_beaten = skirmish.hero in before and skirmish.hero not in standing
    characters.after_skirmish(
        fray, skirmish, len(set(skirmish.men) - standing), is_beaten=is_beaten
    )
    fight = roster.leave(ended.fight, going, fray.context).fight if going else ended.fight
    changes = {**frays.changed(campaign, fray), **scenes.opening((BATTLE, battle_id))}
    return ended.then(Outcome(fight, tuple(fray.events))), changes
