"""Playing a pattern many times in the background, to see whether it is fair."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.services.notices import Tone
from pasang.gui.services.worker import Worker
from pasang.gui.widgets.buttons import Button, Command
from pasang.gui.widgets.charts import Share, ShareChart
from pasang.gui.widgets.labels import Label
from pasang.gui.widgets.layouts import column, scrolling
from pasang.gui.widgets.panels import MessageCard, ProgressPanel, header
from pasang.jobs import experiment_tasks
from pasang.lab.trials import FairnessVerdict, Findings
from pasang.patterns import fairness
from pasang.patterns.pattern import Pattern
from pasang.rules import RuleSet
from pasang.rules.terms import rules_name
from pasang.system.i18n import mark, tr, trn

VERDICTS = {
    FairnessVerdict.FAIR: mark("It looks fair."),
    FairnessVerdict.BLUE_SLIGHTLY: mark("Blue has a small edge."),
    FairnessVerdict.RED_SLIGHTLY: mark("Red has a small edge."),
    FairnessVerdict.BLUE: mark("Blue has the better chances."),
    FairnessVerdict.RED: mark("Red has the better chances."),
    FairnessVerdict.UNKNOWN: mark("These games cannot tell."),
}


def share_of(label: str, findings: Findings) -> Share:
    """Blue's share of the wins, as a bar of a chart."""
    return Share(label, findings.share, *findings.interval)


def in_words(findings: Findings) -> str:
    """How sure Blue's share of the wins is."""
    low, high = findings.interval
    return tr(
        "Blue's true share of the wins is very likely between {low} and {high}.",
        low=f"{low:.0%}",
        high=f"{high:.0%}",
    )


class FairnessPanel(QWidget):
    """The picture follows the games. The verdict waits until they stop."""

    finished = Signal()

    def __init__(self, experiment: Command) -> None:
        super().__init__()
        self.worker = Worker(self)
        self.findings: Findings | None = None
        self._rules = RuleSet.STANDARD
        self.chart = ShareChart()
        self.verdict = MessageCard()
        self._method = Label(role="small")
        self._warnings = MessageCard()
        self._progress = ProgressPanel(self._conclude)
        more = Button(tr("More experiments"), experiment, icon="review")
        self.first_focus: QWidget = more
        contents = column(
            self._progress, self.verdict, self.chart, self._method, self._warnings, None
        )
        self.setLayout(
            column(header(tr("Is it fair?"), back=self.finished.emit), scrolling(contents), more)
        )

    def begin(self, pattern: Pattern, rules: RuleSet) -> None:
        """Start the games, and show what is known without them."""
        self.findings = None
        self._rules = rules
        self.worker.run(
            experiment_tasks.weigh_pattern,
            pattern,
            rules,
            progress=self._take,
            done=lambda _: self._conclude(),
            failed=self._fail,
        )
        self._progress.begin(tr("Playing games…"))
        self.verdict.hide()
        self.chart.show_shares(())
        self._method.say("")
        warnings = fairness.warnings(pattern)
        self._warnings.say("\n".join(warnings), heading=tr("Before any game is played"))
        self._warnings.setVisible(bool(warnings))

    def stop(self) -> None:
        """Play no more games."""
        self.worker.stop()

    def _take(self, progress: experiment_tasks.Progress) -> None:
        findings = progress.findings
        self.findings = findings
        self._progress.advance(progress.done)
        label = trn(
            "Blue wins {share} of {n} game",
            "Blue wins {share} of {n} games",
            n=findings.games,
            share=f"{findings.share:.0%}",
        )
        self.chart.show_shares([share_of(label, findings)])
        self._method.say(
            tr(
                "The gold bar shows how sure that is: more games make it shorter. Level {level} "
                "played itself under {rules} rules, and people may do otherwise. A game lasts "
                "about {plies} moves, and {suntuk} end in suntuk.",
                level=experiment_tasks.FAIRNESS_LEVEL,
                rules=rules_name(self._rules).lower(),
                plies=round(findings.mean_plies),
                suntuk=f"{findings.suntuk:.0%}",
            )
        )

    def _conclude(self) -> None:
        self.stop()
        self._progress.hide()
        verdict = self.findings.verdict if self.findings else FairnessVerdict.UNKNOWN
        words = in_words(self.findings) if self.findings else ""
        tone = Tone.GOOD if verdict is FairnessVerdict.FAIR else Tone.NOTICE
        self.verdict.say(words, tone, tr(VERDICTS[verdict]))
        self.verdict.show()

    def _fail(self, cause: str) -> None:
        self._conclude()
        self.verdict.say(cause, Tone.BAD)
