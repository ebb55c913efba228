"""Whatever goes wrong in a save, the old file or the new one is there whole."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from offseason_batch import OffseasonError
from offseason_batch.workbook import storage
from tests.support.books import column, values, xp_in
from tests.support.commands import OFFSEASON, offseason, refused

# For each N that it reads, it runs the command, which sends itself a signal just before the Nth thing that it does in
# the workbook's folder, and prints the exit code. Each run is a fork, so that the modules are loaded only once.
SIGNALLED = """
import os, signal, sys
import offseason_batch.commands.advance
from offseason_batch import cli
from offseason_templates.games.registry import find_game
find_game("ars-magica")
name, folder = sys.argv.pop(1), os.path.dirname(sys.argv[2])
def count(event, arguments):
    global left
    if event.split(".")[0] in ("open", "os", "shutil") and arguments and folder in str(arguments[0]):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), getattr(signal, name))
signal.signal(signal.SIGINT, signal.default_int_handler)
for left in map(int, sys.stdin):
    if not os.fork():
        sys.stdout = open(os.devnull, "w")
        sys.addaudithook(count)
        cli.main()
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def beside(book):
    """All but the workbook and its whole backups."""
    found = (each for each in book.parent.rglob("*") if each != book and each.is_file())
    return [each.name for each in found if each.suffix != ".xlsx" or each.name.startswith(".")]


def test_the_last_ten_backups_are_kept_and_a_gms_own_file_among_them_is_left(book):
    folder, versions = book.with_name("saga.xlsx.backups"), []
    folder.mkdir()
    (folder / "before the fire.xlsx").write_bytes(b"mine")
    for _ in range(12):
        versions.append(book.read_bytes())
        offseason("advance", book, "--years", 1)
    assert [each.read_bytes() for each in sorted(folder.iterdir())] == [*versions[2:], b"mine"]


@pytest.mark.parametrize(("mark", "program"), [("~$saga.xlsx", "Excel"), (".~lock.saga.xlsx#", "LibreOffice")])
def test_an_open_workbook_is_refused(book, mark, program):
    book.with_name(mark).touch()
    assert f"open in {program}" in refused("advance", book, "--years", 1)


@pytest.fixture
def on_windows(tmp_path, monkeypatch):
    """A file that is saved by the rules for Windows, with no real waiting."""
    monkeypatch.setattr(storage, "_ON_WINDOWS", True)
    monkeypatch.setattr(storage, "_SECONDS_BETWEEN_TRIES", (0, 0, 0))
    (path := tmp_path / "saga.xlsx").write_bytes(b"old")
    return path


def hold(path, monkeypatch, tries, meanwhile=b"old"):
    """Bar so many tries at replacing a file, as a program does that has it open."""
    rename, barred = Path.replace, iter(range(tries))

    def replace(draft, target):
        if target == path and next(barred, None) is not None:
            path.write_bytes(meanwhile)
            raise PermissionError(errno.EACCES, "Access is denied")
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", replace)


def save(path):
    storage.replace(path, lambda file: file.write(b"new"), read_as=b"old")


def test_windows_waits_out_a_virus_scanner(on_windows, monkeypatch):
    hold(on_windows, monkeypatch, tries=3)
    save(on_windows)
    assert on_windows.read_bytes() == b"new"


@pytest.mark.parametrize(("tries", "held", "said"), [(9, b"old", "close it"), (1, b"typed", "has changed since")])
def test_windows_leaves_a_file_that_stays_open_or_is_saved_meanwhile(on_windows, monkeypatch, tries, held, said):
    hold(on_windows, monkeypatch, tries, held)
    with pytest.raises(OffseasonError, match=said):
        save(on_windows)
    assert on_windows.read_bytes() == held


def test_windows_ignores_the_lock_file_of_an_excel_that_crashed(on_windows):
    on_windows.with_name("~$saga.xlsx").touch()
    save(on_windows)
    assert on_windows.read_bytes() == b"new"


def test_a_read_only_workbook_is_refused(book):
    book.chmod(0o444)
    assert "read-only" in refused("advance", book, "--years", 1)


def test_a_workbook_that_changed_during_the_run_is_left_as_it_now_is(book, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: book.write_bytes(b"saved meanwhile"))
    assert "has changed since it was read" in offseason("advance", book, "--years", 1, expect=1).err
    assert (book.read_bytes(), list(book.parent.iterdir())) == (b"saved meanwhile", [book])


@pytest.mark.parametrize("good_writes", [0, 1], ids=["in the new file", "in the backup"])
def test_a_full_disk(book, monkeypatch, good_writes):
    writes = iter(range(9))

    def fsync(_):
        if next(writes) == good_writes:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(storage.os, "fsync", fsync)
    assert "No space left" in refused("advance", book, "--years", 1)


@posix_only
def test_a_write_that_the_system_cuts_short(book):
    import resource

    before = book.read_bytes()
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))  # noqa: E731
    done = subprocess.run(
        [*OFFSEASON, "advance", book, "--years", "1"], preexec_fn=limit, capture_output=True, text=True
    )
    assert (done.returncode, "cannot be written, and is unchanged" in done.stderr) == (1, True), done.stderr
    assert (book.read_bytes(), list(book.parent.iterdir())) == (before, [book])


@posix_only
def test_a_read_only_folder(book):
    before = book.read_bytes()
    book.parent.chmod(0o555)
    # Root may write anywhere until it gives that power up.
    plain = ["setpriv", "--bounding-set", "-dac_override"] * (os.geteuid() == 0)
    done = subprocess.run([*plain, *OFFSEASON, "advance", book, "--years", "1"], capture_output=True, text=True)
    book.parent.chmod(0o755)
    assert (done.returncode, "folder is read-only" in done.stderr) == (1, True), done.stderr
    assert (book.read_bytes(), list(book.parent.iterdir())) == (before, [book])


@posix_only
@pytest.mark.parametrize("signal", ["SIGKILL", "SIGINT"])
def test_a_run_stopped_at_any_step_leaves_the_old_file_or_the_new(book, year_on, signal):
    old, outcomes = book.read_bytes(), set()
    command = [sys.executable, "-c", SIGNALLED, signal, "advance", book, "--years", "1"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as runner:
        for step in range(1, 60):
            book.write_bytes(old)
            print(step, file=runner.stdin, flush=True)
            if int(runner.stdout.readline()) == 0:
                break
            outcomes.add("old" if book.read_bytes() == old else "new" if xp_in(book) == year_on else "damaged")
            assert signal == "SIGKILL" or beside(book) == []
        assert "Traceback" not in runner.communicate()[1]
    assert (outcomes, xp_in(book), beside(book)) == ({"old", "new"}, year_on, [])
    assert {each.read_bytes() for each in book.with_name("saga.xlsx.backups").iterdir()} == {old}


def test_runs_at_once_each_land_whole_or_are_refused(book):
    command = [*OFFSEASON, "advance", book, "--years", "1"]
    runs = [subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=PIPE, text=True) for _ in range(4)]
    complaints = [said for run in runs if (said := run.communicate()[1]) and run.returncode]
    landed = len(runs) - len(complaints)
    assert all("Try again" in said for said in complaints)
    assert column(book, "Settings", "Value", "Setting")["Year"] == 1220 + landed > 1220
    assert ({row["Run"] for row in values(book)["Ledger"]}, beside(book)) == (set(range(1, landed + 1)), [])
