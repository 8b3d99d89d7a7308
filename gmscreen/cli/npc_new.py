"""`npc new`."""

import random
from argparse import Namespace

from gmscreen.cli.output import report
from gmscreen.text import render


def new(options: Namespace) -> None:
    from gmscreen.readers.stat_blocks import sheet_json, write_stat_block
    from gmscreen.rules.npcs import generate
    from gmscreen.rules.registry import system_named

    system = system_named(options.system)
    npcs = generate(system, options.tier, options.role, options.count, random.Random(options.seed))
    data, blocks = [], []
    for npc in npcs:
        colour = {"quirk": render(npc.quirk), "motive": render(npc.motive)}
        data.append(
            sheet_json(npc.name, npc.sheet)
            | {"unread": [], "tier": npc.tier, "role": npc.role, **colour}
            | system.npcs.measures(npc.sheet)
        )
        if not options.json:
            blocks.append(write_stat_block(npc.name, npc.sheet, "\n".join(colour.values())).strip())
    report(options, data, "\n\n".join(blocks))
