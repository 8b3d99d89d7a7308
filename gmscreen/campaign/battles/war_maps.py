"""A battle's picture, with all that the GM knows."""

from functools import lru_cache

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons.previews import Likenesses
from gmscreen.campaign.houses import houses
from gmscreen.heraldry.arms import Arms
from gmscreen.model.war_map import Bearing, Host, Landscape, Pennant, Token, WarMap
from gmscreen.rules.chronicle.battle import orders, tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import Piece
from gmscreen.text import Text, msg

# A unit of several types is drawn as the first of these that it has, or else as its own first.
_TELLING_TYPES = ("warships", "cavalry", "engineers", "archers")


def of(campaign: Campaign, fray: Fray) -> WarMap:
    """It has a token for each unit, in order. One that is not on the field has no `at`."""
    sides = liveries(fray)
    house_ids = {key for side in fray.sides.values() for key in side.houses}
    bearings = {key: _bearing(campaign, key) for key in house_ids}
    hosts = tuple(
        Host(side.name, sides[key], bearings[side.houses[0]] if side.houses else None)
        for key, side in fray.sides.items()
    )
    led = {person.now.attached for person in fray.people.values()}
    laden = {piece.now.aboard for piece in fray.pieces.values()}
    tokens = tuple(
        _token(fray, piece, led, laden, sides[piece.side], bearings.get(piece.stats.troop.house))
        for piece in fray.pieces.values()
    )
    pennants = tuple(
        Pennant(person.name, sides[person.side], person.role, person.now.at)
        for person in fray.people.values()
        if person.now.at and not (person.now.attached or person.now.has_fallen)
    )
    return WarMap(fray.battle.name, news(fray), landscape(fray), hosts, tokens, pennants)


def liveries(fray: Fray) -> dict[str, int]:
    """The number of each side's colours. The players have the first, as they do in a fight."""
    in_order = sorted(fray.sides, key=lambda key: not fray.sides[key].is_players)
    return {key: place for place, key in enumerate(in_order)}


def landscape(fray: Fray) -> Landscape | None:
    ground = fray.ground
    found = Landscape(fray.battle.field, ground.breached, ground.weather.floods)
    return found if fray.has_map else None


def news(fray: Fray) -> Text:
    now = fray.now
    if now.step == "over":
        return orders.outcome(fray)
    if not now.round:
        return tables.STEPS[now.step]
    round_name = msg("Battle round {n}", n=now.round)
    return msg("{what} · {note}", what=round_name, note=tables.STEPS[now.step])


def _bearing(campaign: Campaign, house_id: str) -> Bearing | None:
    house = houses.present(campaign, house_id)
    shield = house and houses.shield_of(campaign, house)
    if not shield:
        return None
    return Bearing(_bare(shield.arms), Likenesses(campaign).borne_by(shield.arms))


@lru_cache(64)
def _bare(arms: Arms) -> Arms:
    """The same object each time, so that counters are quick to compare."""
    return arms.evolve(motto="")


def _token(
    fray: Fray, piece: Piece, led: set[str], laden: set[str], side: int, bearing: Bearing | None
) -> Token:
    now = piece.now
    loads = {"character": piece.id in led, "engines": piece.engines, "unit": piece.id in laden}
    rule = tables.ORDERS.get(now.standing)
    return Token(
        piece.id,
        piece.profile.name,
        side,
        kind_of(piece),
        bearing,
        now.at if piece.is_in_play else None,
        now.facing if fray.battle.facing and fray.has_map else None,
        now.gone or piece.condition,
        (piece.health, piece.profile.health),
        rule.then if rule else "nothing",
        now.has_acted,
        now.is_hidden,
        tuple(load for load, is_there in loads.items() if is_there),
    )


def kind_of(piece: Piece) -> str:
    """The one of a unit's types that its counter shows."""
    types = piece.stats.troop.unit.types
    return next((each for each in _TELLING_TYPES if each in types), types[0])
