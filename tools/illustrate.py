"""Remake docs/rules.md from the program's own help, and all the manual's pictures."""

import os
import tempfile
from pathlib import Path

from pasang.gui.gallery import thumbnail
from pasang.gui.help import illustration
from pasang.gui.review.window import ReviewWindow
from pasang.gui.skin import Skin
from pasang.gui.themes.sample import sample
from pasang.gui.themes.workshop import Workshop
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from pasang import Game, Pattern, best_move, files
from pasang.gui import app
from pasang.gui.board.painting import picture
from pasang.jobs import process, theme_tasks
from pasang.learn.help import BACKGROUND, CREDITS, RULES
from pasang.patterns.generator import generate
from pasang.patterns.symmetry import CLASSES
from pasang.play.players import Player, with_players
from pasang.themes import library
from tools.stage import open_window, wait, wait_until

DOCS = Path(__file__).parents[1] / "docs"


def rules_page() -> str:
    parts = [
        "<!-- Made from pasang/learn/help.py by tools/illustrate.py. Edit it there. -->",
        "# The rules of pasang",
    ]
    for heading, paragraphs, diagram in RULES + BACKGROUND + CREDITS:
        parts += [f"## {heading}", *paragraphs]
        if diagram:
            parts.append(f"![The move {diagram.move}](pictures/rules-{diagram.name}.jpg)")
    return "\n\n".join(parts) + "\n"


def save(name: str, subject: QImage | QWidget) -> None:
    if isinstance(subject, QWidget):
        wait(0.6)
        subject = subject.grab().toImage()
    subject.save(str(DOCS / "pictures" / name), None, 85 if name.endswith("jpg") else 0)


def sheet(images: list[QImage], across: int) -> QImage:
    side = images[0].width() + 8
    whole = QImage(across * side, -(-len(images) // across) * side, QImage.Format.Format_RGB32)
    whole.fill(0xFFFFFF)
    with QPainter(whole) as painter:
        for n, image in enumerate(images):
            painter.drawImage(n % across * side + 4, n // across * side + 4, image)
    return whole


def draw_boards() -> None:
    skins = [
        Skin.of(process.call(theme_tasks.draw_theme, library.find(n), 800))
        for n in library.BUILT_IN
    ]
    for diagram in filter(None, (section.diagram for section in RULES)):
        save(f"rules-{diagram.name}.jpg", illustration(skins[0], diagram, 440))
    save("themes.jpg", sheet([picture(skin, sample(), 500) for skin in skins], 2))
    patterns = [Pattern.traditional(n) for n in range(1, 36, 4)]
    patterns += [generate(kind, seed) for kind in CLASSES for seed in range(1, 10)]
    save("generated.png", sheet([thumbnail(p.cells).pixmap(72).toImage() for p in patterns], 9))


def photograph_windows() -> None:
    game = with_players(Game.new(Pattern.traditional(1).position()), Player(), Player("", 4))
    while move := best_move(game.position, level=4, seed=3):
        game = game.play(move)
    window = open_window(game.until(10), 1080, 780)
    window.view.board.suggest(max(game.positions[10].legal_moves, key=lambda move: move.points))
    save("game.jpg", window)
    save("studio.jpg", window.side_window("patterns"))
    (review := ReviewWindow(window, game)).show()
    wait_until(lambda: review.review)
    review.look_at(max(review.retrying.mistakes, key=lambda mistake: mistake[1].loss)[0] + 1)
    save("review.jpg", review)
    library.create(library.find("songket"), folder := library.own_folder() / "mine", "My theme")
    (workshop := Workshop(window, folder)).show()
    wait_until(lambda: not workshop.skins.busy)
    save("workshop.jpg", workshop)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PASANG_HOME"]:
        application = app.application()
        files.make_folder(DOCS / "pictures")
        files.write(DOCS / "rules.md", rules_page())
        draw_boards()
        photograph_windows()
