"""Asking the player something that cannot wait."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMessageBox, QWidget

from pasang.gui.widgets.buttons import Command
from pasang.system.i18n import tr


def ask(
    parent: QWidget, question: str, answers: Mapping[str, Command], cancelled: Command | None = None
) -> None:
    """Offer some answers, and Cancel, which is what Enter and Escape choose."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Pasang", "", parent=parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    commands = {box.addButton(text, QMessageBox.ButtonRole.AcceptRole): text for text in answers}
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))

    def obey() -> None:
        pressed = (text for button, text in commands.items() if button is box.clickedButton())
        answer = next(pressed, None)
        if command := cancelled if answer is None else answers[answer]:
            command()

    box.finished.connect(obey)
    box.open()


def ask_for_text(
    parent: QWidget, caption: str, text: str, verb: str, then: Callable[[str], object]
) -> None:
    """One line, such as a name. An empty answer is no answer."""
    box = QInputDialog(parent.window())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(verb)
    box.setLabelText(caption)
    box.setTextValue(text)
    box.setOkButtonText(verb)
    box.setCancelButtonText(tr("Cancel"))
    box.textValueSelected.connect(lambda answer: answer.strip() and then(answer.strip()))
    box.open()
