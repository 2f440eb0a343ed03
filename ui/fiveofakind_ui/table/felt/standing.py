"""A match's score sheet: a line for each player, with every game's total and their sums."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from fiveofakind.game.match import Standing, Tally
from fiveofakind.game.setup import DecidedBy
from fiveofakind_ui.text import matches
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.widgets.labels import elided_name
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.portraits import portraits
from fiveofakind_ui.widgets.theme import GOLD, ON_GOLD, colours, scaled

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_LEAST_FOR_NAMES = 7.5
_WIDEST_GAME = 3.6
"""Both in lines."""


class StandingSheet(QWidget):
    def __init__(self, standing: Standing) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.present(standing)

    def present(self, standing: Standing) -> None:
        self.standing = standing
        self.setAccessibleName(matches.in_full(standing))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        em = self.fontMetrics().height()
        return QSize(0, round(len(self.standing.tallies) * self._line_height() + 2.1 * em))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, em, tallies = colours(self), self.fontMetrics().height(), self.standing.tallies
        area = QRectF(self.rect()).adjusted(0.6 * em, 0.2 * em, -0.4 * em, 0)
        games, sums = self._columns(area)
        left = min(cell.left() for cell in [*games.values(), *sums.values()])
        names, seats = [tally.seat.name for tally in tallies], [tally.seat for tally in tallies]
        with smooth_painter(self) as painter:
            rounded(painter, QRectF(self.rect()), 0.55 * em, scheme.paper)
            painter.setPen(scheme.muted)
            painter.drawText(QRectF(area.left(), area.top(), left, 1.5 * em), _LEFT, self._title())
            headings = {number(game + 1): cell for game, cell in games.items()} | sums
            for heading, cell in headings.items():
                painter.drawText(
                    QRectF(cell.x(), area.top(), cell.width(), 1.5 * em), _CENTRE, heading
                )
            painter.translate(0, area.top() + 1.6 * em)
            for tally, face in zip(tallies, portraits(seats), strict=True):
                height = self._line_height()
                painter.fillRect(QRectF(area.left(), 0, area.width(), 1), scheme.line)
                side = 0.84 * height
                face.paint(painter, QRectF(area.left(), 0.1 * height, side, side).toRect())
                words = QRectF(area.left() + side + 0.3 * em, 0, 0, height)
                words.setRight(left)
                painter.setPen(scheme.ink)
                painter.setFont(self.font())
                whole = matches.name_in(tally) if tally.gone else tally.seat.name
                name = elided_name(whole, self.fontMetrics(), int(words.width()), names)
                painter.drawText(words, _LEFT, name)
                self._paint_figures(painter, tally, games, sums)
                painter.translate(0, height)

    def _paint_figures(
        self, painter: QPainter, tally: Tally, games: dict[int, QRectF], sums: dict[str, QRectF]
    ) -> None:
        scheme, em = colours(self), self.fontMetrics().height()
        for game, cell in games.items():
            result = tally.results[game] if game < len(tally.results) else None
            if won := bool(result and result.won):
                rounded(painter, cell.adjusted(1, 0.16 * em, -1, -0.1 * em), 0.4 * em, GOLD)
            painter.setPen(ON_GOLD if won else scheme.ink if result else scheme.muted)
            painter.setFont(scaled(self.font(), 1, bold=won))
            painter.drawText(cell, _CENTRE, matches.points_in(result) if result else "–")
        painter.setPen(scheme.ink)
        for heading, figure in self._sums(tally).items():
            painter.setFont(scaled(self.font(), 1, bold=heading == matches.unit(self.standing)))
            painter.drawText(sums[heading], _CENTRE, number(figure))

    def _title(self) -> str:
        match, played = self.standing.match, self.standing.played
        if match and not self.standing.over:
            return matches.game_of(match, played - 1)
        return tr("Game", "of a match")

    def _sums(self, tally: Tally) -> dict[str, int]:
        wins = {tr("Wins"): tally.wins} if self.standing.by is DecidedBy.WINS else {}
        return wins | {tr("Points"): tally.points}

    def _columns(self, area: QRectF) -> tuple[dict[int, QRectF], dict[str, QRectF]]:
        """The cells of a line. If not all the games fit, the latest that were played do."""
        standing, bold = self.standing, QFontMetrics(scaled(self.font(), 1, bold=True))
        em, height, right = bold.height(), self._line_height(), area.right()
        sums = {}
        for heading in reversed(self._sums(standing.tallies[0])):
            width = max(self.fontMetrics().horizontalAdvance(heading), 2.2 * em) + 0.9 * em
            sums[heading] = QRectF(right := right - width, 0, width, height)
        room = right - area.left() - _LEAST_FOR_NAMES * em
        fitting = max(1, int(room // (bold.horizontalAdvance("888") + 0.5 * em)))
        count = standing.match.games if standing.match and not standing.over else standing.played
        first = max(0, standing.played - fitting)
        shown = range(first, min(count, first + fitting))
        width = min(_WIDEST_GAME * em, max(room / max(1, len(shown)), 2 * em))
        games = {n: QRectF(right - (shown.stop - n) * width, 0, width, height) for n in shown}
        return games, sums

    def _line_height(self) -> float:
        return (1.9 if len(self.standing.tallies) <= 3 else 1.35) * self.fontMetrics().height()
