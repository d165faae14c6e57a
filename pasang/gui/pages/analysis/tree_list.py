"""A tree of variations as rows: Blue's move and Red's, with each variation set in beneath."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPen, QResizeEvent

from pasang.coach.grades import move_number
from pasang.coach.study import Study
from pasang.coach.tree import Node
from pasang.gui.widgets import style
from pasang.gui.widgets.lists import RIGHT, ItemList, write
from pasang.gui.widgets.style import Type, px
from pasang.play.narration import move_name
from pasang.rules import Side
from pasang.system.i18n import isolated, tr

_INDENT = 9
_DEEPEST_INDENT = 4
_NUMBER_WIDTH = 24
_MOST_COMMENT_ROWS = 12


class Row(NamedTuple):
    """A number with one or two moves, or a line of the comment on a move."""

    depth: int
    number: int
    nodes: tuple[Node, ...]
    comment: str = ""


class TreeList(ItemList[Row]):
    """Shows a study and the place in it, and asks for another place when it is clicked."""

    node_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__(tr("Moves"))
        self._study: Study | None = None
        self._laid_out: object = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The board's keys step through it.
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setLayoutMode(self.LayoutMode.SinglePass)
        self.setMinimumHeight(36)
        self.setMouseTracking(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover, False)

    def show_study(self, study: Study) -> None:
        """List a study's tree, and scroll to the place in it."""
        self._study = study
        letter = QFontMetrics(style.font(Type.SMALL)).averageCharWidth()
        letters = max(16, (self.width() - px(90)) // letter)
        if self._laid_out != (wanted := (study.tree, study.game, letters)):
            self._laid_out = wanted
            place = self.verticalScrollBar().value()
            self.show_items(list(_Layout(study, letters).rows()))
            self.doItemsLayout()
            self.verticalScrollBar().setValue(place)
        if self.items:
            self.scrollTo(self.model().index(self._row_of(study.node), 0))
        self.viewport().update()

    def spot(self, node: Node) -> QPoint:
        """The middle of a move's cell."""
        row = self._row_of(node)
        box = self.visualRect(self.model().index(row, 0))
        return self._cell(box, self.items[row], node).center()

    def item_size(self) -> QSize:
        return QSize(px(100), px(25))

    def describe(self, item: Row) -> str:
        names = (self._name(node) for node in item.nodes)
        return item.comment or f"{item.number}. {' '.join(names)}"

    def paint_item(self, painter: QPainter, box: QRect, item: Row) -> None:
        assert self._study
        colours = style.colours()
        for depth in range(min(item.depth, _DEEPEST_INDENT)):
            bar = QRect(box.left() + px(4 + _INDENT * depth), box.top(), 2, box.height())
            painter.fillRect(bar, style.faded(colours.accent, 0.6))
        inside = self._inside(box, item)
        if item.comment:
            write(
                painter,
                inside.adjusted(px(6), 0, 0, 0),
                isolated(item.comment),
                Type.SMALL,
                colours.accent,
            )
            return
        number = QRect(
            inside.left() - px(_NUMBER_WIDTH), box.top(), px(_NUMBER_WIDTH - 3), box.height()
        )
        write(painter, number, str(item.number), Type.SMALL, colours.quiet, RIGHT)
        for node in item.nodes:
            assert node.move
            cell = self._cell(box, item, node)
            if node is self._study.node:
                painter.setPen(QPen(QColor(colours.accent), 1))
                painter.setBrush(QColor(colours.chosen))
                painter.drawRoundedRect(QRectF(cell).adjusted(0.5, 1, -0.5, -1), px(7), px(7))
            cell.adjust(px(5), 0, -px(5), 0)
            side = colours.of(node.position.turn.opponent)
            taken = write(painter, cell, f"+{node.move.points}", Type.SMALL, side, RIGHT, bold=True)
            sign = self._study.sign_of(node)
            ink = colours.bad if sign in ("?", "??") else ""
            size = Type.SMALL if item.depth else Type.BODY - 1
            write(painter, cell.adjusted(0, 0, -taken - 2, 0), self._name(node), size, ink)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        if (index := self.indexAt(spot)).isValid():
            row = self.items[index.row()]
            box = self.visualRect(index)
            under = (node for node in row.nodes if self._cell(box, row, node).contains(spot))
            self.node_chosen.emit(next(under, row.nodes[0]))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._study:
            self.show_study(self._study)

    def _name(self, node: Node) -> str:
        assert self._study
        return f"{move_name(node.move)}{self._study.sign_of(node)}" if node.move else ""

    def _row_of(self, node: Node) -> int:
        rows = enumerate(self.items)
        return next((n for n, row in rows if node in row.nodes and not row.comment), 0)

    def _inside(self, box: QRect, row: Row) -> QRect:
        indent = _INDENT * min(row.depth, _DEEPEST_INDENT)
        return box.adjusted(px(indent + _NUMBER_WIDTH), 0, 0, 0)

    def _cell(self, box: QRect, row: Row, node: Node) -> QRect:
        inside = self._inside(box, row)
        half = inside.width() // 2
        is_reds_move = node.position.turn is Side.BLUE
        left = inside.left() + half if is_reds_move else inside.left()
        return QRect(left, inside.top(), half, inside.height())


class _Layout:
    """Breaks a tree into rows. A comment or a variation ends a row early."""

    def __init__(self, study: Study, letters: int) -> None:
        self._study = study
        self._letters = letters

    def rows(self) -> Iterator[Row]:
        """The whole tree, from the top."""
        root = self._study.tree.root
        yield from self._comment(root, root.comment, 0)
        yield from self._line(list(root.onward()), 1, 0)

    def _line(self, nodes: list[Node], first_ply: int, depth: int) -> Iterator[Row]:
        waiting: list[Node] = []
        for ply, node in enumerate(nodes, first_ply):
            waiting.append(node)
            others = node.siblings[1:] if node is node.siblings[0] else []
            if node.position.turn is Side.BLUE or node.comment or others or not node.children:
                yield Row(depth, move_number(self._study.game, ply), tuple(waiting))
                waiting = []
            yield from self._comment(node, node.comment, depth)
            for other in others:
                yield from self._comment(other, " ".join(other.preface), depth + 1)
                yield from self._line([other, *other.onward()], ply, depth + 1)

    def _comment(self, node: Node, text: str, depth: int) -> Iterator[Row]:
        shown = text[: self._letters * (_MOST_COMMENT_ROWS + 1)]
        for line in textwrap.wrap(
            shown, self._letters, max_lines=_MOST_COMMENT_ROWS, placeholder="…"
        ):
            yield Row(depth, 0, (node,), line)
