"""Lists of arms and of belongings."""

from gmscreen.readers.stat_blocks import fields
from gmscreen.readers.stat_blocks.chronicle.armour import armour, armour_label
from gmscreen.readers.stat_blocks.chronicle.arms import Attack, attack
from gmscreen.readers.stat_blocks.chronicle.naming import catalogue
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.lexicon import Term, common_words
from gmscreen.readers.stat_blocks.tokens import FIGURES, GLUED, LINE, SPACE
from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.mounts import Mount, mount_table

_COLUMNS = ("attack", "test", "damage", "qualities", "worn", "derived", "count", "heading", "trait")
_FEWEST_COLUMNS = 3


def _column_headings(cursor: Cursor) -> bool:
    """Passes a line such as "Weapon | Test | Damage | Qualities"."""
    before, count = cursor.at, 1
    while cursor.on_line and cursor.term(*_COLUMNS, "word"):
        count += 1
    if count < _FEWEST_COLUMNS or cursor.on_line:
        cursor.at = before
    return cursor.at > before


def _armour(cursor: Cursor, term: Term) -> list[Fact] | None:
    return [] if _column_headings(cursor) else armour_label(cursor, term)


def _arms(cursor: Cursor, term: Term) -> list[Fact] | None:
    """After "Weapons:" each item on the line is an attack, or else armour."""
    if _column_headings(cursor):
        return []
    has_colon = cursor.take(":")
    if not has_colon and (term.kind == "arms" or cursor.next.gap == GLUED):
        return None
    if not cursor.on_line:
        is_below = term.kind == "attack" and cursor.next.gap == LINE
        return attack(cursor, labelled=True) if is_below else None
    if cursor.word("none"):
        return []
    if cursor.label_at(cursor.at):
        cursor.term("attack")  # "Attack: Weapon 3D" is one with no name
    facts: list[Fact] = []
    end = cursor.at
    while found := _arm(cursor, labelled=not facts, in_a_list=has_colon):
        facts += found
        end = cursor.at
        if not cursor.take(",", ";", *common_words("and")) or not cursor.on_line:
            break
    cursor.at = end
    return facts or None


def _arm(cursor: Cursor, *, labelled: bool, in_a_list: bool) -> list[Fact] | None:
    cursor.take(*common_words("articles"))
    first = cursor.at
    if facts := armour(cursor):
        return facts
    cursor.at = first
    if not labelled and cursor.label_at(first) and not cursor.term("weapons"):
        return None
    cursor.at = first
    # "Mace and shield" are two, though "ball and chain" is one.
    is_paired = cursor.term("weapons") and cursor.next.key in common_words("and")
    end, cursor.at = cursor.at, first
    if is_paired:
        facts, cursor.at = attack(cursor.within(first, end), labelled=True), end
        return facts
    return attack(cursor, labelled=labelled, in_a_list=in_a_list)


def _belongings(cursor: Cursor, _: Term) -> list[Fact] | None:
    """They stay as text, but their arms, armour and mount are used, and their gold is counted."""
    if not fields.introduces_a_list(cursor):
        return None
    if cursor.peek(1).gap >= LINE and cursor.word("none"):
        return []
    facts, texts = [], []
    first, end = fields.field(cursor)
    for part in fields.items(cursor, first, end):
        coin = part.number()
        if coin is not None and coin >= 0 and part.term("count", ids=("coin",)) and part.done:
            facts.append(Fact("count:coin", coin, span=part.span(0)))
            continue
        facts += _with_figures(part) or _carried(part)
        texts.append(fields.whole_text(part))
    return [*facts, Fact("belongings", ", ".join(texts))] if texts else facts


def _with_figures(part: Cursor) -> list[Fact] | None:
    """Reads "Spear (4D, 3 damage)" or "Mail (AR 5)". Other figures are only how many there are."""
    part.tokens[0] = part.tokens[0]._replace(gap=SPACE)
    part.at = 0
    if any(token.kind in FIGURES for token in part.tokens[1:]):
        if facts := armour(part):
            return [fact._replace(span=part.span(0)) for fact in facts]
        part.at = 0
        facts = attack(part)
        if facts and not facts[0].value.is_only_named and facts[0].value.lone is None:
            return facts
        if facts and facts[0].value.weapon.defensive:
            return facts
    part.at = len(part.tokens)
    part.use(0)
    return None


def _carried(part: Cursor) -> list[Fact]:
    """The table's weapons, armour and mounts in one part of the list: "a spear and 2 daggers"."""
    facts = []
    starts = [
        0,
        *(p + 1 for p, token in enumerate(part.tokens) if token.key in common_words("and")),
    ]
    for part.at in starts:
        first = part.at
        part.number()
        part.at += part.next.key in common_words("articles")
        while part.term("word", ids=("make",)):
            pass
        if mount := _owned_mount(part):
            facts.append(Fact("carried_mounts", mount, span=part.span(first)))
        elif term := _carried_term(part):
            item = catalogue()[term.kind][term.id]
            value = Attack(item, item, "") if isinstance(item, Weapon) else item
            facts.append(Fact(f"carried_{term.kind}", value, span=part.span(first)))
    return facts


def _owned_mount(item: Cursor) -> Mount | None:
    """A plain horse is a rounsey, and a war horse a courser. A "horse blanket" is neither."""
    first, key = item.at, ""
    if term := item.term("mounts"):
        key = term.id
    elif item.term("mount"):
        key = "courser" if item.term("mount_detail", ids=("war_trained",)) else "rounsey"
    if key and not item.term("word", ids=("tack",)):
        return mount_table()[key]
    item.at = first
    return None


def _carried_term(item: Cursor) -> Term | None:
    first = item.at
    if item.term("worn"):
        item.take(*common_words("links"))
    term = item.term("armour")
    if term is None:
        item.at = first
        term = item.term("armour", "weapons")
    # "Plate armour" is armour, but a "plate of silver" is not.
    runs_on = item.next.kind == "word" and item.next.key not in common_words("and")
    return None if term and term.kind == "armour" and runs_on and not item.term("worn") else term


RULES: dict[str, Rule] = {
    "attack": _arms,
    "arms": _arms,
    "worn": _armour,
    "equipment": _belongings,
}
