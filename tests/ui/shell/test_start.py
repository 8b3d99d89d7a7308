"""What a start leaves for later. packaging/benchmarks/start.py times it."""

import subprocess
import sys
from fnmatch import filter as matching

from tests.ui.screen import demo_file

START = """
import os, sys
from gmscreen import __main__ as program
from gmscreen.ui.shell.application import Application

Application.exec = lambda self: print(*sys.modules, flush=True) or os._exit(0)
program.main(sys.argv[1:])
"""
LATER = """
    icepool markdown_it svgelements PySide6.QtPrintSupport
    gmscreen.heraldry* gmscreen.readers* gmscreen.drawing.*.*
    gmscreen.model.encounter gmscreen.model.follow_ups gmscreen.model.house gmscreen.model.page
    gmscreen.model.relation gmscreen.model.relative gmscreen.model.tourney
    gmscreen.rules.board.delve gmscreen.rules.forecast* gmscreen.rules.npcs*
    gmscreen.rules.chronicle.sheet gmscreen.rules.marca.sheet
    gmscreen.rules.chronicle.army.unit gmscreen.rules.chronicle.battle*
    gmscreen.rules.chronicle.houses.estate gmscreen.rules.chronicle.tourney*
    gmscreen.campaign.battles* gmscreen.campaign.commands* gmscreen.campaign.demo.contents
    gmscreen.campaign.dungeons* gmscreen.campaign.encounters* gmscreen.campaign.exchange*
    gmscreen.campaign.houses* gmscreen.campaign.players* gmscreen.campaign.stewardship*
    gmscreen.campaign.tourneys* gmscreen.storage.migrations
    gmscreen.ui.dialogs* gmscreen.ui.printing* gmscreen.ui.panels.action*
"""


def test_a_start_on_the_demo_loads_nothing_that_can_wait(tmp_path):
    (path := tmp_path / "demo.gmscreen").write_bytes(demo_file("en"))
    command = [sys.executable, "-c", START, path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "gmscreen.ui.panels.combatants.table" in loaded
    assert [name for pattern in LATER.split() for name in matching(loaded, pattern)] == []
