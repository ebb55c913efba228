"""Trying each mutant in a fork of one pytest session. Only memory is changed, never a file."""

import gc
import importlib
import os
import pickle
import resource
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import _lru_cache_wrapper
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType

import pytest
from hypothesis import Phase, given, settings, strategies

from tools.mutate.mutants import Mutant
from tools.mutate.reach import Line, Reach, Survey, lines_run

_OPTIONS = ["-qq", "--no-header", "--tb=short", "--assert=plain", "--capture=sys", "-p", "no:cacheprovider"]
# No plugin loads by itself here, and the project's own options include one of xdist's.
_OPTIONS += ["-p", "xdist.plugin"]
_MOST_MEMORY = 2 * 2**30
_QUICK_SECONDS = 0.05
_SPARE_SECONDS = 1.5
_SECONDS_TO_IMPORT = 6


class Trials:
    """A pytest plugin that runs the mutants in place of the tests, and tells `report` whether each was killed."""

    def __init__(self, mutants: Sequence[Mutant], scratch: str, report: Callable[[Mutant, bool], None]) -> None:
        self._mutants = mutants
        self._options = [*_OPTIONS, f"--basetemp={scratch}/tests"]
        self._report = report
        self._files = {str(mutant.path.resolve()) for mutant in mutants}
        self._run_on_import: set[Line] = set()
        self._functions: list[FunctionType] = []
        self._reaches: dict[str, Reach] = {}
        self._kills: Counter[tuple[Path, str]] = Counter()
        self._imports_afresh = False

    def run(self, tests: Sequence[str]) -> bool:
        """Try every mutant. False if the tests could not be collected."""
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        with lines_run(self._files) as self._run_on_import:
            for file in sorted(self._files):
                importlib.import_module(_module_name(Path(file)))
        return pytest.main([*self._options, *tests], plugins=[self, _NoShrinking()]) == pytest.ExitCode.OK

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self):
        with lines_run(self._files) as lines:
            result = yield
        self._run_on_import |= lines
        return result

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        # Hypothesis reads every local module before its first test. Here it does so once for all the forks.
        given(strategies.integers())(lambda number: None)()
        everything = gc.get_objects()
        self._functions = [
            each for each in everything if type(each) is FunctionType and each.__code__.co_filename in self._files
        ]
        caches = [each for each in everything if type(each) is _lru_cache_wrapper and _is_ours(str(each.__module__))]
        del everything
        gc.freeze()
        self._reaches = _in_fork(self._survey, session, caches)
        if left_out := sum(not reach.passed for reach in self._reaches.values()):
            print(f"Left out {left_out} tests that fail or skip on the unbroken code.")
        for cache in caches:
            cache.cache_clear()
        for mutant in self._mutants:
            self._report(mutant, self._is_killed(mutant, session))
        return True

    def _survey(self, session, caches) -> dict[str, Reach]:
        survey = Survey(self._files, caches)
        session.config.pluginmanager.register(survey)
        _run(session.items)
        return survey.reaches

    def _is_killed(self, mutant: Mutant, session) -> bool:
        file = str(mutant.path.resolve())
        lines = {(file, line) for line in mutant.lines}
        if lines & self._run_on_import:
            self._check_fresh_import(mutant)
            killer = _in_fork(self._try_from_import, mutant)
        elif tests := [test for test, reach in self._reaches.items() if reach.passed and lines & reach.lines]:
            tests.sort(key=lambda test: self._reaches[test].seconds / (1 + self._kills[mutant.path, test]))
            killer = _in_fork(self._try_in_place, mutant, session, tests)
        else:
            return False
        if killer:
            self._kills[mutant.path, killer] += 1
        return killer != _Judge.SURVIVED

    def _check_fresh_import(self, mutant: Mutant) -> None:
        """Make sure, once, that unbroken code survives a second import. If not, every mutant would seem to die."""
        if not self._imports_afresh:
            unbroken = replace(mutant, replacement=mutant.original)
            if (killer := _in_fork(self._try_from_import, unbroken)) != _Judge.SURVIVED:
                pytest.exit(f"{killer or 'A test file'} fails on unbroken code that is imported a second time.")
            self._imports_afresh = True

    def _try_in_place(self, mutant: Mutant, session, tests: list[str]) -> str:
        """Give the functions that are already imported their broken code."""
        broken = {_identity(code): code for code in _nested(mutant.compiled())}
        for function in self._functions:
            # A lambda that exists already was made by a line that ran on import, so it is not the broken one.
            if function.__name__ != "<lambda>":
                function.__code__ = broken.get(_identity(function.__code__), function.__code__)
        session.config.pluginmanager.register(_Judge(self._reaches))
        items = {item.nodeid: item for item in session.items}
        _run([items[test] for test in tests])
        return _Judge.SURVIVED

    def _try_from_import(self, mutant: Mutant) -> str:
        """Import the project afresh, as a table or a constant may have been copied anywhere. Any test may notice."""
        file, code = str(mutant.path.resolve()), mutant.compiled()
        for name in [name for name in sys.modules if _is_ours(name)]:
            del sys.modules[name]
        get_code = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda loader, name: code if loader.path == file else get_code(loader, name)
        promise: Counter[str] = Counter()
        for test, reach in self._reaches.items():
            reaches_file = any(each == file for each, _ in reach.lines)
            promise[test.partition("::")[0]] += reaches_file + 100 * self._kills[mutant.path, test]
        likeliest, *others = (test_file for test_file, _ in promise.most_common())
        judge = _Judge(self._reaches)
        for test_files in filter(None, ([likeliest], others)):
            judge.allow(_SECONDS_TO_IMPORT)
            if pytest.main([*self._options, *test_files], plugins=[judge, _NoShrinking()]):
                _answer(None)
        return _Judge.SURVIVED


class _Judge:
    """A pytest plugin that ends its fork at the first failure, or when a test runs on and on."""

    SURVIVED = ""

    def __init__(self, reaches: dict[str, Reach]) -> None:
        self._reaches = reaches
        # Any test may be the one that has to build a shared fixture.
        self._slowest = max((reach.seconds for reach in reaches.values()), default=0)

    def allow(self, seconds: float) -> None:
        """Processor time is counted, so that a busy machine kills no mutant."""
        signal.setitimer(signal.ITIMER_PROF, seconds + _SPARE_SECONDS)

    def pytest_collectreport(self, report):
        if report.failed:
            _answer(None)

    def pytest_collection_modifyitems(self, items):
        # A test whose name holds a broken value is new, and has no Reach.
        reaches = self._reaches
        items[:] = [item for item in items if item.nodeid not in reaches or reaches[item.nodeid].passed]
        items.sort(key=lambda item: item.nodeid in reaches and reaches[item.nodeid].seconds > _QUICK_SECONDS)

    def pytest_runtest_logstart(self):
        self.allow(2 * self._slowest)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        if call.excinfo:
            _answer(item.nodeid)


class _NoShrinking:
    """A pytest plugin that stops Hypothesis at its first failing example."""

    def pytest_sessionstart(self):
        settings.register_profile("mutants", settings.default, phases=[Phase.explicit, Phase.generate])
        settings.load_profile("mutants")


_answers = None


def _in_fork(work: Callable, *arguments):
    """The answer of `work`, run in a silent copy of this process. None if the copy died without one."""
    global _answers
    reading, writing = os.pipe()
    sys.stdout.flush()
    child = os.fork()
    if not child:
        try:
            os.setpgid(0, 0)
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
            _answers = os.fdopen(writing, "wb")
            silence = os.open(os.devnull, os.O_WRONLY)
            os.dup2(silence, 1)
            os.dup2(silence, 2)
            _answer(work(*arguments))
        finally:
            os._exit(1)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as answers:
            return pickle.load(answers)
    except EOFError:
        return None
    finally:
        # The fork's own group, so that no program that one of its tests started is left behind.
        with suppress(ProcessLookupError):
            os.killpg(child, signal.SIGKILL)
        os.waitpid(child, 0)


def _answer(value: object) -> None:
    """End a fork at once, and hand `value` to the process that made it."""
    pickle.dump(value, _answers)
    _answers.flush()
    os._exit(0)


def _run(items: Sequence[pytest.Item]) -> None:
    for item, following in zip(items, [*items[1:], None], strict=True):
        item.ihook.pytest_runtest_protocol(item=item, nextitem=following)


def _is_ours(module: str) -> bool:
    return module.startswith(("offseason_", "test", "conftest", "tools.samples"))


def _module_name(file: Path) -> str:
    packages = [folder.name for folder in file.parents if (folder / "__init__.py").exists()]
    return ".".join([*reversed(packages), file.stem]).removesuffix(".__init__")


def _nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested(constant)


def _identity(code: CodeType) -> tuple[object, ...]:
    return code.co_filename, code.co_qualname, code.co_firstlineno
