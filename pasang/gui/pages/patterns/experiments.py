"""The class experiments: many games, charted as they are played."""

import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.context import AppContext
from pasang.gui.dialogs import choosers
from pasang.gui.pages.patterns.editing import Editing
from pasang.gui.pages.patterns.experiment_form import ExperimentForm
from pasang.gui.pages.patterns.fairness import in_words, share_of
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.charts import CurveChart, ShareChart
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import card, column, frame, row, wide
from pasang.gui.widgets.panels import ProgressPanel, header
from pasang.gui.widgets.style import Space
from pasang.jobs import experiment_tasks
from pasang.jobs.experiment_tasks import Trial
from pasang.lab.trials import COLUMNS, Findings
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.rules import RuleSet
from pasang.rules.terms import rules_name
from pasang.system import files
from pasang.system.errors import PasangError
from pasang.system.i18n import tr, trn
from pasang.system.text import as_csv


class ExperimentView(QWidget):
    """Two charts, beside the form. Each run has fresh games, so that a class can compare runs."""

    finished = Signal()

    def __init__(self, context: AppContext, editing: Editing) -> None:
        super().__init__()
        self._context = context
        self._editing = editing
        self.worker = Worker(self)
        self.findings: dict[RuleSet, Findings] = {}
        self._rows: list[Sequence[object]] = []  # For the CSV, with their heading first.
        self.form = ExperimentForm()
        self.first_focus: QWidget = self.form.question
        self.shares = ShareChart()
        self.curves = CurveChart()
        self._sureness = Label(role="small")
        self._lengths = Label(role="small")
        self._progress = ProgressPanel(self.stop)
        self._export = Button(tr("Export CSV…"), self._choose_export, icon="export")
        run = Button(tr("Play the games"), self.run, "primary", "resume")
        self._foot = frame(row(self._export, run, gap=Space.TIGHT, grow=run))
        who = card(Label(tr("Who wins?"), "heading"), self.shares, self._sureness, gap=Space.TIGHT)
        title = Label(tr("The chance that a game has ended by each move"), "heading")
        when = card(title, self.curves, self._lengths, gap=Space.TIGHT, grow=self.curves)
        charts = column(who, when, grow=when)
        top = header(tr("Experiments"), back=self.finished.emit)
        panel = wide(frame(column(top, self.form, self._progress, self._foot, grow=self.form)), 380)
        self.setLayout(row(charts, panel, margin=Space.ROOMY, gap=Space.ROOMY, grow=charts))
        self.form.guess.valueChanged.connect(self.refresh)
        self.form.changed.connect(self._clear)
        self._clear()

    def stop(self) -> None:
        """What has been played so far stays."""
        self.worker.stop()
        self._progress.hide()
        self._foot.show()

    def refresh(self) -> None:
        """Chart what has been found so far."""
        named = {rules_name(rules): findings for rules, findings in self.findings.items()}
        shares = [share_of(_result(name, findings), findings) for name, findings in named.items()]
        self.shares.show_shares(shares, self.form.guess.value() / 100)
        self.curves.show_curves({name: findings.ended_by for name, findings in named.items()})
        self._lengths.say("\n".join(_length(name, findings) for name, findings in named.items()))
        self._sureness.say(self._conclusion())
        self._export.setEnabled(len(self._rows) > 1)

    def _conclusion(self) -> str:
        if not self.findings:
            return tr("Move the slider to your guess, and then play the games.")
        first, *others = self.findings.values()
        if not first.games:
            return tr("This is exact: every way in which the game can go was counted.")
        return (
            tr("The true share is very likely within each gold bar.") if others else in_words(first)
        )

    def _clear(self) -> None:
        self.stop()
        self.findings = {}
        self._rows = []
        self.refresh()

    def run(self) -> None:
        """Play the games that the form asks for."""
        self._clear()
        form = self.form
        seed = random.randrange(10**9)
        with self._context.notices.catching():
            if form.source.value == "position":
                self._solve(seed)
            else:
                patterns = self._patterns()
                trials = [
                    Trial(patterns, rules, form.blue.value, form.red.value)
                    for rules in form.rule_sets
                ]
                self._rows = [COLUMNS]
                self.worker.run(
                    experiment_tasks.run_trials,
                    trials,
                    form.games.value,
                    seed,
                    progress=partial(self._take, trials),
                    done=lambda _: self.stop(),
                    failed=self._fail,
                )
            self._progress.begin(tr("Playing games…"))
            self._foot.hide()

    def _patterns(self) -> tuple[Pattern, ...]:
        if self.form.source.value == "traditional":
            return library.traditional()
        chosen = [self._editing.editor.pattern]
        if self.form.source.value == "mine":
            chosen = [entry.pattern for entry in self._context.patterns.entries]
        if playable := tuple(pattern for pattern in chosen if not pattern.is_draft):
            return playable
        raise PasangError(tr("There is no pattern to play on. A draft must be balanced first."))

    def _solve(self, seed: int) -> None:
        controller = self._context.game
        if not controller.can_use_engine:
            raise PasangError(controller.why_no_engine)
        position = controller.cursor.position

        def solved(findings: Findings) -> None:
            self.findings = {position.rules: findings}
            self._rows = [("plies", "chance_ended"), *enumerate(findings.ended_by)]
            self.stop()
            self.refresh()

        self.worker.run(
            experiment_tasks.find_odds,
            position,
            seed,
            progress=self._progress.advance,
            done=solved,
            failed=self._fail,
        )

    def _take(self, trials: list[Trial], progress: experiment_tasks.Progress) -> None:
        self.findings[trials[progress.trial].rules] = progress.findings
        self._rows += progress.rows
        self._progress.advance(progress.done)
        self.refresh()

    def _fail(self, cause: str) -> None:
        self.stop()
        self._context.notices.fail(cause)

    def _choose_export(self) -> None:
        def export(path: Path) -> None:
            with self._context.notices.catching():
                files.write(path, as_csv(self._rows))
                self._context.notices.tell_saved(path)

        choosers.choose_to_save(self, tr("Export CSV…"), "experiment.csv", export)


def _result(rules: str, findings: Findings) -> str:
    share = f"{findings.share:.1%}"
    if not findings.games:
        return tr("Blue wins {share}", share=share)
    text = trn(
        "Blue wins {share} of {n} game",
        "Blue wins {share} of {n} games",
        n=findings.games,
        share=share,
    )
    return f"{rules}: {text}"


def _length(rules: str, findings: Findings) -> str:
    text = tr(
        "{rules}: {plies} moves on average, and {suntuk} end in suntuk.",
        rules=rules,
        plies=f"{findings.mean_plies:.1f}",
        suntuk=f"{findings.suntuk:.0%}",
    )
    choices = tr("Ways to choose a kas: {n}.", n=f"{findings.kas_choices:.1f}")
    return f"{text} {choices}" if findings.kas_choices else text
