"""A window for the big screen: the standings, the leading boards, and at last the podium."""

import math

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from pasang.gui.board.view import BoardView
from pasang.gui.pages.online import scoreboard
from pasang.gui.pages.online.scoreboard import ROW_HEIGHT, Podium
from pasang.gui.services.themes import ThemeLoader
from pasang.gui.widgets import live, style
from pasang.gui.widgets.buttons import action
from pasang.gui.widgets.lists import CENTRE, RIGHT, write
from pasang.gui.widgets.style import Type, px
from pasang.i18n import tr
from pasang.net import messages
from pasang.net.client import Client
from pasang.net.messages import Names, Phase
from pasang.net.standings import Placed
from pasang.net.tournament import LEADING_BOARDS
from pasang.play.timekeeping import clock_face
from pasang.rules import Position, Side

# It is laid out on a page of this size, which is then scaled to the window.
_WIDTH, _HEIGHT = 960, 540
_STANDINGS = QRect(20, 76, 470, 444)
_BOARDS = QRect(506, 76, 434, 444)
_MOST_ROWS = 16  # In each of two columns.
_CAPTION = 38


class Projector(QWidget):
    """A window of its own, so that the host can go on using the other. F11 fills the screen."""

    def __init__(self, parent: QWidget, themes: ThemeLoader) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.standings: list[Placed] = []
        self.games: list[tuple[Names, Position]] = []
        self.podium = Podium()
        self.podium.setParent(self)
        self.boards = [BoardView(themes) for _ in range(LEADING_BOARDS)]
        self._state: messages.TournamentState | None = None
        self._advice = ""
        for board in self.boards:
            board.setParent(self)
            board.coordinates = board.lively = False
            board.setMinimumSize(1, 1)
            board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        live.say(self.setWindowTitle, tr("Tournament"))
        action(self, tr("Full screen"), self._toggle_full_screen, "F11")
        action(self, tr("Back"), self._step_back, "Esc")
        self.setMinimumSize(_WIDTH // 2, _HEIGHT // 2)
        self.resize(_WIDTH, _HEIGHT)

    def show_tournament(self, client: Client, advice: str) -> None:
        """`advice` tells latecomers how to join."""
        self._state, self._advice = client.tournament, advice
        self.standings = client.standings
        places: dict[str, int] = {each.standing.name: each.place for each in self.standings}
        names = {table.number: table.names for table in client.listed(messages.TableListed)}
        boards = [each for each in client.listed(messages.LeadingBoard) if each.number in names]
        self.games = sorted(
            ((names[each.number], Position.parse(each.position)) for each in boards),
            key=lambda game: min(places.get(game[0].of(side), math.inf) for side in Side),
        )[:LEADING_BOARDS]
        for board, (_, position) in zip(self.boards, self.games, strict=False):
            if board.cells != position.cells:
                board.cells = position.cells
                board.update()
        self.podium.show_standings(self.standings)
        self.setAccessibleDescription("; ".join(map(scoreboard.describe, self.standings[:10])))
        self._arrange()
        self.update()

    def mouseDoubleClickEvent(self, event: object) -> None:
        self._toggle_full_screen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), style.ground())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            page = self._on_screen(QRectF(0, 0, _WIDTH, _HEIGHT))
            painter.translate(page.topLeft())
            painter.scale(page.width() / px(_WIDTH), page.width() / px(_WIDTH))
            self._paint_heading(painter)
            self._paint_standings(painter)
            self._paint_captions(painter)

    @property
    def _is_over(self) -> bool:
        return self._state is not None and self._state.phase is Phase.OVER

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _step_back(self) -> None:
        (self.showNormal if self.isFullScreen() else self.close)()

    def _on_screen(self, box: QRectF) -> QRect:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        left, top = (self.width() - scale * _WIDTH) / 2, (self.height() - scale * _HEIGHT) / 2
        return QRectF(box.topLeft() * scale, box.size() * scale).translated(left, top).toRect()

    def _slot(self, number: int) -> QRectF:
        """Where a board goes. Its caption is beneath it."""
        across = 1 if len(self.games) == 1 else 2
        width, height = _BOARDS.width() / across, _BOARDS.height() / across
        down = math.ceil(len(self.games) / across)
        top = _BOARDS.top() + height * (number // across + (across - down) / 2)
        side = height - _CAPTION
        return QRectF(
            _BOARDS.left() + width * (number % across) + (width - side) / 2, top, side, side
        )

    def _arrange(self) -> None:
        self.podium.setGeometry(self._on_screen(QRectF(_BOARDS)))
        self.podium.setVisible(self._is_over)
        for number, board in enumerate(self.boards):
            if number < len(self.games):
                board.setGeometry(self._on_screen(self._slot(number)))
            board.setVisible(number < len(self.games))

    def _paint_heading(self, painter: QPainter) -> None:
        if state := self._state:
            colours, top = style.colours(), _scaled(QRectF(24, 10, _WIDTH - 48, 40))
            below = top.translated(0, px(29))
            write(painter, top, tr("Pasang tournament"), Type.TITLE, bold=True)
            if state.seconds_left:
                write(painter, below, self._advice, Type.SMALL, colours.quiet)
                write(
                    painter,
                    top,
                    clock_face(state.seconds_left),
                    Type.DISPLAY,
                    align=RIGHT,
                    bold=True,
                )
                write(
                    painter, below, scoreboard.phase_name(state), Type.SMALL, colours.quiet, RIGHT
                )
            else:
                write(
                    painter,
                    top,
                    scoreboard.phase_name(state),
                    Type.HEADING,
                    colours.accent,
                    RIGHT,
                    bold=True,
                )

    def _paint_standings(self, painter: QPainter) -> None:
        """A few rows are drawn large. A whole class takes two columns."""
        card = _scaled(QRectF(_STANDINGS))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(style.colours().card))
        painter.drawRoundedRect(card, px(12), px(12))
        shown = self.standings[: 2 * _MOST_ROWS]
        columns = 1 if len(shown) <= _MOST_ROWS * 3 // 4 else 2
        rows = math.ceil(len(shown) / columns)
        inside = card.adjusted(px(4), px(6), -px(4), -px(6))
        scale = max(
            0.9, min(1.4 if columns == 1 else 1, inside.height() / max(1, rows) / px(ROW_HEIGHT))
        )
        width = round(inside.width() / columns / scale)
        height = min(px(ROW_HEIGHT), inside.height() / max(1, rows) / scale)
        painter.save()
        painter.translate(inside.topLeft())
        painter.scale(scale, scale)
        for number, placed in enumerate(shown):
            box = QRect(number // rows * width, round(number % rows * height), width, round(height))
            scoreboard.paint_standing(
                painter, box, placed, is_live=not self._is_over, in_full=columns == 1
            )
        painter.restore()
        if not shown:
            write(
                painter, card, tr("Players appear here as they join."), Type.HEADING, align=CENTRE
            )

    def _paint_captions(self, painter: QPainter) -> None:
        colours = style.colours()
        for number, (names, position) in enumerate(self.games):
            slot = self._slot(number)
            line = _scaled(QRectF(slot.left() + 4, slot.bottom() + 1, slot.width() - 8, 17))
            for side in Side:
                shade = colours.of(side)
                write(painter, line, str(position.score(side)), Type.SMALL, shade, RIGHT, bold=True)
                write(
                    painter,
                    line.adjusted(0, 0, -px(30), 0),
                    names.of(side),
                    Type.SMALL,
                    shade,
                    bold=True,
                )
                line.translate(0, px(16))
        if not (self.games or self._is_over):
            words = tr("The leading games will be shown here.")
            write(painter, _scaled(QRectF(_BOARDS)), words, Type.HEADING, colours.quiet, CENTRE)


def _scaled(box: QRectF) -> QRectF:
    """Text is sized for the main window, so the page is drawn at that scale too."""
    return QRectF(*(px(edge) for edge in (box.x(), box.y(), box.width(), box.height())))
