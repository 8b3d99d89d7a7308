"""A house's roster: its budgets, a table of its units, and their cards."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import END, Box, beside, share, stack
from gmscreen.drawing.pages.cards import card_grid
from gmscreen.drawing.pages.flow import Block, Chapter, Flow
from gmscreen.drawing.pages.lettering import label, mixed, text
from gmscreen.drawing.pages.prose import SECTION_GAP, dotted, heading, ruled_page, section, title
from gmscreen.drawing.pages.style import ASIDE, CAPTION, FIGURE, NAME, PLAIN, QUIET, STRONG, Palette
from gmscreen.drawing.pages.tables import Cell, Column, Table, number_column
from gmscreen.drawing.printouts import units
from gmscreen.drawing.printouts.press import Press
from gmscreen.drawing.printouts.shields import motto_of
from gmscreen.heraldry.arms import Arms
from gmscreen.model.roster import Roster
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.army import Army, Budget
from gmscreen.rules.chronicle.army.profile import Profile
from gmscreen.text import Text, labelled, msg, nmsg, pmsg, tr

_BUDGET_GAP = 8


class UnknownArmy(NamedTuple):
    """Stands for the roster of a house whose forces the players don't know."""

    name: str
    motto: str
    arms: Arms | None


def rosters(press: Press, all_rosters: Iterable[Roster | UnknownArmy]) -> Flow:
    for roster in all_rosters:
        if isinstance(roster, Roster):
            yield from chapter(press, roster, roster.house.notes)
        else:
            yield from _unknown(press, roster)


def _unknown(press: Press, army: UnknownArmy) -> Flow:
    """A ruled page, for what the players find out."""
    yield Chapter(tr("{house}: roster", house=army.name))
    lines = motto_of(army.motto), msg("Its forces are not common knowledge.")
    top = title(army.name, lines, press.width, press.shield(army.arms, 32))
    yield from ruled_page([top], press.width, press.height)


def chapter(press: Press, roster: Roster, notes: str = "") -> Flow:
    house, army, width = roster.house, roster.army, press.width
    count = sum(profile.unit.count for profile in army.profiles)
    about = nmsg("{n} unit", "{n} units", count), labelled(msg("Cost table"), army.costs.name)
    lines = motto_of(house.motto), dotted(*about)
    yield Chapter(tr("{house}: roster", house=house.name))
    yield title(house.name, lines, width, press.shield(roster.arms, 32))
    yield _budgets(army, width, SECTION_GAP)
    yield heading(msg("Units"), width, ruled=False)
    yield from _units(army, width)
    yield from section(msg("Notes"), notes, width)
    if army.profiles:
        yield heading(msg("Unit cards"), width, ruled=False)
        yield from card_grid(army.profiles, partial(units.card, press, roster), press.body)


def forces(press: Press, roster: Roster, name: Text) -> Flow:
    """The roster as a section of other pages."""
    yield heading(name, press.width)
    yield _budgets(roster.army, press.width, 2)._replace(leads=True)
    yield from _units(roster.army, press.width)


def _budgets(army: Army, width: float, gap: float) -> Block:
    each = share(width, len(army.budgets), _BUDGET_GAP)
    return Block(beside((_budget(army, b, each) for b in army.budgets), _BUDGET_GAP), gap)


def _units(army: Army, width: float) -> Flow:
    if army.profiles:
        yield from _table(army, width, sum(profile.unit.count for profile in army.profiles))
    else:
        yield Block(text(msg("This house has no units."), ASIDE, width), 2)
    if army.faults:
        yield heading(msg("Broken rules"), width)
        for fault in army.faults:
            yield Block(beside((text("•", PLAIN, 3), text(fault.text, PLAIN, width - 3))), 1)


def _budget(army: Army, budget: Budget, width: float) -> Box:
    known = budget.available is not None
    amount = mixed(
        (
            (str(budget.spent), FIGURE.inked("accent" if budget.is_over else "text")),
            (f" / {budget.available}" if known else "", FIGURE.sized(10).inked("muted")),
        ),
        width / 2,
        END,
    )
    top = beside((text(budget.name, NAME, width / 2), amount), align=END)
    return stack((top, _bar(budget, width), text(_balance(army, budget), CAPTION, width)), 1)


def _balance(army: Army, budget: Budget) -> str:
    parts: list[Text] = []
    if budget.available is not None:
        left = budget.available - budget.spent
        over = msg("Overspent by {amount}", amount=-left)
        parts.append(over if budget.is_over else msg("Unspent: {amount}", amount=left))
    if budget.resource == tables.POWER and army.banner_power:
        parts.append(labelled(msg("Banner houses"), army.banner_power))
    return dotted(*parts)


def _bar(budget: Budget, width: float) -> Box:
    if budget.available is None:
        return marks.rule(width, "gilt", marks.THIN)
    full = min(budget.spent / max(budget.available, 1), 1)

    def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
        marks.frame("gilt")(painter, area, palette)
        spent = area.adjusted(0.45, 0.45, -0.45, -0.45)
        spent.setWidth(spent.width() * full)
        if full:
            marks.fill("accent" if budget.is_over else "gilt")(painter, spent, palette)

    return Box(width, 2, draw=draw)


def _table(army: Army, width: float, count: int) -> Iterator[Block]:
    columns = (
        Column(msg("Unit"), share=1),
        number_column(pmsg("how many", "No."), 5),
        number_column(tables.resources()[tables.POWER]),
        Column(units.DISCIPLINE, 24),
        *map(number_column, (units.DEFENCE, units.ARMOUR, units.HEALTH, msg("Damage"))),
        number_column(pmsg("short", "Move")),
        number_column(msg("Total Power")),
    )
    table = Table(width, columns)

    def row(profile: Profile) -> list[Cell]:
        kind = dotted(profile.training, profile.types)
        room = table.widths[0]
        discipline = (f"{profile.discipline.total} ", STRONG), (profile.discipline_name, QUIET)
        attacks = (attack for attack in (profile.fighting, profile.missile) if attack)
        return [
            stack(
                (text(profile.name, NAME.sized(9.5).inked("text"), room), text(kind, QUIET, room))
            ),
            profile.unit.count,
            profile.power.total,
            mixed(discipline, table.widths[3]),
            profile.defence,
            profile.armour.rating,
            profile.health,
            " / ".join(str(attack.damage) for attack in attacks),
            profile.movement,
            label(profile.power.total * profile.unit.count, STRONG),
        ]

    total: list[Cell] = [msg("Total"), count, *[""] * (len(columns) - 3), army.unit_power]
    return table.blocks(map(row, army.profiles), total)
