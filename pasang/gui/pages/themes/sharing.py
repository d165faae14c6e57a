"""Installing other people's themes, and exporting one for them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pasang.gui.dialogs import choosers
from pasang.gui.dialogs.questions import ask
from pasang.gui.services.background import Background
from pasang.gui.services.notices import Notices, Offer, Tone
from pasang.gui.services.worker import Worker
from pasang.jobs import theme_tasks
from pasang.system import files
from pasang.system.i18n import isolated, tr, trn
from pasang.themes import art, library
from pasang.themes.library import Arrival, Theme


class Installer(QObject):
    """Takes themes one at a time. Each is drawn first, so that a bad one is never installed."""

    installed = Signal(object)  # The theme's folder.
    edit_asked = Signal(object)

    def __init__(self, page: QWidget, notices: Notices) -> None:
        super().__init__(page)
        self._page = page
        self._notices = notices
        self._worker = Worker(self, quiet=True)
        self._files = Background(self)
        self._waiting: list[Path | Arrival] = []
        self._earlier: list[Theme] = []  # Themes that come together may share a name.
        self._done: list[Path] = []
        self._faults: list[str] = []
        self._warnings: list[str] = []  # Of the latest.
        self._is_running = False

    def install(self, paths: list[Path]) -> None:
        """Add folders or archives to those that wait."""
        self._waiting += [p.parent if p.name.lower() == "theme.prop" else p for p in paths]
        if not self._is_running:
            self._is_running = True
            self._files.run(library.own_themes, self._begin, self._fail)

    def _begin(self, earlier: list[Theme]) -> None:
        self._earlier = earlier
        self._next()

    def _next(self) -> None:
        if not self._waiting:
            self._report()
            return
        self._notices.tell(tr("Checking the theme…"), offer=Offer(tr("Cancel"), self._cancel))
        item = self._waiting.pop(0)
        if isinstance(item, Path):
            self._worker.run(theme_tasks.find_arrivals, item, done=self._queue, failed=self._fail)
            return
        self._worker.run(
            theme_tasks.draw_theme,
            item.path,
            art.THUMBNAIL,
            art.RENDER_SECONDS,
            item.inner,
            done=partial(self._place, item),
            failed=lambda cause: self._fail(f"{isolated(item.name)}: {cause}"),
        )

    def _queue(self, arrivals: list[Arrival]) -> None:
        self._waiting[:0] = arrivals
        self._next()

    def _place(self, arrival: Arrival, drawn: art.Art) -> None:
        self._warnings = drawn.warnings
        keep_both = partial(self._copy, partial(library.install, arrival, keep_both=True))
        if old := library.namesake(arrival, self._earlier):
            self._notices.withdraw()
            replace = partial(self._copy, partial(library.install, arrival, replace=old.path))
            question = tr("A theme is already installed as {name}.", name=isolated(old.name))
            ask(
                self._page,
                question,
                {tr("Keep both"): keep_both, tr("Replace it"): replace},
                self._next,
            )
        elif library.own_folder() / arrival.folder_name in self._done:
            keep_both()
        else:
            self._copy(partial(library.install, arrival))

    def _copy(self, install: Callable[[], Path]) -> None:
        def copied(folder: Path) -> None:
            self._done.append(folder)
            self.installed.emit(folder)
            self._next()

        self._files.run(install, copied, self._fail)

    def _fail(self, cause: str) -> None:
        self._faults.append(cause)
        self._next()

    def _cancel(self) -> None:
        self._waiting.clear()
        if self._worker.busy:
            self._worker.cancel()
            self._report()

    def _report(self) -> None:
        lines = list(self._faults)
        if len(self._done) == 1:
            lines.insert(0, tr("{name} is installed.", name=isolated(Theme.at(self._done[0]).name)))
        elif self._done:
            lines.insert(
                0, trn("{n} theme is installed.", "{n} themes are installed.", n=len(self._done))
            )
        self._notices.withdraw()
        if len(self._done) == 1 and self._warnings and not self._faults:
            mend = Offer(tr("Edit"), partial(self.edit_asked.emit, self._done[0]))
            self._notices.tell(f"{lines[0]}\n{self._warnings[0]}", Tone.NOTICE, mend)
        elif lines:
            self._notices.tell("\n".join(lines), Tone.BAD if self._faults else Tone.GOOD)
        self._done = []
        self._faults = []
        self._is_running = False
        self._worker.stop()


class Exporter(QObject):
    """Asks where a theme's zip should go, and writes it in a worker."""

    def __init__(self, page: QWidget, notices: Notices) -> None:
        super().__init__(page)
        self._page = page
        self._notices = notices
        self._worker = Worker(self, quiet=True)

    def export(self, path: Path) -> None:
        """Ask for the name of a theme's zip, and write it."""
        name = f"{files.safe_name(Theme.at(path).name)}.zip"
        choosers.choose_to_save(
            self._page, tr("Export the theme"), name, partial(self._write, path)
        )

    def _write(self, path: Path, target: Path) -> None:
        def written(_: None) -> None:
            self._notices.tell_saved(target)
            self._worker.stop()

        self._notices.tell(tr("Packing the theme…"), offer=Offer(tr("Cancel"), self._worker.cancel))
        self._worker.run(theme_tasks.export_theme, path, target, done=written)
