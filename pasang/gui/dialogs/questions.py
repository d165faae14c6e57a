"""Asking the player something that cannot wait."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from pasang.gui.widgets.buttons import Command
from pasang.i18n import tr


def ask(parent: QWidget, question: str, answers: Mapping[str, Command]) -> None:
    """Offer some answers, and Cancel, which is what Enter and Escape choose."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Pasang", "", parent=parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    commands = {box.addButton(text, QMessageBox.ButtonRole.AcceptRole): text for text in answers}
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))

    def obey() -> None:
        for pressed, text in commands.items():
            if box.clickedButton() is pressed:
                answers[text]()

    box.finished.connect(obey)
    box.open()
