"""The commands that take names and numbers."""

import re
from collections.abc import Sequence
from functools import partial

from gmscreen.campaign.characters import party, sheets
from gmscreen.campaign.commands import names, waiting
from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.fight import amounts, rolls
from gmscreen.campaign.fight.table import MAX_AMOUNT, Table
from gmscreen.campaign.journal import pages
from gmscreen.campaign.nights import nights
from gmscreen.campaign.players import naming
from gmscreen.rules.combat import Combatant, conditions
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.dice import TypedDice, read_faces
from gmscreen.rules.dice.amounts import DICE_START, DICE_WORDS, has_dice
from gmscreen.rules.dice.notation import MINUS_SIGNS
from gmscreen.rules.dice.sources import LoneTotal
from gmscreen.rules.fields import choose, whole_number
from gmscreen.text import Text, UserError, fold, msg, render, suggestion

_FACES = re.compile(r"(?:^| )(?:dice|dados)(?: |$)(?!.*\b(?:dice|dados)\b)(.*)", re.IGNORECASE)
_DURATION = re.compile(
    rf"(.+?)(?: (?:for|durante))? ({DICE_WORDS}|[+-]?[0-9]+)"
    r"(?: (?:rounds?|rondas?|asaltos?|turno?s?))?",
    re.IGNORECASE,
)
_COUNTED = re.compile(rf"(.+?) ([+-]?(?:{DICE_WORDS}|[0-9]+))", re.IGNORECASE)
_DICE = re.compile(rf"[+-]? ?{DICE_START}", re.IGNORECASE)
_INITIATIVE = (msg("Initiative"), -999, 9999)
_NUMBER = re.compile(r"[+-]?[0-9]+")


def damage(table: Table, text: str) -> Done:
    return damage_as_typed(table, *_names_and_amount(table, text))


def damage_as_typed(table: Table, ids: Sequence[str], typed: str) -> Done:
    """Dice are rolled once for them all, as for a fireball."""
    table, amount = amounts.taken(table, typed, _named(typed, msg("Damage")), 0, MAX_AMOUNT, ids)
    return table.damage(ids, amount)


def heal(table: Table, text: str) -> Done:
    return heal_as_typed(table, *_names_and_amount(table, text))


def heal_as_typed(table: Table, ids: Sequence[str], typed: str) -> Done:
    table, amount = amounts.taken(table, typed, _named(typed, msg("Healing")), 0, MAX_AMOUNT, ids)
    return table.heal(ids, amount)


def temporary(table: Table, text: str) -> Done:
    return temporary_as_typed(table, *_names_and_amount(table, text))


def temporary_as_typed(table: Table, ids: Sequence[str], typed: str) -> Done:
    """An amount with a sign changes their temporary hit points, and one without sets them."""
    sign, typed = split_sign(typed)
    table, amount = amounts.taken(table, typed, msg("Temporary hit points"), 0, MAX_AMOUNT)
    return table.set_temporary(ids, amount * (sign or 1), is_added=bool(sign))


def split_sign(typed: str) -> tuple[int, str]:
    """An amount's sign, or 0 for none, and the rest of it: `-2d6+3` takes 2d6+3 away."""
    typed = typed.strip()
    sign = {"+": 1, "-": -1}.get(typed[:1].translate(MINUS_SIGNS), 0)
    return sign, typed[abs(sign) :].lstrip()


def initiative(table: Table, text: str) -> Done:
    """Several names share one: a total, the faces of the first one's dice, or a roll of them."""
    fight = table.fight
    rest, _, last = text.rpartition(" ")
    mark = _initiative_mark(table, last)
    text = rest if mark else text
    if _ends_in_a_name(table, text):
        raise UserError(msg("Give the initiative of {name}: a total, or the dice.", name=text))
    if rest and fold(last) in ("roll", "tira"):
        return table.roll_initiative(names.combatant_ids(rest, fight), together=True)
    faces = None if mark else _FACES.search(text, 1)
    if faces and (not has_dice(who := text[: faces.start()]) or _ends_in_a_name(table, who)):
        return _initiative_by_faces(table, names.combatant_ids(who, fight), faces[1])
    if " " not in text:
        raise UserError(msg("Give a name and then the initiative, as in: initiative Aldara 17"))
    ids, typed = _split_amount(table, text)
    table, total = amounts.taken(table, typed.removeprefix("="), *_INITIATIVE, ids)
    return table.type_initiative(ids, total, mark)


def initiative_as_typed(table: Table, ids: Sequence[str], text: str) -> Done:
    """For a cell of the order: a total, a total and its mark, several faces, or dice to roll.

    As anywhere that takes either, a total that the dice would hardly give needs `=`.
    """
    is_sure, text = text.lstrip().startswith("="), text.strip().removeprefix("=")
    if _DICE.match(text):
        table, total = amounts.taken(table, text, *_INITIATIVE, ids)
        return table.type_initiative(ids, total)
    *words, last = text.replace(",", " ").split() or [text]
    mark = _initiative_mark(table, last)
    if not re.fullmatch(r"[0-9,;+− -]+", " ".join(words) if mark else text):
        raise UserError(
            msg("Type the total (17), the faces (3 5 6), or the total and a word such as “fumble”.")
        )
    if words and not mark:
        return _initiative_by_faces(table, ids, text)
    total = _initiative_total(" ".join(words) if mark else last)
    if not (is_sure or mark):
        trial = table.campaign.context(table.campaign.system, LoneTotal(total))
        trial.system.turns.roll_initiative(table.fight.combatants[ids[0]], trial)
    return table.type_initiative(ids, total, mark)


def _initiative_by_faces(table: Table, ids: Sequence[str], faces: str) -> Done:
    return Table(table.campaign, TypedDice(read_faces(faces))).roll_initiative(ids, together=True)


def _initiative_total(typed: str) -> int:
    return whole_number(typed.removeprefix("="), *_INITIATIVE)


def _initiative_mark(table: Table, word: str) -> str | None:
    marks = table.campaign.system.turns.initiative_marks()
    return next((mark.id for mark in marks if fold(word) in map(fold, mark.words)), None)


def condition(table: Table, text: str) -> Done:
    bearer, words = _name_then_text(table, text)
    # In “Ser Jaime prone”, where only Ser Oswin is here, “Jaime” is a mistaken name, not text.
    name = text[: -len(" ".join(words))].strip()
    is_rule = [conditions.rule_named(word, table.campaign.system) for word in words]
    if any(is_rule[1:]) and not is_rule[0] and not names.exactly_named(name, [bearer]):
        names.combatant(f"{name} {words[0]}", table.fight)
    return condition_as_typed(table, [bearer.id], " ".join(words))


def condition_as_typed(table: Table, ids: Sequence[str], text: str) -> Done:
    """A condition, and then its rounds or its length of time, if it has either."""
    line, faces = amounts.split_faces(text.strip())
    timed = _DURATION.fullmatch(line.translate(MINUS_SIGNS))
    if _is_number(text.strip()):
        raise UserError(msg("Name the condition first, as in: prone 2"))
    if timed is None:
        return _lasting_condition(table, ids, text.split())
    table, rounds = amounts.taken(table, timed[2] + faces, msg("Rounds"), 1, conditions.MAX_ROUNDS)
    return table.impose(ids, text.strip()[: timed.end(1)], rounds)


def _lasting_condition(table: Table, ids: Sequence[str], words: list[str]) -> Done:
    from gmscreen.rules.calendar import reading  # kept off the start

    calendar = table.campaign.calendar
    for place in range(1, len(words)):
        length = " ".join(words[place + (fold(words[place]) in ("for", "durante")) :])
        if reading.is_duration(length):
            until = max(reading.after(length, calendar, calendar.now), calendar.now + 1)
            return table.impose(ids, " ".join(words[:place]), until=until)
    return table.impose(ids, " ".join(words))


def clear(table: Table, text: str) -> Done:
    bearer, words = _name_then_text(table, text)
    typed, system = " ".join(words), table.campaign.system
    if found := conditions.borne(bearer, typed, system):
        return table.lift(bearer.id, found.id)
    problem = msg("{name} has no condition “{text}”.", name=bearer.name, text=typed)
    labels = (render(conditions.label_of(c.id, bearer, system)) for c in bearer.conditions)
    raise UserError(suggestion(problem, typed, labels))


def counter(table: Table, text: str) -> Done:
    """A number with a sign changes the counter, and one without sets it."""
    bearer, words = _name_then_text(table, text)
    name, typed = split_counter(" ".join(words))
    if not typed:
        raise UserError(msg("Give a counter and its value, as in: counter Aldara arrows 12"))
    table, value = counter_value(table, typed)
    if split_sign(typed)[0]:
        unknown = msg("{name} has no counter “{text}”.", name=bearer.name, text=name)
        existing = names.find(name, bearer.counters, unknown)
        name, value = existing.name, existing.value + value
    return table.set_counter(bearer.id, name, value)


def split_counter(text: str) -> tuple[str, str]:
    """A counter's name, and the number or dice after it, or ""."""
    line, faces = amounts.split_faces(" ".join(text.split()))
    found = _COUNTED.fullmatch(line.translate(MINUS_SIGNS))
    return (line[: found.end(1)], found[2] + faces) if found else (text.strip(), "")


def counter_value(table: Table, typed: str) -> tuple[Table, int]:
    sign, typed = split_sign(typed)
    table, value = amounts.taken(table, typed, msg("Counter"), 0, MAX_AMOUNT)
    return table, value * (sign or 1)


def hide(table: Table, text: str) -> Done:
    return _set_hidden(table, text, True)


def reveal(table: Table, text: str) -> Done:
    return _set_hidden(table, text, False)


def _set_hidden(table: Table, text: str, hidden: bool) -> Done:
    if figures := waiting.named(table.campaign, text):
        return waiting.edit(table.campaign, figures, hidden=hidden)
    return table.set_hidden(names.combatant_ids(text, table.fight), hidden)


def neutral(table: Table, text: str) -> Done:
    """Makes them neutral or, if they all are, enemies."""
    if figures := waiting.named(table.campaign, text):
        is_neutral = not all(figure.is_neutral for figure in figures)
        return waiting.edit(table.campaign, figures, is_neutral=is_neutral)
    ids = names.combatant_ids(text, table.fight)
    return table.set_neutral(ids, not all(table.fight.combatants[key].stands_aside for key in ids))


def alias(table: Table, text: str) -> Done:
    """`NAME as TEXT`. With a name alone, the players read the true name again."""

    def is_public_name(rest: Sequence[str]) -> bool:
        return not rest or fold(rest[0]) in ("as", "como")

    words = text.split()
    for end in (n for n in range(len(words), 0, -1) if is_public_name(words[n:])):
        figures = waiting.named(table.campaign, " ".join(words[:end]))
        if figures and end != len(words) - 1:
            typed = " ".join(words[end + 1 :])
            return waiting.edit(table.campaign, figures, public_name=typed and clean_name(typed))
    find = partial(names.combatant, fight=table.fight)
    bearer, rest = names.take(words, find, is_public_name)
    if len(rest) == 1:
        raise UserError(msg("Something is missing after “{word}”.", word=rest[0]))
    subject = sheets.subject_of(table.campaign, bearer)
    return naming.set_public_name(table.campaign, subject, " ".join(rest[1:]))


def remove(table: Table, text: str) -> Done:
    return table.remove(names.combatant_ids(text, table.fight))


def roll(table: Table, text: str) -> Done:
    formula, hash_sign, label = text.partition("#")
    if faces := _FACES.search(formula.rstrip()):
        notation = formula[: faces.start()] + hash_sign + label
        return rolls.roll(table.campaign, notation, TypedDice(read_faces(faces[1])))
    return rolls.roll(table.campaign, text, table.dice)


def secret(table: Table, text: str) -> Done:
    skill, _, last = text.rpartition(" ")
    difficulty = None
    if _is_number(last):
        text, difficulty = (
            skill.removesuffix(" vs"),
            whole_number(last, msg("Difficulty"), -99, 999),
        )
    check = choose(text, party.shared_checks(table.campaign), msg("Skill"))
    return party.secret_roll(table.campaign, table.dice, check, difficulty)


def encounter(table: Table, text: str) -> Done:
    unknown = msg("No encounter is called “{name}”.", name=text)
    found = names.find(text, encounters.prepared(table.campaign), unknown)
    return encounters.start(table, found)


def note(table: Table, text: str) -> Done:
    if not text:
        raise UserError(msg("Type the note after the command."))
    return pages.add(table.campaign, nights.new_note(table.campaign).evolve(text=text))


def _is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word.translate(MINUS_SIGNS)))


def _named(typed: str, roll: Text) -> Text:
    """Dice are named for what they do."""
    return roll if has_dice(typed) else msg("Amount")


def _ends_in_a_name(table: Table, text: str) -> bool:
    last_named = text.rpartition(",")[2]
    return any(names.exactly_named(each, table.fight.in_order()) for each in (text, last_named))


def _names_and_amount(table: Table, text: str) -> tuple[list[str], str]:
    if " " not in text or _ends_in_a_name(table, text):
        example = f"{text} 7".strip()
        raise UserError(msg("How much? Give a name and then the amount: “{text}”.", text=example))
    return _split_amount(table, text)


def _split_amount(table: Table, text: str) -> tuple[list[str], str]:
    """The amount is the last word, or dice of several words. The longest name that fits wins."""

    def is_amount(rest: Sequence[str]) -> bool:
        return len(rest) == 1 or bool(_DICE.match(" ".join(rest).translate(MINUS_SIGNS)))

    line, faces = amounts.split_faces(text)
    ids, rest = names.take(line.split(), partial(names.combatant_ids, fight=table.fight), is_amount)
    return ids, " ".join(rest) + faces


def _name_then_text(table: Table, text: str) -> tuple[Combatant, list[str]]:
    def is_text(rest: Sequence[str]) -> bool:
        return bool(rest) and not _is_number(rest[0])

    if not names.exactly_named(text, table.fight.in_order()):
        found, rest = names.take(text.split(), partial(names.combatant, fight=table.fight), is_text)
        if rest:
            return found, rest
    raise UserError(msg("Something is missing after “{word}”.", word=text))
