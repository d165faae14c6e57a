"""A message box as a program of its own, for a failure at start. It takes a title and a text."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

if __name__ == "__main__":
    application = QApplication(["pasang"])
    box = QMessageBox(QMessageBox.Icon.Critical, sys.argv[1], sys.argv[2])
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
