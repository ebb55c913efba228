"""What one player may see: a new campaign, filled from an allow-list. Both kinds of handout are made from it alone.

A row is left out for whom it belongs to, and never for what it mentions. What it mentions is masked.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from offseason_batch import limits
from offseason_batch.errors import OffseasonError
from offseason_batch.importing.repeats import gist
from offseason_batch.sharing.masking import Hidden, Mask, given_name
from offseason_batch.sharing.recent_past import read_past
from offseason_batch.workbook.ledger import LedgerLine, cells_of
from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Address
from offseason_templates.campaign.events import absent_rows, as_it_stands
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.renaming import has_own_names, is_of_the_world, names_in
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.unnamed import UNNAMED, rests_on_a_secret
from offseason_templates.schema.standard import (
    ACTIVITY,
    APPLIED,
    BETWEEN_NAMES,
    CHARACTERS,
    GAME_SETTING,
    HANDOUT_FOR,
    KEEPER,
    LEDGER,
    NAME,
    NOTES,
    PLANS,
    PLAYER,
    SECRET,
    SETTINGS,
    Settings,
)
from offseason_templates.schema.tables import Cells, Record, Table

_SUBJECT = "Subject"


@dataclass(frozen=True)
class Handout:
    """One player's part of a campaign.

    `own` are the characters whose Player they are, and `kept` the shared ones whose Keeper they are.
    Its campaign lists those first, in that order, and then the other shared characters.
    A row that cannot do without someone hidden, such as a plan to study with them, is there but `broken`.
    `withheld` has the sheet and name of each row that has lost a hidden name which the rules would read.
    `begun` are their plans that a run has begun or finished. One that goes on still fills their time.
    The `warnings` are for the GM alone.
    """

    player: str
    own: tuple[str, ...]
    kept: tuple[str, ...]
    campaign: Campaign
    withheld: frozenset[tuple[str, str]] = frozenset()
    warnings: tuple[Problem, ...] = ()
    _real_names: Mapping[str, str] = field(default_factory=dict)
    _masked_plans: tuple[Row, ...] = ()
    begun: tuple[Row, ...] = ()

    @property
    def may_plan_for(self) -> tuple[str, ...]:
        return (*self.own, *self.kept)

    def unmasked(self, plans: list[Row]) -> list[Row]:
        """The plans that have come back, with the GM's names in place of masked ones.

        One that went out masked would look new beside the GM's own, so it is left out.
        """
        went_out = Counter(map(gist, self._masked_plans))
        result = []
        for plan in plans:
            if went_out[said := gist(plan)]:
                went_out[said] -= 1
                continue
            for column in (each for each in plan.table.inputs if each.names and each in plan):
                plan[column] = self._real_names.get(fold(plan[column]), plan[column])
            result.append(plan)
        return result


def players_of(campaign: Campaign) -> list[str]:
    """Every Player and Keeper, in alphabetical order.

    Names that differ only in case may be two people, so they are refused.
    """
    first: dict[str, tuple[str, str]] = {}
    problems = []
    for row in campaign.rows(CHARACTERS):
        column = PLAYER if PLAYER in row else KEEPER
        if player := row.get(column):
            spelling, cell = first.setdefault(fold(player), (player, row.cell(column)))
            if spelling != player:
                cure = "If they are one player, spell them alike; if two, tell them apart by more than that."
                text = f'"{player}" differs only in letter case from "{spelling}" at {cell}. {cure}'
                problems.append(Problem(row.cell(column), text))
    if problems:
        raise OffseasonError(problems)
    return sorted((spelling for spelling, _ in first.values()), key=fold)


def handout_for(whole: Campaign, player: str) -> Handout:
    return _Selection(whole, player).handout()


class _Selection:
    def __init__(self, whole: Campaign, player: str) -> None:
        self._past, absent = whole.derived(read_past), whole.derived(absent_rows)
        whole = whole.derived(as_it_stands)
        self._whole, self._player, self._game = whole, player, whole.game
        unconcealed = [row for row in whole.rows(CHARACTERS) if SECRET not in row]
        self._own = [row[NAME] for row in unconcealed if row[PLAYER] == player]
        self._kept = [row[NAME] for row in unconcealed if PLAYER not in row and row[KEEPER] == player]
        common = [row[NAME] for row in unconcealed if PLAYER not in row]
        self._rank = {fold(name): at for at, name in enumerate(dict.fromkeys((*self._own, *self._kept, *common)))}
        if len(self._rank) > limits.HANDOUT_CHARACTERS:
            most = f"{limits.HANDOUT_CHARACTERS:,}"
            raise OffseasonError(f"A handout holds at most {most} characters. Make some of the shared ones Secret.")
        rows = [row for table in self._game.sheets for row in whole.tables[table.name]]
        secrets = [row for row in rows if SECRET in row]
        # What they did with their seasons would tell of what they keep hidden.
        self._guarded = {row.owner for row in rows if SECRET in row or row.table.private_to} - {*self._own}
        # Whatever has left, or has yet to arrive, is kept secret.
        here = {fold(given_name(row)) for row in rows if row.table.owner is None or row.table.name == CHARACTERS}
        gone = [row for row in absent if has_own_names(row.table)]
        gone += [row for row in self._past.removed if SECRET in row or row.get(PLAYER, player) != player]
        secrets += [row for row in gone if fold(given_name(row)) not in here]
        self._secrets = {given_name(row) for row in secrets if row.table.name == CHARACTERS}
        others = [row for row in whole.rows(CHARACTERS) if fold(row[NAME]) not in self._rank]
        self._hidden = self._names_of([*secrets, *others])
        self._possessions = {
            (fold(row.owner), fold(name)): row.table.name
            for row in secrets
            if row.owner and row.table.name != CHARACTERS
            for name in self._names_of([row]).get(row.table.name, ())
        }
        # A player reads what their own characters did, which would name the work on a secret item.
        for plan in (plan for name in self._own for plan in whole.owned(PLANS, name)):
            if (sheet := self._secret_worked_on(plan)) and _SUBJECT in plan.cells:
                self._hidden[sheet].add(plan.cells[_SUBJECT])
        self._folded = {sheet: set(map(fold, names)) - self._rank.keys() for sheet, names in self._hidden.items()}
        self._shown = self._rows_shown()
        self._mask = Mask(whole, self._hidden, [row for rows in self._shown.values() for row in rows])

    def handout(self) -> Handout:
        campaign, withheld = Campaign(self._game, is_handout=True), set()
        for name, rows in self._shown.items():
            for row in rows:
                public = campaign.add(campaign.new_row(name, self._public_cells(row)))
                if public.cells != row.cells:
                    public.broken = rests_on_a_secret(public)
                    if row.key and _has_lost_a_name(public, row):
                        withheld.add((name, public.key[0]))
        for record in self._history():
            campaign.add(campaign.new_row(LEDGER, record))
        for cells in self._settings():
            campaign.add(campaign.new_row(SETTINGS, cells))
        return Handout(
            self._player,
            tuple(self._own),
            tuple(self._kept),
            campaign,
            frozenset(withheld),
            tuple(self._mask.spared_skills(self._secrets)),
            self._mask.real_names,
            tuple(self._masked_plans()),
            tuple(self._begun_plans(campaign)),
        )

    def _begun_plans(self, campaign: Campaign) -> Iterator[Row]:
        for plan in filter(self._planners, self._whole.rows(PLANS)):
            activity = self._game.activities[plan[ACTIVITY]]
            if APPLIED in plan and not activity.gm_only and not self._secret_worked_on(plan):
                cells = self._public_cells(plan).items()
                public = campaign.new_row(
                    PLANS, {key: value for key, value in cells if key not in activity.gm_only_cells}
                )
                public.broken = rests_on_a_secret(public)
                yield public

    def _masked_plans(self) -> Iterator[Row]:
        """The player's plans that masking changes. An older handout may still hold those that have been carried out."""
        for plan in filter(self._planners, self._whole.rows(PLANS)):
            public = self._whole.new_row(PLANS, self._public_cells(plan))
            if gist(public) != gist(plan):
                yield public

    def _names_of(self, rows: list[Row]) -> Hidden:
        names: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            if name := given_name(row):
                names[row.table.name] |= {name, *self._past.former_names.get((row.table.name, fold(name)), ())}
        return dict(names)

    def _rows_shown(self) -> dict[str, list[Row]]:
        shown: dict[str, list[Row]] = {}
        # Those chosen by what other tables name come last.
        for table in sorted(self._game.sheets, key=lambda table: table.used_by is not None):
            rows = [row for row in self._whole.rows(table.name) if table.shared and self._is_allowed(row)]
            if offer := table.used_by:
                used = {fold(row.cells.get(offer.column, "")) for row in shown[offer.table]}
                rows = [row for row in rows if fold(row.key[0]) in used]
            if table.owner:
                rows.sort(key=lambda row: self._rank.get(fold(row.owner or ""), len(self._rank)))
            shown[table.name] = rows
        return shown

    def _is_allowed(self, row: Row) -> bool:
        table = row.table
        if SECRET in row or self._secret_worked_on(row):
            return False
        if table.name == PLANS:
            return bool(self._planners(row)) and APPLIED not in row and not self._game.why_gm_only(row)
        if APPLIED.header in table.by_header and APPLIED not in row:
            return False
        if table.owner is None and is_of_the_world(table) and self._is_of_the_hidden(row):
            return False
        if table.private_to:
            owner = fold(str(table.private_to(row.cells) or ""))
            if owner in self._rank or owner in self._folded.get(CHARACTERS, ()):
                return owner in map(fold, self._own)
            return True
        return not table.owner or fold(row.owner or "") in self._rank

    def _is_of_the_hidden(self, row: Row) -> bool:
        """Whether a row lists a hidden character as a teacher, or is one more row of a secret teacher or book."""
        sheets = (row.table.name, CHARACTERS) if row.table.key[0].names else (row.table.name,)
        return any(fold(row.key[0]) in self._folded.get(sheet, ()) for sheet in sheets)

    def _secret_worked_on(self, row: Row) -> str | None:
        """The sheet of the secret possession that a row is work on, as a plan to enchant an item is."""
        if not row.owner or not self._possessions:
            return None
        for column in (column for column in row.table.inputs if column.names and column in row):
            sheet = self._possessions.get((fold(row.owner), fold(row[column])))
            if column.names and any(offer.table == sheet for offer in column.names.offers):
                return sheet
        return self._secret_heading(row.owner, row.table, given_name(row))

    def _secret_heading(self, owner: str, table: Table, name: str) -> str | None:
        """As `_secret_worked_on`, for unfinished work, which is named as in "Ring: Ward against Fire"."""
        if not self._possessions or not table.key or table.key[-1].names:
            return None
        headings = (name[:at] for at in range(len(name)) if name.startswith(": ", at))
        return next(filter(None, (self._possessions.get((fold(owner), fold(each))) for each in headings)), None)

    def _planners(self, plan: Row) -> list[str]:
        """Those of a plan's characters for whom this player may plan."""
        names = names_in(plan, plan.table.owner) if plan.table.owner else []
        return [name for name in names if name in self._own or name in self._kept]

    def _public_cells(self, row: Row) -> Record:
        """A row's cells without what is private or hidden."""
        table, cells = row.table, {}
        for header, value in row.cells.items():
            column = table.by_header[header]
            if column.private:
                continue
            if column is table.owner and table.name == PLANS:
                value = BETWEEN_NAMES.join(self._planners(row))
            elif isinstance(value, str) and column is not table.owner:
                # The rules can still read a Routine that has lost its Source.
                if table.name != PLANS and not column.required and self._mask.names_the_hidden(column, value):
                    continue
                value = self._mask.cell(table, column, value)
            cells[header] = value
        return cells

    def _history(self) -> Iterator[Record]:
        mask = self._mask
        things = {
            (row.table.name, fold(row.owner or ""), fold(given_name(row)))
            for rows in self._shown.values()
            for row in rows
            if SECRET.header in row.table.by_header
        }
        for name, line in self._past.news:
            table, subject = line.cell.table, line.address.subject
            if fold(name) not in self._rank or (table.private_to and name not in self._own):
                continue
            if self._secret_heading(name, table, subject):
                continue
            # What is no longer on its sheet may have been a secret.
            may_be_secret = SECRET.header in table.by_header and table.name != CHARACTERS
            if may_be_secret and (table.name, fold(name), fold(subject)) not in things:
                continue
            public = line._replace(
                address=Address(name, self._masked_subject(line)),
                before=self._masked_value(line, line.before),
                after=self._masked_value(line, line.after),
                why=_without_hidden_sums(mask.history(line.why)),
                did="" if name in self._guarded else mask.history(line.did),
            )
            yield cells_of(self._whole, public)

    def _masked_subject(self, line: LedgerLine) -> str:
        """A line's Subject is the rest of its row's key, or else the header of its cell."""
        table, subject = line.cell.table, line.address.subject
        return subject if subject == line.cell.header else self._mask.cell(table, table.key[-1], subject)

    def _masked_value(self, line: LedgerLine, value: Value) -> Value:
        table = line.cell.table
        return self._mask.cell(table, table.by_header[line.cell.header], value) if isinstance(value, str) else value

    def _settings(self) -> Iterator[Cells]:
        for name, setting in self._game.settings.items():
            if not setting.private:
                value = self._whole.setting(setting)
                if isinstance(value, str) and not setting.kind.options and name != GAME_SETTING.header:
                    value = self._mask.name(value)
                yield _setting_row(name, value, setting.help)
        yield _setting_row(HANDOUT_FOR, self._player, "Whose handout this is. Do not change it.")


def _has_lost_a_name(public: Row, row: Row) -> bool:
    columns = (each for each in row.table.inputs if each in row and not each.private and each.header != NOTES.header)
    return any(public.get(column, UNNAMED) == UNNAMED for column in columns)


def _without_hidden_sums(why: str) -> str:
    """Leave out each clause such as "(unnamed)'s Lab Total Creo 19 + ...", which would give away their scores."""
    if UNNAMED not in why:
        return why
    return "; ".join(clause for clause in why.split("; ") if not clause.startswith(f"{UNNAMED}'s "))


def _setting_row(name: str, value: Value, meaning: str) -> Cells:
    return {Settings.setting: name, Settings.value: value, Settings.meaning: meaning}
