"""`npc new`."""

import random
from argparse import Namespace

from gmscreen.cli.output import report
from gmscreen.text import render


def new(options: Namespace) -> None:
    from gmscreen.readers.stat_blocks import sheet_json, write_stat_block
    from gmscreen.rules.npcs import Person, generate, years_old
    from gmscreen.rules.registry import system_named

    system = system_named(options.system)
    chance, wanted = random.Random(options.seed), Person(age=options.age, realm=options.realm)
    npcs = generate(system, options.tier, options.role, options.count, chance, wanted=wanted)
    data, blocks = [], []
    for npc in npcs:
        colour = {"quirk": render(npc.quirk), "motive": render(npc.motive)}
        data.append(
            sheet_json(npc.name, npc.sheet)
            | {"unread": [], "tier": npc.tier, "role": npc.role, "age": npc.person.age, **colour}
            | system.npcs.measures(npc.sheet)
        )
        if not options.json:
            age = [] if npc.person.age is None else [render(years_old(npc.person.age)) + "."]
            notes = "\n".join([*age, *colour.values()])
            blocks.append(write_stat_block(npc.name, npc.sheet, notes).strip())
    report(options, data, "\n\n".join(blocks))
