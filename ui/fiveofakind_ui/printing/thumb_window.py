"""The window with the rules of thumb. Its pars are worked out when it opens."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from fiveofakind.coach.thumb.play import Pars
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind_ui.printing.output import PrintButtons
from fiveofakind_ui.printing.thumb import thumb_page
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text.language import percent, tr
from fiveofakind_ui.widgets.html import tag
from fiveofakind_ui.widgets.reader import Reader
from fiveofakind_ui.widgets.windows import Dialog


class ThumbWindow(Dialog):
    def __init__(self, rules: RuleSet, parent: QWidget) -> None:
        super().__init__(tr("Rules of Thumb"), parent, lines=QSize(54, 42))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._rules, self._html = rules, ""
        self.reader = Reader(self.windowTitle(), self)
        self.buttons = PrintButtons(lambda: self._html, self.windowTitle())
        self.buttons.setEnabled(False)
        self.body.addWidget(self.reader)
        self.foot.addWidget(self.buttons, 0, Qt.AlignmentFlag.AlignLeft)
        self.add_close_button()
        self._show_progress(0)
        Job(self, partial(_pars_for, rules), self._show, progressed=self._show_progress)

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
