"""Playing a pattern many times in the background, to see whether it is fair."""

from typing import Any

from PySide6.QtWidgets import QWidget

from pasang.analysis.confidence import share_interval
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Button
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column
from pasang.gui.widgets.panels import Progress
from pasang.i18n import tr
from pasang.jobs import pattern_tasks
from pasang.patterns.pattern import Pattern
from pasang.play.storage.settings import Settings
from pasang.rules import RuleSet
from pasang.rules.terms import rules_name


class Fairness(QWidget):
    """A button, the games' progress, and what they have shown so far."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._pattern: Pattern | None = None
        self.worker = Worker(self)
        self.button = Button(tr("Is it fair?"), self._begin)
        self.findings = Label()
        self._progress = Progress(self._stop)
        self.setLayout(column(self.button, self._progress, self.findings))

    def watch(self, pattern: Pattern) -> None:
        if self._pattern is None or pattern.cells != self._pattern.cells:
            self.worker.cancel()
            self._pattern = pattern
            self.button.setEnabled(not pattern.is_draft)
            self._show("")

    def _begin(self) -> None:
        self._rules = RuleSet(self._settings.rules)
        self.worker.run(
            pattern_tasks.weigh_pattern,
            self._pattern,
            self._rules,
            progress=self._take_figures,
            done=lambda _: self._stop(),
            failed=self._show,
        )
        self._progress.begin(tr("Playing games…"))
        self._show("")

    def _stop(self) -> None:
        self.worker.stop()
        self._show(self.findings.text())

    def _take_figures(self, progress: tuple[float, dict[str, Any]]) -> None:
        done, figures = progress
        share = figures["blue_rate"] + figures["draw_rate"] / 2
        low, high = share_interval(share, figures["games"])
        self._progress.advance(done)
        self._show(
            tr(
                "Blue wins {share} ± {margin} of {games} computer games under {rules} rules. "
                "A game lasts about {plies} moves, and {suntuk} end in suntuk.",
                share=f"{share:.0%}",
                margin=f"{(high - low) / 2:.0%}",
                games=figures["games"],
                rules=rules_name(self._rules).lower(),
                plies=round(figures["mean_plies"]),
                suntuk=f"{figures['suntuk_rate']:.0%}",
            )
        )

    def _show(self, findings: str) -> None:
        self.findings.say(findings)
        self.findings.setVisible(bool(findings))
        self._progress.setVisible(self.worker.busy)
        self.button.setVisible(not self.worker.busy)
