"""What the players know of a battle: their own side whole, and of the rest what can be seen."""

from gmscreen.campaign.battles import battles, war_maps
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.records import CHARACTER
from gmscreen.model.war_map import Pennant, Token, WarMap
from gmscreen.rules.chronicle.army.tables import type_name
from gmscreen.rules.chronicle.battle import strikes
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.text import render


def on_table(campaign: Campaign) -> WarMap | None:
    battle = battles.on_table(campaign)
    return public_map(campaign, battles.fray_of(campaign, battle.id)) if battle else None


def rollers(campaign: Campaign, *, only_party: bool = False) -> dict[str, str]:
    """The units and leaders whose rolls may be shown, under the names that the players know."""
    if (battle := battles.on_table(campaign)) is None:
        return {}
    fray, found = battles.fray_of(campaign, battle.id), {}
    for piece in fray.pieces.values():
        if fray.sides[piece.side].is_players:
            found[fray.key_of(piece)] = render(piece.name)
        elif not only_party and _is_in_sight(fray, piece):
            found[fray.key_of(piece)] = render(type_name(war_maps.kind_of(piece)))
    for person in fray.people.values():
        unit = fray.pieces.get(person.now.attached)
        is_ours = person.leader.is_player or fray.sides[person.side].is_players
        if is_ours or not (only_party or (unit and not _is_in_sight(fray, unit))):
            found[fray.key_of(person)] = public_name(campaign, person)
    return found


def public_map(campaign: Campaign, fray: Fray) -> WarMap:
    whole, places = war_maps.of(campaign, fray), war_maps.liveries(fray)
    tokens = [
        token if fray.sides[piece.side].is_players else _as_seen(token)
        for token, piece in zip(whole.tokens, fray.pieces.values(), strict=True)
        if fray.sides[piece.side].is_players or _is_in_sight(fray, piece)
    ]
    pennants = [
        Pennant(public_name(campaign, person), places[person.side], person.role, person.now.at)
        for person in fray.people.values()
        if _stands_in_the_open(fray, person)
    ]
    seen = {each.side for each in tokens} | {each.side for each in pennants}
    hosts = tuple(host for host in whole.hosts if host.side in seen)
    return WarMap(whole.title, whole.news, whole.landscape, hosts, tuple(tokens), tuple(pennants))


def _is_in_sight(fray: Fray, piece: Piece) -> bool:
    """Until the first round, a unit in cover may yet hide, and with no map any may."""
    if piece.now.is_hidden or (piece.is_in_play and not fray.is_present(piece)):
        return False
    return bool(fray.now.round) or (fray.has_map and not strikes.cover(fray, piece).value)


def _stands_in_the_open(fray: Fray, person: Person) -> bool:
    at = person.now.at
    if at is None or person.now.attached or person.now.has_fallen:
        return False
    if fray.sides[person.side].is_players:
        return True
    return at not in fray.occupied or _is_in_sight(fray, fray.occupied[at])


def _as_seen(token: Token) -> Token:
    """It has no number, as a gap in the numbers would tell of a hidden unit."""
    name = type_name(token.kind)
    seen = Token("", name, token.side, token.kind, token.bearing, token.at, token.facing)
    return seen._replace(condition=token.condition)


def public_name(campaign: Campaign, person: Person) -> str:
    character = campaign.get(CHARACTER, person.leader.character)
    return (character and not character.is_player and character.public_name) or person.name
