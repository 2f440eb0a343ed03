import json

import pytest

from fiveofakind.cli.main import main
from tests.storage.support import contents


class Shell:
    """Runs commands in an empty folder. Text is split at spaces; paths are passed whole."""

    def __init__(self, folder, capsys):
        self._folder, self._capsys = folder, capsys

    def run(self, *parts):
        words = [w for p in parts for w in (p.split(" ") if isinstance(p, str) else [str(p)])]
        try:
            status = main([word for word in words if word])
        except SystemExit as stop:
            status = stop.code
        return status, *self._capsys.readouterr()

    def text(self, *parts):
        status, out, err = self.run(*parts)
        assert (status, err) == (0, "")
        return out

    def json(self, *parts):
        return json.loads(self.text(*parts, "--json"))

    def refusal(self, *parts):
        """The one line of a command that must fail and change nothing."""
        before = contents(self._folder)
        status, out, err = self.run(*parts)
        assert (status, out, len(err.splitlines())) == (2, "", 1)
        assert contents(self._folder) == before
        return err


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Shell(tmp_path, capsys)
