"""Help and About, which need nothing but the program itself."""

import html
from collections.abc import Iterable
from importlib import metadata
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage, QKeySequence, QTextDocument
from PySide6.QtWidgets import QLabel, QTextBrowser

from pasang.gui.board.painting import picture
from pasang.gui.board.scene import Scene
from pasang.gui.dialogs import SideWindow
from pasang.gui.skin import Skin
from pasang.gui.widgets import button, column, label, row, tabs
from pasang.i18n import tr
from pasang.learn.help import BACKGROUND, BOARD_KEYS, CREDITS, RULES, Diagram, Section
from pasang.rules.terms import KAS

if TYPE_CHECKING:
    from pasang.gui.window import MainWindow

_DIAGRAM_SIDE = 340


def illustration(skin: Skin, diagram: Diagram, side: int) -> QImage:
    position = diagram.position
    previews = (position.parse_move(diagram.move),)
    return picture(skin, Scene(position.cells, previews=previews, ghost=KAS[position.turn]), side)


class Help(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("Help"), 820, 680)
        self._window, self.tabs = window, tabs({})
        self._add_page(tr("Rules"), _prose(RULES), [s.diagram for s in RULES if s.diagram])
        self._add_page(tr("Keys"), self._keys())
        self._add_page(tr("Pasang in Brunei"), _prose(BACKGROUND + CREDITS))
        self.setLayout(column(self.tabs, margin=12))

    def _add_page(self, title: str, markup: str, diagrams: Iterable[Diagram] = ()) -> None:
        page, ratio = QTextBrowser(), self.devicePixelRatioF()
        page.setAccessibleName(title)
        page.document().setDocumentMargin(16)
        page.setHtml(f'<body style="font-size: 15px">{markup}</body>')
        for diagram in diagrams:
            image = illustration(self._window.shell.skins.skin, diagram, int(_DIAGRAM_SIDE * ratio))
            kind = QTextDocument.ResourceType.ImageResource
            page.document().addResource(kind.value, QUrl(diagram.name), image)
        self.tabs.addTab(page, title)

    def _keys(self) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        keys = [(key, tr(meaning)) for key, meaning in BOARD_KEYS] + [
            (action.shortcut().toString(native), action.text().replace("&", "").rstrip("…"))
            for action in self._window.view.actions()
            if action.shortcuts()
        ]
        rows = (f"<tr><td><b>{html.escape(k)}</b><td>{html.escape(text)}" for k, text in keys)
        return f'<table cellpadding="5">{"".join(rows)}</table>'


def _prose(sections: Iterable[Section]) -> str:
    markup = ""
    for heading, paragraphs, diagram in sections:
        words = f"<h2>{html.escape(tr(heading))}</h2>" + "".join(
            f'<p style="line-height: 125%">{html.escape(tr(text))}</p>' for text in paragraphs
        )
        if diagram:
            width = f'width="{_DIAGRAM_SIDE}"'
            words += f'<td {width}><img src="{diagram.name}" {width}>'
        markup += f'<table width="100%" cellpadding="10"><tr><td>{words}</table>'
    return markup


class About(SideWindow):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, tr("About Pasang"), 520, 340)
        icon = QLabel()
        icon.setPixmap(self.windowIcon().pixmap(96))
        words = column(
            label(f"Pasang {metadata.version('pasang')}", "title"),
            label(tr("The traditional board game of Brunei"), "quiet"),
            *(label(tr(text)) for text in CREDITS[0].paragraphs),
            None,
            row(None, button(tr("Close"), self.close)),
            gap=10,
        )
        layout = row(column(icon, None), words, margin=20, gap=20)
        layout.setStretch(1, 1)
        self.setLayout(layout)
