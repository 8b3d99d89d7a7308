"""The tables of intrigue for the rules reference."""

from gmscreen.rules import reference_rows
from gmscreen.rules.chronicle.abilities import ability_name, specialty_name
from gmscreen.rules.chronicle.abilities import dispositions as ratings
from gmscreen.rules.chronicle.intrigue import dispositions, menu, parts, results
from gmscreen.rules.chronicle.intrigue.techniques import techniques
from gmscreen.rules.sheets import ReferenceTable
from gmscreen.text import labelled, listing, msg, signed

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


def _sequence() -> ReferenceTable:
    simple, standard, complex_ = (choice.label for choice in parts.KIND.choices)
    rows = (
        reference_rows.ruling(simple, msg("One exchange, in which any success at Influence wins")),
        reference_rows.public(
            standard, msg("Exchanges until one side is defeated, yields or leaves")
        ),
        reference_rows.ruling(
            complex_, msg("A win is +1 victory point and a defeat −1. Yielding loses none")
        ),
        reference_rows.own(parts.GOAL.label, str(parts.GOAL.value)),
        reference_rows.public(
            msg("Initiative"), msg("Status (Reputation). Ties go by Reputation, then Status")
        ),
        reference_rows.public(parts.OBJECTIVE.label, parts.OBJECTIVE.hint),
        reference_rows.public(msg("Frustration"), menu.BY_ID["frustration"].hint),
        reference_rows.ruling(
            parts.SIDE.label, msg("Whoever takes someone's last point is their victor")
        ),
    )
    return ReferenceTable(msg("Intrigue"), (_NAME, _EFFECT), rows)


def _actions() -> ReferenceTable:
    marked = {
        "address": reference_rows.own,
        "pull_rank": reference_rows.own,
        "shift": reference_rows.ruling,
        "conclude": reference_rows.ruling,
    }
    rows = (marked.get(a.id, reference_rows.public)(a.label, a.group, a.hint) for a in menu.ACTIONS)
    return ReferenceTable(msg("Actions in an intrigue"), (_NAME, msg("When"), _EFFECT), tuple(rows))


def _techniques() -> ReferenceTable:
    rows = (
        reference_rows.public(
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
            reference_rows.public(
                labelled(str(rating), ratings()[rating - 1].label), " / ".join(modifiers), deal
            )
        )
    columns = (
        msg("Influence stopped"),
        msg("Persuasion / Deception"),
        msg("Bargain, for each rank of Cunning"),
    )
    return ReferenceTable(msg("Dispositions"), columns, tuple(rows))


def _starting() -> ReferenceTable:
    rows = (
        reference_rows.ruling(msg("With none on record"), "4"),
        reference_rows.public(msg("Of an allied family"), signed(-2)),
        *(
            reference_rows.public(each.name, signed(each.steps))
            for each in dispositions.reputes().values()
        ),
        reference_rows.public(msg("Of an enemy family"), signed(2)),
    )
    return ReferenceTable(msg("Starting disposition"), (msg("Known as"), msg("Disposition")), rows)
