"""The library of characters: finding, adding and editing several at once."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.model.character import Character, Summary
from gmscreen.model.kind import Key
from gmscreen.model.records import CHARACTER, COMBATANT, new_id
from gmscreen.rules.combat import AnySystem, Combatant, Severity
from gmscreen.rules.combat.roster import clean_name, free_names
from gmscreen.rules.values import Value
from gmscreen.text import UserError, fold, msg, sort_key

if TYPE_CHECKING:
    from gmscreen.rules.npcs import Npc


class Filter(NamedTuple):
    """A search of the library. An empty part matches all; `PLAYERS` is the tier of the PCs."""

    query: str = ""
    system: str = ""
    tier: str = ""
    tag: str = ""


PLAYERS = "players"


def shelved(campaign: Campaign) -> list[Summary]:
    """Everyone who is not in the bin, unsorted."""
    return [summary for summary in campaign.summaries().values() if not summary.in_bin]


def search(campaign: Campaign, wanted: Filter) -> list[Summary]:
    """The characters that match: player characters first, then by name."""
    found = shelved(campaign)
    for word in fold(wanted.query).split():
        found = [summary for summary in found if word in summary.search]
    if wanted.system:
        found = [summary for summary in found if summary.system == wanted.system]
    if wanted.tier:
        found = [s for s in found if (PLAYERS if s.is_player else s.tier) == wanted.tier]
    if wanted.tag:
        spelt = {tag for tag in _tags_in(found) if fold(tag) == fold(wanted.tag)}
        found = [summary for summary in found if not spelt.isdisjoint(summary.tags)]
    return sorted(found, key=lambda summary: (not summary.is_player, summary.sort_key))


def all_tags(campaign: Campaign) -> list[str]:
    return sorted(read_tags(",".join(sorted(_tags_in(shelved(campaign))))), key=sort_key)


def read_tags(typed: str) -> tuple[str, ...]:
    """The tags typed between commas. Those that differ only in case or accents are one."""
    tags: dict[str, str] = {}
    for tag in typed.split(","):
        tags.setdefault(fold(tag), " ".join(tag.split()))
    return tuple(tag for folded, tag in tags.items() if folded)


def character(campaign: Campaign, character_id: str) -> Character:
    found = campaign.get(CHARACTER, character_id)
    if found is None:
        raise UserError(msg("That character is no longer in the library."))
    return found


def names(campaign: Campaign) -> list[str]:
    return [summary.name for summary in shelved(campaign)]


def party(campaign: Campaign, system_id: str = "") -> list[Character]:
    found = search(campaign, Filter(system=system_id, tier=PLAYERS))
    return [character(campaign, summary.id) for summary in found]


def living_party(campaign: Campaign, system: AnySystem) -> list[Character]:
    players = party(campaign, system.id)
    return [each for each in players if system.health.state(each.sheet).severity < Severity.DEAD]


def changes_for(characters: Iterable[Character]) -> dict[Key, Value | None]:
    return {(CHARACTER, character.id): character for character in characters}


def generated(campaign: Campaign, npc: "Npc") -> Character:
    """A generated NPC for the library, with a birthday that gives them their age today."""
    character, calendar = Character.generated(new_id(), npc), campaign.calendar
    if npc.person.age is None:
        return character
    days_more = campaign.chance.randrange(calendar.days_a_year)
    return character.evolve(born=calendar.birth(npc.person.age, calendar.now, days_more))


def blank(campaign: Campaign, system: AnySystem, name: str, *, is_player: bool) -> Character:
    (name,) = free_names(clean_name(name), 1, names(campaign))
    return Character(id=new_id(), name=name, sheet=system.sheets.blank(), is_player=is_player)


def add(campaign: Campaign, characters: Sequence[Character]) -> Done:
    label = msg("Add {names} to the library", names=names_label([c.name for c in characters]))
    return campaign.commit(label, changes_for(characters))


def copies(campaign: Campaign, ids: Iterable[str]) -> list[Character]:
    taken, made = names(campaign), []
    for original in (character(campaign, key) for key in ids):
        taken += free_names(original.name, 1, taken)
        copy = original.evolve(id=new_id(), name=taken[-1])
        is_double = copy.is_unique and not copy.is_player
        made.append(copy.evolve(sheet=copy.sheet.afresh()) if is_double else copy)
    return made


def kept(combatant: Combatant) -> tuple[Character, Combatant]:
    """A library record for a combatant, and the combatant linked to it. An NPC is kept unhurt."""
    record = Character.copied(new_id(), combatant)
    if not record.is_player:
        record = record.evolve(sheet=record.sheet.afresh())
    return record, combatant.evolve(character_id=record.id, is_unique=False)


def keep_combatants(campaign: Campaign, ids: Collection[str]) -> Done:
    combatants = [campaign.fight.combatants[key] for key in ids]
    fresh = [kept(c) for c in combatants if not campaign.person_behind(c)]
    if not fresh and any(c.is_unique for c in combatants):
        raise UserError(msg("Unique NPCs are in the library already."))
    if not fresh:
        raise UserError(msg("Player characters are in the library already."))
    changes = changes_for(record for record, _ in fresh)
    changes |= {(COMBATANT, combatant.id): combatant for _, combatant in fresh}
    label = msg("Add {names} to the library", names=names_label([c.name for _, c in fresh]))
    return campaign.commit(label, changes)


def edit_many(
    campaign: Campaign, ids: Collection[str], tier: str | None, add_tags: str, drop_tags: str
) -> Done:
    """Changes the tier and tags of several characters. A `tier` of None leaves each one's own."""
    dropped = set(map(fold, read_tags(drop_tags)))
    edited = []
    for before in (character(campaign, key) for key in ids):
        tags = read_tags(",".join([*(t for t in before.tags if fold(t) not in dropped), add_tags]))
        edited.append(before.evolve(tags=tags, tier=before.tier if tier is None else tier))
    label = msg("Edit {names}", names=names_label([c.name for c in edited]))
    return campaign.commit(label, changes_for(edited))


def _tags_in(summaries: Iterable[Summary]) -> set[str]:
    return {
        tag for lines in {summary.tag_lines for summary in summaries} for tag in lines.splitlines()
    }
