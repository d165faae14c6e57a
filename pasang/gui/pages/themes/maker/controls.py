"""What the maker's tabs share: a slider whose drag is one step to undo, and a labelled row."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from pasang.gui.pages.themes.maker.editor import ThemeEditor
from pasang.gui.widgets.inputs import Slider
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import frame, row, wide


class StepSlider(Slider):
    """Tells only of the player's moves, so that following the design never changes it."""

    def __init__(
        self, editor: ThemeEditor, name: str, span: tuple[int, int], move: Callable[[int], object]
    ) -> None:
        super().__init__(name, *span, span[0])
        self.name = name
        self.valueChanged.connect(move)
        self.sliderReleased.connect(editor.end_gesture)

    def follow(self, value: float) -> None:
        """Show a value of the design."""
        with QSignalBlocker(self):
            self.setValue(round(value))


def labelled(name: str, *controls: QWidget) -> QWidget:
    """A name, and beside it controls that share the rest of the width."""
    line = row(wide(Label(name), 118), *controls)
    for place in range(len(controls)):
        line.setStretch(place + 1, 1)
    return frame(line)
