from gmscreen.campaign.campaign import Campaign
from gmscreen.campaign.commands import run_command
from gmscreen.campaign.table import Table
from gmscreen.rules.values import game_table
from gmscreen.text import current_language


def fill_demo(campaign: Campaign) -> None:
    for line in game_table("demo.toml")["table"][current_language()]:
        run_command(Table(campaign), line)
