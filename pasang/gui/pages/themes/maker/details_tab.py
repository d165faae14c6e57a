"""The settings of theme.prop, as controls."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QWidget

from pasang.gui.pages.themes.maker.controls import StepSlider, labelled
from pasang.gui.pages.themes.maker.editor import ThemeEditor
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.colour import ColourButton
from pasang.gui.widgets.inputs import text_field
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column, scrolling, spaced
from pasang.gui.widgets.style import Space
from pasang.system.i18n import mark, tr
from pasang.themes.manifest import RANGES, written_colour

_TEXTS = {"name": mark("Name"), "author": mark("Author"), "licence": mark("Licence")}


class _Number(NamedTuple):
    """A setting that has a slider, and how many of the slider's steps make one."""

    title: str
    steps: int


_NUMBERS = {
    "token_size": _Number(mark("Token size"), 50),
    "kas_size": _Number(mark("Kas size"), 50),
    "coordinate_gap": _Number(mark("Edge letters"), 50),
    "frame_rate": _Number(mark("Frames a second"), 1),
}
_COLOURS = {
    "marks": mark("Moves"),
    "captures": mark("Captures"),
    "last_move": mark("Last move"),
    "coordinates": mark("Edge letters"),
    "grid_lines": mark("Extra grid lines"),
    "background": mark("Window"),
}


class DetailsTab(QWidget):
    """The name's field stands above the slots. The rings set the corners."""

    def __init__(self, editor: ThemeEditor, reveal: QAction) -> None:
        super().__init__()
        self._editor = editor
        self.fields = {name: text_field(tr(title)) for name, title in _TEXTS.items()}
        self.sliders = {name: self._slider(name) for name in _NUMBERS}
        self.colours = {name: ColourButton(tr(title)) for name, title in _COLOURS.items()}
        self._path = Label(role="small")
        self._path.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        swatches = spaced(QGridLayout(), gap=Space.TIGHT)
        for place, (name, button) in enumerate(self.colours.items()):
            button.may_be_none = name != "background"
            button.chosen.connect(partial(self._set_colour, name))
            swatches.addWidget(button, *divmod(place, 2))
        for name, field in self.fields.items():
            field.textEdited.connect(partial(self._set, name))
        advice = tr(
            "You can also edit the pictures in its folder, with a program such as Inkscape. "
            "Each time that you save one, the board changes."
        )
        contents = column(
            *(labelled(tr(_TEXTS[name]), self.fields[name]) for name in ("author", "licence")),
            *(labelled(slider.name, slider) for slider in self.sliders.values()),
            Label(tr("Colours"), "strong"),
            swatches,
            Label(advice, "small"),
            Button.of(reveal, "folder"),
            self._path,
            None,
            gap=Space.TIGHT + 1,
        )
        self.setLayout(column(scrolling(contents)))
        editor.changed.connect(self._follow)

    def _slider(self, name: str) -> StepSlider:
        title, steps = _NUMBERS[name]
        least, most = RANGES[name]
        span = round(least * steps), round(most * steps)
        return StepSlider(
            self._editor, tr(title), span, lambda n: self._set(name, f"{n / steps:g}")
        )

    def _set(self, name: str, value: str) -> None:
        self._editor.set_values({name.replace("_", "-"): value}, gesture=name)

    def _set_colour(self, name: str, colour: str) -> None:
        self._editor.set_values({name.replace("_", "-"): written_colour(colour)})

    def _follow(self) -> None:
        settings = self._editor.design.manifest
        for name, field in self.fields.items():
            # A space that has only just been typed is not saved, but must stay.
            if field.text().split() != getattr(settings, name).split():
                field.setText(getattr(settings, name))
        for name, slider in self.sliders.items():
            slider.follow(getattr(settings, name) * _NUMBERS[name].steps)
        for name, button in self.colours.items():
            button.show_colour(getattr(settings, name))
        self._path.say("\u200b".join(str(self._editor.folder)))  # So that it wraps anywhere.
