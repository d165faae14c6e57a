"""A scene that shows off everything in a theme: all four pieces, and every mark."""

from functools import cache

from PySide6.QtGui import QGuiApplication

from pasang.gui.board.painting import picture, png_bytes
from pasang.gui.board.scene import Scene
from pasang.gui.skin import Skin
from pasang.patterns.pattern import Pattern
from pasang.rules import Cell, Game
from pasang.themes.art import Art

_MOVES = "c j b4-c4xc6 k7-j7xg7 c4-c7xa7 j7-g7xg6"


@cache
def sample() -> Scene:
    game = Game.new(Pattern.traditional(1).position(), _MOVES.split())
    moves = game.position.legal_moves
    return Scene(
        game.position.cells,
        game.moves[-1],
        landings=frozenset(move.target for move in moves if move.target),
        previews=(max(moves, key=lambda move: move.points),),
        ghost=Cell.BLUE_KAS,
    )


def preview_png(art: Art, side: int) -> bytes:
    _fonts = QGuiApplication.instance() or QGuiApplication(["pasang"])
    return png_bytes(picture(Skin.of(art), sample(), side))
