import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

# Many tests start Python again, and without bytecode each start compiles the whole project.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A workbook in openpyxl is some 100,000 objects, which the collector would search many times as they are made.
gc.set_threshold(500_000, 20, 20)

pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.remembered_rows"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Other people's files cannot be installed, so only they may be missing where everything else must be there.
_MAY_SKIP = "third-party test input is missing"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("OFFSEASON_NO_SKIPS") and _MAY_SKIP not in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"skipped, and OFFSEASON_NO_SKIPS is set: {report.longrepr}"
    return report
