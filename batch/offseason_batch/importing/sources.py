"""The files that are to be imported, each read once, since standard input cannot be read again."""

import sys
from collections import Counter
from collections.abc import Sequence
from glob import glob
from pathlib import Path
from typing import NamedTuple

from offseason_batch import limits
from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.xlsx.archive import Archive, read_file

STANDARD_INPUT = "-"
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")


class Source(NamedTuple):
    """A file to import. `name` is for messages, and `path` says what kind of file it is."""

    name: str
    path: Path
    data: bytes

    @property
    def is_workbook(self) -> bool:
        return self.path.suffix.lower() in _WORKBOOKS

    def archive(self) -> Archive:
        return Archive(self.name, self.data)


def read_sources(paths: Sequence[Path]) -> list[Source]:
    """Files of one name in two folders are told apart by their paths."""
    paths = list(dict.fromkeys(match for path in paths for match in _matches(path)))
    if len(paths) > limits.IMPORT_FILES:
        raise WrongCall(f"One import takes {limits.IMPORT_FILES:,} files at most.")
    names = Counter(path.name for path in paths)
    sources: list[Source] = []
    for path in paths:
        if str(path) == STANDARD_INPUT:
            sources.append(Source("standard input", Path("standard input.txt"), _standard_input()))
        else:
            most = limits.FILE_SIZE if path.suffix.lower() in _WORKBOOKS else limits.IMPORT_SIZE
            sources.append(Source(path.name if names[path.name] == 1 else str(path), path, read_file(path, most)))
        if sum(len(each.data) for each in sources) > limits.FILE_SIZE:
            raise OffseasonError(f"These files come to over the limit of {limits.FILE_SIZE // limits.MEGABYTE} MB.")
    return sources


def _matches(path: Path) -> list[Path]:
    """The shells of Windows leave *.json to the program."""
    is_pattern = "*" in str(path) and not path.exists()
    return [Path(each) for each in sorted(glob(str(path)))] or [path] if is_pattern else [path]  # noqa: PTH207


def _standard_input() -> bytes:
    data = sys.stdin.buffer.read(limits.IMPORT_SIZE + 1) if sys.stdin else b""
    if len(data) > limits.IMPORT_SIZE:
        raise OffseasonError(f"Standard input is over the limit of {limits.IMPORT_SIZE // limits.MEGABYTE} MB.")
    return data
