"""How much Offseason takes on. Each is far above real use, and past it the refusal is quick."""

MEGABYTE = 1024 * 1024

FILE_SIZE = 100 * MEGABYTE
UNPACKED_SIZE = 1024 * MEGABYTE
PARTS = 10_000
# For a part that is parsed whole, and for any one row of a sheet.
PART_SIZE = 16 * MEGABYTE
SHARED_TEXT_SIZE = 128 * MEGABYTE
IMPORT_SIZE = 20 * MEGABYTE
IMPORT_FILES = 1_000
SENT_PLANS = 2_000
RECRUITS = 1_000

ROWS = 250_000
COLUMNS = 1_000
IMPORT_CELLS = 5_000_000
# Excel's last row. Only the Ledger may grow to it.
LAST_ROW = 1_048_576

YEARS = 500
PERIODS = 5_000
CHARACTER_PERIODS = 500_000
HANDOUT_CHARACTERS = 2_000
# The characters on one player's page whose gains are worked out.
PAGE_MENUS = 30
FORECAST_RUNS = 100_000
FORECAST_CHARACTER_PERIODS = 50_000_000

# What a report holds, so that writing it stays a small part of any run.
REPORT_CHARACTERS = 120
REPORT_SKILLS = 200
REPORT_NEWS_LINES = 300
