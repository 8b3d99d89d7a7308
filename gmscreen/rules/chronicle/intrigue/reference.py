"""The tables of intrigue for the rules reference."""

from gmscreen.rules.chronicle.abilities import ability_name, specialty_name
from gmscreen.rules.chronicle.abilities import dispositions as ratings
from gmscreen.rules.chronicle.intrigue import dispositions, menu, parts, results
from gmscreen.rules.chronicle.intrigue.techniques import techniques
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import Text, labelled, listing, msg, signed

_NAME, _EFFECT = msg("Name"), msg("Effect")
_RESULTS = {
    "bargain": msg("A discount or a deal, by the loser's disposition"),
    "charm": msg("A step better, and +1D throughout their next intrigue"),
    "convince": msg("Agrees or helps in this one matter"),
    "incite": msg(
        "Persuasion steps worse towards a third party, recovering one a day. Attacks at 7"
    ),
    "intimidate": msg(
        "Flees, or obeys while the victor is present. Later intrigues start at 6 or 7"
    ),
    "seduce": msg("Persuasion steps better, then one worse a day, to one worse than at the start"),
    "taunt": msg("Does it at 1–3, or at 4–5 if it is safe, and goes a step worse. Attacks at 6–7"),
}


def tables() -> tuple[ReferenceTable, ...]:
    return (_sequence(), _actions(), _techniques(), _dispositions(), _starting())


def _public(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "public")


def _ruling(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "ruling")


def _own(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "own")


def _sequence() -> ReferenceTable:
    simple, standard, complex_ = (choice.label for choice in parts.KIND.choices)
    rows = (
        _ruling(simple, msg("One exchange, in which any success at Influence wins")),
        _public(standard, msg("Exchanges until one side is defeated, yields or leaves")),
        _ruling(complex_, msg("A win is +1 victory point and a defeat −1. Yielding loses none")),
        _own(parts.GOAL.label, str(parts.GOAL.value)),
        _public(msg("Initiative"), msg("Status (Reputation). Ties go by Reputation, then Status")),
        _public(parts.OBJECTIVE.label, parts.OBJECTIVE.hint),
        _public(msg("Frustration"), menu.BY_ID["frustration"].hint),
        _ruling(parts.SIDE.label, msg("Whoever takes someone's last point is their victor")),
    )
    return ReferenceTable(msg("Intrigue"), (_NAME, _EFFECT), rows)


def _actions() -> ReferenceTable:
    marked = {"address": _own, "pull_rank": _own, "shift": _ruling, "conclude": _ruling}
    rows = (marked.get(a.id, _public)(a.label, a.group, a.hint) for a in menu.ACTIONS)
    return ReferenceTable(msg("Actions in an intrigue"), (_NAME, msg("When"), _EFFECT), tuple(rows))


def _techniques() -> ReferenceTable:
    rows = (
        _public(
            t.name,
            listing(ability_name(t.ability), specialty_name("deception", t.deception)),
            _RESULTS[t.id],
        )
        for t in techniques().values()
    )
    columns = (msg("Technique"), msg("Value, and specialty to lie"), msg("Result of defeat"))
    return ReferenceTable(msg("Techniques of influence"), columns, tuple(rows))


def _dispositions() -> ReferenceTable:
    rows = []
    for rating, in_return in enumerate(results.IN_RETURN, 1):
        modifiers = (
            signed(dispositions.figure(rating, key)) for key in ("persuasion", "deception")
        )
        deal = msg(
            "{deal}; or a deal in return for {other}",
            deal=msg("{n}% off", n=results.discount(rating, 1)),
            other=in_return,
        )
        rows.append(
            _public(labelled(str(rating), ratings()[rating - 1].label), " / ".join(modifiers), deal)
        )
    columns = (
        msg("Influence stopped"),
        msg("Persuasion / Deception"),
        msg("Bargain, for each rank of Cunning"),
    )
    return ReferenceTable(msg("Dispositions"), columns, tuple(rows))


def _starting() -> ReferenceTable:
    rows = (
        _ruling(msg("With none on record"), "4"),
        _public(msg("Of an allied family"), signed(-2)),
        *(_public(each.name, signed(each.steps)) for each in dispositions.reputes().values()),
        _public(msg("Of an enemy family"), signed(2)),
    )
    return ReferenceTable(msg("Starting disposition"), (msg("Known as"), msg("Disposition")), rows)
