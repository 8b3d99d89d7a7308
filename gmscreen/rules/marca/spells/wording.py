"""A spell's range, duration and line, as the GM reads them."""

from gmscreen.rules.calendar.units import length_text
from gmscreen.rules.marca.effects.powers import ANYWHERE, SELF, TOUCH
from gmscreen.rules.marca.figures import duration_of, number_of
from gmscreen.rules.marca.spells.catalogue import Spell
from gmscreen.text import Bilingual, Text, labelled, listing, msg, nmsg

_RANGES = {TOUCH: msg("touch"), SELF: msg("the caster"), ANYWHERE: msg("where it is set")}
_UNITS = {
    "r": msg("rounds"),
    "min": msg("minutes"),
    "t": msg("turns"),
    "h": msg("hours"),
    "days": msg("days"),
}


def range_text(spell: Spell, level: int | None = None) -> Text:
    """With no level, it is the formula."""
    reach = spell.power.range
    if reach in _RANGES:
        return _RANGES[reach]
    return _formula(f"{reach} m") if level is None else f"{number_of(reach, level)} m"


def duration_text(spell: Spell, level: int | None = None) -> Text:
    if not spell.lasts:
        return ""
    formula, _, unit = spell.lasts.rpartition(" ")
    count, minutes = duration_of(spell.lasts, level or 1)
    if not count.terms and (level or "L" not in formula):
        rounds = nmsg("{n} round", "{n} rounds", count.modifier)
        return length_text(count.modifier * minutes) if minutes else rounds
    return msg(
        "{name} {value}", name=count.notation() if level else _formula(formula), value=_UNITS[unit]
    )


def in_full(spell: Spell, level: int | None = None) -> Text:
    return msg("{name} {value}", name=spell.line, value=facts(spell, level))


def facts(spell: Spell, level: int | None = None) -> Text:
    parts: list[Text] = [labelled(msg("Range"), range_text(spell, level))]
    if spell.lasts:
        parts.append(labelled(msg("Duration"), duration_text(spell, level)))
    return listing(*parts)


def _formula(text: str) -> Text:
    return Bilingual(text, text.replace("L", "N"))
