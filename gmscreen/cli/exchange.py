"""`import` and `export`."""

from argparse import Namespace

from gmscreen.cli.campaigns import opened
from gmscreen.cli.output import report, warn
from gmscreen.text import render


def import_file(options: Namespace) -> None:
    from gmscreen.campaign.exchange.importing import read_file
    from gmscreen.campaign.exchange.merging import merge

    bundle, remarks = read_file(options.file)  # first, so that a bad file creates no campaign
    with opened(options, write=True) as campaign:
        done = merge(campaign, bundle)
    for warning in (*remarks, *done.warnings):
        warn(warning)
    report(options, done.label.params, render(done.label))


def export(options: Namespace) -> None:
    from gmscreen.campaign.exchange import exporting

    with opened(options, write=False) as campaign:
        done = exporting.to_json(campaign, exporting.everything(campaign), options.output)
    report(options, {"output": str(options.output)}, render(done.label))
