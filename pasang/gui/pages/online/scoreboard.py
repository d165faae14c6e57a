"""A tournament's standings and podium, painted alike in the window and on the projector."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pasang.gui.widgets import icons, style
from pasang.gui.widgets.lists import CENTRE, RIGHT, ItemList, write
from pasang.gui.widgets.style import Type, px
from pasang.i18n import isolated, tr, trn
from pasang.net.messages import Attendance, Phase, TournamentState
from pasang.net.standings import Placed

ROW_HEIGHT = 36

_MEDALS = {1: style.GOLD, 2: "#c9ccd2", 3: "#dfa273"}
_PODIUM = QSize(480, 230)


def phase_name(state: TournamentState) -> str:
    return {
        Phase.OPEN: tr("Waiting for players"),
        Phase.RUNNING: tr("Time left"),
        Phase.CLOSING: tr("The last games are finishing"),
        Phase.OVER: tr("The tournament is over"),
    }[state.phase]


def describe(placed: Placed) -> str:
    standing = placed.standing
    points = trn("{n} point", "{n} points", n=standing.points)
    return f"{placed.place}. {isolated(standing.name)} – {points}, {_record(placed)}"


def paint_standing(
    painter: QPainter, box: QRect, placed: Placed, *, is_live: bool, in_full: bool = True
) -> None:
    """A medal or a number, the name, what the player is doing, their record and their points."""
    colours, standing = style.colours(), placed.standing
    disc = QRectF(box.left() + px(8), box.center().y() - px(12), px(26), px(26))
    medal = _MEDALS.get(placed.place) if standing.points else None
    if medal:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(medal))
        painter.drawEllipse(disc)
    shade = style.ON_GOLD if medal else colours.quiet
    write(
        painter,
        disc.adjusted(-px(4), 0, px(4), 0),
        str(placed.place),
        Type.SMALL,
        shade,
        CENTRE,
        bold=True,
    )
    rest = box.adjusted(px(42), 0, -px(12), 0)
    write(painter, rest, str(standing.points), Type.HEADING, colours.accent, RIGHT, bold=True)
    rest.adjust(0, 0, -px(38), 0)
    if in_full:
        taken = write(painter, rest, _record(placed), Type.SMALL, colours.quiet, RIGHT)
        rest.adjust(0, 0, -taken - px(8), 0)
    icon = {Attendance.PLAYING: "play", Attendance.PAUSED: "pause"}.get(standing.attendance)
    taken = write(painter, rest.adjusted(0, 0, -px(20), 0), standing.name, bold=True)
    if icon and is_live:
        place = QRectF(rest.left() + taken + px(6), box.center().y() - px(6), px(14), px(14))
        icons.paint(painter, icon, place, colours.quiet)


def _record(placed: Placed) -> str:
    standing = placed.standing
    return tr(
        "won {won} of {games}, took {n}",
        won=standing.won,
        games=standing.games,
        n=standing.captured,
    )


class StandingsList(ItemList[Placed]):
    """Every player, the leader first. The player's own row has a bar beside it."""

    def __init__(self) -> None:
        super().__init__(tr("Standings"))
        self.own_name = ""
        self.is_live = True

    def item_size(self) -> QSize:
        return QSize(px(100), px(ROW_HEIGHT))

    def describe(self, item: Placed) -> str:
        return describe(item)

    def paint_item(self, painter: QPainter, box: QRect, item: Placed) -> None:
        if item.standing.name == self.own_name:
            bar = QRect(box.left() + 1, box.top() + px(6), px(3), box.height() - px(12))
            painter.fillRect(bar, QColor(style.colours().accent))
        paint_standing(painter, box, item, is_live=self.is_live)


class Podium(QWidget):
    """The first three, on steps. It is drawn as large as its room allows."""

    def __init__(self) -> None:
        super().__init__()
        self.winners: list[Placed] = []

    def show_standings(self, standings: list[Placed]) -> None:
        self.winners = [each for each in standings[:3] if each.standing.points]
        self.setAccessibleName("; ".join(map(describe, self.winners)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = px(_PODIUM.width()), px(_PODIUM.height())
        scale = min(self.width() / width, self.height() / height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(
                (self.width() - scale * width) / 2, (self.height() - scale * height) / 2
            )
            painter.scale(scale, scale)
            for across, placed in zip((1, 0, 2), self.winners, strict=False):
                tall = px(160 - 30 * placed.place)
                step = QRectF(across * width / 3 + px(3), height - tall, width / 3 - px(6), tall)
                _paint_step(painter, step, placed)


def _paint_step(painter: QPainter, step: QRectF, placed: Placed) -> None:
    def line(top: float, height: int) -> QRectF:
        return QRectF(step.left(), step.top() + px(top), step.width(), px(height))

    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_MEDALS[placed.place]))
    painter.drawRoundedRect(step, px(10), px(10))
    points = trn("{n} point", "{n} points", n=placed.standing.points)
    write(painter, line(4, 40), str(placed.place), Type.DISPLAY, style.ON_GOLD, CENTRE, bold=True)
    write(painter, line(42, 24), points, Type.HEADING + 2, style.ON_GOLD, CENTRE)
    name = placed.standing.name
    write(
        painter,
        line(-36, 34),
        name,
        Type.TITLE if len(name) < 11 else Type.BODY,
        align=CENTRE,
        bold=True,
    )
    if placed.place == 1:
        cup = QRectF(step.center().x() - px(29), step.top() - px(96), px(58), px(58))
        icons.paint(painter, "trophy", cup, style.colours().accent)
