"""The `sobremesa` command, run in this process from an empty folder."""

import io
import json
import sys
from dataclasses import dataclass

import pytest

from sobremesa.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setattr("locale.getlocale", lambda: ("en_GB", "UTF-8"))
    monkeypatch.setattr(sys, "path", sys.path[:])

    def run(line, *more, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        with pytest.raises(SystemExit) as ended:
            main([*line.split(), *more])
        return Ran(ended.value.code, *capsys.readouterr())

    return run
