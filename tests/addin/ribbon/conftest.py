import shutil
from pathlib import Path

import pytest

from offseason_addin.excel import desktop, dialogs
from tests.addin.excel.excel_model import Excel
from tests.addin.ribbon.pressing import ROWS
from tests.support.books import make_book
from tests.support.commands import offseason


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    path = make_book(tmp_path_factory.mktemp("ribbon") / "saga.xlsx", rows=ROWS, settings={"Year": 1220})
    offseason("report", path)
    return path


@pytest.fixture
def book(original, tmp_path):
    return Path(shutil.copy(original, tmp_path / "René's saga.xlsx"))


@pytest.fixture
def excel(book):
    return Excel(book)


@pytest.fixture(autouse=True)
def windows(monkeypatch, tmp_path_factory):
    """What the desktop was asked to show, and what the GM says to a question."""

    class Windows:
        pages, questions, says_yes, clipboard = [], [], True, ""

    monkeypatch.setattr(desktop, "show", Windows.pages.append)
    monkeypatch.setattr(desktop, "says_yes", lambda _, question: Windows.questions.append(question) or Windows.says_yes)
    monkeypatch.setattr(desktop, "clipboard_text", lambda: Windows.clipboard)
    monkeypatch.setattr(dialogs, "mkdtemp", lambda prefix: tmp_path_factory.mktemp(prefix))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path_factory.mktemp("local")))
    return Windows
