import pytest

from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind.storage.transfer.sheets import StoredSheets
from fiveofakind_ui.transfer.preview import SheetsPreview
from tests.helpers import STANDARD
from tests.score_sheets.sheets import ANN, BEN, HEAD, SHEETS
from tests.storage.support import SAMPLES
from tests.ui.fit.checker import misfits

REMARKABLE = [f"{HEAD},What we ate afterwards", ANN[:-1], BEN.replace(",17,", ",,") + ",Pizza"]


@pytest.mark.parametrize("sample", [SHEETS / "pad.csv", SAMPLES / "cards-1.csv", None])
def test_the_preview(start, tmp_path, sample):
    if sample is None:
        (sample := tmp_path / "Sundays 1998 to 2026.csv").write_text("\n".join(REMARKABLE))
    player = start()
    record = player.window.record
    stored = StoredSheets(record.store)
    dialog = SheetsPreview(player.window, record, open_sheets(sample), STANDARD, stored)
    dialog.open()
    player.wait_for(dialog.verdict.text)
    for tab in range(2):
        dialog.tabs.setCurrentIndex(tab)
        assert not misfits(dialog, scrolling=[dialog.table, dialog.notes, dialog.tabs.widget(1)])
