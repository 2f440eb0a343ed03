"""The menus, and the shortcuts that they show."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from fiveofakind_ui.text.language import tr

_Standard = QKeySequence.StandardKey


class Actions:
    def __init__(self, window: QMainWindow) -> None:
        def action(text: str, *keys: str | _Standard, repeats: bool = False) -> QAction:
            made = QAction(text, window, autoRepeat=repeats, menuRole=QAction.MenuRole.NoRole)
            shortcuts: list[QKeySequence] = []
            for key in keys:  # A shortcut that is listed twice would be ambiguous, and never fire.
                found = (
                    [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
                )
                shortcuts += [each for each in found if each not in shortcuts]
            made.setShortcuts(shortcuts)
            return made

        self.new_game = action(tr("&New Game…"), "Ctrl+N")
        self.restart = action(tr("Res&tart…"), "Ctrl+R")
        self.challenges = action(tr("Today’s Game and C&hallenges…"), "Ctrl+D")
        self.copy_result = action(tr("Cop&y Result"))
        self.roll = action(tr("&Roll"), "R")
        # Enter belongs to the tables, where it may have to press a button instead.
        self.record = action(tr("Re&cord Score") + "\t" + tr("Enter", "the key"))
        self.take_back = action(tr("Take &Back"), "Ctrl+Z")
        self.leave = action(tr("&Leave the Game…"))
        self.join = action(tr("&Join the Game…"))
        self.mend = action(tr("&Who Played, and When…"))
        self.enter_result = action(tr("&Enter a Result…"), "Ctrl+E")
        self.people = action(tr("&People…"))
        self.skip = action(tr("S&kip Animation"), "S")
        self.statistics = action(tr("&Statistics"), "Ctrl+T")
        self.transfer = action(tr("&Import, Export and Backups…"), "Ctrl+I")
        self.print_cards = action(tr("Print Car&ds…"), "Ctrl+P")
        self.preferences = action(tr("&Preferences…"), "Ctrl+,")
        self.quit = action(tr("&Quit"), "Ctrl+Q")
        self.hint = action(tr("&Hint"), "H")
        self.tutor = action(tr("&Tutor"))
        self.practice = action(tr("&Practice"))
        self.review = action(tr("&Review This Game"))
        self.board = action(tr("&Analysis Board"), "Ctrl+B")
        self.thumb = action(tr("Rules of Th&umb"))
        self.zoom_in = action(tr("Zoom &In"), "Ctrl++", "Ctrl+=", repeats=True)
        self.zoom_out = action(tr("Zoom &Out"), "Ctrl+-", repeats=True)
        self.actual_size = action(tr("&Actual Size"), "Ctrl+0")
        self.full_screen = action(tr("&Full Screen"), _Standard.FullScreen, "F11")
        self.mute = action(tr("&Mute"), "Ctrl+Shift+M")
        self.rules = action(tr("&Rules and Keys"), _Standard.HelpContents, "F1")
        self.about = action(tr("&About Five of a Kind"))

        for switch in (self.tutor, self.full_screen, self.mute):
            switch.setCheckable(True)
        self.preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.quit.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

        menus = {
            tr("&Game"): [
                [self.new_game, self.restart],
                [self.challenges, self.copy_result],
                [self.roll, self.record, self.take_back, self.skip],
                [self.statistics, self.transfer, self.print_cards],
                [self.preferences, self.quit],
            ],
            tr("&Players"): [[self.join, self.leave, self.mend], [self.enter_result, self.people]],
            tr("&Coach"): [
                [self.hint, self.tutor],
                [self.review, self.board, self.practice, self.thumb],
            ],
            tr("&View"): [
                [self.zoom_in, self.zoom_out, self.actual_size],
                [self.full_screen, self.mute],
            ],
            tr("&Help"): [[self.rules, self.about]],
        }
        for title, groups in menus.items():
            menu = window.menuBar().addMenu(title)
            for group in groups:
                menu.addSeparator()
                menu.addActions(group)
