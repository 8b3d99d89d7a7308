"""Builds the players' view of a campaign."""

from collections.abc import Mapping

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons.previews import Likenesses
from gmscreen.campaign.fight.sightings import seen_in
from gmscreen.campaign.players import battle, tourney
from gmscreen.campaign.players.exhibits import card_of
from gmscreen.campaign.players.sight import explored_diagram, known
from gmscreen.campaign.players.stage import Published, Stage
from gmscreen.campaign.players.turns import known_turn
from gmscreen.campaign.players.view import Fighter, PlayersView, PublicRoll
from gmscreen.model.diagram import Piece
from gmscreen.model.records import CHARACTER
from gmscreen.rules.combat import AnySystem, Combatant, conditions, helpless
from gmscreen.text import msg, sort_key

MOST_ROLLS = 2


def players_view(campaign: Campaign, stage: Stage) -> PlayersView:
    if stage.is_blank:
        return PlayersView(is_blank=True)
    if campaign.scene:
        return _of_a_scene(campaign, stage)
    listed, likenesses = known(campaign), Likenesses(campaign)
    seen = seen_in(campaign.fight, campaign.board)
    number, active = known_turn(campaign, seen, listed)
    if campaign.board and all(each.side == "party" for each in listed.values()):
        # A round or an order of play would tell them of enemies whom they have not seen.
        number, active = 0, None
        listed = dict(sorted(listed.items(), key=lambda each: sort_key(each[1].name)))
    fighters = {
        key: _fighter(c, campaign.system, likenesses, is_active=key == active, in_sight=key in seen)
        for key, c in listed.items()
    }
    scene = campaign.system.scene
    for key in fighters.keys() & seen:
        if found := scene.known_of(campaign.fight, listed[key]):
            fighters[key] = fighters[key]._replace(known=(*found, *fighters[key].known))
    pieces = {key: fighter.piece for key, fighter in fighters.items()}
    return PlayersView(
        number,
        tuple(fighters.values()),
        _rolls(campaign, stage, {key: each.name for key, each in listed.items()}),
        explored_diagram(campaign.board, pieces) if campaign.board else None,
        card_of(campaign, stage.exhibit) if stage.exhibit else None,
        heading=scene.round_title(number) if number else "",
    )


def _of_a_scene(campaign: Campaign, stage: Stage) -> PlayersView:
    return PlayersView(
        rolls=_rolls(campaign, stage, tourney.competitors(campaign) | battle.rollers(campaign)),
        card=card_of(campaign, stage.exhibit) if stage.exhibit else None,
        standings=tourney.public_standings(campaign),
        war_map=battle.on_table(campaign),
    )


def _rolls(campaign: Campaign, stage: Stage, listed: Mapping[str, str]) -> tuple[PublicRoll, ...]:
    current = (_captioned(campaign, each, listed) for each in stage.published if not each.undone)
    return tuple(filter(None, current))[-MOST_ROLLS:]


def _captioned(
    campaign: Campaign, published: Published, listed: Mapping[str, str]
) -> PublicRoll | None:
    """A published roll under today's names, or None once anyone in it is hidden or has left."""
    names = {}
    for key in published.about:
        if key in listed:
            names[key] = listed[key]
        elif character := campaign.get(CHARACTER, key):
            names[key] = character.public_name or character.name
        else:
            return None
    roll = published.roll
    if published.roller in names:
        label = msg("{name}, {roll}", name=names[published.roller], roll=roll.label)
        roll = roll._replace(label=label)
    return roll._replace(caption=" → ".join(names.values())) if names else roll


def _fighter(
    combatant: Combatant,
    system: AnySystem,
    likenesses: Likenesses,
    *,
    is_active: bool,
    in_sight: bool,
) -> Fighter:
    name, states = combatant.name, system.health.states()
    if in_sight:
        state, cause = system.health.state(combatant.sheet), helpless.cause(combatant)
    else:
        last_seen = combatant.sighting.state if combatant.sighting else ""
        state, cause = next((each for each in states if each.id == last_seen), states[0]), None
    piece = Piece(name, name, (0, 0), "north", combatant.side, state.severity, is_active=is_active)
    shown = tuple(conditions.public(combatant, system)) if in_sight else ()
    piece = piece._replace(helpless=cause.id if cause else "", conditions=len(shown))
    piece = piece._replace(is_neutral=combatant.stands_aside)
    piece = likenesses.as_known(piece, combatant.character_id, is_masked=_is_masked(combatant))
    fighter = Fighter(
        piece, state.id, state.label.of(combatant.gender), in_sight=in_sight, known=shown
    )
    if combatant.side != "party":
        return fighter
    gauge = system.health.gauges(combatant.sheet)[0]
    return fighter._replace(
        piece=piece._replace(health=max(0, gauge.value) / max(1, gauge.maximum)),
        health=(gauge.value, gauge.maximum),
    )


def _is_masked(combatant: Combatant) -> bool:
    """Whether they go by a public name, as they do until they are seen under their true one."""
    sighting = combatant.sighting
    return sighting.is_masked if sighting else bool(combatant.public_name)
