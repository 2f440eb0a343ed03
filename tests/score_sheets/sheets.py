"""Score sheets to test with. LibreOffice saved the workbooks from the CSV files beside them."""

import io
import zipfile

from tests.storage.support import SAMPLES

SHEETS = SAMPLES / "sheets"
HEAD = "Match,Who,Aces,2s,3s,4s,5s,6s,Bonus,3ofKind,4ofKind,FullHouse,Sm Straight,Lg Straight,"
HEAD += "5 of a kind,Extra Bonus,Chance,Score"
ANN = "7,Ann,2,6,9,12,15,24,35,21,-,25,30,40,50,100,19,388"
BEN = "7,Ben,1,4,6,8,20,12,0,17,14,0,30,x,0,0,23,135"


def repacked(name, change):
    """A sample workbook, with ``change(name, content)`` made to each of its parts."""
    packed = io.BytesIO()
    with zipfile.ZipFile(SHEETS / name) as old, zipfile.ZipFile(packed, "w") as new:
        for part in old.namelist():
            new.writestr(part, change(part, old.read(part)))
    return packed.getvalue()
