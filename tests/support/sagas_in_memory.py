"""An Ars Magica workbook's sheets in memory: checked and played like a file, but far quicker."""

from offseason_rules.core.journal import Request
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.play import play
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.registry import find_game
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.tables import by_header

GAME = find_game("ars-magica")
_LISTS = {name: list(map(by_header, table.rows())) for name, table in GAME.tables.items()}
GUARD = {
    "Routine": "Guard",
    "Vocational": "Single Weapon",
    "Practice": "Brawl",
    "Exposure 1": "Awareness",
    "Exposure 2": "Athletics",
}


def person(name="Odo", **cells):
    return {"Name": name, "Born": 1200, "Updated": 1220, **cells}


def knows(name, **xp):
    return [{"Character": name, "Ability": ability.replace("_", " "), "XP": amount} for ability, amount in xp.items()]


def planned(activity, subject=None, who="Odo", year=1221, **cells):
    return {"Year": year, "Character": who, "Activity": activity, "Subject": subject, **cells}


class Saga:
    """Sheets are given by name, as in Saga(Characters=[...]). It starts at the end of 1220, with the Routine Guard."""

    def __init__(self, settings=None, **sheets):
        given = {"Seed": "1", **(settings or {})}
        self._rows = {name: [*own, *map(by_header, sheets.get(name, ()))] for name, own in _LISTS.items()}
        self._rows["Routines"].append(GUARD)
        self._rows["Settings"] = [
            {"Setting": name, "Value": given.get(name, each.default)} for name, each in GAME.settings.items()
        ]
        self.journals = []
        self._open()
        self._xp_at_first = self.xp()

    def _open(self):
        self.campaign = Campaign(GAME)
        for name, table in GAME.tables.items():
            place = Place(name, {column.header: column_letter(at) for at, column in enumerate(table.columns, 1)})
            for line, cells in enumerate(self._rows[name], start=2):
                row = self.campaign.add(Row(table, place, line))
                row.cells = {header: value for header, value in cells.items() if value is not None}
                assert row.cells.keys() <= table.by_header.keys()
        check_campaign(self.campaign)

    def _save(self):
        self._rows = {name: [dict(row.cells) for row in rows] for name, rows in self.campaign.tables.items()}

    def edit(self, sheet, change):
        """Change a sheet's list of rows by hand."""
        self._save()
        change(self._rows[sheet])
        self._open()
        return self

    def add(self, sheet, *rows):
        return self.edit(sheet, lambda held: held.extend(map(by_header, rows)))

    def advance(self, seasons=4, **request):
        campaign = self.campaign
        assert self.problems == ""
        years, closed = divmod(campaign.seasons_closed + seasons, 4)
        asked = Request(campaign.now + years, campaign.dice, seasons=closed, **request)
        play(campaign, asked, read=lambda _, journal: self.journals.append(journal))
        self._save()
        self._open()
        return self

    def rows(self, sheet):
        return [row.cells for row in self.campaign.tables[sheet]]

    def cell(self, name, header):
        return self.campaign.find("Characters", name).cells.get(header)

    def xp(self):
        return {
            (row["Character"], row["Ability"]): row.get("XP", 0) for row in self.rows("Abilities") if "Ability" in row
        }

    def gains(self, name="Odo"):
        gained = {key[1]: xp - self._xp_at_first.get(key, 0) for key, xp in self.xp().items() if key[0] == name}
        return {ability: xp for ability, xp in gained.items() if xp}

    @property
    def problems(self):
        return " | ".join(map(str, self.campaign.problems))

    @property
    def cautions(self):
        """What `check` warns of."""
        return " | ".join(map(str, self.campaign.warnings))

    @property
    def warnings(self):
        return " | ".join(f"{each.character} {each.text}" for journal in self.journals for each in journal.warnings)

    @property
    def news(self):
        return " | ".join(f"{each.character} {each.text}" for journal in self.journals for each in journal.news)
