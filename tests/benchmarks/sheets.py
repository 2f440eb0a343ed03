"""The cost of importing score sheets, and of refusing those beyond the limits.

python -m tests.benchmarks.sheets [LINES]      With LibreOffice installed, workbooks are timed too.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication, QWidget

from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.score_sheets import limits
from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind.score_sheets.reading import read_sheets
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.sheets import import_sheets
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.transfer.importing import Importer
from fiveofakind_ui.transfer.preview import SheetsPreview
from tests.benchmarks.transfer import show, timed
from tests.helpers import STANDARD, new_game, play_randomly


def write_csv(path, count):
    """Two cards to a game and five games to a day: 499 different cards, in ever new pairs."""
    cards = [play_randomly(new_game(), seed).cards[0] for seed in range(499)]
    lines = [["Date", "Game", "Name", *STANDARD.rows, "Extra bonus", "Total"]]
    for n in range(count):
        card, day = (
            cards[(n // 2 + n % 2 * (1 + n // 998)) % 499],
            date(2000, 1, 1) + timedelta(n // 10),
        )
        points = [*map(card.rows.get, STANDARD.rows), card.extra_bonus, card.total]
        lines.append([day, n // 2, ("Ann", "Ben")[n % 2], *points])
    path.write_text("\n".join(",".join(map(str, line)) for line in lines))


def write_workbook(path, tabs):
    """A pad on each tab, with its day in the tab's name."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    listed = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'
    sheets, targets = [], []
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for tab in range(tabs):
            cards = play_randomly(new_game(*"ABCD"), tab).cards
            lines = [["", "Ann", "Ben", "Cy", "Di"]]
            lines += [[row, *(card.rows[row] for card in cards)] for row in STANDARD.rows]
            cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
            rows = "".join(f"<row>{''.join(map(cell, line))}</row>" for line in lines)
            text = f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>"
            archive.writestr(f"xl/worksheets/{tab}.xml", text)
            day = date(2020, 1, 1) + timedelta(tab)
            sheets.append(f'<sheet name="{day}" sheetId="{tab + 1}" r:id="r{tab}"/>')
            target = f'Type="{links}/worksheet" Target="worksheets/{tab}.xml"'
            targets.append(f'<Relationship Id="r{tab}" {target}/>')
        book = f'<workbook {main} xmlns:r="{links}"><sheets>{"".join(sheets)}</sheets></workbook>'
        archive.writestr("xl/workbook.xml", book)
        root = f'<Relationship Id="r" Type="{links}/officeDocument" Target="xl/workbook.xml"/>'
        for name, inner in {
            "_rels/.rels": root,
            "xl/_rels/workbook.xml.rels": "".join(targets),
        }.items():
            archive.writestr(name, f"<Relationships {listed}>{inner}</Relationships>")


def preview(app, folder, path):
    """From choosing the file until the window shows its games."""
    root = QWidget()
    Importer(root, Record(folder, root)).import_file(path)
    while not ((shown := root.findChild(SheetsPreview)) and shown.verdict.text()):
        app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    shown.grab()
    if shown.verdict.text() != "200 new games":
        sys.exit(shown.verdict.text())


def converted(path, suffix):
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", suffix, path.name]
    subprocess.run(command, cwd=path.parent, check=True, capture_output=True)
    return path.with_suffix(f".{suffix}")


def bring_in(store, path, expected):
    games = read_sheets(open_sheets(path), STANDARD).games
    if (imported := import_sheets(store, games).imported) != expected:
        sys.exit(f"{imported} games were imported, not {expected}")


def refuse(path):
    try:
        open_sheets(path)
    except BadFile:
        return
    sys.exit("the file was accepted")


def overgrown():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", bytes(limits.UNPACKED_SIZE + 1))
    return packed.getvalue()


def main(folder, count=10_000):
    write_csv(csv := folder / "cards.csv", count)
    suffixes = ("xlsx", "ods") if shutil.which("soffice") else ()
    for path in (csv, *(converted(csv, suffix) for suffix in suffixes)):
        print(f"{count} lines as {path.suffix}, {path.stat().st_size / 1e6:.1f} MB")
        store = Store(folder / path.suffix[1:])
        show("import", [timed(bring_in, store, path, (count + 1) // 2)])
        show("again", [timed(bring_in, store, path, 0)])
    write_workbook(tabs := folder / "tabs.xlsx", 200)
    app = QApplication([])
    print("A workbook of 200 tabs, with four cards on each")
    show("preview", [timed(preview, app, folder / "empty", tabs) for _ in range(3)])
    print("Refusals")
    for name, content in {"large": bytes(10 * limits.FILE_SIZE), "unpacked": overgrown()}.items():
        csv.write_bytes(content)
        show(name, [timed(refuse, csv) for _ in range(3)])


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *map(int, sys.argv[1:]))
