import pytest

from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind_ui.transfer.score_sheets import SheetsDialog
from tests.helpers import STANDARD
from tests.score_sheets.sheets import ANN, BEN, HEAD, SHEETS
from tests.storage.support import SAMPLES
from tests.ui.fit.checker import misfits

REMARKABLE = [f"{HEAD},What we ate afterwards", ANN[:-1], BEN.replace(",17,", ",,") + ",Pizza"]


@pytest.mark.parametrize("sample", [SHEETS / "pad.csv", SAMPLES / "cards-1.csv", None])
def test_how_the_headings_were_read(start, tmp_path, sample):
    if sample is None:
        (sample := tmp_path / "Sundays 1998 to 2026.csv").write_text("\n".join(REMARKABLE))
    player = start()
    dialog = SheetsDialog(player.window, player.window.record, open_sheets(sample), STANDARD)
    dialog.open()
    player.wait_for(dialog.confirm.isEnabled)
    assert not misfits(dialog, scrolling=[dialog.area])
