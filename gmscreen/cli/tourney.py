"""What `show` says of a tourney, to the GM or to the players."""

from collections.abc import Iterator

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.tourneys import jousting, standings
from gmscreen.model.standings import Standings
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney import odds
from gmscreen.text import labelled, render
from gmscreen.text.language import percent


def described(campaign: Campaign, tourney: Tourney) -> tuple[dict[str, object], str]:
    """The standings and, of the joust in the lists, each rider's Health and chance to win."""
    shown = standings.of(campaign, tourney, tourney.contest, is_public=False)
    data, lines = as_data(shown), list(as_lines(shown))
    if tourney.contest == "joust" and (lists := jousting.in_the_lists(campaign, tourney)):
        decision, tactics = lists.decision, [rider.tactic for rider in lists.riders]
        chances = (
            (float(not decision.side), float(decision.side))
            if decision
            else odds.of_joust(lists, tactics, campaign.house_rules).joust
        )
        riders = []
        for knight, sheet, chance in zip(lists.knights, lists.sheets, chances, strict=True):
            left, full = sheet.health_left, sheet.value("health")
            riders.append({"name": knight.name, "health": left, "max_health": full, "wins": chance})
            lines.append(f"> {knight.name}  {left}/{full}  {percent(round(chance, 3))}")
        data |= {"passes": lists.passes, "decided": bool(decision), "riders": riders}
    lines += (render(line) for _, line in standings.ransoms(campaign, tourney))
    return data, "\n".join(lines)


def as_data(shown: Standings) -> dict[str, object]:
    return {
        "name": shown.title,
        "contest": render(shown.contest),
        "news": render(shown.news),
        "rounds": _rounds(shown),
        "field": [{"name": plate.name, "out": plate.is_out} for plate in shown.field],
    }


def as_lines(shown: Standings) -> Iterator[str]:
    yield render(labelled(shown.title, shown.contest))
    yield from filter(None, [render(shown.news)])
    for name, places in zip(shown.rounds, _rounds(shown), strict=True):
        yield render(labelled(name, tuple(each or "–" for each in places)))
    yield from (f"{'×' if each.is_out else ' '} {each.name}" for each in shown.field)


def _rounds(shown: Standings) -> list[list[str | None]]:
    """The names at each round's places, from the first round to the victor."""
    counts = (1 << depth for depth in reversed(range(len(shown.rounds))))
    return [[each and each.name for each in shown.places[n : 2 * n]] for n in counts]
