"""The rules of tourneys as tables for the GM's screen."""

from gmscreen.rules.chronicle.tourney import archery, joust, lances, prizes
from gmscreen.rules.chronicle.tourney.state import CONTEST_NAMES, Tactic
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import msg, pmsg


def tourney_tables() -> tuple[ReferenceTable, ...]:
    columns = (msg("Name"), msg("Effect"))
    stances = (
        ReferenceRow((lances.stance_name(each), lances.stance_effect(each)), "public")
        for each in lances.EVERY_STANCE
        if each != Tactic()
    )
    return (
        ReferenceTable(CONTEST_NAMES["joust"], columns, (*_joust(), *stances)),
        ReferenceTable(msg("Tourneys"), columns, _contests()),
    )


def _joust() -> tuple[ReferenceRow, ...]:
    saddle = msg(
        "Ride against {numbers}, by the hit's degrees. A fall does base damage again, past armour",
        numbers=tuple(lances.SADDLE_DIFFICULTIES.values()),
    )
    lance = msg("Fighting (Spears) with a tourney lance, as a charge, against passive Ride")
    cheat = msg("Multiplies the damage by the degrees. Seen on Awareness against passive Deception")
    ending = msg(
        "Whoever alone stays mounted wins. Defeat also loses; if both fall, they ride again"
    )
    weary = msg("−{n} to keep the saddle for each pass already ridden", n=lances.WEARINESS)
    judges = msg("After {n} passes, the judges draw lots", n=joust.MOST_PASSES)
    return (
        ReferenceRow((pmsg("joust", "Lance"), lance), "public"),
        ReferenceRow((msg("Damage"), msg("Base damage once, less protection")), "ruling"),
        ReferenceRow((msg("Cheat"), cheat), "public"),
        ReferenceRow((msg("Keep the saddle"), saddle), "public"),
        ReferenceRow((pmsg("joust", "Weariness"), weary), "own"),
        ReferenceRow((msg("Victor"), ending), "ruling"),
        ReferenceRow((msg("Victor"), judges), "own"),
    )


def _contests() -> tuple[ReferenceRow, ...]:
    shooting = msg(
        "Marksmanship at {numbers}… Those who miss drop out; if all do, it goes back a step",
        numbers=tuple(map(archery.difficulty, range(3))),
    )
    ransom = msg(
        "The horse's price, and {n} stags for each point of the armour's protection",
        n=prizes.STAGS_PER_PROTECTION,
    )
    rows = (
        (CONTEST_NAMES["joust"], msg("A knockout draw, with byes for the highest Status")),
        (CONTEST_NAMES["melee"], msg("An ordinary fight, with no killing by choice")),
        (CONTEST_NAMES["archery"], shooting),
        (msg("Ransom"), ransom),
        (msg("Glory"), msg("{n} for each contest's winner", n=prizes.GLORY)),
    )
    return tuple(ReferenceRow(cells, "own") for cells in rows)
