"""Bringing files in, with a line for each that failed or needed a guess."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.context import AppContext
from pasang.gui.pages.patterns.canvas import Canvas
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.services.notices import Tone
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.labels import IconLabel, Label
from pasang.gui.widgets.layouts import column, frame, row, scrolling
from pasang.gui.widgets.panels import MessageCard, ProgressPanel, header
from pasang.jobs import pattern_tasks
from pasang.patterns import library, symmetry
from pasang.patterns.importing import ImportResult
from pasang.system.i18n import isolated, tr, trn

_MOST_LINES = 200


class ImportPanel(QWidget):
    """The files are read in a worker. What came in before a Cancel stays."""

    finished = Signal()

    def __init__(self, context: AppContext, editing: Editing, canvas: Canvas) -> None:
        super().__init__()
        self._context = context
        self._editing = editing
        self._canvas = canvas
        self._worker = Worker(self)
        self._outcomes: list[ImportResult] = []
        self._progress = ProgressPanel(self._report)
        self.summary = MessageCard()
        self._lines = scrolling(column())
        done = Button(tr("Done"), self.finished.emit, "primary")
        self.first_focus: QWidget = done
        top = header(tr("Import"), back=self.finished.emit)
        self.setLayout(
            column(top, self._progress, self.summary, self._lines, done, grow=self._lines)
        )

    def begin(self, paths: list[Path]) -> None:
        """Start reading files and folders."""
        self._outcomes = []
        self._lines.setWidget(QWidget())
        self.summary.hide()
        self._worker.run(
            pattern_tasks.import_files,
            paths,
            progress=self._take,
            done=lambda _: self._report(),
            failed=self._fail,
        )
        self._progress.begin(tr("Reading the files…"))

    def stop(self) -> None:
        """Read no more."""
        if self._worker.busy:
            self._context.patterns.refresh()
        self._worker.stop()

    def _take(self, progress: tuple[float, ImportResult]) -> None:
        share, outcome = progress
        self._progress.advance(share)
        self._outcomes.append(outcome)

    def _fail(self, cause: str) -> None:
        self._outcomes.append(ImportResult("", fault=cause))
        self._report()

    def _report(self) -> None:
        self.stop()
        self._progress.hide()
        added = [outcome.entry for outcome in self._outcomes if outcome.entry]
        faults = [outcome for outcome in self._outcomes if outcome.fault]
        noted = faults + [outcome for outcome in self._outcomes if outcome.guess]
        self._context.patterns.note(added, [])
        heading = trn("{n} pattern came in.", "{n} patterns came in.", n=len(added))
        words = []
        if known := len(self._outcomes) - len(added) - len(faults):
            words.append(trn("{n} was here already.", "{n} were here already.", n=known))
        if faults:
            words.append(
                trn("{n} file could not be read.", "{n} files could not be read.", n=len(faults))
            )
        self.summary.say(" ".join(words), Tone.NOTICE if faults else Tone.GOOD, heading)
        self.summary.show()
        self._lines.setWidget(frame(column(*map(self._line, noted[:_MOST_LINES]), None)))
        if added and not self._editing.editor.is_edited:
            self._editing.show(added[0])
        if added and not noted:
            self._context.notices.tell(self.summary.text, Tone.GOOD)
            self.finished.emit()
        elif added:
            guessed = (outcome.entry for outcome in noted if outcome.entry)
            self._canvas.propose(next(guessed, added[0]).pattern.cells)

    def _line(self, outcome: ImportResult) -> QWidget:
        words = Label(outcome.fault or f"{isolated(outcome.file)}: {outcome.guess}", "note")
        if outcome.fault:
            return frame(row(IconLabel("bad", "bad", 18), words, grow=words))
        invert = Button(tr("Invert"), partial(self._invert, self._outcomes.index(outcome)), "slim")
        invert.setCheckable(True)
        return frame(row(IconLabel("notice", "notice", 18), words, invert, grow=words))

    def _invert(self, place: int) -> None:
        entry = self._outcomes[place].entry
        assert entry
        with self._context.notices.catching():
            inverted = library.update(
                entry, replace(entry.pattern, cells=symmetry.swapped(entry.pattern.cells))
            )
            self._outcomes[place] = self._outcomes[place]._replace(entry=inverted)
            self._context.patterns.note([inverted], [])
            self._canvas.propose(inverted.pattern.cells)
            if not self._editing.editor.is_edited:
                self._editing.show(inverted)
