"""What a battle does to a house's roster."""

from collections import Counter
from collections.abc import Mapping

from gmscreen.campaign.houses import armies
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.model.records import UNIT, new_id
from gmscreen.rules.chronicle.army.profile import name_of_unit
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import aftermath
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import Reckoning
from gmscreen.rules.chronicle.houses import holdings, points
from gmscreen.text import Text, labelled, msg


def _counted(name: Text, count: int) -> Text:
    return msg("{name} ×{count}", name=name, count=count) if count > 1 else name


def lost_text(lost: Mapping[Text, int]) -> Text:
    return msg("Units lost: {names}", names=tuple(_counted(*each) for each in lost.items()))


def settle(ledger: Ledger, fray: Fray, reckoning: Reckoning) -> None:
    """Takes the lost units off with their Power, and heals and retrains the rest.

    A line whose units fare differently becomes several lines, one after another.
    """
    fates: dict[str, dict[int, int | None]] = {}
    for piece in aftermath.veterans(fray):
        troop = piece.stats.troop
        fates.setdefault(troop.line, {})[troop.place] = aftermath.levels_of(piece, reckoning)
    lost, power, news, added = Counter[Text](), 0, list[Text](), 0
    for line in armies.units_of(ledger.campaign, ledger.house.id):
        own = fates.get(line.id, {})
        # The GM may have lowered the line's training since it marched.
        lowest = -aftermath.level_of(line.training)
        changes = (own.get(place, 0) for place in range(line.count))
        groups = Counter(levels and max(levels, lowest) for levels in changes)
        if count := groups.pop(None, 0):
            lost[name_of_unit(line)] += count
            power += holdings.unit_price(line.evolve(count=count), ledger.books.costs)["power"]
        if not groups:
            ledger.records[UNIT, line.id] = line.evolve(in_bin=True)
        for n, levels in enumerate(sorted((each for each in groups if each is not None), key=abs)):
            added += bool(n)
            part = _part(line, levels, groups[levels], own, is_first=not n)
            if (part := part.evolve(position=line.position + added)) != line:
                ledger.records[UNIT, part.id] = part
            if levels:
                name = _counted(name_of_unit(line), groups[levels])
                news.append(labelled(name, aftermath.fate_text(line.training, levels)))
    if lost:
        ledger.note(lost_text(lost), points.shifted(ledger.house, {"power": -power}))
    for told in news:
        ledger.note(told)


def _part(
    line: Unit, levels: int, count: int, marched: Mapping[int, object], *, is_first: bool
) -> Unit:
    """Those of a line that fared alike. Only those that stayed at home keep their damage."""
    at_home = tuple(n for place, n in enumerate(line.damage) if n and place not in marched)
    part = aftermath.retrained(line, levels).evolve(count=count, damage=() if levels else at_home)
    part = part if marched else line
    return part if is_first else part.evolve(id=new_id(), commander="", carries="")
