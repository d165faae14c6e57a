"""Set scenes: one that shows off everything in a theme, and those of the rules."""

from functools import cache

from PySide6.QtGui import QGuiApplication, QImage

from pasang.gui.board.painting import picture, png_bytes
from pasang.gui.board.scene import Scene
from pasang.gui.services.themes import ThemeImages
from pasang.patterns.pattern import Pattern
from pasang.rules import Cell, Game
from pasang.rules.terms import KAS
from pasang.themes.art import Art
from pasang.training.help import RuleDiagram

_MOVES = "c j b4-c4xc6 k7-j7xg7 c4-c7xa7 j7-g7xg6"


@cache
def sample_game() -> Game:
    """A game a few moves old, in which both sides have a kas."""
    return Game.new(Pattern.traditional(1).position(), _MOVES.split())


@cache
def sample() -> Scene:
    """That game, with every kind of mark that a theme colours."""
    game = sample_game()
    moves = game.position.legal_moves
    return Scene(
        game.position.cells,
        game.moves[-1],
        landings=frozenset(move.target for move in moves if move.target),
        previews=(max(moves, key=lambda move: move.points),),
        ghost=Cell.BLUE_KAS,
    )


def illustration(images: ThemeImages, diagram: RuleDiagram, side: int) -> QImage:
    """A picture for the rules."""
    position = diagram.position
    previews = (position.parse_move(diagram.move),)
    return picture(images, Scene(position.cells, previews=previews, ghost=KAS[position.turn]), side)


def preview_png(art: Art, side: int) -> bytes:
    """The sample scene in a theme, as a PNG. It needs no window."""
    _fonts = QGuiApplication.instance() or QGuiApplication(["pasang"])
    return png_bytes(picture(ThemeImages.of(art), sample(), side))
