"""What each player character is offered at the end of a game night, and giving it."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from gmscreen.campaign.characters import experience, levels, library
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.core.story import Night
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table
from gmscreen.model.character import Character
from gmscreen.model.kind import Key
from gmscreen.model.records import COMBATANT
from gmscreen.rules.combat import AnySystem
from gmscreen.rules.combat.health import is_dead
from gmscreen.rules.events import Event
from gmscreen.rules.preparation import EXPERIENCE, Reward
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value
from gmscreen.text import Text, labelled, listing, msg

# Numbers or dice, by the key of a `Player` and the id of a `Reward`.
Typed: TypeAlias = Mapping[tuple[str, str], str]


class Player(NamedTuple):
    """Someone who can be rewarded. One who is only at the table has their combatant's `key`."""

    key: str
    character: Character
    took_part: bool


class Offer(NamedTuple):
    """The rewards of one game, and its living players."""

    system: AnySystem
    rewards: tuple[Reward, ...]
    players: tuple[Player, ...]

    def proposed(self, player: Player, reward: Reward) -> int:
        if not (player.took_part and reward.proposed):
            return 0
        conduct = player.character.conduct if reward.heeds_conduct else ()
        points = reward.proposed + sum(1 if each.is_reward else -1 for each in conduct)
        return min(max(points, 1), reward.most)


class Given(NamedTuple):
    """Awards that are ready to be saved. `summary` says what each character got."""

    changes: dict[Key, Value | None]
    events: list[Event]
    summary: list[tuple[Character, Text]]


def offers(campaign: Campaign, night: Night) -> list[Offer]:
    """An offer for each game that has players, first those that were played tonight.

    If none of them came to the table, they are all taken to have played.
    """
    here = [c for c in campaign.fight.in_order() if c.side == "party"]
    came = {*night.party, *(c.character_id or c.id for c in here)}
    guests = [c for c in here if not c.character_id and not is_dead(c, campaign.system)]
    everyone = [
        c for game in campaign.scope.games for c in library.living_party(campaign, SYSTEMS[game])
    ]
    everyone += [Character.copied(guest.id, guest) for guest in guests]
    is_anyone_known = any(each.id in came for each in everyone)
    players = [Player(c.id, c, c.id in came or not is_anyone_known) for c in everyone]
    found = []
    for game in campaign.scope.games:
        if own := tuple(player for player in players if player.character.sheet.system == game):
            found.append(Offer(SYSTEMS[game], _rewards(campaign, night, SYSTEMS[game], own), own))
    return sorted(found, key=lambda offer: not any(player.took_part for player in offer.players))


def given(table: Table, night: Night, typed: Typed, reason: Text) -> Given:
    """Rolls and credits the amounts. Any that is not `typed` is the one proposed."""
    campaign, result = table.campaign, Given({}, [], [])
    for offer in offers(campaign, night):
        has_paid = False
        for player in offer.players:
            earned = {}
            for reward in offer.rewards:
                text = typed.get((player.key, reward.id), str(offer.proposed(player, reward)))
                label = msg("{what} of {name}", what=reward.label, name=player.character.name)
                dice = Table(campaign, table.dice)
                dice, amount = amounts.taken(dice, text.strip() or "0", label, 0, reward.most)
                result.events.extend(dice.rolls)
                if amount:
                    earned[reward] = amount
            if earned:
                _credit(campaign, player, earned, reason, result)
            has_paid = has_paid or any(reward.id == EXPERIENCE for reward in earned)
        if has_paid and offer.system.board:
            result.changes.update(experience.tally_settled(campaign))
    result.events.extend(levels.announced(result.changes.values()))
    return result


def _rewards(
    campaign: Campaign, night: Night, system: AnySystem, players: tuple[Player, ...]
) -> tuple[Reward, ...]:
    """A game that tallies the slain proposes those whom no fight's summary has paid for."""
    falls = (mark for scene in night.scenes for mark in scene.fallen.values())
    hardest = max((mark.worth for mark in falls if mark.game == system.id), default=0)
    rewards = system.advancement.rewards(hardest)
    if not (system.board and (slain := experience.unawarded(campaign))):
        return rewards
    worth, present = sum(each.experience for each in slain), sum(p.took_part for p in players)
    each, explanation = system.board.split(worth, len(slain), present)
    return tuple(
        reward._replace(proposed=each, explanation=explanation)
        if reward.id == EXPERIENCE
        else reward
        for reward in rewards
    )


def _credit(
    campaign: Campaign, player: Player, earned: Mapping[Reward, int], reason: Text, result: Given
) -> None:
    character, parts = player.character, []
    if guest := campaign.fight.combatants.get(player.key):
        character, guest = library.kept(guest)
    for reward, amount in earned.items():
        if reward.id == EXPERIENCE:
            character = character.evolve(conduct=())
            character, event = experience.credited(campaign, character, amount, reason)
            parts.append(msg("{amount} XP", amount=f"+{character.ledger[-1].amount}"))
        else:
            total = getattr(character.sheet, reward.id) + amount
            character = character.evolve(sheet=character.sheet.evolve(**{reward.id: total}))
            parts.append(msg("{what} +{amount}", what=reward.label, amount=amount))
            event = Event(labelled(character.name, parts[-1]))
        result.events.append(event)
    if guest:
        result.changes[COMBATANT, guest.id] = guest.evolve(sheet=character.sheet)
    result.changes.update(library.changes_for([character]))
    result.summary.append((character, listing(*parts)))
