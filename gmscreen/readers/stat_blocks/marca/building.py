"""Makes the sheet."""

import re

from gmscreen.readers.stat_blocks.accounting import not_understood
from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import NAME, Fact, doubt, repeats
from gmscreen.readers.stat_blocks.marca import gifts, spells
from gmscreen.readers.stat_blocks.marca.armour_class import ONLY_ASCENDING
from gmscreen.readers.stat_blocks.marca.attacks import BONUS_OF_AN_ATTACK
from gmscreen.readers.stat_blocks.marca.grammar import lexicon
from gmscreen.readers.stat_blocks.marca.health import AVERAGE, HEALTH, HIT_DICE, ROLLED_WITH
from gmscreen.readers.stat_blocks.marca.saves import AMBIGUOUS, INITIAL, described
from gmscreen.readers.stat_blocks.marca.weapons import weapons
from gmscreen.readers.stat_blocks.source import Span
from gmscreen.readers.stat_blocks.tokens import tokenise
from gmscreen.rules.marca.classes import MONSTER, MONSTER_NAME, all_classes
from gmscreen.rules.marca.gear import ascending
from gmscreen.rules.marca.hit_dice import MAX_HIT_DICE, HitDice
from gmscreen.rules.marca.money import OTHER_COINS
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.scores import score_names
from gmscreen.rules.marca.sheet import DEFAULT_MORALE, METRES_PER_SQUARE, SAVE_PREFIX, MarcaSheet
from gmscreen.text import fold, msg, render

_USUAL_CLASS = "fighter"
_AVERAGE_HIT_DIE = 4.5
_LEVEL, _HIT_DICE = msg("Level"), msg("Hit dice")

# How their Spanish names begin. The M of "mediano" is also the magic-user's.
_SHARING_AN_INITIAL = {"dwarf": "enan", "elf": "elf", "halfling": "mediano"}


def build(draft: Draft) -> MarcaSheet:
    _settle_hit_dice(draft)
    class_id = _class_id(draft)
    if class_id != MONSTER and "count:level" not in draft.facts and HIT_DICE in draft.facts:
        dice = draft.facts[HIT_DICE]
        draft.add([dice._replace(key="count:level", value=max(dice.value.number, 1))], "")
    _settle_health(draft, class_id == MONSTER)
    _settle_experience(draft, class_id == MONSTER)
    _settle_thac0(draft)
    _settle_saves(draft, class_id)
    sheet = MarcaSheet(
        class_id=class_id,
        level=draft.get("count:level", 1),
        scores=draft.of_kind("ability"),
        hit_dice=draft.get("hit_dice:label", HitDice()),
        hit_rolls=draft.get("hit_rolls:label", ()),
        morale=draft.get("count:morale", DEFAULT_MORALE),
        specials=draft.get("count:specials", max(draft.pile("stars"), default=0)),
        coin=draft.get("count:coin", 0),
        saves_as=draft.get("saves:class", _USUAL_CLASS),
        intelligent=bool(draft.pile("intelligent")),
    ).evolve(armour=draft.worn("armour"), shield=draft.worn("shield"))
    others = {key: draft.get(f"count:{key}", 0) for key in OTHER_COINS}
    sheet = sheet.with_purse(sheet.purse | others)
    if (level := draft.facts.get("saves:level")) and (level.fixed or level.value != sheet.rank):
        sheet = sheet.evolve(save_level=level.value)
    _remark_on_the_ignored(draft, sheet)
    sheet = draft.with_printed_values(_moving(draft, _armoured(draft, sheet)))
    sheet = spells.with_spells(draft, sheet.evolve(weapons=weapons(draft, sheet)))
    sheet = gifts.with_gifts(draft, sheet)
    if sheet.is_monster and not sheet.weapons:
        _remark_on_dice_with_no_attack(draft)
    return sheet


def _remark_on_dice_with_no_attack(draft: Draft) -> None:
    """Its attack may be written in a way that no rule knows. The dice of its treasure, or of how
    many appear, are none."""
    for text in draft.unread:
        tokens = tokenise(text)
        dice = [token.key for token in tokens if token.kind == "dice"]
        if not dice or text in (f"{draft.name} ({dice[0]})", f"{dice[0]} {draft.name}"):
            continue
        if not any(term.kind == "other" for term, _ in lexicon().matches(tokens, 0)):
            unarmed = msg("No attack was read, but the text has {dice}. Check it.", dice=dice[0])
            draft.remark(unarmed)
            return


def _settle_hit_dice(draft: Draft) -> None:
    for fact in draft.piled(ROLLED_WITH)[:1]:
        printed, (rolled, dice) = draft.get(HIT_DICE), fact.value
        if printed is None or printed.evolve(die=rolled.die) == rolled:
            draft.facts[HIT_DICE] = fact._replace(key=HIT_DICE, value=rolled)
            draft.credit(HIT_DICE, fact)
        else:
            draft.remark(repeats(dice), fact.span)


def _class_id(draft: Draft) -> str:
    has_hit_dice = "hit_dice:label" in draft.facts
    for fact in draft.piled("maybe_class"):
        class_id, level, text = fact.value
        agrees = has_hit_dice and draft.name and draft.get(HIT_DICE).number == level
        is_settled = (has_hit_dice and not agrees) or "class:id" in draft.facts
        if not draft.name:
            draft.add([fact._replace(key=NAME, value=text)], text)
        elif is_settled:
            draft.keep(text, fact.span)
            draft.remark(not_understood(text), fact.span)
        if not is_settled:
            levels = (
                []
                if "count:level" in draft.facts
                else [fact._replace(key="count:level", value=level)]
            )
            draft.add([fact._replace(key="class:id", value=class_id), *levels], text)
    if named := draft.facts.get("class:id"):
        # A giant who casts as a mage of level 5 is still a giant.
        is_more = has_hit_dice and draft.get(HIT_DICE).number > draft.get(
            "count:level", MAX_HIT_DICE
        )
        if named.fixed or not is_more:
            return str(named.value)
        draft.keep(render(all_classes()[named.value].name), named.span)
    if has_hit_dice:
        return MONSTER
    if draft.of_kind("ability") or "count:level" in draft.facts:
        name = all_classes()[_USUAL_CLASS].name
        draft.remark(msg("No class is given, so it is taken as {name}.", name=name))
        return _USUAL_CLASS
    number = min(max(round(draft.get(HEALTH, 0) / _AVERAGE_HIT_DIE), 1), MAX_HIT_DICE)
    draft.facts[HIT_DICE] = Fact(HIT_DICE, HitDice(number=number))
    draft.remark(msg("No hit dice are given, so they are taken as {n}.", n=number))
    return MONSTER


def _armoured(draft: Draft, sheet: MarcaSheet) -> MarcaSheet:
    """A monster's armour class is its own, unless what it wears accounts for it."""
    natural = draft.get("natural_armour:label")
    sheet = sheet if natural is None else sheet.evolve(natural_armour=natural)
    printed = [fact for fact in draft.facts.values() if fact.kind == "armour_class"]
    if not printed:
        return sheet
    value, fixed = printed[0].value, printed[0].fixed
    if printed[-1].value not in (value, value - 1):
        disagree = msg("The two armour classes disagree, and the first stands.")
        draft.remark(disagree, printed[-1].span)
    draft.credit("derived:armour_class", *printed)
    draft.facts["derived:armour_class"] = Fact("derived:armour_class", value, fixed)
    if not sheet.is_monster or fixed or natural is not None:
        return sheet
    own = sheet.evolve(natural_armour=value + sum(shield.bonus for shield in sheet.shield))
    return (
        own
        if sheet.by_formula("armour_class") != value == own.by_formula("armour_class")
        else sheet
    )


def _moving(draft: Draft, sheet: MarcaSheet) -> MarcaSheet:
    """A monster's movement is its own too, while a character's has a formula."""
    movement = draft.facts.get("pace:movement")
    # The books that print only an ascending armour class give movement by the round.
    if movement and draft.pile(ONLY_ASCENDING) and movement.value.if_by_the_round:
        pace = movement.value._replace(distance=movement.value.if_by_the_round)
        movement = movement._replace(value=pace)
    own = draft.get("pace:own")
    if movement and sheet.is_monster and not movement.fixed and own is None:
        own = movement.value
    if movement:
        distance, unit, _ = movement.value
        squares = max(distance // METRES_PER_SQUARE, 1) if unit == "metres" else distance
        draft.facts["derived:movement"] = Fact("derived:movement", squares, movement.fixed)
    return sheet.evolve(pace=own.distance, pace_unit=own.unit) if own else sheet


def _settle_thac0(draft: Draft) -> None:
    """An attack bonus gives the THAC0, which some books count from 20 and not from 19."""
    for fact in draft.piled(BONUS_OF_AN_ATTACK)[:1]:
        draft.facts.setdefault("attack_bonus:label", fact)
    for key in ("attack_bonus:label", "attack_bonus:beside"):
        if (bonus := draft.facts.get(key)) is None:
            continue
        thac0 = draft.facts.setdefault("derived:thac0", Fact("", ascending(bonus.value))).value
        draft.credit("derived:thac0", bonus)
        if thac0 - ascending(bonus.value) not in (0, 1):
            disagree = msg(
                "An attack bonus of {bonus} is not a THAC0 of {thac0}. The THAC0 stands.",
                bonus=f"{bonus.value:+d}",
                thac0=thac0,
            )
            draft.remark(disagree, bonus.span)


def _settle_saves(draft: Draft, class_id: str) -> None:
    """A character saves as their own class and level, so any other that is printed overrides it."""
    printed = draft.facts.get("saves:class")
    if printed is None:
        return
    is_settled = False
    for key, stem in _SHARING_AN_INITIAL.items():
        is_theirs = key == class_id or re.search(rf"\b{stem}", fold(draft.name))
        if stem[0] == draft.get(INITIAL) and is_theirs:
            printed = draft.facts["saves:class"] = printed._replace(value=key)
            is_settled = True
    if INITIAL in draft.facts and class_id not in (MONSTER, printed.value):
        other = msg(
            "Its class is {own}, but its saving throws were read as those of {other}. Check them.",
            own=all_classes()[class_id].name,
            other=all_classes()[printed.value].name,
        )
        draft.remark(other, printed.span)
    elif not is_settled and (text := draft.get(AMBIGUOUS)):
        facts = doubt(text, described(printed.value, draft.get("saves:level", 1)))
        draft.add((fact._replace(span=printed.span) for fact in facts), text)
    if class_id != MONSTER:
        level = draft.get("saves:level", draft.get("count:level", 1))
        model = MarcaSheet(class_id=printed.value, level=level)
        for key in (SAVE_PREFIX + save for save in save_names()):
            draft.facts.setdefault(f"derived:{key}", Fact(f"derived:{key}", model.value(key)))


def _settle_health(draft: Draft, is_monster: bool) -> None:
    """A monster's printed hit points are fixed, so that its copies don't roll others."""
    if is_monster and not draft.pile(AVERAGE) and (printed := draft.facts.get(HEALTH)):
        draft.facts[HEALTH] = printed._replace(fixed=True)
    count, each = draft.get("copies:count"), draft.facts.get("copies:hit_points")
    if count and each and count != len(each.value):
        uneven = msg(
            "There are {count} of them, and hit points for {n}.", count=count, n=len(each.value)
        )
        draft.remark(uneven, each.span)


def _settle_experience(draft: Draft, is_monster: bool) -> None:
    for fact in draft.piled("experience"):
        points, text = fact.value
        if is_monster:
            draft.add([fact._replace(key="derived:xp", value=points)], text)
        else:
            draft.keep(text, fact.span)


def _remark_on_the_ignored(draft: Draft, sheet: MarcaSheet) -> None:
    """A monster has no use for scores or a level, nor a character for hit dice of their own."""
    if sheet.is_monster:
        keys = [key for key in draft.facts if key.startswith(("ability:", "count:level"))]
        if draft.get("count:level") == sheet.rank:
            keys.remove("count:level")
        ignored = [
            (score_names().get(key.partition(":")[2], _LEVEL), draft.facts[key]) for key in keys
        ]
    else:
        dice = draft.facts.get(HIT_DICE)
        ignored = [(_HIT_DICE, dice)] if dice and dice.value.number != sheet.level else []
    if not ignored:
        return
    what = tuple(msg("{name} {value}", name=name, value=str(fact.value)) for name, fact in ignored)
    kind = sheet.character_class.name if sheet.character_class else MONSTER_NAME
    spans = [fact.span for _, fact in ignored if fact.span]
    draft.remark(
        msg("{what} have no effect on this sheet ({kind}).", what=what, kind=kind)
        if what[1:]
        else msg("{what} has no effect on this sheet ({kind}).", what=what[0], kind=kind),
        Span(min(spans).start, max(spans).end) if spans else None,
    )
