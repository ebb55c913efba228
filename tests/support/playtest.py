"""Checking and playing a campaign in memory, which is far quicker than through a workbook."""

from offseason_rules.core.journal import Journal, Request
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.play import play
from offseason_templates.campaign.preview import plan_warnings, preview
from offseason_templates.campaign.rows import Place
from offseason_templates.games.registry import find_game
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.period import Date


class Playtest:
    """A new campaign with `rows` ({sheet: [{header: value}]}) after its own. `journal` gathers all that is played."""

    def __init__(self, game, rows, settings=None):
        self.game = find_game(game)
        self.campaign, self.journal = Campaign(self.game), Journal()
        values = {name: column.default for name, column in self.game.settings.items()} | {"Seed": "1"}
        rows = rows | {
            "Settings": [{"Setting": name, "Value": value} for name, value in (values | (settings or {})).items()]
        }
        for name, table in self.game.tables.items():
            place = Place(name, {header: column_letter(at) for at, header in enumerate(table.by_header, start=1)})
            for line, cells in enumerate([*table.rows(), *rows.get(name, ())], start=2):
                row = self.campaign.add(self.campaign.new_row(name, {}, place, line))
                for column, value in cells.items():
                    if value is not None:
                        self.campaign.enter(row, table.by_header.get(column, column), value)
        self._unreadable = list(self.campaign.problems)
        for row in self.campaign.tables["Characters"]:
            row.cells.setdefault("Updated", self.campaign.now)

    def check(self):
        """The problems and the warnings, as `check` words them."""
        self.campaign.problems[:] = self._unreadable
        self.campaign.warnings.clear()
        check_campaign(self.campaign)
        return list(map(str, self.campaign.problems)), list(map(str, self.campaign.warnings))

    def plan_warnings(self):
        """What `check` adds by playing the coming plans."""
        assert self.check()[0] == []
        return list(map(str, plan_warnings(self.campaign)))

    def preview(self, periods=1):
        assert self.check()[0] == []
        return preview(self.campaign, Date(self.campaign.now + periods))

    def advance(self, periods=1, who=None):
        """Check, load and play so many periods, and enter the changes."""
        return self.advance_to(self.campaign.now + periods, who)

    def advance_to(self, period, who=None):
        """A period that is already closed brings on only those who are behind."""
        assert self.check()[0] == []
        play(self.campaign, Request(period, self.campaign.dice, who and frozenset(who)), read=self._gather)
        return self

    def _gather(self, campaign, journal):
        self.journal.applied += [each._replace(plan=campaign.ticketed(each.plan).line) for each in journal.applied]
        self.journal.changes += journal.changes
        self.journal.news += journal.news
        self.journal.warnings += journal.warnings

    def set(self, sheet, key, header, value):
        """Change a cell of the row with this key, which is added if there is none."""
        table, row = self.game.tables[sheet], self.campaign.find(sheet, *key)
        if row is None:
            row = self.campaign.add(self.campaign.new_row(sheet, dict(zip(table.key, key, strict=True))))
        self.campaign.set(row, table.by_header[header], value)

    def rows(self, sheet):
        return [row.cells for row in self.campaign.tables[sheet]]

    def cell(self, sheet, header, *key):
        row = self.campaign.find(sheet, *key)
        return row.cells.get(header) if row else None

    def whys(self, header, *key):
        """The working of each change to a cell."""
        return [change.why for change in self.journal.changes if (change.field, change.key) == (header, key)]

    @property
    def news(self):
        return [item[:3] for item in self.journal.news]

    @property
    def warnings(self):
        return [item[:3] for item in self.journal.warnings]
