"""The ribbon's buttons, declared once for the ribbon itself and for its help page.

An add-in that is already installed sends its own ids, so an id never changes its meaning.
"""

from typing import NamedTuple


class Button(NamedTuple):
    id: str
    label: str
    icon: str
    tip: str


NEW = Button("new", "New campaign", "FileNew", "Makes an empty workbook for a game, and opens it.")
CHECK = Button("check", "Check", "AcceptInvitation", "Lists every problem in the workbook, as a link to its cell.")
PREVIEW = Button("preview", "Preview", "FilePrintPreview", "Tells the news of the next turn, and changes nothing.")
TURN = Button(
    "turn",
    "Advance one turn",
    "MacroPlay",
    "Plays everyone through one period of the workbook's own game: a year, season, month, week or room.",
)
YEAR = Button("year", "Advance a year", "CalendarInsert", "Plays everyone through one more year.")
DATE = Button("date", "Advance to…", "DateAndTimeInsert", "Plays everyone to the end of a season or other period.")
UNDO = Button("undo", "Undo", "Undo", "Takes back the last run.")
REPLAY = Button("replay", "Replay", "Repeat", "Plays the past again as you have corrected it, and lists what differs.")
IMPORT = Button("import", "Import files", "FileOpen", "Adds characters or rows from files, or plans from handouts.")
PASTE = Button(
    "paste", "Import clipboard", "Paste", "Adds the stat blocks, the table or the player's plans that you have copied."
)
RECRUIT = Button("recruit", "Recruit", "DistributionListAddNewMember", "Builds a new character from packages.")
OPTIONS = Button(
    "options",
    "Options",
    "FindDialog",
    "Lists what the selected character could do next, or finds and plans their fastest way to a score.",
)
REPORT = Button(
    "report", "Update reports", "Refresh", "Shows on Start and Seasons what you have typed since, and plays nothing."
)
SHARE = Button("share", "Share", "FileSendAsAttachment", "Writes a workbook and a web page for each player.")
FORECAST = Button("forecast", "Forecast", "ChartInsert", "Charts what the future is likely to bring, on other dice.")
HELP = Button("help", "Help", "Help", "Explains the buttons and every worksheet function.")

GROUPS = {
    "Campaign": (NEW, CHECK, HELP),
    "Time": (PREVIEW, TURN, YEAR, DATE, UNDO, REPLAY),
    "Characters": (OPTIONS, RECRUIT, IMPORT, PASTE),
    "Reports": (REPORT, SHARE, FORECAST),
}
BUTTONS = tuple(button for group in GROUPS.values() for button in group)
