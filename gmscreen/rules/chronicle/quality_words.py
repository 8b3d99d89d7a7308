"""A benefit or a drawback in words: what it does, what it needs, and what a sheet lacks for it."""

from collections.abc import Iterator
from functools import cache

from gmscreen.rules.chronicle.abilities import abilities, full_name
from gmscreen.rules.chronicle.effects import ON_TESTS, SITUATED, CharacterQuality, Effect
from gmscreen.rules.chronicle.gear import named_value
from gmscreen.rules.chronicle.qualities import character_qualities, read_line, tag_name
from gmscreen.rules.chronicle.rolls import change_text
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import LANGUAGES, Bilingual, Text, labelled, listing, msg, render, signed


@cache
def words(kind: str) -> dict[str, Bilingual]:
    """The names of what effects are `on`, of the tags for `when`, of each `use` or `subject`."""
    rows = game_table("chronicle/effect_words.toml")[kind]
    return {key: name_of(row) for key, row in rows.items()}


@cache
def abilities_and_specialties() -> dict[str, Text]:
    return {
        f"{ability.id}:{key}".rstrip(":"): full_name(ability.id, key)
        for ability in abilities().values()
        for key in ("", *ability.specialties)
    }


def is_flag(on: str) -> bool:
    """Whether a kind of effect has no amount."""
    return "flag" in game_table("chronicle/effect_words.toml")["on"][on]


def situations(on: str) -> dict[str, Text]:
    """The tags that a kind of effect can depend on, with their names."""
    tags: dict[str, Text] = {**words("when"), **abilities_and_specialties()}
    if on == "action":
        granting = ((q, e) for q in character_qualities().values() for e in q.effects)
        return {effect.when[0]: each.name for each, effect in granting if effect.on == on}
    if on == "immune":
        return {f"technique:{k}": n for k, n in abilities()["persuasion"].specialties.items()}
    return tags if on in SITUATED else {tag: tags[tag] for tag in ("armoured", "!bulky")}


def summary(quality: CharacterQuality) -> Text:
    return _joined(summary_lines(quality), "; ")


def summary_lines(quality: CharacterQuality) -> list[Text]:
    effects = [effect_text(e) for e in quality.effects if e.on != "action" or not quality.note]
    return [*effects, quality.note] if quality.note else effects


def effect_text(effect: Effect) -> Text:
    if effect.on in ON_TESTS:
        what = change_text(effect.on, effect.value)
    elif is_flag(effect.on):
        what = words("on")[effect.on]
    else:
        what = named_value(words("on")[effect.on], signed(effect.value))
    if effect.per:
        what = named_value(what, named_value("×", tag_name(effect.per)))
    details = [*map(when_text, effect.when), *[words("use")[effect.use]] * (effect.use != "always")]
    return msg("{name} ({detail})", name=what, detail=tuple(details)) if details else what


def when_text(need: str) -> Text:
    if known := words("when").get(need):
        return known
    tags = (tag.replace("technique:", "persuasion:") for tag in need.split("|"))
    return _joined([tag_name(t) if t in abilities_and_specialties() else t for t in tags], " / ")


def needs_text(needs: dict[str, int]) -> Text:
    def one(key: str, least: int) -> Text:
        if quality := character_qualities().get(key):
            return named_value(quality.name, f"× {least}") if least > 1 else quality.name
        if key.partition(":")[0] not in abilities():
            return key
        return named_value(tag_name(key), f"{least}B" if ":" in key else least)

    return listing(*(one(key, least) for key, least in needs.items())) if needs else ""


def unmet(sheet: ChronicleSheet, quality: CharacterQuality) -> dict[str, int]:
    def has(key: str) -> int:
        ability, _, specialty = key.partition(":")
        if ability not in abilities():
            return sum(taken.quality.id == key for taken in sheet.taken())
        return sheet.bonus_dice(ability, specialty) if specialty else sheet.rank(ability)

    return {key: least for key, least in quality.needs.items() if has(key) < least}


def warnings(sheet: ChronicleSheet, line: str) -> Iterator[Text]:
    """What is amiss with one of a sheet's lines."""
    for taken in read_line(line, sheet.own_qualities)[:1]:
        if lacking := unmet(sheet, taken.quality):
            yield msg("Needs {what}", what=needs_text(lacking))
        if taken.quality.subject and not taken.tag:
            yield msg("Say in brackets: {what}", what=words("subject")[taken.quality.subject])


def recalled(sheet: ChronicleSheet, *tags: str) -> list[Text]:
    """The lines that the app can't apply, for the GM to bear in mind beside a roll."""
    found: list[Text] = []
    for line in (*sheet.qualities, *sheet.drawbacks):
        quality = next((taken.quality for taken in read_line(line, sheet.own_qualities)), None)
        if quality is None:
            found.append(line)
        elif quality.recalled_at in tags if quality.recalled_at else not quality.effects:
            found.append(
                labelled(line, summary(quality)) if quality.note or quality.effects else line
            )
    return found


def _joined(parts: list[Text], between: str) -> Bilingual:
    return Bilingual(*(between.join(render(p, language) for p in parts) for language in LANGUAGES))
