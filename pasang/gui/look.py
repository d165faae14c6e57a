"""The light and the dark palette, and the style sheet made from either."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from pasang.rules import Side


class Colours(NamedTuple):
    window: str
    card: str
    button: str
    line: str
    text: str
    quiet: str
    accent: str
    on_accent: str
    notice: str
    blue: str
    red: str

    def of(self, side: Side) -> str:
        return self.blue if side is Side.BLUE else self.red


LIGHT = Colours(
    window="#f4eee4",
    card="#fffcf6",
    button="#fbf6ec",
    line="#d9cdb9",
    text="#2b2118",
    quiet="#6b5d4d",
    accent="#0b6e5c",
    on_accent="#ffffff",
    notice="#fdeebf",
    blue="#1d55b8",
    red="#b8202b",
)
DARK = Colours(
    window="#27211c",
    card="#322b25",
    button="#3d352d",
    line="#544a3f",
    text="#f2e9db",
    quiet="#b8ab99",
    accent="#e3b45a",
    on_accent="#241a0c",
    notice="#4d3d1c",
    blue="#7fb0ff",
    red="#ff8a8a",
)

_SHEET = """
QPushButton {{ background: {button}; border: 1px solid {line}; border-radius: 7px;
    padding: 6px 12px; }}
QPushButton:hover, QPushButton:focus {{ border-color: {accent}; }}
QPushButton:pressed {{ background: {line}; }}
QPushButton:checked, QPushButton[role="primary"] {{ background: {accent}; color: {on_accent};
    border-color: {accent}; }}
QPushButton[role="primary"] {{ font-weight: 600; }}
QPushButton:checked:focus, QPushButton[role="primary"]:focus,
QPushButton[role="primary"]:hover {{ border-color: {text}; }}
QPushButton:disabled, QPushButton[role="primary"]:disabled {{ color: {line};
    background: transparent; border-color: {line}; }}
QPushButton[role="sign"] {{ padding: 0 4px 3px; font-size: 20px; min-height: 26px; }}
QPushButton[role="close"] {{ border-color: transparent; background: none; padding: 0 5px 2px;
    font-size: 18px; color: {quiet}; }}
QPushButton[role="close"]:focus {{ border-color: {accent}; }}
QLineEdit {{ background: {card}; border: 1px solid {line}; border-radius: 6px; padding: 5px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QLineEdit:disabled {{ background: transparent; color: {quiet}; }}
QTabBar::tab {{ padding: 6px 9px; margin-bottom: 8px; color: {quiet};
    border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-color: {accent}; }}
QTabBar::tab:disabled {{ color: {line}; }}
QCheckBox::indicator:unchecked {{ background: {card}; border: 1px solid {quiet};
    border-radius: 2px; width: 12px; height: 12px; }}
QComboBox {{ min-height: 26px; }}
QListWidget, QTableView, QTreeView, QTextBrowser, QPlainTextEdit {{ background: {card};
    border: 1px solid {line}; border-radius: 8px; padding: 3px; }}
QListWidget::item {{ padding: 4px; border-radius: 6px; }}
QListWidget::item:selected, QTableView::item:selected {{ background: {accent};
    color: {on_accent}; border-radius: 5px; }}
QHeaderView, QHeaderView::section {{ background: transparent; border: none; color: {quiet}; }}
QHeaderView::section {{ padding: 2px 5px; font-weight: normal; }}
QProgressBar {{ background: {line}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QScrollBar {{ background: transparent; width: 9px; height: 9px; }}
QScrollBar::handle {{ background: {line}; border-radius: 4px; min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QLabel[role="title"] {{ font-size: 21px; font-weight: 600; }}
QLabel[role="score"] {{ font-size: 28px; font-weight: 600; }}
QLabel[role="heading"] {{ font-size: 15px; font-weight: 600; }}
QLabel[role="sentence"] {{ font-size: 14px; }}
QLabel[role="quiet"] {{ color: {quiet}; }}
QFrame[role="card"], QFrame[role="blue"], QFrame[role="red"] {{ background: {card};
    border: 2px solid {card}; border-radius: 11px; }}
QFrame[role="blue"] {{ border-color: {blue}; }}
QFrame[role="red"] {{ border-color: {red}; }}
QFrame[role="notice"] {{ background: {notice}; border: 1px solid {line}; border-radius: 9px; }}
QFrame[role="result"] {{ background: {window}; border: 2px solid {accent}; border-radius: 16px; }}
"""

_current = LIGHT


def colours() -> Colours:
    return _current


def apply(choice: str) -> None:
    """Use "light", "dark", or whichever the "system" has."""
    global _current
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    dark_desktop = app.styleHints().colorScheme() is Qt.ColorScheme.Dark
    _current = DARK if choice == "dark" or (choice == "system" and dark_desktop) else LIGHT
    if app.styleSheet() != (sheet := _SHEET.format(**_current._asdict())):
        app.setPalette(_palette(_current))
        app.setStyleSheet(sheet)


def _palette(of: Colours) -> QPalette:
    palette, role = QPalette(QColor(of.button), QColor(of.window)), QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText)
    for colour, roles in (
        (of.text, (*texts, role.ToolTipText)),
        (of.card, (role.Base, role.AlternateBase, role.ToolTipBase)),
        (of.accent, (role.Highlight, role.Link, role.Accent)),
        (of.on_accent, (role.HighlightedText,)),
        (of.quiet, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(of.quiet))
    return palette
