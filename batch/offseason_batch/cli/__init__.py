"""The `offseason` command. Each subcommand imports its own code, so that it does not wait for the others'."""

import gc
import signal
import sys
from contextlib import suppress

import typer

from offseason_batch.cli import exchange, planning, playing, reading, workbooks
from offseason_batch.errors import OffseasonError, WrongCall, plain_errors
from offseason_batch.reports.terminal import say

app = typer.Typer(
    help="Advance and age tabletop characters between adventures. Close the workbook before a command.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

app.callback()(workbooks.common_options)
# In the order that --help lists them.
app.command("new")(workbooks.new_command)
app.command("import")(exchange.import_command)
app.command("export")(exchange.export_command)
app.command("check")(reading.check_command)
app.command("plan", context_settings=planning.TAKES_COLUMNS)(planning.plan_command)
app.command("award", context_settings=planning.TAKES_COLUMNS)(planning.award_command)
app.command("options")(planning.options_command)
app.command("advance")(playing.advance_command)
app.command("undo")(playing.undo_command)
app.command("replay")(playing.replay_command)
app.command("recruit")(exchange.recruit_command)
app.command("show")(reading.show_command)
app.command("history")(reading.history_command)
app.command("report")(reading.report_command)
app.command("share")(exchange.share_command)
app.command("forecast")(playing.forecast_command)
app.command("upgrade")(workbooks.upgrade_command)


def run(arguments: list[str] | None = None) -> None:
    """Run a command line. It exits with 1 for bad input or a failure, and 2 for a wrong call."""
    try:
        with plain_errors():
            app(arguments, prog_name="offseason")
    except OffseasonError as error:
        say(error, error=True)
        sys.exit(2 if isinstance(error, WrongCall) else 1)


def main() -> None:
    # Being told to stop then clears up just as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A run makes many objects that it keeps and few cycles, so collecting often only costs time.
    gc.set_threshold(1_000_000, 50, 100)
    try:
        run()
    finally:
        # Python would otherwise search all that was read for garbage as it leaves.
        gc.freeze()
        # Output that could not be written has been reported. Python would try it again on leaving, and complain.
        if sys.stdout:
            with suppress(OSError):
                sys.stdout.close()
