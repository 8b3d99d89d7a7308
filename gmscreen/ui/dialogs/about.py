"""The version, and whose work gmscreen uses."""

import platform
import re
from html import escape

from PySide6.QtCore import qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTextBrowser, QWidget

from gmscreen import __version__, paths
from gmscreen.text import Text, msg, render, tr
from gmscreen.text.credits import Link, Section, Work, read_credits
from gmscreen.ui.look import theme
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.plain import button, label


class About(Sidebox):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(msg("About gmscreen"), parent)
        credits = read_credits()
        emblem = label()
        emblem.setPixmap(QIcon(str(paths.resource("icon.svg"))).pixmap(theme.px(72)))
        versions = f"gmscreen {__version__} · Qt {qVersion()} · Python {platform.python_version()}"
        heading = column(
            label(msg("GM Screen"), "title"),
            label(versions, "muted"),
            label(msg("Free software under the MIT licence, with no warranty."), wrap=True),
            gap=0,
        )
        self.credits = QTextBrowser()
        self.credits.setAccessibleName(tr("Credits"))
        self.credits.setOpenExternalLinks(True)
        self.credits.setTabChangesFocus(True)
        self.credits.document().setDocumentMargin(0)
        self.credits.setHtml("".join(map(_section, credits.sections)))
        close = button(msg("Close"), self.accept, "primary")
        close.setDefault(True)
        page = column(
            row(emblem, (heading, 1), gap=12),
            label(credits.unofficial, wrap=True),
            (self.credits, 1),
            row(1, close),
            gap=10,
        )
        self.lay_out(page, 820, 640)


def _section(section: Section) -> str:
    colours = theme.colours
    heading = f"font-family: '{theme.SERIF}'; font-size: {theme.px(16)}px; color: {colours.accent}"
    lines = "".join(
        f'<tr bgcolor="{colours.panel if number % 2 else colours.window}">{_cells(work)}</tr>'
        for number, work in enumerate(section.works)
    )
    notes = "".join(
        f'<p style="color: {colours.muted}; margin: 4px 0">{_with_links(note)}</p>'
        for note in section.notes
    )
    return (
        f'<p style="{heading}; margin: 8px 0 2px 0"><b>{escape(render(section.title))}</b></p>'
        f'<table width="100%" cellspacing="0" cellpadding="3">{lines}</table>{notes}'
    )


def _cells(work: Work) -> str:
    licences = ", ".join(map(_link, work.licences))
    cells = (_link(work.home), escape(render(work.use)), escape(work.by), licences)
    return "".join(
        f'<td width="{share}%">{cell}</td>'
        for share, cell in zip((27, 32, 26, 15), cells, strict=True)
    )


def _link(link: Link) -> str:
    return f'<a href="{escape(link.url)}" style="text-decoration: none">{escape(link.text)}</a>'


def _with_links(text: Text) -> str:
    return re.sub(r"https://\S+", lambda url: _link(Link(url[0], url[0])), escape(render(text)))
