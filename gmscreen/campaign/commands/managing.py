"""`month` and `year`, for houses. Their rules are loaded only when one of them is typed."""

import re

from gmscreen.campaign.commands.timekeeping import with_faces
from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import families
from gmscreen.model.records import HOUSE
from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.fields import Choice, choose
from gmscreen.text import UserError, msg


def month(table: Table, text: str) -> Done:
    """`month [HOUSE][: RESOURCE[, RESOURCE] | +1 RESOURCE] [dice …]`. By default, the players'."""
    from gmscreen.campaign.stewardship import passing_months

    table, words = with_faces(table, text)
    name, _, wish = words.rpartition(":") if ":" in words else (words, "", "")
    houses = [house for house in table.campaign.all(HOUSE).values() if not house.in_bin]
    own = [house.id for house in houses if families.is_the_players(table.campaign, house)]
    if not name.strip() and len(own) != 1:
        raise UserError(msg("Name the house, as in: month Valdeluz"))
    choices = (Choice(house.id, house.name) for house in houses)
    key = choose(name.strip(), choices, HOUSE.label) if name.strip() else own[0]
    wish, is_quiet = re.subn(r"^\s*\+ ?1?", "", wish)
    offered = [Choice(*each) for each in resources().items()]
    chosen = [choose(each, offered, msg("Resource")) for each in wish.replace(",", " ").split()]
    if is_quiet and len(chosen) != 1:
        raise UserError(msg("Name the one resource that gains 1, as in: month Valdeluz: +1 Law"))
    return passing_months.play_month(table, key, chosen, rolls=not is_quiet)


def year(table: Table, text: str) -> Done:
    from gmscreen.campaign.stewardship import passing_months

    if text:
        raise UserError(msg("“{word}” is not understood here.", word=text))
    return passing_months.play_year(table.campaign, passes=True)
