import sys

import pytest

from soapknights.paths import user_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's")


@pytest.fixture(autouse=True)
def unnamed(home, tmp_path, monkeypatch):
    monkeypatch.delenv("SOAPKNIGHTS_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def test_xdg_data_home_is_obeyed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert user_folder() == tmp_path / "data" / "soapknights"


@pytest.mark.parametrize("value", ["", "data", "./data", "~/data"])
def test_an_empty_or_relative_one_is_ignored(tmp_path, monkeypatch, value):
    monkeypatch.setenv("XDG_DATA_HOME", value)
    assert user_folder() == tmp_path / ".local" / "share" / "soapknights"


def test_files_that_went_to_the_spare_folder_are_still_found(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", "")
    (tmp_path / ".soapknights").mkdir()
    assert user_folder() == tmp_path / ".soapknights"
