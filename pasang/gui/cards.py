"""A player's card: name, kas, score, captures, and whose turn it is."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from pasang.gui.skin import SkinLoader
from pasang.gui.widgets import column, label, row, set_role
from pasang.i18n import tr
from pasang.play import narration, players
from pasang.rules import Cell, Game, Side
from pasang.rules.terms import KAS, side_name


class PlayerCard(QFrame):
    def __init__(self, skins: SkinLoader, side: Side) -> None:
        super().__init__()
        self._skins, self._side, self._full_name = skins, side, ""
        self.name, self.score = label(role="heading", wrap=False), label(role="score", wrap=False)
        self.detail = label(role="quiet", wrap=False)
        self.black, self.white = label(wrap=False), label(wrap=False)
        self._turn = label(role="quiet", wrap=False)
        for shrinking in (self.name, self.detail):
            shrinking.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._pictures = {KAS[side]: QLabel(), Cell.BLACK: QLabel(), Cell.WHITE: QLabel()}
        kas, black, white = self._pictures.values()
        taken = row(black, self.black, white, self.white, None, self._turn, gap=3)
        taken.insertSpacing(2, 8)
        top = row(column(self.name, self.detail, gap=0), self.score)
        top.setStretch(0, 1)
        self.setLayout(row(kas, column(top, taken, gap=2), margin=8))
        skins.changed.connect(self._take_skin)
        self._take_skin()

    def show_game(self, game: Game, ply: int) -> None:
        side, position = self._side, game.positions[ply]
        to_move = position.turn is side and not (game.outcome and ply == len(game.moves))
        level, self._full_name = players.player(game, side).level, players.display_name(game, side)
        details = [side_name(side)] if self._full_name != side_name(side) else []
        if level:
            details.append(tr("Computer {n}", n=level))
        if "Tally" in game.tags:
            details.append(tr("Won {n}", n=players.tally(game)[side is Side.RED]))
        black, white = narration.captured(game, ply, side)
        self.detail.setText(" · ".join(details))
        self.score.setNum(position.score(side))
        self.black.setNum(black)
        self.white.setNum(white)
        self.black.setAccessibleName(tr("Black tokens taken: {n}", n=black))
        self.white.setAccessibleName(tr("White tokens taken: {n}", n=white))
        self.score.setAccessibleName(tr("Points: {n}.", n=position.score(side)))
        self._turn.setText(f"▶ {tr('to move')}" if to_move else "")
        set_role(self, side.value if to_move else "card")
        self._fit_name()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_name()

    def _fit_name(self) -> None:
        self.name.ensurePolished()
        room, right = self.width() - 145, Qt.TextElideMode.ElideRight
        self.name.setText(self.name.fontMetrics().elidedText(self._full_name, right, room))

    def _take_skin(self) -> None:
        for (cell, holder), side in zip(self._pictures.items(), (54, 20, 20), strict=True):
            ratio, smooth = self.devicePixelRatioF(), Qt.TransformationMode.SmoothTransformation
            image = self._skins.skin.frames[cell][0].scaledToWidth(round(side * ratio), smooth)
            image.setDevicePixelRatio(ratio)
            holder.setPixmap(QPixmap.fromImage(image))
