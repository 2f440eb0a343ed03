"""Help's page of rules of thumb. Its pars are worked out when it is first looked at."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind.coach.thumb.play import Pars
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind_ui.printing.output import PrintButtons
from fiveofakind_ui.printing.thumb import thumb_page
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text.language import percent, tr
from fiveofakind_ui.widgets.html import tag
from fiveofakind_ui.widgets.reader import Reader


class ThumbPage(QWidget):
    def __init__(self, rules: RuleSet, parent: QWidget) -> None:
        super().__init__(parent)
        self._rules, self._html = rules, ""
        self._job: Job[Pars] | None = None
        self.reader = Reader(tr("Rules of Thumb"), parent)
        self.buttons = PrintButtons(lambda: self._html, tr("Rules of Thumb"))
        self.buttons.setEnabled(False)
        self.setFocusProxy(self.reader)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.reader)
        layout.addWidget(self.buttons, 0, Qt.AlignmentFlag.AlignLeft)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._job:
            rules = self._rules
            self._show_progress(0)
            self._job = Job(
                self,
                partial(_pars_for, rules),
                self._show,
                progressed=self._show_progress,
            )

    def _show_progress(self, fraction: float) -> None:
        text = tr("Working out the pars for these rules, once: {share}")
        self.reader.setHtml(tag("p", text.format(share=percent(fraction))))

    def _show(self, pars: Pars) -> None:
        self._html = thumb_page(self._rules, pars)
        self.reader.setHtml(self._html)
        self.buttons.setEnabled(True)


def _pars_for(rules: RuleSet, progress: Progress) -> "Pars":
    from fiveofakind.coach.thumb import pars

    return pars.pars_for(rules, progress)
