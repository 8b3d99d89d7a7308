"""An export that is let in leaves a campaign that is sound, and can be seen, printed and played."""

import re
from contextlib import closing, suppress

import pytest

from gmscreen.campaign.backups import checking
from gmscreen.campaign.characters import library, sheets
from gmscreen.campaign.commands.verbs import run_command
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.fight.table import Table
from gmscreen.drawing.pages.paper import Paper
from gmscreen.drawing.printouts.catalogue import PRINTOUTS
from gmscreen.drawing.printouts.press import Setup
from gmscreen.model.bundle import Bundle
from gmscreen.model.records import CHARACTER, UNIT
from gmscreen.text import UserError, render
from gmscreen.ui.state.workspaces import LAYOUTS
from tests.formats.format_1 import EXPORT
from tests.formats.mutating import mutated_export
from tests.rules.sampling import IS_LONG
from tests.ui.screen import Screen

CHANGES = 1000


def import_twice(path, seed):
    """The second export meets the records of the first."""
    with Campaign(path, create=True, seed=seed) as campaign:
        for text in (mutated_export(seed, CHANGES), mutated_export(-seed, CHANGES // 10)):
            merge(campaign, Bundle.from_json(text))
            assert checking.faults(campaign) == []


def print_everything(campaign):
    for printout in PRINTOUTS.values():
        keys = [each.key for each in printout.listed(campaign)]
        for layout in printout.layouts if keys else ():
            job = printout.job(campaign, layout, keys, Setup(Paper("a4"), copies=1))
            try:
                job.save_now(campaign.path.with_suffix(".pdf"))
            except UserError as error:
                if "nothing to print" not in str(error):
                    raise


def look_at_everything(screen):
    for plan in (plan for workspace in LAYOUTS for plan in workspace.panels):
        screen.panel(plan.id).grab()
    sheet = screen.panel("sheet")
    for summary in library.shelved(screen.campaign):
        screen.window.session.look_at(sheets.Subject(CHARACTER, summary.id))
        for tab in sheet.tabs.buttons.values():
            tab.click()
            screen.settle()


def play_on(campaign):
    for combatant in campaign.fight.in_order():
        for line in (f"attack {combatant.name} anyway", "next"):
            with suppress(UserError):
                run_command(Table(campaign), line)


@pytest.mark.parametrize("seed", range(1, 41 if IS_LONG else 2))
def test_an_odd_export_is_refused_or_leaves_a_working_campaign(qtbot, tmp_path, seed):
    import_twice(path := tmp_path / "odd.gmscreen", seed)
    with closing(Screen(qtbot, path)) as screen:
        screen.open()
        look_at_everything(screen)
        print_everything(screen.campaign)
        play_on(screen.campaign)


def edited(*changes):
    text = EXPORT.read_text(encoding="utf-8")
    for old, new in changes:
        text, count = re.subn(old, new, text)
        assert count
    return text


def test_what_points_at_nothing_is_mended_with_a_warning(tmp_path):
    text = edited(
        (r'"portrait": "\w+"', '"portrait": "gone"'),
        (r'"house": "\w+"', '"house": "gone"'),
        ('"in_base"', '"nowhere"'),
    )
    with Campaign(tmp_path / "saga", create=True) as campaign:
        said = " ".join(map(render, merge(campaign, Bundle.from_json(text)).warnings))
        assert all(words in said for words in ("portrait of Aldara", "Dawn Lances", "of Robledo"))
        assert (checking.faults(campaign), len(campaign.all(UNIT))) == ([], 3)
        assert merge(campaign, Bundle.from_json(text)).label.params["added"] == 0


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        (r'"physique": \d+', '"physique": 2000000000', "records.character"),
        (r'"sides": 10, "dice": \[[^]]+\]', '"sides": 10, "dice": []', "log"),
        ('"version": 1', '"version": -1e999', "records"),
    ],
)
def test_what_could_not_be_shown_is_refused(old, new, place):
    with pytest.raises(UserError, match=place):
        Bundle.from_json(edited((old, new)))
