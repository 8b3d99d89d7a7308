"""How a contest stands, for the GM or for the players."""

from collections.abc import Iterator

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons.previews import Likenesses
from gmscreen.campaign.houses.families import secret_characters
from gmscreen.campaign.houses.houses import arms_by_character
from gmscreen.campaign.tourneys import entrants, jousting
from gmscreen.model.records import CHARACTER
from gmscreen.model.standings import Plate, Standings
from gmscreen.model.tourney import Entrant, Tourney
from gmscreen.rules.chronicle.tourney import archery, prizes
from gmscreen.rules.chronicle.tourney.draw import round_name
from gmscreen.rules.chronicle.tourney.state import CONTEST_NAMES, Contest, Result
from gmscreen.text import Text, labelled, msg, nmsg
from gmscreen.text.language import percent


def public_name(campaign: Campaign, entrant: Entrant) -> str:
    """The name that the heralds cry: an alias, a character's public name, or the true one."""
    character = campaign.get(CHARACTER, entrant.character) if entrant.character else None
    known_as = character.public_name if character and not character.is_player else ""
    return entrant.alias or known_as or entrants.knight(campaign, entrant).name


def plate(campaign: Campaign, entrant: Entrant, *, is_public: bool = False) -> Plate:
    """The players see neither the name nor the arms of someone who goes by another name."""
    knight, alias = entrants.knight(campaign, entrant), public_name(campaign, entrant)
    is_masked, is_party = alias != knight.name, knight.side == "party"
    if is_public and is_masked:
        return Plate(alias, is_party=is_party)
    arms = arms_by_character(campaign).get(entrant.character)
    if arms and is_public and entrant.character in secret_characters(campaign):
        arms = None
    arms = arms or entrant.arms
    figures = Likenesses(campaign).borne_by(arms) if arms else ()
    return Plate(knight.name, arms, figures, is_party, note=msg("incognito") if is_masked else "")


def of(campaign: Campaign, tourney: Tourney, contest: Contest, *, is_public: bool) -> Standings:
    """The players learn nothing of who is entered until the contest has begun."""
    standings = Standings(tourney.name, CONTEST_NAMES[contest])
    if is_public and not tourney.has_begun(contest):
        return standings
    plates = {each.id: plate(campaign, each, is_public=is_public) for each in tourney.entrants}
    winner = tourney.winners.get(contest)
    if winner:
        standings = standings._replace(news=msg("Victory for {name}", name=plates[winner].name))
    if contest == "joust" and tourney.draw:
        return _bracket(standings, tourney, plates)
    missed = tourney.missed if contest == "archery" else {}
    if contest == "archery" and not winner:
        news = labelled(msg("Difficulty"), archery.difficulty(tourney.distance))
        standings = standings._replace(news=news)
    field = []
    for key in (each.id for each in tourney.entered(contest)):
        note = msg("missed at {n}", n=missed[key]) if key in missed else plates[key].note
        if contest == "archery" and not (is_public or winner or key in missed):
            note = _chance_to_hit(campaign, tourney, key)
        field.append(
            plates[key]._replace(is_out=key != winner if winner else key in missed, note=note)
        )
    return standings._replace(field=tuple(field))


def ransoms(campaign: Campaign, tourney: Tourney) -> Iterator[tuple[Result, Text]]:
    """Each result with a ransom, and its line of the accounts."""
    for result in (each for each in tourney.results if each.ransom):
        pair = (jousting.loser_of(tourney, result), result.winner)
        loser, winner = (entrants.knight(campaign, tourney.entrant(key)).name for key in pair)
        names: dict[str, Text] = {
            "name": loser,
            "winner": winner,
            "sum": prizes.dragons(result.owed or result.ransom),
        }
        if result.owed:
            yield result, msg("{name} owes {winner} {sum}", **names)
        else:
            yield result, msg("{name} pays {winner} a ransom of {sum}", **names)


def _chance_to_hit(campaign: Campaign, tourney: Tourney, entrant_id: str) -> str:
    archer = entrants.knight(campaign, tourney.entrant(entrant_id))
    chance = archery.chance(archer, tourney.distance, campaign.house_rules)
    return percent(chance if chance in (0, 1) else min(max(round(chance, 2), 0.01), 0.99))


def _bracket(standings: Standings, tourney: Tourney, plates: dict[str, Plate]) -> Standings:
    ids, size, joust = tourney.places, len(tourney.draw), tourney.joust
    passes = {result.match: result.passes for result in tourney.results}
    places: list[Plate | None] = []
    for place, key in enumerate(ids):
        is_out = place > 1 and ids[place // 2] not in ("", key)
        shown = plates[key]._replace(is_out=is_out) if key else None
        if shown and (count := passes.get(place)):
            shown = shown._replace(note=nmsg("{n} pass", "{n} passes", count))
        places.append(shown)
    rounds = tuple(round_name(size >> number, size) for number in range(1, size.bit_length()))
    standings = standings._replace(places=tuple(places), rounds=(*rounds, msg("Victor")))
    if joust is None:
        return standings
    first, second = (plates[key].name for key in jousting.riders_of(tourney, joust.match))
    news = msg("{first} against {second}", first=first, second=second)
    if joust.passes:
        news = msg("{first} against {second}, pass {n}", first=first, second=second, n=joust.passes)
    return standings._replace(match=joust.match, news=news)
