"""Making and editing relations. A side is given as the key of a character or a house."""

from gmscreen.campaign.characters import unique
from gmscreen.campaign.core import lookup
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.houses import houses
from gmscreen.model.kind import KINDS, Key
from gmscreen.model.records import CHARACTER, HOUSE, RELATION, new_id
from gmscreen.model.relation import DISPOSITIONS, MAX_WORD_LENGTH, End, Relation, worded, words
from gmscreen.rules.values import Value
from gmscreen.text import Gender, UserError, fold, msg
from gmscreen.text.matching import one_line, spellings


def key_of(end: End) -> Key:
    return KINDS[end.who[0]], end.who[1]


def gender_of(campaign: Campaign, key: Key) -> Gender:
    """A house is feminine, as the word is in Spanish."""
    character = campaign.get(CHARACTER, key[1]) if key[0] is CHARACTER else None
    return character.gender if character else "feminine"


def of(campaign: Campaign, key: Key) -> list[Relation]:
    """Someone's relations outside the bin, each with them as its first side."""
    found = (campaign.get(*each) for each in campaign.backlinks({key}, "owner"))
    kept = (each for each in found if isinstance(each, Relation) and not each.in_bin)
    return [each.seen_from((key[0].name, key[1])) for each in kept]


def between(campaign: Campaign, one: Key, other: Key) -> list[Relation]:
    return [each for each in of(campaign, one) if key_of(each.second) == other]


def blank(one: Key, other: Key) -> Relation:
    if one == other:
        raise UserError(msg("A relation needs two different characters or houses."))
    first, second = (End.model_validate({kind.name: key}) for kind, key in (one, other))
    return Relation(id=new_id(), first=first, second=second)


def save(campaign: Campaign, relation: Relation, typing_in: str = "") -> Done:
    """Adds or changes a relation, from whichever side it is seen. A new one makes NPCs unique."""
    return _commit(campaign, relation, {}, typing_in)


def set_word(campaign: Campaign, relation: Relation, typed: str) -> Done:
    """Says what the second side is to the first.

    A usual word gives the first side its inverse, unless the GM has worded that side.
    One house's liege is kept on the house, as it is everywhere else.
    """
    first, second = relation.first, relation.second
    word, meaning = _read_word(typed, gender_of(campaign, key_of(second)))
    if first.house and second.house and meaning in ("liege", "vassal"):
        vassal, liege = (first, second) if meaning == "liege" else (second, first)
        sworn = houses.sworn_to(campaign, vassal.house, liege.house)
        wordless = relation.evolve(first=first.evolve(word=""), second=second.evolve(word=""))
        return _commit(campaign, wordless, {(HOUSE, sworn.id): sworn})
    follows = first.word in ("", *words()) and (meaning or not word)
    inverse = (meaning and words()[meaning].inverse) if follows else first.word
    return save(
        campaign, relation.evolve(first=first.evolve(word=inverse), second=second.evolve(word=word))
    )


def disposition(campaign: Campaign, one: Key, towards: Key) -> int | None:
    """How one regards the other, from 1 (affectionate) to 7 (malicious), if that is on record."""
    return next((each.first.disposition for each in between(campaign, one, towards)), None)


def set_disposition(campaign: Campaign, one: Key, towards: Key, rating: int | None) -> Done:
    """Two who have no relation get one, with no word for it."""
    if rating is not None and rating not in DISPOSITIONS:
        raise UserError(msg("A disposition goes from 1 to 7."))
    relation = next(iter(between(campaign, one, towards)), None) or blank(one, towards)
    first = relation.first.evolve(disposition=rating, fades_to=None)
    return save(campaign, relation.evolve(first=first))


def _commit(
    campaign: Campaign, relation: Relation, also: dict[Key, Value | None], typing_in: str = ""
) -> Done:
    ends = relation.first, relation.second
    if not all(campaign.get(*key_of(end)) for end in ends):
        raise UserError(msg("That character or house is no longer in the campaign."))
    one, other = (lookup.name_of(campaign, key_of(end)) for end in ends)
    if saved := campaign.get(RELATION, relation.id):
        label = msg("Edit the relation of {one} and {other}", one=one, other=other)
        relation = relation.seen_from(saved.first.who)
    else:
        label = msg("Relate {one} and {other}", one=one, other=other)
        also = also | unique.singled_out(campaign, (end.character for end in ends if end.character))
    merge_key = (relation.id, typing_in) if typing_in else None
    return campaign.commit(label, {**also, (RELATION, relation.id): relation}, merge_key=merge_key)


def _read_word(typed: str, gender: Gender) -> tuple[str, str]:
    """The word to save, and the id of the usual word that it is, if any.

    One typed in the other gender is saved as typed, so that “mother” never turns into “father”.
    """
    word = one_line(typed)
    if len(word) > MAX_WORD_LENGTH:
        limit = MAX_WORD_LENGTH
        raise UserError(msg("The word for a relation has at most {limit} characters.", limit=limit))
    meaning = _meaning_of(word)
    is_usual = meaning and fold(word) in (meaning, *spellings(worded(meaning, gender)))
    return meaning if is_usual else word, meaning


def _meaning_of(word: str) -> str:
    for key, known in words().items():
        if fold(word) in (key, *spellings(known.masculine), *spellings(known.feminine)):
            return key
    return ""
