"""Secrets are planted in every declared sheet of every game, and must be in no byte of a handout."""

import html
import random
import re
import unicodedata
from urllib.parse import unquote

import pytest

from offseason_batch.sharing.handout import handout_for
from offseason_batch.sharing.player_page import player_page
from offseason_batch.sharing.player_workbook import player_workbook
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.schema.kinds import PROSE, TEXT
from tests.support.books import make_book, parts, values
from tests.support.commands import offseason
from tests.support.lint import lint
from tests.support.samples import sample_data

# Every hidden name begins with one of these. The last three scripts join a name to the words around it.
STEMS = {"Zqxé": "met {} there", "Жщъ": "у {}.", "黒狐": "彼は{}を見た", "퓽뷁": "{}가 왔다", "ฬฮฒ": "เห็น{}แล้ว"}
# No hidden name, so only leaving its cell out keeps it from a handout.
CANARY = "zqxcanary"
SPELLINGS = (
    str.upper,
    lambda name: unicodedata.normalize("NFD", name),
    lambda name: f"{name[0]}\u200b{name[1:]}",
    lambda name: "".join(chr(ord(each) + 0xFEE0) if each.isascii() else each for each in name),
)


def plain(text):
    """A text with every escape of XML, HTML, JSON and URLs undone, and without case, accents or invisible marks."""
    text = re.sub(r"_x([0-9A-F]{4})_|\\u([0-9a-fA-F]{4})", lambda found: chr(int(found[1] or found[2], 16)), text)
    text = unicodedata.normalize("NFKD", unquote(html.unescape(text)))
    return re.sub("[\u0300-\u036f\u200b]", "", text).casefold()


def is_text(column):
    return column.kind in (TEXT, PROSE)


class Planter:
    """A game's sample after a run, with secrets wherever a GM could put them. `masked` is how each must then read."""

    def __init__(self, game, folder):
        self.game, self.chance = game, random.Random(game.name)
        self.hidden, self.masked, self.sheets = {}, {}, set()
        rows, settings = sample_data(game)
        self.player = next(row["Player"] for row in rows["Characters"] if row.get("Player") and not row.get("Secret"))
        self.own = [
            row["Name"] for row in rows["Characters"] if row.get("Player") == self.player and not row.get("Secret")
        ]
        self.chance.choice([row for row in rows["Characters"] if row["Name"] not in self.own])["Secret"] = "yes"
        self._rename_the_hidden(rows)
        spy = next(row for row in rows["Characters"] if row.get("Secret"))["Name"]
        self.spy = self._new_name()
        renaming = {game.period.name: settings[game.period.name] + 1, "Name": spy, "Column": "Name", "Value": self.spy}
        rows.setdefault("Events", []).append(renaming)
        book = make_book(folder / "gm.xlsx", game, rows, settings | {"Seed": CANARY})
        offseason("advance", book, "--periods", 1)
        self.campaign = Workbook(book, with_ledger=True).campaign
        for table in game.tables.values():
            self._plant_mentions(table)
        self.visible = {name: list(held) for name, held in self.campaign.tables.items()}
        for table in game.tables.values():
            self._plant_canaries(table)
        self.campaign.forget()

    def _new_name(self):
        stem = list(STEMS)[len(self.hidden) % len(STEMS)]
        name = stem + "".join(self.chance.choices("bcdfghklmn", k=5))
        self.hidden[name] = STEMS[stem]
        return name

    def _rename_the_hidden(self, rows):
        names = {}
        for sheet, records in rows.items():
            table = self.game.tables[sheet]
            for row in records:
                if row.get("Secret") or (row.get("Player") and row["Player"] != self.player):
                    name = row[table.key[-1 if table.owner else 0].header]
                    names[name] = names.get(name) or self._new_name()
        for row in (row for records in rows.values() for row in records):
            row.update({header: names[value] for header, value in row.items() if value in names})

    def _mention(self, before=None):
        name, sentence = self.chance.choice(list(self.hidden.items()))
        start = f"{before or 'Note'} {len(self.masked)} "
        text = start + sentence.format(self.chance.choice(SPELLINGS)(name))
        self.masked[text] = start + sentence.format("(unnamed)")
        return text

    def _is_accepted(self):
        trial = self.campaign.copy()
        check_campaign(trial)
        return not trial.problems

    def _plant_mentions(self, table):
        """Name someone hidden in each column of free text, and in a new row's own name, unless the checks refuse it."""
        rows = self.campaign.tables[table.name]
        if table.name == "Ledger":
            for row in rows:
                row.cells |= {header: self._mention(row.cells.get(header)) for header in ("Why", "Did")}
        if table.name in ("Ledger", "Settings") or not table.shared or not rows:
            return
        mine = [row for row in rows if row.owner in self.own] or [row for row in rows if "Secret" not in row.cells]
        for column in filter(is_text, table.inputs):
            is_own_name = column in table.key and table.name != "Characters"
            if column.names or column.private or column.header in ("Player", "Keeper") or column is table.owner:
                continue
            row = self.chance.choice(mine or rows)
            if is_own_name:
                rows.append(row := row.copy())
            before = dict(row.cells)
            row.cells[column.header] = self._mention(row.get(column))
            if self._is_accepted():
                self.sheets.add(table.name)
            elif is_own_name:
                rows.pop()
            else:
                row.cells = before

    def _plant_canaries(self, table):
        """Fill the private cells, and add a row that is hidden in each way that the sheet allows."""
        rows = self.campaign.tables[table.name]
        for row in rows:
            row.cells |= {column.header: CANARY for column in table.inputs if column.private and is_text(column)}
            if table.name == "Settings":
                row.cells["Meaning"] = CANARY
        ways = []
        if table.owner and table.name != "Characters":
            ways.append({table.owner.header: self.spy})
        if "Secret" in table.by_header:
            owner = {table.owner.header: self.own[0]} if table.owner and table.name != "Characters" else {}
            ways.append({"Secret": "yes", **owner, table.key[-1 if owner else 0].header: self._new_name()})
        if not table.shared or table.used_by:
            ways.append({})
        for way in ways:
            cells = {column.header: 1 for column in table.inputs if column.required} | (rows[-1].cells if rows else {})
            cells |= {each.header: CANARY for each in table.inputs if is_text(each) and each.header != "Cell"}
            self.campaign.add(self.campaign.new_row(table.name, cells | way))
            self.sheets.add(table.name)


@pytest.fixture(scope="module")
def planted(game, tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    planter = Planter(game, folder)
    handout = handout_for(planter.campaign, planter.player)
    (file := folder / "handout.xlsx").write_bytes(player_workbook(handout))
    return planter, file, player_page(handout).decode()


def test_something_is_planted_on_every_sheet_that_takes_a_name(game, planted):
    planter, _, _ = planted
    named = {name for name, table in game.tables.items() if table.owner or any(map(is_text, table.key))}
    assert named - planter.sheets == {"Settings"}


def test_no_secret_is_in_any_byte_of_either_file(planted):
    _, file, page = planted
    secret = re.compile("|".join(plain(each) for each in (*STEMS, "zqx")))
    texts = {name: f"{name} {data.decode()}" for name, data in parts(file).items()} | {"page": page}
    found = {name: secret.search(plain(text)) for name, text in texts.items()}
    assert {name: each.string[each.start() - 80 : each.end() + 40] for name, each in found.items() if each} == {}
    assert lint(file) == []


def test_all_of_the_players_own_data_is_there(game, planted):
    planter, file, page = planted
    shown, compared = values(file), 0
    for table in (table for table in game.tables.values() if table.owner and table.shared):
        for row in (row for row in planter.visible[table.name] if row.owner in planter.own):
            if is_due(planter, row):
                wanted = {
                    header: planter.masked.get(value, value)
                    for header, value in row.cells.items()
                    if not table.by_header[header].private and value not in planter.hidden
                }
                if table.name == "Ledger":
                    # The run's own words may name a hidden teacher too, so only the planted end is known.
                    ends = {header: wanted.pop(header)[-12:] for header in ("Why", "Did")}
                    same = [each for each in shown["Ledger"] if wanted.items() <= each.items()]
                    assert any(each["Did"].endswith(ends["Did"]) for each in same), wanted
                assert any(wanted.items() <= each.items() for each in shown[table.name]), wanted
                compared += 1
    assert compared > 3 * len(planter.own)
    notes = [
        planter.masked[row.cells["Notes"]]
        for row in planter.visible["Characters"]
        if row.cells.get("Notes") in planter.masked
    ]
    assert [text for text in (*planter.own, *notes) if plain(text) not in plain(page)] == []


def is_due(planter, row):
    """Whether one of the player's own rows is promised to them."""
    if row.table.name == "Ledger":
        sheet = row.cells["Cell"].partition(": ")[0]
        is_secret = row.cells.get("Subject") in planter.hidden
        return planter.game.tables[sheet].shared and sheet != "Plans" and not is_secret
    if row.table.name == "Plans":
        return "Applied" not in row.cells and not planter.game.why_gm_only(row)
    return "Secret" not in row.cells
