"""What importing rows means in Ars Magica: scores for XP, ages for birth years, and Virtues for columns.

Every command loads this module, and the readers of text are slow to load. So they are imported where they are used.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from offseason_rules.ars_magica.character.scores import score_of, xp_for
from offseason_rules.core.journal import RuleError, Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.ars_magica import lookups, roster
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.importing import Importing, Piece
from offseason_templates.schema.kinds import YES
from offseason_templates.schema.tables import Cells


def _read_text(campaign: Campaign, text: str, place: Place, add_unknown: bool) -> Iterator[Piece]:
    from offseason_templates.games.ars_magica.importing.texts import read_text

    return read_text(campaign, text, place, add_unknown)


def _widen(campaign: Campaign, row: Row, add_unknown: bool) -> tuple[list[Row], set[str]]:
    from offseason_templates.games.ars_magica.importing.wide_tables import widen

    return widen(campaign, row, add_unknown)


def _admit(campaign: Campaign, rows: Sequence[Row]) -> None:
    from offseason_templates.games.ars_magica.importing.ability_rows import admit

    admit(campaign, rows)


def infer(campaign: Campaign, row: Row, calculated: dict[str, Value]) -> None:
    """Fill a row's inputs from the calculated values, by header, that came in their place."""
    from offseason_templates.games.ars_magica.importing.ability_rows import guessed

    if row.table is CHARACTERS:
        _read_brackets(campaign, row, calculated)
        age, decrepitude = _given(calculated, Characters.age), _given(calculated, Characters.decrepitude)
        if Characters.born not in row and age is not None:
            row[Characters.born] = _birth_year(campaign, row, age)
        if Characters.decrepitude_points not in row and decrepitude:
            row[Characters.decrepitude_points] = xp_for(decrepitude)
    if row.table is ABILITIES and fold(row.get(Abilities.ability, "")).endswith(" lore"):
        row[Abilities.ability] = guessed(campaign, row[Abilities.ability], row.cell(Abilities.ability), False).name
    if row.table is ABILITIES and Abilities.xp not in row:
        score, spare = _given(calculated, Abilities.score), _given(calculated, Abilities.spare)
        if score is not None:
            row[Abilities.xp] = xp_for(score, _is_priced_as_art(campaign, row)) + (spare or 0)


def _given(calculated: dict[str, Value], column: AnyColumn) -> int | None:
    """The value that came for a column, if it is a whole number from 0 up."""
    value = calculated.get(column.header)
    return value if isinstance(value, int) and value >= 0 else None


def _is_priced_as_art(campaign: Campaign, row: Row) -> bool:
    try:
        return lookups.is_priced_as_art(campaign, row.get(Abilities.ability, ""))
    except RuleError:
        # An unknown Ability is either added to the list, as no Art, or reported by the check that follows.
        return False


def _birth_year(campaign: Campaign, row: Row, age: int) -> int:
    """The year in which someone of this age was born.

    For a character who is behind the saga, the age might be as of either year. So they keep their Born, and the
    check compares the age with it.
    """
    from offseason_templates.games.ars_magica.importing.stat_blocks import on_roster

    held = on_roster(campaign, row)
    if held and Characters.born in held and Characters.updated not in row and campaign.updated(held) != campaign.now:
        return held[Characters.born]
    return campaign.updated(row) - age


def _read_brackets(campaign: Campaign, row: Row, calculated: dict[str, Value]) -> None:
    """Read an Age of "41 (39)" and a Decrepitude of "1 (2)". The bare number stays, to be checked against the row."""
    from offseason_rules.ars_magica.notation.short_lines import read_age, read_decrepitude

    pairs: dict[AnyColumn, AnyColumn] = {
        Characters.age: Characters.apparent_age,
        Characters.decrepitude: Characters.decrepitude_points,
    }
    for column, inner in pairs.items():
        typed = str(calculated.get(column.header, 0))
        if typed.isdigit():
            continue
        try:
            if column is Characters.age:
                calculated[column.header], value = read_age(typed)
            else:
                value = read_decrepitude(typed)
                calculated[column.header] = score_of(value)
            if value is not None:
                if row.get(inner, value) != value:
                    raise RuleError(f'{column.header} is "{typed}", but {inner.header} says {row[inner]}')
                row[inner] = value
        except RuleError as error:
            campaign.reject(row, column, str(error))


def fill_from_virtues(campaign: Campaign, rows: Sequence[Row]) -> None:
    """Set Wealth, Affinity and Puissant for the characters that these rows are about."""
    names = dict.fromkeys(row.owner for row in rows if row.table in (CHARACTERS, ABILITIES))
    characters = [row for name in names if name and (row := campaign.find(CHARACTERS.name, name))]
    # Any change to the campaign drops what was derived from it, so all is read before the first.
    known = campaign.derived(lookups.catalogue)
    for character, virtues in [(row, roster.virtues_of(campaign, row)) for row in characters]:
        if virtues.wealth and Characters.wealth not in character:
            campaign.set(character, Characters.wealth, virtues.wealth[0].value)
        for flag, abilities in ((Abilities.affinity, virtues.affinities), (Abilities.puissant, virtues.puissant)):
            for name in abilities:
                with suppress(RuleError):
                    campaign.set(_ability_row(campaign, character[Characters.name], known.name(name)), flag, YES)


def _ability_row(campaign: Campaign, character: str, ability: str) -> Row:
    """A character's row of Abilities, which is added if they have none."""
    key: Cells = {Abilities.character: character, Abilities.ability: ability}
    return campaign.find(ABILITIES.name, character, ability) or campaign.add(campaign.new_row(ABILITIES.name, key))


def _only_marks_a_virtue(row: Row) -> bool:
    is_marked = Abilities.affinity in row or Abilities.puissant in row
    return row.table is ABILITIES and Abilities.xp not in row and is_marked


IMPORTING = Importing(
    read_text=_read_text,
    widen=_widen,
    infer=infer,
    admit=_admit,
    complete=fill_from_virtues,
    is_placeholder=_only_marks_a_virtue,
)
