import sys
from pathlib import Path
from types import SimpleNamespace

from fiveofakind import folders


def test_the_record_outlives_the_microsoft_stores_python(tmp_path, monkeypatch):
    private = tmp_path / "AppData"
    (private / "backups").mkdir(parents=True)
    (private / "games.sqlite3").write_text("games")
    paths = dict.fromkeys(("user_data_path", "user_config_path", "user_log_path"), private)
    monkeypatch.setattr(folders, "_platform", lambda: SimpleNamespace(**paths))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)

    def data_folder(python):
        with monkeypatch.context() as patch:
            patch.setattr(folders, "sys", SimpleNamespace(platform="win32", base_prefix=python))
            return folders.folders().data

    assert data_folder(sys.base_prefix.replace("WindowsApps", "")) == private
    lasting = data_folder("C:/Program Files/WindowsApps/PythonSoftwareFoundation.Python.3.13")
    assert (lasting.parent.name, (lasting / "games.sqlite3").read_text()) == (
        "Saved Games",
        "games",
    )
    assert data_folder("C:/Python313") == lasting
