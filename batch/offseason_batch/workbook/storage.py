"""Putting files on disk so that, whatever happens, the old one or the new one is there whole."""

import hashlib
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import IO

from offseason_batch.errors import OffseasonError, reason_for

BACKUPS_KEPT = 10
# Ends the name of a backup that is never cleared away.
_REPLACED = " replaced"
# Any other ends in a mark of the version that took its place, by which `undo --last` knows it.
_MARK_LENGTH = 12
_BACKUP_NAME = re.compile(
    r"(?P<number>\d{4,}) \d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d"
    rf"(?:(?P<lasting>{_REPLACED})| (?P<successor>[0-9a-f]{{{_MARK_LENGTH}}}))?\.\w+"
)

_ON_WINDOWS = sys.platform == "win32"
# Virus scanners and sync clients hold a new file for a moment, and Windows will not rename it meanwhile.
_SECONDS_BETWEEN_TRIES = (0.05, 0.1, 0.2, 0.4, 0.8)

Writer = Callable[[IO[bytes]], object]


def create(path: Path, data: bytes) -> None:
    """Write a new file. One that is already there is never overwritten."""
    with _writing(path):
        if os.path.lexists(path):
            raise OffseasonError(f"{path} already exists, and is never overwritten. Choose another name.")
        with _draft(path, lambda file: file.write(data)) as draft:
            _rename(draft, path, None)


def replace(
    path: Path,
    write: Writer,
    *,
    read_as: bytes | None = None,
    is_spare: Callable[[bytes], bool] = lambda old: False,
    is_step_back: bool = False,
) -> Path | None:
    """Write a file, and return the backup of what was there, if one was made.

    To save a new version of a file, give `read_as`, which is what it must still hold. The last ten versions are kept.
    Any other file in the way is kept for good, unless it is the same as the new one or `is_spare` holds for it.
    `backup_before` passes over a step back, so that another goes further back.
    """
    path = Path(os.path.realpath(path))
    with _writing(path):
        refuse_if_open(path)
        with _draft(path, write) as draft:
            refuse_if_open(path)
            if read_as is not None and not _holds(path, read_as):
                raise _changed_meanwhile(path)
            old = _contents(path) if read_as is None else read_as
            if old is not None:
                shutil.copymode(path, draft)
            if old is None or (read_as is None and (is_spare(old) or _holds(draft, old))):
                _rename(draft, path, old)
                return None
            ending = _REPLACED if read_as is None else "" if is_step_back else f" {_digest(draft)[:_MARK_LENGTH]}"
            with _backup(path, old, ending) as backup:
                _rename(draft, path, old)
            return backup


def write(path: Path, data: bytes) -> Path | None:
    """As `replace`, for contents that are ready."""
    return replace(path, lambda file: file.write(data))


def back_up(path: Path, contents: bytes) -> Path:
    """Keep a version of a workbook that another program is about to change, among the backups of its file."""
    with _writing(path), _backup(path, contents, ending="") as backup:
        return backup


def backup_folder(path: Path) -> Path:
    path = Path(os.path.realpath(path))
    return path.with_name(f"{path.name}.backups")


def backup_before(path: Path, data: bytes) -> Path | None:
    """The backup that was made when a file was last saved with exactly these contents."""
    folder, mark = backup_folder(path), hashlib.sha256(data).hexdigest()[:_MARK_LENGTH]
    names = _backup_names(folder) if folder.is_dir() else []
    return next((folder / found[0] for found in reversed(names) if found["successor"] == mark), None)


def _backup_names(folder: Path) -> list[re.Match[str]]:
    """The oldest first."""
    names = (found for each in folder.iterdir() if (found := _BACKUP_NAME.fullmatch(each.name)))
    return sorted(names, key=lambda found: int(found["number"]))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _holds(path: Path, data: bytes) -> bool:
    """Whether a file has just these contents. It is never in memory whole, since saving is when a run uses most."""
    return path.exists() and _digest(path) == hashlib.sha256(data).hexdigest()


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OffseasonError(f"The folder {path} cannot be made: {reason_for(error)}") from None


def refuse_if_open(path: Path) -> None:
    """Raise OffseasonError for a file that is open in a spreadsheet program, or is read-only."""
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise OffseasonError(f"{path.name} is read-only. Make it writable, or write a copy somewhere else.")
    lock_files = {f"~${path.name}": "Excel", f".~lock.{path.name}#": "LibreOffice"}
    if len(path.stem) > 7:
        # Some versions of Office drop the start of a long name to make room for their mark.
        lock_files[f"~${path.name[2:]}"] = "Excel"
    for lock_file, program in lock_files.items():
        if path.with_name(lock_file).exists() and not (program == "Excel" and _is_known_to_be_closed(path)):
            raise OffseasonError(
                f"{path.name} is open in {program}. Save and close it, then try again. "
                f"If it is not open, delete the leftover file {lock_file} beside it."
            )


def _is_known_to_be_closed(path: Path) -> bool:
    """Whether Excel's lock file is left over from a crash. Only on Windows does an open workbook bar other writers."""
    if not _ON_WINDOWS:
        return False
    try:
        path.open("r+b").close()
    except OSError:
        return False
    return True


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _changed_meanwhile(path: Path) -> OffseasonError:
    return OffseasonError(f"{path.name} has changed since it was read, so it was left alone. Try again.")


def _rename(draft: Path, path: Path, old: bytes | None) -> None:
    """Put a draft in the place of a file that holds `old`, waiting a little for a program that has either open."""
    for seconds in _SECONDS_BETWEEN_TRIES if _ON_WINDOWS else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
        # The program that we waited for may have saved the file.
        if _contents(path) != old:
            raise _changed_meanwhile(path)
    draft.replace(path)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Hold the lock on a file, and put any failure to write it in plain words."""
    try:
        with _lock(path):
            yield
    except OSError as error:
        reason = reason_for(error)
        if isinstance(error, PermissionError):
            reason += " If it is open in another program, close it; if its folder is read-only, move it."
        elif isinstance(error, FileExistsError):
            reason = f"{error.filename} is in the way. Rename it."
        elif isinstance(error, FileNotFoundError):
            # Windows reports a path that is too long as one that is missing.
            reason = "its name may be too long." if path.parent.is_dir() else f"there is no folder {path.parent}."
        raise OffseasonError(f"{path} cannot be written, and is unchanged: {reason}") from None


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    """Keep two runs from saving at once, by a lock that the system lifts even if we are killed."""
    if sys.platform == "win32":
        try:
            handle = os.open(path.with_name(f".{path.name}.lock"), os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            raise OffseasonError(f"Another run is saving {path.name}. Try again when it has finished.") from None
    else:
        import fcntl

        handle = os.open(path.parent, os.O_RDONLY)
        # Some network drives have no locks. The comparison with what was read still guards those.
        with suppress(OSError):
            fcntl.flock(handle, fcntl.LOCK_EX)
    try:
        yield
    finally:
        os.close(handle)


@contextmanager
def _draft(path: Path, write: Writer) -> Iterator[Path]:
    """Write a hidden file beside `path`. Its name never varies, so the next run clears away what a killed one left."""
    draft = path.with_name(f".{path.name}.offseason-draft")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("x+b") as file:
            write(file)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _backup(path: Path, old: bytes, ending: str) -> Iterator[Path]:
    """Keep a file's old contents in the folder beside it, unless replacing the file then fails.

    Backups are numbered, so that a clock set back cannot make the newest look oldest.
    """
    folder = backup_folder(path)
    folder.mkdir(exist_ok=True)
    names = _backup_names(folder)
    number = int(names[-1]["number"]) + 1 if names else 1
    backup = folder / f"{number:04} {datetime.now():%Y-%m-%d %H.%M.%S}{ending}{path.suffix}"
    try:
        with _draft(folder / "backup", lambda file: file.write(old)) as draft:
            if path.exists():
                shutil.copymode(path, draft)
            _rename(draft, backup, None)
        yield backup
    except BaseException:
        # An interruption can arrive just after the workbook was replaced, and then the backup is wanted.
        with suppress(OSError):
            if path.read_bytes() == old:
                backup.unlink(missing_ok=True)
                folder.rmdir()
        raise
    if ending != _REPLACED:
        versions = [folder / found[0] for found in names if not found["lasting"]]
        for oldest in versions[: -(BACKUPS_KEPT - 1)]:
            with suppress(OSError):
                oldest.unlink()
