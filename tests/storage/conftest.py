import shutil

import pytest
from stored import RELEASE


@pytest.fixture
def school(home):
    return shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)


@pytest.fixture
def move_house(monkeypatch, tmp_path_factory):
    def move():
        monkeypatch.setenv("PASANG_HOME", str(new := tmp_path_factory.mktemp("other")))
        return new

    return move
