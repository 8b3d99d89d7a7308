"""Builds the players' view of a campaign."""

from gmscreen.campaign.campaign import Campaign
from gmscreen.campaign.players.exhibits import card_of
from gmscreen.campaign.players.sight import explored_scene, in_sight
from gmscreen.campaign.players.stage import Stage
from gmscreen.campaign.players.turns import known_turn
from gmscreen.campaign.players.view import Fighter, PlayersView
from gmscreen.campaign.scenes import Likenesses
from gmscreen.model.scene import Piece
from gmscreen.rules.combat import AnySystem, Combatant

MOST_ROLLS = 2


def players_view(campaign: Campaign, stage: Stage) -> PlayersView:
    if stage.is_blank:
        return PlayersView(is_blank=True)
    seen, likenesses = in_sight(campaign), Likenesses(campaign)
    number, active = known_turn(campaign, seen)
    fighters = {
        key: _fighter(combatant, campaign.system, likenesses, is_active=key == active)
        for key, combatant in seen.items()
    }
    # A roll goes when someone whom it concerns is hidden, or leaves the table.
    current = (p for p in stage.published if not p.undone)
    rolls = [p.roll for p in current if all(k in seen or _is_shelved(campaign, k) for k in p.about)]
    pieces = {key: fighter.piece for key, fighter in fighters.items()}
    return PlayersView(
        number,
        tuple(fighters.values()),
        tuple(rolls[-MOST_ROLLS:]),
        explored_scene(campaign.board, pieces) if campaign.board else None,
        card_of(campaign, stage.exhibit) if stage.exhibit else None,
    )


def _is_shelved(campaign: Campaign, key: str) -> bool:
    return key not in campaign.fight.combatants and key in campaign.summaries()


def _fighter(
    combatant: Combatant, system: AnySystem, likenesses: Likenesses, *, is_active: bool
) -> Fighter:
    name, state = combatant.name, system.health.state(combatant.sheet)
    piece = Piece(name, name, (0, 0), "north", combatant.side, state.severity, is_active=is_active)
    piece = likenesses.dressed(piece, combatant.character_id)
    fighter = Fighter(piece, state.id, state.label.of(combatant.gender))
    if combatant.side != "party":
        return fighter
    gauge = system.health.gauges(combatant.sheet)[0]
    return fighter._replace(
        piece=piece._replace(health=max(0, gauge.value) / max(1, gauge.maximum)),
        health=(gauge.value, gauge.maximum),
    )
