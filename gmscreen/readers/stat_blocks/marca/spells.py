"""A caster's spells: read from the lines that list them, and written as such lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.lexicon import Term
from gmscreen.readers.stat_blocks.pen import Pen
from gmscreen.readers.stat_blocks.quoting import quote, unquote
from gmscreen.readers.stat_blocks.spell_lists import OF_A_LEVEL
from gmscreen.rules.marca import own_spells
from gmscreen.rules.marca.own_spells import OwnSpell
from gmscreen.rules.marca.sheet import MAX_LEVEL, MarcaSheet
from gmscreen.rules.marca.spells import slots
from gmscreen.text import Bilingual, UserError, fold, msg
from gmscreen.text.matching import spellings

_PREPARED = Bilingual("Prepared spells", "Conjuros preparados")
_BOOK = Bilingual("Spell book", "Libro de conjuros")
_CASTER_LEVEL = Bilingual("caster level", "nivel de lanzador")
_LIST_NAMES = {"cleric": Bilingual("divine", "divino"), "magic_user": Bilingual("arcane", "arcano")}
_MOST_COPIES = 20

# These match folded text.
_LABEL = re.compile(
    r"(?P<label>(?:^|(?<=[.;:] ))(?:\w+ ){0,6}"
    r"(?:spell ?book|spells?|conjuros?|hechizos?|sortilegios?)\b[^:.;]{0,45}:)"
    rf"|^[-*• ]*(?={OF_A_LEVEL})"
    r"|\b(?P<verb>casts?|lanzan?|lanzar)\b(?: (?:the spells?|los conjuros|el conjuro))?"
)
_BULLET = re.compile(r"(?P<label>)[-*•] ")
_DENIAL = re.compile(r"i[mn]mun|resist|against|contra\b|vulnerab")
_BETWEEN = re.compile(rf"(?<![\w#]){OF_A_LEVEL}|[,;.:](?![^(]*\))")
_AND = re.compile(r" (?:and|or|y|e|o) ")
_COUNT = re.compile(
    r"^([0-9]{1,2}) ?[x×]? |(?<![a-z])[x×] ?([0-9]{1,2})\b"
    r"|\(([0-9]{1,2})\)|\b([0-9]) ?(?:/|veces|times)"
)
_ASIDE = re.compile(
    r"\([^)]*\)|[*_†]"
    r"|\b(?:once|twice|una vez|dos veces|[0-9] ?/|[0-9] (?:veces|times)).*"
)
_CASTS_AS = re.compile(
    r"(?:caster level|nivel de lanzador|\b(?:as|como) (?:\w+[ -]){0,4}(?:level|nivel))"
    r" ([0-9]{1,2})\b"
    r"|\b(?:as|como) (?:[a-z]+ ){0,3}([0-9]{1,2})"
    r"(?:st|nd|rd|th|\.?o|er)?[ -](?:level|nivel)"
)
_QUOTED = re.compile(r"[ ,/]*([^“”,/]*?) ?(“[^“”]*”)")


def with_spells(draft: Draft, sheet: MarcaSheet) -> MarcaSheet:
    """The lines stay in the notes, but for those that `lines` writes."""
    sheet = sheet.evolve(own_spells=tuple(draft.pile(own_spells.SLOT)))
    listed = list(_lists_in(draft.unread))
    is_ours = {text: _is_ours(found) for text, found in listed}
    for text, found in listed:
        rest, label = found.string[found.end() :], found["label"] or ""
        if _DENIAL.search(label) or (any(is_ours.values()) and not is_ours[text]):
            continue
        casts_as = _CASTS_AS.search(found.string)
        level = min(int(casts_as[1] or casts_as[2]), MAX_LEVEL) if casts_as else 0
        ids, unknown = _listed(_CASTS_AS.sub("", rest), sheet, found.string)
        # "Lanza" is also a spear, as in "lanza y escudo".
        first = _AND.split(_BETWEEN.split(rest)[0])[0]
        if found.groupdict().get("verb") and not _spell(first, sheet, ""):
            continue
        if level and (is_ours[text] or (level != sheet.rank and sheet.is_monster)):
            sheet = sheet.evolve(caster_level=level)
        if "book" in label or "libro" in label:
            sheet = sheet.evolve(book=tuple(dict.fromkeys((*sheet.book, *ids))))
        else:
            sheet = sheet.evolve(prepared=(*sheet.prepared, *ids))
        if unknown and ids and label:
            draft.remark(
                msg(
                    "These are not in the list of spells, and stay in the notes: {names}.",
                    names=tuple(unknown),
                )
            )
        elif is_ours[text] and not unknown:
            draft.unread.remove(text)
    return sheet


def own_spell(cursor: Cursor, term: Term) -> list[Fact] | None:
    """Reads `Own spell: “Name”, Level “2”, Damage “Ld6”`."""
    if not cursor.take(":") or not cursor.on_line:
        return None
    first = cursor.at
    while cursor.on_line:
        cursor.at += 1
    parts = [
        (fold(label), unquote(value))
        for label, value in _QUOTED.findall(cursor.raw(first, cursor.at))
    ]
    fields = {name: field for field in own_spells.kind().fields for name in spellings(field.label)}
    names = [value for label, value in parts if not label]
    try:
        spell = OwnSpell(name=Bilingual(names[0], names[-1]))
        for field, value in ((fields[label], value) for label, value in parts if label):
            spell = spell.checked_copy(
                **{field.id: value if field.kind == "text" else field.checked(value)}
            )
    except (IndexError, KeyError, UserError):
        return None
    cursor.use(first)
    return [Fact(own_spells.SLOT, spell)]


def lines(sheet: MarcaSheet, pen: Pen) -> Iterator[str]:
    for spell in sheet.own_spells:
        parts = ["/".join(map(quote, dict.fromkeys((spell.name.en, spell.name.es))))]
        for field in own_spells.kind().fields:
            if value := getattr(spell, field.id):
                parts.append(
                    f"{pen.say(field.label)} {quote(str(int(value) if value is True else value))}"
                )
        yield f"{pen.label('own_spell')}: {', '.join(parts)}"
    level = [f"{pen.say(_CASTER_LEVEL)} {sheet.caster_level}"] * bool(sheet.caster_level)
    for label, items in (
        (_PREPARED, level + _written(sheet.prepared, sheet, pen)),
        (_BOOK, _written(sheet.book, sheet, pen)),
    ):
        if items:
            yield f"{pen.say(label)}: {', '.join(items)}"


def _lists_in(notes: Sequence[str]) -> Iterator[tuple[str, re.Match[str]]]:
    """Each note that lists spells, with where its list begins. Bullets go on with a list."""
    found = None
    for text in notes:
        found = _LABEL.search(fold(text)) or (found and _BULLET.match(fold(text)))
        if found:
            yield text, found


def _is_ours(found: re.Match[str]) -> bool:
    return not found.start() and (found["label"] or "")[:-1] in (
        *spellings(_PREPARED),
        *spellings(_BOOK),
    )


def _listed(text: str, sheet: MarcaSheet, line: str) -> tuple[list[str], list[str]]:
    """An id for each spell in a list, as often as it is counted, and the items that are none."""
    list_id = slots.calling_of(sheet).list or (
        "magic_user" if re.search(r"magic.user|\bmag[eo]|wizard", line) else ""
    )
    ids, unknown = [], []
    for item in filter(None, map(str.strip, _BETWEEN.split(text))):
        for part in [item] if _spell(item, sheet, list_id) else _AND.split(f" {item}"):
            counted = _COUNT.search(part.strip())
            count = int(next(filter(None, counted.groups()))) if counted else 1
            if key := _spell(part, sheet, list_id):
                ids += [key] * min(count, _MOST_COPIES)
            elif re.search("[a-z]{3}", part):
                unknown.append(part.strip())
    return ids, unknown


def _spell(item: str, sheet: MarcaSheet, list_id: str) -> str:
    from gmscreen.rules.marca.spells.catalogue import named  # only a caster's block needs the list

    said = (
        key for key, name in _LIST_NAMES.items() if any(f"({s})" in item for s in spellings(name))
    )
    name = _COUNT.sub("", _ASIDE.sub("", item).strip()).strip()
    own = {f"#{n}": spell.id for n, spell in enumerate(sheet.own_spells, 1)}
    list_id = next(said, list_id)
    return (
        own.get(name)
        or named(name, list_id)
        or named(re.sub(r",? [0-9]+ ?(?:m|'|ft|pies)\b.*", "", name), list_id)
    )


def _written(ids: Sequence[str], sheet: MarcaSheet, pen: Pen) -> list[str]:
    """The GM's own go by their number. A namesake from the other list says which it is."""
    if not ids:
        return []
    from gmscreen.rules.marca.spells.catalogue import all_spells, named

    names = {spell.id: f"#{n}" for n, spell in enumerate(sheet.own_spells, 1)}
    for key, spell in ((key, all_spells()[key]) for key in ids if key in all_spells()):
        name = names[key] = pen.say(spell.name).lower()
        if named(name, slots.calling_of(sheet).list) != key:
            names[key] += f" ({pen.say(_LIST_NAMES[next(iter(spell.levels))])})"
    runs = ((key, len(list(run))) for key, run in groupby(ids) if key in names)
    return [names[key] + f" ×{count}" * (count > 1) for key, count in runs]
